//! The files that go into a package beside the program, made from the program itself.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap_complete::Shell;

use super::declared;
use crate::catalogue::Catalogue;

const ICON: &[u8] = include_bytes!("../../packaging/pixel-carnival.png");

pub fn write(folder: &Path, games: Catalogue) -> Result<()> {
    let write = || -> Result<()> {
        fs::create_dir_all(folder)?;
        clap_mangen::generate_to(declared::command(games), folder)?;
        for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
            clap_complete::generate_to(shell, &mut declared::command(games), "carnival", folder)?;
        }
        Ok(fs::write(folder.join("pixel-carnival.png"), ICON)?)
    };
    write().with_context(|| format!("cannot write in {}", folder.display()))
}
