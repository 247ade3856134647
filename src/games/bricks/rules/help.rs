//! Help for a player who is hunting a last brick, or one that is walled in.

use super::PowerUp;
use crate::core::Ticks;

/// How long the bricks go undamaged before help is sent.
const PATIENCE: Ticks = Ticks::seconds(15);
/// The first gifts of a level: more balls to hunt with, then a way to blast a wall open.
const FIRST_GIFTS: [PowerUp; 2] = [PowerUp::Multiball, PowerUp::Rocket];
/// Every later gift, which no brick is out of reach of.
const LAST_RESORT: PowerUp = PowerUp::Through;

#[derive(Clone, Debug, Default)]
pub struct Help {
    waited: Ticks,
    gifts_sent: usize,
}

impl Help {
    /// Starts the wait again. The gifts keep growing, or each last brick would be a new hunt.
    pub fn postpone(&mut self) {
        self.waited = Ticks::ZERO;
    }

    /// The time since a brick was last damaged, or a gift sent.
    pub fn waited(&self) -> Ticks {
        self.waited
    }

    /// Waits for a tick, and returns the gift that is due, if one is.
    pub fn tick(&mut self) -> Option<PowerUp> {
        self.waited.advance();
        if self.waited < PATIENCE {
            return None;
        }
        let gift = FIRST_GIFTS.get(self.gifts_sent).copied().unwrap_or(LAST_RESORT);
        *self = Self { waited: Ticks::ZERO, gifts_sent: self.gifts_sent + 1 };
        Some(gift)
    }
}
