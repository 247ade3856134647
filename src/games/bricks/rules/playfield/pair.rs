//! Two paddles on one side. They slide past each other, and each ball is due to the one that did not send it.

use crate::core::Seat;
use crate::games::bricks::rules::{Ball, Event, HITS_FOR_A_STEP, Playfield};

/// A pass is worth this many hits to the combo.
const HITS_FOR_A_PASS: u32 = HITS_FOR_A_STEP / 2;
/// This many passes in a row bring back a second ball.
pub const PASSES_FOR_A_BALL: u32 = 3;

impl Ball {
    /// The seat that makes a pass of it by returning it.
    pub fn receiver(&self) -> Seat {
        if self.sender == Seat::FIRST { Seat::SECOND } else { Seat::FIRST }
    }
}

impl Playfield {
    pub fn is_pair(&self) -> bool {
        self.paddles.len() > 1
    }

    /// The passes in a row that have been made with one ball left.
    pub fn passes(&self) -> u32 {
        self.passes
    }

    /// Judges a return by one of a pair. A pass counts only if something was hit on the way.
    pub(super) fn judge_return(&mut self, ball: &Ball, seat: Seat, events: &mut Vec<Event>) {
        if seat != ball.receiver() {
            self.passes = 0;
            return;
        }
        events.push(Event::Passed(seat));
        self.passes += 1;
        if ball.hits_before != self.combo.all_hits {
            self.raise_combo(HITS_FOR_A_PASS, events);
        }
    }

    /// Gives a pair that has passed enough its second ball again, from the paddle that is idle.
    pub(super) fn reward_passes(&mut self, events: &mut Vec<Event>) {
        match self.balls[..] {
            [ball] if self.passes >= PASSES_FOR_A_BALL => {
                let second = self.launch(ball.receiver());
                self.balls.push(second);
                self.passes = 0;
                events.push(Event::BallEarned(second.position));
            }
            [_] => {}
            _ => self.passes = 0,
        }
    }
}
