//! Keeps the score book on disk, with a spare copy, so that no score is ever lost.
//!
//! A score that cannot be saved waits in a small file of its own, which needs no lock.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::files::{damaged_name, name_of, with_suffix};
use super::score_book::RankingOf;
use super::score_format::{self, KIND};
use super::{DecodeError, Entry, Files, Folders, Initials, Lock, RunId, ScoreBook, Table};
use crate::core::{Ranking, TableId};

pub struct ScoreFile {
    files: Files,
    path: PathBuf,
    spare: PathBuf,
    unsaved_folder: PathBuf,
    book: ScoreBook,
    /// In the book, and not yet in its file.
    unsaved: Vec<Unsaved>,
    /// Repairs that the player has not been told of.
    notices: Vec<String>,
}

struct Unsaved {
    table: TableId,
    entry: Entry,
    ranking: Ranking,
    /// Whether its initials replace those that the run may be listed under.
    is_signed_again: bool,
    /// The file in which it waits, if that could be written.
    kept_in: Option<PathBuf>,
}

impl Unsaved {
    fn enter(&self, book: &mut ScoreBook) {
        book.add(&self.table, self.entry.clone(), self.ranking);
        if self.is_signed_again {
            book.sign(self.entry.id, self.entry.initials);
        }
    }

    /// Writes it to a file of its own, and returns that.
    fn leave_in(&self, files: &Files, folder: &Path) -> Option<PathBuf> {
        let mut alone = ScoreBook::default();
        self.enter(&mut alone);
        let path = folder.join(format!("{:016x}.bin", self.entry.id.0));
        files.write(&path, &score_format::encode(&alone).ok()?).ok().map(|()| path)
    }
}

enum Found {
    Nothing,
    Book(ScoreBook),
    Damage(String),
}

