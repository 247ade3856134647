//! One frame as a list of fills and blits. Scenes write it; the renderer and the tests read it.

use super::{Click, Colour, Font, Point, Rect, SCREEN, Spot, Sprite};
use crate::keys::Key;
use crate::text::{Language, Text};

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
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrawList {
    commands: Vec<DrawCommand>,
    labels: Vec<Label>,
    spots: Vec<Spot>,
    origin: Point,
    clip: Rect,
    dimmed: bool,
    pub language: Language,
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            commands: vec![],
            labels: vec![],
            spots: vec![],
            origin: Point::default(),
            clip: SCREEN,
            dimmed: false,
            language: Language::default(),
        }
    }
}

impl DrawList {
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

    /// Makes an area answer the pointer, unless it is in shadow.
    pub fn spot(&mut self, area: Rect, click: Click) {
        self.add_spot(Spot { area, click, prompt: None });
    }

    /// Makes the area of a prompt that names one key answer the pointer.
    pub fn prompt(&mut self, area: Rect, key: Key, label: &str) {
        self.add_spot(Spot { area, click: Click::keys([key]), prompt: Some(label.into()) });
    }

    fn add_spot(&mut self, spot: Spot) {
        let area = spot.area.moved(self.origin.x, self.origin.y).intersection(self.clip);
        if !self.dimmed && !area.is_empty() {
            self.spots.push(Spot { area, ..spot });
        }
    }

    /// Draws with `origin` as the new (0, 0), and nothing outside `clip`.
    pub fn within(&mut self, clip: Rect, origin: Point, draw: impl FnOnce(&mut Self)) {
        let before = (self.clip, self.origin);
        self.clip = self.clip.intersection(clip.moved(self.origin.x, self.origin.y));
        self.origin = self.origin + origin;
        draw(self);
        (self.clip, self.origin) = before;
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

    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        for dot in from.line_to(to) {
            self.dot(dot, colour);
        }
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
        if diameter > 0 {
            // Tinted blits are the slow kind, so the frame's empty margin is left out.
            let side = diameter.min(Sprite::Disc.width());
            let from = Rect::around(Sprite::Disc.frame(side as usize - 1).centre(), side, side);
            self.blit(from, Rect::around(centre, side, side).corner(), Paint::Solid(colour));
        }
    }

    /// Writes one line, centred in the height of `area` and cut to fit its width.
    pub fn text(&mut self, area: Rect, style: Style, text: impl Into<Text>) -> Rect {
        let Style { font, colour, align, outlined } = style;
        let text = font.fit(&text.into().in_language(self.language), area.w);
        let width = font.width(&text);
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
        let on_screen = place.moved(self.origin.x, self.origin.y);
        self.labels.push(Label { text, place: on_screen, colour, dimmed: self.dimmed });
        place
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
