//! The player's own levels: the file that an editor works on, and its drafts.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Change, Player};
use crate::levels::{self, Document, EditableSet, LevelFormat};
use crate::store::{Draft, FileVersion, LevelSource, name_of, numbered, read_levels};
use crate::text::{Message, Text, message, text};

const LONGEST_STEM: usize = 40;

fn shown(path: &Path) -> Text {
    Text::verbatim(path.display().to_string())
}

pub struct EditedFile {
    path: PathBuf,
    document: Document,
    /// The version that the work started from, to notice an edit from outside.
    base: FileVersion,
    own_draft: PathBuf,
    /// Earlier work on this file that the player has yet to answer for, the latest last.
    offered: Vec<(Draft, Document)>,
    /// The earlier work that this editor goes on from. It stays until something has its place.
    taken_up: Option<Draft>,
}

impl Player {
    /// Opens a file of ours, a new one in `format` if there is none, or a copy of an imported set.
    pub fn edit_file(
        &self,
        path: &Path,
        format: &'static LevelFormat,
    ) -> Result<(EditedFile, EditableSet)> {
        let (files, formats) = (&self.host.files, self.games.level_formats());
        let bytes = files.read_if_present(path, levels::MOST_BYTES)?;
        let (base, bytes) = (FileVersion::of(bytes.as_deref()), bytes.unwrap_or_default());
        if bytes.len() <= levels::MOST_BYTES {
            if bytes.trim_ascii().is_empty() {
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                let set = EditableSet::blank(format, name.into());
                return Ok((self.edited_file(path, Document::new(format), base), set));
            }
            if let Some(document) = Document::parse(&levels::decode(&bytes), &formats) {
                let set = document.set().clone();
                return Ok((self.edited_file(path, document, base), set));
            }
        }
        let file = read_levels(files, path, &formats)?;
        let set =
            file.set.with_context(|| text!("{file} has no playable level", file = shown(path)))?;
        Ok(self.edit_new(EditableSet::copy_of(file.format, set.name.clone(), &set)))
    }

    /// Begins a file in `levels/` that has neither been saved nor drafted, named for the set.
    pub fn edit_new(&self, set: EditableSet) -> (EditedFile, EditableSet) {
        let stem = levels::slug(&set.name, LONGEST_STEM);
        let path = self.unused_name(&self.host.folders.levels(), &stem);
        (self.edited_file(&path, Document::new(set.format), FileVersion::Absent), set)
    }

    fn unused_name(&self, folder: &Path, stem: &str) -> PathBuf {
        let (files, drafts) = (&self.host.files, self.drafts());
        let name = |number| files.full_path(&folder.join(format!("{stem}-{number}.toml")));
        let is_unused = |path: &PathBuf| {
            !files.exists(path) && !drafts.iter().any(|draft| draft.is_of(path, files))
        };
        (1..u32::MAX).map(name).find(is_unused).unwrap_or_else(|| name(0))
    }

    fn edited_file(&self, path: &Path, document: Document, base: FileVersion) -> EditedFile {
        let path = self.host.files.full_path(path);
        let drafts = self.drafts().into_iter().rev();
        let of_this = drafts.filter(|draft| draft.is_of(&path, &self.host.files));
        let offered = of_this.filter_map(|draft| self.with_document(draft)).collect();
        let own_draft = self.folder.drafts.new_path(&path);
        EditedFile { path, document, base, own_draft, offered, taken_up: None }
    }

    fn with_document(&self, draft: Draft) -> Option<(Draft, Document)> {
        let document = Document::parse(&draft.text, &self.games.level_formats())?;
        Some((draft, document))
    }

    /// The level files that have drafts, the latest first.
    pub fn files_with_drafts(&self) -> Vec<(PathBuf, &'static LevelFormat)> {
        let readable = self.drafts().into_iter().filter_map(|draft| self.with_document(draft));
        readable.map(|(draft, document)| (draft.of, document.set().format)).collect()
    }

    /// Every draft, written or not, the latest first.
    pub(super) fn drafts(&self) -> Vec<Draft> {
        self.saves.flush();
        let mut drafts = self.folder.drafts.all();
        for unsaved in self.saves.unsaved() {
            if let Change::Draft { draft, replaces } = &*unsaved.change {
                drafts.retain(|older| older.path != draft.path && Some(older) != replaces.as_ref());
                drafts.insert(0, draft.clone());
            }
        }
        drafts
    }

