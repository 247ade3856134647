//! What holds under any mix, in any of our mazes.

use std::iter::successors;

use proptest::prelude::*;

use super::*;
use crate::games::snake::{LAYOUTS, TOUR};
use crate::kit::snakes::rules::tests::on;

fn any_game() -> impl Strategy<Value = SoloGame> {
    let sets = [LAYOUTS.read(), TOUR.read()];
    let mazes = Vec::from_iter(sets.iter().flat_map(|set| &set.levels).map(Maze::of));
    let mix = prop_oneof![1 => Just(0xfff_u32), 4 => 1..0xfff_u32];
    (prop::sample::select(mazes), mix, any::<bool>(), any::<u32>()).prop_map(
        |(maze, mix, wrap, seed)| {
            SoloGame::new(SoloSetup { twists: Twists(mix), wrap, ..on(maze) }, Seed(seed))
        },
    )
}

/// Where a wall, a stone, a key or food has come into being.
fn appeared(before: &Board, after: &Board, events: &[Event]) -> Vec<Cell> {
    let walls = after.maze().cells().filter(|&it| after.maze().tile(it) != before.maze().tile(it));
    let was_there = |food: &&Food| {
        before.foods().iter().any(|old| [food.cell, food.came_from].contains(&old.cell))
    };
    let foods = after.foods().iter().filter(|food| !was_there(food)).map(|food| food.cell);
    let has_flipped = events.contains(&Event::Flipped(Seat::FIRST));
    let stones = after.props().stones.iter().map(|stone| stone.cell);
    let stones =
        stones.filter(|&it| has_flipped || before.props().stones.iter().all(|old| old.cell != it));
    let key = after.props().key.filter(|&key| before.props().key != Some(key));
    walls.chain(foods).chain(stones).chain(key).collect()
}

fn assert_fair(before: &Board, after: &Board, events: &[Event]) {
    let (snake, maze) = (after.snake(), after.maze());
    let ahead = successors(Some(snake.head()), |&cell| maze.step(cell, snake.next_heading()?));
    let new = appeared(before, after, events);
    assert!(
        ahead.take(3).all(|cell| !new.contains(&cell)),
        "{new:?} is in the way after {events:?}"
    );

    let floor = maze.reachable_floor();
    assert!(after.foods().iter().any(|food| food.kind == FoodKind::Apple));
    assert!(
        after
            .foods()
            .iter()
            .map(|food| food.cell)
            .chain(after.props().key)
            .all(|it| floor.contains(&it))
    );
    assert!(after.props().key.is_some() || after.foods().iter().all(|food| !food.is_locked));
    assert_eq!(
        floor.len() + wall_count(maze),
        before.maze().reachable_floor().len() + wall_count(before.maze())
    );

    let solid = Vec::from_iter(snake.segments().iter().filter(|it| !it.is_gap).map(|it| it.cell));
    assert_eq!(maze.cells().filter(|&cell| after.owner_of(cell).is_some()).count(), solid.len());
    assert!(after.props().cars.iter().all(|car| !solid.contains(&car.cell)));
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn nothing_appears_on_or_just_ahead_of_the_head_and_food_can_be_reached(mut game in any_game()) {
        let pilot = SnakePilot::fallible(game.seed());
        piloted(&mut game, pilot, 16, assert_fair);
    }

    #[test]
    fn every_game_can_end_and_the_same_keys_give_the_same_game(game in any_game()) {
        let play = |mut game: SoloGame| {
            let mut history = Vec::new();
            piloted(&mut game, SnakePilot::default(), 8, |_, _, events| history.extend_from_slice(events));
            // From here on it turns blindly.
            for way in [Up, Right, Down, Left].into_iter().cycle().take(4000) {
                if game.summary().is_over() {
                    break;
                }
                game.turn(way);
                history.extend(game.wait(32 * (1 + history.len() as u32 % 5)));
            }
            (game.summary(), history)
        };
        let first = play(game.clone());
        prop_assert!(first.0.is_over());
        prop_assert_eq!(first, play(game));
    }
}
