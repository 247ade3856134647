//! What the snake eats.

use crate::core::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoodKind {
    /// Goes into the purse.
    Fruit,
    /// Earns applause.
    Popcorn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Food {
    pub kind: FoodKind,
    pub cell: Cell,
    /// The place of the rider who left it.
    pub by: Option<usize>,
}
