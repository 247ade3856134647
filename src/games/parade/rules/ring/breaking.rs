//! Breaking bricks, and hitting the boss.

use super::Ring;
use super::performing::Origin;
use crate::core::{Cell, Score, Ticks};
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::tricks::Trigger;
use crate::games::parade::rules::{Brick, Cells, Event, FoodKind, HouseRule, Multiplier};

/// An explosion runs along a line of crackers link by link.
const FUSE: Ticks = Ticks::millis(70);

#[derive(Clone, Copy, Debug)]
pub(super) struct Fuse {
    origin: Origin,
    reach: i32,
    left: Ticks,
}

impl Ring {
    /// Whether there is a brick that something with this multiplier can break.
    pub fn yields(&self, cell: Cell, multiplier: Multiplier) -> bool {
        self.wall.brick(cell).is_some_and(|brick| match brick {
            Brick::Post => false,
            Brick::Safe => self.counted(multiplier) >= self.config.version.safe_opens_at,
            _ => true,
        })
    }

    fn touch(&mut self, index: usize) {
        self.balls[index].has_hit = true;
        self.perform(Trigger::Touch, self.at_ball(index));
    }

    /// A ball meets a brick. Says whether it goes on through.
    pub(super) fn strike(&mut self, index: usize, cell: Cell) -> bool {
        if !self.yields(cell, self.balls[index].multiplier) {
            self.events.push(Event::Refused(cell));
            return false;
        }
        let (brick, at_ball) = (self.wall.brick(cell), Origin { cell, ..self.at_ball(index) });
        let is_hard = brick == Some(Brick::Crate)
            || brick == Some(Brick::Plain) && self.has_rule(HouseRule::HardBricks);
        let (ball, is_balloon) = (&mut self.balls[index], brick == Some(Brick::Balloon));
        let spend = |count: &mut u32| std::mem::replace(count, count.saturating_sub(1)) > 0;
        let (burns, explodes) = (!is_balloon && spend(&mut ball.burns), spend(&mut ball.charges));
        let goes_through = burns || is_balloon || spend(&mut ball.weight);
        let (is_knife, debts) = (ball.kind == BallKind::Knife, ball.debts);
        let origin = Origin { by: at_ball.by.or(debts.burns.filter(|_| burns)), ..at_ball };
        self.touch(index);
        if is_hard && !(goes_through || explodes || self.wall.is_cracked(cell)) {
            self.wall.crack(cell);
            self.events.push(Event::Chipped(cell));
            return false;
        }
        self.shatter(origin);
        if explodes {
            self.light_fuse(Origin { by: debts.charges, ..origin }, 1);
        }
        if !is_knife {
            self.raise(index, burns.into(), debts.burns);
            self.perform(Trigger::Hit, origin);
        }
        goes_through
    }

    /// Breaks the brick at the origin's cell outright, if there is one that yields.
    pub(super) fn shatter(&mut self, origin: Origin) {
        let Origin { cell, ball, multiplier, .. } = origin;
        let Some(brick) = self.wall.brick(cell) else { return };
        if !self.yields(cell, multiplier) {
            return;
        }
        self.wall.remove(cell);
        self.events.push(Event::Broke(cell, brick));
        self.score(origin, (self.config.version.brick_worth)(brick));
        self.perhaps_leave_fruit(cell);
        match (brick, ball) {
            (Brick::Cracker, _) => self.light_fuse(origin, 1),
            (Brick::Bell, Some(ball)) => self.raise(ball, 1, None),
            (Brick::Bell, None) => self.raise_all(1, None),
            (Brick::Gift, _) => self.drop_food(FoodKind::Popcorn, cell, None),
            (Brick::Brazier, _) if self.ovation.is_none() => {
                self.dangers.announce(Cells::around(cell, 1), &mut self.events)
            }
            (Brick::Mirror, _) => self.split(origin, 1),
            _ => {}
        }
    }

    /// Breaks the bricks in some cells, at the multiplier and to the credit that `cause` gives.
    pub(super) fn sweep(&mut self, cells: Cells, cause: Origin) {
        for cell in (cells & self.wall.breakable()).iter() {
            self.shatter(Origin { cell, ball: None, ..cause });
        }
    }

    /// Sweeps cells at the best multiplier and so much more, and has the view show them.
    pub(super) fn sweep_in_sight(&mut self, cells: Cells, raise: u32, by: Option<usize>) {
        self.events.push(Event::Swept(cells));
        let multiplier = self.raised(self.best_multiplier(), raise);
        self.sweep(cells, Origin { multiplier, by, ..self.at_head() });
    }

    pub(super) fn light_fuse(&mut self, origin: Origin, reach: i32) {
        self.fuses.push(Fuse { origin: Origin { ball: None, ..origin }, reach, left: FUSE });
    }

    pub(super) fn burn_fuses(&mut self) {
        let spent = Vec::from_iter(self.fuses.extract_if(.., |fuse| fuse.left.count_down()));
        for Fuse { origin, reach, .. } in spent {
            self.events.push(Event::Exploded(origin.cell));
            self.sweep(Cells::around(origin.cell, reach), origin);
            self.perform(Trigger::Blast, origin);
        }
    }

    pub(super) fn hit_boss(&mut self, index: usize, cell: Cell) {
        self.touch(index);
        self.events.push(Event::BossHit);
        self.startle_boss();
        self.score(Origin { cell, ..self.at_ball(index) }, self.config.version.boss_worth);
        if let Some(boss) = self.boss.as_mut().filter(|boss| boss.is_open) {
            boss.hurt();
            self.earned = if boss.hearts == 0 { self.target } else { Score(0) };
            self.events.push(Event::BossHurt(boss.centre));
        }
    }
}
