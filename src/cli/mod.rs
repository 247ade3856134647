//! The command line, and the commands that need no window.

mod animation;
mod arguments;
mod check;
mod declared;
mod extras;
mod games;
mod host;
mod join;
mod output;
mod scores;
mod setup;
mod share;
mod simulate;
mod verify;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context as _, Result};
use clap::FromArgMatches;

use self::arguments::{Arguments, Clip, Command, CommonFlags};
use self::setup::{Intent, PlanRequest, Usage};
use crate::catalogue::{Catalogue, Game};
use crate::core::OptionName;
use crate::levels::{EditableSet, LevelFormat};
use crate::platform::desktop::{self, Disk};
use crate::player::{Calendar, Host, Player};
use crate::runs::{Playback, Recording, RunPlan};
use crate::scenes::{Arcade, Context, Opening};
use crate::store::{Files, Folders, code_at, label_of, read_levels};
use crate::text::Language;

/// Runs the program on this process's arguments: 0 is done, 1 failed, 2 wrong usage.
pub fn run(games: Catalogue) -> ExitCode {
    desktop::terminal::attach();
    let Err(error) = parse(wild::args_os(), games).and_then(execute) else {
        return ExitCode::SUCCESS;
    };
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        // Its message quotes the arguments, so it is made again from them as text.
        let words = wild::args_os().map(|word| output::as_text(word.display()));
        declared::command(games).try_get_matches_from(words).err().as_ref().unwrap_or(error).exit();
    }
    if let Some(usage) = error.downcast_ref::<Usage>() {
        let usage = output::as_text(usage);
        declared::command(games).error(clap::error::ErrorKind::ArgumentConflict, usage).exit();
    }
    if output::is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    output::warn(format_args!("{error:#}"));
    ExitCode::FAILURE
}

/// What the program was asked to do.
struct Call {
    command: Option<Command>,
    flags: CommonFlags,
    options: Vec<(OptionName, String)>,
    games: Catalogue,
}

fn parse(
    words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    games: Catalogue,
) -> Result<Call> {
    let matches = declared::command(games).try_get_matches_from(words)?;
    let Arguments { command, options: flags } = Arguments::from_arg_matches(&matches)?;
    Ok(Call { command, flags, options: declared::given_options(&matches, games), games })
}

fn execute(call: Call) -> Result<()> {
    let (games, files) = (call.games, &Files::new(Disk));
    match &call.command {
        Some(Command::Games(format)) => games::list(games, format.json),
        Some(Command::Scores(format)) => scores::list(call.player()?, format.json),
        Some(Command::Check(list)) => check::report(list, files, games),
        Some(Command::Simulate(flags)) => {
            let folders = call.folders().ok();
            let request =
                call.request(&flags.game, &flags.setup, Intent::Simulate, files, folders.as_ref())?;
            simulate::play(flags, &request)
        }
        Some(Command::Verify(list)) => verify::report(list, files, games),
        Some(Command::Share(list)) => share::print_codes(list, files, games),
        Some(Command::Export { file }) => share::export(file, call.player()?),
        Some(Command::Import { file }) => share::import(file, call.player()?),
        Some(Command::Host(flags)) => host::serve(flags, games),
        Some(Command::Join(flags)) if flags.pilot.is_some() => {
            let folders = call.folders().ok();
            let pick_in = |game| {
                let request =
                    call.request(game, &flags.setup, Intent::Play, files, folders.as_ref());
                join::pick_of(flags, &request?)
            };
            join::play(flags, flags.game.as_deref().map(pick_in).transpose()?, files, games)
        }
        Some(Command::Extras { folder }) => extras::write(folder, games),
        Some(Command::Replay { file, clip: clip @ Clip { gif: Some(out), .. } }) => {
            animation::write(file, out, clip, call.flags.scale.unwrap_or(1), files, games)
        }
        _ => {
            let (mut arcade, opening) = call.prepare(desktop::host(call.folders()?))?;
            arcade.context().system_language = Language::best_for(sys_locale::get_locales());
            desktop::run(arcade, opening, call.flags.renderer, call.flags.frame_log.as_deref())
        }
    }
}

