//! The icon and the name that Windows shows for the program.

use std::env;

use anyhow::{Context, Result};

const ICON: &str = "packaging/pixel-carnival.ico";

pub fn add_icon() -> Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ICON}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Pixel Carnival")
        .set("FileDescription", "Pixel Carnival")
        .compile()
        .context("adding the icon")
}
