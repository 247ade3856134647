//! The part of the command line that comes from what the games declare.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory};

use super::arguments::Arguments;
use crate::catalogue::{Catalogue, Game, GameOption, Values, distinct};
use crate::core::{OptionName, Options};

const GAMES_HEADING: &str = "Options of one game";

/// The whole command line, for these games.
pub fn command(games: Catalogue) -> clap::Command {
    let one_of = |names: Vec<&'static str>| {
        move |arg: Arg| arg.value_parser(PossibleValuesParser::new(names))
    };
    let game = || one_of(games.iter().map(|game| game.id.slug()).collect());
    let pilots = distinct(games.iter().flat_map(Game::pilots).map(|pilot| pilot.0), |&name| name);
    let formats: Vec<&str> = games.level_formats().iter().map(|format| format.game).collect();
    let with_flags = |command: clap::Command, simulates: bool| {
        let options =
            flagged(games).into_iter().filter(|option| simulates || !is_for_simulation(option));
        command.mut_arg("game", game()).args(options.map(|option| flag(option, games)))
    };
    Arguments::command().mut_subcommands(|command| match command.get_name() {
        "play" => with_flags(command, false).mut_args(|arg| match arg.get_help_heading() {
            Some(GAMES_HEADING) => arg.conflicts_with("ghost"),
            _ => arg,
        }),
        "join" => with_flags(command, false)
            .mut_arg("pilot", one_of(pilots.clone()))
            .mut_arg("daily", |arg| arg.hide(true))
            .mut_group("SetupFlags", |group| group.requires("game"))
            .mut_args(|arg| match arg.get_help_heading() {
                Some(GAMES_HEADING) => arg.requires("game"),
                _ => arg,
            }),
        "simulate" => with_flags(command, true).mut_arg("pilot", one_of(pilots.clone())),
        "resume" => command.mut_arg("game", game()),
        "edit" => command.mut_arg("game", |arg| {
            one_of(formats.clone())(arg).required(false).default_value(formats.first().copied())
        }),
        _ => command,
    })
}

/// The options that the arguments give, each with its value as it was typed.
pub fn given_options(matches: &ArgMatches, games: Catalogue) -> Vec<(OptionName, String)> {
    let Some((_, matches)) = matches.subcommand() else { return Vec::new() };
    let given = |option: &GameOption| match option.values {
        Values::Switch => matches
            .try_get_one::<bool>(option.name.0)
            .ok()?
            .filter(|&&on| on)
            .map(|_| Options::ON.into()),
        _ => matches.try_get_one::<String>(option.name.0).ok()?.cloned(),
    };
    flagged(games).into_iter().filter_map(|option| Some((option.name, given(option)?))).collect()
}

pub fn flag_of(option: &GameOption) -> String {
    if let Values::Level = option.values {
        "--levels".into()
    } else {
        format!("--{}", option.name.0)
    }
}

fn is_for_simulation(option: &GameOption) -> bool {
    matches!(option.values, Values::BoardSize { .. } | Values::Prizes(_))
}

/// The options that have a flag of their own. Games whose options have one name share its flag.
fn flagged(games: Catalogue) -> Vec<&'static GameOption> {
    let options = games.iter().flat_map(|game| game.options);
    distinct(options.filter(|option| !matches!(option.values, Values::Level)), |option| option.name)
}

fn flag(option: &GameOption, games: Catalogue) -> Arg {
    let name = option.name.0;
    let about = |game: &Game| {
        let own = game.option(name)?;
        let values = match own.values {
            Values::OneOf { default, for_autopilot, .. } => {
                let autopilot = for_autopilot.map(|it| format!(", or {it} for an autopilot"));
                let default = format!("{default}{}", autopilot.unwrap_or_default());
                format!(" [default: {default}] [possible values: {}]", own.names().join(", "))
            }
            Values::Mix(ref mix) => format!(" [any of: {}]", mix.names.join(", ")),
            _ => String::new(),
        };
        Some(format!("{}: {}{values}", game.booth.name, own.about))
    };
    let help = games.iter().filter_map(about).collect::<Vec<_>>().join(". ");
    let arg =
        Arg::new(name).long(name).help(help).help_heading(GAMES_HEADING).conflicts_with("daily");
    match option.values {
        Values::Switch => arg.action(ArgAction::SetTrue),
        Values::BoardSize { .. } => arg.value_name("WxH").conflicts_with("levels"),
        Values::Mix(_) => arg.value_name("A,B"),
        Values::Prizes(_) => arg.value_name("all|none|ID,ID"),
        Values::OneOf { .. } | Values::Level => {
            let names =
                games.iter().filter_map(|game| game.option(name)).flat_map(GameOption::names);
            let names = PossibleValuesParser::new(distinct(names, |&name| name));
            arg.value_name("VALUE").value_parser(names).hide_possible_values(true)
        }
    }
}
