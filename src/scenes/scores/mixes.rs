//! The one heading under which the tables of a game's mixes are listed.

use super::{ROWS, ScoresScene};
use crate::gfx::{Align, DrawList};
use crate::keys::Key;
use crate::runs::tables;
use crate::scenes::{Context, menu};
use crate::ui::Columns;
use crate::ui::widgets::{BODY, CAPTION, Hint, QUIET};

const COLUMNS: Columns<4> = Columns([
    (14, 256, Align::Left),
    (272, 32, Align::Right),
    (306, 50, Align::Right),
    (368, 30, Align::Left),
]);

impl ScoresScene {
    pub(super) fn draw_mixes(&self, list: &mut DrawList, context: &Context) {
        let hints = [
            Hint::new([Key::LEFT, Key::RIGHT], "Table"),
            Hint::new([Key::UP, Key::DOWN], "Move"),
            Hint::new([Key::ENTER], "Its scores"),
            Hint::new([Key::ESCAPE], "Back"),
        ];
        let area = menu::page(list, context, &format!("{} scores", self.game.booth.name), &hints);
        let option = self.table.variant.mixed_option().and_then(|name| self.game.option(name));
        menu::tabs(list, area.row(-2, 12), option.map_or("Mixes", |option| option.label));
        COLUMNS.draw(list, area.row(15, 14), ["Mix", "Runs", "Best", "Name"].map(|it| (QUIET, it)));
        ROWS.draw(list, area.below(29), self.mixes.len(), Some(self.chosen), |list, index, row| {
            let Some(table) = context.book().table(&self.mixes[index]) else { return };
            let Some(best) = table.entries.first() else { return };
            let cells = [
                (BODY, tables::title(self.game, &table.id)),
                (BODY, table.entries.len().to_string()),
                (CAPTION, (self.game.results.brief)(&best.result)),
                (BODY, best.initials.to_string()),
            ];
            COLUMNS.draw(list, row, cells);
        });
        self.draw_paging(list, area);
    }
}
