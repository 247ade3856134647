//! Floor that is marked, and then burns for a moment. Only the head is hurt.

use super::{Cells, Event};
use crate::core::Ticks;

/// How long floor is marked before it burns: ten steps of the snake.
pub const WARNING: Ticks = Ticks::millis(1500);
const BURN: Ticks = Ticks::millis(450);

/// The marked areas, each with the time until it has burnt out.
#[derive(Clone, Debug, Default)]
pub struct Dangers(Vec<(Cells, Ticks)>);

impl Dangers {
    pub(super) fn announce(&mut self, cells: Cells, events: &mut Vec<Event>) {
        self.0.push((cells, WARNING + BURN));
        events.push(Event::Warned);
    }

    pub(super) fn tick(&mut self, events: &mut Vec<Event>) {
        self.0.retain_mut(|(_, left)| !left.count_down());
        events.extend(self.0.iter().filter(|(_, left)| *left == BURN).map(|_| Event::Ignited));
    }

    /// The cells that burn now, or will within a time.
    pub fn within(&self, time: Ticks) -> Cells {
        let soon = self.0.iter().filter(|(_, left)| *left <= BURN + time);
        soon.fold(Cells::NONE, |all, &(cells, _)| all | cells)
    }

    pub fn burning(&self) -> Cells {
        self.within(Ticks::ZERO)
    }

    /// The cells that are marked or burning.
    pub fn marked(&self) -> Cells {
        self.within(WARNING)
    }
}
