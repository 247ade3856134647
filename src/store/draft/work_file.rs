//! The file that the editor works on, and the spare draft that outlives a kill.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::{Craft, Draft, Manuscript};
use crate::games::levels::{self, AnySet};
use crate::store::{Folders, disk, library};

/// A spare draft's first line, which goes on with the path that it is a draft of.
const DRAFT_OF: &str = "# An unsaved draft of ";
const LONGEST_STEM: usize = 40;

pub struct WorkFile {
    path: PathBuf,
    spare: PathBuf,
    manuscript: Manuscript,
    /// The file as it was last read or written, to notice an edit from outside.
    on_disk: Option<Vec<u8>>,
}

impl WorkFile {
    /// Opens a file of ours, a new one of `craft` if there is none, or a copy of an LBreakout set.
    pub fn open(path: &Path, craft: Craft, folders: &Folders) -> Result<(Self, Draft)> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let bytes = disk::read_if_present(path, levels::MOST_BYTES)?;
        let Some(written) = bytes.as_ref().filter(|bytes| !bytes.trim_ascii().is_empty()) else {
            return Ok((
                Self::at(path, Manuscript::new(craft), bytes, folders),
                Draft::blank(craft, name.into()),
            ));
        };
        let within_limit = written.len() <= levels::MOST_BYTES;
        if let Some(manuscript) =
            within_limit.then(|| Manuscript::parse(&levels::decode(written))).flatten()
        {
            let draft = manuscript.draft().clone();
            return Ok((Self::at(path, manuscript, bytes, folders), draft));
        }
        match library::read_levels(path)? {
            AnySet::Bricks(set) => Ok(Self::copy(Draft::of_bricks(&set), folders)),
            AnySet::Snake(set) => Ok(Self::copy(Draft::of_mazes(&set), folders)),
            AnySet::Unplayable { .. } => Err(anyhow!("{} has no playable level", path.display())),
        }
    }

    /// A file in `levels/` that has neither been saved nor drafted, named for the draft.
    pub fn copy(draft: Draft, folders: &Folders) -> (Self, Draft) {
        let stem = levels::slug(&draft.name, LONGEST_STEM);
        let numbered = |number: u32| {
            Self::at(
                &folders.levels().join(format!("{stem}-{number}.toml")),
                Manuscript::new(draft.craft),
                None,
                folders,
            )
        };
        let is_free = |file: &Self| !file.path.exists() && !file.spare.exists();
        ((1..u32::MAX).map(numbered).find(is_free).unwrap_or_else(|| numbered(0)), draft)
    }

    fn at(
        path: &Path,
        manuscript: Manuscript,
        on_disk: Option<Vec<u8>>,
        folders: &Folders,
    ) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let spare = folders
            .drafts()
            .join(format!("{:08x}.toml", crc32fast::hash(path.as_os_str().as_encoded_bytes())));
        Self { path, spare, manuscript, on_disk }
    }

    /// A file that has a spare draft waiting, if any has.
    pub fn with_spare(folders: &Folders) -> Option<PathBuf> {
        library::files_in(&folders.drafts()).iter().find_map(|spare| Some(read_spare(spare)?.0))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns where a version that was changed from outside has been kept, if there was one.
    pub fn save(&mut self, draft: &Draft) -> Result<Option<PathBuf>> {
        let text = self.manuscript.render(draft);
        let outside = disk::read_if_present(&self.path, levels::MOST_BYTES)?
            .filter(|now| Some(now) != self.on_disk.as_ref());
        let keep = |bytes: Vec<u8>| {
            let kept =
                disk::first_free(|number| disk::with_suffix(&self.path, &format!(".{number}~")));
            disk::replace(&kept, &bytes).map(|()| kept)
        };
        let kept = outside.map(keep).transpose()?;
        disk::replace(&self.path, text.as_bytes())?;
        self.on_disk = Some(text.into_bytes());
        self.discard_spare();
        Ok(kept)
    }

    pub fn keep_spare(&self, draft: &Draft) -> Result<()> {
        let text = format!("{DRAFT_OF}{}\n{}", self.path.display(), self.manuscript.render(draft));
        disk::replace(&self.spare, text.as_bytes()).context("Could not keep a spare draft")
    }

    pub fn discard_spare(&self) {
        // A spare that stays is only offered once more.
        let _ = fs::remove_file(&self.spare);
    }

    pub fn has_spare(&self) -> bool {
        read_spare(&self.spare).is_some()
    }

    /// Goes on from the spare draft, with its comments.
    pub fn restore_spare(&mut self) -> Option<Draft> {
        self.manuscript = read_spare(&self.spare)?.1;
        Some(self.manuscript.draft().clone())
    }
}

fn read_spare(spare: &Path) -> Option<(PathBuf, Manuscript)> {
    let text = String::from_utf8(disk::read_up_to(spare, 2 * levels::MOST_BYTES).ok()?).ok()?;
    let (path, rest) = text.strip_prefix(DRAFT_OF)?.split_once('\n')?;
    Some((path.into(), Manuscript::parse(rest)?))
}
