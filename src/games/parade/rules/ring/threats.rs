//! What the ring throws at the head: a boss's attacks, or stray fire.

use super::Ring;
use crate::core::{Cell, Direction};
use crate::games::parade::rules::boss::Surroundings;
use crate::games::parade::rules::{Ball, Cells, Event};
use crate::kit::snakes::rules::{COLUMNS, ROWS};

impl Ring {
    pub(super) fn threaten(&mut self) {
        self.dangers.tick(&mut self.events);
        let Some(mut boss) = self.boss else { return self.stray_fire() };
        if boss.can_be_opened() && self.earned >= self.target {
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
        let has_moved = boss.tick(self.clock, surroundings, &mut self.dangers, &mut self.events);
        self.boss = Some(boss);
        if has_moved {
            for cell in (boss.place() & self.wall.breakable()).iter() {
                self.wall.remove(cell);
            }
            self.tidy_floor();
        }
    }

    /// Marks the whole lane that the head is in.
    fn stray_fire(&mut self) {
        if let Some(interval) = self.config.difficulty.stray_fire_every
            && self.clock.0.is_multiple_of(interval.0)
        {
            let Cell { x, y } = self.head();
            let lane = match self.walker.facing() {
                Direction::Left | Direction::Right => {
                    Cells::between(Cell::new(0, y), Cell::new(COLUMNS, y))
                }
                Direction::Up | Direction::Down => {
                    Cells::between(Cell::new(x, 0), Cell::new(x, ROWS))
                }
            };
            self.dangers.announce(lane, &mut self.events);
        }
    }
}
