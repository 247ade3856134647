//! The catalogue, from the `pub mod` lines of `src/games/mod.rs`, so that a game is listed once.
//!
//! A macro could do this too, but `cargo fmt` does not follow the modules that a macro declares.

use anyhow::{Context, Result};

const LIST: &str = "src/games/mod.rs";

pub fn bake() -> Result<String> {
    println!("cargo::rerun-if-changed={LIST}");
    let list = std::fs::read_to_string(LIST).context(LIST)?;
    let folders = list.lines().filter_map(|line| line.strip_prefix("pub mod ")?.split_once(';'));
    let entries: String = folders.map(|(folder, _)| format!("&{folder}::GAME, ")).collect();
    let catalogue = "crate::catalogue::Catalogue";
    Ok(format!("pub static ALL: {catalogue} = {catalogue}::new(&[{entries}]);\n"))
}
