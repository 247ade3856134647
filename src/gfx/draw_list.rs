//! One frame as a list of fills and blits. Scenes write it; the renderer and the tests read it.

use std::ops::Range;

use super::{Colour, Font, Look, Point, Rect, Scrolled, Spot, Sprite};
use crate::keys::ActionId;
use crate::text::Text;

/// How a piece of the sheet is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Own,
    Dimmed,
    /// The piece's shape in one colour.
    Solid(Colour),
}

/// One fill or blit. It is already clipped, so a renderer needs to keep no state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawCommand {
    Fill(Rect, Colour),
    Blit { from: Rect, to: Point, paint: Paint },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub font: Font,
    pub colour: Colour,
    pub align: Align,
    /// Whether the text is edged in ink, to be read over anything.
    pub outlined: bool,
}

impl Style {
    pub const fn small(colour: Colour) -> Self {
        Self { font: Font::Small, colour, align: Align::Left, outlined: false }
    }

    pub const fn large(colour: Colour) -> Self {
        Self { font: Font::Large, ..Self::small(colour) }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }
}

/// A piece of text as it was drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    /// The box of the text's capitals.
    pub place: Rect,
    pub colour: Colour,
    /// Whether the text is in shadow under an overlay, and so not meant to be read.
    pub dimmed: bool,
    /// Whether some of it is out of sight, as at the edge of a list that scrolls.
    pub is_clipped: bool,
    pub is_outlined: bool,
    /// Whether it moves about in the field, where it may pass over and under anything.
    pub is_in_field: bool,
}

/// Enough for most frames, so that a list seldom has to grow.
const USUAL_COMMANDS: usize = 2048;

/// Where a field is, and which of a list's commands and labels are its own.
#[derive(Clone, Debug, PartialEq)]
struct FieldPart {
    area: Rect,
    commands: Range<usize>,
    labels: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrawList {
    pub look: Look,
    /// How far the player has scrolled. With `None`, whatever scrolls shows what is chosen.
    pub scroll_wanted: Option<i32>,

    commands: Vec<DrawCommand>,
    labels: Vec<Label>,
    spots: Vec<Spot>,
    scrolled: Option<Scrolled>,
    /// What is chosen, in words.
    choice: String,
    /// The areas that were too small for what they hold.
    overflows: Vec<Rect>,
    field: Option<FieldPart>,

    origin: Point,
    clip: Rect,
    dimmed: bool,
}

impl Default for DrawList {
    fn default() -> Self {
        Self::new(Look::WIDE)
    }
}

impl DrawList {
    pub fn new(look: Look) -> Self {
        Self {
            look,
            scroll_wanted: None,
            commands: Vec::with_capacity(USUAL_COMMANDS),
            labels: Vec::new(),
            spots: Vec::new(),
            scrolled: None,
            choice: String::new(),
            overflows: Vec::new(),
            field: None,
            origin: Point::default(),
            clip: look.area,
            dimmed: false,
        }
    }

    pub fn commands(&self) -> &[DrawCommand] {
        &self.commands
    }

    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The areas that answer the pointer, with the topmost last.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn scrolled(&self) -> Option<Scrolled> {
        self.scrolled
    }

    #[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code))]
    pub fn choice(&self) -> &str {
        &self.choice
    }

    #[cfg(test)]
    pub fn overflows(&self) -> &[Rect] {
        &self.overflows
    }

    /// Makes an area answer the pointer, unless it is in shadow or out of sight. Returns its number.
    pub fn target(&mut self, area: Rect, action: ActionId) -> Option<usize> {
        let whole = self.on_screen(area);
        let area = whole.intersection(self.clip);
        if self.dimmed || area.is_empty() {
            return None;
        }
        self.spots.push(Spot { area, action, name: String::new(), is_clipped: area != whole });
        Some(self.spots.len() - 1)
    }

    /// Gives a screen reader the name of a spot, or of what is chosen, or of both.
    pub fn name(&mut self, spot: Option<usize>, is_chosen: bool, name: String) {
        if is_chosen && !self.dimmed {
            self.choice.clone_from(&name);
        }
        if let Some(spot) = spot {
            self.spots[spot].name = name;
        }
    }

    /// The text of the labels from one of them on.
    pub fn words_since(&self, first_label: usize) -> String {
        let labels =
            self.labels[first_label..].iter().filter(|it| !it.dimmed && !it.text.is_empty());
        Vec::from_iter(labels.map(|label| label.text.as_str())).join(" ")
    }

