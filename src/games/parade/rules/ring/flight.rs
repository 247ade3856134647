//! Balls in the air: spitting, curving, bouncing and coming to rest.

use super::Ring;
use super::performing::Origin;
use crate::core::{Cell, Degrees, Ticks};
use crate::games::parade::rules::ball::{Axis, Ball, BallKind, ROLL, centre_of};
use crate::games::parade::rules::boss::Antic;
use crate::games::parade::rules::credit::divided;
use crate::games::parade::rules::tricks::{Quirk, Trigger};
use crate::games::parade::rules::{Cells, Event, HouseRule};
use crate::kit::geometry::Vector;

const SPIT_REST: Ticks = Ticks::millis(150);
const MOST_BALLS: usize = 32;
/// A charmed ball turns this often, and so do those that a boss draws in or the wind blows.
const CHARM_BEAT: Ticks = Ticks(3);
const WHIRL_BEAT: Ticks = Ticks(5);
const WIND_BEAT: Ticks = Ticks(6);
/// How long the wind blows one way.
const GUST: Ticks = Ticks::seconds(5);

/// What turns a ball back.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bounce {
    Wall,
    Target,
    Body(Cell),
}

impl Ring {
    /// A press that comes just after a spit waits its turn.
    pub(super) fn answer_press(&mut self) {
        if self.since_spit < SPIT_REST || !std::mem::take(&mut self.is_pressed) {
            return;
        }
        let Some(held) = self.mouth.pop() else { return self.crack_whip() };
        // A ball in the mouth must not cost the player a whip.
        self.whip_all_in_reach();
        let mut ball = self.let_fly(held, centre_of(self.head()), self.walker.facing().into());
        (ball.glance, self.since_spit) = (Some(self.walker.side()), Ticks::ZERO);
        ball.prime();
        self.balls.push(ball);
        self.events.push(Event::Spat);
        let spat = self.balls.len() - 1;
        for trigger in [Trigger::Spit, Trigger::Shot, Trigger::Launch] {
            self.perform(trigger, self.at_ball(spat));
        }
    }

    /// Adds a twin or a knife, unless the ring is full of balls.
    pub(super) fn release(&mut self, ball: Ball) {
        if self.balls.len() < MOST_BALLS {
            self.balls.push(ball);
        }
    }

    pub(super) fn at_ball(&self, index: usize) -> Origin {
        let ball = &self.balls[index];
        Origin {
            cell: ball.cell(),
            ball: Some(index),
            multiplier: ball.multiplier,
            by: ball.sponsor(),
        }
    }

    pub(super) fn fly(&mut self) {
        for index in 0..self.balls.len() {
            if self.balls[index].is_moving() {
                self.fly_one(index);
            } else {
                self.lie(index);
            }
            self.meet_head(index);
        }
        self.balls.retain(|ball| ball.is_moving() || ball.kind == BallKind::Own);
    }

    /// The way that the wind blows across the ring, as -1 or 1.
    pub fn wind(&self) -> Option<i32> {
        let way = if (self.clock.0 / GUST.0).is_multiple_of(2) { 1 } else { -1 };
        self.has_rule(HouseRule::Crosswind).then_some(way)
    }

    /// Bends a ball by whatever pulls at it, at some time of the round's clock.
    fn curved(&self, mut ball: Ball, clock: Ticks) -> Ball {
        let is_due = |beat: Ticks| clock.0.is_multiple_of(beat.0);
        if ball.charm > 0 && is_due(CHARM_BEAT) && !ball.is_whipped {
            ball.bend(centre_of(self.walker.middle()), Degrees(ball.charm as i32));
        }
        if let Some(boss) = self.boss_with(Antic::Whirling)
            && is_due(WHIRL_BEAT)
        {
            ball.bend(centre_of(boss.centre), Degrees(1));
        }
        if let Some(way) = self.wind()
            && is_due(WIND_BEAT)
        {
            ball.bend(ball.at + Vector::px(way, 0), Degrees(1));
        }
        ball
    }

