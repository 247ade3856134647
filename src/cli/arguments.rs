//! The commands and options, as `--help` describes them.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};

use crate::core::PilotName;
use crate::party::messages::MOST_MEMBERS;
use crate::party::{Pick, Site};
use crate::platform::desktop::Backend;
use crate::platform::desktop::network::USUAL_PORT;
use crate::runs::Animation;
use crate::store::{Initials, MOST_SCALE};
use crate::text::Language;

/// A small pixel arcade. With no command it opens on the title screen.
#[derive(Parser)]
#[command(name = "carnival", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: CommonFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight to a game
    Play {
        #[arg(ignore_case = true, required_unless_present = "ghost")]
        game: Option<String>,
        #[command(flatten)]
        setup: SetupFlags,
        /// Watch the autopilot play
        #[arg(long)]
        autopilot: bool,
        /// Race a recording, on its own seed and setup
        #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "SetupFlags", "autopilot"])]
        ghost: Option<PathBuf>,
    },
    /// Open a suspended run, paused
    Resume {
        /// Whose latest run [default: the latest of all]
        #[arg(ignore_case = true)]
        game: Option<String>,
    },
    /// List the games, with their options
    Games(Format),
    /// List every saved score
    Scores(Format),
    /// Read level files and report on them
    Check(FileList),
    /// Edit a level file, or begin one
    Edit {
        /// A level file, or the name of a built-in set for a copy of it
        file: PathBuf,
        /// What a new file is for, or whose set to copy
        #[arg(long)]
        game: String,
    },
    /// Let the autopilot play, with no window
    Simulate(SimulateFlags),
    /// Watch a recording, or turn it into an animation
    Replay {
        file: PathBuf,
        #[command(flatten)]
        clip: Clip,
    },
    /// Run recordings again and compare the results
    Verify(FileList),
    /// Print the code of a recording or a level file. A code is taken wherever its file is
    Share(FileList),
    /// Write all scores, progress, settings, recordings and levels as one file
    Export { file: PathBuf },
    /// Merge an exported file with what is here, or keep what a code holds
    Import { file: PathBuf },
    /// Host a party, with no window
    Host(HostFlags),
    /// Join a party by its link
    Join(JoinFlags),
    /// Write the man page, shell completions and icon, for a package
    #[command(hide = true)]
    Extras { folder: PathBuf },
}

#[derive(Args)]
pub struct Format {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct FileList {
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

/// The part of a setup that every game has. The games' own options are added by `declared`.
#[derive(Args)]
pub struct SetupFlags {
    /// The seed that decides all that is left to chance [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Today's challenge, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "levels", "level"])]
    pub daily: bool,
    /// A built-in set or level, as `carnival games` lists them, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    pub levels: Option<PathBuf>,
    /// The level to start at, counted from 1; a simulation plays it alone
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub level: Option<u32>,
}

#[derive(Args)]
pub struct SimulateFlags {
    #[arg(ignore_case = true)]
    pub game: String,
    #[command(flatten)]
    pub setup: SetupFlags,
    /// How many games, on seeds counted up from the first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Who plays: the expert its best, and the fallible one with a person's delays and slips
    #[arg(long, default_value = PilotName::EXPERT.0)]
    pub pilot: String,
    /// Write the game's recording
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct HostFlags {
    /// The port for the page and the party. 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    pub port: u16,
    /// Listen on every interface, so that the local network can join
    #[arg(long)]
    pub lan: bool,
    /// Let visitors open rooms of their own
    #[arg(long)]
    pub open: bool,
    /// Where a proxy publishes this host, for its link
    #[arg(long, value_name = "URL", value_parser = parse_site)]
    pub public_url: Option<Site>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct JoinFlags {
    /// The party's link. An open host's bare address opens a new room there
    pub link: String,
    /// Up to three letters or digits to be known by
    #[arg(long, value_name = "ABC", value_parser = parse_initials)]
    pub name: Option<Initials>,
    /// Let this autopilot play one event, with no window, and print the result
    #[arg(long, value_name = "WHO")]
    pub pilot: Option<String>,
    /// Lead, and start this game once the guests are in
    #[arg(long = "start", value_name = "GAME", ignore_case = true, requires = "pilot")]
    pub game: Option<String>,
    /// How many guests to wait for, this one among them
    #[arg(long, value_name = "N", requires = "game", default_value_t = 1, value_parser = value_parser!(u8).range(1..=MOST_MEMBERS as i64))]
    pub players: u8,
    /// A race's time limit in seconds [default: the game's own]
    #[arg(long, value_name = "S", requires = "game", value_parser = value_parser!(u32).range(1..=i64::from(Pick::LONGEST_RACE.whole_seconds())))]
    pub limit: Option<u32>,
    #[command(flatten)]
    pub setup: SetupFlags,
    /// Write the event's recording
    #[arg(long, value_name = "FILE", requires = "pilot")]
    pub record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long, requires = "pilot")]
    pub json: bool,
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    let value = |code: &str| PossibleValue::new(code.to_owned()).alias(code.replace('-', "_"));
    let codes = PossibleValuesParser::new(Language::all().map(Language::code).map(value));
    codes.try_map(|code| Language::with_code(&code).ok_or("no such language"))
}

fn parse_site(text: &str) -> Result<Site, &'static str> {
    let site = if text.contains("://") { Site::parse(text) } else { None };
    site.ok_or("give it as https://example.org/, with no query or #")
}

fn parse_initials(text: &str) -> Result<Initials, &'static str> {
    let letters = Vec::from_iter(format!("{:3}", text.to_uppercase()).chars());
    let is_sound = !text.is_empty() && text.to_uppercase().chars().all(Initials::allows);
    let letters = if is_sound { letters.try_into().ok() } else { None };
    letters.map(Initials).ok_or("give one to three letters or digits")
}

#[derive(Args)]
pub struct Clip {
    /// Write an animation, with no window
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
    /// The second at which it starts [default: so that it ends with the run]
    #[arg(long, value_name = "S", requires = "gif")]
    pub from: Option<u32>,
    /// How long it lasts at most
    #[arg(long, value_name = "N", requires = "gif", default_value_t = Animation::USUAL_SECONDS, value_parser = value_parser!(u32).range(1..=600))]
    pub seconds: u32,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct CommonFlags {
    /// Keep scores, settings, recordings and levels in this folder
    #[arg(long, global = true, value_name = "DIR", env = "CARNIVAL_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
    /// Make the window, or the animation, N times 480x270
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MOST_SCALE)))]
    pub scale: Option<u8>,
    /// Fill the screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// Start with the sound off
    #[arg(long, global = true)]
    pub mute: bool,
    /// The window's language [default: that of the settings, or else the system's]
    #[arg(long, global = true, value_name = "CODE", ignore_case = true, value_parser = language_parser())]
    pub language: Option<Language>,
    /// What draws the picture
    #[arg(long, global = true, value_enum, default_value_t = Backend::Auto)]
    pub renderer: Backend,
    /// Write each frame's work in microseconds to a file, for the benchmarks
    #[arg(long, global = true, hide = true, value_name = "FILE")]
    pub frame_log: Option<PathBuf>,
}
