//! The commands and options, as `--help` describes them.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::games::GameId;
use crate::games::snake::BOARD_SIDES;
use crate::games::snake::duel::{Opponent, Strength};
use crate::platform::Backend;
use crate::runs::Skill;
use crate::store::MOST_SCALE;
use crate::store::draft::Craft;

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
    Play {
        #[arg(value_parser = games(), ignore_case = true, required_unless_present = "ghost")]
        game: Option<GameId>,
        #[command(flatten)]
        choice: Choice,
        /// Watch the autopilot play
        #[arg(long)]
        autopilot: bool,
        /// Race a recording, on its own seed and setup
        #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "Choice", "autopilot"])]
        ghost: Option<PathBuf>,
    },
    /// Open the suspended run, paused
    Resume {
        /// Whose run [default: the one suspended last]
        #[arg(value_parser = games(), ignore_case = true)]
        game: Option<GameId>,
    },
    /// List every saved score
    Scores(Format),
    /// Read level files and report on them
    Check(Files),
    /// Edit a level file, or begin one
    Edit {
        /// A level file, or `carnival`, `tour` or `arenas` for a copy of that set
        file: PathBuf,
        /// What a new file is for, or whose tour to copy
        #[arg(long, value_parser = named([Craft::Bricks, Craft::Snake], Craft::slug), default_value = "bricks")]
        game: Craft,
    },
    /// Let the autopilot play, with no window
    Simulate(Simulation),
    /// Watch a recording, or turn it into an animation
    Replay {
        file: PathBuf,
        #[command(flatten)]
        clip: Clip,
    },
    /// Run recordings again and compare the results
    Verify(Files),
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
pub struct Files {
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

/// A game's setup.
#[derive(Args)]
pub struct Choice {
    /// The seed that decides food and drops [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Today's challenge, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "hard", "wrap", "levels", "level"])]
    pub daily: bool,
    /// Snake: twice as fast
    #[arg(long)]
    pub hard: bool,
    /// Snake: the edges lead to the opposite side
    #[arg(long)]
    pub wrap: bool,
    /// A built-in set, obstacle layout or arena, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    pub levels: Option<PathBuf>,
    /// The level to start at, counted from 1; a simulation plays it alone
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub level: Option<u32>,
    /// Duel: who steers the second snake [default: human, or fair for an autopilot]
    #[arg(long, value_name = "WHO", value_parser = named(Opponent::ALL, Opponent::slug))]
    pub rival: Option<Opponent>,
}

#[derive(Args)]
pub struct Simulation {
    #[arg(value_parser = games(), ignore_case = true)]
    pub game: GameId,
    #[command(flatten)]
    pub choice: Choice,
    /// How many games, on seeds counted up from the first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Snake: an open board of another size, with no bonus food
    #[arg(long, value_name = "WxH", value_parser = board, conflicts_with_all = ["levels", "daily"])]
    pub board: Option<(i32, i32)>,
    /// Who plays
    #[arg(long, value_enum, default_value_t = PilotName::Expert)]
    pub pilot: PilotName,
    /// Write the game's recording
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PilotName {
    /// Its best or, in a duel, as well as its rival
    Expert,
    /// With a person's delays and slips
    Fallible,
    /// Duel only, as are the next two
    Easy,
    Fair,
    Fierce,
}

impl From<PilotName> for Skill {
    fn from(name: PilotName) -> Self {
        match name {
            PilotName::Expert => Self::Expert,
            PilotName::Fallible => Self::Fallible,
            PilotName::Easy => Self::Rival(Strength::Easy),
            PilotName::Fair => Self::Rival(Strength::Fair),
            PilotName::Fierce => Self::Rival(Strength::Fierce),
        }
    }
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
    #[arg(long, value_name = "N", requires = "gif", default_value_t = 20, value_parser = value_parser!(u32).range(1..=600))]
    pub seconds: u32,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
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
    /// What draws the picture
    #[arg(long, global = true, value_enum, default_value_t = Backend::Auto)]
    pub renderer: Backend,
    /// Write each frame's work in microseconds to a file, for the benchmarks
    #[arg(long, global = true, hide = true, value_name = "FILE")]
    pub frame_log: Option<PathBuf>,
}

fn games() -> impl TypedValueParser<Value = GameId> {
    named(GameId::ALL, GameId::slug)
}

/// Takes one of `values` by its name.
fn named<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(name)).try_map(move |given| {
        values
            .into_iter()
            .find(|&value| given.eq_ignore_ascii_case(name(value)))
            .ok_or("unknown name")
    })
}

fn board(text: &str) -> Result<(i32, i32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| BOARD_SIDES.contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(columns, rows)| side(columns).zip(side(rows)));
    sides.ok_or(format!(
        "give it as 30x30, with each side from {} to {}",
        BOARD_SIDES.start(),
        BOARD_SIDES.end()
    ))
}
