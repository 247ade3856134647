//! What the acts do when their triggers come.
//!
//! No chain is endless. An effect sets off other acts only by breaking a brick, which is then gone,
//! or by batting or fetching a ball, which no act that those two set off can do.

use super::Ring;
use crate::core::{Cell, Degrees, Ticks};
use crate::games::parade::rules::ball::{BallKind, centre_of};
use crate::games::parade::rules::tricks::{Effect, Per, Quirk, Trick, Trigger};
use crate::games::parade::rules::{Cells, Event, Flyer, FoodKind, Multiplier};

const TWIN_LIFE: Ticks = Ticks::seconds(2);
/// The angle between twins that set off together, in degrees.
const FAN: i32 = 22;
const MOST_CHEER: u32 = 9999;

/// Where a trigger came, and with which ball.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    pub cell: Cell,
    pub ball: Option<usize>,
    pub multiplier: Multiplier,
}

/// What acts add to a brick.
#[derive(Default)]
pub(super) struct Bonus {
    pub points: u32,
    pub percent: u32,
}

impl Ring {
    pub fn has_quirk(&self, quirk: Quirk) -> bool {
        self.tricks.iter().any(|trick| trick.quirk == Some(quirk))
    }

    pub(super) fn restart_counts(&mut self, trigger: Trigger) {
        for (count, trick) in self.counts.iter_mut().zip(self.tricks.iter()) {
            if trick.trigger == trigger {
                *count = 0;
            }
        }
    }

    pub(super) fn perform(&mut self, trigger: Trigger, origin: Origin) {
        self.perform_for_bonus(trigger, origin);
    }

    /// The acts fire in their order on the snake.
    pub(super) fn perform_for_bonus(&mut self, trigger: Trigger, origin: Origin) -> Bonus {
        let mut bonus = Bonus::default();
        for index in 0..self.tricks.len() {
            let trick = self.tricks[index];
            if trick.trigger != trigger {
                continue;
            }
            self.counts[index] = (self.counts[index] + 1) % trick.every;
            let needs_a_ball = trick.effect == Effect::RaiseAll
                || matches!(trigger, Trigger::Zigzag | Trigger::Graze);
            let is_idle = needs_a_ball && self.in_the_air().all(|ball| ball.kind != BallKind::Own);
            if self.counts[index] == 0 && !is_idle {
                self.events.push(Event::Acted(trick.rider));
                self.events.extend(trick.coach.map(Event::Acted));
                self.apply(trick, origin, &mut bonus);
            }
        }
        bonus
    }

    fn apply(&mut self, Trick { effect, amount, .. }: Trick, origin: Origin, bonus: &mut Bonus) {
        let (length, head) = (self.walker.snake.length(), self.head());
        match (effect, origin.ball) {
            (Effect::RaiseAll, _) => self.raise_all(amount),
            (Effect::Twins, _) => self.split(origin, amount),
            (Effect::Knife, _) => self.throw_knife(origin.multiplier, amount),
            (Effect::Explode, _) => self.light_fuse(origin, amount as i32),
            (Effect::Pies, _) => self.throw_pies(origin, amount),
            (Effect::Scorch, _) => {
                let lane = Cells::lane(head, self.walker.facing(), amount as i32 - 1);
                self.sweep_in_sight(lane.grown() - Cells::one(head), 0);
            }
            (Effect::Scrape, _) => self.sweep_in_sight(self.flanks(amount as i32), 0),
            (Effect::Lasso, _) => self.sweep_in_sight(self.looped(), amount),
            (Effect::Smash, _) => self.smash_left = self.smash_left.max(Ticks::seconds(amount)),
            (Effect::Worth(per), _) => bonus.points += amount * self.count_of(per),
            (Effect::Percent, _) => bonus.percent += amount,
            (Effect::Cheer, _) => self.cheer = (self.cheer + amount).min(MOST_CHEER),
            (Effect::Feast, _) => self.applaud(origin, amount * length),
            (Effect::Popcorn, _) => {
                for _ in 0..amount {
                    self.drop_food(FoodKind::Popcorn, origin.cell);
                }
            }
            (Effect::Balls, _) => self.mouth.extend((0..amount).map(|_| Multiplier::NONE)),
            (Effect::Copy | Effect::Coach, _) | (_, None) => {}
            (Effect::Burn, Some(ball)) => self.balls[ball].burns += amount,
            (Effect::Charge, Some(ball)) => self.balls[ball].charges += amount,
            (Effect::Raise, Some(ball)) => self.raise(ball, amount),
            (Effect::RaiseByLength, Some(ball)) => self.raise(ball, length / amount),
            (Effect::Prolong, Some(ball)) => self.balls[ball].left += Ticks::seconds(amount),
            (Effect::Charm, Some(ball)) => self.balls[ball].charm = amount,
            (Effect::Bat, Some(ball)) => {
                self.raise(ball, amount - 1);
                self.bat(ball);
            }
            (Effect::Keep, Some(ball)) => {
                let kept = self.raised(Multiplier::NONE, (origin.multiplier.0 - 1) * amount / 100);
                self.balls[ball].multiplier = self.balls[ball].multiplier.max(kept);
            }
            (Effect::FlyHome, Some(ball)) => {
                self.raise(ball, amount);
                self.events.push(Event::Hopped { what: Flyer::Ball, from: origin.cell, to: head });
                self.swallow(ball, true);
            }
        }
    }

