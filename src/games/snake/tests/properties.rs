use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::games::snake::duel::{self, DuelGame};
use crate::testing::{any_button, seeded};

fn assert_sound(pit: &Pit) {
    let mut seen = HashSet::new();
    for &player in pit.players() {
        let segments = pit.snake_of(player).segments();
        for (ahead, behind) in segments.iter().zip(segments.iter().skip(1)) {
            let heading = ahead.entered.unwrap();
            assert_eq!(pit.maze().step(behind.cell, heading), Some(ahead.cell), "not joined");
            assert_ne!(behind.entered, Some(heading.opposite()), "reversed");
        }
        assert!(segments.iter().all(|segment| seen.insert(segment.cell)), "overlapping");
    }
    assert!(pit.maze().cells().all(|cell| pit.is_covered(cell) == seen.contains(&cell)));
    assert!(pit.foods().iter().all(|food| seen.insert(food.cell)), "food under a snake");
}

/// Presses each button and then waits, and returns all that happened.
fn play<G: Drive>(game: &mut G, script: &[(Button, u32)], pit: fn(&G) -> &Pit) -> Vec<Event> {
    let act = |&(button, wait): &(Button, u32)| {
        game.press(button);
        let events = game.wait(wait);
        assert_sound(pit(game));
        events
    };
    script.iter().flat_map(act).collect()
}

fn any_script() -> impl Strategy<Value = Vec<(Button, u32)>> {
    prop::collection::vec((any_button(), 0..40_u32), 1..250)
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_snake_stays_joined_and_the_same_inputs_give_the_same_game(
        seed: u32, size in 3..9, script in any_script(),
    ) {
        // A small wrapping board, where random keys eat often.
        let layouts = set_of(Maze::open(size, 4));
        let setup = Setup { wrap: true, ..Setup::new(Mode::Classic { layouts, chosen: 0 }) };
        let [mut one, mut other] = [(); 2].map(|()| SnakeGame::new(setup.clone(), Seed(seed)));
        one.turn(Up);
        other.turn(Up);
        prop_assert_eq!(play(&mut one, &script, SnakeGame::pit), play(&mut other, &script, SnakeGame::pit));
        prop_assert_eq!(one.summary(), other.summary());
    }

    #[test]
    fn two_snakes_stay_joined_and_apart(seed: u32, script in any_script()) {
        play(&mut DuelGame::new(duel::Setup::standard(), Seed(seed)), &script, DuelGame::pit);
    }
}
