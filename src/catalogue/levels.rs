//! The levels that a game plays: its built-in sets, and how it takes a player's.

use std::sync::Arc;

use super::LevelKind;
use crate::core::{Course, Level, LevelId, LevelSet, Order};
use crate::levels::{self, LevelFormat};
use crate::text::Message;

pub struct GameLevels {
    pub kind: &'static LevelKind,
    /// The set that the game plays unless another set is chosen.
    pub standard: &'static BuiltInSet,
    /// The built-in sets that the picker and `--levels` offer, with the most inviting first.
    pub listed: &'static [&'static BuiltInSet],
    /// How the game goes through a player's set.
    pub order_in_files: Order,
    /// What a level of this kind lacks for this game, if anything, for the command line to say, as in
    /// `needs a second start`.
    pub why_unplayable: fn(&Level) -> Option<&'static str>,
    /// Whether the game's rules can run a level at all.
    /// A recording may hold one that is not offered.
    pub can_replay: fn(&Level) -> bool,
}

/// A set in `assets/levels/`. It goes through the same reader as a player's.
pub struct BuiltInSet {
    /// Names the set's score table and its progress, and is its name for `--levels`.
    pub id: &'static str,
    /// The set's name in the picker.
    pub title: Message,
    /// The set's name in the title of a score table.
    pub table_title: Message,
    pub format: &'static LevelFormat,
    pub order: Order,
    pub file: &'static [u8],
}

impl BuiltInSet {
    pub fn read(&self) -> Arc<LevelSet> {
        match levels::read(self.file, "", &[self.format]).map(|file| file.set) {
            Ok(Some(set)) => Arc::new(LevelSet { id: self.id.into(), ..Arc::unwrap_or_clone(set) }),
            other => unreachable!("the tests read every built-in set: {:?}", other.err()),
        }
    }

    pub fn level_id(&self, level: &Level) -> LevelId {
        LevelId(crc32fast::hash(&self.fingerprint(level)))
    }

    /// All that decides how a level of this set's kind plays, and nothing else.
    pub fn fingerprint(&self, level: &Level) -> Vec<u8> {
        let mut bytes = Vec::new();
        (self.format.fingerprint)(level, &mut bytes);
        bytes
    }

    pub fn course(&self) -> Course {
        Course::new(self.read(), self.order)
    }
}

impl GameLevels {
    pub fn built_in(&self, id: &str) -> Option<&'static BuiltInSet> {
        self.listed.iter().copied().chain([self.standard]).find(|set| set.id == id)
    }

    /// A run from one level of a set, with the levels that this game cannot use left out.
    ///
    /// The error is what that level lacks. `level` counts from 0, and is in the set.
    pub fn course_from(&self, set: &Arc<LevelSet>, level: usize) -> Result<Course, &'static str> {
        (self.why_unplayable)(&set.levels[level]).map_or(Ok(()), Err)?;
        let is_usable = |level: &&Level| (self.why_unplayable)(level).is_none();
        let first = set.levels[..level].iter().filter(is_usable).count();
        let order = self.built_in(&set.id).map_or(self.order_in_files, |set| set.order);
        let levels = set.levels.iter().filter(is_usable).cloned().collect();
        // Tables go by a level's number, so a set that once had more usable levels gets new ones.
        let has_shrunk =
            set.levels.iter().any(|level| (self.can_replay)(level) && !is_usable(&level));
        let id = if has_shrunk { format!("{}-cut", set.id) } else { set.id.clone() };
        let usable = LevelSet { id, name: set.name.clone(), levels };
        Course::new(Arc::new(usable), order).starting_at(first).ok_or("is not in the set")
    }
}
