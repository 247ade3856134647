//! The commands and options, as `--help` describes them.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};

use crate::games::GameId;
use crate::platform::Backend;
use crate::store::MOST_SCALE;

/// A small pixel arcade. With no command it opens on the title screen.
#[derive(Parser)]
#[command(name = "carnival", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight to a game
    Play(Choice),
    /// List every saved score
    Scores {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
}

/// A game and its setup.
#[derive(Args)]
pub struct Choice {
    /// The game to play
    #[arg(value_parser = game_parser(), ignore_case = true)]
    pub game: GameId,
    /// The seed that decides food and drops [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Snake: twice as fast
    #[arg(long)]
    pub hard: bool,
    /// Snake: the edges lead to the opposite side
    #[arg(long)]
    pub wrap: bool,
    /// A built-in set, one of Snake's obstacle layouts, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    pub levels: Option<PathBuf>,
    /// Start at this level, counted from 1; later starts do not enter the tables
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub level: Option<u32>,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Keep scores and settings in this folder
    #[arg(long, global = true, value_name = "DIR", env = "CARNIVAL_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
    /// Open the window at N times 480x270
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MOST_SCALE)))]
    pub scale: Option<u8>,
    /// Fill the screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// Start with the sound off
    #[arg(long, global = true)]
    pub mute: bool,
    /// What draws the picture
    #[arg(long, global = true, value_enum, default_value_t = Backend::Auto)]
    pub renderer: Backend,
}

fn game_parser() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(GameId::ALL.map(GameId::slug))
        .try_map(|slug| GameId::from_slug(&slug.to_lowercase()).ok_or("unknown game"))
}
