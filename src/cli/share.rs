//! `carnival share`, `export` and `import`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::arguments::FileList;
use super::output;
use crate::catalogue::Catalogue;
use crate::player::Player;
use crate::runs::Captioned;
use crate::store::{Export, Files, Shareable, code_at, label_of};

#[derive(Serialize)]
struct CodeJson {
    file: String,
    code: String,
    about: String,
}

pub fn print_codes(list: &FileList, files: &Files, games: Catalogue) -> Result<()> {
    output::for_each_file(list, |path, json| {
        let captioned =
            Captioned::checked(Shareable::at(files, path, &games.level_formats())?, games);
        let Captioned { caption, code } = captioned.with_context(|| label_of(path))?;
        let report = CodeJson { file: path.to_string_lossy().into(), code, about: caption };
        Ok(output::print(&report, &report.code, json)?)
    })
}

pub fn export(path: &Path, mut player: Player) -> Result<()> {
    let files = player.host.files.clone();
    output::refuse_to_replace_another_kind(path, |path| Export::is_at(&files, path))?;
    let written = player.export().and_then(|export| files.write(path, &export));
    written.and(close(player))
}

/// Imports an export, or a code for a run or a set.
pub fn import(path: &Path, mut player: Player) -> Result<()> {
    let export = match code_at(&player.host.files, path, &player.games.level_formats())? {
        Some(shared) => Export::of(shared)?,
        None => Export::read(&player.host.files, path)?,
    };
    let imported = player.import(&export);
    for why in &imported.left_out {
        output::warn(why);
    }
    let closed = close(player);
    writeln!(io::stdout(), "{}", imported.summary())?;
    ensure!(imported.left_out.is_empty(), "not all of {} was imported", label_of(path));
    closed
}

fn close(mut player: Player) -> Result<()> {
    let closed = player.close();
    for warning in player.take_warnings() {
        output::warn(warning);
    }
    closed
}
