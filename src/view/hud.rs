//! The booth around the field: the top bar, the side panels and the ready banner.

use super::widgets::{self, BODY, CAPTION, HEADING, Hint, KEYCAP_HEIGHT, QUIET};
use super::{FIELD, Look, words};
use crate::games::{GameId, Score, Summary, Ticks};
use crate::gfx::{Colour, DrawList, Font, Paint, Point, Rect, SCREEN, Sprite, Style};
use crate::keys::Action;

pub const TOP_BAR: Rect = SCREEN.row(0, 16);
const LEFT: Rect = Rect::new(0, TOP_BAR.h, FIELD.x, SCREEN.h - TOP_BAR.h);
const RIGHT: Rect = LEFT.moved(FIELD.right(), 0);
const LINE: i32 = 10;
pub const BANNER_WIDTH: i32 = 244;
pub const BANNER_HEIGHT: i32 = 54;

/// A booth's stripes. The order is that of the frames in the side panels' sprites.
#[derive(Clone, Copy, Debug)]
pub enum Livery {
    Red,
    Green,
    Blue,
}

/// `run` is the one on screen, if any, and `best` the best score since launch.
pub fn top_bar(list: &mut DrawList, game: GameId, run: Option<Summary>, best: Score, muted: bool) {
    list.fill(TOP_BAR, Colour::Ink);
    let mut reading = |x: i32, name: &str, value: &str, colour| {
        let caption = list.text(TOP_BAR.after(x).moved(0, 1), QUIET, name);
        list.text(TOP_BAR.after(caption.right() + 5), Style::large(colour), value);
    };
    let digits = |score: Score| format!("{score:05}");
    let widest = Font::Large.width(&digits(best));
    reading(TOP_BAR.w - 22 - widest, "HI", &digits(best), Colour::Gold);
    if let Some(run) = run {
        reading(8, "SCORE", &digits(run.score), Colour::White);
        reading(210, "TIME", &words::time(game, run.time), Colour::White);
    } else {
        list.text(TOP_BAR.inset(8, 0).moved(0, 1), QUIET, "Step right up!");
    }
    if muted {
        list.centred(Sprite::Muted, 0, Point::new(350, 8));
    }
}

/// Draws both side panels and the field's frame, and returns the columns to hang plaques in.
pub fn booth(list: &mut DrawList, livery: Livery, age: Ticks) -> (Column, Column) {
    let frame = livery as usize;
    for side in [LEFT, RIGHT] {
        list.tile(Sprite::SideCurtains, frame, side, Paint::Own);
        list.sprite(Sprite::SideAwnings, frame, side.corner());
        let counter_top = side.bottom() - Sprite::SideCounters.height();
        list.sprite(Sprite::SideCounters, frame, Point::new(side.x, counter_top));
        for index in 0..8 {
            widgets::bulb(
                list,
                Point::new(side.x + 8 * index + 8, counter_top + 3),
                index as usize,
                age,
            );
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
    pub fn plaque(&mut self, list: &mut DrawList, caption: &str, height: i32) -> Rect {
        let area = self.free.row(0, height + 18);
        self.free = self.free.row(area.h + 4, self.free.h - area.h - 4);
        widgets::plaque(list, area);
        list.text(area.row(3, LINE), CAPTION.centred(), caption);
        area.inset(3, 0).row(14, height)
    }

    pub fn figure(&mut self, list: &mut DrawList, caption: &str, value: &str) {
        let area = self.plaque(list, caption, 12);
        figure(list, area, value);
    }

    pub fn lines(&mut self, list: &mut DrawList, caption: &str, lines: &[&str]) {
        let area = self.plaque(list, caption, LINE * lines.len() as i32);
        for (index, line) in (0..).zip(lines) {
            list.text(area.row(index * LINE, LINE - 1), BODY.centred(), line);
        }
    }

    pub fn lives(&mut self, list: &mut DrawList, lives: u32, of: u32) {
        let centre = self.plaque(list, "LIVES", 10).centre();
        for index in 0..of {
            let dx = 11 * index as i32 - 11 * (of as i32 - 1) / 2;
            list.centred(Sprite::Heart, usize::from(index >= lives), centre.moved(dx, 0));
        }
    }

    pub fn record(&mut self, list: &mut DrawList, look: &Look) {
        self.figure(list, "RECORD", look.record.as_deref().unwrap_or("-"));
    }

    /// Lists the game's keys, and those of every game, at the foot of the panel.
    pub fn keys(self, list: &mut DrawList, look: &Look, mut hints: Vec<Hint>) {
        hints.extend([Hint::new(["Esc"], "Pause"), Hint::new([look.key(Action::Quit)], "Quit")]);
        let width = self.free.w - 5;
        let height = |hint: &Hint| hint.flow(width).last().map_or(0, |at| at.y) + KEYCAP_HEIGHT + 2;
        let total = hints.iter().map(height).sum::<i32>() + 5;
        let area = self.free.row(self.free.h - total, total);
        widgets::plaque(list, area);
        let mut place = area.column(3, width).moved(0, 3);
        for hint in &hints {
            hint.draw(list, place);
            place.y += height(hint);
        }
    }
}

/// A value in the large font, or in the small one if that is all that fits.
pub fn figure(list: &mut DrawList, area: Rect, value: &str) {
    let large = Style::large(Colour::White);
    let style = if large.font.width(value) <= area.w { large } else { BODY };
    list.text(area, style.centred(), value);
}

/// Tells the player what to do, in the field's own coordinates.
pub fn banner(list: &mut DrawList, top: i32, title: &str, goal: &str, hints: &[Hint]) {
    let area = Rect::new((FIELD.w - BANNER_WIDTH) / 2, top, BANNER_WIDTH, BANNER_HEIGHT);
    widgets::plaque(list, area);
    let inside = area.inset(6, 0);
    list.text(inside.row(6, 12), HEADING.centred(), title);
    list.text(inside.row(22, LINE), QUIET.centred(), goal);
    widgets::hints(list, inside.row(35, 14), hints);
}

/// A few large words over the field, in its own coordinates.
pub fn shout(list: &mut DrawList, y: i32, words: &str, colour: Colour) {
    list.text(
        super::COURT.inset(8, 0).row(y, 12),
        Style::large(colour).centred().outlined(),
        words,
    );
}
