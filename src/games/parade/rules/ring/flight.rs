//! Balls in the air: spitting, bouncing, batting, swallowing and coming to rest.

use super::Ring;
use super::performing::Origin;
use crate::core::{Cell, Degrees, Ticks};
use crate::games::parade::rules::ball::{Axis, Ball, BallKind, centre_of};
use crate::games::parade::rules::tricks::Trigger;
use crate::games::parade::rules::{Cells, Event, Multiplier};

const SPIT_REST: Ticks = Ticks::millis(150);
const MOST_BALLS: usize = 32;
/// A charmed ball turns this often.
const CHARM_BEAT: Ticks = Ticks(3);

/// What turns a ball back.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bounce {
    Wall,
    Target,
    Body,
}

impl Ring {
    pub(super) fn spit_if_wanted(&mut self) {
        if self.until_spit > Ticks::ZERO || !std::mem::take(&mut self.wants_to_spit) {
            return;
        }
        let Some(multiplier) = self.mouth.pop() else {
            return self.events.push(Event::NothingToSpit);
        };
        let mut ball = self.new_ball(
            BallKind::Own,
            centre_of(self.head()),
            self.walker.facing().into(),
            multiplier,
        );
        (ball.glance, self.until_spit) = (Some(self.walker.side()), SPIT_REST);
        self.balls.push(ball);
        self.events.push(Event::Spat);
        let spat = self.balls.len() - 1;
        self.perform(Trigger::Spit, self.at_ball(spat));
        self.perform(Trigger::Launch, self.at_ball(spat));
    }

    /// Adds a twin or a knife, unless the ring is full of balls.
    pub(super) fn release(&mut self, ball: Ball) {
        if self.balls.len() < MOST_BALLS {
            self.balls.push(ball);
        }
    }

    pub(super) fn at_ball(&self, index: usize) -> Origin {
        let ball = &self.balls[index];
        Origin { cell: ball.cell(), ball: Some(index), multiplier: ball.multiplier }
    }

    pub(super) fn fly(&mut self) {
        for index in 0..self.balls.len() {
            if self.balls[index].is_moving() {
                self.fly_one(index);
            }
            self.meet_head(index);
        }
        self.balls.retain(|ball| ball.is_moving() || ball.kind == BallKind::Own);
    }

    fn fly_one(&mut self, index: usize) {
        let ball = &mut self.balls[index];
        ball.since_bounce.advance();
        if ball.charm > 0 && self.clock.0.is_multiple_of(CHARM_BEAT.0) {
            ball.bend(centre_of(self.walker.middle()), Degrees(ball.charm as i32));
        }
        for axis in [Axis::Across, Axis::Down] {
            let (to, entered) = self.balls[index].next(axis);
            match entered
                .and_then(|cells| cells.into_iter().find_map(|cell| self.meet(index, cell)))
            {
                None => self.balls[index].at = to,
                Some(_) if self.balls[index].kind == BallKind::Knife => return self.dismiss(index),
                Some(bounce) => self.rebound(index, axis, bounce),
            }
        }
        if self.balls[index].left.count_down() && self.balls[index].kind == BallKind::Own {
            self.rest(index);
        }
    }

    /// Makes a ball a spent twin, which `fly` clears away once no index points at it.
    fn dismiss(&mut self, index: usize) {
        (self.balls[index].kind, self.balls[index].left) = (BallKind::Twin, Ticks::ZERO);
    }

    /// What turns a ball back from a cell, or `None` if it goes on into it.
    fn meet(&mut self, index: usize, cell: Cell) -> Option<Bounce> {
        let ball = &self.balls[index];
        if self.wall.breakable().has(cell) {
            if self.strike(index, cell) { None } else { Some(Bounce::Target) }
        } else if !Cells::ALL.has(cell) || self.wall.standing().has(cell) {
            Some(Bounce::Wall)
        } else if self.boss.is_some_and(|boss| boss.solid().has(cell)) {
            self.hit_boss(index, cell);
            Some(Bounce::Target)
        } else {
            let is_body =
                self.walker.is_at(cell) && (cell != self.head() || ball.kind == BallKind::Twin);
            (is_body && ball.kind != BallKind::Knife && !self.touches_snake(ball))
                .then_some(Bounce::Body)
        }
    }

