//! Panels, bars and key prompts, shared by the games and the menus.

use super::{FIELD, frame_at};
use crate::core::Ticks;
use crate::gfx::{Click, Colour, DrawList, Font, Point, Rect, Sprite, Style};
use crate::keys::{Key, Layout};
use crate::text::{Language, Text};

/// The colour behind text, wherever there is a panel.
pub const PAPER: Colour = Colour::Night;
pub const BODY: Style = Style::small(Colour::White);
pub const QUIET: Style = Style::small(Colour::Mist);
pub const CAPTION: Style = Style::small(Colour::Gold);
pub const HEADING: Style = Style::large(Colour::Gold);
/// The height of a line of small text.
pub const LINE: i32 = 10;
pub const KEYCAP_HEIGHT: i32 = 11;
const HINT_GAP: i32 = 9;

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

/// Draws a board in the middle of the field, with its heading `top` below its edge.
///
/// Returns the room inside, from the top of the heading down.
pub fn dialog(
    list: &mut DrawList,
    (width, height): (i32, i32),
    top: i32,
    heading: impl Into<Text>,
    age: Ticks,
) -> Rect {
    const MARGIN: i32 = 14;
    let panel = Rect::around(FIELD.centre(), width, height);
    marquee(list, panel, age);
    let inside = panel.inset(MARGIN, 0).row(top, height - top - MARGIN);
    list.text(inside.row(0, 12), HEADING.centred(), heading);
    inside
}

/// Draws as many centred lines as fit, the last of them cut if there is more.
pub fn paragraph(list: &mut DrawList, area: Rect, style: Style, text: impl Into<Text>) {
    let mut lines = style.font.wrap(&text.into().in_language(list.language), area.w);
    let most = (area.h / LINE) as usize;
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(rest);
    }
    for (index, line) in (0..).zip(lines) {
        list.text(area.row(LINE * index, LINE), style.centred(), Text::verbatim(line));
    }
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

pub fn keycap_width(name: &str) -> i32 {
    (Font::Small.width(name) + 6).max(KEYCAP_HEIGHT)
}

pub fn keycap(list: &mut DrawList, corner: Point, name: &str) {
    keycap_in(list, corner, name, false);
}

/// Draws a key. One that is `down` sinks and lights up.
pub fn keycap_in(list: &mut DrawList, corner: Point, name: &str, down: bool) {
    let cap = Rect::new(corner.x, corner.y, keycap_width(name), KEYCAP_HEIGHT);
    list.rounded(cap.moved(0, 1), Colour::Lilac);
    let cap = cap.moved(0, i32::from(down));
    list.rounded(cap, if down { Colour::Gold } else { Colour::Mist });
    list.text(cap.row(1, 9), Style::small(Colour::Ink).centred(), Text::verbatim(name.to_owned()));
}

/// A key, with the name that the player's keyboard gives it.
#[derive(Clone)]
pub struct Keycap {
    pub key: Key,
    pub name: String,
}

/// The keycap of a key that has the same name on every keyboard.
impl From<Key> for Keycap {
    fn from(key: Key) -> Self {
        Self { key, name: Layout::default().name(key) }
    }
}

/// Some keys, and what they do. A click on one presses it.
#[derive(Clone)]
pub struct Hint {
    pub keys: Vec<Keycap>,
    pub label: Text,
}

impl Hint {
    pub fn new(keys: impl IntoIterator<Item = impl Into<Keycap>>, label: impl Into<Text>) -> Self {
        Self { keys: keys.into_iter().map(Into::into).collect(), label: label.into() }
    }

    fn width(&self, language: Language) -> i32 {
        let keys: i32 = self.keys.iter().map(|cap| keycap_width(&cap.name) + 1).sum();
        keys + 2 + Font::Small.width(&self.label.in_language(language))
    }

    /// Lays the keys and the label out in lines of `width`, and returns each one's offset.
    pub fn flow(&self, width: i32, language: Language) -> Vec<Point> {
        let keys = self.keys.iter().map(|cap| (0, keycap_width(&cap.name)));
        let mut pen = Point::default();
        let place = |(gap, needs): (i32, i32)| {
            pen.x += gap;
            if pen.x + needs > width {
                pen = Point::new(0, pen.y + KEYCAP_HEIGHT + 2);
            }
            let at = pen;
            pen.x += needs + 1;
            at
        };
        keys.chain([(2, Font::Small.width(&self.label.in_language(language)))]).map(place).collect()
    }

    /// Draws from the top left of `area`, going on to further lines if it must.
    pub fn draw(&self, list: &mut DrawList, area: Rect) {
        let language = list.language;
        let places = self.flow(area.w, language);
        let at = places[self.keys.len()];
        for (Keycap { key, name }, &corner) in self.keys.iter().zip(&places) {
            keycap(list, area.corner() + corner, name);
            if self.keys.len() == 1 {
                let whole = area
                    .column(0, self.width(language).min(area.w))
                    .row(0, at.y + KEYCAP_HEIGHT + 1);
                list.prompt(whole, *key, &self.label.in_language(language));
            } else {
                let cap =
                    area.column(corner.x, keycap_width(name)).row(corner.y, KEYCAP_HEIGHT + 1);
                list.spot(cap, Click::keys([*key]));
            }
        }
        list.text(area.after(at.x).row(at.y, KEYCAP_HEIGHT), BODY, &self.label);
    }
}

pub fn hints_width(hints: &[Hint], language: Language) -> i32 {
    hints.iter().map(|hint| hint.width(language) + HINT_GAP).sum::<i32>() - HINT_GAP
}

/// Draws a centred line of hints.
pub fn hints(list: &mut DrawList, area: Rect, hints: &[Hint]) {
    let language = list.language;
    let width = hints_width(hints, language);
    let mut place =
        area.row((area.h - KEYCAP_HEIGHT) / 2, KEYCAP_HEIGHT).after((area.w - width) / 2);
    for hint in hints {
        hint.draw(list, place.column(0, hint.width(language)));
        place.x += hint.width(language) + HINT_GAP;
    }
}
