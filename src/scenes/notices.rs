//! Messages that show for a while, and block nothing.

use std::collections::{HashSet, VecDeque};

use crate::core::Ticks;
use crate::gfx::{DrawList, Font, Label, Rect, SCREEN};
use crate::ui::widgets::{self, BODY};

const SHOWN_FOR: Ticks = Ticks::seconds(2);
/// Time to read each character, on top of that.
const READING_TIME: Ticks = Ticks::millis(35);
const MOST_WAITING: usize = 8;
const MOST_LINES: usize = 4;
const WIDTH: i32 = 400;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    first_shown_for: Ticks,
    /// Whether the first in the queue is a remark.
    first_is_passing: bool,
    warned: HashSet<String>,
    untaken: Vec<String>,
}

impl Notices {
    /// Answers what the player has just done. It shows at once, and only for the moment.
    pub fn remark(&mut self, message: String) {
        self.drop_remark();
        self.waiting.push_front(message);
        (self.first_is_passing, self.first_shown_for) = (true, Ticks::ZERO);
    }

    pub fn drop_remark(&mut self) {
        if self.first_is_passing {
            self.advance();
        }
    }

    fn advance(&mut self) {
        self.waiting.pop_front();
        (self.first_is_passing, self.first_shown_for) = (false, Ticks::ZERO);
    }

    /// Tells of something wrong, after any earlier warnings.
    pub fn warn(&mut self, message: String) {
        self.untaken.push(message.clone());
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(message);
        }
    }

    /// For a fault that may come again in every frame.
    pub fn warn_once(&mut self, message: String) {
        if self.warned.insert(message.clone()) {
            self.warn(message);
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untaken)
    }

    pub fn tick(&mut self) {
        let Some(first) = self.waiting.front() else { return };
        self.first_shown_for.advance();
        if self.first_shown_for > SHOWN_FOR + Ticks(READING_TIME.0 * first.len().min(200) as u32) {
            self.advance();
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        let Some(first) = self.waiting.front() else { return };
        let mut lines = Font::Small.wrap(first, WIDTH);
        lines.truncate(MOST_LINES);
        let width = lines.iter().map(|line| Font::Small.width(line)).max().unwrap_or(0) + 14;
        let area = clearest_place(list, width, 10 * lines.len() as i32 + 8);
        widgets::plaque(list, area);
        for (index, line) in (0..).zip(&lines) {
            list.text(area.row(4 + 10 * index, 10), BODY.centred(), line);
        }
    }
}

/// The highest place under the top bar that hides no heading, and as little other text as can be.
fn clearest_place(list: &DrawList, width: i32, height: i32) -> Rect {
    let highest = Rect::new((SCREEN.w - width) / 2, 18, width, height);
    let hidden = |area: &Rect| {
        let is_under = |label: &&Label| {
            !label.dimmed && !label.place.intersection(area.inset(-2, -3)).is_empty()
        };
        let under = || list.labels().iter().filter(is_under);
        (under().any(|label| label.place.h > Font::Small.height()), under().count())
    };
    let places = (0..SCREEN.h - highest.bottom()).step_by(2).map(|down| highest.moved(0, down));
    places.min_by_key(hidden).unwrap_or(highest)
}
