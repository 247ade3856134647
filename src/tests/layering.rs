//! Imports point one way, the outside world comes in at one door, and only a game knows itself.

use std::fs;

use crate::games;
use crate::testing::in_project;

const LAYERS: [&str; 15] = [
    "games",
    "kit",
    "cli",
    "platform",
    "main_loop",
    "scenes",
    "runs",
    "store",
    "catalogue",
    "ui",
    "levels",
    "gfx",
    "audio",
    "keys",
    "core",
];

/// Each file of the product under a folder of `src/`: its path from there, and its text.
fn sources(folder: &str) -> Vec<(String, String)> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let (name, path) =
            entry.map(|it| (it.file_name().into_string().unwrap(), it.path())).unwrap();
        match name.trim_end_matches(".rs") {
            "tests" => Vec::new(),
            _ if path.is_dir() => sources(&format!("{folder}/{name}")),
            _ if !name.ends_with(".rs") => Vec::new(),
            _ => {
                let text = fs::read_to_string(path).unwrap();
                let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
                vec![(format!("{folder}/{name}"), product.into())]
            }
        }
    };
    fs::read_dir(in_project("src").join(folder)).unwrap().flat_map(read).collect()
}

#[track_caller]
fn assert_none_has(files: impl IntoIterator<Item = (String, String)>, banned: &[impl AsRef<str>]) {
    let mut count = 0;
    for (path, text) in files {
        let found: Vec<&str> =
            banned.iter().map(AsRef::as_ref).filter(|word| text.contains(word)).collect();
        assert!(found.is_empty(), "{path} has {found:?}");
        count += 1;
    }
    assert!(count > 0, "no file was looked at");
}

fn all_but(layers: &[&str]) -> impl Iterator<Item = (String, String)> {
    LAYERS.into_iter().filter(|layer| !layers.contains(layer)).flat_map(sources)
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let folders =
        fs::read_dir(in_project("src")).unwrap().filter(|it| it.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len() + 1, "every folder but the tests' is a layer");
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        let above = LAYERS[..depth].iter().map(|above| format!("crate::{above}"));
        let banned: Vec<String> = above.chain(["crate::{".into(), "super::super".into()]).collect();
        assert_none_has(sources(layer), &banned);
    }
}

#[test]
fn games_and_the_kit_use_nothing_above_their_entries_and_no_game_uses_another() {
    let arcade = ["cli", "platform", "main_loop", "scenes", "runs", "store"];
    assert_none_has(
        ["games", "kit"].into_iter().flat_map(sources),
        &arcade.map(|it| format!("crate::{it}")),
    );
    for game in games::ALL.iter() {
        let others = games::ALL.iter().filter(|&other| other != game);
        let others: Vec<String> = others.map(|other| format!("games::{}", other.id)).collect();
        assert_none_has(sources(&format!("games/{}", game.id)), &others);
    }
}

#[test]
fn nothing_but_the_games_the_kit_and_the_decoder_of_format_1_names_a_game() {
    let names = games::ALL.iter().map(|game| game.id.slug().trim_end_matches('s').to_owned());
    let kinds = games::ALL.level_formats().into_iter().map(|format| format.noun.to_lowercase());
    let banned: Vec<String> = names.chain(kinds.filter(|noun| noun != "level")).collect();
    let files = all_but(&["games", "kit"]).filter(|(path, _)| !path.starts_with("store/v1/"));
    assert_none_has(files.map(|(path, text)| (path, text.to_lowercase())), &banned);
}

#[test]
fn rules_and_pilots_import_no_view_and_use_integers_only() {
    let is_pure = |(path, _): &(String, String)| {
        path.contains("/rules") || path.contains("/pilot") || path.starts_with("core/")
    };
    let views =
        ["crate::ui", "crate::gfx", "crate::audio", "crate::keys", "crate::catalogue", "::view"];
    let banned = [&views[..], &["f32", "f64", "std::time", "rand::random"]].concat();
    assert_none_has(
        ["games", "kit", "core"].into_iter().flat_map(sources).filter(is_pure),
        &banned,
    );
}

#[test]
fn the_outside_world_comes_in_through_the_platform() {
    assert_none_has(all_but(&["platform"]), &["sdl2::", "thread::", "Instant", "SystemTime"]);
    let outside = [
        "std::fs",
        "std::env",
        "Timestamp::now",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        ".metadata()",
    ];
    assert_none_has(all_but(&["platform", "cli"]), &outside);
    assert_none_has(all_but(&["store"]), &["bincode::"]);
}
