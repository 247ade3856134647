//! What the acts do when their triggers come, or a bat lands on their seats.
//!
//! No chain is endless. An effect sets off other acts only by breaking a brick, which is then gone,
//! by a blast, which waits on a fuse, or by batting, whipping or fetching a ball, which no act that
//! those set off can do. A prompt prompts no other.

use super::Ring;
use crate::core::{Cell, Degrees, Ticks};
use crate::games::parade::rules::ball::{BallKind, BallMake, HeldBall, ROLL, cell_at, centre_of};
use crate::games::parade::rules::credit::Worth;
use crate::games::parade::rules::tricks::{Effect, Quirk, Trick, Trigger};
use crate::games::parade::rules::{Cells, Event, FIRST_SEAT, Flyer, FoodKind, Multiplier};
use crate::kit::geometry::{Fixed, Vector};
use crate::kit::snakes::rules::CELL_SIZE;

const TWIN_LIFE: Ticks = Ticks::seconds(2);
/// The angle between twins that set off together, in degrees.
const FAN: i32 = 22;
/// How long a lasting act counts double after a bat on its seat.
const CUE_TIME: Ticks = Ticks::seconds(5);
/// The flight that a ball is given to get back to the body.
const RECALL_FLIGHT: Ticks = Ticks::seconds(2);

/// Where a trigger came, and with which ball.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    pub cell: Cell,
    pub ball: Option<usize>,
    pub multiplier: Multiplier,
    /// The rider whose doing it is.
    pub by: Option<usize>,
}

impl Ring {
    pub fn has_quirk(&self, quirk: Quirk) -> bool {
        self.tricks.iter().any(|trick| trick.quirk == Some(quirk))
    }

    /// Whether the rider at a place is asleep or has stage fright.
    pub fn is_silent(&self, place: usize) -> bool {
        self.antics.asleep[place] || place == 0 && self.tricks.iter().all(|trick| trick.rider > 0)
    }

    /// Whether the rider at a place counts double just now.
    pub fn is_cued(&self, place: usize) -> bool {
        self.cued[place] > Ticks::ZERO
    }

    /// A trick's amount just now. One whose rider is asleep has none.
    pub(super) fn amount_of(&self, trick: &Trick) -> Option<u32> {
        let is_doubled = trick.effect.is_lasting() && self.is_cued(trick.rider);
        (!self.antics.asleep[trick.rider]).then_some(trick.amount << u32::from(is_doubled))
    }

    pub(super) fn restart_counts(&mut self, trigger: Trigger) {
        for (count, trick) in self.counts.iter_mut().zip(self.tricks.iter()) {
            if trick.trigger == trigger {
                *count = 0;
            }
        }
    }

    /// The acts fire in their order on the snake.
    pub(super) fn perform(&mut self, trigger: Trigger, origin: Origin) {
        for index in 0..self.tricks.len() {
            let trick = &self.tricks[index];
            if trick.trigger != trigger {
                continue;
            }
            self.counts[index] = (self.counts[index] + 1) % trick.every;
            let needs_a_ball = trick.effect == Effect::RaiseAll
                || matches!(trigger, Trigger::Zigzag | Trigger::Graze);
            if self.counts[index] == 0 && !(needs_a_ball && self.best_ball().is_none()) {
                self.fire(index, trick.effect, origin);
            }
        }
    }

    /// The place of the rider who sits on a cell of the body, under rules in which seats matter.
    pub(super) fn rider_at(&self, cell: Cell) -> Option<usize> {
        let segment = self.walker.snake.segments().iter().position(|it| it.cell == cell)?;
        let place =
            segment.checked_sub(FIRST_SEAT).filter(|_| self.config.version.bats_cue_acts)?;
        self.tricks.iter().any(|trick| trick.rider == place).then_some(place)
    }

    /// A ball has been batted on a rider's seat.
    pub(super) fn cue(&mut self, place: usize, origin: Origin) {
        self.events.push(Event::Cued(place));
        if std::mem::take(&mut self.antics.asleep[place]) {
            self.events.push(Event::Woke);
        }
        self.fire_out_of_turn(|trick| trick.rider == place || trick.coach == Some(place), origin);
    }

