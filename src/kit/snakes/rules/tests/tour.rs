use super::*;
use crate::kit::snakes::rules::solo::INTERLUDE;
use crate::testing::set_in;

fn tour(levels: &str) -> SoloGame {
    SoloGame::new(touring(set_in(&format!("game = 'snake'\n{levels}"))), SEED)
}

#[test]
fn eating_the_goal_opens_the_next_maze_and_the_last_one_wins() {
    let mut game = tour(&"[[level]]\ngoal = 1\ngrid = '''\n@..#\n####'''\n".repeat(2));
    for last_event in [Event::MazeCleared, Event::Won] {
        game.turn(Right);
        assert!(game.wait(2 * NORMAL_STEP.0).contains(&last_event));
        game.wait(INTERLUDE.0);
    }
    assert_eq!((game.level(), game.summary().score), (1, Score(2)));
}

#[test]
fn a_tour_has_three_lives() {
    let mut game = tour("[[level]]\ngrid = '@'");
    for lives in [2, 1, 0] {
        assert!(game.is_waiting());
        game.turn(Up);
        game.step();
        game.wait(INTERLUDE.0);
        assert_eq!(game.lives(), lives);
    }
    assert_eq!(game.summary().outcome, Outcome::Lost);
}

#[test]
fn a_portal_carries_the_snake_to_its_twin_with_its_heading_kept() {
    let mut game = tour("[[level]]\ngrid = '''\n@A\n\n.....A'''");
    game.turn(Right);
    assert_eq!(game.step(), [Event::Teleported(Seat::FIRST)]);
    game.step();
    assert_eq!(cells(&game)[0], (6, 2));
}
