//! What a party plays next: a game, its setup and its time limit.

use super::messages::{Refusal, SentPick};
use crate::catalogue::{Catalogue, Form, Game, PartyEvent, Values};
use crate::core::{Seed, Setup, Ticks, sort_by_key};
use crate::runs::{LiveRun, Recording, RunKind, RunPlan};
use crate::store::{MOST_MESSAGE_BYTES, StoredRun, encode_message};
use crate::text::{Text, text};

/// A message has room for a pick of this size, and for what goes with it.
const MOST_BYTES: usize = MOST_MESSAGE_BYTES - 1024;
/// Checking a level takes time by its cells, and a host has one thread for all its rooms.
const MOST_CELLS: usize = 50_000;
const BOARD_LIMIT: Ticks = Ticks::seconds(60 * 60);

#[derive(Clone)]
pub struct Pick {
    pub event: &'static PartyEvent,
    pub plan: RunPlan,
    pub limit: Ticks,
}

impl Pick {
    pub const LONGEST_RACE: Ticks = Ticks::seconds(10 * 60);

    /// Every game's events as they stand at first. Those on one board come before the races.
    pub fn all(games: Catalogue) -> Vec<Self> {
        let mut picks = Vec::new();
        for game in games.iter() {
            for event in game.party {
                let mut setup = game.standard_setup();
                for &(name, value) in event.presets {
                    setup.options.set(name, value);
                }
                picks.extend(Self::of(game, setup, None));
            }
        }
        sort_by_key(&mut picks, |pick| pick.event.is_race());
        picks
    }

    /// `None` if the game has no event for this setup.
    pub fn of(game: &'static Game, setup: Setup, seed: Option<Seed>) -> Option<Self> {
        let event = game.party_event(&setup.options)?;
        let limit = match event.form {
            Form::OneBoard { .. } => BOARD_LIMIT,
            Form::Race { minutes } => Ticks::seconds(60 * minutes),
        };
        // A board starts by itself, as nobody is to wait for another's key.
        let setup = Setup { is_rematch: !event.is_race(), ..setup };
        let plan = RunPlan { game, kind: RunKind::Party, setup, seed, ghost: None };
        Some(Self { event, plan, limit })
    }

    pub fn game(&self) -> &'static Game {
        self.plan.game
    }

    pub(super) fn to_sent(&self) -> Result<SentPick, Refusal> {
        let seeded = RunPlan { seed: self.plan.seed.or(Some(Seed(0))), ..self.plan.clone() };
        let run = LiveRun::unpiloted(&seeded).recording().to_stored();
        let run = run.map_err(|_| Refusal::Unplayable)?.into();
        let sent = SentPick { run, keeps_seed: self.plan.seed.is_some(), limit: self.limit };
        let fits = encode_message(&sent).len() <= MOST_BYTES && cells_in(&sent) <= MOST_CELLS;
        fits.then_some(sent).ok_or(Refusal::TooLarge)
    }

    /// Checks all that the rules take for granted, as a stranger's recording is checked.
    pub(super) fn from_sent(sent: SentPick, games: Catalogue) -> Option<Self> {
        if cells_in(&sent) > MOST_CELLS {
            return None;
        }
        // Neither belongs in a pick, and a note can hold a whole other recording.
        let (notes, inputs) = Default::default();
        let run = StoredRun { notes, inputs, ..*sent.run };
        let Recording { game, setup, seed, .. } = Recording::from_stored(run, games).ok()?;
        let mut resized = game.options.iter().filter(|it| !it.is_at_default(&setup.options));
        let is_usual = setup.rules_version == game.rules_version
            && !resized.any(|option| matches!(option.values, Values::BoardSize { .. }));
        let is_playable = game.levels.iter().zip(&setup.course).all(|(levels, course)| {
            course.set.levels.iter().all(|level| (levels.why_unplayable)(level).is_none())
        });
        let pick = Self::of(game, setup, sent.keeps_seed.then_some(seed))?;
        let longest = if pick.event.is_race() { Self::LONGEST_RACE } else { BOARD_LIMIT };
        (is_usual && is_playable && sent.limit <= longest)
            .then_some(Self { limit: sent.limit, ..pick })
    }

    /// Whether its levels, if it has any, are the game's own.
    pub(super) fn is_built_in(&self) -> bool {
        self.game().levels.iter().zip(&self.plan.setup.course).all(|(levels, course)| {
            let own = levels.built_in(&course.set.id).map(|set| set.read());
            own.is_some_and(|own| own.levels == course.set.levels)
        })
    }
}

fn cells_in(sent: &SentPick) -> usize {
    let levels = sent.run.course.iter().flat_map(|course| &course.levels);
    levels.map(|level| usize::from(level.size.0) * usize::from(level.size.1)).sum()
}

impl Refusal {
    pub fn cause(self) -> Text {
        match self {
            Self::NotLeader => text!("Only the leader can do that."),
            Self::CameFirst => text!("A guest who came before you cannot be removed."),
            Self::Unplayable => text!("A party cannot play with those levels or options."),
            Self::TooLarge => text!("A party's levels may have 50,000 cells, and take 63 KiB."),
            Self::OwnLevels => text!("A visitor's room plays only the game's own levels."),
        }
    }
}
