//! Imports point one way, the outside world comes in at one door, and only a game knows itself.
//!
//! Each source file is parsed, and every path in it is traced to the module that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use syn::visit::{self, Visit};

use crate::games;
use crate::testing::in_project;

/// The folders of `src/`. Each may import only from those after it.
const LAYERS: &[&str] = &[
    "games",
    "kit",
    "cli",
    "platform",
    "main_loop",
    "scenes",
    "player",
    "party",
    "runs",
    "store",
    "catalogue",
    "ui",
    "levels",
    "gfx",
    "audio",
    "keys",
    "text",
    "core",
];

/// One file of the product, without its tests.
#[derive(Default)]
struct SourceFile {
    /// The file's module, such as `crate::games::duel`.
    module: String,
    text: String,
    /// Every path in the file, as it is written.
    paths: BTreeSet<String>,
    /// The names that the file's `use` and `mod` items bring in, each with the path that it stands for.
    names: BTreeMap<String, String>,
}

impl SourceFile {
    fn parse(module: &str, text: &str) -> Self {
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut file = Self { module: module.into(), text: product.into(), ..Self::default() };
        file.visit_file(&syn::parse_file(product).unwrap());
        file
    }

    fn add_use(&mut self, prefix: &str, tree: &syn::UseTree) {
        let (item, name) = match tree {
            syn::UseTree::Path(path) => {
                return self.add_use(&format!("{prefix}{}::", path.ident), &path.tree);
            }
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(prefix, tree);
                }
                return;
            }
            syn::UseTree::Name(name) => (name.ident.to_string(), None),
            syn::UseTree::Rename(rename) => (rename.ident.to_string(), Some(&rename.rename)),
            syn::UseTree::Glob(_) => ("*".into(), None),
        };
        let path = format!("{prefix}{item}").trim_end_matches("::self").to_owned();
        let own_name = path.rsplit("::").next().unwrap();
        self.names.insert(name.map_or(own_name.into(), syn::Ident::to_string), path.clone());
        self.paths.insert(path);
    }

    /// Spells a path of this file out from its crate's root.
    fn absolute(&self, path: &str) -> String {
        let first = path.split("::").next().unwrap();
        if first == "self" || first == "super" {
            let mut segments: Vec<&str> = self.module.split("::").collect();
            for segment in path.split("::") {
                match segment {
                    "self" => {}
                    "super" => segments.truncate(segments.len() - 1),
                    name => segments.push(name),
                }
            }
            return segments.join("::");
        }
        match self.names.get(first) {
            // In `use anyhow::anyhow`, the first name is the crate's.
            Some(meant) if !is_within(meant, first) => self.absolute(meant) + &path[first.len()..],
            _ => path.into(),
        }
    }
}

impl Visit<'_> for SourceFile {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use("", &item.tree);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.names.insert(item.ident.to_string(), format!("self::{}", item.ident));
        visit::visit_item_mod(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Vec<String> = path.segments.iter().map(|it| it.ident.to_string()).collect();
        // A name on its own is a variable, or was brought in by a `use`.
        if segments.len() > 1 {
            self.paths.insert(segments.join("::"));
        }
        visit::visit_path(self, path);
    }

    /// A macro's arguments are not parsed, so their paths are picked out of its tokens.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let tokens = call.tokens.to_string().replace(" :: ", "::");
        let words = tokens.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        self.paths.extend(words.filter(|word| word.contains("::")).map(String::from));
        visit::visit_macro(self, call);
    }
}