    /// Notes the window of something that scrolls, and returns how far it is to be scrolled.
    pub fn scroll(&mut self, window: Rect, furthest: i32, to_the_choice: i32) -> i32 {
        if self.dimmed {
            return to_the_choice.clamp(0, furthest);
        }
        let offset = self.scroll_wanted.unwrap_or(to_the_choice).clamp(0, furthest);
        self.scrolled = Some(Scrolled { window: self.on_screen(window), offset, furthest });
        offset
    }

    /// Notes an area if what it holds is too large by some pixels.
    pub fn note_overflow(&mut self, area: Rect, excess: i32) {
        if excess > 0 && !self.dimmed {
            self.overflows.push(self.on_screen(area));
        }
    }

    fn on_screen(&self, area: Rect) -> Rect {
        area.moved(self.origin.x, self.origin.y)
    }

    /// The part of an area that is not clipped away.
    pub fn visible_part(&self, area: Rect) -> Rect {
        area.intersection(self.clip.moved(-self.origin.x, -self.origin.y))
    }

    /// The font in which a style is set.
    pub fn font(&self, style: Style) -> Font {
        if self.look.has_large_text() { Font::Large } else { style.font }
    }

    /// Draws with `origin` as the new (0, 0), and nothing outside `clip`.
    pub fn within(&mut self, clip: Rect, origin: Point, draw: impl FnOnce(&mut Self)) {
        let before = (self.clip, self.origin);
        self.clip = self.clip.intersection(clip.moved(self.origin.x, self.origin.y));
        self.origin = self.origin + origin;
        draw(self);
        (self.clip, self.origin) = before;
    }

    /// Draws in a field's own coordinates, and over its frame as a board does whose edges are open.
    pub fn in_field(&mut self, field: Rect, draw: impl FnOnce(&mut Self)) {
        let (first_command, first_label) = (self.commands.len(), self.labels.len());
        self.within(field.inset(-3, -1), field.corner(), draw);
        for label in &mut self.labels[first_label..] {
            label.is_in_field = true;
        }
        let (commands, labels) =
            (first_command..self.commands.len(), first_label..self.labels.len());
        self.field = Some(FieldPart { area: field, commands, labels });
    }

    /// Draws the field afresh, and leaves all else as it is. Says whether the list has one to draw.
    pub fn redraw_field(&mut self, draw: impl FnOnce(&mut Self)) -> bool {
        let Some(FieldPart { area, commands, labels }) = self.field.take() else { return false };
        let over = (self.commands.split_off(commands.end), self.labels.split_off(labels.end));
        self.commands.truncate(commands.start);
        self.labels.truncate(labels.start);
        self.in_field(area, draw);
        self.commands.extend(over.0);
        self.labels.extend(over.1);
        true
    }

    /// Rules out [`Self::redraw_field`], for a list in which more than the field moves smoothly.
    pub fn forget_field(&mut self) {
        self.field = None;
    }

    /// Draws in shadow if `dimmed`.
    pub fn dim_if(&mut self, dimmed: bool, draw: impl FnOnce(&mut Self)) {
        let before = self.dimmed;
        self.dimmed |= dimmed;
        draw(self);
        self.dimmed = before;
    }

    /// Whether what is drawn now goes into shadow.
    pub fn is_dimming(&self) -> bool {
        self.dimmed
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.moved(self.origin.x, self.origin.y).intersection(self.clip);
        if !area.is_empty() {
            let shade = if self.dimmed { colour.dimmed() } else { colour };
            self.commands.push(DrawCommand::Fill(area, shade));
        }
    }

    pub fn dot(&mut self, at: Point, colour: Colour) {
        self.fill(Rect::new(at.x, at.y, 1, 1), colour);
    }

    /// Fills a box without its four corner pixels.
    pub fn rounded(&mut self, area: Rect, colour: Colour) {
        self.fill(area.inset(1, 0), colour);
        self.fill(area.column(0, 1).inset(0, 1), colour);
        self.fill(area.after(area.w - 1).inset(0, 1), colour);
    }

    /// Each straight run of its dots is one command.
    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let (mut first, mut last) = (from, from);
        let span = |one: Point, other: Point| {
            let (width, height) = ((one.x - other.x).abs() + 1, (one.y - other.y).abs() + 1);
            Rect::new(one.x.min(other.x), one.y.min(other.y), width, height)
        };
        for dot in from.line_to(to) {
            if dot.x != first.x && dot.y != first.y {
                self.fill(span(first, last), colour);
                first = dot;
            }
            last = dot;
        }
        self.fill(span(first, last), colour);
    }

