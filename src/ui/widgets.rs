//! Boards, bars and keys, shared by the games and the menus.

use super::frame_at;
use crate::core::Ticks;
use crate::gfx::{Colour, DrawList, Font, Look, Point, Rect, Sprite, Style};
use crate::keys::PadStyle;

/// The colour behind text, wherever there is a panel.
pub const PAPER: Colour = Colour::Night;
pub const BODY: Style = Style::small(Colour::White);
pub const QUIET: Style = Style::small(Colour::Mist);
pub const CAPTION: Style = Style::small(Colour::Gold);
pub const HEADING: Style = Style::large(Colour::Gold);

/// Draws a dark board with a thin brass edge.
pub fn plaque(list: &mut DrawList, area: Rect) {
    list.rounded(area.inset(-1, -1), Colour::Ink);
    list.rounded(area, Colour::Brown);
    list.rounded(Rect { w: area.w - 1, h: area.h - 1, ..area }, Colour::Amber);
    list.fill(area.inset(1, 1), PAPER);
}

/// Draws a board in a frame of chasing bulbs.
pub fn marquee(list: &mut DrawList, area: Rect, age: Ticks) {
    list.rounded(area.inset(-1, -1).moved(1, 2), Colour::Ink);
    list.rounded(area.inset(-1, -1), Colour::Ink);
    list.rounded(area, Colour::Wine);
    list.rounded(Rect { w: area.w - 1, h: area.h - 1, ..area }, Colour::Red);
    list.fill(area.inset(1, 1), Colour::Crimson);
    plaque(list, area.inset(8, 8));

    let track = area.inset(4, 4);
    let (across, down) = (track.w / 14, track.h / 14);
    let top = (0..across).map(|step| Point::new(step * track.w / across, 0));
    let right = (0..down).map(|step| Point::new(track.w, step * track.h / down));
    let half: Vec<Point> = top.chain(right).collect();
    let other_half = half.iter().map(|at| Point::new(track.w - at.x, track.h - at.y));
    for (index, at) in half.iter().copied().chain(other_half).enumerate() {
        bulb(list, track.corner() + at, index, age);
    }
}

/// Draws one bulb of a string along which the light runs.
pub fn bulb(list: &mut DrawList, centre: Point, index: usize, age: Ticks) {
    let low = (index + 2 * frame_at(age, Ticks::millis(220))).is_multiple_of(3);
    list.centred(Sprite::Bulb, usize::from(low), centre);
}

/// Draws the arrow that bobs over what is chosen.
pub fn chooser(list: &mut DrawList, centre: Point, age: Ticks) {
    let bob = (frame_at(age, Ticks::millis(300)) % 2) as i32;
    list.centred(Sprite::Chooser, 0, centre.moved(0, -bob));
}

/// Draws a gauge of which `filled` pixels are lit.
pub fn bar(list: &mut DrawList, area: Rect, filled: i32, colour: Colour) {
    list.fill(area, Colour::Indigo);
    list.fill(area.column(0, filled), colour);
    list.fill(area.column(0, filled).row(0, 1), Colour::White);
}

pub fn outline(list: &mut DrawList, area: Rect, colour: Colour) {
    for edge in [area.row(0, 1), area.foot(1), area.column(0, 1), area.after(area.w - 1)] {
        list.fill(edge, colour);
    }
}

/// Draws one cell of a level's preview, which at full size would fill `area` of the field.
pub fn miniature_cell(list: &mut DrawList, corner: Point, area: Rect, [body, light]: [Colour; 2]) {
    let small = Rect::new(area.x / 2, area.y / 2, area.w / 2 - 1, area.h / 2 - 1);
    list.fill(small.moved(corner.x, corner.y), body);
    list.fill(small.moved(corner.x, corner.y).row(0, 1), light);
}

/// The size of a key that has this name on it.
pub fn keycap_size(look: Look, name: &str) -> Point {
    let font = if look.has_large_text() { Font::Large } else { Font::Small };
    let height = font.height() + 4;
    Point::new((font.width_in(look.language, &super::words::key(name)) + 6).max(height), height)
}

/// Draws a key, or with a pad in hand a round button. One that is down sinks and lights up.
pub fn keycap(list: &mut DrawList, corner: Point, name: &str, is_down: bool) {
    let size = keycap_size(list.look, name);
    let cap = Rect::new(corner.x, corner.y, size.x, size.y);
    let is_round = list.look.device.pad_style().is_some() && name != PadStyle::CROSS;
    let mut fill = |area: Rect, colour| {
        if is_round {
            for (across, down) in [(0, 3), (1, 1), (3, 0)] {
                list.fill(area.inset(across, down), colour);
            }
        } else {
            list.rounded(area, colour);
        }
    };
    fill(cap.moved(0, 1), Colour::Lilac);
    let cap = cap.moved(0, i32::from(is_down));
    fill(cap, if is_down { Colour::Gold } else { Colour::Mist });
    list.text(cap, Style::small(Colour::Ink).centred(), super::words::key(name));
}
