//! Only what is near the head, the food and the key can be seen. No move changes, so it has no hooks.

use crate::core::Cell;
use crate::kit::snakes::rules::Board;

/// How far the head lights the board, in tenths of a cell.
pub const SIGHT: i32 = 42;
/// How far the food and the key light the board, in tenths of a cell.
pub const GLOW: i32 = 17;

/// What gives light, besides the head.
pub fn lamps(board: &Board) -> impl Iterator<Item = Cell> {
    board.foods().iter().map(|food| food.cell).chain(board.props().key)
}
