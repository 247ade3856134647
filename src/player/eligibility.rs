//! Whether a run counts: the one answer, from the levels that it holds and what the player has opened.
//!
//! A race is set up by a stranger's recording, so no id or name in a setup is taken on trust.

use super::Player;
use crate::catalogue::{GameLevels, GameOption, OptionKey, Values};
use crate::core::{Course, Order, Outcome, Variant};
use crate::runs::daily::Day;
use crate::runs::{RunKind, RunPlan};
use crate::store::RunId;
use crate::text::Message;

/// Why a run does not enter the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Autopilot,
    BetweenPeople,
    /// The run leaves out some of a set that is meant to be played through.
    NotFromLevelOne,
    /// The run has levels that are not what its set's id says.
    OtherLevels,
    /// The run uses something that the player's prizes have not opened.
    NotOpened,
    Practice,
    /// By the game's own rule, in its own words.
    ByTheGame(Message),
    /// Another copy of the game has finished the same run.
    ScoredAlready,
    /// The player gave no initials.
    Declined,
}

#[derive(Clone, Copy)]
pub struct Eligibility {
    pub unranked: Option<Unranked>,
    /// Whether its medals and feats count.
    pub earns_rewards: bool,
    /// Whether clearing a level lets the player start from the next.
    pub opens_levels: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LevelOrigin {
    /// The game's own levels, or none.
    BuiltIn,
    /// A built-in set as it was under the older rules that the player began this run with.
    Retired,
    PlayersOwn,
    Unknown,
}

impl Eligibility {
    pub fn of(plan: &RunPlan, run: RunId, outcome: Outcome, player: &Player) -> Self {
        let (origin, is_open) = (level_origin(plan, player), has_opened_everything(plan, player));
        let by_the_game = |outcome| (plan.game.results.why_unranked)(&plan.setup.options, outcome);
        // A day's own set of levels has no table but the daily one.
        let is_a_days_set = plan.setup.set_id() == Some(Variant::DAILY);
        let is_scored = player.scores.find(run).is_some_and(|(_, entry)| !entry.is_provisional());
        let unranked = match plan.kind {
            _ if is_scored => Some(Unranked::ScoredAlready),
            RunKind::Show => Some(Unranked::Autopilot),
            RunKind::Party => Some(Unranked::BetweenPeople),
            _ if plan.is_between_people() => Some(Unranked::BetweenPeople),
            _ if plan.setup.is_partial() => Some(Unranked::NotFromLevelOne),
            RunKind::Trial | RunKind::Practice => Some(Unranked::Practice),
            RunKind::Ordinary | RunKind::Race if is_a_days_set => Some(Unranked::Practice),
            _ if origin == LevelOrigin::Unknown => Some(Unranked::OtherLevels),
            _ if !is_open => Some(Unranked::NotOpened),
            _ => by_the_game(outcome).map(Unranked::ByTheGame),
        };
        let is_fair = plan.kind.is_kept()
            && origin == LevelOrigin::BuiltIn
            && is_open
            && is_played_as_meant(plan, player)
            && by_the_game(Outcome::Unfinished).is_none();
        // A team opens levels, but medals and prizes are for what one does alone.
        let earns_rewards = is_fair && !plan.is_team();
        let is_in_turn = plan.setup.course.as_ref().is_some_and(|it| it.order == Order::InTurn);
        let may_open = is_fair || origin == LevelOrigin::PlayersOwn;
        Self { unranked, earns_rewards, opens_levels: may_open && is_in_turn && !is_a_days_set }
    }
}

fn level_origin(plan: &RunPlan, player: &Player) -> LevelOrigin {
    let (Some(course), Some(levels)) = (&plan.setup.course, &plan.game.levels) else {
        return LevelOrigin::BuiltIn;
    };
    let is_a_race = plan.kind == RunKind::Race;
    match course_named_by(plan, levels) {
        Some(genuine) if plays_the_same(course, &genuine, levels) => LevelOrigin::BuiltIn,
        Some(_) if !is_a_race && plan.setup.rules_version < plan.game.rules_version => {
            LevelOrigin::Retired
        }
        None if !is_a_race || has_its_own_id(course, levels) || races_own_score(plan, player) => {
            LevelOrigin::PlayersOwn
        }
        _ => LevelOrigin::Unknown,
    }
}

/// The game's own levels that a plan's set claims to be, if it claims to be any.
fn course_named_by(plan: &RunPlan, levels: &GameLevels) -> Option<Course> {
    match plan.setup.set_id()? {
        Variant::DAILY => Day::of(plan.seed?)?.challenge(plan.game)?.setup.course,
        id => Some(levels.built_in(id)?.course()),
    }
}

fn plays_the_same(one: &Course, other: &Course, levels: &GameLevels) -> bool {
    let fingerprints = |course: &Course| {
        Vec::from_iter(course.set.levels.iter().map(|level| levels.standard.fingerprint(level)))
    };
    one.order == other.order && fingerprints(one) == fingerprints(other)
}

/// Whether a player's set has the id that its name and levels give.
fn has_its_own_id(course: &Course, levels: &GameLevels) -> bool {
    let made_afresh = levels.kind.format.set_of(course.set.name.clone(), course.set.levels.clone());
    made_afresh.id == course.set.id && course.order == levels.order_in_files
}

/// An imported set's id comes from its file, which a recording lacks. The player's own score vouches for it.
fn races_own_score(plan: &RunPlan, player: &Player) -> bool {
    let Some(ghost) = &plan.ghost else { return false };
    player.scores.find(ghost.id).is_some_and(|(table, own)| {
        table.id == ghost.table() && own.seed == ghost.seed && own.result == ghost.result
    })
}

/// The command line and a race can give any difficulty, and a race any prizes. A day gives its own.
fn has_opened_everything(plan: &RunPlan, player: &Player) -> bool {
    let options = &plan.setup.options;
    plan.game.options.iter().all(|option| match option.values {
        Values::Prizes(feats) if plan.kind == RunKind::Race => {
            let mut known = feats.iter().filter(|feat| feat.since <= plan.setup.rules_version);
            known.all(|feat| !feat.is_held_in(options) || player.progress.has_prize(feat.id))
        }
        _ => option.is_open(options.get(option.name), &plan.setup),
    })
}

/// The command line can give a late level, a Tour with its edges opened, or a tiny board.
fn is_played_as_meant(plan: &RunPlan, player: &Player) -> bool {
    let (game, setup) = (plan.game, &plan.setup);
    let mut changed = game.options.iter().filter(|option| !option.is_at_default(&setup.options));
    match &setup.course {
        Some(course) if course.order == Order::InTurn => {
            let is_free_in_play =
                |option: &GameOption| matches!(option.key, Some(OptionKey::AnyTime(_)));
            course.first() <= player.progress.reached(&game.id, &course.set.id)
                && (plan.is_team() || changed.all(is_free_in_play))
        }
        _ => !changed.any(|option| matches!(option.values, Values::BoardSize { .. })),
    }
}
