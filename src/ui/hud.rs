//! The booth around the field: the top bar, the side panels and the ready banner.

use super::widgets::{self, BODY, CAPTION, HEADING, Hint, KEYCAP_HEIGHT, LINE, QUIET};
use super::{FIELD, ViewContext, words};
use crate::core::{Score, Ticks};
use crate::gfx::{Colour, DrawList, Font, Paint, Point, Rect, SCREEN, Sprite, Style};
use crate::keys::{Action, Key};
use crate::text::{Message, Text, message, text};

pub const TOP_BAR: Rect = SCREEN.row(0, 16);
const LEFT: Rect = Rect::new(0, TOP_BAR.h, FIELD.x, SCREEN.h - TOP_BAR.h);
const RIGHT: Rect = LEFT.moved(FIELD.right(), 0);
// Translators: The highest score since the game was started.
const BEST_CAPTION: Message = message!("HI SINCE LAUNCH");
pub const BANNER_WIDTH: i32 = 244;
pub const BANNER_HEIGHT: i32 = 54;
pub const STRIP_HEIGHT: i32 = 19;

/// A booth's stripes, as a frame of the side panels' sprites.
#[derive(Clone, Copy, Debug)]
pub struct BoothColours(pub usize);

impl BoothColours {
    pub const RED: Self = Self(0);
    pub const GREEN: Self = Self(1);
    pub const BLUE: Self = Self(2);
    pub const PURPLE: Self = Self(3);
}

/// What the top bar says to the left of the best score.
#[derive(Clone, Debug)]
pub enum TopBar {
    Words(Text),
    /// A run's score and time, and its lead over a ghost.
    Run {
        score: Score,
        time: String,
        lead: Option<i64>,
    },
}

/// Draws the top bar. `best` is the best score since launch.
pub fn top_bar(list: &mut DrawList, bar: &TopBar, best: Score, muted: bool) {
    list.fill(TOP_BAR, Colour::Ink);
    let language = list.language;
    let mut reading = |x: i32, name: Message, value: String, colour| {
        let caption = list.text(TOP_BAR.after(x).moved(0, 1), QUIET, name);
        list.text(TOP_BAR.after(caption.right() + 5), Style::large(colour), Text::verbatim(value));
    };
    let digits = |score: Score| format!("{score:05}");
    let caption_width = Font::Small.width(&Text::from(BEST_CAPTION).in_language(language));
    let best_x = TOP_BAR.w - 12 - caption_width - Font::Large.width(&digits(best));
    reading(best_x, BEST_CAPTION, digits(best), Colour::Gold);
    match bar {
        TopBar::Words(words) => {
            _ = list.text(TOP_BAR.column(8, best_x - 30).moved(0, 1), QUIET, words)
        }
        TopBar::Run { score, time, lead } => {
            reading(8, message!("SCORE"), digits(*score), Colour::White);
            reading(
                if lead.is_some() { 110 } else { 190 },
                message!("TIME"),
                time.clone(),
                Colour::White,
            );
            match *lead {
                // Translators: BEHIND, EVEN and AHEAD compare the score with a ghost's in a race.
                Some(gap @ ..0) => {
                    reading(210, message!("BEHIND"), (-gap).to_string(), Colour::Orange)
                }
                Some(0) => reading(210, message!("EVEN"), String::new(), Colour::White),
                Some(lead) => reading(210, message!("AHEAD"), lead.to_string(), Colour::Lime),
                None => {}
            }
        }
    }
    if muted {
        list.centred(Sprite::Muted, 0, Point::new(best_x - 12, 8));
    }
}

