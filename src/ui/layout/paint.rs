//! Drawing a tree of nodes that has been measured.

use super::{Content, Node};
use crate::gfx::{Colour, DrawList, Point, Rect};

/// The room at the right of whatever scrolls, for its bar.
const BAR_ROOM: i32 = 4;

impl Node<'_> {
    /// Fills an area.
    pub fn draw(mut self, list: &mut DrawList, area: Rect) {
        self.height_at(list, area.w);
        self.paint(list, area);
    }

    /// Fills an area, and as much above it as it cannot do without.
    pub fn draw_rising(mut self, list: &mut DrawList, area: Rect) {
        let lack = (self.height_at(list, area.w) - self.slack(list) - area.h).max(0);
        self.paint(list, area.row(-lack, area.h + lack));
    }

    /// Draws at its own size, or as much of that as `room` has, wherever `place` puts that size.
    pub fn draw_at(
        mut self,
        list: &mut DrawList,
        room: Point,
        place: impl Fn(Point) -> Point,
    ) -> Rect {
        let size = self.size_within(list, room.x);
        let size = Point::new(size.x, size.y.min(room.y));
        let corner = place(size);
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        self.paint(list, area);
        area
    }

    fn paint(&self, list: &mut DrawList, area: Rect) {
        if let Some(backdrop) = &self.backdrop {
            backdrop(list, area);
        }
        let first_label = list.labels().len();
        let spot = self.target.and_then(|action| list.target(area, action));
        let inside = area.inset(self.padding.x, self.padding.y);
        let needed = self.size.y - 2 * self.padding.y;
        if self.scrolls && needed - self.optional_height(list) > inside.h {
            self.paint_scrolled(list, inside, needed);
        } else {
            self.paint_content(list, inside);
        }
        if spot.is_some() || self.is_chosen {
            let name = self.name.as_ref().map(|name| name.in_language(list.look.language));
            let name = name.unwrap_or_else(|| list.words_since(first_label));
            list.name(spot, self.is_chosen, name);
        }
    }

    fn paint_scrolled(&self, list: &mut DrawList, window: Rect, height: i32) {
        let to_the_choice = self.chosen_span().map_or(0, |(top, own)| top + (own - window.h) / 2);
        let offset = list.scroll(window, height - window.h, to_the_choice);
        list.within(window.inset(-BAR_ROOM, 0), Point::default(), |list| {
            self.paint_content(list, window.row(-offset, height));
        });
        let track = window.column(window.w + BAR_ROOM - 3, 2);
        let share =
            |pixels: i32| (i64::from(pixels) * i64::from(window.h) / i64::from(height)) as i32;
        let knob = share(window.h).max(6);
        list.fill(track, Colour::Dusk);
        list.fill(track.row(share(offset).min(window.h - knob), knob), Colour::Gold);
    }

    /// The top and the height of what is chosen within this node.
    fn chosen_span(&self) -> Option<(i32, i32)> {
        if self.is_chosen {
            return Some((0, self.size.y));
        }
        match &self.content {
            Content::List(rows) => Some((rows.chosen? as i32 * rows.pitch, rows.pitch)),
            Content::Row(children) => children.iter().find_map(Self::chosen_span),
            Content::Column(children) => {
                let mut top = self.padding.y;
                for child in children {
                    if let Some((within, height)) = child.chosen_span() {
                        return Some((top + within, height));
                    }
                    top += child.size.y + self.gap;
                }
                None
            }
            _ => None,
        }
    }

    /// How much of its height it can give up, by scrolling or by leaving things out.
    fn slack(&self, list: &DrawList) -> i32 {
        let scrolled = self.size.y - list.look.finger.max(30);
        let slack = if self.scrolls { scrolled } else { self.optional_height(list) };
        slack.min(self.size.y - self.least_height.max(self.finger(list))).max(0)
    }

    /// How much of its height what it holds can give up.
    fn optional_height(&self, list: &DrawList) -> i32 {
        match &self.content {
            Content::Column(children) => {
                let slack =
                    |it: &Self| if it.is_optional { it.size.y + self.gap } else { it.slack(list) };
                children.iter().map(slack).sum()
            }
            Content::Row(children) => {
                let least = children.iter().map(|child| child.size.y - child.slack(list)).max();
                self.size.y - 2 * self.padding.y - least.unwrap_or(0)
            }
            _ => 0,
        }
    }

    fn paint_content(&self, list: &mut DrawList, area: Rect) {
        match &self.content {
            Content::Nothing | Content::Flow(_) => {}
            Content::Words(words) => {
                let line_height = list.font(words.style).line_height();
                let top = (area.h - line_height * words.lines.len() as i32) / 2;
                for (index, line) in (0..).zip(&words.lines) {
                    let place = area.row(top + index * line_height, line_height);
                    list.line_of_text(place, words.style, line.clone());
                }
            }
            Content::Art(_, draw) => draw(list, area),
            Content::Row(children) => {
                let used =
                    children.iter().map(|child| child.size.x + self.gap).sum::<i32>() - self.gap;
                let mut left = if self.is_centred { (area.w - used) / 2 } else { 0 };
                list.note_overflow(area, used - area.w);
                for child in children {
                    child.paint(list, area.column(left, child.size.x));
                    left += child.size.x + self.gap;
                }
            }
            Content::Column(children) => self.paint_column(children, list, area),
            Content::List(rows) => {
                let seen = list.visible_part(area);
                let first = (seen.y - area.y) / rows.pitch;
                let end = ((seen.bottom() - area.y - 1) / rows.pitch + 1).min(rows.count as i32);
                for index in first..end {
                    let place = area.row(index * rows.pitch, rows.pitch - self.gap);
                    (rows.build)(index as usize, &mut |row| row.draw(list, place));
                }
            }
        }
    }

    fn paint_column(&self, children: &[Self], list: &mut DrawList, area: Rect) {
        let used = children.iter().map(|child| child.size.y + self.gap).sum::<i32>() - self.gap;
        let (mut spare, mut kept) = (area.h - used, Vec::new());
        for child in children.iter().rev() {
            // An optional part stays if it can give up enough of its own.
            if spare < 0 && child.is_optional && child.slack(list) < -spare {
                spare += child.size.y + self.gap;
            } else {
                let given_up = if spare < 0 { child.slack(list).min(-spare) } else { 0 };
                spare += given_up;
                kept.push((child, child.size.y - given_up));
            }
        }
        list.note_overflow(area, -spare);
        let mut growing = kept.iter().filter(|(child, _)| child.grows).count() as i32;
        let mut top = if self.is_centred && growing == 0 { spare.max(0) / 2 } else { 0 };
        for (child, mut height) in kept.into_iter().rev() {
            if child.grows && spare > 0 {
                let share = spare / growing;
                (height, spare, growing) = (height + share, spare - share, growing - 1);
            }
            child.paint(
                list,
                area.row(top, height).column((area.w - child.size.x) / 2, child.size.x),
            );
            top += height + self.gap;
        }
    }
}
