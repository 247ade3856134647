//! The steps of the build script. Each writes Rust source that the crate includes.

mod atlas;
mod font;
mod languages;
mod messages;
mod music;
mod palette;
mod sdl;
mod site;
mod sounds;
mod source;
mod sprites;
mod windows;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

/// The attribute for an item that only the tests and the browser use.
const TESTS_AND_BROWSER: &str = "#[cfg(any(test, target_family = \"wasm\"))]\n";

pub fn run() -> Result<()> {
    println!("cargo::rerun-if-changed=assets");
    sdl::check()?;
    windows::add_icon()?;

    let palette = palette::Palette::read()?;
    let mut atlas = atlas::Atlas::default();
    write("palette.rs", palette.to_rust())?;
    write("sprites.rs", sprites::bake(&palette, &mut atlas)?)?;
    write("fonts.rs", font::bake(&mut atlas)?)?;
    write("atlas.bin", atlas.deflated())?;
    let messages = messages::read()?;
    write("messages.rs", messages::bake(&messages))?;
    write("languages.rs", languages::bake(&messages)?)?;
    write("site.rs", site::bake()?)?;
    write("sounds.rs", sounds::bake()?)?;
    write("tunes.rs", music::bake()?)
}

fn write(name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?).join(name);
    fs::write(&path, contents).with_context(|| format!("writing {}", path.display()))
}

/// An enum with a variant for each item, and a method that gives each variant's value.
fn enum_with_table(name: &str, method: &str, items: &[(String, String)]) -> String {
    let names: Vec<String> = items.iter().map(|(name, _)| camel_case(name)).collect();
    let arms =
        names.iter().zip(items).map(|(name, (_, value))| format!("Self::{name} => {value},\n"));
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum {name} {{ {} }}\n\
         impl {name} {{ {method} {{ match self {{\n{} }} }} }}\n",
        names.join(", "),
        arms.collect::<String>(),
    )
}

/// A constant that lists every variant.
fn list_of_all(name: &str, items: &[(String, String)]) -> String {
    let all = items.iter().map(|(item, _)| format!("Self::{},", camel_case(item)));
    format!("impl {name} {{ pub const ALL: &[Self] = &[{}]; }}\n", all.collect::<String>())
}

fn camel_case(name: &str) -> String {
    let mut camel = String::new();
    for word in name.split('_') {
        let mut letters = word.chars();
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.extend(letters);
    }
    camel
}
