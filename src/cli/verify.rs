//! `carnival verify`.

use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;

use super::arguments::FileList;
use super::output::{self, RunJson};
use crate::catalogue::Catalogue;
use crate::runs::{Playback, Recording};
use crate::store::{Files, label_of};

#[derive(Serialize)]
struct VerifiedJson<'a> {
    #[serde(flatten)]
    run: RunJson<'a>,
    file: String,
    #[serde(skip)]
    label: String,
}

impl fmt::Display for VerifiedJson<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: verified: {}", self.label, self.run)
    }
}

pub fn report(list: &FileList, files: &Files, games: Catalogue) -> Result<()> {
    output::for_each_file(list, |path, json| {
        let recording = Recording::read(files, path, games)?;
        let (run, _) = Playback::finish(&recording).with_context(|| label_of(path))?;
        let result = run.result();
        let run = RunJson::new(recording.game, &recording.table(), recording.seed, &result);
        let file = path.to_string_lossy().into_owned();
        Ok(output::print(&VerifiedJson { run, file, label: label_of(path) }, json)?)
    })
}
