//! `settings.toml`, read and written a line at a time.
//!
//! A TOML parser would refuse the whole file for one bad line. Here that line costs only its own
//! setting, and saving changes only the lines of the settings that changed.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Files, Folders, Settings};
use crate::keys::Bindings;
use crate::levels;

const MOST_BYTES: usize = 1 << 20;
const HEADING: &str = "# Pixel Carnival's settings, safe to edit by hand.\n\
    # A key is named for what a US keyboard has in its place.\n\n";

pub struct SettingsFile {
    files: Files,
    path: PathBuf,
    /// What the file stood for when it was last read or written.
    known: Settings,
}

/// One `name = value  # comment` line.
struct Assignment<'a> {
    /// In lower case, with hyphens.
    name: String,
    /// Without its quotes.
    value: String,
    comment: &'a str,
}

impl SettingsFile {
    /// Returns the settings, and a message for each line that could not be used.
    pub fn load(files: &Files, folders: &Folders, keys: Bindings) -> (Self, Settings, Vec<String>) {
        let mut file =
            Self { files: files.clone(), path: folders.settings(), known: Settings::new(keys) };
        let problems = match file.read() {
            Ok(text) => apply(&text.unwrap_or_default(), &mut file.known),
            Err(error) => vec![format!("The settings were not loaded: {error:#}")],
        };
        let settings = file.known.clone();
        (file, settings, problems)
    }

    /// Takes settings as already stored, so that what the command line changed is not saved.
    pub fn mark_saved(&mut self, settings: &Settings) {
        self.known.clone_from(settings);
    }

    pub fn is_behind(&self, settings: &Settings) -> bool {
        self.known != *settings
    }

    pub fn save(&mut self, settings: &Settings) -> Result<()> {
        let defaults = Settings::new(settings.keys.defaults());
        // A key that was only displaced has no line yet, and needs one once any key changes.
        let with_default_keys = Settings { keys: defaults.keys.clone(), ..self.known };
        let also_old =
            if settings.keys == self.known.keys { &self.known } else { &with_default_keys };
        let (old, also_old) = (self.known.entries(), also_old.entries());
        let mut changes = settings.entries();
        changes.retain(|entry| !old.contains(entry) || !also_old.contains(entry));

        // Read again: the player may have edited the file while the game was open.
        let text = self.read()?.unwrap_or_else(|| rewrite(HEADING, &defaults.entries()));
        self.files.write(&self.path, rewrite(&text, &changes).as_bytes())?;
        self.known.clone_from(settings);
        Ok(())
    }

    fn read(&self) -> Result<Option<String>> {
        let Some(bytes) = self.files.read_if_present(&self.path, MOST_BYTES)? else {
            return Ok(None);
        };
        ensure!(bytes.len() <= MOST_BYTES, "{} is larger than 1 MiB", self.path.display());
        let text = levels::decode(&bytes);
        Ok(Some(if text.contains('\n') { text } else { text.replace('\r', "\n") }))
    }
}

impl Settings {
    pub fn to_text(&self) -> String {
        rewrite(HEADING, &self.entries())
    }

    /// Takes from another file whatever is still at its default here, unless it suits one screen only.
    ///
    /// The keys go together, as some from each side could clash. Says whether anything changed.
    pub fn import(&mut self, bytes: &[u8]) -> bool {
        let (before, defaults) = (self.clone(), Self::new(self.keys.defaults()));
        let mut theirs = defaults.clone();
        apply(&levels::decode(&bytes[..bytes.len().min(MOST_BYTES)]), &mut theirs);
        let pairs = before.entries().into_iter().zip(defaults.entries());
        for ((ours, default), (name, value)) in pairs.zip(theirs.entries()) {
            let is_portable = !["fullscreen", "scale"].contains(&name.as_str());
            if ours == default && is_portable && self.action_named(&name).is_none() {
                // It has just been read as that setting.
                let _ = self.set(&name, &value);
            }
        }
        if self.keys == defaults.keys {
            self.keys = theirs.keys;
        }
        *self != before
    }
}

fn apply(text: &str, settings: &mut Settings) -> Vec<String> {
    let mut problems = Vec::new();
    let mut bound = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let mut complain =
            |problem| problems.push(format!("settings.toml, line {number}: {problem}"));
        let Some(Assignment { name, value, .. }) = assignment(line) else {
            complain(format!("cannot read {:?}", line.chars().take(40).collect::<String>()));
            continue;
        };
        let mut changed = settings.clone();
        if let Err(problem) = changed.set(&name, &value) {
            complain(format!("{} {problem}", name.chars().take(40).collect::<String>()));
            continue;
        }
        // A key may displace a default, but not what an earlier line chose.
        let action = settings.action_named(&name);
        let moved = |&&other: &&_| {
            Some(other) != action && changed.keys.key(other) != settings.keys.key(other)
        };
        if let Some(other) = bound.iter().find(moved) {
            complain(format!("{name} cannot be {value}, which key-{} has", other.slug()));
            continue;
        }
        bound.extend(action.filter(|action| !bound.contains(action)));
        *settings = changed;
    }
    problems
}

fn assignment(line: &str) -> Option<Assignment<'_>> {
    let (name, rest) = line.split_once('=').filter(|(name, _)| !name.contains('#'))?;
    let (value, comment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
    let unquoted = |text: &str| {
        let text = text.trim();
        let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
        inside('"').or_else(|| inside('\'')).unwrap_or(text).trim().replace("\\\\", "\\")
    };
    let name = unquoted(name).to_lowercase().replace(['_', ' '], "-").replace("color", "colour");
    Some(Assignment { name, value: unquoted(value), comment: comment.trim_end() })
}

/// Puts each change in the place of its setting's lines, or else at the end.
fn rewrite(text: &str, changes: &[(String, String)]) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for (name, value) in changes {
        let written = format!("{name} = {value}");
        let mut found = false;
        for line in &mut lines {
            if let Some(old) = assignment(line).filter(|old| old.name == *name) {
                *line = format!("{written} {}", old.comment).trim_end().into();
                found = true;
            }
        }
        if !found {
            lines.push(written);
        }
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    lines.join(line_end) + line_end
}
