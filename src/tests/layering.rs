//! Imports point one way, and the outside world comes in at one door each.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 11] = [
    "cli", "platform", "scenes", "runs", "view", "gfx", "audio", "store", "keys", "pilot", "games",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let product = paths.filter(|path| path.file_stem().is_none_or(|stem| stem != "tests"));
    product.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn each_layer_imports_only_those_below_it() {
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        let mut banned: Vec<String> =
            LAYERS[..depth].iter().map(|above| format!("crate::{above}")).collect();
        banned.push("crate::{".into());
        banned.extend((layer != "platform").then(|| "sdl2::".into()));
        banned.extend((layer != "store").then(|| "bincode::".into()));
        if ["games", "pilot"].contains(&layer) {
            banned.extend(["f32", "f64", "std::time", "std::fs", "rand::random"].map(String::from));
        }
        for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
            let text = fs::read_to_string(&path).unwrap();
            let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let found: Vec<_> =
                banned.iter().filter(|word| product.contains(word.as_str())).collect();
            assert!(found.is_empty(), "{} uses {found:?}", path.display());
        }
    }
}
