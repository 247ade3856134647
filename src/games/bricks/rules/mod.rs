//! The rules of Brick Carnival: a run of levels, with its lives, score and clock.

mod ball;
mod playfield;
mod event;
mod flight;
mod geometry;
mod help;
mod level;
mod paddle;
mod power_ups;
#[cfg(test)]
pub mod tests;
mod ufo;
mod versions;
mod wall;

pub use crate::kit::geometry::{Fixed, Vector};
pub use ball::{Axis, BALL_RADIUS, Ball, Obstacle};
pub use event::{Event, LossCause};
pub use geometry::{Bounds, Heading};
pub use level::{Brick, BrickDrop, BrickGrid, BrickLevel, COLUMNS, ROWS};
pub use paddle::{PADDLE_TOP, Paddle};
pub use playfield::{DANGER_LINE, Playfield, TIME_ATTACK_WARNING};
pub use power_ups::{Capsule, POWER_UP_TIME, PowerUp, Powers};
pub use ufo::{BOMB_SPEED, UFO_HEALTH, Ufo};
pub use versions::NEWEST;
pub use wall::{BRICK_HEIGHT, BRICK_WIDTH, Damage, Effect, Slot, TOP_UNDER_UFO, Wall};

use self::playfield::Verdict;
use self::versions::Differences;
use crate::core::{
    Control, Course, Direction, Fields, Input, Outcome, Rules, Score, Seed, Setup, Summary, Ticks,
};
use crate::kit::buttons::{RELEASE, SHOOT};

/// The length in pixels by which the paddle's sizes and the bricks' descent are counted.
pub const UNIT: i32 = 2;
pub const LIVES: u32 = 5;
/// An extra life beyond this many is not given.
pub const MOST_LIVES: u32 = 10;
/// The rest after a lost life, in which the player sees what happened.
pub const REST_AFTER_LOST_LIFE: Ticks = Ticks::millis(700);
pub const REST_AFTER_LEVEL: Ticks = Ticks::millis(1600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A new ball rests on the paddle, and the clocks stand still.
    Serving,
    Playing,
    AfterLostLife(Ticks),
    AfterLevel(Ticks),
    Over(Outcome),
}

#[derive(Clone, Debug)]
pub struct BricksGame {
    course: Course,
    seed: Seed,
    level: usize,
    layout: BrickLevel,
    playfield: Playfield,
    phase: Phase,
    lives: u32,
    score: Score,
    time: Ticks,
    /// Presses that no tick has seen yet.
    release_pressed: bool,
    shoot_pressed: bool,
    shoot_held: bool,
}

impl BricksGame {
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        let (course, differences) = (setup.course().clone(), Differences::of(setup.rules_version));
        let (level, layout) = (course.first(), BrickLevel::of(course.first_level()));
        Self {
            playfield: Playfield::new(&layout, level, seed, differences, Paddle::new()),
            course,
            seed,
            level,
            layout,
            phase: Phase::Serving,
            lives: LIVES,
            score: Score(0),
            time: Ticks::ZERO,
            release_pressed: false,
            shoot_pressed: false,
            shoot_held: false,
        }
    }

    pub fn playfield(&self) -> &Playfield {
        &self.playfield
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn set_id(&self) -> &str {
        &self.course.set.id
    }

    pub fn level_count(&self) -> usize {
        self.course.set.levels.len()
    }

    /// The level being played, as it was before any brick was hit.
    pub fn layout(&self) -> &BrickLevel {
        &self.layout
    }

    fn play(&mut self, shoot: bool, events: &mut Vec<Event>) {
        self.time.advance();
        let before = events.len();
        let verdict = self.playfield.play(shoot, events);
        for event in &events[before..] {
            self.score += event.points();
        }
        match verdict {
            None => {}
            Some(Verdict::Cleared) => {
                events.push(Event::LevelCleared);
                if self.layout.extra_life && self.lives < MOST_LIVES {
                    self.lives += 1;
                    events.push(Event::LifeGained);
                }
                self.phase = if self.level == self.course.last() {
                    Phase::Over(Outcome::Won)
                } else {
                    Phase::AfterLevel(REST_AFTER_LEVEL)
                };
            }
            Some(Verdict::Overrun) => {
                events.push(Event::Overrun);
                self.phase = Phase::Over(Outcome::Lost);
            }
            Some(Verdict::LifeLost(loss)) => {
                events.push(Event::LifeLost(loss));
                self.lives -= 1;
                self.phase = match self.lives {
                    0 => Phase::Over(Outcome::Lost),
                    _ => Phase::AfterLostLife(REST_AFTER_LOST_LIFE),
                };
            }
        }
    }

    fn begin_next_level(&mut self, events: &mut Vec<Event>) {
        self.level += 1;
        let paddle = self.playfield.paddle().clone();
        self.layout = BrickLevel::of(self.course.level(self.level));
        let differences = self.playfield.differences;
        self.playfield = Playfield::new(&self.layout, self.level, self.seed, differences, paddle);
        self.phase = Phase::Serving;
        events.push(Event::LevelBegan);
    }
}

impl Rules for BricksGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        match (input.control, input.is_down) {
            (Control::Steer(way @ (Direction::Left | Direction::Right)), true) => {
                self.playfield.paddle.press(way)
            }
            (Control::Steer(way), false) => self.playfield.paddle.let_go(way),
            (Control::Press(RELEASE), true) => self.release_pressed = true,
            (Control::Press(SHOOT), true) => {
                (self.release_pressed, self.shoot_pressed, self.shoot_held) = (true, true, true);
            }
            (Control::Press(SHOOT), false) => self.shoot_held = false,
            _ => {}
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let release = std::mem::take(&mut self.release_pressed);
        let shoot = std::mem::take(&mut self.shoot_pressed) || self.shoot_held;
        self.playfield.wall.shimmer();
        match &mut self.phase {
            Phase::Serving | Phase::Playing => {
                self.playfield.move_paddle();
                if release && self.playfield.release_balls(events) {
                    self.phase = Phase::Playing;
                }
                if self.phase == Phase::Playing {
                    self.play(shoot, events);
                }
            }
            Phase::AfterLostLife(left) => {
                if left.count_down() {
                    self.playfield.serve();
                    self.phase = Phase::Serving;
                }
            }
            Phase::AfterLevel(left) => {
                self.playfield.move_paddle();
                if left.count_down() {
                    self.begin_next_level(events);
                }
            }
            Phase::Over(_) => {}
        }
    }

    fn summary(&self) -> Summary {
        let outcome =
            if let Phase::Over(outcome) = self.phase { outcome } else { Outcome::Unfinished };
        Summary { outcome, score: self.score, time: self.time }
    }

    fn figures(&self) -> Fields {
        [("level", self.level as u32 + 1), ("lives", self.lives)].into()
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Serving
    }

    fn slider(&self) -> Option<i32> {
        Some(self.playfield.paddle().x().round())
    }

    fn level(&self) -> usize {
        self.level
    }
}
