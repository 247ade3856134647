//! What a player, a pilot or a recording can say to a game.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Steer(Direction),
    /// The second snake of a duel.
    SteerSecond(Direction),
    Release,
    Shoot,
    Hard,
    Wrap,
    Obstacles,
}

/// A change of input. A game ignores the buttons that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Down(Button),
    Up(Button),
}
