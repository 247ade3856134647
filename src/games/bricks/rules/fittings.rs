//! What a level holds besides bricks: the marks of sliding rows, bumpers and portals.

pub const BUMPER_RADIUS: i32 = 8;
/// A ball goes through when its centre is this near to a portal's.
pub const PORTAL_RADIUS: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    /// A mark that makes its row slide.
    SlideLeft,
    SlideRight,
    Bumper,
    /// A portal of the first pair or the second.
    Portal(u8),
}

impl Fitting {
    pub const ALL: [Self; 5] =
        [Self::SlideLeft, Self::SlideRight, Self::Bumper, Self::Portal(0), Self::Portal(1)];

    pub fn symbol(self) -> u8 {
        match self {
            Self::SlideLeft => b'<',
            Self::SlideRight => b'>',
            Self::Bumper => b'O',
            Self::Portal(pair) => b'P' + pair,
        }
    }

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|fitting| fitting.symbol() == symbol)
    }

    /// Which way this fitting slides its row: -1, 1, or 0 for not at all.
    pub fn slide(self) -> i32 {
        match self {
            Self::SlideLeft => -1,
            Self::SlideRight => 1,
            Self::Bumper | Self::Portal(_) => 0,
        }
    }
}
