//! What the tests of several modules share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::games::{Button, Detail, Direction, GameId, Outcome, Score, Seed, Summary, Ticks};
use crate::store::{Entry, Initials, RunId, TableId};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mostly steering, as in play.
pub fn any_button() -> impl Strategy<Value = Button> {
    use Button::{Hard, Obstacles, Release, Shoot, Wrap};
    let direction = || prop::sample::select(Direction::ALL.to_vec());
    prop_oneof![
        6 => direction().prop_map(Button::Steer),
        2 => direction().prop_map(Button::SteerSecond),
        1 => prop::sample::select(vec![Release, Shoot, Hard, Wrap, Obstacles]),
    ]
}

/// A lost run of a minute, in a table.
pub fn score(game: GameId, variant: &str, initials: &str, points: u32) -> (TableId, Entry) {
    let mut letters = initials.chars();
    let detail = match game {
        GameId::Bricks => Detail::Bricks { level: 1, lives: 0 },
        _ => Detail::Snake { length: points + 1, steps: 450 },
    };
    let entry = Entry {
        id: RunId(rand::random()),
        initials: Initials([(); 3].map(|()| letters.next().unwrap_or(Initials::BLANK))),
        date: "2026-12-24T18:00:00Z".parse().unwrap(),
        seed: Seed(7),
        summary: Summary {
            outcome: Outcome::Lost,
            score: Score(points),
            time: Ticks::seconds(60),
            detail,
        },
    };
    (TableId { game, variant: variant.into() }, entry)
}
