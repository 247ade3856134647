//! What the picker lists: new sets, the built-in ones, and the files that a search finds meanwhile.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::catalogue::{Catalogue, Game, GameLevels, LevelKind};
use crate::core::{Background, LevelSet, Order};
use crate::levels::{EditableSet, LevelFile};
use crate::runs::RunPlan;
use crate::scenes::Host;
use crate::store::{self, Files, Progress, level_files_in, read_levels};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    New,
    BuiltIn,
    Own,
    /// With the name of the program whose format it is in.
    Imported(&'static str),
}

pub enum Contents {
    Blank(&'static LevelKind),
    Levels(Playable),
    Unreadable(String),
    /// An imported set that is not chosen. Thousands of levels need not all be in memory.
    Unloaded,
}

/// A set, and the game that Enter plays it in.
pub struct Playable {
    pub game: &'static Game,
    pub levels: &'static GameLevels,
    pub set: Arc<LevelSet>,
    pub order: Order,
    pub warnings: Vec<String>,
}

pub struct Listing {
    pub name: String,
    pub source: Source,
    pub path: Option<PathBuf>,
    pub contents: Contents,
}

pub fn built_in(games: Catalogue) -> Vec<Listing> {
    let listing =
        |name: &str, source, contents| Listing { name: name.into(), source, path: None, contents };
    let new =
        |kind: &'static LevelKind| listing(kind.new_set_label, Source::New, Contents::Blank(kind));
    let mut listings: Vec<Listing> = games.level_kinds().into_iter().map(new).collect();
    for (game, levels) in games.iter().filter_map(|game| Some((game, game.levels.as_ref()?))) {
        listings.extend(levels.listed.iter().map(|set| {
            let playable =
                Playable { game, levels, set: set.read(), order: set.order, warnings: Vec::new() };
            listing(set.title, Source::BuiltIn, Contents::Levels(playable))
        }));
    }
    listings
}

/// Reads the player's sets and then the imported ones, a file in each step.
pub fn search(host: &Host, games: Catalogue) -> Background<Listing> {
    let imports = host.folders.imports.iter().map(|folder| (folder.clone(), false));
    let folders: Vec<_> = [(host.folders.levels(), true)].into_iter().chain(imports).collect();
    let (finder, reader) = (host.files.clone(), host.files.clone());
    let paths = folders.into_iter().flat_map(move |(folder, is_own)| {
        level_files_in(&finder, &folder).into_iter().map(move |path| (path, is_own))
    });
    let steps = paths.map(move |(path, is_own)| {
        let mut listing = Listing::of_file(&path, is_own, &reader, games);
        // The player can mend their own files. Another program's folder may hold anything.
        let is_worth_listing = is_own || listing.playable().is_some();
        listing.unload();
        is_worth_listing.then_some(listing)
    });
    Background::start(host.runner.as_ref(), steps)
}

impl Listing {
    pub fn of_file(path: &Path, is_own: bool, files: &Files, games: Catalogue) -> Self {
        let read = read_levels(files, path, &games.level_formats());
        let import = read.as_ref().ok().and_then(|file| file.format.import.as_ref());
        let source = if is_own {
            Source::Own
        } else {
            Source::Imported(import.map_or("Imported", |it| it.name))
        };
        let (name, contents) = match read {
            Ok(LevelFile { format, set: Some(set), warnings, .. }) => {
                let (game, levels) = games.owner_of(format);
                let order = levels.order_in_files;
                (
                    set.name.clone(),
                    Contents::Levels(Playable { game, levels, set, order, warnings }),
                )
            }
            Ok(file) => (store::name_of(path), Contents::Unreadable(file.warnings.join("; "))),
            Err(error) => {
                (store::name_of(path), Contents::Unreadable(error.root_cause().to_string()))
            }
        };
        Self { name, source, path: Some(path.into()), contents }
    }

    pub fn unload(&mut self) {
        if let Source::Imported(_) = self.source {
            self.contents = Contents::Unloaded;
        }
    }

    pub fn load(&mut self, files: &Files, games: Catalogue) {
        if let (Contents::Unloaded, Some(path)) = (&self.contents, &self.path) {
            *self = Self::of_file(path, false, files, games);
        }
    }

    pub fn playable(&self) -> Option<&Playable> {
        if let Contents::Levels(playable) = &self.contents { Some(playable) } else { None }
    }

    pub fn count(&self) -> usize {
        self.playable().map_or(0, |playable| playable.set.levels.len())
    }

    /// The furthest level reached, in a set whose levels open one by one.
    pub fn reached(&self, progress: &Progress) -> Option<usize> {
        let playable = self
            .playable()
            .filter(|it| self.source == Source::BuiltIn && it.order == Order::InTurn)?;
        Some(progress.reached(&playable.game.id, &playable.set.id))
    }

    /// What the editor starts from, unless it is to open the file itself.
    pub fn editable_copy(&self) -> Option<EditableSet> {
        match &self.contents {
            _ if self.source == Source::Own => None,
            Contents::Blank(kind) => {
                Some(EditableSet::blank(kind.format, kind.new_set_name.into()))
            }
            Contents::Levels(Playable { levels, set, .. }) => {
                Some(EditableSet::copy_of(levels.kind.format, format!("My {}", self.name), set))
            }
            Contents::Unreadable(_) | Contents::Unloaded => None,
        }
    }
}

impl Playable {
    /// A run from one level on, in this game or another that can play it.
    pub fn plan(&self, game: &'static Game, level: usize) -> Option<RunPlan> {
        let course = game.levels.as_ref()?.course_from(&self.set, level).ok()?;
        Some(RunPlan::new(game, game.setup_with(Some(course))))
    }

    /// Another game that can be played in a level, if the set is made to be played through.
    pub fn other_game(&self, level: usize, games: Catalogue) -> Option<&'static Game> {
        let suits = |(game, levels): &(&Game, &GameLevels)| {
            *game != self.game && (levels.why_unplayable)(&self.set.levels[level]).is_none()
        };
        let others = games.games_for(self.levels.kind.format).into_iter().filter(suits);
        others.map(|(game, _)| game).next().filter(|_| self.order == Order::InTurn)
    }
}
