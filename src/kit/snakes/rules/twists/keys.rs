//! New fruit is locked. There is one key at a time, and it opens every lock.

use super::Hooks;
use crate::core::Purpose;
use crate::kit::snakes::rules::{Board, Event};

const KEY_CELL: Purpose = Purpose(12);

pub(super) const HOOKS: Hooks = Hooks { after_serving, after_step, ..Hooks::PLAIN };

/// Locks the new fruit, unless there is no room for a key.
fn after_serving(board: &mut Board, first: usize) {
    board.props.key = board.props.key.or_else(|| board.pick_cell(KEY_CELL, |_, _| true));
    for food in &mut board.food_supply.foods[first..] {
        food.is_locked = board.props.key.is_some();
    }
}

fn after_step(board: &mut Board, events: &mut Vec<Event>) {
    let Some(key) = board.props.key else { return };
    if board.living().any(|seat| board.snake_of(seat).head() == key) {
        board.props.key = None;
        for food in &mut board.food_supply.foods {
            food.is_locked = false;
        }
        events.push(Event::Unlocked(key));
    }
}
