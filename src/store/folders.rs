//! Where the player's files live.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
    /// Where other programs' level sets may be installed.
    pub imports: Vec<PathBuf>,
    /// Somewhere else to put work that the data folder will not take.
    pub rescue: PathBuf,
}

impl Folders {
    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.bin")
    }

    pub fn unsaved_scores(&self) -> PathBuf {
        self.data.join("unsaved-scores")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.bin")
    }

    pub fn unsaved_progress(&self) -> PathBuf {
        self.data.join("unsaved-progress")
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

    pub fn exports(&self) -> PathBuf {
        self.data.join("exports")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }
}
