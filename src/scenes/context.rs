//! What the scenes share: the settings, the player's files, and the way to the player's ears.

use std::collections::HashMap;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::keeper::Keeper;
use crate::audio::{Cue, Sound};
use crate::games::{GameId, Score, Setup, Ticks};
use crate::keys::{Key, Layout};
use crate::store::{Folders, ScoreBook, Settings};
use crate::view::widgets::Hint;

/// Where dates come from, so that tests can fix them.
#[derive(Clone, Copy, Debug)]
pub struct Calendar {
    pub now: fn() -> Timestamp,
    /// Looked up only when a date is shown, as finding it takes longer than the first frame.
    pub zone: fn() -> TimeZone,
}

impl Calendar {
    pub const SYSTEM: Self = Self { now: Timestamp::now, zone: TimeZone::system };
}

pub struct Context {
    pub settings: Settings,
    pub layout: Layout,
    pub muted: bool,
    pub calendar: Calendar,
    pub(super) keeper: Keeper,
    /// The game that is being played, or is chosen on the title.
    pub(super) game: GameId,
    /// Since launch. It drives the animation of the menus.
    pub age: Ticks,
    pub(super) cues: Vec<Cue>,
    best: HashMap<GameId, Score>,
    /// The options that each game was last played with.
    setups: HashMap<GameId, Setup>,
}

impl Context {
    /// Loads the player's files. Whatever is wrong with them becomes a notice.
    pub fn load(folders: Folders, calendar: Calendar) -> Self {
        let (keeper, settings) = Keeper::load(folders);
        Self {
            settings,
            layout: Layout::default(),
            muted: false,
            calendar,
            keeper,
            game: GameId::Snake,
            age: Ticks::ZERO,
            cues: Vec::new(),
            best: HashMap::new(),
            setups: HashMap::new(),
        }
    }

    /// Changes settings for this launch only.
    pub fn override_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.keeper.assume_saved(&self.settings);
    }

    /// Turns an error into a notice, which the same error does not cause twice.
    pub fn or_warn<T>(&mut self, result: Result<T>) -> Option<T> {
        self.keeper.or_warn(result)
    }

    /// Turns an error into the answer to a key that the player has just pressed.
    pub(super) fn or_refuse<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.refuse(format!("{error:#}"))).ok()
    }

    pub(super) fn refuse(&mut self, why: impl Into<String>) {
        self.keeper.notices.remark(why.into());
        self.play(Sound::MenuRefuse);
    }

    /// Waits for the writes that are under way.
    #[cfg(test)]
    pub fn flush(&mut self) {
        self.keeper.flush();
    }

    /// The warnings since the last call, for a terminal.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.keeper.notices.take_warnings()
    }

    pub fn save_screenshot(&mut self, png: Result<Vec<u8>>) {
        if self.keeper.save_screenshot(png) {
            self.play(Sound::Saved);
        }
    }

    pub(super) fn play(&mut self, cue: impl Into<Cue>) {
        self.cues.push(cue.into());
    }

    /// A prompt for a fixed key, under the name that the player's keyboard gives it.
    pub(super) fn hint(&self, key: Key, label: impl Into<String>) -> Hint {
        Hint::new([self.layout.name(key)], label)
    }

    pub(super) fn book(&self) -> &ScoreBook {
        self.keeper.book()
    }

    pub(super) fn best_since_launch(&self) -> Score {
        self.best.get(&self.game).copied().unwrap_or_default()
    }

    pub(super) fn note_score(&mut self, score: Score) {
        self.best.insert(self.game, score.max(self.best_since_launch()));
    }

    /// The chosen game, with the options that it was last played with.
    pub(super) fn setup(&self) -> Setup {
        self.setups.get(&self.game).cloned().unwrap_or_else(|| Setup::standard(self.game))
    }

    pub(super) fn remember(&mut self, setup: &Setup) {
        if setup.is_standard() {
            self.setups.insert(setup.game(), setup.clone());
        }
    }
}
