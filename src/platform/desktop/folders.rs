//! Where a desktop keeps the player's files.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use crate::store::Folders;

const NAME: &str = "pixel-carnival";

pub fn all_in(folder: PathBuf) -> Folders {
    let (imports, rescue) = (lbreakout_folders(), std::env::temp_dir());
    Folders { data: folder.clone(), config: folder, imports, rescue }
}

pub fn usual() -> Result<Folders> {
    let base = etcetera::base_strategy::choose_native_strategy()
        .context("cannot find a home folder for the scores; name one with --data-dir")?;
    Ok(Folders { config: base.config_dir().join(NAME), ..all_in(base.data_dir().join(NAME)) })
}

fn lbreakout_folders() -> Vec<PathBuf> {
    let prefixes = ["/usr/share/games", "/usr/share", "/usr/local/share", "/opt/homebrew/share"];
    let in_prefix = |prefix| {
        ["lbreakout2", "lbreakouthd"].map(|game| [prefix, game, "levels"].iter().collect())
    };
    let in_home =
        |home: PathBuf| [home.join(".lgames/lbreakout2-levels"), home.join(".lbreakouthd/levels")];
    prefixes
        .into_iter()
        .flat_map(in_prefix)
        .chain(std::env::home_dir().into_iter().flat_map(in_home))
        .collect()
}
