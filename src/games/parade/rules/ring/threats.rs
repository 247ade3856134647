//! What works against the player: a boss, stray fire, and the house rules that act as time goes by.

use super::Ring;
use crate::core::{Cell, Direction, Ticks};
use crate::games::parade::rules::boss::{BossMove, Surroundings};
use crate::games::parade::rules::{Ball, Boss, Cells, Event, HouseRule};
use crate::kit::snakes::rules::{COLUMNS, ROWS};

const HOT_FLOOR_EVERY: Ticks = Ticks::seconds(5);
const GROW_EVERY: Ticks = Ticks::millis(1500);
/// A fickle crowd forgets a hundredth of its applause this often.
const FADE_EVERY: Ticks = Ticks::millis(333);

impl Ring {
    pub(super) fn threaten(&mut self) {
        if self.ovation.is_some() {
            return;
        }
        self.dangers.tick(&mut self.events);
        let clock = self.clock;
        let is_due = |every: Ticks| clock.0.is_multiple_of(every.0);
        if let Some(boss) = self.boss {
            self.move_boss(boss);
        }
        let has_stray_fire =
            self.boss.is_none() && self.config.difficulty.stray_fire_every.is_some_and(is_due);
        if has_stray_fire || is_due(HOT_FLOOR_EVERY) && self.has_rule(HouseRule::HotFloor) {
            self.mark_lane();
        }
        if is_due(GROW_EVERY) && self.has_rule(HouseRule::GrowingPains) {
            self.grow(1);
        }
        if is_due(FADE_EVERY) && self.has_rule(HouseRule::FickleCrowd) && self.earned < self.target
        {
            self.earned.0 -= self.earned.0 / 100;
        }
    }

    fn move_boss(&mut self, mut boss: Boss) {
        if !boss.spec.has_guard {
            while boss.hearts > 0 && self.earned >= self.target {
                self.earned.0 -= self.target.0;
                boss.hurt();
                self.events.push(Event::BossHurt(boss.centre));
            }
            if boss.hearts == 0 {
                self.boss = Some(boss);
                return;
            }
        } else if boss.can_be_opened() && self.earned >= self.target {
            boss.is_open = true;
            self.events.push(Event::BossOpened);
        }
        let (walker, balls) = (&self.walker, &self.balls);
        let surroundings = || Surroundings {
            head: walker.snake.head(),
            heading: walker.facing(),
            occupied: walker.surface()
                | balls.iter().filter(|it| it.is_moving()).flat_map(Ball::corners).collect(),
        };
        let just_did = boss.tick(self.clock, surroundings, &mut self.dangers, &mut self.events);
        self.boss = Some(boss);
        self.play_antic(boss, just_did);
        if matches!(just_did, Some(BossMove::Rolled | BossMove::Landed)) {
            for cell in (boss.place() & self.wall.breakable()).iter() {
                self.wall.remove(cell);
            }
            self.tidy_floor();
        }
    }

    /// Marks the whole lane that the head is in.
    fn mark_lane(&mut self) {
        let Cell { x, y } = self.head();
        let lane = match self.walker.facing() {
            Direction::Left | Direction::Right => {
                Cells::between(Cell::new(0, y), Cell::new(COLUMNS, y))
            }
            Direction::Up | Direction::Down => Cells::between(Cell::new(x, 0), Cell::new(x, ROWS)),
        };
        self.dangers.announce(lane, &mut self.events);
    }
}
