//! What each power-up does, and for how long.

use super::PowerUp::*;
use super::*;

fn with(power_ups: &[PowerUp], picture: &str) -> BricksGame {
    let mut game = idling(picture);
    for &power_up in power_ups {
        game.catch(power_up);
    }
    game
}

fn paddle_units(game: &BricksGame) -> i32 {
    game.playfield.paddles[0].width() / UNIT
}

#[test]
fn every_power_up_but_multiply_lasts_twenty_seconds() {
    for power_up in [Expand, Shrink, Fast, Through, Grab, Blaster, Rocket] {
        let mut game = with(&[power_up], "G");
        game.run(Ticks::seconds(20) - TICK);
        assert!(game.playfield.powers.has(power_up));
        assert!(game.run(TICK).contains(&Event::PowerUpEnded(power_up)));
        assert!(!game.playfield.powers.has(power_up));
    }
    assert_eq!(with(&[Multiball], "G").playfield.powers.timers(), []);
}

#[test]
fn all_power_ups_are_lost_with_a_life() {
    let mut game = with(&[Expand, Fast, Through, Grab, Blaster, Rocket], "G");
    game.lose_ball();
    game.run(REST_AFTER_LOST_LIFE);
    assert_eq!(game.playfield.powers.timers(), []);
    assert_eq!(paddle_units(&game), 30);
}

#[test]
fn expand_and_shrink_change_the_paddle_by_ten_units_between_ten_and_fifty() {
    for (power_up, sizes) in [(Expand, [40, 50, 50]), (Shrink, [20, 10, 10])] {
        let mut game = idling("G");
        for units in sizes {
            game.catch(power_up);
            assert_eq!(paddle_units(&game), units);
        }
    }
}

#[test]
fn a_paddle_at_its_largest_shrinks_at_the_next_shrink() {
    assert_eq!(paddle_units(&with(&[Expand, Expand, Expand, Expand, Shrink], "G")), 40);
}

#[test]
fn each_expand_and_shrink_has_its_own_timer() {
    let mut game = idling("G");
    for power_up in [Expand, Expand, Shrink] {
        game.catch(power_up);
        game.run(Ticks::seconds(5));
    }
    for units in [30, 20, 30] {
        game.run(Ticks::seconds(5));
        assert_eq!(paddle_units(&game), units);
    }
}

#[test]
fn catching_another_power_up_that_is_in_force_restarts_its_time() {
    let mut game = with(&[Rocket], "G");
    game.run(Ticks::seconds(15));
    game.catch(Rocket);
    assert_eq!(
        game.playfield.powers.timers(),
        [Timer { power_up: Rocket, left: Ticks::seconds(20), full: Ticks::seconds(20) }]
    );
}

#[test]
fn multiply_splits_every_ball_in_two() {
    let mut game = wall("G");
    game.throw(MIDDLE, 100, up(0));
    game.catch(Multiball);
    let headings: Vec<Heading> = game.playfield.balls.iter().map(|ball| ball.heading).collect();
    assert_eq!(headings, [up(-11), up(11)]);
    game.catch(Multiball);
    assert_eq!(game.playfield.balls.len(), 4);
}

#[test]
fn ten_multiplies_make_256_balls_and_losing_all_but_one_costs_no_life() {
    let mut game = with(&[Multiball; 10], "R");
    assert_eq!(game.playfield.balls.len(), 256);
    for ball in &mut game.playfield.balls[1..] {
        *ball = Ball::flying(Vector::px(10, PADDLE_TOP), down(0));
    }
    game.run(Ticks::seconds(1));
    assert_eq!((game.playfield.balls.len(), game.lives), (1, LIVES));
}

#[test]
fn fast_speeds_the_ball_by_two_fifths() {
    assert_eq!(
        with(&[Fast], "G").playfield.ball_speed(),
        idling("G").playfield.ball_speed().scaled(7, 5)
    );
}

