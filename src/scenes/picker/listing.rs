//! What the picker lists: new sets, the built-in ones, and the files that a search finds meanwhile.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::catalogue::{Catalogue, Game, GameLevels, LevelKind, distinct};
use crate::core::{Level, LevelSet, Order};
use crate::levels::{self, Document, EditableLevel, EditableSet, LevelFile};
use crate::player::Player;
use crate::runs::RunPlan;
use crate::store::{self, Files, LevelSource, Progress, SetKey, read_levels};
use crate::text::{Language, Message, Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    New,
    BuiltIn,
    Own,
    /// Opened, dropped or pasted from outside the player's levels folder.
    Elsewhere,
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
}

/// What the list knows of a set, even one that is not loaded.
pub struct Outline {
    pub game: &'static Game,
    pub id: String,
    /// The authors of its levels, each once.
    pub authors: String,
    pub count: usize,
    /// What one of its levels is called.
    pub counted: fn(usize) -> Text,
    pub order: Order,
}

pub struct Listing {
    /// The name that is stored and searched for, and the one that is shown.
    pub name: String,
    pub title: Text,
    /// The levels of its file that cannot be played yet and are left out, each counted from 1.
    pub unfinished: Vec<usize>,
    pub outline: Option<Outline>,
    pub source: Source,
    pub path: Option<PathBuf>,
    /// The bytes of a set that came with no file.
    pub received: Option<LevelSource>,
    pub contents: Contents,
}

pub fn built_in(games: Catalogue) -> Vec<Listing> {
    let listing = |title: Message, source, contents| Listing {
        title: title.into(),
        ..Listing::new(title.english().into(), source, contents)
    };
    let new =
        |kind: &'static LevelKind| listing(kind.new_set_label, Source::New, Contents::Blank(kind));
    let mut listings: Vec<Listing> = games.level_kinds().into_iter().map(new).collect();
    for (game, levels) in games.iter().filter_map(|game| Some((game, game.levels.as_ref()?))) {
        listings.extend(levels.listed.iter().map(|set| {
            let playable = Playable { game, levels, set: set.read(), order: set.order };
            listing(set.title, Source::BuiltIn, Contents::Levels(playable))
        }));
    }
    listings
}

/// The levels of a file that can be played, if the editor has saved it with others that cannot.
fn finished_part(path: &Path, files: &Files, games: Catalogue) -> Option<(LevelFile, Vec<usize>)> {
    let text = levels::decode(&files.read(path, levels::MOST_BYTES).ok()?);
    let document = Document::parse(&text, &games.level_formats())?;
    let (set, mut finished, mut unfinished) = (document.set(), Vec::new(), Vec::new());
    for (number, EditableLevel { level, .. }) in (1..).zip(&set.levels) {
        if (set.format.check)(level).is_ok() {
            finished.push(Level::clone(level));
        } else {
            unfinished.push(number);
        }
    }
    let name = levels::name_or(&set.name, || store::name_of(path));
    let playable = (!finished.is_empty() && !unfinished.is_empty())
        .then(|| set.format.set_of(name, finished))?;
    let file = LevelFile {
        format: set.format,
        set: Some(playable),
        warnings: Vec::new(),
        skipped: unfinished.len(),
    };
    Some((file, unfinished))
}

impl Listing {
    fn new(name: String, source: Source, contents: Contents) -> Self {
        let outline = if let Contents::Levels(playable) = &contents {
            Some(playable.outline())
        } else {
            None
        };
        Self {
            title: Text::verbatim(name.clone()),
            name,
            unfinished: Vec::new(),
            outline,
            source,
            path: None,
            received: None,
            contents,
        }
    }

    /// Whether each word is in its title, its authors' names or its game's.
    pub fn matches(&self, query: &str, language: Language) -> bool {
        let more = self
            .outline
            .iter()
            .flat_map(|it| [Text::verbatim(it.authors.clone()), it.game.booth.name.into()]);
        let all = Text::joined(more.chain([self.title.clone()]), " ");
        let text = all.in_language(language).to_lowercase();
        query.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }

