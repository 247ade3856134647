//! The kinds of brick.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Plain,
    /// Takes two hits.
    Crate,
    /// Explodes.
    Cracker,
    /// Never breaks.
    Post,
    /// Does not turn a ball.
    Balloon,
    /// Raises the ball's multiplier.
    Bell,
    /// Holds popcorn.
    Gift,
    /// Opens only for a multiplier.
    Safe,
    /// Sets the floor round it on fire.
    Brazier,
    /// Splits off a twin.
    Mirror,
}

impl Brick {
    /// The brick that a symbol stands for in a board's text.
    pub(super) fn of(symbol: u8) -> Option<Self> {
        Some(match symbol {
            b'o' => Self::Plain,
            b'H' => Self::Crate,
            b'*' => Self::Cracker,
            b'#' => Self::Post,
            b'9' => Self::Balloon,
            b'A' => Self::Bell,
            b'G' => Self::Gift,
            b'$' => Self::Safe,
            b'W' => Self::Brazier,
            b'/' => Self::Mirror,
            _ => return None,
        })
    }
}
