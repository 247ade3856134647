//! The four directions of a grid, which are also those of steering.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// The four directions, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The four directions, in the order in which a prompt names their arrows.
    pub const AS_ARROWS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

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
