//! `carnival verify`.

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
}

pub fn report(list: &FileList, files: &Files, games: Catalogue) -> Result<()> {
    output::for_each_file(list, |path, json| {
        let recording = Recording::read(files, path, games)?;
        let (run, _) = Playback::finish(&recording).with_context(|| label_of(path))?;
        let result = run.result();
        let run = RunJson::new(recording.game, &recording.table(), recording.seed, &result);
        let file = path.to_string_lossy().into_owned();
        let line = format!("{}: verified: {run}", label_of(path));
        Ok(output::print(&VerifiedJson { run, file }, line, json)?)
    })
}
