//! A meal leaves the snake's shape in stone, which crumbles from the tail.

use std::iter::successors;

use super::Hooks;
use crate::core::{Cell, Seat};
use crate::kit::snakes::rules::{Board, Event, Food, Segment};

/// How many steps a stone lasts, once the snake has left it.
pub const LIFE: u32 = 40;

#[derive(Clone, Copy, Debug)]
pub struct Stone {
    pub cell: Cell,
    /// The board's count of steps at which the stone goes.
    pub crumbles_at: u32,
}

pub(super) const HOOKS: Hooks = Hooks { after_meal, after_step: crumble, ..Hooks::PLAIN };

/// Leaves the statue. A gap leaves no stone, nor does a cell that a head is on or about to enter.
fn after_meal(board: &mut Board, seat: Seat, _: Food, _: &mut Vec<Event>) {
    let path = |seat| {
        let snake = board.snake_of(seat);
        successors(Some(snake.head()), |&cell| board.maze.step(cell, snake.next_heading()?)).take(3)
    };
    let spared = Vec::from_iter(board.living().flat_map(path).chain(board.props.key));
    let snake = board.snake_of(seat);
    let last = board.steps() + snake.length() + LIFE;
    let mut statue = Vec::new();
    for (behind, &Segment { cell, is_gap, .. }) in (0..).zip(snake.segments()) {
        if !is_gap && !spared.contains(&cell) && !board.has_food_at(cell) {
            statue.push(Stone { cell, crumbles_at: last - behind });
        }
    }
    board.props.stones.retain(|old| statue.iter().all(|new| new.cell != old.cell));
    board.props.stones.extend(statue);
}

pub(in crate::kit::snakes::rules) fn crumble(board: &mut Board, events: &mut Vec<Event>) {
    let now = board.steps();
    let crumbled = board.props.stones.extract_if(.., |stone| stone.crumbles_at <= now);
    events.extend(crumbled.map(|stone| Event::Crumbled(stone.cell)));
}