    /// Discards another editor's draft, unless that editor has added to it since it was read.
    fn discard_as_seen(&self, seen: &Draft) {
        self.saves.cancel(|change| matches!(change, Change::Draft { draft, .. } if draft == seen));
        self.folder.drafts.discard_as_seen(seen);
    }

    /// Deletes one of the player's own sets. Call this only on the player's word.
    pub fn delete_levels(&self, path: &Path) -> Result<()> {
        self.host.files.remove(path)?;
        ensure!(!self.host.files.exists(path), text!("{file} is read-only", file = shown(path)));
        Ok(())
    }

    /// Copies a set into `levels/`, unless it is there already. Returns the copy, and whether it is new.
    pub fn keep_levels(&mut self, source: &LevelSource) -> Result<(PathBuf, bool)> {
        self.since_launch.has_edited = true;
        source.keep_in(&self.host.files, &self.host.folders.levels())
    }
}

impl EditedFile {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file as a save would write it.
    pub fn source_of(&self, set: &EditableSet) -> LevelSource {
        LevelSource::new(&name_of(&self.path), self.document.render(set).into_bytes())
    }

    /// Returns where a version that was changed from outside has been kept, if there was one.
    pub fn save(&mut self, set: &EditableSet, player: &mut Player) -> Result<Option<PathBuf>> {
        let (text, files) = (self.document.render(set), &player.host.files);
        ensure!(
            text.len() <= levels::MOST_BYTES,
            text!(
                "{file} is not saved: it would pass the limit of 4 MiB, and then could not be opened",
                file = shown(&self.path)
            )
        );
        let mut kept = None;
        if let Some(outside) = files.read_if_present(&self.path, levels::MOST_BYTES)?
            && FileVersion::of(Some(&outside)) != self.base
            && outside != text.as_bytes()
        {
            if self.base == FileVersion::Absent {
                // Another new set has taken the name since this one was begun.
                self.path = files.first_free(|number| numbered(&self.path, number));
            } else {
                ensure!(
                    outside.len() <= levels::MOST_BYTES,
                    text!(
                        "{file} is not saved: it has changed outside the editor, and is too large to keep a copy of",
                        file = shown(&self.path)
                    )
                );
                kept = Some(files.keep_earlier_version(&self.path, &outside)?);
            }
        }
        files.write(&self.path, text.as_bytes())?;
        self.base = FileVersion::of(Some(text.as_bytes()));
        self.discard_draft(player);
        player.since_launch.has_edited = true;
        Ok(kept)
    }

    pub fn keep_draft(&self, set: &EditableSet, player: &mut Player) {
        let (path, of) = (self.own_draft.clone(), self.path.clone());
        let draft = Draft { path, of, base: self.base, text: self.document.render(set) };
        player.keep(Change::Draft { draft, replaces: self.taken_up.clone() });
        player.since_launch.has_edited = true;
    }

    /// Discards this editor's own draft, and the earlier one that it went on from.
    pub fn discard_draft(&mut self, player: &Player) {
        let own = &self.own_draft;
        player.saves.cancel(|it| matches!(it, Change::Draft { draft, .. } if draft.path == *own));
        player.folder.drafts.discard(own);
        if let Some(earlier) = self.taken_up.take() {
            player.discard_as_seen(&earlier);
        }
    }

    pub fn has_offer(&self) -> bool {
        !self.offered.is_empty()
    }

    /// What the player should know before going on from the draft on offer.
    pub fn offer_warning(&self) -> Option<Message> {
        match (self.offered.last()?.0.base, self.base) {
            (then, now) if then == now || now == FileVersion::Absent => None,
            (FileVersion::Unknown, _) => {
                Some(message!("The file may have changed since. A save keeps both."))
            }
            _ => Some(message!("The file has changed since. A save keeps both.")),
        }
    }

    /// Goes on from the draft on offer, with its comments. Any older ones wait for another time.
    pub fn take_offer(&mut self) -> Option<EditableSet> {
        let (earlier, document) = std::mem::take(&mut self.offered).pop()?;
        (self.base, self.document, self.taken_up) = (earlier.base, document, Some(earlier));
        Some(self.document.set().clone())
    }

    /// Discards the draft on offer. The next older one, if there is one, is then on offer.
    pub fn discard_offer(&mut self, player: &Player) {
        if let Some((earlier, _)) = self.offered.pop() {
            player.discard_as_seen(&earlier);
        }
    }
}