/// The arcade as these arguments would open it, for driving with no window.
#[cfg(test)]
pub fn open_unseen(arguments: &[&str], games: Catalogue, host: Host) -> Result<Arcade> {
    let (mut arcade, opening) =
        parse(["carnival"].iter().chain(arguments), games)?.prepare(host)?;
    arcade.open(opening).map(|()| arcade)
}

impl Call {
    fn folders(&self) -> Result<Folders> {
        let named = self.flags.data_dir.clone();
        named.map_or_else(desktop::folders::usual, |folder| Ok(desktop::folders::all_in(folder)))
    }

    fn player(&self) -> Result<Player> {
        Ok(Player::new(self.games, desktop::host(self.folders()?)))
    }

    fn game(&self, name: &str) -> Result<&'static Game> {
        self.games
            .find(&name.to_lowercase())
            .with_context(|| format!("there is no game called {name}"))
    }

    fn request<'a>(
        &'a self,
        game: &str,
        flags: &'a arguments::SetupFlags,
        intent: Intent,
        files: &'a Files,
        folders: Option<&'a Folders>,
    ) -> Result<PlanRequest<'a>> {
        let (game, games, options) = (self.game(game)?, self.games, &self.options);
        Ok(PlanRequest { game, games, flags, options, intent, files, folders })
    }

    fn prepare(&self, host: Host) -> Result<(Arcade, Opening)> {
        let opening = self.opening(&host)?;
        let mut context = Context::new(Player::load(self.games, host));
        (context.muted, context.language_override) = (self.flags.mute, self.flags.language);
        context.player.set_window(|settings| {
            settings.scale = self.flags.scale.or(settings.scale);
            settings.fullscreen |= self.flags.fullscreen;
        });
        Ok((Arcade::new(context), opening))
    }

    fn opening(
        &self,
        Host { files, folders, calendar: Calendar { now, .. }, .. }: &Host,
    ) -> Result<Opening> {
        Ok(match &self.command {
            Some(Command::Play { ghost: Some(file), .. }) => {
                let recording = Recording::read(files, file, self.games)?;
                Playback::finish(&recording).with_context(|| label_of(file))?;
                Opening::Play(RunPlan::race(Arc::new(recording)))
            }
            Some(Command::Play { game: Some(game), setup, autopilot, .. }) => {
                let intent = if *autopilot { Intent::Watch } else { Intent::Play };
                Opening::Play(self.request(game, setup, intent, files, Some(folders))?.plan(now())?)
            }
            Some(Command::Resume { game }) => {
                Opening::Resume(game.as_deref().map(|it| self.game(it)).transpose()?)
            }
            Some(Command::Join(flags)) => {
                let (link, opens) = join::link_of(flags)?;
                Opening::Party { link, opens, name: flags.name }
            }
            Some(Command::Replay { file, .. }) => Opening::Replay(file.clone()),
            Some(Command::Edit { file, .. })
                if code_at(files, file, &self.games.level_formats())?.is_some() =>
            {
                let file = read_levels(files, file, &self.games.level_formats())?;
                let set = file.set.context("the code has no level that can be played")?;
                Opening::EditCopy(EditableSet::copy_of(file.format, set.name.clone(), &set))
            }
            Some(Command::Edit { file, game }) => {
                let format =
                    self.games.level_formats().into_iter().find(|format| format.game == game);
                self.editing(file, format.with_context(|| format!("{game} has no levels"))?)
            }
            _ => Opening::Title,
        })
    }

    /// A built-in set's name stands for a copy of it, unless there is such a file.
    fn editing(&self, file: &Path, format: &'static LevelFormat) -> Opening {
        let sets =
            self.games.iter().filter_map(|game| game.levels.as_ref()).flat_map(|it| it.listed);
        let named = sets.filter(|set| file.as_os_str() == set.id && !file.is_file());
        match named.min_by_key(|set| set.format != format) {
            Some(built_in) => {
                let set = built_in.read();
                let name = format!("My {}", set.name);
                Opening::EditCopy(EditableSet::copy_of(built_in.format, name, &set))
            }
            None => Opening::Edit(file.into(), format),
        }
    }
}
