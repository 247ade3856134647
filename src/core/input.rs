//! What a player, a pilot or a recording can say to a game.

use super::OptionName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Every way but back. Straight on comes first, so that routes have few turns.
    pub fn onward_from(heading: Option<Self>) -> impl Iterator<Item = Self> {
        let is_turn = move |way: &Self| heading.is_none_or(|it| it != *way && it != way.opposite());
        heading.into_iter().chain(Self::ALL.into_iter().filter(is_turn))
    }

    /// One step in this direction, with y growing downward.
    pub fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }
}

/// A place in a game, which a person or a pilot takes. Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// For the first seat.
    pub fn down(control: Control) -> Self {
        Self { seat: Seat::FIRST, control, is_down: true }
    }

    /// For the first seat.
    pub fn up(control: Control) -> Self {
        Self { is_down: false, ..Self::down(control) }
    }

    /// Down and up again.
    pub fn tap(seat: Seat, control: Control) -> [Self; 2] {
        [true, false].map(|is_down| Self { seat, control, is_down })
    }
}
