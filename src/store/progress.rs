//! What the player has achieved and chosen: levels reached, medals, prizes and favourites.

use anyhow::{Error, Result};

use super::progress_file::{Achieved, KIND, ProgressFile, decode, improve};
use super::{Files, Folders, Subject, WriteQueue};
use crate::core::{GameId, LevelId, LevelRecord, Medals, Score, Ticks, Value};

pub struct Progress {
    file: ProgressFile,
    achieved: Achieved,
    /// Whether something has changed since a save was last queued.
    is_changed: bool,
}

impl Progress {
    /// Touches no file until it is asked to.
    pub fn new(files: &Files, folders: &Folders) -> Self {
        Self {
            file: ProgressFile::new(files, folders),
            achieved: Achieved::new(),
            is_changed: false,
        }
    }

    /// Adds all that can be read to what is known, and returns what was wrong.
    pub fn load(&mut self) -> Vec<Error> {
        let found = self.file.gather();
        let known = std::mem::replace(&mut self.achieved, found.achieved);
        self.is_changed = (self.merge(&known) || found.is_behind) && found.obstacle.is_none();
        found.damage.into_iter().chain(found.obstacle).collect()
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        KIND.seal(&self.achieved)
    }

    /// Adds the progress of another file, and says whether any was new.
    pub fn import(&mut self, bytes: &[u8]) -> Result<bool> {
        let is_new = self.merge(&decode(bytes)?);
        self.is_changed |= is_new;
        Ok(is_new)
    }

    fn merge(&mut self, other: &Achieved) -> bool {
        other.iter().filter(|(key, value)| improve(&mut self.achieved, key, value)).count() > 0
    }

    /// Queues a save, if anything has changed.
    pub fn save(&mut self, writes: &WriteQueue) {
        if std::mem::take(&mut self.is_changed) {
            let (file, ours) = (self.file.clone(), self.achieved.clone());
            writes.push(Subject::Progress, move || file.save(&ours));
        }
    }

    fn number(&self, key: &str) -> Option<u32> {
        self.achieved.get(key).and_then(Value::number)
    }

    /// Says whether it is better than before.
    fn offer(&mut self, key: &str, number: u32) -> bool {
        let is_better = improve(&mut self.achieved, key, &number.into());
        self.is_changed |= is_better;
        is_better
    }

    /// Numbers a key above every other of its kind, which makes it the latest.
    fn make_latest(&mut self, kind: &str, name: &str) {
        let others = self.achieved.iter().filter(|(key, _)| key.split('/').next() == Some(kind));
        let latest = others.filter_map(|(_, value)| value.number()).max().unwrap_or(0);
        self.offer(&format!("{kind}/{name}"), latest.saturating_add(1));
    }

    /// The furthest level, counted from 0.
    pub fn reached(&self, game: &GameId, set: &str) -> usize {
        self.number(&format!("reached/{game}/{set}")).unwrap_or(0) as usize
    }

    pub fn reach(&mut self, game: &GameId, set: &str, level: usize) {
        if level > 0 {
            self.offer(&format!("reached/{game}/{set}"), level as u32);
        }
    }

    /// `None` until the level has been cleared.
    pub fn record(&self, game: &GameId, level: LevelId) -> Option<LevelRecord> {
        let number = |kind: &str| self.number(&format!("{kind}/{game}/{level}"));
        Some(LevelRecord {
            medals: Medals(number("medals")?),
            score: Score(number("score")?.into()),
            time: Ticks(number("time")?),
        })
    }

    /// The medals add up, and the best score and the best time may be of different runs.
    pub fn add_record(&mut self, game: &GameId, level: LevelId, record: LevelRecord) {
        let score = record.score.0.try_into().unwrap_or(u32::MAX);
        for (kind, number) in
            [("medals", record.medals.0), ("score", score), ("time", record.time.0)]
        {
            self.offer(&format!("{kind}/{game}/{level}"), number);
        }
    }

    pub fn has_prize(&self, feat: &str) -> bool {
        self.number(&format!("prize/{feat}")).is_some()
    }

    /// Says whether it is new.
    pub fn win_prize(&mut self, feat: &str) -> bool {
        self.offer(&format!("prize/{feat}"), 1)
    }

    /// Of some outfits of one kind, the one that was put on last.
    pub fn latest_worn<'a>(
        &self,
        kind: &str,
        names: impl Iterator<Item = &'a str>,
    ) -> Option<&'a str> {
        let turns =
            names.filter_map(|name| Some((self.number(&format!("worn/{kind}/{name}"))?, name)));
        turns.max().map(|(_, name)| name)
    }

    pub fn wear(&mut self, kind: &str, name: &str) {
        self.make_latest("worn", &format!("{kind}/{name}"));
    }

    /// The changes of mind are counted, so that the later of two copies wins a merge.
    fn changes_of_favour(&self, game: &GameId, set_name: &str) -> u32 {
        self.number(&format!("favourite/{game}/{set_name}")).unwrap_or(0)
    }

    pub fn is_favourite(&self, game: &GameId, set_name: &str) -> bool {
        self.changes_of_favour(game, set_name) % 2 == 1
    }

    pub fn switch_favourite(&mut self, game: &GameId, set_name: &str) {
        let changes = self.changes_of_favour(game, set_name).saturating_add(1);
        self.offer(&format!("favourite/{game}/{set_name}"), changes);
    }

    /// Higher for a set that was played more lately.
    pub fn recency(&self, game: &GameId, set_name: &str) -> Option<u32> {
        self.number(&format!("played/{game}/{set_name}"))
    }

    pub fn note_played(&mut self, game: &GameId, set_name: &str) {
        self.make_latest("played", &format!("{game}/{set_name}"));
    }
}
