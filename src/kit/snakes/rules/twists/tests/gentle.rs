//! The gentle mode.

use super::*;

fn gentle(picture: &str) -> SoloGame {
    board_with(picture, |setup| setup.gentle = true)
}

#[test]
fn the_snake_waits_at_a_wall_until_it_is_given_a_way_that_is_open() {
    let mut game = gentle(".>H  ...");
    game.wait(Ticks::seconds(3).0);
    game.turn(Up);
    game.wait(Ticks::seconds(3).0);
    assert_eq!((cells(&game)[0], game.summary().outcome), ((2, 0), Outcome::Unfinished));
    game.turn(Down);
    game.wait(1);
    assert_eq!(cells(&game)[0], (2, 1));
}

#[test]
fn a_snake_with_no_way_at_all_ends_the_game() {
    let mut game = gentle(".>H  ..#");
    game.wait(Ticks::seconds(1).0);
    assert!(game.summary().is_over());
}
