//! Where the player's files live.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

const NAME: &str = "pixel-carnival";

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
    /// Where LBreakout's sets may be installed.
    pub imports: Vec<PathBuf>,
}

impl Folders {
    pub fn all_in(folder: PathBuf) -> Self {
        Self { data: folder.clone(), config: folder, imports: lbreakout_folders() }
    }

    /// The platform's usual folders.
    pub fn usual() -> Result<Self> {
        let base = etcetera::base_strategy::choose_native_strategy()
            .context("cannot find a home folder for the scores; name one with --data-dir")?;
        Ok(Self {
            config: base.config_dir().join(NAME),
            ..Self::all_in(base.data_dir().join(NAME))
        })
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.bin")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.bin")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn recordings(&self) -> PathBuf {
        self.data.join("recordings")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }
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
