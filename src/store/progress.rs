//! What the player has achieved and chosen: levels reached, medals, prizes and favourites.
//!
//! Every value only ever improves, so any two copies merge.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;

use super::envelope::{FileKind, FormatVersion};
use super::{DecodeError, Mergeable, Prefer, v1};
use crate::catalogue::Catalogue;
use crate::core::{GameId, LevelId, LevelRecord, Medals, Score, Ticks, Value};
use crate::text::message;

/// Format 2 is this map itself. A key begins with its kind, as in `prize/rally`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(BTreeMap<String, Value>);

/// What tells a level set from the others, for the favourites and the sets played last.
pub struct SetKey<'a> {
    pub game: &'a GameId,
    /// The name of its file, if that is in the player's levels folder. An edit changes its id.
    pub file: Option<String>,
    pub id: &'a str,
    /// The set's name, by which alone earlier versions knew it.
    pub name: &'a str,
}

impl SetKey<'_> {
    /// The keys that the set may be noted under. The first is the one to write.
    fn keys(&self, kind: &str) -> Vec<String> {
        let by_file = self.file.iter().map(|file| format!("file/{file}"));
        let endings = by_file.chain([format!("set/{}", self.id), self.name.into()]);
        endings.map(|ending| format!("{kind}/{}/{ending}", self.game)).collect()
    }
}

impl Mergeable for Progress {
    const KIND: FileKind = FileKind {
        magic: *b"PXCREACH",
        noun: message!("kind of file" => "progress file"),
        most_bytes: 4 << 20,
    };

    fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        Ok(Self(match Self::KIND.open(bytes)? {
            (FormatVersion::FIRST, payload) => v1::progress(Self::KIND.decode(payload)?),
            (_, payload) => Self::KIND.decode(payload)?,
        }))
    }

    fn encode(&self) -> Result<Vec<u8>> {
        Self::KIND.seal(&self.0)
    }

    fn merge(&mut self, theirs: &Self, _: Prefer, _: Catalogue) -> usize {
        let mut improved = 0;
        for (key, value) in &theirs.0 {
            improved += usize::from(self.improve(key, value.clone()));
        }
        improved
    }
}

fn kind_of(key: &str) -> &str {
    key.split('/').next().unwrap_or_default()
}

impl Progress {
    fn number(&self, key: &str) -> Option<u32> {
        self.0.get(key).and_then(Value::number)
    }

    /// Keeps the better of a value and the one that is there. Says whether that changed anything.
    fn improve(&mut self, key: &str, value: Value) -> bool {
        let better = match (self.0.get(key), value) {
            (None, value) => value,
            (Some(&Value::Number(old)), Value::Number(new)) => Value::Number(match kind_of(key) {
                "medals" => old | new,
                "time" => old.min(new),
                "reached" | "score" | "prize" | "worn" | "favourite" | "played" => old.max(new),
                _ => old,
            }),
            _ => return false,
        };
        self.0.insert(key.into(), better.clone()) != Some(better)
    }

    /// Numbers a key above every other of its kind, which makes it the latest.
    fn make_latest(&mut self, key: &str) {
        let others = self.0.iter().filter(|(other, _)| kind_of(other) == kind_of(key));
        let latest = others.filter_map(|(_, value)| value.number()).max().unwrap_or(0);
        self.improve(key, latest.saturating_add(1).into());
    }

    /// The furthest level reached in a set, counted from 0.
    pub fn reached(&self, game: &GameId, set: &str) -> usize {
        self.number(&format!("reached/{game}/{set}")).unwrap_or(0) as usize
    }

    pub fn reach(&mut self, game: &GameId, set: &str, level: usize) {
        if level > 0 {
            self.improve(&format!("reached/{game}/{set}"), (level as u32).into());
        }
    }

    /// A level's record, or `None` until the level has been cleared.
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
            self.improve(&format!("{kind}/{game}/{level}"), number.into());
        }
    }

    pub fn has_prize(&self, feat: &str) -> bool {
        self.number(&format!("prize/{feat}")).is_some()
    }

    pub fn win_prize(&mut self, feat: &str) {
        self.improve(&format!("prize/{feat}"), 1.into());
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
        self.make_latest(&format!("worn/{kind}/{name}"));
    }

    fn number_for(&self, kind: &str, set: &SetKey) -> Option<u32> {
        set.keys(kind).iter().find_map(|key| self.number(key))
    }

    /// The changes of mind are counted, so that the later of two copies wins a merge.
    pub fn is_favourite(&self, set: &SetKey) -> bool {
        self.number_for("favourite", set).is_some_and(|changes| changes % 2 == 1)
    }

    pub fn switch_favourite(&mut self, set: &SetKey) {
        let changes = self.number_for("favourite", set).unwrap_or(0).saturating_add(1);
        self.improve(&set.keys("favourite")[0], changes.into());
    }

    /// A number that is higher for a set that was played more lately.
    pub fn recency(&self, set: &SetKey) -> Option<u32> {
        self.number_for("played", set)
    }

    pub fn note_played(&mut self, set: &SetKey) {
        self.make_latest(&set.keys("played")[0]);
    }

    /// The same progress where level files have other names, given as the old to the new.
    pub fn with_files_renamed(self, names: &HashMap<String, String>) -> Self {
        let renamed = |key: String| match key.split_once("/file/") {
            Some((start, old)) if names.contains_key(old) => format!("{start}/file/{}", names[old]),
            _ => key,
        };
        Self(self.0.into_iter().map(|(key, value)| (renamed(key), value)).collect())
    }
}
