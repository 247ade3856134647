//! Bricks that come or grow stronger in play: those that are laid, that sprout, and that mend.

use super::{Ball, Brick, DANGER_LINE, Event, Slot, Wall};
use crate::core::Ticks;

pub const MENDING_TIME: Ticks = Ticks::seconds(4);
/// This delay lets the ball that struck get clear, or the new bricks would pen it in.
const LAYING_DELAY: Ticks = Ticks::millis(350);
const SPROUTING_DELAY: Ticks = Ticks::millis(150);
/// No brick appears nearer than this many pixels to the paddle's row.
const HEADROOM: i32 = 12;

#[derive(Clone, Debug, Default)]
pub struct Growth {
    /// The bricks that are still to appear, each with its wait.
    unlaid: Vec<(Slot, Brick, Ticks)>,
    mending: Vec<(Slot, Ticks)>,
}

impl Growth {
    pub fn lay(&mut self, slot: Slot, brick: Brick) {
        self.unlaid.push((slot, brick, LAYING_DELAY));
    }

    pub fn sprout(&mut self, slot: Slot, brick: Brick) {
        self.unlaid.push((slot, brick, SPROUTING_DELAY));
    }

    /// Puts in a brick that is due at `slot` for a blast to take, since a chain runs in one tick.
    /// The UFO's rows are never placed early.
    pub fn place_early(&mut self, slot: Slot, wall: &mut Wall) {
        let due = self.unlaid.extract_if(.., |it| it.0 == slot && slot.level_row().is_some());
        if let Some((_, brick, _)) = due.last()
            && has_room(wall, slot)
        {
            wall.put(slot, Some(brick));
        }
    }

    pub fn has_bricks_to_come(&self) -> bool {
        !self.unlaid.is_empty()
    }

    /// Starts a brick's wait to mend, or starts it again.
    pub fn start_mending(&mut self, slot: Slot) {
        self.mending.retain(|&(other, _)| other != slot);
        self.mending.push((slot, MENDING_TIME));
    }

    /// Runs a tick, and returns whether a brick was added. A brick waits for a ball to leave its slot.
    pub fn tick(&mut self, wall: &mut Wall, balls: &[Ball], events: &mut Vec<Event>) -> bool {
        self.mend(wall, events);
        let before = wall.breakable_left();
        self.unlaid.retain_mut(|(slot, brick, wait)| {
            wait.count_down();
            if *wait > Ticks::ZERO {
                return true;
            }
            if !has_room(wall, *slot) {
                return false;
            }
            wall.put(*slot, Some(*brick));
            let must_wait = wall.is_on(balls.iter().map(Ball::bounds));
            if must_wait {
                wall.put(*slot, None);
            } else {
                events.push(Event::BrickLaid(wall.bounds(*slot).centre));
            }
            must_wait
        });
        wall.breakable_left() > before
    }

    fn mend(&mut self, wall: &mut Wall, events: &mut Vec<Event>) {
        self.mending.retain_mut(|(slot, wait)| {
            let Some(Brick::Mending(strength @ ..Brick::FULLY_MENDED)) = wall.get(*slot) else {
                return false;
            };
            if wait.count_down() {
                *wait = MENDING_TIME;
                wall.put(*slot, Some(Brick::Mending(strength + 1)));
                events.push(Event::BrickMended(wall.bounds(*slot).centre));
            }
            true
        });
    }
}

fn has_room(wall: &Wall, slot: Slot) -> bool {
    let is_taken = wall.get(slot).is_some() || wall.fittings.iter().any(|it| it.0 == slot);
    !is_taken && wall.bounds(slot).bottom().floor() + HEADROOM <= DANGER_LINE
}
