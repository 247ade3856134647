//! Everything that a player keeps: scores, progress, runs, drafts and settings. Nothing here draws.
//!
//! The window and the command line both go through [`Player`]. Each change shows in memory at once,
//! and reaches the disk by way of [`Player::keep`].

mod active_run;
mod change;
mod editing;
mod eligibility;
mod export;
pub mod fair_feats;
mod finish;
mod host;
mod import;
mod prizes;
mod runs;
mod save_queue;
mod saving;
mod since_launch;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use jiff::Timestamp;

use self::change::Change;
use self::save_queue::SaveQueue;
use crate::catalogue::Catalogue;
use crate::core::Ticks;
use crate::runs::Recording;
use crate::runs::daily::Day;
use crate::store::{DataFolder, Progress, ScoreBook, Settings};
use crate::text::Text;
use crate::ui::Outfit;

pub use active_run::{ActiveRun, Award};
#[cfg(test)]
pub use change::best_runs;
pub use editing::EditedFile;
#[cfg(test)]
pub use eligibility::Eligibility;
pub use eligibility::Unranked;
pub use finish::{Placing, RunReport};
pub use host::{Calendar, Host, Platform};
pub use save_queue::SaveState;
pub use since_launch::SinceLaunch;

pub struct Player {
    pub host: Host,
    pub games: Catalogue,
    /// Whatever is changed here is saved a moment later.
    pub settings: Settings,
    pub since_launch: SinceLaunch,

    scores: ScoreBook,
    progress: Progress,
    /// The runs that can be continued, the latest first.
    suspended: Vec<Arc<Recording>>,
    /// What the progress says is worn, worked out once for every frame to use.
    outfits: Vec<&'static Outfit>,
    /// The settings as they stood when they were last loaded or sent to be saved.
    kept_settings: Settings,

    folder: Arc<DataFolder>,
    saves: SaveQueue,
    /// The time spent outside live play, by which saves are paced.
    idle_time: Ticks,
    warnings: (Sender<Text>, Receiver<Text>),
    /// What was wrong at a load. The next load finds it again, and it is then no news.
    known_troubles: HashSet<String>,
}

impl Player {
    /// Reads nothing until it is asked to load.
    pub fn new(games: Catalogue, host: Host) -> Self {
        let (sender, receiver) = channel();
        let folder = Arc::new(DataFolder::new(&host.files, &host.folders, games, &sender));
        Self {
            settings: Settings::new(games.bindings()),
            kept_settings: Settings::new(games.bindings()),
            since_launch: SinceLaunch::default(),
            scores: ScoreBook::default(),
            progress: Progress::default(),
            suspended: Vec::new(),
            outfits: Vec::new(),
            saves: SaveQueue::new(&folder, &host.runner, &sender),
            folder,
            idle_time: Ticks::ZERO,
            warnings: (sender, receiver),
            known_troubles: HashSet::new(),
            host,
            games,
        }
    }

    /// Reads the player's files. Whatever is wrong with them becomes a warning.
    pub fn load(games: Catalogue, host: Host) -> Self {
        let mut player = Self::new(games, host);
        player.reload();
        player
    }

    pub fn scores(&self) -> &ScoreBook {
        &self.scores
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether there is anything that it would hurt to lose.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn has_work(&self) -> bool {
        !self.scores.tables().is_empty()
            || !self.suspended.is_empty()
            || self.progress != Progress::default()
            || self.since_launch.has_edited
    }

    pub fn now(&self) -> Timestamp {
        (self.host.calendar.now)()
    }

    pub fn today(&self) -> Day {
        Day::at(self.now())
    }

    /// The failed saves and the repairs since the last call.
    pub fn take_warnings(&self) -> Vec<Text> {
        self.warnings.1.try_iter().collect()
    }
}
