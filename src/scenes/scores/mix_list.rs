//! The list of a game's tables for mixes, each with its best score.

use crate::catalogue::{Game, Mix};
use crate::core::TableId;
use crate::gfx::Style;
use crate::runs::tables;
use crate::scenes::Context;
use crate::text::{Text, text};
use crate::ui::layout::{Node, label};
use crate::ui::widgets::{BODY, QUIET};

pub struct MixList {
    game: &'static Game,
    pub tables: Vec<TableId>,
}

impl MixList {
    pub fn of(game: &'static Game, context: &Context) -> Self {
        let ids = tables::of(context.scores(), game).into_iter().map(|table| table.id.clone());
        Self { game, tables: ids.filter(|id| Mix::option_in(&id.variant).is_some()).collect() }
    }

    pub fn title(&self) -> Text {
        let option =
            self.tables.first().and_then(|it| self.game.option(Mix::option_in(&it.variant)?));
        option.map_or(Text::NONE, |option| option.label.into())
    }

    pub fn headings<'a>() -> Vec<Node<'a>> {
        cells(QUIET, [text!("Mix"), text!("Runs"), text!("Best"), text!("Name")])
    }

    pub fn row<'a>(&self, index: usize, context: &Context) -> Vec<Node<'a>> {
        let Some(table) = context.scores().table(&self.tables[index]) else { return Vec::new() };
        let Some(best) = table.entries.first() else { return Vec::new() };
        let (title, result) =
            (tables::title(self.game, &table.id), (self.game.results.brief)(&best.result));
        cells(
            BODY,
            [title, table.entries.len().into(), result, Text::verbatim(best.initials.to_string())],
        )
    }
}

fn cells<'a>(style: Style, [mix, runs, best, name]: [Text; 4]) -> Vec<Node<'a>> {
    let right = |text, width| label(style.right(), text).wide(width);
    vec![label(style, mix).cut().grow(), right(runs, 32), right(best, 44), right(name, 36)]
}
