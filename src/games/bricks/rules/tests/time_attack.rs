//! The descent of the bricks.

use super::*;

fn attacking_after(seconds: u32, picture: &str) -> BricksGame {
    let mut game =
        start(BrickLevel { time_attack: Some(Ticks::seconds(seconds)), ..level(picture) });
    game.park_ball();
    game
}

fn wall_bottom(game: &BricksGame) -> Option<i32> {
    game.playfield.wall.bottom().map(Fixed::round)
}

#[test]
fn once_the_time_is_up_the_bricks_move_down_one_unit_each_time_the_ball_hits_the_paddle() {
    let mut game = attacking_after(10, "G");
    game.run(Ticks::seconds(10) - Ticks(2));
    assert_eq!(game.land(0), [Event::PaddleHit]);
    for descents in 1..=3 {
        assert_eq!(game.land(0), [Event::PaddleHit, Event::Descended]);
        assert_eq!(wall_bottom(&game), Some(BRICK_HEIGHT + descents * UNIT));
    }
}

#[test]
fn a_warning_comes_three_seconds_before() {
    let mut game = attacking_after(10, "G");
    game.run_to(Event::TimeAttackWarning);
    assert_eq!(game.time, Ticks::seconds(7));
    assert_eq!(game.run(Ticks::seconds(10)), []);
}

#[test]
fn without_time_attack_the_bricks_never_move() {
    let mut game = wall("G");
    game.park_ball();
    game.run(Ticks::seconds(14));
    assert_eq!(game.land(0), [Event::PaddleHit]);
    game.run(Ticks(10));
    assert_eq!(wall_bottom(&game), Some(BRICK_HEIGHT));
}

#[test]
fn a_brick_that_reaches_the_paddles_row_ends_the_game_whatever_lives_are_left() {
    let mut game = attacking_after(0, "G");
    while wall_bottom(&game) < Some(DANGER_LINE) {
        assert_eq!(game.summary().outcome, Outcome::Unfinished);
        game.land(0);
    }
    assert_eq!((game.summary().outcome, game.lives()), (Outcome::Lost, LIVES));
}

#[test]
fn the_bricks_wait_rather_than_descend_onto_a_ball() {
    let mut game = attacking_after(0, "R");
    game.throw(MIDDLE, PADDLE_TOP - BALL_RADIUS, down(0));
    game.playfield.balls.push(Ball::flying(Vector::px(12, BRICK_HEIGHT + BALL_RADIUS), down(0)));
    assert_eq!(count(&game.run(TICK), Event::Descended), 0);
    assert_eq!(game.run(Ticks(3)), [Event::Descended]);
}
