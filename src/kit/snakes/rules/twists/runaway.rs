//! Fruit moves on the slant, and bounces off whatever it meets.

use super::{Hooks, Twist};
use crate::core::{Cell, Purpose};
use crate::kit::snakes::rules::{Board, Event, Food};

/// A fruit moves once in so many steps.
pub const BEAT: u32 = 3;
const DRIFT: Purpose = Purpose(11);

pub(super) const HOOKS: Hooks = Hooks { after_serving, after_step, ..Hooks::PLAIN };

fn after_serving(board: &mut Board, first: usize) {
    let mut chance = board.chance_for(DRIFT);
    for food in &mut board.food_supply.foods[first..] {
        food.drift = (chance.pick(&[-1, 1]), chance.pick(&[-1, 1]));
    }
}

fn after_step(board: &mut Board, _: &mut Vec<Event>) {
    if board.steps().is_multiple_of(BEAT) {
        for index in 0..board.foods().len() {
            board.food_supply.foods[index] = moved(board, board.foods()[index]);
        }
    }
}

/// A fruit after its move. One next to a head stays put, so that a good aim is never cheated.
fn moved(board: &Board, food: Food) -> Food {
    let (cell, (dx, dy)) = (food.cell, food.drift);
    let is_cornered = board.living().any(|seat| board.snake_of(seat).head().distance_to(cell) <= 1);
    let after = |(dx, dy)| Cell::new(cell.x + dx, cell.y + dy);
    let bounces = [(dx, dy), (-dx, dy), (dx, -dy), (-dx, -dy)];
    match bounces.into_iter().find(|&drift| !is_cornered && can_go_to(board, after(drift))) {
        Some(drift) => Food { cell: after(drift), came_from: cell, drift, ..food },
        None => Food { came_from: cell, ..food },
    }
}

fn can_go_to(board: &Board, cell: Cell) -> bool {
    // The floor is in reading order, and has only what a snake can get to.
    let floor = &board.food_supply.floor;
    floor.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x)).is_ok()
        && board.is_vacant(cell)
        && !board.has_food_at(cell)
        && (!board.twists().has(Twist::Hoops) || board.maze.is_in_the_open(cell))
}
