//! A meal swaps head and tail.

use super::Hooks;
use crate::core::{Seat, Ticks};
use crate::kit::snakes::rules::{Board, Event, Food};

const PAUSE: Ticks = Ticks::millis(400);

pub(super) const HOOKS: Hooks = Hooks { after_meal, ..Hooks::PLAIN };

fn after_meal(board: &mut Board, seat: Seat, _: Food, events: &mut Vec<Event>) {
    board.snake_mut(seat).flip();
    // Older statues lie just where the new head must go.
    events.extend(board.props.stones.drain(..).map(|stone| Event::Crumbled(stone.cell)));
    board.props.pause = PAUSE;
    // A tail that lay in a corner would otherwise set off into the wall.
    let first_safe = board.safe_ways(seat).next();
    if let Some(way) = first_safe.filter(|&way| Some(way) != board.snake_of(seat).heading()) {
        board.snake_mut(seat).steer(way);
        board.props.has_guessed_turn = true;
    }
    events.push(Event::Flipped(seat));
}
