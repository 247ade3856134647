//! The files that go into a package beside the program, made from the program itself.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use super::arguments::Arguments;
use crate::gfx::{self, ATLAS_WIDTH, Palette, Sprite};

const ICON_SCALE: i32 = 8;

pub fn write(folder: &Path) -> Result<()> {
    let write = || -> Result<()> {
        fs::create_dir_all(folder)?;
        clap_mangen::generate_to(Arguments::command(), folder)?;
        for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
            clap_complete::generate_to(shell, &mut Arguments::command(), "carnival", folder)?;
        }
        Ok(fs::write(folder.join("pixel-carnival.png"), icon()?)?)
    };
    write().with_context(|| format!("cannot write in {}", folder.display()))
}

fn icon() -> Result<Vec<u8>> {
    let (place, sheet) = (Sprite::Icon.frame(0), gfx::atlas().collect::<Vec<_>>());
    let side = place.w * ICON_SCALE;
    let pixel = |index: i32| {
        let (x, y) = (place.x + index % side / ICON_SCALE, place.y + index / side / ICON_SCALE);
        let rgb = sheet[(y * ATLAS_WIDTH as i32 + x) as usize]
            .map(|colour| colour.rgb(Palette::Standard));
        rgb.map_or([0; 4], |[red, green, blue]| [red, green, blue, u8::MAX])
    };
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()?
        .write_image_data(&(0..side * side).flat_map(pixel).collect::<Vec<u8>>())?;
    Ok(png)
}
