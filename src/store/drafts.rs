//! The `drafts/` folder: each editor's unsaved work, which outlives a kill or a closed window.
//!
//! A draft is the level file as it would be saved, under a heading of comments.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::files::{name_of, safe_name};
use super::{Files, Folders};
use crate::levels;

/// Each goes on with the path of the file that it is a draft of.
const HEADING: &str = "# A draft in format 2 of ";
const FORMAT_1_HEADING: &str = "# An unsaved draft of ";
const BASE: &str = "# It was made from version ";
/// A file within its own limit can take three times the bytes once it is UTF-8.
const MOST_BYTES: usize = 4 * levels::MOST_BYTES;

/// Tells whether a file is still what it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileVersion {
    Absent,
    Checksum(u32),
    /// A draft of format 1 does not say.
    Unknown,
}

impl FileVersion {
    pub fn of(bytes: Option<&[u8]>) -> Self {
        bytes.map_or(Self::Absent, |bytes| Self::Checksum(crc32fast::hash(bytes)))
    }

    fn word(self) -> String {
        match self {
            Self::Absent => "none".into(),
            Self::Checksum(sum) => format!("{sum:08x}"),
            Self::Unknown => "unknown".into(),
        }
    }

    fn named(word: &str) -> Self {
        let other = if word == "none" { Self::Absent } else { Self::Unknown };
        u32::from_str_radix(word, 16).map_or(other, Self::Checksum)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct KeptDraft {
    /// Where the draft itself is.
    pub path: PathBuf,
    pub of: PathBuf,
    pub base: FileVersion,
    pub text: String,
}

impl KeptDraft {
    fn render(&self) -> String {
        let of = self.of.display().to_string().replace(['\n', '\r'], "?");
        format!("{HEADING}{of}\n{BASE}{}\n{}", self.base.word(), self.text)
    }

    fn parse(path: &Path, file: &str) -> Option<Self> {
        let (heading, rest) = file.split_once('\n')?;
        let (of, base, text) = match heading.strip_prefix(FORMAT_1_HEADING) {
            Some(of) => (of, FileVersion::Unknown, rest),
            None => {
                let (base, text) = rest.strip_prefix(BASE)?.split_once('\n')?;
                (heading.strip_prefix(HEADING)?, FileVersion::named(base), text)
            }
        };
        Some(Self { path: path.into(), of: of.into(), base, text: text.into() })
    }
}

pub struct Drafts {
    files: Files,
    folder: PathBuf,
    rescue_folder: PathBuf,
    /// Those whose last write failed, by their paths.
    unwritten: BTreeMap<PathBuf, KeptDraft>,
}

/// How the names of a file's drafts begin.
fn stem_for(file: &Path) -> String {
    format!("{:08x}", crc32fast::hash(file.as_os_str().as_encoded_bytes()))
}

impl Drafts {
    pub fn new(files: &Files, folders: &Folders) -> Self {
        let (folder, rescue_folder) = (folders.drafts(), folders.rescue.clone());
        Self { files: files.clone(), folder, rescue_folder, unwritten: BTreeMap::new() }
    }

    /// A place for a draft of a file, which no other editor has.
    pub(super) fn new_path(&self, file: &Path) -> PathBuf {
        self.folder.join(format!("{}-{:08x}.toml", stem_for(file), rand::random::<u32>()))
    }

    /// The drafts of one file, or of all. The latest comes first.
    pub(super) fn kept(&self, of: Option<&Path>) -> impl Iterator<Item = KeptDraft> {
        let mut paths = self.files.list(&self.folder);
        paths.retain(|path| !self.unwritten.contains_key(path) && name_of(path).ends_with(".toml"));
        // A name that is not UTF-8 is not in the heading as it is.
        let is_wanted = move |draft: &KeptDraft| {
            of.is_none_or(|of| {
                self.files.full_path(&draft.of) == of
                    || name_of(&draft.path).starts_with(&stem_for(of))
            })
        };
        self.unwritten
            .keys()
            .cloned()
            .chain(paths)
            .filter_map(|path| self.read(&path))
            .filter(is_wanted)
    }

    fn read(&self, path: &Path) -> Option<KeptDraft> {
        self.unwritten.get(path).cloned().or_else(|| {
            let bytes = self.files.read(path, MOST_BYTES).ok()?;
            KeptDraft::parse(path, str::from_utf8(&bytes).ok()?)
        })
    }

    /// If this fails, the draft is held for [`Self::retry`] and [`Self::rescue`].
    pub(super) fn keep(&mut self, draft: KeptDraft) -> Result<()> {
        let written = self.files.write(&draft.path, draft.render().as_bytes());
        match written {
            Ok(()) => self.unwritten.remove(&draft.path),
            Err(_) => self.unwritten.insert(draft.path.clone(), draft),
        };
        written.context("Could not keep a draft, and will try again")
    }

    pub(super) fn discard(&mut self, path: &Path) {
        self.unwritten.remove(path);
        // A draft that stays is only offered once more.
        let _ = self.files.remove(path);
    }

    /// Discards another editor's draft, unless that editor has added to it since it was read.
    pub(super) fn discard_as_seen(&mut self, seen: &KeptDraft) {
        if self.read(&seen.path).as_ref() == Some(seen) {
            self.discard(&seen.path);
        }
    }

    /// Each draft's name and bytes, those that could not be written too. No folder is named in them.
    pub fn export(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.kept(None).map(|draft| {
            let draft = KeptDraft { of: name_of(&draft.of).into(), ..draft };
            (name_of(&draft.path), draft.render().into_bytes())
        })
    }

    /// Makes it a draft of a file in `levels`, wherever it was made. Says whether it is new.
    pub fn import(&mut self, bytes: &[u8], levels: &Path) -> Result<bool> {
        let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= MOST_BYTES);
        let draft = text.and_then(|text| KeptDraft::parse(&self.folder, text));
        let draft = draft.context("it is not a draft")?;
        if self.kept(None).any(|kept| kept.text == draft.text) {
            return Ok(false);
        }
        let theirs = draft.of.to_string_lossy();
        let name = safe_name(theirs.rsplit(['/', '\\']).next().unwrap_or_default());
        let of = self.files.full_path(&levels.join(name));
        self.keep(KeptDraft { path: self.new_path(&of), of, ..draft }).map(|()| true)
    }

    pub fn retry(&mut self) -> Result<()> {
        let unwritten = std::mem::take(&mut self.unwritten).into_values();
        unwritten.map(|draft| self.keep(draft)).fold(Ok(()), Result::and)
    }

    /// The last try, at exit. Its error holds the text of whatever would otherwise be lost.
    pub fn rescue(&mut self) -> Result<()> {
        let Err(error) = self.retry() else { return Ok(()) };
        let tell = |draft: &KeptDraft| {
            let elsewhere =
                self.rescue_folder.join(format!("carnival-draft-{}", name_of(&draft.path)));
            let copy = match self.files.write(&elsewhere, draft.text.as_bytes()) {
                Ok(()) => format!("It is now in {}, and its", elsewhere.display()),
                Err(_) => "Its".into(),
            };
            let (of, cause) = (draft.of.display(), error.root_cause());
            format!(
                "the unsaved work on {of} could not be kept in {}: {cause}. {copy} text is:\n{}",
                self.folder.display(),
                draft.text
            )
        };
        bail!("{}", self.unwritten.values().map(tell).collect::<Vec<_>>().join("\n"))
    }
}
