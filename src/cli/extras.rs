//! The files that go into a package beside the program, made from the program itself.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap_complete::Shell;

use super::declared;
use crate::catalogue::Catalogue;
use crate::gfx::Sprite;

const ICON_SCALE: i32 = 8;

pub fn write(folder: &Path, games: Catalogue) -> Result<()> {
    let write = || -> Result<()> {
        fs::create_dir_all(folder)?;
        clap_mangen::generate_to(declared::command(games), folder)?;
        for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
            clap_complete::generate_to(shell, &mut declared::command(games), "carnival", folder)?;
        }
        Ok(fs::write(folder.join("pixel-carnival.png"), icon()?)?)
    };
    write().with_context(|| format!("cannot write in {}", folder.display()))
}

fn icon() -> Result<Vec<u8>> {
    let (side, mut png) = ((Sprite::Icon.width() * ICON_SCALE) as u32, Vec::new());
    let mut encoder = png::Encoder::new(&mut png, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&Sprite::Icon.rgba(ICON_SCALE))?;
    Ok(png)
}