    fn count_of(&self, per: Per) -> u32 {
        match per {
            Per::Brick => 1,
            Per::BallInTheAir => self.in_the_air().count() as u32,
            Per::Segment => self.walker.snake.length(),
            Per::TenFruit => (self.purse.0 + self.fruit_eaten.0) / 10,
        }
    }

    pub(super) fn raise_all(&mut self, by: u32) {
        for index in 0..self.balls.len() {
            if self.balls[index].is_moving() {
                self.raise(index, by);
            }
        }
    }

    fn sweep_in_sight(&mut self, cells: Cells, raise: u32) {
        self.events.push(Event::Swept(cells));
        self.sweep(cells, self.raised(self.best_multiplier(), raise));
    }

    /// The heading from a cell to the nearest thing that scores.
    fn aim_from(&self, cell: Cell) -> Degrees {
        let targets = self.wall.breakable() | self.boss.map_or(Cells::NONE, |boss| boss.solid());
        let target = targets.nearest(cell).unwrap_or(cell);
        (centre_of(target) - centre_of(cell)).bearing()
    }

    /// Twins fan out to both sides of the ball, or with no ball, fly from the cell at a brick.
    pub(super) fn split(&mut self, origin: Origin, count: u32) {
        let (at, heading, multiplier, first) = match origin.ball.map(|index| self.balls[index]) {
            Some(ball) => (ball.at, ball.heading(), ball.multiplier, 1),
            None => (centre_of(origin.cell), self.aim_from(origin.cell), origin.multiplier, 0),
        };
        for place in (first..).take(count as usize) {
            let turn = FAN * ((place + 1) / 2) * if place % 2 == 0 { -1 } else { 1 };
            let mut twin = self.new_ball(BallKind::Twin, at, Degrees(heading.0 + turn), multiplier);
            twin.left = TWIN_LIFE;
            self.release(twin);
        }
    }

    fn throw_knife(&mut self, multiplier: Multiplier, bricks: u32) {
        let tail = self.walker.snake.segments().back().map_or(self.head(), |segment| segment.cell);
        let mut knife =
            self.new_ball(BallKind::Knife, centre_of(tail), self.aim_from(tail), multiplier);
        knife.burns = bricks - 1;
        self.release(knife);
    }

    fn throw_pies(&mut self, origin: Origin, count: u32) {
        let mut targets = self.wall.breakable();
        for _ in 0..count {
            let Some(cell) = targets.nearest(origin.cell) else { return };
            targets = targets - Cells::around(cell, 1);
            self.events.push(Event::Hopped { what: Flyer::Pie, from: origin.cell, to: cell });
            self.light_fuse(Origin { cell, ..origin }, 1);
        }
    }
}