    /// Whether two other programs have installed the same set.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let import = |it: &Self| {
            it.outline
                .as_ref()
                .filter(|_| matches!(it.source, Source::Imported(_)))
                .map(|it| it.id.clone())
        };
        self.name == other.name && import(self).is_some() && import(self) == import(other)
    }

    /// What the progress knows the set by. `None` if it has no levels to play.
    pub fn key(&self) -> Option<SetKey<'_>> {
        let Outline { game, id, .. } = self.outline.as_ref()?;
        let file = if self.source == Source::Own { self.path.as_deref() } else { None };
        Some(SetKey { game: &game.id, file: file.map(store::name_of), id, name: &self.name })
    }

    pub fn is_favourite(&self, progress: &Progress) -> bool {
        self.key().is_some_and(|set| progress.is_favourite(&set))
    }

    pub fn recency(&self, progress: &Progress) -> Option<u32> {
        progress.recency(&self.key()?)
    }

    /// The game whose Tour it is.
    pub fn tour_of(&self) -> Option<&'static Game> {
        let Outline { game, id, .. } = self.outline.as_ref()?;
        (game.rewards.tour.as_ref()?.set.id == id).then_some(game)
    }

    pub fn of_file(path: &Path, is_own: bool, files: &Files, games: Catalogue) -> Self {
        let read = read_levels(files, path, &games.level_formats());
        let (read, unfinished) = match read {
            Err(error) if is_own => finished_part(path, files, games)
                .map_or((Err(error), Vec::new()), |(file, rest)| (Ok(file), rest)),
            read => (read, Vec::new()),
        };
        Self {
            path: Some(path.into()),
            unfinished,
            ..Self::of_read(read, store::name_of(path), is_own, games)
        }
    }

    pub fn of_received(received: LevelSource, games: Catalogue) -> Result<Self> {
        let read = received.read_received(&games.level_formats())?;
        let listing = Self::of_read(Ok(read), received.name().into(), true, games);
        Ok(Self { source: Source::Elsewhere, received: Some(received), ..listing })
    }

    fn of_read(read: Result<LevelFile>, file_name: String, is_own: bool, games: Catalogue) -> Self {
        let import = read.as_ref().ok().and_then(|file| file.format.import.as_ref());
        let source = if is_own {
            Source::Own
        } else {
            Source::Imported(import.map_or("Imported", |it| it.name))
        };
        let (name, contents) = match read {
            Ok(LevelFile { format, set: Some(set), .. }) => {
                let (game, levels) = games.owner_of(format);
                let order = levels.order_in_files;
                (set.name.clone(), Contents::Levels(Playable { game, levels, set, order }))
            }
            Ok(file) => (file_name, Contents::Unreadable(file.warnings.join("; "))),
            Err(error) => (file_name, Contents::Unreadable(error.root_cause().to_string())),
        };
        Self::new(name, source, contents)
    }

    /// Its file's name and bytes.
    pub fn file(&self, player: &Player) -> Result<LevelSource> {
        let built_in = || {
            let set = self.playable().and_then(|it| it.levels.built_in(&it.set.id))?;
            Some(LevelSource::new(&format!("{}.toml", set.id), set.file.into()))
        };
        match &self.path {
            Some(path) => LevelSource::at(&player.host.files, path, &player.games.level_formats()),
            None => {
                self.received.clone().or_else(built_in).context(text!("there are no levels yet"))
            }
        }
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
        self.outline.as_ref().map_or(0, |outline| outline.count)
    }

    /// The furthest level reached, in a set that is played through.
    pub fn reached(&self, progress: &Progress) -> Option<usize> {
        let outline = self.outline.as_ref().filter(|it| it.order == Order::InTurn)?;
        Some(progress.reached(&outline.game.id, &outline.id).min(outline.count - 1))
    }

    pub fn is_edited_in_place(&self) -> bool {
        self.path.is_some() && matches!(self.source, Source::Own | Source::Elsewhere)
    }

    /// What the editor starts from, unless it is to open the file itself.
    pub fn editable_copy(&self) -> Option<EditableSet> {
        match &self.contents {
            _ if self.is_edited_in_place() => None,
            Contents::Blank(kind) => {
                Some(EditableSet::blank(kind.format, kind.new_set_name.into()))
            }
            Contents::Levels(Playable { levels, set, .. }) => {
                let name = if self.name.starts_with("My ") {
                    self.name.clone()
                } else {
                    format!("My {}", self.name)
                };
                Some(EditableSet::copy_of(levels.kind.format, name, set))
            }
            Contents::Unreadable(_) | Contents::Unloaded => None,
        }
    }
}

impl Playable {
    fn outline(&self) -> Outline {
        let named =
            self.set.levels.iter().map(|level| level.author.as_str()).filter(|it| !it.is_empty());
        let authors = distinct(named, |&author| author).join(", ");
        Outline {
            game: self.game,
            id: self.set.id.clone(),
            authors,
            count: self.set.levels.len(),
            counted: self.levels.kind.format.counted,
            order: self.order,
        }
    }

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
