use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::catalogue::Game;
use crate::core::Options;
use crate::testing::{any_press, seeded};

fn assert_sound(board: &Board) {
    let mut seen = HashSet::new();
    for seat in board.seats() {
        let segments = board.snake_of(seat).segments();
        for (ahead, behind) in segments.iter().zip(segments.iter().skip(1)) {
            let heading = ahead.entered.unwrap();
            assert_eq!(board.maze().step(behind.cell, heading), Some(ahead.cell), "not joined");
            assert_ne!(behind.entered, Some(heading.opposite()), "reversed");
        }
        assert!(segments.iter().all(|segment| seen.insert(segment.cell)), "overlapping");
    }
    assert!(
        board.maze().cells().all(|cell| board.owner_of(cell).is_some() == seen.contains(&cell))
    );
    assert!(board.foods().iter().all(|food| seen.insert(food.cell)), "food under a snake");
}

/// Presses each key and then waits, and returns all that happened.
pub fn play<G: Drive>(
    game: &mut G,
    script: &[(Input, u32)],
    board: fn(&G) -> &Board,
) -> Vec<Event> {
    let act = |&(input, wait): &(Input, u32)| {
        match input.control {
            // The rules hear of an option only by its value, and the speed is the one that they follow.
            Control::Change(HARD) => {
                let mut options = Options::default();
                options.set(HARD, if wait % 2 == 0 { Options::ON } else { Options::OFF });
                game.follow_options(&options);
            }
            control => game.press(input.seat, control),
        }
        let events = game.wait(wait);
        assert_sound(board(game));
        events
    };
    script.iter().flat_map(act).collect()
}

pub fn any_script(game: &'static Game) -> impl Strategy<Value = Vec<(Input, u32)>> {
    prop::collection::vec((any_press(game), 0..40_u32), 1..250)
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_snake_stays_joined_and_the_same_inputs_give_the_same_game(
        seed: u32, size in 3..9, script in any_script(&games::snake::GAME),
    ) {
        // A small wrapping board, where random keys eat often.
        let setup = SoloSetup { wrap: true, ..on(Maze::open(size, 4)) };
        let [mut one, mut other] = [(); 2].map(|()| SoloGame::new(setup.clone(), Seed(seed)));
        one.turn(Up);
        other.turn(Up);
        prop_assert_eq!(play(&mut one, &script, SoloGame::board), play(&mut other, &script, SoloGame::board));
        prop_assert_eq!(one.summary(), other.summary());
    }
}
