//! The list of a game's tables for mixes, each with its best score.

use super::ROWS;
use crate::catalogue::{Game, Mix};
use crate::core::TableId;
use crate::gfx::{Align, DrawList, Rect};
use crate::runs::tables;
use crate::scenes::{Context, menu};
use crate::ui::Columns;
use crate::ui::widgets::{BODY, CAPTION, QUIET};

const COLUMNS: Columns<4> = Columns([
    (14, 256, Align::Left),
    (272, 32, Align::Right),
    (306, 50, Align::Right),
    (368, 30, Align::Left),
]);

pub struct MixList {
    game: &'static Game,
    pub tables: Vec<TableId>,
}

impl MixList {
    pub fn of(game: &'static Game, context: &Context) -> Self {
        let ids = tables::of(context.scores(), game).into_iter().map(|table| table.id.clone());
        Self { game, tables: ids.filter(|id| Mix::option_in(&id.variant).is_some()).collect() }
    }

    pub fn draw(&self, list: &mut DrawList, area: Rect, chosen: usize, context: &Context) {
        let option =
            self.tables.first().and_then(|it| self.game.option(Mix::option_in(&it.variant)?));
        menu::tabs(list, area.row(-2, 12), option.map_or("Mixes", |option| option.label.english()));
        COLUMNS.draw(list, area.row(15, 14), ["Mix", "Runs", "Best", "Name"].map(|it| (QUIET, it)));
        ROWS.draw(list, area.below(29), self.tables.len(), Some(chosen), |list, index, row| {
            let Some(table) = context.scores().table(&self.tables[index]) else { return };
            let Some(best) = table.entries.first() else { return };
            let cells = [
                (BODY, tables::title(self.game, &table.id).to_string()),
                (BODY, table.entries.len().to_string()),
                (CAPTION, (self.game.results.brief)(&best.result).to_string()),
                (BODY, best.initials.to_string()),
            ];
            COLUMNS.draw(list, row, cells);
        });
    }
}
