//! What the property tests of several modules share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::games::{Button, Direction};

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
