//! The rows of one score table.

use crate::catalogue::Game;
use crate::core::{Outcome, TableId};
use crate::gfx::{Look, Style};
use crate::runs::tables;
use crate::scenes::Context;
use crate::store::{Entry, RunId};
use crate::text::{Text, text};
use crate::ui::layout::{Node, label};
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::words;

pub struct TablePage {
    game: &'static Game,
    pub table: TableId,
    /// Each row's index in the table, and its place.
    rows: Vec<(usize, usize)>,
}

impl TablePage {
    pub fn of(game: &'static Game, table: TableId, context: &Context) -> Self {
        let rows = context.scores().table(&table).map(tables::rows).unwrap_or_default();
        Self { game, table, rows }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn entry<'a>(&self, row: usize, context: &'a Context) -> Option<&'a Entry> {
        context.scores().table(&self.table)?.entries.get(self.rows.get(row)?.0)
    }

    pub fn row_of(&self, run: RunId, context: &Context) -> Option<usize> {
        (0..self.len()).find(|&row| self.entry(row, context).is_some_and(|entry| entry.id == run))
    }

    pub fn headings<'a>(&self, look: Look) -> Vec<Node<'a>> {
        let (score, figure) = (self.game.results.score_label, self.game.results.main_figure.label);
        let place = if look.is_tall() { Text::NONE } else { text!("Place") };
        cells(
            look,
            QUIET,
            [
                place,
                text!("Name"),
                score.into(),
                figure.into(),
                text!("Time"),
                Text::NONE,
                text!("Date"),
            ],
        )
    }

    /// `newest` is the run that has just been played.
    pub fn row<'a>(
        &self,
        look: Look,
        index: usize,
        newest: Option<RunId>,
        context: &Context,
    ) -> Vec<Node<'a>> {
        let Some(entry) = self.entry(index, context) else { return Vec::new() };
        let (place, summary, results) =
            (self.rows[index].1, entry.result.summary, &self.game.results);
        let date = entry.date.to_zoned((context.player.host.calendar.zone)()).date();
        let values = [
            (place + 1).into(),
            Text::verbatim(entry.initials.to_string()),
            summary.score.into(),
            results.main_figure.of(&entry.result).into(),
            (results.clock)(summary.time),
            match summary.outcome {
                _ if Some(entry.id) == newest => text!("NEW"),
                Outcome::Won => text!("a run" => "Won"),
                _ => Text::NONE,
            },
            words::date(date),
        ];
        cells(look, if place == 0 { CAPTION } else { BODY }, values)
    }
}

/// An upright screen has no room for the game's own figure, or for the mark of a win.
fn cells<'a>(look: Look, style: Style, values: [Text; 7]) -> Vec<Node<'a>> {
    let widths =
        if look.is_tall() { [26, 38, 0, -1, 36, -1, 58] } else { [40, 48, 0, 54, 54, 40, 62] };
    let cell = |(value, width): (Text, i32)| {
        let cell = label(style.right(), value).or_blank();
        match width {
            ..0 => Node::default(),
            0 => cell.grow(),
            _ => cell.wide(width),
        }
    };
    values.into_iter().zip(widths).map(cell).collect()
}
