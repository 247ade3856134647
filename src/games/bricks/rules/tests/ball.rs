//! The ball in flight: its speed, its bounces, and its way out of a loop.

use super::*;

#[test]
fn the_ball_bounces_off_both_side_walls_and_the_ceiling() {
    for (x, y, before, after) in
        [(10, 100, up(-50), up(50)), (326, 100, down(50), down(-50)), (99, 10, up(20), down(20))]
    {
        let mut game = wall("G");
        game.throw(x, y, before);
        game.run_until(|event| matches!(event, Event::EdgeHit(_)));
        assert_eq!(game.ball().heading, after);
    }
}

#[test]
fn a_bounce_keeps_the_speed() {
    let step = |game: &mut BricksGame| {
        let before = game.ball().bounds();
        game.run(TICK);
        game.ball().bounds().distance(before)
    };
    let mut game = wall("RRRR");
    game.throw(30, 20, up(30));
    let before = step(&mut game);
    game.run_until(is_strike);
    assert_eq!(step(&mut game), before);
}

#[test]
fn the_speed_rises_gently_through_a_level_and_then_holds() {
    let mut game = idling("G");
    for pixels_a_second in [190, 225, 260, 260] {
        assert_eq!(
            (game.playfield.ball_speed() * Ticks::PER_SECOND as i32).round(),
            pixels_a_second
        );
        game.run(Ticks::seconds(90));
    }
}

#[test]
fn no_turn_brings_a_ball_within_fifteen_degrees_of_horizontal() {
    assert_eq!(up(70).turned(Degrees(12)).tilt(), Degrees(75));
    assert_eq!(down(-70).turned(Degrees(-12)).tilt(), Degrees(-75));
}

#[test]
fn a_ball_aimed_at_a_seam_hits_one_brick_and_bounces_once() {
    let mut game = wall("RR");
    game.throw(BRICK_WIDTH, 30, up(0));
    assert_eq!(damage(&game.run(Ticks::millis(300))).len(), 1);
    assert_eq!(game.ball().heading, down(0));
}

#[test]
fn a_ball_aimed_at_a_corner_bounces_once() {
    for miss in -2..=2 {
        let mut game = wall(
            "
            ....
            ....
            ....
            ..R.",
        );
        let corner = game.playfield.wall.bounds(slot(2, 3));
        game.throw(corner.left().round() - 13 + miss, corner.bottom().round() + 13, up(45));
        assert_eq!(damage(&game.run(Ticks::millis(150))).len(), 1);
        assert!([up(-45), down(45)].contains(&game.ball().heading));
    }
}

#[test]
fn the_flattest_ball_comes_down_within_seconds() {
    let mut game = wall("G");
    game.throw(MIDDLE, 20, down(90));
    game.run_until(|event| matches!(event, Event::PaddleHit | Event::BallLost(_)));
    assert!(game.time < Ticks::seconds(5));
}

/// A ball thrown straight up between these ledges would bounce there for ever.
fn caught_between_ledges(seed: u32) -> BricksGame {
    let ledges = level(
        "
        G..WWWWWWWW...
        ..............
        ..............
        ...WWWWWWWW...",
    );
    let mut game =
        game_of([BrickLevel { time_attack: Some(Ticks::seconds(3600)), ..ledges }], Seed(seed));
    game.throw(MIDDLE, 20, up(0));
    game
}

#[test]
fn bounces_are_true_until_the_ball_has_done_nothing_for_eight_seconds() {
    let mut game = caught_between_ledges(1);
    game.run(Ticks::seconds(8) - TICK);
    assert_eq!(game.ball().heading.tilt(), Degrees(0));
    game.run(Ticks::millis(500));
    assert_ne!(game.ball().heading.tilt(), Degrees(0));
}

#[test]
fn a_ball_looping_among_steel_bricks_is_nudged_until_it_gets_out() {
    for seed in 0..20 {
        let mut game = caught_between_ledges(seed);
        game.run_until(|it| {
            matches!(it, Event::PaddleHit | Event::BallLost(_) | Event::LevelCleared)
        });
        assert!(game.time < Ticks::seconds(25), "seed {seed}");
    }
}
