//! From the setup options of `play` and `simulate` to a ticket.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use clap::CommandFactory;
use clap::error::ErrorKind;
use jiff::Timestamp;

use super::arguments::{Arguments, Choice};
use crate::games::levels::{self, AnySet, Course, LevelSet};
use crate::games::snake::duel::{self, Opponent, Strength};
use crate::games::snake::{self, Maze, Mode};
use crate::games::{GameId, Seed, Setup, bricks};
use crate::runs::daily;
use crate::scenes::Ticket;
use crate::store::{self, Folders, Origin};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Play,
    Watch,
    Simulate,
}

/// An error that ends the program with status 2.
pub fn usage(message: impl Display) -> anyhow::Error {
    Arguments::command().error(ErrorKind::ArgumentConflict, message).into()
}

pub fn ticket(
    game: GameId,
    choice: &Choice,
    intent: Intent,
    folders: Option<&Folders>,
    now: Timestamp,
) -> Result<Ticket> {
    let options = [
        ("--hard", choice.hard, game == GameId::Snake),
        ("--wrap", choice.wrap, game == GameId::Snake),
        ("--levels", choice.levels.is_some(), game != GameId::Sprint),
        ("--level", choice.level.is_some(), game != GameId::Sprint),
        ("--rival", choice.rival.is_some(), game == GameId::Duel),
        ("--daily", choice.daily, daily::exists_for(game)),
    ];
    if let Some((option, ..)) = options.into_iter().find(|&(_, given, applies)| given && !applies) {
        return Err(usage(format!("{option} does not apply to {}", game.slug())));
    }
    let request = Request { choice, intent, folders };
    let ticket = match choice.daily.then(|| daily::challenge(game, now)).flatten() {
        Some(challenge) => Ticket::daily(challenge),
        None => Ticket { seed: choice.seed.map(Seed), ..Ticket::new(request.setup(game)?) },
    };
    Ok(if intent == Intent::Play { ticket } else { Ticket { origin: Origin::Autopilot, ..ticket } })
}

struct Request<'a> {
    choice: &'a Choice,
    intent: Intent,
    folders: Option<&'a Folders>,
}

impl Request<'_> {
    fn setup(&self, game: GameId) -> Result<Setup> {
        let Choice { hard, wrap, .. } = *self.choice;
        Ok(match game {
            GameId::Sprint => Setup::standard(game),
            GameId::Snake => Setup::Snake(snake::Setup { mode: self.snake_mode()?, hard, wrap }),
            GameId::Duel => {
                Setup::Duel(duel::Setup { opponent: self.opponent()?, ..self.arena()? })
            }
            GameId::Bricks => {
                Setup::Bricks(bricks::Setup { course: self.course(self.brick_set()?)? })
            }
        })
    }

    fn wanted<'a>(&'a self, otherwise: &'a str) -> &'a Path {
        self.choice.levels.as_deref().unwrap_or(Path::new(otherwise))
    }

    fn snake_mode(&self) -> Result<Mode> {
        let (layouts, wanted) = (levels::snake_layouts(), self.wanted("open"));
        match position_by_name(&layouts, wanted) {
            Some(_) if self.choice.level.is_some() => {
                Err(usage("--level needs a set of mazes, such as --levels tour"))
            }
            Some(chosen) => Ok(Mode::Classic { layouts, chosen }),
            None if is_named(wanted, "tour") => Ok(Mode::Tour(self.course(levels::snake_tour())?)),
            None => Ok(Mode::Tour(
                self.course(self.mazes(wanted, &format!("tour, {}", names(&layouts)))?)?,
            )),
        }
    }

    fn arena(&self) -> Result<duel::Setup> {
        let (arenas, wanted) = (levels::duel_arenas(), self.wanted("arenas"));
        let named = position_by_name(&arenas, wanted);
        let set = if named.is_some() || is_named(wanted, "arenas") {
            arenas
        } else {
            self.mazes(wanted, &names(&arenas))?
        };
        let level =
            named.map_or_else(|| self.course(Arc::clone(&set)).map(|course| course.first()), Ok)?;
        duel::Setup::in_set(&set, level).ok_or_else(|| {
            anyhow!("{}: maze {} needs a second @ for a duel", wanted.display(), level + 1)
        })
    }

    fn opponent(&self) -> Result<Opponent> {
        match (self.choice.rival, self.intent) {
            (None, Intent::Play) => Ok(Opponent::Human),
            (None, _) => Ok(Opponent::Computer(Strength::Fair)),
            (Some(Opponent::Human), Intent::Watch | Intent::Simulate) => {
                Err(usage("an autopilot's rival cannot be human"))
            }
            (Some(opponent), _) => Ok(opponent),
        }
    }

    fn brick_set(&self) -> Result<Arc<LevelSet<bricks::Level>>> {
        match self.wanted("carnival") {
            wanted if is_named(wanted, "carnival") => Ok(levels::carnival()),
            wanted if is_named(wanted, "tour") => Ok(levels::brick_tour()),
            wanted => match self.read_set(wanted, "carnival, tour")? {
                AnySet::Bricks(set) => Ok(Arc::new(set)),
                AnySet::Snake(_) => {
                    bail!("{} holds mazes for snake, not levels for bricks", wanted.display())
                }
                AnySet::Unplayable { .. } => {
                    bail!("{} has no level with something to break", wanted.display())
                }
            },
        }
    }

    fn mazes(&self, wanted: &Path, built_in: &str) -> Result<Arc<LevelSet<Maze>>> {
        match self.read_set(wanted, built_in)? {
            AnySet::Snake(set) => Ok(Arc::new(set)),
            _ => bail!("{} holds levels for bricks, not mazes", wanted.display()),
        }
    }

    /// A file by its path, or else by its name among the player's and the imported sets.
    fn read_set(&self, wanted: &Path, built_in: &str) -> Result<AnySet> {
        if wanted.exists() {
            return store::read_levels(wanted);
        }
        let places = self
            .folders
            .into_iter()
            .flat_map(|folders| [folders.levels()].into_iter().chain(folders.imports.clone()));
        let matches = |path: &&Path| {
            [path.file_name(), path.file_stem()]
                .into_iter()
                .flatten()
                .any(|name| name.eq_ignore_ascii_case(wanted))
        };
        let found = places
            .flat_map(|folder| store::files_in(&folder))
            .find(|path| matches(&path.as_path()));
        store::read_levels(&found.with_context(|| {
            format!("there is no file or set called {} (built in: {built_in})", wanted.display())
        })?)
    }

    fn course<L>(&self, set: Arc<LevelSet<L>>) -> Result<Course<L>> {
        let (count, name, whole) = (set.levels.len(), set.name.clone(), Course::whole(set));
        let Some(level) = self.choice.level else { return Ok(whole) };
        let index = level as usize - 1;
        let course = if self.intent == Intent::Simulate {
            whole.only(index)
        } else {
            whole.starting_at(index)
        };
        course.ok_or_else(|| usage(format!("there is no level {level}: {name} has {count}")))
    }
}

fn is_named(path: &Path, name: &str) -> bool {
    path.as_os_str().eq_ignore_ascii_case(name)
}

fn position_by_name(set: &LevelSet<Maze>, wanted: &Path) -> Option<usize> {
    set.levels.iter().position(|maze| is_named(wanted, &maze.name))
}

fn names(set: &LevelSet<Maze>) -> String {
    set.levels.iter().map(|maze| maze.name.to_lowercase()).collect::<Vec<_>>().join(", ")
}
