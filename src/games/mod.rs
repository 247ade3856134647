//! The rules of every game: pure, deterministic, and in integers only.
//!
//! A run is its [`Setup`], its [`Seed`] and the [`Input`]s given between ticks.

pub mod bricks;
mod chance;
mod input;
pub mod levels;
pub mod snake;
mod summary;
mod time;

pub use chance::{Chance, Purpose, Seed};
pub use input::{Button, Direction, Input};
pub use summary::{Detail, Outcome, Score, Summary};
pub use time::Ticks;

use snake::duel;

/// Any change to how a game plays needs a new number here; see `docs/file-formats.md`.
pub const RULES_VERSION: u32 = 1;

/// The playing field's width in pixels.
pub const FIELD_WIDTH: i32 = 336;
/// The playing field's height in pixels.
pub const FIELD_HEIGHT: i32 = 252;

/// What every game's rules offer to the rest of the arcade.
pub trait Game: Standing + Clone + Send + 'static {
    /// Something that happened, for the view to show and sound.
    type Event: Send;

    /// Takes a change of input, which acts from the next tick on.
    fn input(&mut self, input: Input);

    /// Advances one tick and appends what happened.
    fn tick(&mut self, events: &mut Vec<Self::Event>);
}

/// What can be asked of a run without knowing which game it is.
pub trait Standing {
    /// How the run stands.
    fn summary(&self) -> Summary;

    /// The name of the score table that the run belongs in, such as `hard+wrap`.
    fn variant(&self) -> String;

    /// Whether nothing can happen until the player presses a key.
    fn is_waiting(&self) -> bool;

    /// The setup as the player has left it, for playing again.
    fn setup(&self) -> Setup;

    /// The level being played, counted from 0.
    fn level_reached(&self) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameId {
    Snake,
    Sprint,
    Duel,
    Bricks,
}

impl GameId {
    pub const ALL: [Self; 4] = [Self::Snake, Self::Sprint, Self::Duel, Self::Bricks];

    /// The name on the command line, in JSON and in stored scores.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Snake => "snake",
            Self::Sprint => "sprint",
            Self::Duel => "duel",
            Self::Bricks => "bricks",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.slug() == slug)
    }
}

/// Everything that is chosen before a run, apart from its seed.
#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Snake(snake::Setup),
    Duel(duel::Setup),
    Bricks(bricks::Setup),
}

impl Setup {
    /// The game as a launch first offers it.
    pub fn standard(game: GameId) -> Self {
        match game {
            GameId::Snake => Self::Snake(snake::Setup::classic()),
            GameId::Sprint => Self::Snake(snake::Setup::new(snake::Mode::Sprint)),
            GameId::Duel => Self::Duel(duel::Setup::standard()),
            GameId::Bricks => Self::Bricks(bricks::Setup::carnival()),
        }
    }

    pub fn game(&self) -> GameId {
        match self {
            Self::Snake(setup) if setup.mode == snake::Mode::Sprint => GameId::Sprint,
            Self::Snake(_) => GameId::Snake,
            Self::Duel(_) => GameId::Duel,
            Self::Bricks(_) => GameId::Bricks,
        }
    }

    /// Whether this is the standard game with at most its options changed.
    pub fn is_standard(&self) -> bool {
        match self {
            Self::Snake(setup) => !matches!(setup.mode, snake::Mode::Tour(_)),
            Self::Duel(setup) => setup.arenas.id == levels::ARENAS_ID,
            Self::Bricks(setup) => *setup == bricks::Setup::carnival(),
        }
    }

    /// The id of the set that the run goes through and its first level, where there is one.
    pub fn course(&self) -> Option<(&str, usize)> {
        match self {
            Self::Snake(snake::Setup { mode: snake::Mode::Tour(course), .. }) => {
                Some((&course.set.id, course.first()))
            }
            Self::Bricks(bricks::Setup { course }) => Some((&course.set.id, course.first())),
            Self::Snake(_) | Self::Duel(_) => None,
        }
    }

    pub fn has_two_players(&self) -> bool {
        matches!(self, Self::Duel(setup) if setup.opponent == duel::Opponent::Human)
    }

    /// Whether the run starts where everyone else's does, and so may enter the tables.
    pub fn is_ranked(&self) -> bool {
        match self {
            Self::Snake(setup) => match &setup.mode {
                snake::Mode::Tour(course) => course.is_whole(),
                snake::Mode::Classic { .. } | snake::Mode::Sprint => true,
            },
            Self::Duel(_) => !self.has_two_players(),
            Self::Bricks(setup) => setup.course.is_whole(),
        }
    }
}
