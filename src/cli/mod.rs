//! The command line, and the commands that need no window.

mod arguments;
mod output;
mod scores;
mod setup;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::arguments::{Arguments, Command, Options};
use crate::platform;
use crate::scenes::{Arcade, Context, Ticket};
use crate::store::Folders;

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
        None => open_window(&options, None),
        Some(Command::Play(choice)) => open_window(&options, Some(setup::ticket(&choice)?)),
        Some(Command::Scores { json }) => scores::list(&folders(&options)?, json),
    }
}

fn folders(options: &Options) -> Result<Folders> {
    options.data_dir.clone().map_or_else(Folders::usual, |folder| Ok(Folders::all_in(folder)))
}

fn open_window(options: &Options, ticket: Option<Ticket>) -> Result<()> {
    let mut context = Context::load(folders(options)?);
    context.muted = options.mute;
    context.override_settings(|settings| {
        settings.scale = options.scale.or(settings.scale);
        settings.fullscreen |= options.fullscreen;
    });
    platform::run(Arcade::new(context, ticket), options.renderer)
}
