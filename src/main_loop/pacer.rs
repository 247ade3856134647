//! Turns real time into ticks, whatever the display's rate.

use std::time::Duration;

use crate::core::Ticks;

/// After a hitch, play catches up by this much at most: it never fast-forwards into a death.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);
/// A longer gap means that the player was not there to see it.
const STALL: Duration = Duration::from_millis(500);
/// How far a key's press plays ahead: enough for the paddle to move a whole pixel.
const ADVANCE: Ticks = Ticks(2);
const SECOND: u128 = Duration::from_secs(1).as_nanos();

#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    Ticks(Ticks),
    Stalled,
}

#[derive(Default)]
pub struct Pacer {
    /// Time that has not made a whole tick yet, in billionths of a tick.
    remainder: u128,
    /// Ticks that were played ahead of their time.
    debt: Ticks,
}

impl Pacer {
    /// `by_the_wall` is the same gap on the wall clock, which alone runs while a laptop sleeps.
    pub fn advance(&mut self, gap: Duration, by_the_wall: Duration) -> Due {
        if gap.max(by_the_wall) >= STALL {
            return Due::Stalled;
        }
        self.remainder += gap.min(MOST_CATCH_UP).as_nanos() * u128::from(Ticks::PER_SECOND);
        let ticks = self.remainder / SECOND;
        self.remainder %= SECOND;
        let (ticks, debt) = (Ticks(ticks as u32), self.debt);
        self.debt = debt - ticks;
        Due::Ticks(ticks - debt)
    }

    /// Ticks to play now and make up for later, so that the frame after a key shows its effect.
    pub fn borrow(&mut self) -> Ticks {
        ADVANCE - std::mem::replace(&mut self.debt, ADVANCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refresh_rate_gives_the_same_game_speed() {
        for hertz in [30, 60, 144, 240] {
            let (mut pacer, mut total) = (Pacer::default(), Ticks::ZERO);
            let at = |frame: u32| Duration::from_secs(1) * frame / hertz;
            for frame in 0..10 * hertz {
                let gap = at(frame + 1) - at(frame);
                let Due::Ticks(ticks) = pacer.advance(gap, gap) else { panic!("stalled") };
                total += ticks;
            }
            assert_eq!(total, Ticks(2400), "at {hertz} Hz");
        }
    }

    #[test]
    fn keys_cannot_speed_the_game_up() {
        let (mut pacer, mut total, gap) = (Pacer::default(), Ticks::ZERO, Duration::from_millis(1));
        for _ in 0..1000 {
            let Due::Ticks(ticks) = pacer.advance(gap, gap) else { panic!("stalled") };
            total += ticks + pacer.borrow();
        }
        assert_eq!(total, Ticks(240) + ADVANCE);
    }

    #[test]
    fn a_stall_or_a_sleep_plays_no_ticks() {
        let (frame, long) = (Duration::from_millis(16), Duration::from_secs(5));
        assert_eq!(Pacer::default().advance(long, long), Due::Stalled);
        assert_eq!(Pacer::default().advance(frame, long), Due::Stalled);
    }

    #[test]
    fn a_hitch_is_caught_up_by_a_tenth_of_a_second_at_most() {
        let hitch = Duration::from_millis(400);
        assert_eq!(Pacer::default().advance(hitch, hitch), Due::Ticks(Ticks(24)));
    }
}
