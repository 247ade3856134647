//! Messages that show for a while, and block nothing.

use std::collections::{HashSet, VecDeque};

use crate::core::Ticks;
use crate::gfx::{DrawList, Font, Point, Rect};
use crate::text::Text;
use crate::ui::layout::label;
use crate::ui::widgets::BODY;
use crate::ui::{parts, top_bar};

const SHOWN_FOR: Ticks = Ticks::seconds(2);
/// Time to read each character, on top of that.
const READING_TIME: Ticks = Ticks::millis(35);
const MOST_WAITING: usize = 8;
const MOST_CHARACTERS: usize = 320;
const WIDEST: i32 = 414;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<Text>,
    first_shown_for: Ticks,
    /// Whether the first in the queue is a remark.
    first_is_passing: bool,
    warned: HashSet<String>,
    untaken: Vec<String>,
}

impl Notices {
    /// Answers what the player has just done. It shows at once, and only for the moment.
    pub fn remark(&mut self, message: impl Into<Text>) {
        self.drop_remark();
        self.waiting.push_front(message.into());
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
    pub fn warn(&mut self, message: Text) {
        self.untaken.push(message.to_string());
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(message);
        }
    }

    /// Warns of a fault that may come again in every frame.
    pub fn warn_once(&mut self, message: Text) {
        if self.warned.insert(message.to_string()) {
            self.warn(message);
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untaken)
    }

    pub fn tick(&mut self) {
        let Some(first) = self.waiting.front() else { return };
        self.first_shown_for.advance();
        let length = first.to_string().len().min(200) as u32;
        if self.first_shown_for > SHOWN_FOR + Ticks(READING_TIME.0 * length) {
            self.advance();
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        let Some(first) = self.waiting.front() else { return };
        let words: String =
            first.in_language(list.look.language).chars().take(MOST_CHARACTERS).collect();
        let mut notice = parts::plaque(label(BODY.centred(), Text::verbatim(words)));
        let room = top_bar::room_below(list.look).inset(4, 2);
        let size = notice.size_within(list, room.w.min(WIDEST));
        let place = clearest_place(list, room, size);
        notice.draw(list, place);
    }
}

/// The highest place that hides no heading, and as little else that can be read or pressed as can be.
fn clearest_place(list: &DrawList, room: Rect, size: Point) -> Rect {
    let highest = room.row(0, size.y).column((room.w - size.x) / 2, size.x);
    let hidden = |area: &Rect| {
        let covers = |place: Rect| !place.intersection(area.inset(-2, -3)).is_empty();
        let labels = || list.labels().iter().filter(|label| !label.dimmed && covers(label.place));
        let hides_a_heading = labels().any(|label| label.place.h > Font::Small.height());
        let buttons = list.spots().iter().filter(|spot| covers(spot.area)).count();
        (hides_a_heading, labels().count() + buttons)
    };
    let places = (0..room.h - size.y).step_by(2).map(|down| highest.moved(0, down));
    places.min_by_key(hidden).unwrap_or(highest)
}
