//! The daily challenge: the UTC date gives everyone the same seed and setup.

use std::collections::HashSet;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{RunKind, RunPlan};
use crate::catalogue::{Game, Results};
use crate::core::{Chance, Purpose, Seed};
use crate::store::ScoreBook;

fn utc_date(now: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(now).date()
}

/// The date's own digits, such as 20261225. The last six of a score's seed thus say its day.
fn seed_of(date: Date) -> Seed {
    Seed(
        (i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day()))
            as u32,
    )
}

/// Today's challenge, for a game that has one.
pub fn challenge(game: &'static Game, now: Timestamp) -> Option<RunPlan> {
    let seed = seed_of(utc_date(now));
    let setup = game.daily?(game.standard_setup(), &mut Chance::new(seed, Purpose::DAILY, &[]));
    let seed = game.results.draw_seed(seed);
    Some(RunPlan { kind: RunKind::Daily, seed: Some(seed), ..RunPlan::new(game, setup) })
}

/// The days in a row that have a score in a game's challenge. Today still counts as open.
pub fn streak(book: &ScoreBook, game: &Game, now: Timestamp) -> usize {
    let tables = book.tables_of(&game.id).iter().filter(|table| table.id.variant.is_daily());
    let played: HashSet<u32> = tables
        .flat_map(|table| &table.entries)
        .map(|entry| Results::last_digits(entry.seed))
        .collect();
    let was_played = |date: &Date| played.contains(&Results::last_digits(seed_of(*date)));
    let today = utc_date(now);
    let earlier = std::iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
    usize::from(was_played(&today)) + earlier.take_while(was_played).count()
}
