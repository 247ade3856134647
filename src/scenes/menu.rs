//! The fixed keys of the menus, and the page that the larger ones are set on.

use super::{Context, Event};
use crate::core::Direction;
use crate::gfx::{Click, DrawList, Point, Rect, Sprite, Style};
use crate::keys::Key;
use crate::ui::widgets::{self, BODY, HEADING, Hint};
use crate::ui::{List, fairground};

const PAGE: Rect = Rect::new(22, 20, 436, 246);
pub const STEERING: [(Key, Key, Direction); 4] = [
    (Key::UP, Key::at('W'), Direction::Up),
    (Key::LEFT, Key::at('A'), Direction::Left),
    (Key::DOWN, Key::at('S'), Direction::Down),
    (Key::RIGHT, Key::at('D'), Direction::Right),
];

pub fn arrow(way: Direction) -> Key {
    [Key::UP, Key::RIGHT, Key::DOWN, Key::LEFT][way as usize]
}

/// `None` for any key but an arrow.
pub fn way_of(key: Key) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| arrow(way) == key)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Move(Direction),
    /// By a click, to this item.
    Select(usize),
    Choose,
    Back,
    Other(Key),
}

impl Press {
    /// Only movement repeats while its key is held.
    pub fn of(event: Event) -> Option<Self> {
        let key = match event {
            Event::KeyDown(key) | Event::KeyRepeat(key) => key,
            Event::Select(item) => return Some(Self::Select(item)),
            _ => return None,
        };
        let steers = |&(arrow, position, _): &_| key == arrow || key == position;
        match (STEERING.into_iter().find(steers), key) {
            (Some((.., direction)), _) => Some(Self::Move(direction)),
            (None, Key::PAGE_UP | Key::PAGE_DOWN) => Some(Self::Other(key)),
            _ if event == Event::KeyRepeat(key) => None,
            (None, Key::ENTER | Key::KEYPAD_ENTER | Key::SPACE) => Some(Self::Choose),
            (None, Key::ESCAPE) => Some(Self::Back),
            (None, _) => Some(Self::Other(key)),
        }
    }
}

/// The next of `count` items, round and round: down and right go forward.
pub fn step(index: usize, count: usize, direction: Direction) -> usize {
    let (dx, dy) = direction.delta();
    (index + count).saturating_add_signed((dx + dy) as isize) % count
}

/// The same among rows of items, as a row and a place in it.
pub fn step_in_rows(
    (row, place): (usize, usize),
    lengths: &[usize],
    way: Direction,
) -> (usize, usize) {
    match way {
        Direction::Left | Direction::Right => (row, step(place, lengths[row], way)),
        Direction::Up | Direction::Down => {
            let row = step(row, lengths.len(), way);
            (row, place.min(lengths[row] - 1))
        }
    }
}

/// The row of an item that is counted through all the rows, and its place there.
pub fn place_in_rows(item: usize, lengths: &[usize]) -> (usize, usize) {
    let places = lengths.iter().enumerate().flat_map(|(row, &it)| (0..it).map(move |at| (row, at)));
    places.take(item + 1).last().unwrap_or_default()
}

/// Where the keys that leap through a list lead: a page up or down, or to either end.
pub fn leap(index: usize, count: usize, list: List, key: Key) -> Option<usize> {
    let landing = match key {
        Key::PAGE_UP => index.saturating_sub(list.page_length()),
        Key::PAGE_DOWN => index + list.page_length(),
        Key::HOME => 0,
        Key::END => count,
        _ => return None,
    };
    Some(landing.min(count.saturating_sub(1)))
}

/// Draws a board before the fair, and returns the room between its heading and its hints.
pub fn page(list: &mut DrawList, context: &Context, heading: &str, hints: &[Hint]) -> Rect {
    list.dim_if(true, |list| fairground::draw(list, context.age, true));
    widgets::marquee(list, PAGE, context.age);
    let inside = PAGE.inset(16, 12);
    list.text(inside.row(2, 12), HEADING.centred(), heading);
    widgets::hints(list, inside.foot(14), hints);
    inside.row(20, inside.h - 36)
}

/// A line of small text at the foot of a page's room.
pub fn footnote(list: &mut DrawList, area: Rect, style: Style, text: &str) {
    list.text(area.foot(14).row(0, 10), style.centred(), text);
}

/// A name between two pointers: Left and Right lead to others.
pub fn tabs(list: &mut DrawList, area: Rect, name: &str) {
    let text = list.text(area.inset(14, 0), BODY.centred(), name);
    pointer(list, Point::new(text.x - 9, text.centre().y), Direction::Left);
    pointer(list, Point::new(text.right() + 8, text.centre().y), Direction::Right);
}

/// It stands for its arrow key.
pub fn pointer(list: &mut DrawList, centre: Point, way: Direction) {
    list.centred(Sprite::Pointer, way as usize, centre);
    list.spot(Rect::around(centre, 13, 11), Click::keys([arrow(way)]));
}
