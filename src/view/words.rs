//! Times, results and table names as players read them.

use crate::games::snake::SPRINT_LENGTH;
use crate::games::{Detail, GameId, Outcome, Summary, Ticks};

/// Such as `1:07`.
pub fn clock(time: Ticks) -> String {
    let seconds = time.whole_seconds();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Such as `67.25`.
pub fn seconds(time: Ticks) -> String {
    format!("{}.{:02}", time.hundredths() / 100, time.hundredths() % 100)
}

/// The time at the precision that the game is played for.
pub fn time(game: GameId, time: Ticks) -> String {
    if game == GameId::Sprint { seconds(time) } else { clock(time) }
}

/// The figure that a run is ranked by.
pub fn result(game: GameId, summary: &Summary) -> String {
    match (game, summary.outcome, summary.detail) {
        (GameId::Sprint, Outcome::Won, _) => format!("{} s", seconds(summary.time)),
        (GameId::Sprint, _, Detail::Snake { length, .. }) => format!("{length} of {SPRINT_LENGTH}"),
        (_, _, Detail::Duel { conceded, .. }) => format!("{}-{conceded}", summary.score),
        _ => summary.score.to_string(),
    }
}

pub fn score_name(game: GameId) -> &'static str {
    if game == GameId::Duel { "Spots" } else { "Score" }
}

/// The figure that only this kind of game has, and its name.
pub fn progress(summary: &Summary) -> (&'static str, u32) {
    match summary.detail {
        Detail::Snake { length, .. } => ("Length", length),
        Detail::Bricks { level, .. } => ("Level", level),
        Detail::Duel { conceded, .. } => ("Stripes", conceded),
    }
}

/// `hard+wrap` becomes `Hard, wrap`.
pub fn variant(variant: &str) -> String {
    let mut characters = variant.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect::<String>().replace('+', ", ")
}
