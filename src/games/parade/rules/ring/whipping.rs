//! The whip: a crack of the body that sends a ball in reach at the nearest bricks.

use super::Ring;
use crate::core::Ticks;
use crate::games::parade::rules::Event;
use crate::games::parade::rules::ball::Ball;
use crate::games::parade::rules::tricks::Trigger;

/// A press this soon after a spit was meant as another spit, and is not held against the player.
const JUST_SPAT: Ticks = Ticks::millis(350);
/// A whip this soon after a bat still meets the ball.
const JUST_BATTED: Ticks = Ticks::millis(120);

/// The whip's state, with the time for which that goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whip {
    Ready,
    Cracking(Ticks),
    Resting(Ticks),
    /// A limp snake bats nothing.
    Limp(Ticks),
}

impl Whip {
    pub fn is_limp(self) -> bool {
        matches!(self, Self::Limp(_))
    }
}

impl Ring {
    pub fn whip(&self) -> Whip {
        self.whip
    }

    pub fn has_whip(&self) -> bool {
        self.config.version.whip.is_some()
    }

    /// Whether a press would crack the whip.
    pub fn can_whip(&self) -> bool {
        self.has_whip() && self.whip == Whip::Ready && !self.walker.is_stopped
    }

    /// Whether a crack would meet this ball now.
    pub fn is_in_reach(&self, ball: &Ball) -> bool {
        ball.can_be_whipped() && self.walker.reach().has(ball.cell())
    }

    /// Answers a press with an empty mouth. With nothing in the air there is nothing to miss.
    pub(super) fn crack_whip(&mut self) {
        let is_able =
            !self.walker.is_stopped && (self.best_ball().is_some() || self.antics.shell.is_some());
        let Some(spec) = self.config.version.whip.as_ref().filter(|_| is_able) else {
            return self.events.push(Event::NothingToSpit);
        };
        if self.since_spit < JUST_SPAT {
            self.whip_all_in_reach();
        } else if self.whip == Whip::Ready {
            self.whip = Whip::Cracking(spec.crack);
            self.events.push(Event::Cracked);
        }
    }

    pub(super) fn swing_whip(&mut self) {
        let Some(spec) = &self.config.version.whip else { return };
        if matches!(self.whip, Whip::Cracking(_)) {
            self.whip_all_in_reach();
        }
        match &mut self.whip {
            Whip::Ready => {}
            // The crowd forgives anything in an ovation.
            Whip::Cracking(Ticks(1)) if self.ovation.is_some() => {
                self.whip = Whip::Resting(spec.rest)
            }
            Whip::Cracking(Ticks(1)) => {
                self.whip = Whip::Limp(spec.limp);
                self.events.push(Event::WentLimp);
            }
            Whip::Resting(Ticks(1)) | Whip::Limp(Ticks(1)) => self.whip = Whip::Ready,
            Whip::Cracking(left) | Whip::Resting(left) | Whip::Limp(left) => _ = left.count_down(),
        }
    }

    pub(super) fn whip_all_in_reach(&mut self) {
        let is_able =
            matches!(self.whip, Whip::Ready | Whip::Cracking(_)) && !self.walker.is_stopped;
        let Some(spec) = self.config.version.whip.as_ref().filter(|_| is_able) else { return };
        let mut has_met = self.return_shell_within(self.walker.reach());
        for index in 0..self.balls.len() {
            if self.is_in_reach(&self.balls[index]) {
                let segment = self.walker.covered().nearest(self.balls[index].cell());
                self.send_at_bricks(index);
                self.reward_bat(index, segment);
                self.finish_whip(index, spec.bonus, None);
                has_met = true;
            }
        }
        if has_met {
            self.whip = Whip::Resting(spec.rest);
        }
    }

    pub(super) fn send_at_bricks(&mut self, index: usize) {
        let heading = self.aim_from(self.balls[index].at);
        let ball = &mut self.balls[index];
        ball.hurl(heading);
        ball.has_tired = false;
        (ball.is_whipped, ball.glance, ball.since_bounce) = (true, None, Ticks::ZERO);
    }

    pub(super) fn finish_whip(&mut self, index: usize, bonus: u32, rider: Option<usize>) {
        self.raise(index, bonus, rider);
        self.perform(Trigger::Shot, self.at_ball(index));
        self.events.push(Event::Whipped(self.balls[index].at));
    }
}

impl Ball {
    /// A whip is a better bat, so it too needs a ball that has hit something.
    pub fn can_be_whipped(&self) -> bool {
        self.is_own_and_flying()
            && !self.is_whipped
            && (self.has_hit || self.since_bat < JUST_BATTED)
    }
}
