//! The curses that the Carnival does not have. A blackout changes only the picture.

use super::PowerUp::*;
use super::*;

fn cursed(curse: PowerUp, picture: &str) -> BricksGame {
    let mut game = idling(picture);
    game.catch(curse);
    game
}

#[test]
fn a_frozen_paddle_stands_for_a_second_and_then_obeys_the_key_that_is_held() {
    let mut game = cursed(Freeze, "G");
    game.input(Input::down(LEFT));
    game.run_to(Event::PowerUpEnded(Freeze));
    assert_eq!(game.paddle_x(), MIDDLE);
    game.run(Ticks(10));
    assert!(game.paddle_x() < MIDDLE);
}

#[test]
fn a_dizzy_ball_leaves_a_wall_or_a_brick_in_any_direction_that_leads_away() {
    let (mut game, mut tilts) = (cursed(Dizzy, "G.X"), Vec::new());
    for _ in 0..20 {
        game.throw(4, 150, up(-45));
        game.run_until(|event| matches!(event, Event::EdgeHit(_)));
        assert!(game.ball().heading.tilt().0 > 0);
        game.hit(2, 0);
        assert!(!game.ball().heading.rising);
        tilts.push(game.ball().heading.tilt().0);
    }
    assert!(tilts.iter().any(|&tilt| tilt < -20) && tilts.iter().any(|&tilt| tilt > 20));
}

#[test]
fn a_paddle_under_vanish_misses_a_ball_if_it_stands_still_and_is_back_at_a_tap() {
    let mut game = cursed(Vanish, "G");
    game.run(VANISHING_TIME);
    assert_eq!(game.land(0), []);
    game.tap(LEFT);
    assert_eq!(game.land(0), [Event::PaddleHit]);
}

#[test]
fn two_of_a_sponge_balls_hits_in_five_do_nothing() {
    let mut game = cursed(Sponge, "G.G");
    let survived = (0..500).filter(|_| {
        game.playfield.wall.put(slot(0, 0), Some(Brick::Green));
        !damage(&game.hit(0, 0))[0].is_gone()
    });
    let survived = survived.count();
    assert!((170..230).contains(&survived), "{survived} of 500");
}

#[test]
fn a_spoilsport_ends_every_timer_good_or_bad() {
    let mut game = cursed(Blackout, "G");
    for kind in [Expand, Grab, Spoilsport] {
        game.catch(kind);
    }
    game.run(TICK);
    assert_eq!((game.playfield.powers.timers(), game.playfield.paddles[0].width()), (&[][..], 60));
    assert_eq!(game.ball().held_at, None);
}

#[test]
fn losing_a_life_lifts_every_curse() {
    let mut game = idling("G");
    for curse in PowerUp::ALL.into_iter().rev().filter(|it| it.is_curse()) {
        game.catch(curse);
    }
    game.lose_ball();
    game.run(REST_AFTER_LOST_LIFE);
    assert_eq!(game.playfield.powers.timers(), []);
}
