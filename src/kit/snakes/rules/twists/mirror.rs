//! A twin, turned half round the middle of the board, moves with the snake. Only the snake fears it.

use super::Hooks;
use crate::core::Cell;
use crate::kit::snakes::rules::{Board, Hazard, Snake};

pub(super) const HOOKS: Hooks = Hooks {
    set_up: |board| board.length_limit = (board.length_limit / 2).max(2),
    hazard_at,
    ..Hooks::PLAIN
};

fn across(board: &Board, cell: Cell) -> Cell {
    Cell::new(board.maze.columns - 1 - cell.x, board.maze.rows - 1 - cell.y)
}

pub fn twin(board: &Board) -> Snake {
    board.snake().turned(|cell| across(board, cell))
}

fn hazard_at(board: &Board, cell: Cell) -> Option<Hazard> {
    let opposite = across(board, cell);
    (opposite == cell || board.lasting_owner_of(opposite).is_some()).then_some(Hazard::Twin)
}