    pub fn sprite(&mut self, sprite: Sprite, frame: usize, corner: Point) {
        self.blit(sprite.frame(frame), corner, Paint::Own);
    }

    pub fn centred(&mut self, sprite: Sprite, frame: usize, centre: Point) {
        self.painted(sprite, frame, centre, Paint::Own);
    }

    /// Draws a sprite around a centre, in a paint of choice.
    pub fn painted(&mut self, sprite: Sprite, frame: usize, centre: Point, paint: Paint) {
        let from = sprite.frame(frame);
        self.blit(from, Rect::around(centre, from.w, from.h).corner(), paint);
    }

    /// Repeats a sprite to cover an area.
    pub fn tile(&mut self, sprite: Sprite, frame: usize, area: Rect, paint: Paint) {
        let from = sprite.frame(frame);
        self.within(area, area.corner(), |list| {
            for y in (0..area.h).step_by(from.h as usize) {
                for x in (0..area.w).step_by(from.w as usize) {
                    list.blit(from, Point::new(x, y), paint);
                }
            }
        });
    }

    pub fn disc(&mut self, centre: Point, diameter: i32, colour: Colour) {
        let square = Rect::around(centre, diameter, diameter);
        if diameter > Sprite::Disc.width() {
            for y in 0..diameter {
                // Lengths are in half pixels, which puts the middle of every row on a whole one.
                let half_chord = (diameter.pow(2) - (2 * y + 1 - diameter).pow(2)).isqrt();
                self.fill(square.row(y, 1).inset((diameter - half_chord) / 2, 0), colour);
            }
        } else if diameter > 0 {
            // Tinted blits are the slow kind, so the frame's empty margin is left out.
            let frame = Sprite::Disc.frame(diameter as usize - 1);
            let from = Rect::around(frame.centre(), diameter, diameter);
            self.blit(from, square.corner(), Paint::Solid(colour));
        }
    }

    /// Writes one line, centred in the height of `area` and cut to fit its width.
    pub fn text(&mut self, area: Rect, style: Style, text: impl Into<Text>) -> Rect {
        self.line_of_text(area, style, text.into().in_language(self.look.language))
    }

    /// Writes one line as [`Self::text`] does, of words that are in the language already.
    pub fn line_of_text(&mut self, area: Rect, style: Style, mut text: String) -> Rect {
        let (font, Style { colour, align, outlined, .. }) = (self.font(style), style);
        let mut width = font.width(&text);
        if width > area.w {
            self.note_overflow(area, width - area.w);
            text = font.fit(&text, area.w);
            width = font.width(&text);
        }
        let indent = match align {
            Align::Left => 0,
            Align::Centre => (area.w - width) / 2,
            Align::Right => area.w - width,
        };
        let place = area.row((area.h - font.height()) / 2, font.height()).column(indent, width);
        if outlined {
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
                self.glyphs(font, &text, place.corner().moved(dx, dy), Colour::Ink);
            }
        }
        self.glyphs(font, &text, place.corner(), colour);
        let seen = self.on_screen(place).intersection(self.clip);
        if seen.h > 0 {
            let is_clipped = seen.size() != place.size();
            self.labels.push(Label {
                text,
                place: seen,
                colour,
                dimmed: self.dimmed,
                is_clipped,
                is_outlined: outlined,
                is_in_field: false,
            });
        }
        place
    }

    /// Writes a letter that is part of a picture, in the small font whatever the look.
    pub fn letter(&mut self, centre: Point, colour: Colour, letter: char) {
        let letter = letter.to_string();
        let place = Rect::around(centre, 7, 7);
        let corner = place.corner().moved((place.w - Font::Small.width(&letter)) / 2, 0);
        self.glyphs(Font::Small, &letter, corner, colour);
    }

    fn glyphs(&mut self, font: Font, text: &str, corner: Point, colour: Colour) {
        let mut pen = corner.moved(0, -font.headroom());
        for (place, advance) in text.chars().map(|character| font.glyph(character)) {
            if let Some(place) = place {
                self.blit(place, pen, Paint::Solid(colour));
            }
            pen.x += advance;
        }
    }

    fn blit(&mut self, from: Rect, corner: Point, paint: Paint) {
        let paint = match paint {
            Paint::Own if self.dimmed => Paint::Dimmed,
            Paint::Solid(colour) if self.dimmed => Paint::Solid(colour.dimmed()),
            paint => paint,
        };
        let command = DrawCommand::Blit { from, to: corner + self.origin, paint };
        self.commands.extend(command.clipped(self.clip));
    }
}
