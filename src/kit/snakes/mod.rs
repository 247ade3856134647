//! Snakes on a grid: their rules, their pilot, how they look, and the mazes that they play in.

pub mod help;
pub mod levels;
mod milestones;
pub mod pilot;
pub mod rules;
pub mod view;

use crate::catalogue::{Figure, Results};
use crate::text::message;

/// How the results of a game with one snake are ranked and shown.
pub const SOLO_RESULTS: Results = Results::by_score(LENGTH, |figures| {
    format!("length {}, {} steps", figures.number("length"), figures.number("steps"))
});

pub use milestones::milestones;

pub const LENGTH: Figure = Figure { name: "length", label: message!("Length") };