    fn fire_out_of_turn(&mut self, is_wanted: impl Fn(&Trick) -> bool, origin: Origin) {
        for index in 0..self.tricks.len() {
            let trick = self.tricks[index];
            // There is no brick at the body, and no time to put more balls in the mouth.
            let effect = match trick.effect {
                _ if !is_wanted(&trick) => continue,
                Effect::Grow if trick.trigger != Trigger::Seat => continue,
                effect if effect.is_lasting() => {
                    self.cued[trick.rider] = CUE_TIME;
                    continue;
                }
                Effect::Explode => Effect::Charge,
                Effect::Scrape => Effect::Pies,
                Effect::Balls => Effect::Twins,
                effect => effect,
            };
            self.fire(index, effect, origin);
        }
    }

    /// Has an effect with the amount of one of the tricks, as its rider's doing.
    fn fire(&mut self, index: usize, effect: Effect, origin: Origin) {
        let trick = self.tricks[index];
        let Some(amount) = self.amount_of(&trick) else { return };
        self.events.push(Event::Acted(trick.rider));
        self.events.extend(trick.coach.map(Event::Acted));
        let (by, head) = (Some(trick.rider), self.head());
        let origin = Origin { by, ..origin };
        match effect {
            Effect::RaiseAll => self.raise_all(amount, by),
            Effect::Twins => self.split(origin, amount),
            Effect::Knife => self.throw_knife(origin, amount),
            Effect::Explode => self.light_fuse(origin, amount as i32),
            Effect::Pies => self.throw_pies(origin, amount),
            Effect::Scorch => {
                let lane = Cells::lane(head, self.walker.facing(), amount as i32 - 1);
                self.sweep_in_sight(lane.grown() - Cells::one(head), 0, by);
            }
            Effect::Scrape => self.sweep_in_sight(self.flanks(amount as i32), 0, by),
            Effect::Grind => {
                let near = (0..amount).fold(self.walker.covered(), |near, _| near.grown());
                self.sweep_in_sight(near, 0, by);
            }
            Effect::Lasso => self.sweep_in_sight(self.looped(), amount, by),
            Effect::Smash => self.smash_left = self.smash_left.max(Ticks::seconds(amount)),
            Effect::Cheer => {
                let room = self.config.version.most_cheer - self.cheers.iter().sum::<u32>();
                self.cheers[index] += amount.min(room);
            }
            Effect::Grow => {
                self.growth[trick.owner] = self.growth[trick.owner].saturating_add(amount)
            }
            Effect::Feast => self.applaud(origin, Worth::of(amount * self.walker.snake.length())),
            Effect::Popcorn => {
                for _ in 0..amount {
                    self.drop_food(FoodKind::Popcorn, origin.cell, by);
                }
            }
            Effect::Balls => {
                let mut held = HeldBall::new(BallMake::Plain);
                held.debts.brought = by;
                self.mouth.extend((0..amount).map(|_| held));
            }
            Effect::Prompt => {
                let is_beside =
                    |it: &Trick| it.rider.abs_diff(trick.rider) == 1 && it.effect != effect;
                for _ in 0..amount {
                    self.fire_out_of_turn(is_beside, origin);
                }
            }
            _ => self.work_on_ball(trick, (effect, amount), origin),
        }
    }

