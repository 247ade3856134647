//! The UFO: its movement, bombs, health and rows.

use super::*;

fn ufo_level() -> BrickLevel {
    BrickLevel { ufo: true, ..level("G") }
}

fn encounter() -> BricksGame {
    let mut game = carnival_of([ufo_level()]);
    game.park_ball();
    game
}

fn ufo(game: &BricksGame) -> &Ufo {
    game.playfield.ufo().expect("the level has a UFO")
}

/// Hits the UFO from below, and parks the ball while it answers.
fn hit_ufo(game: &mut BricksGame) -> Vec<Event> {
    game.throw(game.paddle_x(), ufo(game).bounds().bottom().round(), up(0));
    let mut events = game.run_until(|event| matches!(event, Event::UfoHit(_)));
    if game.phase == Phase::Playing {
        game.park_ball();
        events.extend(game.run(Ticks::millis(500)));
    }
    events
}

fn laid_bricks(game: &BricksGame) -> Vec<(Bounds, Brick)> {
    let laid = game.playfield.wall.bricks().filter(|(slot, _)| slot.level_row().is_none());
    laid.map(|(slot, brick)| (game.playfield.wall.bounds(slot), brick)).collect()
}

#[test]
fn the_ufo_moves_with_the_paddle() {
    let mut game = encounter();
    game.hold(LEFT, Ticks::millis(200));
    assert_eq!(ufo(&game).bounds().centre.x, game.playfield.paddles[0].x());
}

#[test]
fn it_drops_a_bomb_every_five_seconds_after_a_warning() {
    let mut game = encounter();
    for (seconds, away) in [(5, LEFT), (10, RIGHT)] {
        assert!(game.run_to(Event::BombDropped).contains(&Event::BombWarning));
        assert_eq!(game.time, Ticks::seconds(seconds));
        game.hold(away, Ticks::seconds(1));
    }
    game.run_until(|event| matches!(event, Event::BombLanded(_)));
    assert_eq!(game.lives(), LIVES);
}

#[test]
fn a_bomb_that_hits_the_paddle_costs_a_life() {
    let mut game = encounter();
    game.run_to(Event::LifeLost(LossCause::Bomb));
    assert_eq!(game.lives(), LIVES - 1);
}

#[test]
fn no_bomb_falls_until_a_new_ball_is_released() {
    let mut game = start(ufo_level());
    assert_eq!(game.run(Ticks::seconds(20)), []);

    game.park_ball();
    game.run_to(Event::BombDropped);
    game.lose_ball();
    assert_eq!(game.run(Ticks::seconds(20)), []);
    assert_eq!(game.playfield.bombs().count(), 0);
}

#[test]
fn its_health_starts_at_five_and_each_hit_takes_one_and_scores_ten() {
    let mut game = encounter();
    for (health, score) in [(4, 10), (3, 20), (2, 30), (1, 40), (0, 50)] {
        hit_ufo(&mut game);
        assert_eq!((ufo(&game).health(), game.score), (health, Score(score)));
    }
}

#[test]
fn sweeping_it_to_and_fro_over_a_ball_is_one_hit() {
    let mut game = encounter();
    game.throw(MIDDLE + 29, BALL_RADIUS, down(0));
    for key in [RIGHT, LEFT, RIGHT, LEFT] {
        game.hold(key, Ticks(6));
    }
    assert_eq!(ufo(&game).health(), UFO_HEALTH - 1);
}

#[test]
fn at_health_four_and_again_at_two_it_lays_a_row_of_green_below_itself() {
    let mut game = encounter();
    for rows in [1, 1, 2, 2] {
        hit_ufo(&mut game);
        assert_eq!(laid_bricks(&game).len(), rows * COLUMNS);
    }
    for (place, brick) in laid_bricks(&game) {
        assert!(brick == Brick::Green && place.top() >= ufo(&game).bounds().bottom());
    }
}

#[test]
fn a_brick_is_not_laid_on_a_ball_but_after_it_has_gone() {
    let mut game = encounter();
    game.playfield.ufo.as_mut().unwrap().take_hit(&mut game.playfield.growth);
    game.run(Ticks::millis(340));
    game.throw(12, 43, down(0));
    game.run(Ticks(4));
    assert_eq!(laid_bricks(&game).len(), COLUMNS - 1);
    game.run(Ticks::millis(100));
    assert_eq!(laid_bricks(&game).len(), COLUMNS);
}

#[test]
fn the_ufo_and_its_rows_do_not_descend() {
    let mut game = start(BrickLevel { time_attack: Some(Ticks::ZERO), ..ufo_level() });
    hit_ufo(&mut game);
    let before = (ufo(&game).bounds(), laid_bricks(&game));
    assert!(game.land(0).contains(&Event::Descended));
    assert_eq!((ufo(&game).bounds(), laid_bricks(&game)), before);
}

#[test]
fn its_level_ends_when_it_dies_and_not_when_the_bricks_are_gone() {
    let mut game = encounter();
    assert!(!game.hit(0, 0).contains(&Event::LevelCleared));
    let events: Vec<Event> = (0..UFO_HEALTH).flat_map(|_| hit_ufo(&mut game)).collect();
    assert!(events.ends_with(&[Event::UfoDestroyed, Event::LevelCleared]));
    assert_eq!(game.summary().outcome, Outcome::Won);
}
