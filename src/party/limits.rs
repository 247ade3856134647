//! The times and the limits that a host and its guests both go by. `docs/party.md` lists them.

use std::time::Duration;

use crate::core::Ticks;

/// A stroke that reaches the host later than this is moved to the earliest tick that is left.
pub const LATENESS: Ticks = Ticks::millis(200);
/// The time between a contest's beginning and its first tick.
pub const BOARD_LEAD_IN: Ticks = Ticks::millis(1200);
pub const RACE_LEAD_IN: Ticks = Ticks::seconds(3);
/// A guest's strokes in one contest.
pub const MOST_STROKES: usize = 60_000;
/// The strokes in one message.
pub const STROKES_PER_MESSAGE: usize = 8_000;

/// A line that brings nothing for this long is closed.
pub const SILENCE: Duration = Duration::from_secs(15);
/// The messages that may wait for a guest who is slow to read them.
pub const MOST_QUEUED: usize = 256;
pub const MOST_LINES: usize = 4_000;
pub const MOST_ROOMS: usize = 500;
/// These two do not apply to the host's own machine.
pub const LINES_PER_ADDRESS: usize = 40;
pub const ROOMS_PER_ADDRESS: usize = 4;

pub fn ticks_in(time: Duration) -> Ticks {
    let ticks = time.as_micros() * u128::from(Ticks::PER_SECOND) / 1_000_000;
    Ticks(ticks.try_into().unwrap_or(u32::MAX))
}

/// A budget that is spent, and fills again at a steady rate.
pub struct Allowance {
    left: u32,
    most: u32,
    filled_at: Ticks,
}

impl Allowance {
    pub fn new(most: u32) -> Self {
        Self { left: most, most, filled_at: Ticks::ZERO }
    }

    pub fn starting_with(self, left: u32, now: Ticks) -> Self {
        Self { left, filled_at: now, ..self }
    }

    /// It gains one for each tick. Says whether there was enough.
    pub fn spend(&mut self, cost: u32, now: Ticks) -> bool {
        self.left = self.left.saturating_add((now - self.filled_at).0).min(self.most);
        self.filled_at = self.filled_at.max(now);
        self.left.checked_sub(cost).map(|left| self.left = left).is_some()
    }
}
