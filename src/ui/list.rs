//! Rows of which one may be chosen, and the columns that are set in them.

use std::ops::Range;

use crate::gfx::{Align, Click, Colour, DrawList, Point, Rect, Sprite, Style};
use crate::keys::Key;
use crate::text::Text;

/// Which rows have a faint band behind them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bands {
    None,
    Every,
    Alternate,
}

/// What a click on a row does.
#[derive(Clone, Copy)]
enum RowClick {
    Nothing,
    Open,
    Look,
}

#[derive(Clone, Copy)]
pub struct List {
    /// The distance from the top of one row to the top of the next.
    pitch: i32,
    /// The space between one row and the next.
    gap: i32,
    bands: Bands,
    most_rows: usize,
    turns_pages: bool,
    row_click: RowClick,
}

impl List {
    pub const fn new(pitch: i32, bands: Bands) -> Self {
        Self {
            pitch,
            gap: 0,
            bands,
            most_rows: usize::MAX,
            turns_pages: false,
            row_click: RowClick::Nothing,
        }
    }

    /// Leaves a pixel between one row and the next.
    pub const fn spaced(self) -> Self {
        Self { gap: 1, ..self }
    }

    /// Shows this many rows at most, with the chosen one near the middle.
    pub const fn scrolling(self, most_rows: usize) -> Self {
        Self { most_rows, ..self }
    }

    /// Shows a page of this many rows at a time.
    pub const fn paged(self, most_rows: usize) -> Self {
        Self { most_rows, turns_pages: true, ..self }
    }

    /// A click on a row chooses it and presses Enter.
    pub const fn opening(self) -> Self {
        Self { row_click: RowClick::Open, ..self }
    }

    /// A click on a row chooses it, and a second presses Enter.
    pub const fn browsing(self) -> Self {
        Self { row_click: RowClick::Look, ..self }
    }

    pub const fn page_length(self) -> usize {
        self.most_rows
    }

    pub fn height(self, count: usize) -> i32 {
        self.pitch * count.min(self.most_rows) as i32
    }

    fn shown(self, count: usize, chosen: usize) -> Range<usize> {
        if self.turns_pages {
            let first = chosen - chosen % self.most_rows;
            first..count.min(first + self.most_rows)
        } else {
            in_sight(count, chosen, self.most_rows)
        }
    }

    /// Draws each row's band from the top of `area` down, and has `draw_row` fill it in.
    pub fn draw(
        self,
        list: &mut DrawList,
        area: Rect,
        count: usize,
        chosen: Option<usize>,
        mut draw_row: impl FnMut(&mut DrawList, usize, Rect),
    ) {
        let height = self.pitch - self.gap;
        for (place, index) in (0..).zip(self.shown(count, chosen.unwrap_or(0))) {
            let row = area.row(place * self.pitch, height);
            if Some(index) == chosen {
                list.rounded(row, Colour::Indigo);
                list.centred(Sprite::Pointer, 1, Point::new(row.x + 5, row.centre().y));
            } else if self.bands == Bands::Every || self.bands == Bands::Alternate && index % 2 == 0
            {
                list.rounded(row, Colour::Midnight);
            }
            match self.row_click {
                RowClick::Nothing => {}
                RowClick::Open => list.spot(row, Click::item(index).then(Key::ENTER)),
                RowClick::Look => list.spot(row, Click::look(index, Some(index) == chosen)),
            }
            draw_row(list, index, row);
        }
    }

    /// Draws a scroll bar down the right edge of `area`, if some rows are out of sight.
    pub fn draw_scroll_bar(self, list: &mut DrawList, area: Rect, count: usize, chosen: usize) {
        let shown = self.shown(count, chosen);
        if shown.len() < count {
            let track = area.after(area.w - 2).row(0, self.height(count) - self.gap);
            let share = |rows: usize| rows as i32 * track.h / count as i32;
            list.fill(track, Colour::Dusk);
            list.fill(track.row(share(shown.start), share(shown.len()).max(4)), Colour::Gold);
        }
    }
}

/// The items to show: at most `places` of `count`, with the chosen one near the middle.
pub fn in_sight(count: usize, chosen: usize, places: usize) -> Range<usize> {
    let first = chosen.saturating_sub(places / 2).min(count.saturating_sub(places));
    first..first + places.min(count)
}

/// Each column's left edge, width and alignment.
pub struct Columns<const N: usize>(pub [(i32, i32, Align); N]);

impl<const N: usize> Columns<N> {
    pub fn draw(&self, list: &mut DrawList, row: Rect, cells: [(Style, impl Into<Text>); N]) {
        for ((x, width, align), (style, text)) in self.0.into_iter().zip(cells) {
            list.text(row.column(x, width), Style { align, ..style }, text);
        }
    }
}
