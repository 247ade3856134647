//! The table of Parade's rules by number: what each version offers, and the numbers that balance it.
//!
//! To change a released rule, add a row, raise [`NEWEST`], and add a field if none holds the rule yet.
//! Prizes are named by their ids, and a run with `all` prizes has whatever its own row opens.

pub(super) mod first;
pub(super) mod second;

use super::ball::BallSpec;
use super::boss::BossSpec;
use super::specs::{CleanSweepSpec, Deliveries, OvationSpec, Pay, ShopSpec, WhipSpec};
use super::troupe::TroupeSpec;
use super::{ActId, ActSpec, Brick, HouseRule, Multiplier, NIGHTS, Round, Stars};
use crate::core::{RulesVersion, Ticks};

/// A row for each version, from 1. The rows that only tests have come last.
pub(super) static VERSIONS: &[Version] = &[
    first::FIRST,
    second::SECOND,
    #[cfg(test)]
    super::tests::versions::REWORDED,
    #[cfg(test)]
    super::tests::versions::ENLARGED,
];

/// The version that new runs play under.
pub const NEWEST: RulesVersion = RulesVersion(2);

#[derive(Debug)]
pub struct Version {
    /// In the order of the Programme, which keeps each family together.
    pub acts: &'static [ActSpec],
    /// In the order of their ids.
    pub headliners: &'static [ActSpec],
    pub troupe: TroupeSpec,
    /// Each prize with the acts that it opens. The other acts are open from the start.
    pub acts_opened_by: &'static [(&'static str, &'static [ActId])],
    pub snakes: &'static [SnakeSpec],
    pub difficulties: &'static [DifficultySpec],
    pub challenges: &'static [ChallengeSpec],
    /// The house rules of the second board that a round offers. With none, it offers one board.
    pub house_rules: &'static [HouseRule],
    /// The text that holds the boards. It may have others than the nights name.
    pub board_file: &'static str,
    pub nights: [Night; NIGHTS as usize],
    /// The applause that each round needs at difficulty 0. A boss needs it once for each heart.
    pub targets: [u64; Round::LAST.0 as usize + 1],
    /// Each night of the encore has targets this many times those of the night before.
    pub encore_growth: u64,
    pub time_limit: Ticks,
    pub boss_time_limit: Ticks,
    /// How long a round's payout is shown.
    pub tally: Ticks,
    pub ball: BallSpec,
    pub whip: Option<WhipSpec>,
    pub ovation: Option<OvationSpec>,
    /// Whether a bat on an act's seat fires it.
    pub bats_cue_acts: bool,
    pub deliveries: Deliveries,
    pub clean_sweep: Option<CleanSweepSpec>,
    pub longest_snake: u32,
    pub brick_worth: fn(Brick) -> u32,
    pub safe_opens_at: Multiplier,
    /// The worth of a hit on a boss, which is scored like a brick.
    pub boss_worth: u32,
    pub popcorn_worth: u32,
    /// Whether popcorn gets all that acts add to a brick's worth, or only what they add for the round.
    pub acts_raise_popcorn: bool,
    /// The most that acts can add to every brick for the round.
    pub most_cheer: u32,
    /// The most of its multiplier that an act can have a stopped ball keep.
    pub most_percent_kept: u32,
    /// One brick in this many leaves a fruit. After the most for a round, it leaves popcorn.
    pub bricks_per_fruit: u32,
    pub most_fruit: u32,
    pub pay: Pay,
    pub shop: ShopSpec,
    /// Whether a result also tells its bosses, house rules, balls, fruit and lost hearts, and what each act earned.
    pub has_full_figures: bool,
}

/// A night's boards by id, and its bosses. A seed picks each by its place in these lists.
#[derive(Clone, Copy, Debug)]
pub struct Night {
    pub boards: &'static [&'static str],
    pub bosses: &'static [BossSpec],
}

/// One night with a set troupe, under a house rule.
#[derive(Debug)]
pub struct ChallengeSpec {
    /// The value of the option `challenge`, and the id of the prize for winning.
    pub id: &'static str,
    /// The night that is played, counted from 0.
    pub night: u32,
    pub acts: &'static [(ActId, Stars)],
    pub house: HouseRule,
    pub target_percent: u64,
    /// The prize that opens this challenge in the lobby.
    pub opened_by: &'static str,
}

