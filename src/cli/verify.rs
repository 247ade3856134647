//! `carnival verify`.

use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;

use super::arguments::Files;
use super::output::{self, RunJson};
use crate::runs::Playback;
use crate::store::Recording;

#[derive(Serialize)]
struct Verified<'a> {
    #[serde(flatten)]
    run: RunJson<'a>,
    file: String,
}

impl fmt::Display for Verified<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: verified: {}", self.file, self.run)
    }
}

pub fn report(files: &Files) -> Result<()> {
    output::for_each_file(files, |path, json| {
        let (recording, file) = (Recording::read(path)?, path.to_string_lossy().into_owned());
        Playback::finish(&recording).context(file.clone())?;
        let table = recording.table();
        Ok(output::print(
            &Verified { run: RunJson::new(&table, recording.seed, &recording.result), file },
            json,
        )?)
    })
}
