//! Balls that meet the snake, and the multipliers that come of it.

use super::Ring;
use crate::core::{Cell, Ticks};
use crate::games::parade::rules::ball::{BallKind, BallMake};
use crate::games::parade::rules::credit::divided;
use crate::games::parade::rules::tricks::Trigger;
use crate::games::parade::rules::{Event, Multiplier};

impl Ring {
    /// A ball has bounced off the snake, at a cell of the body if it is given.
    pub(super) fn bat(&mut self, index: usize, cell: Option<Cell>) {
        let (ball, is_simple) = (&self.balls[index], self.has_simple_batting());
        let is_own = ball.kind == BallKind::Own;
        if self.walker.is_stopped || self.whip.is_limp() || ball.is_idling() || is_simple && !is_own
        {
            return self.events.push(Event::Bounced);
        }
        self.reward_bat(index, cell);
        self.events.push(Event::Batted(self.balls[index].at, self.balls[index].multiplier));
    }

    /// Gives a ball all that a bat brings. A twin's sets off no act.
    pub(super) fn reward_bat(&mut self, index: usize, cell: Option<Cell>) {
        let ball = &mut self.balls[index];
        let (has_hit, charmer) = (ball.take_bat(), ball.debts.charm.take());
        let (is_own, rise) =
            (ball.kind == BallKind::Own, 1 + u32::from(ball.make == BallMake::Rubber));
        if has_hit {
            ball.since_bat = Ticks::ZERO;
            ball.prime();
            self.raise(index, rise, charmer);
        }
        if is_own && (has_hit || !self.has_simple_batting()) {
            self.perform(Trigger::Bat, self.at_ball(index));
            self.perform(Trigger::Launch, self.at_ball(index));
            if let Some(place) = cell.and_then(|cell| self.rider_at(cell)) {
                self.cue(place, self.at_ball(index));
            }
        }
    }

    /// Raises a ball's multiplier, perhaps as a rider's doing. A stopped snake raises none.
    pub(super) fn raise(&mut self, mut index: usize, by: u32, rider: Option<usize>) {
        if by == 0 || self.walker.is_stopped {
            return;
        }
        // A twin scores at the best ball's multiplier, so that is the one for it to raise.
        if self.has_simple_batting() && self.balls[index].kind != BallKind::Own {
            let Some(best) = self.best_index() else { return };
            index = best;
        }
        let from = self.balls[index].multiplier;
        let (to, ball) = (self.raised(from, by), &mut self.balls[index]);
        ball.multiplier = to;
        if let Some(rider) = rider {
            ball.debts.raises[rider] += to.0 - from.0;
        }
        self.events.push(Event::Raised { at: ball.at, from, to });
    }

    pub(super) fn raise_all(&mut self, by: u32, rider: Option<usize>) {
        for index in 0..self.balls.len() {
            let ball = &self.balls[index];
            if ball.is_own_and_flying() || ball.is_moving() && !self.has_simple_batting() {
                self.raise(index, by, rider);
            }
        }
    }

    pub(super) fn lose_multiplier(&mut self, index: usize) {
        self.divide_multiplier(index, u32::MAX);
    }

    pub(super) fn divide_multiplier(&mut self, index: usize, divisor: u32) {
        let ball = &mut self.balls[index];
        if ball.multiplier > Multiplier::NONE {
            self.events.push(Event::MultiplierLost(ball.at));
        }
        (ball.multiplier, ball.debts.raises) = divided(ball.multiplier, ball.debts.raises, divisor);
    }

    /// What a bump does to the balls, held or not.
    pub(super) fn jolt_balls(&mut self) {
        let divisor = if self.has_simple_batting() { 2 } else { u32::MAX };
        for held in &mut self.mouth {
            (held.multiplier, held.debts.raises) =
                divided(held.multiplier, held.debts.raises, divisor);
        }
        for index in 0..self.balls.len() {
            self.divide_multiplier(index, divisor);
        }
    }

    pub(super) fn meet_head(&mut self, index: usize) {
        let ball = &self.balls[index];
        if ball.kind != BallKind::Own || ball.is_whipped {
            return;
        }
        // The head may catch up with a ball that it has just sent off.
        if ball.is_moving() && (ball.is_leaving || ball.glance.is_some()) {
            self.balls[index].is_leaving = self.touches_snake(ball);
        } else if ball.corners().contains(&self.head()) {
            self.bat_or_swallow(index);
        }
    }

    fn bat_or_swallow(&mut self, index: usize) {
        let ball = self.balls[index];
        let is_batted = match self.has_simple_batting() {
            true => ball.is_moving(),
            false => ball.multiplier > Multiplier::NONE && !ball.is_spent() && !ball.is_idling(),
        };
        if is_batted {
            let ball = &mut self.balls[index];
            ball.hurl(self.walker.facing().into());
            (ball.glance, ball.is_leaving) = (Some(self.walker.side()), true);
            self.bat(index, None);
        } else {
            if ball.is_moving() {
                self.slow_down(index);
            }
            self.swallow(index, ball.is_spent());
            self.events.push(Event::Swallowed { was_fetched: ball.is_spent() });
        }
    }

    pub(super) fn swallow(&mut self, index: usize, was_fetched: bool) {
        if self.balls[index].kind != BallKind::Own {
            return;
        }
        self.mouth.push(self.balls[index].held());
        self.dismiss(index);
        if was_fetched {
            self.perform(Trigger::Fetch, self.at_head());
        }
    }
}
