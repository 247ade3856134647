//! The paddle: the keys, the serve, and how it returns a ball.

use super::*;

#[test]
fn the_keys_move_the_paddle_in_the_tick_of_the_press_and_stop_it_in_the_tick_of_the_release() {
    for (key, sign) in [(LEFT, -1), (RIGHT, 1)] {
        let mut game = wall("G");
        game.tap(key);
        assert_eq!(game.paddle_x(), MIDDLE + sign);

        game.hold(key, Ticks::millis(200));
        let stopped_at = game.playfield.paddles[0].x();
        game.run(Ticks::seconds(1));
        assert_eq!(game.playfield.paddles[0].x(), stopped_at);
    }
}

#[test]
fn a_tap_that_begins_and_ends_between_two_ticks_still_moves_it() {
    let mut game = wall("G");
    game.hold(RIGHT, Ticks::ZERO);
    game.run(TICK);
    assert_eq!(game.paddle_x(), MIDDLE + 1);
}

#[test]
fn a_short_tap_moves_it_eight_pixels() {
    let mut game = wall("G");
    game.hold(RIGHT, Ticks::millis(50));
    assert_eq!(game.paddle_x(), MIDDLE + 8);
}

#[test]
fn a_held_key_takes_it_from_wall_to_wall_in_seven_tenths_of_a_second() {
    let mut game = wall("G");
    game.hold(LEFT, Ticks::seconds(1));
    assert_eq!(game.playfield.paddles[0].bounds().left(), Fixed::ZERO);

    game.input(Input::down(RIGHT));
    game.run(Ticks::millis(650));
    assert!(game.playfield.paddles[0].bounds().right() < Fixed::px(FIELD_WIDTH));
    game.run(Ticks::millis(50));
    assert_eq!(game.playfield.paddles[0].bounds().right(), Fixed::px(FIELD_WIDTH));
}

#[test]
fn its_estimate_of_a_journey_is_within_a_few_pixels() {
    for distance in [4, 10, 30, 60, 120] {
        let mut game = wall("G");
        game.hold(RIGHT, Paddle::time_to_cover(Fixed::px(distance)));
        assert!((game.paddle_x() - MIDDLE - distance).abs() <= 4, "{distance} px");
    }
}

#[test]
fn with_both_keys_down_the_later_wins_until_it_is_let_go() {
    let mut game = wall("G");
    game.input(Input::down(LEFT));
    game.hold(RIGHT, Ticks::millis(50));
    assert_eq!(game.paddle_x(), MIDDLE + 8);
    game.run(Ticks::millis(50));
    assert_eq!(game.paddle_x(), MIDDLE);
}

#[test]
fn a_new_ball_rides_the_paddle_a_little_off_centre_until_it_is_released() {
    let mut game = wall("G");
    game.hold(LEFT, Ticks::millis(200));
    assert_eq!(game.ball().position.x - game.playfield.paddles[0].x(), Fixed::px(7));
    assert_eq!(game.ball().bounds().bottom(), Fixed::px(PADDLE_TOP));
    assert!(game.is_waiting());

    assert_eq!(game.tap(Control::Press(RELEASE)), [Event::Released]);
    assert_eq!(game.ball().heading, up(14));
    assert!(!game.is_waiting());
}

#[test]
fn the_fire_key_releases_a_ball_too() {
    assert_eq!(wall("G").tap(Control::Press(SHOOT)), [Event::Released]);
}

#[test]
fn the_further_from_the_centre_the_ball_lands_the_more_it_is_deflected() {
    for (offset, tilt) in [(0, 0), (5, 10), (15, 31), (30, 62), (-15, -31), (-30, -62)] {
        let mut game = wall("G");
        assert_eq!(game.land(offset), [Event::PaddleHit]);
        assert_eq!(game.ball().heading, up(tilt));
    }
}

#[test]
fn the_ends_forgive_a_miss_of_up_to_three_pixels() {
    let just_touching = 30 + BALL_RADIUS;
    for side in [-1, 1] {
        assert_eq!(wall("G").land(side * (just_touching + 2)), [Event::PaddleHit]);
        assert_eq!(wall("G").land(side * (just_touching + 4)), []);
    }
}

#[test]
fn a_ball_rammed_from_the_side_bounces_once() {
    let mut game = wall("G");
    game.throw(MIDDLE + 38, PADDLE_TOP, down(0));
    let events = game.hold(RIGHT, Ticks::millis(400));
    assert_eq!(count(&events, Event::PaddleHit), 1);
    assert!(game.ball().heading.rising);
}

#[test]
fn a_ball_rammed_into_a_wall_bounces_once_and_stays_in_the_field() {
    let mut game = wall("G");
    game.playfield.paddles[0].move_to(Fixed::px(40));
    game.throw(BALL_RADIUS, PADDLE_TOP, down(-40));
    game.input(Input::down(LEFT));
    let mut bounces = 0;
    for _ in 0..Ticks::millis(400).0 {
        bounces += count(&game.run(TICK), Event::PaddleHit);
        assert!(is_inside_field(game.ball().bounds()));
    }
    assert_eq!(bounces, 1);
    assert!(game.ball().bounds().bottom() < Fixed::px(PADDLE_TOP));
}