#[test]
fn twenty_fasts_are_no_faster_than_one_and_the_paddle_still_returns_the_ball() {
    let mut game = with(&[Fast; 20], "G");
    assert_eq!(game.playfield.ball_speed(), with(&[Fast], "G").playfield.ball_speed());
    game.throw(MIDDLE, 100, down(0));
    assert_eq!(game.run_to(Event::PaddleHit), [Event::PaddleHit]);
}

#[test]
fn a_through_ball_destroys_and_passes_through_any_brick() {
    let mut game = with(
        &[Through],
        "
        GYG
        GWG
        GRG",
    );
    game.hit(1, 2);
    game.run_until(|event| matches!(event, Event::EdgeHit(_)));
    game.assert_wall(
        "
        G.G
        G.G
        G.G",
    );
    assert_eq!(game.score, Score(3 * 20));
}

#[test]
fn a_rocket_ball_makes_any_brick_explode_and_bounces_off_it() {
    let mut game = with(
        &[Rocket],
        "
        RRRRR
        RRWRR
        RWWYR",
    );
    game.hit(2, 2);
    game.assert_wall(
        "
        RRRRR
        R...R
        R...R",
    );
    assert_eq!(game.ball().heading, down(0));
}

#[test]
fn a_grabbed_ball_rides_the_paddle_and_leaves_exactly_as_it_would_have_bounced() {
    for offset in [-34, -12, 0, 25] {
        let mut bouncing = idling("G");
        bouncing.land(offset);

        let mut game = with(&[Grab], "G");
        assert_eq!(game.land(offset), [Event::Grabbed]);
        game.hold(LEFT, Ticks::millis(200));
        assert_eq!(game.ball().bounds().bottom(), Fixed::px(PADDLE_TOP));
        assert_eq!(game.tap(Control::Press(RELEASE)), [Event::Released]);
        assert_eq!(game.ball().heading, bouncing.ball().heading);
    }
}

#[test]
fn a_held_ball_is_released_when_grab_runs_out() {
    let mut game = with(&[Grab], "G");
    game.land(10);
    assert_eq!(game.run_to(Event::Released), [Event::PowerUpEnded(Grab), Event::Released]);
}

#[test]
fn a_held_ball_stays_on_a_paddle_that_shrinks_or_grows_at_a_wall() {
    for (power_up, key, offset) in [(Shrink, LEFT, 30), (Expand, LEFT, -30), (Expand, RIGHT, 30)] {
        let mut game = with(&[Grab], "G");
        game.land(offset);
        game.hold(key, Ticks::seconds(1));
        game.catch(power_up);
        game.catch(power_up);
        let (ball, paddle) = (game.ball().bounds(), game.playfield.paddles[0].bounds());
        assert!(paddle.left() <= ball.left() && ball.right() <= paddle.right());
        assert!(is_inside_field(paddle));
    }
}

#[test]
fn only_a_paddle_with_cannons_fires() {
    assert_eq!(count(&idling("G").tap(Control::Press(SHOOT)), Event::LasersFired), 0);
}

#[test]
fn the_cannons_fire_a_laser_from_each_end_which_hits_as_a_ball_does() {
    let mut game = with(&[Blaster], ".....RGGW");
    game.tap(Control::Press(SHOOT));
    assert_eq!(game.playfield.lasers.len(), 2);
    game.run_until(is_strike);
    game.assert_wall(".....YGGW");
    assert_eq!((game.score, game.playfield.lasers.len()), (Score(10), 0));
}

#[test]
fn the_cannons_fire_at_most_once_a_second_however_the_key_is_worked() {
    let mut game = with(&[Blaster], "R");
    let hammered: Vec<Event> =
        (0..Ticks::PER_SECOND).flat_map(|_| game.tap(Control::Press(SHOOT))).collect();
    assert_eq!(count(&hammered, Event::LasersFired), 1);
    assert_eq!(count(&game.hold(Control::Press(SHOOT), Ticks(241)), Event::LasersFired), 2);
}
