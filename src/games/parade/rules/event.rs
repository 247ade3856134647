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
    /// A ball on its way to a thief.
    Loot,
}

/// Applause for one thing: its worth, with what acts add, times a multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Applause {
    pub worth: u64,
    pub multiplier: Multiplier,
}

impl Applause {
    pub fn points(self) -> u64 {
        self.worth.saturating_mul(self.multiplier.0.into())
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
    /// The snake has crashed into the net, at no cost in hearts.
    Netted,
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
    /// The body cracks, and for a moment whips any ball in reach.
    Cracked,
    Whipped(Vector),
    WentLimp,
    Raised {
        at: Vector,
        from: Multiplier,
        to: Multiplier,
    },
    MultiplierLost(Vector),
    Bounced,
    Rested(Cell),

    Chipped(Cell),
    /// A safe turned away too low a multiplier.
    Refused(Cell),
    Broke(Cell, Brick),
    Applauded(Cell, Applause),
    Exploded(Cell),
    /// An act broke whatever stood in these cells.
    Swept(Cells),
    /// An act's fire has run along these cells.
    Breathed(Cells),
    BricksSet,
    /// The board is nearly bare, and is to come back whole.
    CleanSweep,
    /// The rider at this place fired.
    Acted(usize),
    /// A bat landed on the seat of the rider at this place.
    Cued(usize),
    /// Something broke that the critics would not applaud.
    Snubbed(Cell),

    Warned,
    Ignited,
    BossHit,
    BossOpened,
    BossHurt(Cell),
    BossLeapt,
    BossLanded,
    ShellFired,
    ShellReturned(Vector),
    Stolen,
    Recovered,
    FellAsleep,
    Woke,

    OvationBegan,
    /// The applause has reached this many times the target, which pays fruit.
    OvationPaid(u64),

    RoundWon,
    RoundMissed,
    /// The last boss is beaten. Its ovation may be still to come.
    Won,

    CursorMoved,
    Hired(ActId),
    Dealt,
    HeartBought,
    /// Fruit bought a star, a ball or the holding of a card.
    Bought,
    Fused(ActId),
    LetGo,
    CannotAfford,
}
