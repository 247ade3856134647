//! The twists. Each has its [`Hooks`] in a file of its own, which the board consults, and any of them combine.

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

use self::Twist::*;
use super::{Board, Event, Food, Hazard};
use crate::core::{Cell, OptionName, Options, Seat, Ticks};

pub const TWIST: OptionName = OptionName("twist");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Walls,
    Hoops,
    Flip,
    Runaway,
    Mirror,
    Keys,
    Dark,
    Statues,
    Gaps,
    Feast,
    Rush,
    Dodgems,
}

impl Twist {
    /// In the order of their stored bits.
    pub const ALL: [Self; 12] =
        [Walls, Hoops, Flip, Runaway, Mirror, Keys, Dark, Statues, Gaps, Feast, Rush, Dodgems];
    /// On the command line, in level files and in the names of tables.
    pub const NAMES: [&str; 12] = [
        "walls", "hoops", "flip", "runaway", "mirror", "keys", "dark", "statues", "gaps", "feast",
        "rush", "dodgems",
    ];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|twist| twist.name() == name)
    }
}

/// In the order in which they are consulted. A flip comes first, so that the rest see the new head.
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

/// Some twists, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twists(pub u32);

impl Twists {
    pub const NONE: Self = Self(0);

    pub fn of(twists: impl IntoIterator<Item = Twist>) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u32))
    }

    pub fn chosen_in(options: &Options) -> Self {
        Self::of(options.list(TWIST).filter_map(Twist::named))
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u32 != 0
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.has(twist))
    }

    pub(super) fn hooks(self) -> impl Iterator<Item = &'static Hooks> {
        let all: &[_] = if self == Self::NONE { &[] } else { &HOOKS };
        all.iter().filter(move |(twist, _)| self.has(*twist)).map(|(_, hooks)| hooks)
    }
}

/// What the board asks of a twist, and when.
pub(super) struct Hooks {
    /// Before any food is laid.
    pub set_up: fn(&mut Board),
    /// What would kill a head that came to a cell.
    pub hazard_at: fn(&Board, Cell) -> Option<Hazard>,
    /// Where a head that comes to a cell is sent.
    pub exit_from: fn(&Board, Cell) -> Option<Cell>,
    /// Whether nothing should appear on a cell.
    pub keeps_clear: fn(&Board, Cell) -> bool,
    /// The foods from this place on are new.
    pub after_serving: fn(&mut Board, usize),
    pub after_meal: fn(&mut Board, Seat, Food, &mut Vec<Event>),
    /// After any meals.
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
    pub(super) fruit_wanted: usize,
    pub(super) draws: u32,
    fruit_eaten: u32,
}

impl Props {
    pub(super) fn bury(&mut self, doomed: impl Fn(Cell) -> bool) {
        self.stones.retain(|stone| !doomed(stone.cell));
        self.cars.retain(|car| !doomed(car.cell));
    }
}
