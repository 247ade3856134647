//! Each twist, each pair that needs a decision, and what holds under any mix.

mod alone;
mod gentle;
mod pairs;
mod properties;

use super::*;
use crate::core::Direction::{self, Down, Left, Right, Up};
use crate::core::{Outcome, Pilot, Rules, Score, Seed};
use crate::kit::snakes::pilot::SnakePilot;
use crate::kit::snakes::rules::tests::{Drive, board_with, cells, classic};
use crate::kit::snakes::rules::{FoodKind, Maze, Phase, SoloGame, SoloSetup, Tile};

/// A position from its picture, with three rows and columns of lawn added below it and to its right.
fn staged(twists: &[Twist], picture: &str) -> SoloGame {
    let rows = Vec::from_iter(picture.split_whitespace().map(|row| format!("{row}...")));
    let blank = ".".repeat(rows[0].len());
    let picture = [rows, vec![blank; 3]].concat().join("\n");
    let mut game = board_with(&picture, |it| it.twists = Twists::of(twists.iter().copied()));
    game.board.props = Props { fruit_wanted: game.board.props.fruit_wanted, ..Props::default() };
    game
}

fn open(twists: &[Twist], seed: u32) -> SoloGame {
    let twists = Twists::of(twists.iter().copied());
    SoloGame::new(SoloSetup { twists, ..classic() }, Seed(seed))
}

fn fruit(game: &SoloGame) -> Vec<Food> {
    game.board().foods().iter().copied().filter(|food| food.kind == FoodKind::Apple).collect()
}

fn pair_up(game: &mut SoloGame) {
    for food in &mut game.board.food_supply.foods {
        food.pair = Some(0);
    }
}

fn lock_up(game: &mut SoloGame, key: Cell) {
    game.board.props.key = Some(key);
    for food in &mut game.board.food_supply.foods {
        food.is_locked = true;
    }
}

fn stones(game: &SoloGame) -> Vec<(i32, i32)> {
    game.board().props().stones.iter().map(|stone| (stone.cell.x, stone.cell.y)).collect()
}

/// Steps as many times as there are ways, turning into each.
fn go(game: &mut SoloGame, ways: &[Direction]) -> Vec<Event> {
    let step = |&way: &Direction| {
        game.turn(way);
        game.wait(game.board().props.pause.0);
        game.step()
    };
    ways.iter().flat_map(step).collect()
}

/// Lets a pilot play until it has eaten so much fruit, or the game is over. Returns how much it ate.
///
/// `watch` sees the board before and after each tick in which something happens.
fn piloted(
    game: &mut SoloGame,
    mut pilot: SnakePilot,
    most_fruit: usize,
    mut watch: impl FnMut(&Board, &Board, &[Event]),
) -> usize {
    let (mut inputs, mut eaten, mut before) = (Vec::new(), 0, game.board().clone());
    while eaten < most_fruit && !game.summary().is_over() {
        assert!(game.summary().time < Ticks::seconds(3600), "it never ends");
        pilot.act(game, &mut inputs);
        for input in inputs.drain(..) {
            game.input(input);
        }
        let events = game.wait(1);
        if !events.is_empty() {
            let is_fruit =
                |it: &&Event| matches!(it, Event::Ate(_, food) if food.kind == FoodKind::Apple);
            eaten += events.iter().filter(is_fruit).count();
            watch(&before, game.board(), &events);
            before = game.board().clone();
        }
    }
    eaten
}

fn expertly(game: &mut SoloGame, most_fruit: usize) -> usize {
    piloted(game, SnakePilot::default(), most_fruit, |_, _, _| {})
}

fn wall_count(maze: &Maze) -> usize {
    maze.tiles.iter().filter(|&&tile| tile == Tile::Wall).count()
}
