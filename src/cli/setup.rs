//! From the options of `play` to a game's setup.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use clap::CommandFactory;
use clap::error::ErrorKind;

use super::arguments::{Arguments, Choice};
use crate::games::levels::{self, AnySet, Course, LevelSet};
use crate::games::snake::{self, Mode};
use crate::games::{GameId, Seed, Setup, bricks};
use crate::scenes::Ticket;
use crate::store;

/// An error that ends the program with status 2.
fn usage(message: impl Display) -> anyhow::Error {
    Arguments::command().error(ErrorKind::ArgumentConflict, message).into()
}

pub fn ticket(choice: &Choice) -> Result<Ticket> {
    let (game, slug) = (choice.game, choice.game.slug());
    let options = [
        ("--hard", choice.hard, game == GameId::Snake),
        ("--wrap", choice.wrap, game == GameId::Snake),
        ("--levels", choice.levels.is_some(), game != GameId::Sprint),
        ("--level", choice.level.is_some(), game != GameId::Sprint),
    ];
    if let Some((option, ..)) = options.into_iter().find(|&(_, given, applies)| given && !applies) {
        return Err(usage(format!("{option} does not apply to {slug}")));
    }
    let setup = match game {
        GameId::Sprint => Setup::standard(game),
        GameId::Snake => Setup::Snake(snake::Setup {
            mode: snake_mode(choice)?,
            hard: choice.hard,
            wrap: choice.wrap,
        }),
        GameId::Bricks => {
            Setup::Bricks(bricks::Setup { course: course(brick_set(choice)?, choice)? })
        }
    };
    Ok(Ticket { seed: choice.seed.map(Seed), ..Ticket::new(setup) })
}

fn is_named(path: &Path, name: &str) -> bool {
    path.as_os_str().eq_ignore_ascii_case(name)
}

fn snake_mode(choice: &Choice) -> Result<Mode> {
    let layouts = levels::snake_layouts();
    let wanted = choice.levels.as_deref().unwrap_or(Path::new("open"));
    if let Some(chosen) = layouts.levels.iter().position(|maze| is_named(wanted, &maze.name)) {
        if choice.level.is_some() {
            return Err(usage("--level needs a set of mazes, named with --levels"));
        }
        return Ok(Mode::Classic { layouts, chosen });
    }
    let names: Vec<String> = layouts.levels.iter().map(|maze| maze.name.to_lowercase()).collect();
    match read_set(wanted, &names.join(", "))? {
        AnySet::Snake(set) => Ok(Mode::Tour(course(Arc::new(set), choice)?)),
        AnySet::Bricks(_) => bail!("{} holds levels for bricks, not for snake", wanted.display()),
    }
}

fn brick_set(choice: &Choice) -> Result<Arc<LevelSet<bricks::Level>>> {
    let Some(wanted) = choice.levels.as_deref().filter(|wanted| !is_named(wanted, "carnival"))
    else {
        return Ok(levels::carnival());
    };
    match read_set(wanted, "carnival")? {
        AnySet::Bricks(set) => Ok(Arc::new(set)),
        AnySet::Snake(_) => {
            bail!("{} holds mazes for snake, not levels for bricks", wanted.display())
        }
    }
}

fn read_set(path: &Path, built_in: &str) -> Result<AnySet> {
    let bytes = store::read_up_to(path, levels::MOST_BYTES)
        .with_context(|| format!("cannot read {} (built in: {built_in})", path.display()))?;
    levels::read(&bytes).with_context(|| path.display().to_string())
}

fn course<L>(set: Arc<LevelSet<L>>, choice: &Choice) -> Result<Course<L>> {
    let (level, count, name) = (choice.level.unwrap_or(1), set.levels.len(), set.name.clone());
    let course = Course::whole(set).starting_at(level as usize - 1);
    course.ok_or_else(|| usage(format!("there is no level {level}: {name} has {count}")))
}
