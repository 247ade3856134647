//! Every second fruit leaves a wall. It has floor all round it, so it seals nothing off.

use super::Hooks;
use crate::core::{Cell, Purpose, Seat};
use crate::kit::snakes::rules::{Board, Event, Food, FoodKind};

const WALL_CELL: Purpose = Purpose(10);

pub(super) const HOOKS: Hooks = Hooks { after_meal, ..Hooks::PLAIN };

fn after_meal(board: &mut Board, _: Seat, food: Food, events: &mut Vec<Event>) {
    if food.kind != FoodKind::Apple {
        return;
    }
    board.props.fruit_eaten += 1;
    if board.props.fruit_eaten.is_multiple_of(2)
        && let Some(wall) = board.pick_cell(WALL_CELL, suits)
    {
        board.turn_to_walls(|cell| cell == wall, events);
        board.length_limit -= 1;
        events.push(Event::WallRose(wall));
    }
}

/// Whether a wall may rise on a cell: in the open, and clear of the cars' lanes and the hoops.
fn suits(board: &Board, cell: Cell) -> bool {
    let is_spoken_for = |near| {
        board.props.cars.iter().any(|car| car.drives_on(near))
            || board.foods().iter().any(|food| food.cell == near && food.pair.is_some())
    };
    let mut segments = board.living().flat_map(|seat| board.snake_of(seat).segments());
    board.maze.is_in_the_open(cell)
        && !cell.block().any(is_spoken_for)
        && segments.all(|it| it.cell != cell)
}