    /// Where a ball will be at each tick until it next bounces or stops, if the snake stays where it is.
    pub fn path_of(&self, mut ball: Ball) -> Vec<Vector> {
        let (mut path, mut clock, clear) = (Vec::new(), self.clock, Cells::ALL - self.solid());
        while !ball.left.count_down() && ball.is_moving() {
            clock.advance();
            ball = self.curved(ball, clock);
            for axis in [Axis::Across, Axis::Down] {
                let (to, entered) = ball.next(axis);
                let blocks = |cell| !clear.has(cell) || self.is_body_in_the_way(&ball, cell);
                if entered.is_some_and(|cells| cells.into_iter().any(blocks)) {
                    return path;
                }
                ball.at = to;
            }
            path.push(ball.at);
        }
        path
    }

    fn fly_one(&mut self, index: usize) {
        self.balls[index].since_bounce.advance();
        self.balls[index].since_bat.advance();
        if self.balls[index].kind == BallKind::Own || self.balls[index].charm > 0 {
            self.balls[index] = self.curved(self.balls[index], self.clock);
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
        let is_own = self.balls[index].kind == BallKind::Own;
        let is_tireless = is_own && self.has_quirk(Quirk::Tireless) && !self.walker.is_stopped;
        let ball = &mut self.balls[index];
        if is_own && self.ovation.is_some() {
            ball.left = ball.left.max(ball.flight + ROLL);
        } else if is_tireless && ball.left <= ROLL + Ticks(1) {
            // Flying on has a price, or there would be no need to bat.
            ball.left = ball.flight + ROLL;
            self.divide_multiplier(index, 2);
        } else if ball.left.count_down() && is_own {
            self.rest(index);
        } else if is_own && ball.left == ROLL && !std::mem::replace(&mut ball.has_tired, true) {
            self.perform(Trigger::Tire, self.at_ball(index));
        }
    }

    /// Makes a ball a spent twin, which `fly` clears away once no index points at it.
    pub(super) fn dismiss(&mut self, index: usize) {
        (self.balls[index].kind, self.balls[index].left) = (BallKind::Twin, Ticks::ZERO);
    }

    /// What turns a ball back from a cell, or `None` if it goes on into it.
    fn meet(&mut self, index: usize, cell: Cell) -> Option<Bounce> {
        if self.wall.breakable().has(cell) {
            if self.strike(index, cell) { None } else { Some(Bounce::Target) }
        } else if !Cells::ALL.has(cell) || self.wall.standing().has(cell) {
            Some(Bounce::Wall)
        } else if self.boss.is_some_and(|boss| boss.solid().has(cell)) {
            self.hit_boss(index, cell);
            Some(Bounce::Target)
        } else {
            self.is_body_in_the_way(&self.balls[index], cell).then_some(Bounce::Body(cell))
        }
    }

    fn is_body_in_the_way(&self, ball: &Ball, cell: Cell) -> bool {
        let is_body =
            self.walker.is_at(cell) && (cell != self.head() || ball.kind == BallKind::Twin);
        is_body && ball.kind != BallKind::Knife && !ball.is_whipped && !self.touches_snake(ball)
    }

    pub(super) fn touches_snake(&self, ball: &Ball) -> bool {
        ball.corners().into_iter().any(|cell| self.walker.is_at(cell))
    }

    fn rebound(&mut self, index: usize, axis: Axis, bounce: Bounce) {
        self.balls[index].bounce(axis);
        match bounce {
            Bounce::Target => {}
            Bounce::Body(cell) => self.bat(index, Some(cell)),
            Bounce::Wall => {
                self.events.push(Event::Bounced);
                if self.balls[index].has_hit && self.balls[index].kind == BallKind::Own {
                    self.perform(Trigger::Rebound, self.at_ball(index));
                }
            }
        }
    }

    /// A ball that stops loses its multiplier, apart from what acts keep.
    pub(super) fn slow_down(&mut self, index: usize) {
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
        let (half, raises) = divided(ball.multiplier, ball.debts.raises, 2);
        self.slow_down(index);
        let ball = &mut self.balls[index];
        ball.fades_to = ball.multiplier;
        if self.config.version.ball.keeps_half_for.is_some() && half > ball.multiplier {
            (ball.multiplier, ball.debts.raises) = (half, raises);
        }
        self.tidy_floor();
    }
}
