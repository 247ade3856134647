//! The twists, any of which combine. Each has a file with its [`Hooks`], which the board calls.

pub mod dark;
pub mod dodgems;
mod feast;
mod flip;
mod gaps;
mod hoops;
mod keys;
pub mod mirror;
pub mod runaway;
mod rush;
pub mod statues;
#[cfg(test)]
mod tests;
mod walls;

use super::Twist::{self, *};
use super::{Board, Event, Food, Hazard, Twists};
use crate::core::{Cell, Seat, Ticks};

/// Each twist's hooks, in the order of calling. A flip comes first, so the rest see the new head.
const HOOKS: [(Twist, Hooks); 11] = [
    (Flip, flip::HOOKS),
    (Walls, walls::HOOKS),
    (Hoops, hoops::HOOKS),
    (Runaway, runaway::HOOKS),
    (Mirror, mirror::HOOKS),
    (Keys, keys::HOOKS),
    (Statues, statues::HOOKS),
    (Gaps, gaps::HOOKS),
    (Feast, feast::HOOKS),
    (Rush, rush::HOOKS),
    (Dodgems, dodgems::HOOKS),
];

impl Twists {
    pub(super) fn hooks(self) -> impl Iterator<Item = &'static Hooks> {
        let all: &[_] = if self == Self::NONE { &[] } else { &HOOKS };
        all.iter().filter(move |(twist, _)| self.has(*twist)).map(|(_, hooks)| hooks)
    }
}

/// What the board asks of a twist, and when.
pub(super) struct Hooks {
    /// Changes a new board, before any food is laid.
    pub set_up: fn(&mut Board),
    /// What would kill a head that came to a cell.
    pub hazard_at: fn(&Board, Cell) -> Option<Hazard>,
    /// Where a head that comes to a cell is sent.
    pub exit_from: fn(&Board, Cell) -> Option<Cell>,
    /// Whether nothing should appear on a cell.
    pub keeps_clear: fn(&Board, Cell) -> bool,
    /// Changes the new foods, which are those from this index on.
    pub after_serving: fn(&mut Board, usize),
    pub after_meal: fn(&mut Board, Seat, Food, &mut Vec<Event>),
    /// Ends a step, after any meals.
    pub after_step: fn(&mut Board, &mut Vec<Event>),
}

impl Hooks {
    const PLAIN: Self = Self {
        set_up: |_| {},
        hazard_at: |_, _| None,
        exit_from: |_, _| None,
        keeps_clear: |_, _| false,
        after_serving: |_, _| {},
        after_meal: |_, _, _, _| {},
        after_step: |_, _| {},
    };
}

/// What the twists keep on a board.
#[derive(Clone, Debug, Default)]
pub struct Props {
    pub key: Option<Cell>,
    pub stones: Vec<statues::Stone>,
    pub cars: Vec<dodgems::Car>,
    /// How much longer this step takes, for a player to find a head that has jumped.
    pub(super) pause: Ticks,
    /// Whether the next turn is the board's own, which any safe key replaces.
    pub(super) has_guessed_turn: bool,
    /// The percentage by which a step is shorter.
    pub(super) haste: u32,
    /// How many fruit the board is kept stocked with.
    pub(super) fruit_wanted: usize,
    /// How often the twists have drawn on chance.
    pub(super) draws: u32,
    fruit_eaten: u32,
}
