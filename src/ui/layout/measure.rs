//! Measuring a tree of nodes: first the widths that each could have, and then the size that each gets.

use super::{Content, Node, column, row};
use crate::core::sort_by_key;
use crate::gfx::{DrawList, Font, Point, Style};

/// A word that is wider than this, such as a path, may be broken.
const WIDEST_WORD: i32 = 130;
/// The least that is left of a label that is cut.
const NARROWEST_CUT: i32 = 24;

impl Node<'_> {
    /// The size that it would take, in at most this width.
    pub fn size_within(&mut self, list: &DrawList, most_width: i32) -> Point {
        self.measure_widths(list);
        self.fit(list, self.widths.1.min(most_width));
        self.size
    }

    /// The height that it needs at just this width.
    pub fn height_at(&mut self, list: &DrawList, width: i32) -> i32 {
        self.measure_widths(list);
        self.fit(list, width);
        self.size.y
    }

    fn measure_widths(&mut self, list: &DrawList) {
        let gap = self.gap;
        let measure = |children: &mut [Node]| {
            let (mut widest, mut sum) = ((0, 0), (-gap, -gap));
            for child in children {
                child.measure_widths(list);
                widest = (widest.0.max(child.widths.0), widest.1.max(child.widths.1));
                sum = (sum.0 + gap + child.widths.0, sum.1 + gap + child.widths.1);
            }
            (widest, sum)
        };
        let (least, natural) = match &mut self.content {
            Content::Nothing | Content::List(_) => (0, 0),
            Content::Words(words) => {
                let (font, text) =
                    (list.font(words.style), words.text.in_language(list.look.language));
                let natural = font.width(&text);
                let smallest = if words.may_shrink {
                    list.font(Style { font: Font::Small, ..words.style })
                } else {
                    font
                };
                let longest_word = smallest.narrowest(&text);
                words.lines = vec![text];
                let least = if words.most_lines.is_some() {
                    NARROWEST_CUT
                } else {
                    longest_word.min(WIDEST_WORD)
                };
                (least.min(natural), natural)
            }
            Content::Art(size, _) => (size.x, size.x),
            Content::Row(children) => measure(children).1,
            Content::Column(children) => measure(children).0,
            Content::Flow(children) => {
                let (widest, sum) = measure(children);
                (widest.0, sum.1)
            }
        };
        let outer = |width: i32| {
            let own = (width + 2 * self.padding.x).min(self.most_width.unwrap_or(i32::MAX));
            self.fixed_width.unwrap_or(own).max(self.finger(list))
        };
        self.widths = (outer(least), outer(natural));
    }

    pub(super) fn finger(&self, list: &DrawList) -> i32 {
        if self.target.is_some() { list.look.finger } else { 0 }
    }

    fn fit(&mut self, list: &DrawList, width: i32) {
        let (inner, gap) = (width - 2 * self.padding.x, self.gap);
        if let Content::Flow(children) = &mut self.content {
            let mut rows = into_rows(std::mem::take(children), inner, gap, self.is_centred);
            rows.measure_widths(list);
            self.content = rows.0.content;
            // The gap between things on a line is too much between lines of text.
            self.gap = if self.has_close_lines { 0 } else { gap.min(3) };
        }
        let height = match &mut self.0.content {
            Content::Nothing | Content::Flow(_) => 0,
            Content::Words(words) => {
                if words.may_shrink && list.font(words.style).width(&words.lines[0]) > inner {
                    words.style.font = Font::Small;
                }
                let font = list.font(words.style);
                if font.width(&words.lines[0]) > inner {
                    words.lines = font.wrap(&words.lines[0], inner);
                    if let Some(most) = words.most_lines.filter(|&most| words.lines.len() > most) {
                        let rest = words.lines.split_off(most - 1).join(" ");
                        words.lines.push(font.fit(&rest, inner));
                    }
                }
                font.line_height() * words.lines.len() as i32
            }
            Content::Art(size, _) => size.y,
            Content::Row(children) => {
                let widths = share_width(children, inner - gap * (children.len() as i32 - 1));
                for (child, width) in children.iter_mut().zip(widths) {
                    child.fit(list, width);
                }
                children.iter().map(|child| child.size.y).max().unwrap_or(0)
            }
            Content::Column(children) => {
                for child in children.iter_mut() {
                    let is_fixed = child.fixed_width.is_some();
                    child.fit(list, if is_fixed { child.widths.1.min(inner) } else { inner });
                }
                children.iter().map(|child| child.size.y + self.0.gap).sum::<i32>() - self.0.gap
            }
            Content::List(rows) if rows.count == 0 => 0,
            Content::List(rows) => {
                (rows.build)(0, &mut |mut first| rows.pitch = first.height_at(list, inner) + gap);
                rows.pitch * rows.count as i32 - gap
            }
        };
        let least = self.least_height.max(self.finger(list));
        self.size = Point::new(width, least.max(height + 2 * self.padding.y));
    }
}

/// Breaks nodes into as few rows as will hold them, with about as many in each if the
/// rows are centred or filled.
fn into_rows(children: Vec<Node>, width: i32, gap: i32, is_centred: bool) -> Node {
    let starts_within = |most: i32| {
        let (mut starts, mut used) = (Vec::new(), i32::MAX / 2);
        for (index, child) in children.iter().enumerate() {
            used += gap + child.widths.1;
            if used > most {
                starts.push(index);
                used = child.widths.1;
            }
        }
        starts
    };
    let mut starts = starts_within(width);
    let is_evened = is_centred || children.iter().any(|child| child.grows);
    for narrower in (width / 2..width).rev().step_by(8) {
        match starts_within(narrower) {
            even if is_evened && even.len() == starts.len() && even.len() > 1 => starts = even,
            _ => break,
        }
    }
    let (mut children, mut rows) = (children, Vec::new());
    for start in starts.into_iter().rev() {
        let mut line = children.split_off(start);
        for child in &mut line {
            child.is_in_a_flow = true;
        }
        let is_optional = line.iter().all(|child| child.is_optional);
        let mut line = row(line).gap(gap);
        (line.is_centred, line.is_optional) = (is_centred, is_optional);
        rows.push(line);
    }
    column(rows.into_iter().rev())
}

/// Those that grow share alike what the others leave. If that is too little, the others wrap.
fn share_width(children: &[Node], room: i32) -> Vec<i32> {
    let wanted = |child: &Node| {
        if child.grows && !child.is_in_a_flow { child.widths.0 } else { child.widths.1 }
    };
    let mut widths: Vec<i32> = children.iter().map(wanted).collect();
    let mut spare = room - widths.iter().sum::<i32>();
    if spare < 0 {
        let mut slack: i32 = children.iter().map(|child| wanted(child) - child.widths.0).sum();
        for (width, child) in widths.iter_mut().zip(children) {
            let own = *width - child.widths.0;
            let given = own.min((-spare * own + slack - 1) / slack.max(1)).max(0);
            (*width, spare, slack) = (*width - given, spare + given, slack - own);
        }
        return widths;
    }
    // The widest go first, as one that needs more than its share leaves less for the rest.
    let mut growing: Vec<usize> = (0..children.len()).filter(|&it| children[it].grows).collect();
    sort_by_key(&mut growing, |&it| -widths[it]);
    let mut left = spare + growing.iter().map(|&it| widths[it]).sum::<i32>();
    for (done, &index) in growing.iter().enumerate() {
        widths[index] = widths[index].max(left / (growing.len() - done) as i32);
        left -= widths[index];
    }
    widths
}
