//! `carnival games`.

use std::fmt;

use anyhow::Result;
use serde::Serialize;

use super::{declared, output};
use crate::catalogue::{Catalogue, Game, GameOption, Values};

/// Players' scripts rely on these keys: add to them, and never rename one.
#[derive(Serialize)]
struct GameJson {
    game: &'static str,
    name: &'static str,
    about: &'static str,
    rules: u32,
    seats: u8,
    daily: bool,
    options: Vec<OptionJson>,
    /// The built-in sets that `--levels` takes.
    sets: Vec<&'static str>,
    pilots: Vec<&'static str>,
}

#[derive(Serialize)]
struct OptionJson {
    name: &'static str,
    flag: String,
    about: &'static str,
    /// `switch`, `choice`, `mix`, `list`, or `size`, whose values are its smallest and its largest.
    kind: &'static str,
    values: Vec<String>,
    default: String,
}

pub fn list(games: Catalogue, json: bool) -> Result<()> {
    for game in games.iter() {
        output::print_lines(&GameJson::of(game), json)?;
    }
    Ok(())
}

impl GameJson {
    fn of(game: &'static Game) -> Self {
        Self {
            game: game.id.slug(),
            name: game.booth.name.english(),
            about: game.booth.blurb.english(),
            rules: game.rules_version.0,
            seats: game.controls.seats,
            daily: game.daily.is_some(),
            options: game.options.iter().map(|option| OptionJson::of(option, game)).collect(),
            sets: game.levels.iter().flat_map(|levels| levels.listed).map(|set| set.id).collect(),
            pilots: game.pilots().map(|pilot| pilot.0).collect(),
        }
    }
}

impl OptionJson {
    fn of(option: &GameOption, game: &Game) -> Self {
        let names = || option.names().into_iter().map(String::from).collect();
        let (kind, values): (_, Vec<String>) = match &option.values {
            Values::Switch => ("switch", names()),
            Values::OneOf { .. } => ("choice", names()),
            Values::Level => {
                let setup = game.standard_setup();
                let levels = &setup.course().set.levels;
                ("choice", levels.iter().map(|level| level.name.to_lowercase()).collect())
            }
            Values::Mix(mix) => ("mix", mix.names.iter().map(|&name| name.into()).collect()),
            Values::Prizes(feats) => ("list", feats.iter().map(|feat| feat.id.into()).collect()),
            Values::BoardSize { sides, .. } => {
                ("size", [sides.start(), sides.end()].map(|side| format!("{side}x{side}")).into())
            }
        };
        let default = option.default().unwrap_or(&values[0]).into();
        Self {
            name: option.name.0,
            flag: declared::flag_of(option),
            about: option.about,
            kind,
            values,
            default,
        }
    }
}

impl fmt::Display for GameJson {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}: {}. {}", self.game, self.name, self.about)?;
        let mut line = |flag: &str, text: &str| writeln!(formatter, "  {flag:<9} {text}");
        for OptionJson { flag, about, kind, values, .. } in &self.options {
            match *kind {
                "switch" => line(flag, about),
                "list" => line(flag, &format!("{about}: all, none, or a list, for simulate")),
                "size" => line(flag, &format!("{about}: {}, for simulate", values.join(" to "))),
                _ => line(flag, &format!("{about}: {}", values.join(", "))),
            }?;
        }
        if !self.sets.is_empty() {
            line(
                "--levels",
                &format!("a level file, or a built-in set: {}", self.sets.join(", ")),
            )?;
        }
        if self.daily {
            line("--daily", "today's challenge")?;
        }
        line("--pilot", &format!("who plays a simulation: {}", self.pilots.join(", ")))
    }
}
