//! What a player, a pilot or a recording can say to a game.

use serde::{Deserialize, Serialize};

use super::{Direction, OptionName};

/// A place in a game, which a person or a pilot takes. Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A button by the name that recordings and `settings.toml` give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Steer(Direction),
    Press(Button),
    /// Moves an option on to its next value. The rules hear only of the value.
    Change(OptionName),
}

/// A control going down or coming up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub seat: Seat,
    pub control: Control,
    pub is_down: bool,
}

impl Input {
    /// The first seat's control going down.
    pub fn down(control: Control) -> Self {
        Self { seat: Seat::FIRST, control, is_down: true }
    }

    /// The first seat's control coming up.
    pub fn up(control: Control) -> Self {
        Self { is_down: false, ..Self::down(control) }
    }

    pub fn is_steering(self) -> bool {
        matches!(self.control, Control::Steer(_))
    }

    /// A control going down and up again.
    pub fn tap(seat: Seat, control: Control) -> [Self; 2] {
        [true, false].map(|is_down| Self { seat, control, is_down })
    }
}