/// A snake's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breed {
    Garter,
    Python,
    Viper,
    Mamba,
}

impl Breed {
    /// The id as the option `snake` holds it in recordings and tables, so it never changes.
    pub const fn stored(self) -> &'static str {
        ["garter", "python", "viper", "mamba"][self as usize]
    }
}

/// How a snake begins.
#[derive(Debug)]
pub struct SnakeSpec {
    pub breed: Breed,
    pub length: u32,
    pub balls: u32,
    pub step: Ticks,
    pub acts: &'static [ActId],
    /// The prize that opens this snake in the lobby.
    pub opened_by: Option<&'static str>,
}

#[derive(Debug)]
pub struct DifficultySpec {
    /// The number that the option `difficulty` stores.
    pub level: usize,
    /// The prize that opens this difficulty in the lobby.
    pub opened_by: Option<&'static str>,
    /// The targets of the first night, and of those after it, when a build has come together.
    pub target_percent: u64,
    pub later_target_percent: u64,
    /// The price of a run's first heart. The second costs twice that, and so on.
    pub heart_price: u32,
    pub stray_fire_every: Option<Ticks>,
    /// How much sooner each of the snake's steps comes.
    pub step_saved: Ticks,
    pub bumps_are_crashes: bool,
    /// Whether a round's first crash costs no heart.
    pub has_net: bool,
}

impl DifficultySpec {
    /// The level above this one, with the same hardships.
    const fn next(self, opened_by: &'static str, target_percent: u64) -> Self {
        Self {
            level: self.level + 1,
            opened_by: Some(opened_by),
            target_percent,
            later_target_percent: target_percent,
            ..self
        }
    }

    const fn later(self, later_target_percent: u64) -> Self {
        Self { later_target_percent, ..self }
    }
}

impl Version {
    pub fn of(number: RulesVersion) -> &'static Self {
        &VERSIONS[number.0 as usize - 1]
    }

    pub fn act(&self, id: ActId) -> &'static ActSpec {
        self.all_acts().find(|act| act.id == id).expect("a version names only its own acts")
    }

    /// The acts, and then the headliners.
    pub fn all_acts(&self) -> impl Iterator<Item = &'static ActSpec> + use<> {
        self.acts.iter().chain(self.headliners)
    }

    /// The act with which another can fuse, and the headliner that they make.
    pub fn partner_of(&self, act: ActId) -> Option<(&'static ActSpec, &'static ActSpec)> {
        self.headliners.iter().find_map(|headliner| match headliner.made_of? {
            [one, other] | [other, one] if one == act => Some((self.act(other), headliner)),
            _ => None,
        })
    }

    pub fn challenge(&self, stored: &str) -> Option<&'static ChallengeSpec> {
        self.challenges.iter().find(|challenge| challenge.id == stored)
    }

    pub fn house_rule(&self, stored: &str) -> Option<HouseRule> {
        self.house_rules.iter().copied().find(|rule| rule.stored() == stored)
    }

    /// The snake that a value of the option `snake` names, if this version has it.
    pub fn snake(&self, stored: &str) -> Option<&'static SnakeSpec> {
        self.snakes.iter().find(|snake| snake.breed.stored() == stored)
    }

    /// The difficulty that a value of the option `difficulty` names, if this version has it.
    pub fn difficulty(&self, stored: &str) -> Option<&'static DifficultySpec> {
        self.difficulties.iter().find(|difficulty| stored.parse() == Ok(difficulty.level))
    }

    /// A headliner is opened with its partners.
    pub fn prize_that_opens(&self, act: ActId) -> Option<&'static str> {
        let needed = self.act(act).made_of.unwrap_or([act; 2]);
        self.acts_opened_by
            .iter()
            .find(|(_, acts)| needed.iter().any(|it| acts.contains(it)))
            .map(|&(prize, _)| prize)
    }

    /// The acts that shops can offer to a player who holds these prizes.
    pub fn pool(&self, is_held: impl Fn(&str) -> bool) -> Vec<&'static ActSpec> {
        self.acts.iter().filter(|act| self.prize_that_opens(act.id).is_none_or(&is_held)).collect()
    }
}
