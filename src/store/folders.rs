//! Where the player's files live.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

const NAME: &str = "pixel-carnival";

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    pub fn all_in(folder: PathBuf) -> Self {
        Self { data: folder.clone(), config: folder }
    }

    /// The platform's usual folders.
    pub fn usual() -> Result<Self> {
        let base = etcetera::base_strategy::choose_native_strategy()
            .context("cannot find a home folder for the scores; name one with --data-dir")?;
        Ok(Self { data: base.data_dir().join(NAME), config: base.config_dir().join(NAME) })
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.bin")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }
}
