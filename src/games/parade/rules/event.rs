//! What happens in a run, for the view and the judge.

use super::{ActId, Brick, Cells, Food, FoodKind, Multiplier};
use crate::core::Cell;
use crate::kit::geometry::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    OwnBody,
    Fire,
    /// A brick or a wall, which is a crash only at the highest difficulty.
    Bump,
}

/// What goes from one cell to another over all that is between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flyer {
    Food(FoodKind),
    Ball,
    Pie,
}

/// Applause for one thing: its worth, with what acts add, times a multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Applause {
    pub worth: u32,
    pub multiplier: Multiplier,
}

impl Applause {
    pub fn points(self) -> u64 {
        u64::from(self.worth) * u64::from(self.multiplier.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The snake is put in its lane: for a new round, after a crash, or when it was boxed in.
    SnakePlaced,
    Stepped,
    Bumped,
    /// The snake had no way on, and starts again at no cost.
    BoxedIn,
    Crashed(Mishap),
    Ate(Food),
    Hopped {
        what: Flyer,
        from: Cell,
        to: Cell,
    },

    Spat,
    NothingToSpit,
    Swallowed {
        was_fetched: bool,
    },
    /// A ball was batted here, and now has this multiplier.
    Batted(Vector, Multiplier),
    Raised {
        at: Vector,
        from: Multiplier,
        to: Multiplier,
    },
    MultiplierLost(Vector),
    Bounced,
    Rested(Cell),

    Cracked(Cell),
    /// A safe turned away too low a multiplier.
    Refused(Cell),
    Broke(Cell, Brick),
    Applauded(Cell, Applause),
    Exploded(Cell),
    /// An act broke whatever stood in these cells.
    Swept(Cells),
    BricksSet,
    /// The rider at this place fired.
    Acted(usize),

    Warned,
    Ignited,
    BossHit,
    BossOpened,
    BossHurt,
    BossLeapt,
    BossLanded,

    RoundWon,
    RoundMissed,
    /// The last boss is beaten.
    Won,

    CursorMoved,
    Hired(ActId),
    Dealt,
    HeartBought,
    LetGo,
    CannotAfford,
}
