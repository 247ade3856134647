//! All that differs from one version of Duel's rules to another.

use crate::core::{RulesVersion, Ticks};

#[derive(Debug)]
pub struct VersionRules {
    /// Whether a result says which seat won.
    pub names_the_winner: bool,
    /// Whether the option of pick-ups does anything.
    pub has_pick_ups: bool,
    /// Whether food falls on every side of a divided arena, or only on the first snake's.
    pub feeds_every_side: bool,
    /// Whether a round with only computers left runs fast, and a button skips that or a round's end.
    pub spares_the_wait: bool,
    /// How long the end of a round stays in sight.
    pub review: Ticks,
}

const FIRST: VersionRules = VersionRules {
    names_the_winner: false,
    has_pick_ups: false,
    feeds_every_side: false,
    spares_the_wait: false,
    review: Ticks::millis(2200),
};

/// A row for each version, from 1.
const VERSIONS: &[VersionRules] = &[
    FIRST,
    VersionRules { names_the_winner: true, ..FIRST },
    VersionRules {
        names_the_winner: true,
        has_pick_ups: true,
        feeds_every_side: true,
        spares_the_wait: true,
        review: Ticks::millis(3000),
    },
];

pub const NEWEST: RulesVersion = RulesVersion(VERSIONS.len() as u32);

impl VersionRules {
    pub fn of(version: RulesVersion) -> &'static Self {
        &VERSIONS[version.0 as usize - 1]
    }
}
