//! The level file that an editor works on, and that editor's own draft of it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::drafts::{FileVersion, KeptDraft};
use super::files::with_suffix;
use super::{Drafts, Files, Folders, LevelSource, name_of, read_levels};
use crate::levels::{self, Document, EditableSet, LevelFormat};

const LONGEST_STEM: usize = 40;

pub struct EditedFile {
    files: Files,
    path: PathBuf,
    document: Document,
    /// The version that the work started from, to notice an edit from outside.
    base: FileVersion,
    own_draft: PathBuf,
    /// Earlier work on this file that the player has yet to answer for, the latest last.
    offered: Vec<(KeptDraft, Document)>,
    /// The earlier work that this editor goes on from. It stays until something has its place.
    taken_up: Option<KeptDraft>,
}

/// What opening a file needs.
pub struct LevelOpener<'a> {
    pub files: &'a Files,
    pub folders: &'a Folders,
    pub drafts: &'a Drafts,
    pub formats: Vec<&'static LevelFormat>,
}

impl LevelOpener<'_> {
    /// Opens a file of ours, a new one in `format` if there is none, or a copy of an imported set.
    pub fn open(
        &self,
        path: &Path,
        format: &'static LevelFormat,
    ) -> Result<(EditedFile, EditableSet)> {
        let bytes = self.files.read_if_present(path, levels::MOST_BYTES)?;
        let base = FileVersion::of(bytes.as_deref());
        let within_limit = bytes.filter(|bytes| bytes.len() <= levels::MOST_BYTES);
        if base == FileVersion::Absent
            || within_limit.as_ref().is_some_and(|it| it.trim_ascii().is_empty())
        {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            return Ok((
                self.at(path, Document::new(format), base),
                EditableSet::blank(format, name.into()),
            ));
        }
        if let Some(document) =
            within_limit.and_then(|it| Document::parse(&levels::decode(&it), &self.formats))
        {
            let set = document.set().clone();
            return Ok((self.at(path, document, base), set));
        }
        let file = read_levels(self.files, path, &self.formats)?;
        let set = file.set.with_context(|| format!("{} has no playable level", path.display()))?;
        Ok(self.begin(EditableSet::copy_of(file.format, set.name.clone(), &set)))
    }

    /// A file in `levels/` that has neither been saved nor drafted, named for the set.
    pub fn begin(&self, set: EditableSet) -> (EditedFile, EditableSet) {
        let stem = levels::slug(&set.name, LONGEST_STEM);
        let name = |number| {
            self.files.full_path(&self.folders.levels().join(format!("{stem}-{number}.toml")))
        };
        let is_free = |path: &PathBuf| {
            !self.files.exists(path) && self.drafts.kept(Some(path)).next().is_none()
        };
        let path = (1..u32::MAX).map(name).find(is_free).unwrap_or_else(|| name(0));
        (self.at(&path, Document::new(set.format), FileVersion::Absent), set)
    }

    /// The files that have drafts, the latest first.
    pub fn files_with_drafts(&self) -> Vec<(PathBuf, &'static LevelFormat)> {
        self.readable_drafts(None)
            .map(|(kept, document)| (kept.of, document.set().format))
            .collect()
    }

    fn readable_drafts(&self, of: Option<&Path>) -> impl Iterator<Item = (KeptDraft, Document)> {
        self.drafts.kept(of).filter_map(|draft| {
            Document::parse(&draft.text, &self.formats).map(|document| (draft, document))
        })
    }

    fn at(&self, path: &Path, document: Document, base: FileVersion) -> EditedFile {
        let path = self.files.full_path(path);
        let mut offered: Vec<_> = self.readable_drafts(Some(&path)).collect();
        offered.reverse();
        let (files, own_draft) = (self.files.clone(), self.drafts.new_path(&path));
        EditedFile { files, path, document, base, own_draft, offered, taken_up: None }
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
    pub fn save(&mut self, set: &EditableSet, drafts: &mut Drafts) -> Result<Option<PathBuf>> {
        let (text, path) = (self.document.render(set), self.path.display());
        ensure!(
            text.len() <= levels::MOST_BYTES,
            "{path} is not saved: it would pass the limit of 4 MiB, and then could not be opened"
        );
        let now = self.files.read_if_present(&self.path, levels::MOST_BYTES)?;
        let mut kept = None;
        if let Some(outside) =
            now.filter(|now| FileVersion::of(Some(now)) != self.base && now != text.as_bytes())
        {
            ensure!(
                outside.len() <= levels::MOST_BYTES,
                "{path} is not saved: it has changed outside the editor, and is too large to keep a copy of"
            );
            let copy =
                self.files.first_free(|number| with_suffix(&self.path, &format!(".{number}~")));
            self.files.write(kept.insert(copy), &outside)?;
        }
        self.files.write(&self.path, text.as_bytes())?;
        self.base = FileVersion::of(Some(text.as_bytes()));
        self.discard_draft(drafts);
        Ok(kept)
    }

    pub fn keep_draft(&mut self, set: &EditableSet, drafts: &mut Drafts) -> Result<()> {
        let (path, of, text) =
            (self.own_draft.clone(), self.path.clone(), self.document.render(set));
        drafts.keep(KeptDraft { path, of, base: self.base, text })?;
        self.taken_up.take().into_iter().for_each(|earlier| drafts.discard_as_seen(&earlier));
        Ok(())
    }

    /// Only this editor's own.
    pub fn discard_draft(&mut self, drafts: &mut Drafts) {
        drafts.discard(&self.own_draft);
        self.taken_up.take().into_iter().for_each(|earlier| drafts.discard_as_seen(&earlier));
    }

    pub fn has_offer(&self) -> bool {
        !self.offered.is_empty()
    }

    /// What the player should know before going on from the draft on offer.
    pub fn offer_warning(&self) -> Option<&'static str> {
        match (self.offered.last()?.0.base, self.base) {
            (then, now) if then == now || now == FileVersion::Absent => None,
            (FileVersion::Unknown, _) => {
                Some("The file may have changed since. A save keeps both.")
            }
            _ => Some("The file has changed since. A save keeps both."),
        }
    }

    /// Goes on from the draft on offer, with its comments. Any older ones wait for another time.
    pub fn take_offer(&mut self) -> Option<EditableSet> {
        let (earlier, document) = std::mem::take(&mut self.offered).pop()?;
        (self.base, self.document, self.taken_up) = (earlier.base, document, Some(earlier));
        Some(self.document.set().clone())
    }

    /// The next older draft, if there is one, is then on offer.
    pub fn discard_offer(&mut self, drafts: &mut Drafts) {
        self.offered.pop().into_iter().for_each(|(earlier, _)| drafts.discard_as_seen(&earlier));
    }
}
