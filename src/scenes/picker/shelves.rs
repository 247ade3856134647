//! What the picker lists: new sets, the built-in ones, and the files that a thread finds meanwhile.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use crate::games::bricks::{self, Level};
use crate::games::levels::{self, AnySet, Course, LevelSet};
use crate::games::snake::{self, Maze, duel};
use crate::games::{GameId, Setup};
use crate::store::draft::{Craft, Draft, Sheet};
use crate::store::{self, Folders};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    New,
    BuiltIn,
    Own,
    Imported,
}

pub enum Contents {
    Blank(Craft),
    Bricks(Arc<LevelSet<Level>>),
    Mazes(Arc<LevelSet<Maze>>),
    Arenas(Arc<LevelSet<Maze>>),
    Unreadable(String),
    /// An imported set that is not chosen. Thousands of levels need not all be in memory.
    Shelved,
}

pub struct Listing {
    pub name: String,
    pub source: Source,
    pub path: Option<PathBuf>,
    pub contents: Contents,
}

pub fn built_in() -> Vec<Listing> {
    let listing =
        |name: &str, source, contents| Listing { name: name.into(), source, path: None, contents };
    vec![
        listing("New brick set", Source::New, Contents::Blank(Craft::Bricks)),
        listing("New maze set", Source::New, Contents::Blank(Craft::Snake)),
        listing("Snake Tour", Source::BuiltIn, Contents::Mazes(levels::snake_tour())),
        listing("Duel arenas", Source::BuiltIn, Contents::Arenas(levels::duel_arenas())),
        listing("Brick Tour", Source::BuiltIn, Contents::Bricks(levels::brick_tour())),
        listing("Carnival", Source::BuiltIn, Contents::Bricks(levels::carnival())),
    ]
}

/// Reads the player's sets and then the imported ones, until the receiver is dropped.
pub fn search(folders: &Folders) -> Receiver<Listing> {
    let (sender, receiver) = channel();
    let imports = folders.imports.iter().map(|folder| (folder.clone(), Source::Imported));
    let places: Vec<_> = [(folders.levels(), Source::Own)].into_iter().chain(imports).collect();
    std::thread::spawn(move || {
        let files = places.iter().flat_map(|(folder, source)| {
            store::files_in(folder).into_iter().map(|path| (path, *source))
        });
        let listings = files.map(|(path, source)| Listing::of_file(&path, source));
        // The player can mend their own files. Another game's folder may hold anything.
        let worth_listing =
            |listing: &Listing| listing.source == Source::Own || listing.count() > 0;
        listings
            .filter(worth_listing)
            .map(Listing::shelved)
            .try_for_each(|listing| sender.send(listing))
            .is_ok()
    });
    receiver
}

impl Listing {
    pub fn of_file(path: &Path, source: Source) -> Self {
        let file_name = || path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (name, contents) = match store::read_levels(path) {
            Ok(AnySet::Bricks(set)) => (set.name.clone(), Contents::Bricks(Arc::new(set))),
            Ok(AnySet::Snake(set)) => (set.name.clone(), Contents::Mazes(Arc::new(set))),
            Ok(AnySet::Unplayable { warnings, .. }) => {
                (file_name(), Contents::Unreadable(warnings.join("; ")))
            }
            Err(error) => (file_name(), Contents::Unreadable(error.root_cause().to_string())),
        };
        Self { name, source, path: Some(path.into()), contents }
    }

    fn shelved(mut self) -> Self {
        self.shelve();
        self
    }

    pub fn shelve(&mut self) {
        if self.source == Source::Imported {
            self.contents = Contents::Shelved;
        }
    }

    pub fn unshelve(&mut self) {
        if let (Contents::Shelved, Some(path)) = (&self.contents, &self.path) {
            *self = Self::of_file(path, self.source);
        }
    }

    pub fn game(&self) -> Option<GameId> {
        match self.contents {
            Contents::Bricks(_) => Some(GameId::Bricks),
            Contents::Mazes(_) => Some(GameId::Snake),
            Contents::Arenas(_) => Some(GameId::Duel),
            Contents::Blank(_) | Contents::Unreadable(_) | Contents::Shelved => None,
        }
    }

    pub fn count(&self) -> usize {
        match &self.contents {
            Contents::Bricks(set) => set.levels.len(),
            Contents::Mazes(set) | Contents::Arenas(set) => set.levels.len(),
            Contents::Blank(_) | Contents::Unreadable(_) | Contents::Shelved => 0,
        }
    }

    pub fn warnings(&self) -> &[String] {
        if let Contents::Bricks(set) = &self.contents { &set.warnings } else { &[] }
    }

    pub fn sheet(&self, level: usize) -> Option<(Craft, Sheet)> {
        match &self.contents {
            Contents::Bricks(set) => Some((Craft::Bricks, Sheet::of_level(&set.levels[level]))),
            Contents::Mazes(set) | Contents::Arenas(set) => {
                Some((Craft::Snake, Sheet::of_maze(&set.levels[level])))
            }
            Contents::Blank(_) | Contents::Unreadable(_) | Contents::Shelved => None,
        }
    }

    pub fn setup(&self, level: usize) -> Option<Setup> {
        Some(match &self.contents {
            Contents::Bricks(set) => Setup::Bricks(bricks::Setup {
                course: Course::whole(Arc::clone(set)).starting_at(level)?,
            }),
            Contents::Mazes(set) => Setup::Snake(snake::Setup::new(snake::Mode::Tour(
                Course::whole(Arc::clone(set)).starting_at(level)?,
            ))),
            _ => return self.duel(level),
        })
    }

    /// A duel in a maze that has two starts.
    pub fn duel(&self, level: usize) -> Option<Setup> {
        let (Contents::Mazes(set) | Contents::Arenas(set)) = &self.contents else { return None };
        duel::Setup::in_set(set, level).map(Setup::Duel)
    }

    /// What the editor starts from, unless it is to open the file itself.
    pub fn draft(&self) -> Option<Draft> {
        let copy = |draft| Draft { name: format!("My {}", self.name), ..draft };
        match &self.contents {
            _ if self.source == Source::Own => None,
            Contents::Blank(Craft::Bricks) => Some(Draft::blank(Craft::Bricks, "My bricks".into())),
            Contents::Blank(Craft::Snake) => Some(Draft::blank(Craft::Snake, "My mazes".into())),
            Contents::Bricks(set) => Some(copy(Draft::of_bricks(set))),
            Contents::Mazes(set) | Contents::Arenas(set) => Some(copy(Draft::of_mazes(set))),
            Contents::Unreadable(_) | Contents::Shelved => None,
        }
    }
}
