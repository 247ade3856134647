//! The combo and the bonus, which the Carnival does not have.

use super::*;
use crate::core::RulesVersion;

const ROW: &str = "GGGGGGGGGGGGGG";

fn after_hits(mut game: BricksGame, hits: usize) -> BricksGame {
    for index in 0..hits {
        game.hit(index % COLUMNS, 5 - index / COLUMNS);
    }
    game
}

fn six_rows() -> BrickLevel {
    level(&[ROW; 6].join("\n"))
}

/// Brings the ball in play down on the paddle, as the same ball.
fn return_ball(game: &mut BricksGame) -> Vec<Event> {
    let position = Vector::px(game.paddle_x(), PADDLE_TOP - BALL_RADIUS);
    game.playfield.balls[0] = Ball { position, heading: down(0), ..game.ball() };
    game.run(TICK)
}

#[test]
fn every_eight_hits_raise_what_a_brick_scores_up_to_eight_times() {
    for (hits, multiplier, score) in [(7, 1, 140), (8, 2, 160), (30, 4, 1440), (70, 8, 6720)] {
        let game = after_hits(start(six_rows()), hits);
        assert_eq!((game.playfield.combo.multiplier().0, game.score), (multiplier, Score(score)));
    }
}

#[test]
fn the_combo_survives_a_return_after_a_hit_and_ends_at_one_after_none() {
    let mut game = after_hits(start(six_rows()), 9);
    assert_eq!(return_ball(&mut game), [Event::PaddleHit]);
    assert_eq!(game.playfield.combo.hits(), 9);
    assert_eq!(return_ball(&mut game), [Event::ComboEnded, Event::PaddleHit]);
    assert_eq!(game.playfield.combo.hits(), 0);
}

#[test]
fn a_hit_that_does_no_harm_adds_nothing() {
    let mut game = wall("GWX#");
    for column in 1..4 {
        game.hit(column, 0);
    }
    assert_eq!(game.playfield.combo.hits(), 0);
}

#[test]
fn a_lost_life_ends_the_combo() {
    let mut game = after_hits(start(six_rows()), 9);
    game.lose_ball();
    game.run(REST_AFTER_LOST_LIFE);
    assert_eq!(game.playfield.combo.hits(), 0);
}

#[test]
fn a_level_ends_with_twenty_for_each_second_under_two_minutes_and_a_hundred_for_each_life() {
    for (seconds, points) in [(30, 1800), (119, 20), (200, 0)] {
        let mut game = idling("G");
        game.run(Ticks::seconds(seconds));
        game.hit(0, 0);
        assert_eq!(game.score, Score(20 + points + 500));
    }
}

#[test]
fn the_carnival_and_rules_1_have_neither() {
    let course = start(six_rows()).course;
    let first = Setup { rules_version: RulesVersion(1), ..GAME.setup_with(Some(course)) };
    for game in [carnival_of([six_rows()]), BricksGame::new(&first, Seed(1))] {
        let game = after_hits(game, 6 * COLUMNS);
        assert_eq!((game.summary().outcome, game.score), (Outcome::Won, Score(6 * 14 * 20)));
    }
}
