//! Breaking bricks, hitting the boss, and the applause for both.

use super::Ring;
use super::performing::Origin;
use crate::core::{Cell, Score, Ticks};
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::tricks::Trigger;
use crate::games::parade::rules::{Applause, Brick, Cells, Event, FoodKind, Multiplier};

pub const SAFE_OPENS_AT: Multiplier = Multiplier(3);
/// An explosion runs along a line of crackers link by link.
const FUSE: Ticks = Ticks::millis(70);

#[derive(Clone, Copy, Debug)]
pub(super) struct Fuse {
    cell: Cell,
    reach: i32,
    multiplier: Multiplier,
    left: Ticks,
}

impl Ring {
    /// Whether there is a brick that something with this multiplier can break.
    pub fn yields(&self, cell: Cell, multiplier: Multiplier) -> bool {
        self.wall.brick(cell).is_some_and(|brick| match brick {
            Brick::Post => false,
            Brick::Safe => multiplier >= SAFE_OPENS_AT,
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
        let (brick, ball) = (self.wall.brick(cell), &mut self.balls[index]);
        let is_balloon = brick == Some(Brick::Balloon);
        let spend = |count: &mut u32| std::mem::replace(count, count.saturating_sub(1)) > 0;
        let (burns, explodes) = (!is_balloon && spend(&mut ball.burns), spend(&mut ball.charges));
        let (is_knife, origin) =
            (ball.kind == BallKind::Knife, Origin { cell, ..self.at_ball(index) });
        self.touch(index);
        if brick == Some(Brick::Crate) && !(burns || explodes || self.wall.is_cracked(cell)) {
            self.wall.crack(cell);
            self.events.push(Event::Cracked(cell));
            return false;
        }
        self.shatter(origin);
        if explodes {
            self.light_fuse(origin, 1);
        }
        if !is_knife {
            self.raise(index, burns.into());
            self.perform(Trigger::Hit, origin);
        }
        burns || is_balloon
    }

    /// Breaks the brick at the origin's cell outright, if there is one that yields.
    pub(super) fn shatter(&mut self, origin: Origin) {
        let Origin { cell, ball, multiplier } = origin;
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
            (Brick::Bell, Some(ball)) => self.raise(ball, 1),
            (Brick::Bell, None) => self.raise_all(1),
            (Brick::Gift, _) => self.drop_food(FoodKind::Popcorn, cell),
            (Brick::Brazier, _) => self.dangers.announce(Cells::around(cell, 1), &mut self.events),
            (Brick::Mirror, _) => self.split(origin, 1),
            _ => {}
        }
    }

    pub(super) fn sweep(&mut self, cells: Cells, multiplier: Multiplier) {
        for cell in (cells & self.wall.breakable()).iter() {
            self.shatter(Origin { cell, ball: None, multiplier });
        }
    }

    pub(super) fn light_fuse(&mut self, Origin { cell, multiplier, .. }: Origin, reach: i32) {
        self.fuses.push(Fuse { cell, reach, multiplier, left: FUSE });
    }

    pub(super) fn burn_fuses(&mut self) {
        let spent = Vec::from_iter(self.fuses.extract_if(.., |fuse| fuse.left.count_down()));
        for Fuse { cell, reach, multiplier, .. } in spent {
            self.events.push(Event::Exploded(cell));
            self.sweep(Cells::around(cell, reach), multiplier);
        }
    }

    pub(super) fn hit_boss(&mut self, index: usize, cell: Cell) {
        self.touch(index);
        self.events.push(Event::BossHit);
        self.score(Origin { cell, ..self.at_ball(index) }, self.config.version.boss_worth);
        if let Some(boss) = self.boss.as_mut().filter(|boss| boss.is_open) {
            boss.hurt();
            self.earned = if boss.hearts == 0 { self.target } else { Score(0) };
            self.events.push(Event::BossHurt);
        }
    }

    fn score(&mut self, origin: Origin, worth: u32) {
        let bonus = self.perform_for_bonus(Trigger::Score, origin);
        self.applaud(origin, (worth + self.cheer + bonus.points) * (100 + bonus.percent) / 100);
    }

    pub(super) fn applaud(&mut self, Origin { cell, multiplier, .. }: Origin, worth: u32) {
        let applause = Applause { worth, multiplier };
        let points = Score(applause.points());
        // Applause past a boss's target scores nothing, or it would pay to keep the boss waiting.
        let wanted = Score(self.target.0.saturating_sub(self.earned.0));
        self.applause += if self.boss.is_some() { points.min(wanted) } else { points };
        self.earned += points;
        self.events.push(Event::Applauded(cell, applause));
    }
}
