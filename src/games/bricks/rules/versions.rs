//! All that differs from one version of the rules to another.
//!
//! To change a released rule, add a field here and a row that has its new value.

use super::PowerUp;
use crate::core::{RulesVersion, Setup};

/// The set that keeps the first rules for good.
pub const CARNIVAL_ID: &str = "carnival";

#[derive(Debug)]
pub struct VersionRules {
    /// What a brick can drop by chance. A seed picks by place, so a released list never changes.
    pub chance_drops: &'static [PowerUp],
    /// Whether a `?` falls as one of the chance drops, and not as a capsule of its own.
    pub lucky_dip_is_a_chance_drop: bool,
    /// Whether there is a combo, and a bonus at the end of a level.
    pub rewards_skill: bool,
    /// Whether a trapped ball is fetched back, and a level that cannot be finished can be left.
    pub offers_ways_out: bool,
}

/// A row for each version, from 1.
const VERSIONS: &[VersionRules] = &[
    VersionRules {
        chance_drops: &PowerUp::LETTERED,
        lucky_dip_is_a_chance_drop: true,
        rewards_skill: false,
        offers_ways_out: false,
    },
    VersionRules {
        chance_drops: &PowerUp::LETTERED,
        lucky_dip_is_a_chance_drop: false,
        rewards_skill: true,
        offers_ways_out: true,
    },
];

pub const NEWEST: RulesVersion = RulesVersion(VERSIONS.len() as u32);

impl VersionRules {
    pub fn of(setup: &Setup) -> &'static Self {
        let is_carnival = setup.set_id() == Some(CARNIVAL_ID);
        &VERSIONS[if is_carnival { 0 } else { setup.rules_version.0 as usize - 1 }]
    }
}
