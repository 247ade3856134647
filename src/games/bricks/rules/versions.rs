//! All that differs from one version of the rules to another.
//!
//! To change a released rule, add a field here and a row that has its new value.

use super::PowerUp;
use super::PowerUp::*;
use crate::core::RulesVersion;

#[derive(Debug)]
pub struct Differences {
    /// What a brick can drop by chance. A seed picks by place, so a released list never changes.
    pub chance_drops: &'static [PowerUp],
}

/// A row for each version, from 1.
const VERSIONS: &[Differences] = &[Differences {
    chance_drops: &[Expand, Shrink, Multiball, Fast, Through, Grab, Blaster, Rocket],
}];

pub const NEWEST: RulesVersion = RulesVersion(VERSIONS.len() as u32);

impl Differences {
    pub fn of(rules: RulesVersion) -> &'static Self {
        &VERSIONS[rules.0 as usize - 1]
    }
}
