//! `carnival share`, `export` and `import`.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::arguments::FileList;
use super::output;
use crate::catalogue::Catalogue;
use crate::runs::Captioned;
use crate::scenes::{Arcade, Context, Host};
use crate::store::{Export, Files, Shared, label_of};

#[derive(Serialize)]
struct Report {
    file: String,
    code: String,
    about: String,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.code)
    }
}

pub fn print_codes(list: &FileList, files: &Files, games: Catalogue) -> Result<()> {
    output::for_each_file(list, |path, json| {
        let captioned = Captioned::checked(Shared::at(files, path)?, games);
        let Captioned { caption, code } = captioned.with_context(|| label_of(path))?;
        let report = Report { file: path.to_string_lossy().into(), code, about: caption };
        Ok(output::print(&report, json)?)
    })
}

pub fn export(path: &Path, host: Host, games: Catalogue) -> Result<()> {
    let files = host.files.clone();
    output::refuse_to_replace_another_kind(path, |path| Export::is_at(&files, path))?;
    with_saves(host, games, |context| files.write(path, &context.export()?))
}

pub fn import(path: &Path, host: Host, games: Catalogue) -> Result<()> {
    let export = Export::read(&host.files, path)?;
    with_saves(host, games, |context| {
        let imported = context.import(&export);
        imported.left_out.iter().for_each(|error| output::warn(format_args!("{error:#}")));
        writeln!(io::stdout(), "{imported}")?;
        ensure!(imported.left_out.is_empty(), "not all of {} was imported", path.display());
        Ok(())
    })
}

fn with_saves(
    host: Host,
    games: Catalogue,
    act: impl FnOnce(&mut Context) -> Result<()>,
) -> Result<()> {
    let mut arcade = Arcade::new(Context::load(games, host));
    let done = act(arcade.context()).and(arcade.finish());
    arcade.context().take_warnings().iter().for_each(output::warn);
    done
}
