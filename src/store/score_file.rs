//! Keeps the score book on disk, with a spare copy, so that no score is ever lost.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::envelope::Refusal;
use super::{Entry, ScoreBook, TableId, disk, score_format};

pub struct ScoreFile {
    path: PathBuf,
    spare: PathBuf,
    book: ScoreBook,
    /// In the book, and not yet on disk.
    unsaved: Vec<(TableId, Entry)>,
    /// Repairs that the player has not been told of.
    notices: Vec<String>,
}

enum Found {
    Nothing,
    Book(ScoreBook),
    Damage(String),
}

impl ScoreFile {
    /// Touches no file until it is asked to load or save.
    pub fn new(path: PathBuf) -> Self {
        let spare = disk::with_suffix(&path, ".spare");
        Self { path, spare, book: ScoreBook::default(), unsaved: Vec::new(), notices: Vec::new() }
    }

    /// The scores as they are on disk, with no repairs. `None` if they cannot be known.
    pub(super) fn peek(path: &Path) -> Option<ScoreBook> {
        match (read(path).ok()?, Self::new(path.into()).spare.exists()) {
            (Found::Book(book), _) => Some(book),
            (Found::Nothing, false) => Some(ScoreBook::default()),
            _ => None,
        }
    }

    pub fn book(&self) -> &ScoreBook {
        &self.book
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Enough for a player to write down what could not be saved.
    pub fn describe_unsaved(&self) -> String {
        let describe = |(table, entry): &(TableId, Entry)| {
            format!("{}'s {} in {}", entry.initials, entry.summary.score, table.game.slug())
        };
        self.unsaved.iter().map(describe).collect::<Vec<_>>().join(", ")
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Reads the scores and repairs any damage. After an error the book holds what could be read.
    pub fn load(&mut self) -> Result<()> {
        let main = read(&self.path);
        let spare = read(&self.spare);
        let healthy = matches!(
            (&main, &spare),
            (Ok(Found::Book(_)), Ok(Found::Book(_))) | (Ok(Found::Nothing), Ok(Found::Nothing))
        );
        if let (Ok(Found::Book(book)), _) | (_, Ok(Found::Book(book))) = (main, spare) {
            self.adopt(book);
        }
        if healthy { Ok(()) } else { self.save() }
    }

    /// Lists a score at once. It stays unsaved until a [`Self::save`] succeeds.
    pub fn add(&mut self, table: TableId, entry: Entry) {
        self.book.add(&table, entry);
        self.unsaved.push((table, entry));
    }

    /// Locks, reads again, adds what is unsaved, and writes: another copy may have saved meanwhile.
    pub fn save(&mut self) -> Result<()> {
        // Before the lock, so that a file which must be left alone is named as the cause.
        let _lock = disk::lock(&self.path).or_else(|error| read(&self.path).and(Err(error)))?;
        if let Some(book) = self.recover()? {
            self.adopt(book);
        }
        let bytes = score_format::encode(&self.book)?;
        disk::replace(&self.path, &bytes)?;
        self.unsaved.clear();
        if let Err(error) = self.refresh_spare(&bytes) {
            self.notices.push(format!("The scores are saved, but not their spare copy: {error:#}"));
        }
        Ok(())
    }

    fn adopt(&mut self, book: ScoreBook) {
        self.book = book;
        for (table, entry) in &self.unsaved {
            self.book.add(table, *entry);
        }
    }

    /// The book on disk, from the spare if need be. A damaged main file is moved aside.
    fn recover(&mut self) -> Result<Option<ScoreBook>> {
        let main = match read(&self.path)? {
            Found::Book(book) => return Ok(Some(book)),
            other => other,
        };
        let spare = match read(&self.spare)? {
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
                self.notices.push(format!("{} was missing. {remedy}", name(&self.path)))
            }
            _ => {}
        }
        Ok(spare)
    }

    fn refresh_spare(&mut self, bytes: &[u8]) -> Result<()> {
        if let Found::Damage(cause) = read(&self.spare)? {
            self.set_aside(self.spare.clone(), &cause, "A new one was made.")?;
        }
        disk::replace(&self.spare, bytes)
    }

    fn set_aside(&mut self, path: PathBuf, cause: &str, remedy: &str) -> Result<()> {
        let aside = disk::move_aside(&path)?;
        let (damaged, kept) = (name(&path), name(&aside));
        self.notices
            .push(format!("{damaged} was damaged ({cause}) and is kept as {kept}. {remedy}"));
        Ok(())
    }
}

/// Fails for a file that must be left as it is: one that is unreadable, or from a newer version.
fn read(path: &Path) -> Result<Found> {
    let Some(bytes) = disk::read_if_present(path, score_format::KIND.most_bytes)? else {
        return Ok(Found::Nothing);
    };
    match score_format::decode(&bytes) {
        Ok(book) => Ok(Found::Book(book)),
        Err(Refusal::Damaged(cause)) => Ok(Found::Damage(cause)),
        Err(newer) => Err(newer).with_context(|| path.display().to_string()),
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
