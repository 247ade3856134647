//! The score book as the games see it.

use super::Recording;
use super::daily::DayKey;
use crate::catalogue::Game;
use crate::core::{Edition, Ranking, RunResult, Score, Seed, Speed, TableId, sort_by_key};
use crate::store::{Entry, ScoreBook, Table};
use crate::text::{Text, plural, text};

/// A game's tables by name, and the newest edition of each first.
pub fn of<'a>(book: &'a ScoreBook, game: &Game) -> Vec<&'a Table> {
    let mut tables: Vec<&Table> = book.tables_of(&game.id).iter().collect();
    sort_by_key(&mut tables, |table| {
        (table.id.variant.to_string(), std::cmp::Reverse(table.id.edition))
    });
    tables
}

/// The entries that a run on some seed is ranked among: in a daily table, those of its day.
pub fn rivals(table: &Table, seed: Seed) -> impl Iterator<Item = &Entry> {
    let day = table.id.variant.is_daily().then(|| DayKey::of(seed));
    table.entries.iter().filter(move |entry| day.is_none_or(|day| DayKey::of(entry.seed) == day))
}

/// The best of the other entries that a run is ranked among.
pub fn best_rival<'a>(book: &'a ScoreBook, run: &Recording) -> Option<&'a Entry> {
    rivals(book.table(&run.table())?, run.seed).find(|entry| entry.id != run.id)
}

/// Each entry's index and its place, both from 0. A daily table goes by days, the latest first.
pub fn rows(table: &Table) -> Vec<(usize, usize)> {
    let is_daily = table.id.variant.is_daily();
    let day = |&index: &usize| is_daily.then(|| DayKey::of(table.entries[index].seed));
    let mut order = Vec::from_iter(0..table.entries.len());
    sort_by_key(&mut order, |index| std::cmp::Reverse(day(index)));
    let days = order.chunk_by(|one, other| day(one) == day(other));
    days.flat_map(|of_a_day| of_a_day.iter().copied().zip(0..)).collect()
}

/// By how much two results differ, if that can be said in points or in seconds.
pub fn margin(ranking: Ranking, one: &RunResult, other: &RunResult) -> Option<Text> {
    let (merits, [first, second]) = ([one, other].map(ranking.0), [one.summary, other.summary]);
    if merits[0] == merits[1] {
        // Of the times as they are shown, so that the sum comes out.
        let gap = first.time.hundredths().abs_diff(second.time.hundredths()).max(1);
        let seconds = Text::decimal(gap, 2);
        return (first.time != second.time).then(|| text!("{seconds} s", seconds = seconds));
    }
    let is_by_score = merits == [first.score.0, second.score.0];
    is_by_score
        .then(|| plural!("{count} point", "{count} points", count = merits[0].abs_diff(merits[1])))
}

/// The best runs of a game across its tables, apart from the classic ones and those of no score.
pub fn top<'a>(book: &'a ScoreBook, game: &Game, count: usize) -> Vec<&'a Entry> {
    let tables = book.tables_of(&game.id).iter().filter(|table| !game.is_classic(&table.id));
    let mut top: Vec<_> = tables.flat_map(|table| table.entries.iter().take(count)).collect();
    top.retain(|entry| entry.result.summary.score > Score(0));
    top.sort_by(|one, other| one.compare(other, game.results.ranking));
    top.truncate(count);
    top
}

/// A table's title, such as `Hard, wrap`, `Normal, flip + dark` or `Tour (Classic)`.
pub fn title(game: &Game, table: &TableId) -> Text {
    title_with(game, table, |_| None)
}

/// A table's title, in which `known` may give a better label for a word.
pub(super) fn title_with(
    game: &Game,
    table: &TableId,
    known: impl Fn(&str) -> Option<Text>,
) -> Text {
    let words = table.variant.words.iter().enumerate();
    let labels =
        words.map(|(place, word)| known(word).unwrap_or_else(|| game.word_label(word, place == 0)));
    let speed = Some(table.variant.speed).filter(|&speed| speed != Speed::FULL);
    let speed = speed.map(|speed| text!("{percent}%", percent = speed.percent()));
    let title = Text::joined(labels.chain(speed), ", ");
    match (game.is_classic(table), table.edition) {
        (false, _) => title,
        // Translators: A score table from an earlier version of the rules.
        (true, Edition::FIRST) => text!("{title} (Classic)", title = title),
        (true, Edition(number)) => {
            text!("{title} (Classic {number})", title = title, number = number)
        }
    }
}