    fn touches_snake(&self, ball: &Ball) -> bool {
        ball.corners().into_iter().any(|cell| self.walker.is_at(cell))
    }

    fn rebound(&mut self, index: usize, axis: Axis, bounce: Bounce) {
        self.balls[index].bounce(axis);
        match bounce {
            Bounce::Target => {}
            Bounce::Body => self.bat(index),
            Bounce::Wall => {
                self.events.push(Event::Bounced);
                if self.balls[index].has_hit && self.balls[index].kind == BallKind::Own {
                    self.perform(Trigger::Rebound, self.at_ball(index));
                }
            }
        }
    }

    /// A twin's bat raises its multiplier, but sets off no act.
    pub(super) fn bat(&mut self, index: usize) {
        if self.walker.is_stopped || self.balls[index].is_idling() {
            return self.events.push(Event::Bounced);
        }
        let has_hit = self.balls[index].take_bat();
        self.raise(index, has_hit.into());
        if self.balls[index].kind == BallKind::Own {
            self.perform(Trigger::Bat, self.at_ball(index));
            self.perform(Trigger::Launch, self.at_ball(index));
        }
        self.events.push(Event::Batted(self.balls[index].at, self.balls[index].multiplier));
    }

    /// A stopped snake has no multipliers.
    pub(super) fn raise(&mut self, index: usize, by: u32) {
        if by > 0 && !self.walker.is_stopped {
            let Ball { at, multiplier: from, .. } = self.balls[index];
            let to = self.raised(from, by);
            self.balls[index].multiplier = to;
            self.events.push(Event::Raised { at, from, to });
        }
    }

    pub(super) fn lose_multiplier(&mut self, index: usize) {
        let ball = &mut self.balls[index];
        if std::mem::replace(&mut ball.multiplier, Multiplier::NONE) > Multiplier::NONE {
            self.events.push(Event::MultiplierLost(ball.at));
        }
    }

    fn meet_head(&mut self, index: usize) {
        let ball = self.balls[index];
        if ball.kind != BallKind::Own {
            return;
        }
        // The head may catch up with a ball that it has just sent off.
        if ball.is_moving() && (ball.is_leaving || ball.glance.is_some()) {
            self.balls[index].is_leaving = self.touches_snake(&ball);
        } else if ball.corners().contains(&self.head()) {
            self.bat_or_swallow(index);
        }
    }

    fn bat_or_swallow(&mut self, index: usize) {
        let ball = self.balls[index];
        if ball.multiplier > Multiplier::NONE && !ball.is_spent() && !ball.is_idling() {
            let ball = &mut self.balls[index];
            ball.aim(self.walker.facing().into());
            (ball.glance, ball.is_leaving) = (Some(self.walker.side()), true);
            self.bat(index);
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
        self.mouth.push(self.balls[index].multiplier);
        self.dismiss(index);
        if was_fetched {
            self.perform(Trigger::Fetch, self.at_head());
        }
    }

    /// A ball that stops loses its multiplier, apart from what acts keep.
    fn slow_down(&mut self, index: usize) {
        let origin = self.at_ball(index);
        self.lose_multiplier(index);
        self.perform(Trigger::Stop, origin);
        if self.balls[index].was_batted {
            self.perform(Trigger::RallyEnds, origin);
        }
    }

    fn rest(&mut self, index: usize) {
        let ball = &mut self.balls[index];
        ball.at = centre_of(ball.cell());
        self.events.push(Event::Rested(ball.cell()));
        self.slow_down(index);
        self.tidy_floor();
    }
}
