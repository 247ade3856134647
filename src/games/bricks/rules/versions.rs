//! All that differs from one version of the rules to another.
//!
//! To change a released rule, add a field here and a row that has its new value.

use super::{Partner, PowerUp};
use crate::core::{RulesVersion, Setup};

/// The set that keeps the first rules for good, when one plays it.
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
    /// Whether a ball that keeps coming back with nothing is sent at a brick from the middle of the paddle.
    pub aims_idle_returns: bool,
    /// Whether the option of two paddles does anything.
    pub has_pairs: bool,
}

const FIRST: VersionRules = VersionRules {
    chance_drops: &PowerUp::LETTERED,
    lucky_dip_is_a_chance_drop: true,
    rewards_skill: false,
    offers_ways_out: false,
    aims_idle_returns: false,
    has_pairs: false,
};
const SECOND: VersionRules = VersionRules {
    lucky_dip_is_a_chance_drop: false,
    rewards_skill: true,
    offers_ways_out: true,
    ..FIRST
};
/// A row for each version, from 1.
const VERSIONS: &[VersionRules] =
    &[FIRST, SECOND, VersionRules { aims_idle_returns: true, has_pairs: true, ..SECOND }];

pub const NEWEST: RulesVersion = RulesVersion(VERSIONS.len() as u32);

impl VersionRules {
    pub fn of(setup: &Setup) -> &'static Self {
        let own = &VERSIONS[setup.rules_version.0 as usize - 1];
        let is_pair = own.has_pairs && Partner::in_options(&setup.options).is_some();
        if setup.set_id() == Some(CARNIVAL_ID) && !is_pair { &VERSIONS[0] } else { own }
    }
}
