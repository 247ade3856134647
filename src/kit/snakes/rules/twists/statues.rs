//! A meal leaves the snake's shape in stone, which crumbles from the tail.

use std::iter::successors;

use super::Hooks;
use crate::core::{Cell, Seat};
use crate::kit::snakes::rules::{Board, Event, Food, Hazard};

/// How many steps a stone lasts, once the snake has left it.
pub const LIFE: u32 = 40;

#[derive(Clone, Copy, Debug)]
pub struct Stone {
    pub cell: Cell,
    /// In the board's count of steps.
    pub crumbles_at: u32,
}

pub(super) const HOOKS: Hooks = Hooks {
    hazard_at: |board, cell| {
        board.props.stones.iter().any(|stone| stone.cell == cell).then_some(Hazard::Statue)
    },
    after_meal,
    after_step,
    ..Hooks::PLAIN
};

/// A gap leaves none, nor does the head, or a tail that the head is about to follow.
fn after_meal(board: &mut Board, seat: Seat, _: Food, _: &mut Vec<Event>) {
    let path = |seat| {
        let snake = board.snake_of(seat);
        successors(Some(snake.head()), |&cell| board.maze.step(cell, snake.next_heading()?)).take(3)
    };
    let spared = Vec::from_iter(board.living().flat_map(path).chain(board.props.key));
    let snake = board.snake_of(seat);
    let last = board.steps() + snake.length() + LIFE;
    let solid = (0..).zip(snake.segments()).filter(|(_, segment)| !segment.is_gap);
    let mut statue = Vec::from_iter(
        solid.map(|(behind, segment)| Stone { cell: segment.cell, crumbles_at: last - behind }),
    );
    statue.retain(|stone| !spared.contains(&stone.cell) && !board.has_food_at(stone.cell));
    board.props.stones.retain(|old| statue.iter().all(|new| new.cell != old.cell));
    board.props.stones.extend(statue);
}

fn after_step(board: &mut Board, events: &mut Vec<Event>) {
    let now = board.steps();
    let crumbled = board.props.stones.extract_if(.., |stone| stone.crumbles_at <= now);
    events.extend(crumbled.map(|stone| Event::Crumbled(stone.cell)));
}
