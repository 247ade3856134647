//! The rows of one score table.

use super::ROWS;
use crate::catalogue::Game;
use crate::core::{Outcome, TableId};
use crate::gfx::{Align, DrawList, Rect, Sprite};
use crate::runs::tables;
use crate::scenes::{Context, menu};
use crate::store::{Entry, RunId};
use crate::ui::Columns;
use crate::ui::widgets::{BODY, CAPTION, QUIET};

const COLUMNS: Columns<7> = Columns([
    (10, 42, Align::Right),
    (64, 30, Align::Left),
    (92, 62, Align::Right),
    (160, 40, Align::Right),
    (204, 60, Align::Right),
    (280, 30, Align::Left),
    (320, 72, Align::Right),
]);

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

    pub fn draw(
        &self,
        list: &mut DrawList,
        area: Rect,
        chosen: usize,
        newest: Option<RunId>,
        context: &Context,
    ) {
        menu::tabs(list, area.row(-2, 12), &tables::title(self.game, &self.table).to_string());
        if self.rows.is_empty() {
            list.centred(Sprite::Trophy, 0, area.centre().moved(0, -16));
            let words = "No scores yet. The first place is yours to take.";
            list.text(area.row(area.h / 2, 10), BODY.centred(), words);
            return;
        }
        let results = &self.game.results;
        let headings = [
            "Place",
            "Name",
            results.score_label.english(),
            results.main_figure.label.english(),
            "Time",
            "",
            "Date",
        ];
        COLUMNS.draw(list, area.row(15, 14), headings.map(|heading| (QUIET, heading)));
        ROWS.draw(list, area.below(29), self.len(), Some(chosen), |list, index, row| {
            let Some(entry) = self.entry(index, context) else { return };
            let (place, summary) = (self.rows[index].1, entry.result.summary);
            let cells = [
                (place + 1).to_string(),
                entry.initials.to_string(),
                summary.score.to_string(),
                results.main_figure.of(&entry.result).to_string(),
                (results.clock)(summary.time),
                match summary.outcome {
                    _ if Some(entry.id) == newest => "NEW".into(),
                    Outcome::Won => "Won".into(),
                    _ => String::new(),
                },
                entry.date.to_zoned((context.player.host.calendar.zone)()).date().to_string(),
            ];
            let style = if place == 0 { CAPTION } else { BODY };
            COLUMNS.draw(list, row, cells.map(|text| (style, text)));
        });
    }
}
