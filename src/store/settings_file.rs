//! `settings.toml`, read and written a line at a time.
//!
//! A TOML parser would refuse the whole file for one bad line. Here that line costs only its own
//! setting, and saving changes only the lines of the settings that changed.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Files, Folders, Settings};
use crate::catalogue::Catalogue;
use crate::levels;

const MOST_BYTES: usize = 1 << 20;
const HEADING: &str = "# Pixel Carnival's settings, safe to edit by hand.\n\
    # A key is named for what a US keyboard has in its place.\n\n";

pub struct SettingsFile {
    files: Files,
    path: PathBuf,
    defaults: Settings,
}

/// Some settings by name, each with its value in TOML.
pub type SettingLines = BTreeMap<String, String>;

/// One `name = value  # comment` line.
struct Assignment<'a> {
    /// The setting's name, in lower case and with hyphens.
    name: String,
    /// The value, without its quotes.
    value: String,
    comment: &'a str,
}

impl SettingsFile {
    pub fn new(files: &Files, folders: &Folders, games: Catalogue) -> Self {
        let defaults = Settings::new(games.bindings());
        Self { files: files.clone(), path: folders.settings(), defaults }
    }

    /// Returns the settings, and a message for each line that could not be used.
    pub fn load(&self) -> Result<(Settings, Vec<String>)> {
        let mut settings = self.defaults.clone();
        let problems = apply(&self.read()?.unwrap_or_default(), &mut settings);
        Ok((settings, problems))
    }

    /// Changes these lines and no others, as the player may have edited the file meanwhile.
    pub fn save(&self, changes: &SettingLines) -> Result<()> {
        let text = self.read()?.unwrap_or_else(|| self.defaults.to_text());
        self.files.write(&self.path, rewrite(&text, changes.clone()).as_bytes())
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
        rewrite(HEADING, self.entries())
    }

    /// The lines that bring a file that stands for `old` up to date.
    pub fn changes_since(&self, old: &Self) -> SettingLines {
        // A key that was only displaced has no line yet, and needs one once any key changes.
        let keys = if self.keys == old.keys { old.keys.clone() } else { old.keys.defaults() };
        let (also_old, old) = (Self { keys, ..*old }.entries(), old.entries());
        let is_changed = |entry: &_| !old.contains(entry) || !also_old.contains(entry);
        self.entries().into_iter().filter(is_changed).collect()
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
            if ours == default && is_portable && self.binding_named(&name).is_none() {
                // It has just been read as that setting.
                let _ = self.set(&name, value.trim_matches('"'));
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
        let binding = settings.binding_named(&name);
        let moved = |&&other: &&_| {
            Some(other) != binding && changed.keys.key(other) != settings.keys.key(other)
        };
        if let Some(other) = bound.iter().find(moved) {
            complain(format!("{name} cannot be {value}, which key-{} has", other.slug()));
            continue;
        }
        if let Some(binding) = binding
            && !bound.contains(&binding)
        {
            bound.push(binding);
        }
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
fn rewrite(text: &str, changes: impl IntoIterator<Item = (String, String)>) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for (name, value) in changes {
        let written = format!("{name} = {value}");
        let mut found = false;
        for line in &mut lines {
            if let Some(old) = assignment(line).filter(|old| old.name == name) {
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
