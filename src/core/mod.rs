//! The words that every layer shares: time, chance, input, setups, results, and a game's rules.

mod angle;
#[cfg(any(test, target_family = "wasm"))]
mod between_frames;
mod chance;
mod direction;
mod fields;
mod game_id;
mod grid;
mod input;
mod level;
mod medals;
mod rules;
mod setup;
mod sorting;
mod summary;
mod table;
mod time;
mod work;

pub use angle::Degrees;
#[cfg(any(test, target_family = "wasm"))]
pub use between_frames::BetweenFrames;
pub use chance::{Chance, Purpose, Seed};
pub use direction::Direction;
pub use fields::{Fields, Value};
pub use game_id::GameId;
pub use grid::{Cell, Grid};
pub use input::{Button, Control, Input, Seat};
pub use level::{Course, Level, LevelSet, Order};
pub use medals::{LevelId, LevelRecord, Medal, Medals};
pub use rules::{FIELD_HEIGHT, FIELD_WIDTH, Pilot, PilotName, Pilots, Rules};
pub use setup::{OptionName, Options, RulesVersion, Setup};
pub use sorting::sort_by_key;
pub use summary::{Outcome, Ranking, RunResult, Score, Summary};
pub use table::{Edition, TableId, Variant};
pub use time::{Speed, Ticks};
pub use work::{Background, Runner, Steps, finish_steps};