/// The product's files, by module.
struct Sources(BTreeMap<String, SourceFile>);

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        for layer in LAYERS {
            sources.add_folder(layer);
        }
        sources
    }

    fn add_folder(&mut self, folder: &str) {
        for entry in fs::read_dir(in_project("src").join(folder)).unwrap() {
            let path = entry.unwrap().path();
            let stem = path.file_stem().unwrap().to_str().unwrap();
            if stem == "tests" {
                continue;
            }
            if path.is_dir() {
                self.add_folder(&format!("{folder}/{stem}"));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let module = format!("crate/{folder}/{stem}").replace('/', "::");
                self.add(module.trim_end_matches("::mod"), &fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn add(&mut self, module: &str, text: &str) {
        self.0.insert(module.into(), SourceFile::parse(module, text));
    }

    /// The innermost file that an absolute path leads into, unless the path is another crate's.
    fn file_of(&self, path: &str) -> Option<&SourceFile> {
        self.0.get(path).or_else(|| self.file_of(path.rsplit_once("::")?.0))
    }

    /// Follows an absolute path through any re-exports, to the item's own path.
    fn definition(&self, path: &str) -> String {
        let Some(file) = self.file_of(path) else { return path.into() };
        let inside = path[file.module.len()..].trim_start_matches("::");
        let name = inside.split("::").next().unwrap();
        if file.names.contains_key(name) && file.absolute(inside) != path {
            self.definition(&file.absolute(inside))
        } else {
            path.into()
        }
    }

    /// All that a file names, both where it finds each item and where that is defined.
    fn imports(&self, file: &SourceFile) -> BTreeSet<String> {
        let mut imports = BTreeSet::new();
        for path in &file.paths {
            let absolute = file.absolute(path);
            imports.insert(self.definition(&absolute));
            imports.insert(absolute);
        }
        imports
    }

    /// The files whose module is `wanted`, of which there must be some.
    fn files(&self, wanted: impl Fn(&str) -> bool) -> Vec<&SourceFile> {
        let files: Vec<_> = self.0.values().filter(|file| wanted(&file.module)).collect();
        assert!(!files.is_empty(), "no file was looked at");
        files
    }

    #[track_caller]
    fn forbid_imports(&self, wanted: impl Fn(&str) -> bool, is_banned: impl Fn(&str) -> bool) {
        for file in self.files(wanted) {
            for path in self.imports(file) {
                assert!(!is_banned(&path), "{} imports {path}", file.module);
            }
        }
    }

    /// For the rules that are about words and method calls, which no import shows.
    #[track_caller]
    fn forbid_words(&self, wanted: impl Fn(&str) -> bool, banned: &[impl AsRef<str>]) {
        for file in self.files(wanted) {
            let text = file.text.to_lowercase();
            for word in banned.iter().map(AsRef::as_ref) {
                assert!(!text.contains(word), "{} has {word:?}", file.module);
            }
        }
    }

    /// Each set of sibling modules that import each other, with the imports that join them.
    ///
    /// A module stands for its children too, and may import them and be imported by them.
    fn rings(&self) -> BTreeMap<Vec<String>, Vec<String>> {
        let mut links: BTreeMap<(String, String), String> = BTreeMap::new();
        for file in self.0.values() {
            for path in self.imports(file) {
                let Some(target) = self.file_of(&path) else { continue };
                if let Some(siblings) = siblings_above(&file.module, &target.module) {
                    links.insert(siblings, format!("{} imports {path}", file.module));
                }
            }
        }
        let reached_from = |start: &String| {
            let (mut reached, mut frontier) = (BTreeSet::new(), vec![start.clone()]);
            while let Some(module) = frontier.pop() {
                for (from, to) in links.keys() {
                    if *from == module && reached.insert(to.clone()) {
                        frontier.push(to.clone());
                    }
                }
            }
            reached
        };
        let mut rings: BTreeMap<Vec<String>, Vec<String>> = BTreeMap::new();
        for ((from, to), import) in &links {
            let mut ring = reached_from(to);
            if ring.contains(from) {
                ring.retain(|module| reached_from(module).contains(from));
                rings.entry(ring.into_iter().collect()).or_default().push(import.clone());
            }
        }
        rings
    }
}

/// The two modules with one parent that hold `from` and `to`, unless one of those holds the other.
fn siblings_above(from: &str, to: &str) -> Option<(String, String)> {
    let (from, to): (Vec<_>, Vec<_>) = (from.split("::").collect(), to.split("::").collect());
    let fork = from.iter().zip(&to).position(|(one, other)| one != other)?;
    Some((from[..=fork].join("::"), to[..=fork].join("::")))
}

/// Whether a path is `outer` or lies inside it.
fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn is_within_any(path: &str, outers: &[&str]) -> bool {
    outers.iter().any(|outer| is_within(path, outer))
}

fn is_in_layers(path: &str, layers: &[&str]) -> bool {
    layers.iter().any(|layer| is_within(path, &format!("crate::{layer}")))
}

fn has_segment(path: &str, wanted: &str) -> bool {
    path.split("::").any(|segment| segment == wanted)
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let entries = fs::read_dir(in_project("src")).unwrap();
    let folders = entries.filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len() + 1, "every folder but the tests' is a layer");
    let sources = Sources::read();
    for (depth, layer) in LAYERS.iter().enumerate() {
        sources.forbid_imports(
            |module| is_in_layers(module, &[layer]),
            |path| is_in_layers(path, &LAYERS[..depth]),
        );
    }
}

#[test]
fn games_and_the_kit_use_nothing_above_their_entries_and_no_game_uses_another() {
    let depth = |wanted| LAYERS.iter().position(|&layer| layer == wanted).unwrap();
    let arcade = &LAYERS[depth("cli")..depth("catalogue")];
    let sources = Sources::read();
    sources.forbid_imports(
        |module| is_in_layers(module, &["games", "kit"]),
        |path| is_in_layers(path, arcade),
    );
    for game in games::ALL.iter() {
        let own = format!("crate::games::{}", game.id);
        sources.forbid_imports(
            |module| is_within(module, &own),
            |path| is_in_layers(path, &["games"]) && !is_within(path, &own),
        );
    }
}

#[test]
fn nothing_but_the_games_the_kit_and_the_decoder_of_format_1_names_a_game() {
    let names = games::ALL.iter().map(|game| game.id.slug().trim_end_matches('s').to_owned());
    let kinds = games::ALL.level_formats().into_iter().map(|format| format.noun.to_lowercase());
    let banned: Vec<String> = names.chain(kinds.filter(|noun| noun != "level")).collect();
    Sources::read()
        .forbid_words(|module| !is_in_layers(module, &["games", "kit", "store::v1"]), &banned);
}

#[test]
fn rules_and_pilots_import_no_view_and_use_integers_only() {
    let is_pure = |module: &str| {
        let is_logic = has_segment(module, "rules") || has_segment(module, "pilot");
        is_in_layers(module, &["core"]) || is_logic && is_in_layers(module, &["games", "kit"])
    };
    let sources = Sources::read();
    sources.forbid_imports(is_pure, |path| {
        is_in_layers(path, &["ui", "gfx", "audio", "keys", "catalogue"])
            || has_segment(path, "view")
            || is_within(path, "std::time")
            || path.starts_with("rand::random")
    });
    sources.forbid_words(is_pure, &["f32", "f64"]);
}

#[test]
fn the_outside_world_comes_in_through_the_platform() {
    let outside = |layers: &'static [&str]| move |module: &str| !is_in_layers(module, layers);
    let sources = Sources::read();
    sources.forbid_imports(outside(&["platform"]), |path| {
        is_within_any(path, &["sdl2", "std::thread", "std::time::Instant", "std::time::SystemTime"])
    });
    sources.forbid_imports(outside(&["platform", "cli"]), |path| {
        is_within_any(path, &["std::fs", "std::env", "jiff::Timestamp::now"])
    });
    sources.forbid_words(
        outside(&["platform", "cli"]),
        &[".exists()", ".is_file()", ".is_dir()", ".metadata()"],
    );
    sources.forbid_imports(outside(&["store"]), |path| is_within(path, "bincode"));
}

#[test]
fn the_scenes_and_the_command_line_leave_saving_to_the_player_which_draws_nothing() {
    let sources = Sources::read();
    let keepers =
        ["DataFolder", "MergedFile", "Mergeable", "RecordingFolder", "DraftFolder", "SettingsFile"];
    sources.forbid_imports(
        |module| !is_in_layers(module, &["player", "store"]),
        |path| keepers.iter().any(|keeper| has_segment(path, keeper)),
    );
    sources.forbid_words(|module| is_in_layers(module, &["scenes"]), &[".write(", ".keep_in("]);
    sources.forbid_imports(
        |module| is_in_layers(module, &["player"]),
        |path| is_within_any(path, &["crate::gfx::draw_list", "crate::ui::widgets"]),
    );
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let rings = Sources::read().rings();
    assert!(rings.is_empty(), "{rings:#?}");
}

#[test]
fn an_import_is_found_however_it_is_written() {
    for text in [
        "use crate::{core::Cell, ui::{self, hud::Column}};",
        "use super::super::ui::hud::*;",
        "use crate::ui as looks; fn f() { looks::hud::draw() }",
        "fn f() { println!(\"{}\", crate::ui::hud::WIDTH) }",
        "use super::Column;",
    ] {
        let mut sources = Sources(BTreeMap::new());
        sources.add("crate::core", "pub use crate::ui::hud::Column;");
        sources.add("crate::core::grid", text);
        let imports = sources.imports(&sources.0["crate::core::grid"]);
        assert!(imports.iter().any(|path| is_within(path, "crate::ui::hud")), "{text}");
    }
}

#[test]
fn a_ring_is_found_through_a_re_export_and_a_child() {
    let mut sources = Sources(BTreeMap::new());
    sources.add("crate::m", "mod a; mod b; pub use a::A; pub struct M;");
    sources.add("crate::m::a", "use super::{M, b::B}; pub struct A;");
    sources.add("crate::m::b", "mod child; pub struct B;");
    assert!(sources.rings().is_empty());
    sources.add("crate::m::b::child", "use crate::m::A;");
    assert_eq!(Vec::from_iter(sources.rings().into_keys()), [["crate::m::a", "crate::m::b"]]);
}
