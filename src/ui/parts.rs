//! The pieces that menus are built of: rows to choose among, cards, tabs and gauges.

use super::layout::{Node, art, column, flow, label, nodes, row, sprite};
use super::widgets::{self, BODY, CAPTION};
use crate::core::Direction;
use crate::gfx::{Colour, Look, Rect, Sprite, Style};
use crate::keys::ActionId;
use crate::text::{Text, text};

/// One row of a list, on a band. The chosen one is lit, unless a finger has no use for a choice.
pub fn list_row<'a>(look: Look, is_chosen: bool, cells: Vec<Node<'a>>) -> Node<'a> {
    marked_row(is_chosen && !look.is_touch(), cells)
}

/// A row whose mark shows on every device, as it says what the rest of the screen is about.
pub fn marked_row(is_marked: bool, cells: Vec<Node>) -> Node {
    let mark = art(4, 0, move |list, area| {
        if is_marked {
            list.centred(Sprite::Pointer, Direction::Right as usize, area.centre().moved(-1, 0));
        }
    });
    let band = if is_marked { Colour::Indigo } else { Colour::Midnight };
    let cells = row(std::iter::once(mark).chain(cells)).gap(4).pad(4, 2);
    cells.on(move |list, area| list.rounded(area, band)).chosen(is_marked)
}

/// What a click on an item does if the item has something to show: it takes two to choose it.
pub fn look_or_choose(item: usize, chosen: usize) -> ActionId {
    if item == chosen { ActionId::Choose } else { ActionId::Select(item) }
}

/// A name at the left of a row, and its value at the right.
pub fn name_and_value<'a>(name: impl Into<Text>, value: impl Into<Text>) -> Vec<Node<'a>> {
    nodes![label(BODY, name).grow(), label(CAPTION.right(), value)]
}

/// Text as it is being typed. If it is too long, its end shows.
pub fn typed<'a>(text: &'a str, has_caret: bool) -> Node<'a> {
    art(24, 10, move |list, area| {
        let font = list.font(BODY);
        let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
        let tail = tails.find(|tail| font.width(tail) <= area.w - 3).unwrap_or("");
        let written = list.text(area, BODY, Text::verbatim(tail.to_owned()));
        if has_caret {
            list.fill(written.column(written.w + 1, 1).inset(0, -1), Colour::Gold);
        }
    })
}

/// Something on a darker patch of a board.
pub fn card(content: Node) -> Node {
    content.pad(5, 3).on(|list, area| list.rounded(area, Colour::Dusk))
}

/// One of several pictures, in a frame that is lit if it is chosen.
pub fn tile(is_chosen: bool, content: Node) -> Node {
    let framed = content.on(move |list, area| {
        list.rounded(area, if is_chosen { Colour::White } else { Colour::Dusk });
        list.fill(area.inset(1, 1), Colour::Dusk);
    });
    framed.chosen(is_chosen)
}

/// A row of tiles with its name: beside them, or over them where they are a finger's size.
pub fn shelf<'a>(
    look: Look,
    name: Node<'a>,
    name_width: i32,
    tiles: impl Iterator<Item = Node<'a>>,
) -> Node<'a> {
    let tiles = flow(tiles).gap(1);
    if look.is_roomy() {
        column([name, tiles]).gap(2)
    } else {
        row([name.wide(name_width), tiles.grow()])
    }
}

/// Something on a dark board with a brass edge.
pub fn plaque(content: Node) -> Node {
    content.pad(6, 4).on(widgets::plaque)
}

/// A small arrow that stands for a move, or for another action.
pub fn arrow<'a>(way: Direction, action: ActionId) -> Node<'a> {
    let name = match way {
        Direction::Left | Direction::Up => text!("Previous"),
        Direction::Right | Direction::Down => text!("Next"),
    };
    let picture = sprite(Sprite::Pointer, way as usize).pad(4, 1).on(|list, area| {
        if list.look.is_roomy() {
            list.rounded(area.inset(2, 2), Colour::Dusk);
        }
    });
    picture.target(action).named(name)
}

/// A name between two arrows, which lead to others as Left and Right do.
pub fn tabs<'a>(look: Look, name: impl Into<Text>) -> Node<'a> {
    let [left, right] = [Direction::Left, Direction::Right].map(|it| arrow(it, ActionId::Move(it)));
    let name = label(BODY.centred(), name).cut();
    row([left, if look.is_tall() { name.grow() } else { name }, right]).gap(2).centred()
}

/// A bar that is lit for `done` parts of `whole`.
pub fn gauge<'a>(width: i32, done: u64, whole: u64, colour: Colour) -> Node<'a> {
    art(width, 4, move |list, area| {
        let bar = area.row((area.h - 4) / 2, 4);
        let lit = u128::from(done.min(whole)) * bar.w as u128 / u128::from(whole.max(1));
        widgets::bar(list, bar, lit as i32, colour);
    })
}

/// A switch, whose knob is at the right and lit while it is on.
pub fn switch<'a>(is_on: bool) -> Node<'a> {
    art(24, 12, move |list, area| {
        let track = Rect::around(area.centre(), 24, 12);
        let (left, colour) = if is_on { (13, Colour::Gold) } else { (1, Colour::Violet) };
        list.rounded(track, if is_on { Colour::Crimson } else { Colour::Ink });
        list.rounded(track.inset(0, 1).column(left, 10), colour);
    })
}

/// A value under its caption.
pub fn figure<'a>(caption: impl Into<Text>, value: impl Into<Text>) -> Node<'a> {
    let value = label(Style::large(Colour::White).centred(), value).or_smaller();
    column([label(CAPTION.centred(), caption), value])
}
