//! Fruit comes in pairs. A snake that eats one comes out of the other, unless something is on it.

use super::Hooks;
use crate::core::{Cell, Seat, Ticks};
use crate::kit::snakes::rules::{Board, Event, Food};

/// How long play stops after a jump, if there is only one snake.
const PAUSE: Ticks = Ticks::millis(200);

pub(super) const HOOKS: Hooks = Hooks {
    exit_from,
    // So that nobody comes out with their nose to a wall.
    keeps_clear: |board, cell| !board.maze.is_in_the_open(cell),
    after_serving,
    after_meal,
    ..Hooks::PLAIN
};

fn twin_of(board: &Board, food: Food) -> Option<Cell> {
    let pair = food.pair?;
    let twin = board.foods().iter().find(|it| it.pair == Some(pair) && it.cell != food.cell);
    twin.map(|twin| twin.cell)
}

fn exit_from(board: &Board, cell: Cell) -> Option<Cell> {
    twin_of(board, *board.foods().iter().find(|food| food.cell == cell && !food.is_locked)?)
}

fn after_serving(board: &mut Board, first: usize) {
    let pair = (0..=u8::MAX).find(|&pair| board.foods().iter().all(|it| it.pair != Some(pair)));
    if board.serve_fruit().is_some() {
        for food in &mut board.food_supply.foods[first..] {
            food.pair = pair;
        }
    }
}

fn after_meal(board: &mut Board, _: Seat, food: Food, events: &mut Vec<Event>) {
    let Some(twin) = twin_of(board, food) else { return };
    board.food_supply.take(twin);
    if board.seats().count() == 1 {
        board.props.pause = board.props.pause.max(PAUSE);
    }
    events.push(Event::HoopClosed(twin));
}
