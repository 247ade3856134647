//! Moving a choice among a menu's items.

use crate::core::Direction;
use crate::keys::{Action, ActionId, Key, Offer};
use crate::text::Text;

const PAGE_LENGTH: usize = 10;
const LEAPS: [(ActionId, Key); 4] = [
    (ActionId::Own("page up"), Key::PAGE_UP),
    (ActionId::Own("page down"), Key::PAGE_DOWN),
    (ActionId::Own("home"), Key::HOME),
    (ActionId::Own("end"), Key::END),
];

/// The next of `count` items, round and round: down and right go forward.
pub fn step(index: usize, count: usize, direction: Direction) -> usize {
    let (dx, dy) = direction.delta();
    (index + count).saturating_add_signed((dx + dy) as isize) % count
}

/// The next item among rows of these lengths. Items are counted through all the rows.
pub fn step_in_rows(item: usize, lengths: &[usize], way: Direction) -> usize {
    let (mut row, mut place) = (0, item);
    while place >= lengths[row] {
        (row, place) = (row + 1, place - lengths[row]);
    }
    match way {
        Direction::Left | Direction::Right => place = step(place, lengths[row], way),
        Direction::Up | Direction::Down => row = step(row, lengths.len(), way),
    }
    lengths[..row].iter().sum::<usize>() + place.min(lengths[row] - 1)
}

/// The keys that leap through a long list: a page up or down, or to either end.
pub fn leap_actions() -> [Action; 4] {
    LEAPS.map(|(id, key)| Action::new(id, key, Text::NONE).offered(Offer::Shortcut).repeating())
}

/// Where an action leads, if it is one of those that leap.
pub fn leap(index: usize, count: usize, action: ActionId) -> Option<usize> {
    let landings = [index.saturating_sub(PAGE_LENGTH), index + PAGE_LENGTH, 0, count];
    let which = LEAPS.iter().position(|&(id, _)| id == action)?;
    Some(landings[which].min(count.saturating_sub(1)))
}