/// Draws both side panels and the field's frame, and returns the columns to hang plaques in.
pub fn booth(list: &mut DrawList, colours: BoothColours, age: Ticks) -> (Column, Column) {
    let frame = colours.0;
    for side in [LEFT, RIGHT] {
        list.tile(Sprite::SideCurtains, frame, side, Paint::Own);
        list.sprite(Sprite::SideAwnings, frame, side.corner());
        let counter_top = side.bottom() - Sprite::SideCounters.height();
        list.sprite(Sprite::SideCounters, frame, Point::new(side.x, counter_top));
        for index in 0..8 {
            let at = Point::new(side.x + 8 * index + 8, counter_top + 3);
            widgets::bulb(list, at, index as usize, age);
        }
    }
    for x in [FIELD.x - 3, FIELD.right()] {
        for (dx, colour) in (0..).zip([Colour::Gold, Colour::Amber, Colour::Brown]) {
            list.fill(LEFT.column(x + dx, 1), colour);
        }
    }
    list.fill(FIELD.row(-1, 1), Colour::Amber);
    list.fill(FIELD.row(FIELD.h, 1), Colour::Amber);
    let column = |x| Column { free: Rect::new(x, LEFT.y + 23, 63, 212) };
    (column(3), column(RIGHT.x + 6))
}

/// The room that is left in a side panel.
pub struct Column {
    free: Rect,
}

impl Column {
    /// Hangs a plaque under the last one, and returns the room below its caption.
    pub fn plaque(&mut self, list: &mut DrawList, caption: impl Into<Text>, height: i32) -> Rect {
        let area = self.free.row(0, height + 18);
        self.free = self.free.row(area.h + 4, self.free.h - area.h - 4);
        widgets::plaque(list, area);
        list.text(area.row(3, LINE), CAPTION.centred(), caption);
        area.inset(3, 0).row(14, height)
    }

    pub fn figure(
        &mut self,
        list: &mut DrawList,
        caption: impl Into<Text>,
        value: impl Into<Text>,
    ) {
        let area = self.plaque(list, caption, 12);
        figure(list, area, value);
    }

    pub fn lines(&mut self, list: &mut DrawList, caption: impl Into<Text>, lines: &[Text]) {
        let area = self.plaque(list, caption, LINE * lines.len() as i32);
        for (index, line) in (0..).zip(lines) {
            list.text(area.row(index * LINE, LINE - 1), BODY.centred(), line);
        }
    }

    pub fn lives(&mut self, list: &mut DrawList, lives: u32, of: u32) {
        let (places, across) = (of.max(lives) as i32, of as i32);
        let area = self.plaque(list, message!("LIVES"), LINE * ((places - 1) / across + 1));
        for index in 0..places {
            let middle = area.row(index / across * LINE, LINE).centre();
            let at = middle.moved(11 * (index % across) - 11 * (across - 1) / 2, 0);
            list.centred(Sprite::Heart, usize::from(index >= lives as i32), at);
        }
    }

    /// Draws a figure such as `3/8`, over a gauge.
    pub fn progress(
        &mut self,
        list: &mut DrawList,
        caption: impl Into<Text>,
        done: u32,
        goal: u32,
    ) {
        let area = self.plaque(list, caption, 19);
        figure(list, area.row(0, 12), words::fraction(done, goal));
        let gauge = area.inset(2, 0).row(14, 4);
        let filled = u64::from(done) * gauge.w as u64 / u64::from(goal);
        widgets::bar(list, gauge, filled as i32, Colour::Green);
    }

    pub fn record(&mut self, list: &mut DrawList, context: &ViewContext) {
        if let Some((caption, value)) = &context.record {
            self.figure(list, caption, value);
        }
    }

    /// Lists the game's keys, its options' and those of every game, unless it is only watched.
    pub fn keys(self, list: &mut DrawList, context: &ViewContext, mut hints: Vec<Hint>) {
        hints.extend(context.option_keys.iter().cloned());
        match &context.leaving {
            Some(hint) => hints.push(hint.clone()),
            None => hints.extend([
                Hint::new([Key::ESCAPE], message!("Pause")),
                Hint::new([context.key(Action::Quit)], message!("Quit")),
            ]),
        }
        self.hints(list, context.watching_keys.as_ref().unwrap_or(&hints));
    }

