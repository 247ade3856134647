//! The bricks that the Carnival does not have.

use super::*;
use crate::games::bricks::rules::growth::MENDING_TIME;

fn after_a_hit(power_up: Option<PowerUp>, picture: &str) -> BricksGame {
    let mut game = idling(picture);
    if let Some(power_up) = power_up {
        game.catch(power_up);
    }
    game.hit(0, 0);
    game
}

#[test]
fn nothing_breaks_granite_and_it_turns_even_a_through_ball() {
    for power_up in [None, Some(PowerUp::Through), Some(PowerUp::Rocket)] {
        let game = after_a_hit(power_up, "XG");
        game.assert_wall("XG");
        assert_eq!((game.score, game.ball().heading.rising), (Score(0), false));
    }
}

#[test]
fn only_a_through_ball_breaks_iron_or_a_jester() {
    for picture in ["#G", "@G"] {
        after_a_hit(None, picture).assert_wall(picture);
        after_a_hit(Some(PowerUp::Rocket), picture).assert_wall(picture);
        after_a_hit(Some(PowerUp::Through), picture).assert_wall(".G");
    }
}

#[test]
fn a_blast_spares_granite_iron_and_jesters_and_takes_the_other_special_bricks() {
    let mut game = wall("X#@.G\nVMJ");
    game.hit(1, 1);
    game.assert_wall("X#@.G");
}

#[test]
fn iron_can_hold_a_drop() {
    let mut game = start(holding(BrickDrop::Fixed(PowerUp::Net), "#G"));
    game.park_ball();
    game.catch(PowerUp::Through);
    game.hit(0, 0);
    assert_eq!(game.playfield.capsules[0].power_up, PowerUp::Net);
}

#[test]
fn a_level_is_cleared_with_its_granite_iron_and_jesters_standing() {
    assert!(wall("GX#@").hit(0, 0).contains(&Event::LevelCleared));
}

#[test]
fn a_ball_leaves_a_jester_in_many_directions_and_iron_in_one() {
    let tilts = |picture| {
        let mut game = idling(picture);
        let mut tilts = Vec::from_iter((0..40).map(|_| {
            game.hit(3, 0);
            assert!(!game.ball().heading.rising);
            game.ball().heading.tilt().0
        }));
        tilts.sort();
        tilts.dedup();
        tilts
    };
    let scattered = tilts("G..@");
    assert!(scattered.len() > 20 && scattered[0] < -40 && scattered[scattered.len() - 1] > 40);
    assert_eq!(tilts("G..#").len(), 1);
}

#[test]
fn a_veiled_brick_is_unseen_until_a_hit_makes_it_red() {
    let mut game = wall("VG");
    assert!(!game.playfield.wall.can_be_seen(Brick::Veiled));
    game.hit(0, 0);
    game.assert_wall("RG");
}

#[test]
fn veiled_bricks_show_once_nothing_else_is_left_to_break() {
    let mut game = wall("VGX");
    assert!(!game.hit(1, 0).contains(&Event::LevelCleared));
    assert!(game.playfield.wall.can_be_seen(Brick::Veiled));
}

#[test]
fn a_mending_brick_takes_one_two_or_three_quick_hits() {
    for (picture, hits) in [("HG", 1), ("IG", 2), ("JG", 3)] {
        let mut game = wall(picture);
        for _ in 0..hits {
            game.hit(0, 0);
        }
        game.assert_wall(".G");
        assert_eq!(game.score, Score(20), "only breaking it scores");
    }
}

#[test]
fn once_hit_a_mending_brick_regains_a_strength_every_four_seconds_up_to_three() {
    let mut game = after_a_hit(None, "II");
    game.park_ball();
    game.run(Ticks::millis(3950));
    game.assert_wall("HI");
    for picture in ["II", "JI", "JI"] {
        game.run(MENDING_TIME);
        game.assert_wall(picture);
    }
}

#[test]
fn another_hit_starts_a_mending_bricks_wait_again() {
    let mut game = after_a_hit(None, "JG");
    for _ in 0..2 {
        game.park_ball();
        game.run(Ticks::seconds(3));
        game.hit(0, 0);
    }
    game.assert_wall(".G");
}

#[test]
fn a_sprout_fills_its_empty_neighbours_with_painted_bricks_and_leaves_its_own_place() {
    let mut game = idling("X\n.!");
    assert!(!game.hit(1, 1).contains(&Event::LevelCleared));
    game.park_ball();
    game.run(Ticks::seconds(1));
    let wall = &game.playfield.wall;
    assert_eq!((wall.get(slot(0, 0)), wall.get(slot(1, 1))), (Some(Brick::Granite), None));
    assert_eq!(wall.bricks().filter(|it| matches!(it.1, Brick::Painted(_))).count(), 7);
}

#[test]
fn a_brick_that_sprouts_holds_the_drop_that_its_place_was_given_once() {
    let mut level = holding(BrickDrop::Nothing, "!.!");
    level.drops[0][1] = BrickDrop::Fixed(PowerUp::Life);
    let mut game = start(level);
    for (sprout, capsules) in [(0, 1), (2, 0)] {
        game.hit(sprout, 0);
        game.park_ball();
        game.run(Ticks::millis(200));
        game.hit(1, 1);
        game.hit(1, 0);
        assert_eq!(std::mem::take(&mut game.playfield.capsules).len(), capsules);
    }
}

#[test]
fn a_fuse_takes_what_a_sprout_grew_ahead_of_it() {
    let mut game = idling("X!.XX.G\nMXXMX\nMXXXM\nXMMMX");
    let events = game.hit(1, 3);
    assert!(damage(&events).iter().any(|it| it.was == Brick::Sprout));
    game.park_ball();
    game.run(Ticks::seconds(1));
    assert_eq!(game.playfield.wall.get(slot(2, 0)), None);
}