impl ScoreFile {
    /// Touches no file until it is asked to load or save.
    pub fn new(files: &Files, folders: &Folders) -> Self {
        Self {
            files: files.clone(),
            path: folders.scores(),
            spare: with_suffix(&folders.scores(), ".spare"),
            unsaved_folder: folders.unsaved_scores(),
            book: ScoreBook::default(),
            unsaved: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Every score there is, with no repairs. `None` if that cannot be known from the main file.
    pub(super) fn peek(&self) -> Option<ScoreBook> {
        let was_damaged = |path| self.files.exists(&damaged_name(path, 1));
        match self.read(&self.path).ok()? {
            _ if !self.waiting_files().is_empty() => None,
            // The recordings may be all that is left of the scores that were in them.
            _ if was_damaged(&self.path) && was_damaged(&self.spare) => None,
            Found::Book(book) => Some(book),
            Found::Nothing if !self.files.exists(&self.spare) => Some(ScoreBook::default()),
            _ => None,
        }
    }

    pub fn book(&self) -> &ScoreBook {
        &self.book
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Whether a run's score is in the book, and would be lost if the game ended now.
    pub fn is_only_in_memory(&self, run: RunId) -> bool {
        self.unsaved.iter().any(|score| score.entry.id == run && score.kept_in.is_none())
    }

    /// Enough for a player to write down what could not be saved.
    pub fn describe_unsaved(&self) -> String {
        let describe = |Unsaved { table, entry, kept_in, .. }: &Unsaved| {
            let fate = if kept_in.is_some() { " (kept for the next start)" } else { "" };
            format!("{}'s {} in {}{fate}", entry.initials, entry.result.summary.score, table.game)
        };
        self.unsaved.iter().map(describe).collect::<Vec<_>>().join(", ")
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Reads the scores, repairs any damage, and adds those that an earlier launch could not save.
    ///
    /// After an error the book holds what could be read.
    pub fn load(&mut self, ranking_of: RankingOf) -> Result<()> {
        for path in self.waiting_files().into_iter().rev() {
            if let Err(error) = self.take_up(path, ranking_of) {
                self.notices.push(format!("{error:#}"));
            }
        }
        let (main, spare) = (self.read(&self.path), self.read(&self.spare));
        let healthy = matches!(
            (&main, &spare),
            (Ok(Found::Book(_)), Ok(Found::Book(_))) | (Ok(Found::Nothing), Ok(Found::Nothing))
        );
        if let (Ok(Found::Book(book)), _) | (_, Ok(Found::Book(book))) = (main, spare) {
            self.adopt(book);
        }
        if healthy && !self.has_unsaved() { Ok(()) } else { self.save() }
    }

    /// Lists a score at once. It stays unsaved until a [`Self::save`] succeeds.
    pub fn add(&mut self, table: TableId, entry: Entry, ranking: Ranking) {
        self.hold(Unsaved { table, entry, ranking, is_signed_again: false, kept_in: None });
    }

    /// Puts other initials on a listed score, which is then unsaved.
    pub fn sign(&mut self, run: RunId, initials: Initials, ranking: Ranking) {
        let Some((table, place)) = self.book.find(run) else { return };
        let (entry, table) = (Entry { initials, ..table.entries[place].clone() }, table.id.clone());
        // A file in which it waits under the old initials must still go once it is saved.
        let kept_in = self
            .unsaved
            .extract_if(.., |score| score.entry.id == run)
            .last()
            .and_then(|score| score.kept_in);
        let mut score = Unsaved { table, entry, ranking, is_signed_again: true, kept_in };
        if score.kept_in.is_some() {
            score.kept_in =
                score.leave_in(&self.files, &self.unsaved_folder).or(score.kept_in.take());
        }
        self.hold(score);
    }

    pub fn save(&mut self) -> Result<()> {
        self.lock_and_read()
            .and_then(|_lock| self.write_book())
            .inspect_err(|_| self.leave_waiting())
    }

    fn hold(&mut self, score: Unsaved) {
        score.enter(&mut self.book);
        self.unsaved.push(score);
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        score_format::encode(&self.book)
    }

    /// Adds the scores of another file, and counts those that are new.
    pub fn import(&mut self, bytes: &[u8], ranking_of: RankingOf) -> Result<usize> {
        self.merge(&score_format::decode(bytes)?, ranking_of)
    }

    /// Reads what another copy of the game has saved, and puts back whatever that has written over.
    pub fn refresh(&mut self, ranking_of: RankingOf) -> Result<()> {
        self.merge(&self.book.clone(), ranking_of).map(drop)
    }

    fn merge(&mut self, other: &ScoreBook, ranking_of: RankingOf) -> Result<usize> {
        let _lock = self.lock_and_read()?;
        match self.book.merge(other, ranking_of) {
            0 => Ok(0),
            added => self.write_book().map(|()| added),
        }
    }

    /// Another copy may have saved since the book was read. What is unsaved stays in it.
    fn lock_and_read(&mut self) -> Result<Lock> {
        // A file which must be left alone is a better cause to name than its lock.
        let lock =
            self.files.lock(&self.path).or_else(|error| self.read(&self.path).and(Err(error)))?;
        if let Some(book) = self.recover()? {
            self.adopt(book);
        }
        Ok(lock)
    }

    fn write_book(&mut self) -> Result<()> {
        let bytes = self.encode()?;
        KIND.replace(&self.files, &self.path, &self.path, &bytes)?;
        for path in self.unsaved.drain(..).filter_map(|score| score.kept_in) {
            // One that stays is signed again at the next start, and a run is listed only once.
            let _ = self.files.remove(&path);
        }
        if let Err(error) = self.refresh_spare(&bytes) {
            self.notices.push(format!("The scores are saved, but not their spare copy: {error:#}"));
        }
        Ok(())
    }

    fn waiting_files(&self) -> Vec<PathBuf> {
        let mut paths = self.files.list(&self.unsaved_folder);
        paths.retain(|path| name_of(path).ends_with(".bin"));
        paths
    }

    /// The error that made this needed is the one to report, and the next save tries this again.
    fn leave_waiting(&mut self) {
        for score in self.unsaved.iter_mut().filter(|score| score.kept_in.is_none()) {
            score.kept_in = score.leave_in(&self.files, &self.unsaved_folder);
        }
    }

    /// A score of a game that this version lacks goes on waiting.
    fn take_up(&mut self, path: PathBuf, ranking_of: RankingOf) -> Result<()> {
        match self.read(&path)? {
            Found::Book(book) => {
                if let [Table { id, entries, .. }] = book.tables()
                    && let ([entry], Some(ranking)) = (&entries[..], ranking_of(&id.game))
                {
                    let (table, entry) = (id.clone(), entry.clone());
                    self.hold(Unsaved {
                        table,
                        entry,
                        ranking,
                        is_signed_again: true,
                        kept_in: Some(path),
                    });
                }
                Ok(())
            }
            Found::Damage(cause) => self.set_aside(path, &cause, "It held one score."),
            Found::Nothing => Ok(()),
        }
    }

    fn adopt(&mut self, book: ScoreBook) {
        self.book = book;
        self.unsaved.iter().for_each(|score| score.enter(&mut self.book));
    }

    /// The book on disk, from the spare if need be. A damaged main file is moved aside.
    fn recover(&mut self) -> Result<Option<ScoreBook>> {
        let main = match self.read(&self.path)? {
            Found::Book(book) => return Ok(Some(book)),
            other => other,
        };
        let spare = match self.read(&self.spare)? {
            Found::Book(book) => Some(book),
            Found::Nothing | Found::Damage(_) => None,
        };
        let remedy = if spare.is_some() {
            "The spare copy took its place."
        } else {
            "There was no good spare copy."
        };
        match main {
            Found::Damage(cause) => self.set_aside(self.path.clone(), &cause, remedy)?,
            _ if spare.is_some() => {
                self.notices.push(format!("{} was missing. {remedy}", name_of(&self.path)))
            }
            _ => {}
        }
        Ok(spare)
    }

    fn refresh_spare(&mut self, bytes: &[u8]) -> Result<()> {
        if let Found::Damage(cause) = self.read(&self.spare)? {
            self.set_aside(self.spare.clone(), &cause, "A new one was made.")?;
        }
        KIND.replace(&self.files, &self.spare, &self.path, bytes)
    }

    fn set_aside(&mut self, path: PathBuf, cause: &str, remedy: &str) -> Result<()> {
        let aside = self.files.move_aside(&path)?;
        let (damaged, kept) = (name_of(&path), name_of(&aside));
        self.notices
            .push(format!("{damaged} was damaged ({cause}) and is kept as {kept}. {remedy}"));
        Ok(())
    }

    /// Fails for a file that must be left as it is: one that is unreadable, or from a newer version.
    fn read(&self, path: &Path) -> Result<Found> {
        let Some(bytes) = self.files.read_if_present(path, KIND.most_bytes)? else {
            return Ok(Found::Nothing);
        };
        match score_format::decode(&bytes) {
            Ok(book) => Ok(Found::Book(book)),
            Err(DecodeError::Damaged(cause)) => Ok(Found::Damage(cause)),
            Err(newer) => Err(newer).with_context(|| path.display().to_string()),
        }
    }
}