    /// Has one of the effects that need a ball. Those that set a brick's worth are the scoring's to count.
    fn work_on_ball(&mut self, trick: Trick, (effect, amount): (Effect, u32), origin: Origin) {
        let Origin { ball: Some(index), by, .. } = origin else { return };
        let ball = &mut self.balls[index];
        match effect {
            Effect::Burn => (ball.burns, ball.debts.burns) = (ball.burns + amount, by),
            Effect::Charge => (ball.charges, ball.debts.charges) = (ball.charges + amount, by),
            Effect::Charm => (ball.charm, ball.debts.charm) = (amount, by),
            Effect::Prolong => {
                ball.left += Ticks::seconds(amount);
                ball.debts.flight = Some((trick.rider, Ticks::seconds(amount)));
            }
            Effect::Raise => self.raise(index, amount, by),
            Effect::RaiseByLength => self.raise(index, self.walker.snake.length() / amount, by),
            Effect::RaiseByGrowth => self.raise(index, self.growth[trick.owner], by),
            Effect::Bat => {
                self.raise(index, amount - 1, by);
                self.bat(index, None);
            }
            Effect::Whip => {
                self.send_at_bricks(index);
                self.finish_whip(index, amount, by);
            }
            Effect::Recall => {
                ball.aim((centre_of(self.walker.middle()) - ball.at).bearing());
                (ball.left, ball.debts.flight) =
                    (RECALL_FLIGHT + ROLL, Some((trick.rider, RECALL_FLIGHT)));
                self.raise(index, amount, by);
            }
            Effect::Breath => self.breathe_fire(index, &[0], amount, by),
            Effect::Blaze => self.breathe_fire(index, &[0, 90, 180, 270], amount, by),
            Effect::Keep => {
                let percent = amount.min(self.config.version.most_percent_kept);
                let kept = (u64::from(origin.multiplier.0 - 1) * u64::from(percent) / 100) as u32;
                let (kept, ball) = (self.raised(Multiplier::NONE, kept), &mut self.balls[index]);
                ball.debts.raises[trick.rider] += kept.0.saturating_sub(ball.multiplier.0);
                ball.multiplier = ball.multiplier.max(kept);
            }
            Effect::FlyHome => {
                self.raise(index, amount, by);
                let hop = Event::Hopped { what: Flyer::Ball, from: origin.cell, to: self.head() };
                self.events.push(hop);
                self.swallow(index, true);
            }
            _ => {}
        }
    }

    /// Burns a lane at each of some angles to a ball's heading. Each brick raises its multiplier.
    fn breathe_fire(&mut self, index: usize, angles: &[i32], length: u32, by: Option<usize>) {
        let (ball, mut lanes) = (&self.balls[index], Cells::NONE);
        for angle in angles {
            let heading = Degrees(ball.heading().0 + angle);
            let ahead = |far| ball.at + Vector::along(heading, Fixed::px(far * CELL_SIZE));
            lanes = lanes | (1..length as i32).map(|far| cell_at(ahead(far))).collect();
        }
        let standing = self.wall.breakable();
        self.events.push(Event::Breathed(lanes));
        self.sweep(lanes.grown(), Origin { by, ..self.at_head() });
        self.raise(index, (standing - self.wall.breakable()).count(), by);
    }

    /// The heading from a place to the nearest thing that a ball can score on.
    pub(super) fn aim_from(&self, at: Vector) -> Degrees {
        let mut targets =
            self.wall.breakable() | self.boss.map_or(Cells::NONE, |boss| boss.solid());
        if self.has_simple_batting() && self.best_multiplier() < self.config.version.safe_opens_at {
            targets = targets - self.wall.safes();
        }
        targets.nearest(cell_at(at)).map_or(Degrees(0), |target| (centre_of(target) - at).bearing())
    }

    /// Twins fan out to both sides of the ball, or with no ball, fly from the cell at a brick.
    pub(super) fn split(&mut self, origin: Origin, count: u32) {
        let from = centre_of(origin.cell);
        let (at, heading, multiplier, first) = match origin.ball.map(|index| &self.balls[index]) {
            Some(ball) => (ball.at, ball.heading(), ball.multiplier, 1),
            None => (from, self.aim_from(from), origin.multiplier, 0),
        };
        for place in (first..).take(count as usize) {
            let turn = FAN * ((place + 1) / 2) * if place % 2 == 0 { -1 } else { 1 };
            let mut twin = self.new_ball(BallKind::Twin, at, Degrees(heading.0 + turn), multiplier);
            (twin.left, twin.debts.brought) = (TWIN_LIFE, origin.by);
            self.release(twin);
        }
    }

    fn throw_knife(&mut self, origin: Origin, bricks: u32) {
        let tail = self.walker.snake.segments().back().map_or(self.head(), |segment| segment.cell);
        let at = centre_of(tail);
        let mut knife = self.new_ball(BallKind::Knife, at, self.aim_from(at), origin.multiplier);
        (knife.burns, knife.debts.brought) = (bricks - 1, origin.by);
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
