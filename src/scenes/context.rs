//! What the scenes share: the scores, the settings, and the way to the player's ears.

use std::collections::HashMap;

use anyhow::{Context as _, Result};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::notices::Notices;
use crate::audio::{Cue, Sound};
use crate::games::{GameId, Score, Setup, Ticks};
use crate::keys::Layout;
use crate::store::{self, Entry, Folders, ScoreBook, ScoreFile, Settings, SettingsFile, TableId};

/// A volume that is sliding is written now and then, not at every notch.
const SAVE_INTERVAL: Ticks = Ticks::millis(250);
const RETRY_INTERVAL: Ticks = Ticks::seconds(10);

/// Where dates come from, so that tests can fix them.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub now: fn() -> Timestamp,
    pub zone: TimeZone,
}

impl Calendar {
    pub fn system() -> Self {
        Self { now: Timestamp::now, zone: TimeZone::system() }
    }
}

pub struct Context {
    pub settings: Settings,
    pub layout: Layout,
    pub muted: bool,
    pub calendar: Calendar,
    /// The game that is being played, or is chosen on the title.
    pub(super) game: GameId,
    /// Since launch. It drives the animation of the menus.
    pub(super) age: Ticks,
    pub(super) cues: Vec<Cue>,
    pub(super) notices: Notices,
    folders: Folders,
    scores: ScoreFile,
    settings_file: SettingsFile,
    until_save: Ticks,
    best: HashMap<GameId, Score>,
    /// The options that each game was last played with.
    setups: HashMap<GameId, Setup>,
}

impl Context {
    /// Loads the player's files. Whatever is wrong with them becomes a notice.
    pub fn load(folders: Folders) -> Self {
        let (settings_file, settings, problems) = SettingsFile::load(folders.settings());
        let mut context = Self {
            settings,
            layout: Layout::default(),
            muted: false,
            calendar: Calendar::system(),
            game: GameId::Snake,
            age: Ticks::ZERO,
            cues: Vec::new(),
            notices: Notices::default(),
            scores: ScoreFile::new(folders.scores()),
            folders,
            settings_file,
            until_save: SAVE_INTERVAL,
            best: HashMap::new(),
            setups: HashMap::new(),
        };
        let loaded = context.scores.load();
        context.report_on_scores(loaded.context("Scores cannot be saved"));
        problems.into_iter().for_each(|problem| context.notices.warn(problem));
        context
    }

    /// Changes settings for this launch only.
    pub fn override_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.settings_file.assume(&self.settings);
    }

    pub fn warn(&mut self, error: &anyhow::Error) {
        self.notices.warn(format!("{error:#}"));
    }

    /// The warnings since the last call, for a terminal.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.notices.take_warnings()
    }

    pub fn save_screenshot(&mut self, png: Result<Vec<u8>>) {
        let folder = self.folders.screenshots();
        match png.and_then(|png| store::write_numbered(&folder, "carnival", "png", &png)) {
            Ok(path) => {
                self.notices.tell(format!("Screenshot saved as {}", path.display()));
                self.play(Sound::Saved);
            }
            Err(error) => self.warn(&error.context("The screenshot was not saved")),
        }
    }

    pub(super) fn play(&mut self, cue: impl Into<Cue>) {
        self.cues.push(cue.into());
    }

    pub(super) fn book(&self) -> &ScoreBook {
        self.scores.book()
    }

    /// Lists a score at once, and keeps trying until it is on disk.
    pub(super) fn save_score(&mut self, table: TableId, entry: Entry) {
        self.scores.add(table, entry);
        self.save();
    }

    pub(super) fn has_unsaved_scores(&self) -> bool {
        self.scores.has_unsaved()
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

    /// While play is `live`, notices and saves wait.
    pub(super) fn tick(&mut self, live: bool) {
        self.age.advance();
        if !live {
            self.notices.tick();
            if self.until_save.count_down() {
                self.save();
            }
        }
    }

    fn save(&mut self) {
        self.until_save = SAVE_INTERVAL;
        if self.scores.has_unsaved() {
            let saved = self.scores.save();
            self.report_on_scores(saved.context("Could not save the score, and will try again"));
        }
        self.save_settings();
    }

    fn save_settings(&mut self) {
        if self.settings_file.is_behind(&self.settings) {
            let saved = self.settings_file.save(&self.settings);
            self.report(saved.context("Could not save the settings"));
        }
    }

    fn report_on_scores(&mut self, result: Result<()>) {
        self.scores.take_notices().into_iter().for_each(|notice| self.notices.warn(notice));
        self.report(result);
    }

    fn report(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.until_save = RETRY_INTERVAL;
            self.warn(&error);
        }
    }

    pub(super) fn finish(&mut self) -> Result<()> {
        self.save_settings();
        if !self.scores.has_unsaved() {
            return Ok(());
        }
        let saved = self.scores.save();
        saved.with_context(|| format!("could not save {}", self.scores.describe_unsaved()))
    }
}
