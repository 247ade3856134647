//! The daily challenge: the UTC date gives everyone the same seed and setup.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::games::levels::{self, Course, LevelSet};
use crate::games::{Chance, GameId, Purpose, Seed, Setup, bricks, snake};
use crate::store::{Origin, ScoreBook};

const LEVELS_A_DAY: usize = 3;

fn utc_date(now: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(now).date()
}

/// The date's own digits, such as 20261225. A score's seed thus says which day's it is.
fn seed_of(date: Date) -> Seed {
    Seed(
        (i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day()))
            as u32,
    )
}

/// Today's setup and seed, for the games that have a challenge.
pub fn challenge(game: GameId, now: Timestamp) -> Option<(Setup, Seed)> {
    let seed = seed_of(utc_date(now));
    let mut chance = Chance::new(seed, Purpose::Daily, &[]);
    let setup = match game {
        GameId::Duel => return None,
        GameId::Sprint => Setup::standard(game),
        GameId::Snake => {
            let layouts = levels::snake_layouts();
            let chosen = chance.below(layouts.levels.len() as u32) as usize;
            let mode = snake::Mode::Classic { layouts, chosen };
            Setup::Snake(snake::Setup { wrap: chance.below(2) == 0, ..snake::Setup::new(mode) })
        }
        GameId::Bricks => {
            // One level from each third of the Tour, so that the day gets harder as it goes.
            let mut set = Arc::unwrap_or_clone(levels::brick_tour());
            let thirds = set.levels.chunks(set.levels.len().div_ceil(LEVELS_A_DAY));
            set.levels = thirds
                .map(|third| third[chance.below(third.len() as u32) as usize].clone())
                .collect();
            let set = LevelSet { id: Origin::DAILY_TABLE.into(), name: "Daily".into(), ..set };
            Setup::Bricks(bricks::Setup { course: Course::whole(Arc::new(set)) })
        }
    };
    Some((setup, seed))
}

pub fn exists_for(game: GameId) -> bool {
    game != GameId::Duel
}

/// The days in a row that have a score in a game's challenge. Today still counts as open.
pub fn streak(book: &ScoreBook, game: GameId, now: Timestamp) -> usize {
    let tables = book.tables().iter().filter(|table| table.id.game == game && table.id.is_daily());
    let played: HashSet<u32> =
        tables.flat_map(|table| &table.entries).map(|entry| entry.seed.0).collect();
    let was_played = |date: &Date| played.contains(&seed_of(*date).0);
    let today = utc_date(now);
    let earlier = std::iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
    usize::from(was_played(&today)) + earlier.take_while(was_played).count()
}
