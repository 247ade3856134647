//! The score book as the games see it.

use anyhow::Result;

use crate::catalogue::{Catalogue, Game};
use crate::core::{Edition, TableId};
use crate::store::{Entry, ScoreBook, ScoreFile, Table};
use crate::ui::words;

pub fn load(file: &mut ScoreFile, games: Catalogue) -> Result<()> {
    file.load(|game| Some(games.find(game.slug())?.results.ranking))
}

/// A game's tables by name, and the newest edition of each first.
pub fn of<'a>(book: &'a ScoreBook, game: &Game) -> Vec<&'a Table> {
    let mut tables: Vec<&Table> = book.tables_of(&game.id).iter().collect();
    tables.sort_by_cached_key(|table| {
        (table.id.variant.to_string(), std::cmp::Reverse(table.id.edition))
    });
    tables
}

/// The best runs of a game across its tables, apart from the classic ones.
pub fn top<'a>(book: &'a ScoreBook, game: &Game, count: usize) -> Vec<&'a Entry> {
    let tables = book.tables_of(&game.id).iter().filter(|table| !game.is_classic(&table.id));
    let mut top: Vec<_> = tables.flat_map(|table| table.entries.iter().take(count)).collect();
    top.sort_by(|a, b| {
        game.results.ranking.compare(&a.result, &b.result).then(a.date.cmp(&b.date))
    });
    top.truncate(count);
    top
}

/// Such as `Hard, wrap` or `Tour (Classic)`.
pub fn title(game: &Game, table: &TableId) -> String {
    let name = words::capitalised(&table.variant.joined_by(", "));
    match (game.is_classic(table), table.edition) {
        (false, _) => name,
        (true, Edition::FIRST) => format!("{name} (Classic)"),
        (true, Edition(number)) => format!("{name} (Classic {number})"),
    }
}
