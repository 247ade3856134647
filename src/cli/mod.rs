//! The command line, and the commands that need no window.

mod animation;
mod arguments;
mod check;
mod extras;
mod output;
mod scores;
mod setup;
mod simulate;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context as _, Result};
use clap::Parser;

use self::arguments::{Arguments, Clip, Command, Options};
use self::setup::Intent;
use crate::games::levels;
use crate::platform;
use crate::runs::Playback;
use crate::scenes::{Arcade, Calendar, Context, Opening, Ticket};
use crate::store::draft::{Craft, Draft};
use crate::store::{Folders, Recording};

/// Runs the program on this process's arguments: 0 is done, 1 failed, 2 wrong usage.
pub fn run() -> ExitCode {
    let Err(error) = execute(Arguments::parse()) else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    if output::is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    output::warn(format_args!("{error:#}"));
    ExitCode::FAILURE
}

fn execute(Arguments { command, options }: Arguments) -> Result<()> {
    match command {
        Some(Command::Scores(format)) => scores::list(&folders(&options)?, format.json),
        Some(Command::Check(files)) => check::report(&files),
        Some(Command::Simulate(simulation)) => simulate::play(&simulation, folders(&options).ok()),
        Some(Command::Verify(files)) => verify::report(&files),
        Some(Command::Extras { folder }) => extras::write(&folder),
        Some(Command::Replay { file, clip: ref clip @ Clip { gif: Some(ref out), .. } }) => {
            animation::write(&file, out, clip, options.scale.unwrap_or(1))
        }
        windowed => {
            let (arcade, opening) =
                prepare(windowed, &options, folders(&options)?, Calendar::SYSTEM)?;
            platform::run(arcade, opening, options.renderer, options.frame_log.as_deref())
        }
    }
}

#[cfg(test)]
/// The arcade as these arguments would open it, for driving with no window.
pub fn open_unseen(arguments: &[&str], folders: Folders, calendar: Calendar) -> Result<Arcade> {
    let Arguments { command, options } =
        Arguments::try_parse_from(["carnival"].iter().chain(arguments))?;
    let (mut arcade, opening) = prepare(command, &options, folders, calendar)?;
    arcade.open(opening).map(|()| arcade)
}

fn folders(options: &Options) -> Result<Folders> {
    options.data_dir.clone().map_or_else(Folders::usual, |folder| Ok(Folders::all_in(folder)))
}

fn prepare(
    command: Option<Command>,
    options: &Options,
    folders: Folders,
    calendar: Calendar,
) -> Result<(Arcade, Opening)> {
    let opening = match command {
        Some(Command::Play { ghost: Some(file), .. }) => {
            let recording = Recording::read(&file)?;
            Playback::finish(&recording).with_context(|| file.display().to_string())?;
            Opening::Play(Ticket::race(Arc::new(recording)))
        }
        Some(Command::Play { game: Some(game), choice, autopilot, .. }) => {
            let intent = if autopilot { Intent::Watch } else { Intent::Play };
            Opening::Play(setup::ticket(game, &choice, intent, Some(&folders), (calendar.now)())?)
        }
        Some(Command::Resume { game }) => Opening::Resume(game),
        Some(Command::Replay { file, .. }) => Opening::Replay(file),
        Some(Command::Edit { file, game }) => editing(file, game),
        _ => Opening::Title,
    };
    let mut context = Context::load(folders, calendar);
    context.muted = options.mute;
    context.override_settings(|settings| {
        settings.scale = options.scale.or(settings.scale);
        settings.fullscreen |= options.fullscreen;
    });
    Ok((Arcade::new(context), opening))
}

/// A built-in set's name stands for a copy of it, unless there is such a file.
fn editing(file: PathBuf, craft: Craft) -> Opening {
    let draft = match (file.to_str().filter(|_| !file.is_file()), craft) {
        (Some("carnival"), _) => Draft::of_bricks(&levels::carnival()),
        (Some("tour"), Craft::Bricks) => Draft::of_bricks(&levels::brick_tour()),
        (Some("tour"), Craft::Snake) => Draft::of_mazes(&levels::snake_tour()),
        (Some("arenas"), _) => Draft::of_mazes(&levels::duel_arenas()),
        _ => return Opening::Edit(file, craft),
    };
    Opening::EditCopy(Draft { name: format!("My {}", draft.name), ..draft })
}
