//! Levels that cannot be finished, and balls that cannot come back.

use super::*;
use crate::games::bricks::rules::dead_end::STALEMATE;
use crate::games::bricks::rules::playfield::flight::TRAPPED_TIME;

fn sealed_in(picture: &str) -> usize {
    Wall::new(&level(picture)).sealed_in()
}

fn in_play(pictures: [&str; 2]) -> BricksGame {
    let mut game = game_of(pictures.map(level), Seed(1));
    game.throw(MIDDLE, 200, up(0));
    game
}

#[test]
fn only_granite_seals_and_a_gap_a_portal_a_sliding_row_or_a_fuse_is_a_way_in() {
    assert_eq!(sealed_in("GGX\nXX"), 2);
    for picture in ["GGX\nX", "GG#\nXX", "GPX\nXX.P", "GGX\nXX.>", "GMX\nXXM"] {
        assert_eq!(sealed_in(picture), 0, "{picture}");
    }
}

#[test]
fn the_release_key_moves_on_once_all_that_is_left_is_sealed_in() {
    let mut game = in_play(["GX.G\nX", "G"]);
    assert_eq!(game.tap(Control::Press(RELEASE)), []);
    game.hit(3, 0);
    assert_eq!(game.tap(Control::Press(RELEASE)), [Event::MovedOn]);
    assert_eq!(game.run(REST_AFTER_LEVEL), [Event::LevelBegan]);
    assert_eq!((game.score, game.lives()), (Score(20), LIVES));
    game.hit(0, 0);
    assert_eq!(game.summary().outcome, Outcome::Won);
}

#[test]
fn it_moves_on_too_after_thirty_seconds_with_no_lasting_harm() {
    let mut game = in_play(["J", "G"]);
    for is_offered in [false, true] {
        game.hit(0, 0);
        for _ in 0..STALEMATE.whole_seconds() {
            game.throw(MIDDLE, 200, up(0));
            game.run(Ticks::millis(500));
        }
        assert_eq!(game.may_move_on(), is_offered);
    }
}

#[test]
fn the_key_lets_a_held_ball_go_before_it_moves_on() {
    let mut game = in_play(["GX\nX", "G"]);
    game.park_ball();
    assert_eq!(game.tap(Control::Press(RELEASE)), [Event::Released]);
}

#[test]
fn moving_on_from_every_level_is_no_victory() {
    let mut game = in_play(["GX\nX"; 2]);
    for _ in 0..2 {
        game.throw(MIDDLE, 200, up(0));
        game.tap(Control::Press(RELEASE));
        game.run(REST_AFTER_LEVEL);
    }
    assert_eq!(game.summary().outcome, Outcome::Lost);
}

#[test]
fn a_ball_that_is_shut_in_is_fetched_back_at_no_cost() {
    let mut game = idling("..X.G\n..X\nXXX");
    game.throw(20, 10, up(30));
    game.run_until(|event| matches!(event, Event::BallFetched(_)));
    assert_eq!((game.time, game.lives()), (TRAPPED_TIME, LIVES));
    assert!(game.ball().position.y > Fixed::px(200) && game.ball().heading.rising);
}
