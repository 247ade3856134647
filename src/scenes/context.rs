//! What the scenes share: the settings, the owners of the player's files, and the way to their ears.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Request;
use super::match_tally::MatchTally;
use super::notices::Notices;
use super::saving::SaveTimers;
use crate::audio::{Cue, Sound};
use crate::catalogue::{Catalogue, Game};
use crate::core::{Background, GameId, Runner, Score, Setup, Ticks};
use crate::keys::{Key, Layout, LetterKeys};
use crate::runs::daily::Day;
use crate::runs::{RunKind, RunPlan, SavedRuns};
use crate::store::{
    Drafts, Files, Folders, LevelOpener, Progress, ScoreBook, ScoreFile, Settings, SettingsFile,
    WriteQueue,
};
use crate::ui::widgets::{Hint, Keycap};
use crate::ui::{Outfit, ViewContext};

/// What a platform lends the arcade.
pub struct Host {
    pub files: Files,
    pub folders: Folders,
    pub runner: Rc<dyn Runner>,
    pub calendar: Calendar,
    pub venue: Venue,
    /// Where the game can be played in a browser. A code is copied as a link to there.
    pub site: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Desktop,
    /// It cannot be quit or given a size, and its files come and go by upload and download.
    Browser,
}

/// Where dates come from.
#[derive(Clone, Copy, Debug)]
pub struct Calendar {
    pub now: fn() -> Timestamp,
    /// Looked up only when a date is shown, as finding it takes longer than the first frame.
    pub zone: fn() -> TimeZone,
}

pub struct Context {
    pub settings: Settings,
    pub layout: Layout,
    pub muted: bool,
    /// Since launch. It drives the animation of the menus.
    pub age: Ticks,
    /// Those of the scene on top.
    pub(super) letters: LetterKeys,
    pub(super) games: Catalogue,
    pub(super) host: Host,
    pub(super) cues: Vec<Cue>,
    pub(super) requests: Vec<Request>,
    /// Whether the player has clicked since last steering by key, so that a mouse's move is meant.
    pub(super) is_pointing: bool,
    pub(super) gif: Option<Background<Result<Vec<u8>>>>,
    pub(super) notices: Notices,
    pub(super) outfits: Vec<&'static Outfit>,

    pub(super) scores: ScoreFile,
    pub(super) progress: Progress,
    pub(super) runs: SavedRuns,
    pub(super) drafts: Drafts,
    pub(super) settings_file: SettingsFile,
    pub(super) writes: WriteQueue,
    pub(super) save_timers: SaveTimers,

    pub(super) matches: MatchTally,
    /// Each game's best score since launch.
    best: HashMap<GameId, Score>,
    /// The options that each game was last played with.
    setups: HashMap<GameId, Setup>,
}

impl Context {
    /// Loads the player's files. Whatever is wrong with them becomes a notice.
    pub fn load(games: Catalogue, host: Host) -> Self {
        let Host { files, folders, runner, .. } = &host;
        let (settings_file, settings, problems) =
            SettingsFile::load(files, folders, games.bindings());
        let mut context = Self {
            settings,
            layout: Layout::default(),
            letters: LetterKeys::default(),
            muted: false,
            age: Ticks::ZERO,
            games,
            cues: Vec::new(),
            requests: Vec::new(),
            is_pointing: false,
            gif: None,
            outfits: Vec::new(),
            notices: Notices::default(),
            scores: ScoreFile::new(files, folders),
            progress: Progress::new(files, folders),
            runs: SavedRuns::new(files, folders, games),
            drafts: Drafts::new(files, folders),
            settings_file,
            writes: WriteQueue::new(Rc::clone(runner)),
            save_timers: SaveTimers::default(),
            matches: MatchTally::default(),
            best: HashMap::new(),
            setups: HashMap::new(),
            host,
        };
        context.load_saves();
        problems.into_iter().for_each(|problem| context.notices.warn(problem));
        context
    }

    /// Changes settings for this launch only.
    pub fn override_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.settings_file.mark_saved(&self.settings);
    }

    /// Turns an error into a notice, which the same error does not cause twice.
    pub fn or_warn<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.notices.warn(format!("{error:#}"))).ok()
    }

    /// Turns an error into the answer to a key that the player has just pressed.
    pub fn or_refuse<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.refuse(format!("{error:#}"))).ok()
    }

    pub(super) fn refuse(&mut self, why: impl Into<String>) {
        self.notices.remark(why.into());
        self.play_sound(Sound::MenuRefuse);
    }

    /// The warnings since the last call, for a terminal.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.notices.take_warnings()
    }

    pub(super) fn play_sound(&mut self, cue: impl Into<Cue>) {
        self.cues.push(cue.into());
    }

    /// A prompt for a fixed key, under the name that the player's keyboard gives it.
    pub(super) fn hint(&self, key: Key, label: impl Into<String>) -> Hint {
        Hint::new([Keycap { key, name: self.letters.name(key, &self.layout) }], label)
    }

    /// For drawing a run that is only watched.
    pub(super) fn view(&self) -> ViewContext<'_> {
        let watching = ViewContext::watching(&self.settings.keys, &self.layout);
        ViewContext {
            reduced_motion: self.settings.reduced_motion,
            outfits: &self.outfits,
            ..watching
        }
    }

    pub(super) fn is_in_browser(&self) -> bool {
        self.host.venue == Venue::Browser
    }

    pub(super) fn now(&self) -> Timestamp {
        (self.host.calendar.now)()
    }

    pub(super) fn today(&self) -> Day {
        Day::at(self.now())
    }

    pub(super) fn book(&self) -> &ScoreBook {
        self.scores.book()
    }

    pub(super) fn level_opener(&self) -> LevelOpener<'_> {
        let Host { files, folders, .. } = &self.host;
        LevelOpener { files, folders, drafts: &self.drafts, formats: self.games.level_formats() }
    }

    pub(super) fn best_since_launch(&self, game: &Game) -> Score {
        self.best.get(&game.id).copied().unwrap_or_default()
    }

    pub(super) fn note_score(&mut self, game: &Game, score: Score) {
        self.best.insert(game.id.clone(), score.max(self.best_since_launch(game)));
    }

    /// A game with the options that it was last played with.
    pub(super) fn usual_plan(&self, game: &'static Game) -> RunPlan {
        RunPlan::new(
            game,
            self.setups.get(&game.id).cloned().unwrap_or_else(|| game.standard_setup()),
        )
    }

    pub(super) fn remember(&mut self, plan: &RunPlan) {
        if plan.kind == RunKind::Ordinary && plan.game.is_standard(&plan.setup) {
            self.setups.insert(plan.game.id.clone(), plan.setup.clone());
        }
    }
}
