//! What lies on the floor: food and resting balls, kept within reach, and bricks set up again.

use super::Ring;
use crate::core::{Cell, Direction, Purpose, Ticks};
use crate::games::parade::rules::ball::{Ball, BallKind, centre_of};
use crate::games::parade::rules::tricks::{Quirk, Trigger};
use crate::games::parade::rules::{Cells, Event, Flyer, Food, FoodKind, Fruit};

const FRUIT: Purpose = Purpose(31);
const DELIVERY: Purpose = Purpose(32);

/// The least time between two fruit, which is what makes stalling pay less than finishing.
const FRUIT_REST: Ticks = Ticks::millis(2500);
const MOST_POPCORN: usize = 8;
/// The time that a ball takes over each cell as it rolls home.
const ROLL_STEP: Ticks = Ticks::millis(300);
/// A ball that rolled all the way would feed a snake that only goes round and round.
const CELLS_ROLLED: u32 = 4;
/// No brick is set this near the head, or this far straight ahead of it.
const ELBOW_ROOM: i32 = 2;
const CLEAR_AHEAD: i32 = 5;

impl Ring {
    /// The floor that the head can get to and away from.
    pub fn open_floor(&self) -> Cells {
        (Cells::ALL - self.solid()).reached_from(Cells::one(self.head())).without_dead_ends()
    }

    pub fn resting_balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().filter(|ball| ball.kind == BallKind::Own && !ball.is_moving())
    }

    pub fn fruit_on_floor(&self) -> Fruit {
        Fruit(self.foods.iter().filter(|food| food.kind == FoodKind::Fruit).count() as u32)
    }

    fn littered(&self) -> Cells {
        self.foods
            .iter()
            .map(|food| food.cell)
            .chain(self.resting_balls().map(Ball::cell))
            .collect()
    }

    pub(super) fn perhaps_leave_fruit(&mut self, cell: Cell) {
        self.broken += 1;
        if self.until_fruit == Ticks::ZERO
            && self.chance(FRUIT, self.broken).below(self.config.version.bricks_per_fruit) == 0
        {
            (self.until_fruit, self.fruit_dropped) = (FRUIT_REST, self.fruit_dropped + 1);
            let is_fruit = self.fruit_dropped <= self.config.version.most_fruit;
            self.drop_food(if is_fruit { FoodKind::Fruit } else { FoodKind::Popcorn }, cell, None);
        }
    }

    pub(super) fn drop_food(&mut self, kind: FoodKind, from: Cell, by: Option<usize>) {
        let popcorn = self.foods.iter().filter(|food| food.kind == FoodKind::Popcorn).count();
        if (kind == FoodKind::Fruit || popcorn < MOST_POPCORN)
            && let Some(cell) =
                (self.open_floor() - self.walker.covered() - self.littered()).nearest(from)
        {
            self.foods.push(Food { kind, cell, by });
            self.events.push(Event::Hopped { what: Flyer::Food(kind), from, to: cell });
        }
    }

    pub(super) fn eat(&mut self) {
        let Some(place) = self.foods.iter().position(|food| food.cell == self.head()) else {
            return;
        };
        let food = self.foods.remove(place);
        self.events.push(Event::Ate(food));
        self.grow(1 + u32::from(self.has_quirk(Quirk::DoubleGrowth)));
        match food.kind {
            FoodKind::Fruit => self.fruit_eaten.0 += 1,
            FoodKind::Popcorn => self.score_popcorn(food.by),
        }
        self.perform(Trigger::Eat, self.at_head());
    }

    /// A ball that has lain long enough loses the rest of its multiplier, and rolls some way toward the head.
    pub(super) fn lie(&mut self, index: usize) {
        let (ball, head) = (&mut self.balls[index], self.walker.snake.head());
        ball.lying_for.advance();
        if ball.grace().is_some_and(|(left, _)| left == Ticks::ZERO) {
            (ball.multiplier, ball.debts.raises) = (ball.fades_to, Default::default());
            self.events.push(Event::MultiplierLost(ball.at));
        }
        let Some(wait) = self.config.version.ball.rolls_home_after else { return };
        let rolling = wait..wait + Ticks(ROLL_STEP.0 * CELLS_ROLLED);
        let is_due = rolling.contains(&ball.lying_for)
            && (ball.lying_for - wait).0.is_multiple_of(ROLL_STEP.0);
        if !is_due || ball.kind != BallKind::Own {
            return;
        }
        let from = ball.cell();
        let floor = self.open_floor() - self.walker.covered() - self.littered();
        let ways = |near: Cells| {
            Direction::ALL.map(|way| from.toward(way)).into_iter().find(|&to| near.has(to))
        };
        let grow = |&near: &Cells| Some(near.grown() & floor | near).filter(|&grown| grown != near);
        if let Some(to) = std::iter::successors(Some(Cells::one(head)), grow).find_map(ways) {
            self.balls[index].at = centre_of(to);
            self.events.push(Event::Hopped { what: Flyer::Ball, from, to });
        }
    }

    /// Whatever is shut in, in a dead end or under something hops to the nearest open floor.
    pub(super) fn tidy_floor(&mut self) {
        let (open, littered) = (self.open_floor() - self.walker.covered(), self.littered());
        let mut taken = Cells::NONE;
        let mut place = |what, from: Cell| {
            let stays = (open - taken).has(from);
            let to =
                if stays { from } else { (open - littered - taken).nearest(from).unwrap_or(from) };
            if to != from {
                self.events.push(Event::Hopped { what, from, to });
            }
            taken.add(to);
            to
        };
        for food in &mut self.foods {
            food.cell = place(Flyer::Food(food.kind), food.cell);
        }
        for ball in &mut self.balls {
            if ball.kind == BallKind::Own && !ball.is_moving() {
                ball.at = centre_of(place(Flyer::Ball, ball.cell()));
            }
        }
    }

    /// Pays for a board that is nearly bare, and says whether it did.
    fn award_clean_sweep(&mut self) -> bool {
        let Some(spec) = self.config.version.clean_sweep else { return false };
        if self.until_clean_sweep > Ticks::ZERO || self.wall.percent_left() > spec.percent_left {
            return false;
        }
        self.until_clean_sweep = spec.rest;
        self.events.push(Event::CleanSweep);
        self.raise_all(spec.bonus, None);
        true
    }

    pub(super) fn tend_floor(&mut self) {
        let version = self.config.version;
        let in_ovation = if self.ovation.is_some() { version.ovation.as_ref() } else { None };
        let deliveries = in_ovation.map_or(version.deliveries, |spec| spec.deliveries);
        if !self.clock.0.is_multiple_of(deliveries.every.0) {
            return;
        }
        let most = if self.award_clean_sweep() { usize::MAX } else { deliveries.most };
        let (head, floor) = (self.head(), Cells::ALL - self.solid());
        let near_head =
            Cells::around(head, ELBOW_ROOM) | Cells::lane(head, self.walker.facing(), CLEAR_AHEAD);
        let flying: Cells =
            self.balls.iter().filter(|ball| ball.is_moving()).flat_map(Ball::corners).collect();
        let room = floor
            - near_head
            - self.walker.surface()
            - self.boss.map_or(Cells::NONE, |it| it.place());
        let set = self.wall.deliver(room - flying, floor, head);
        if !set.is_empty() {
            self.events.push(Event::BricksSet);
        }
        self.wall.order(room, most, self.chance(DELIVERY, self.clock.0));
        self.tidy_floor();
    }
}