    /// Lists keys at the foot of the panel.
    pub fn hints(self, list: &mut DrawList, hints: &[Hint]) {
        if hints.is_empty() {
            return;
        }
        let (width, language) = (self.free.w - 5, list.language);
        let height = |hint: &Hint| {
            hint.flow(width, language).last().map_or(0, |at| at.y) + KEYCAP_HEIGHT + 2
        };
        let total = hints.iter().map(height).sum::<i32>() + 5;
        let area = self.free.row(self.free.h - total, total);
        widgets::plaque(list, area);
        let mut place = area.column(3, width).moved(0, 3);
        for hint in hints {
            hint.draw(list, place);
            place.y += height(hint);
        }
    }
}

/// Draws a value in the large font, or in the small one if that is all that fits.
pub fn figure(list: &mut DrawList, area: Rect, value: impl Into<Text>) {
    let (large, value) = (Style::large(Colour::White), value.into());
    let style =
        if large.font.width(&value.in_language(list.language)) <= area.w { large } else { BODY };
    list.text(area, style.centred(), value);
}

/// Tells the player what to do, in the field's own coordinates.
pub fn banner(
    list: &mut DrawList,
    top: i32,
    title: impl Into<Text>,
    goal: impl Into<Text>,
    hints: &[Hint],
) {
    let area = Rect::new((FIELD.w - BANNER_WIDTH) / 2, top, BANNER_WIDTH, BANNER_HEIGHT);
    widgets::plaque(list, area);
    let inside = area.inset(6, 0);
    list.text(inside.row(6, 12), HEADING.centred(), title);
    list.text(inside.row(22, LINE), QUIET.centred(), goal);
    widgets::hints(list, inside.row(35, 14), hints);
}

/// Draws a card in the middle of `row` that introduces a thing: its picture, `indent` wide, and words.
pub fn new_thing_card(
    list: &mut DrawList,
    row: Rect,
    indent: i32,
    name: impl Into<Text>,
    about: impl Into<Text>,
    draw_picture: impl FnOnce(&mut DrawList, Rect),
) {
    let (heading, about) = (text!("New: {name}.", name = name.into()), about.into());
    let width_of = |text: &Text| Font::Small.width(&text.in_language(list.language));
    let width = indent + width_of(&heading) + width_of(&about) + 10;
    let card = row.column((row.w - width) / 2, width);
    widgets::plaque(list, card);
    draw_picture(list, card);
    let written = list.text(card.after(indent), CAPTION, heading);
    list.text(card.after(written.right() - card.x + 4), BODY, about);
}

/// Draws a few large words over the field, in its own coordinates.
pub fn shout(list: &mut DrawList, y: i32, words: impl Into<Text>, colour: Colour) {
    let style = Style::large(colour).centred().outlined();
    list.text(super::LOCAL_FIELD.inset(8, 0).row(y, 12), style, words);
}

/// Draws one line of words and keys across the field, in its own coordinates.
pub fn strip(list: &mut DrawList, top: i32, words: impl Into<Text>, hints: &[Hint]) {
    let (words, language) = (words.into(), list.language);
    let keys = widgets::hints_width(hints, language).max(0);
    let gap = if words.is_empty() || hints.is_empty() { 0 } else { 8 };
    let width = (Font::Small.width(&words.in_language(language)) + gap + keys).min(FIELD.w - 20);
    let inside = Rect::new((FIELD.w - width) / 2, top, width, STRIP_HEIGHT);
    widgets::plaque(list, inside.inset(-6, 0));
    list.text(inside.column(0, width - keys - gap), CAPTION, words);
    widgets::hints(list, inside.after(width - keys), hints);
}

pub fn countdown(list: &mut DrawList, centre: Point, beats_left: u32) {
    let badge = Rect::around(centre, 26, 24);
    widgets::plaque(list, badge);
    list.text(badge, HEADING.centred(), beats_left);
}
