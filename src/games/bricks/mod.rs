//! Brick Carnival: a run of levels, with its lives, score and clock.

mod ball;
mod court;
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
mod wall;

pub use ball::{Axis, BALL_RADIUS, Ball, Obstacle};
pub use court::{Court, DANGER_LINE, TIME_ATTACK_WARNING};
pub use event::{Event, Peril};
pub use geometry::{Bounds, Degrees, Fixed, Heading, Vector};
pub use level::{Brick, COLUMNS, Grid, Level, Loot, ROWS};
pub use paddle::{PADDLE_TOP, Paddle};
pub use power_ups::{Capsule, POWER_UP_TIME, PowerUp, Powers};
pub use ufo::{BOMB_SPEED, UFO_HEALTH, Ufo};
pub use wall::{BRICK_HEIGHT, BRICK_WIDTH, Damage, Effect, Slot, TOP_UNDER_UFO, Wall};

use self::court::Verdict;
use super::levels::{self, Course};
use super::{
    Button, Detail, Direction, Game, Input, Outcome, Score, Seed, Standing, Summary, Ticks,
};

/// The length in pixels by which the paddle's sizes and the bricks' descent are counted.
pub const UNIT: i32 = 2;
pub const LIVES: u32 = 5;
/// An extra life beyond this many is not given.
pub const MOST_LIVES: u32 = 10;
/// The rest after a lost life, in which the player sees what happened.
pub const MOURNING: Ticks = Ticks::millis(700);
pub const CELEBRATION: Ticks = Ticks::millis(1600);

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub course: Course<Level>,
}

impl Setup {
    pub fn carnival() -> Self {
        Self { course: Course::whole(levels::carnival()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A new ball rests on the paddle, and the clocks stand still.
    Serving,
    Playing,
    Mourning(Ticks),
    Celebrating(Ticks),
    Over(Outcome),
}

#[derive(Clone, Debug)]
pub struct BricksGame {
    setup: Setup,
    seed: Seed,
    level: usize,
    court: Court,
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
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let level = setup.course.first();
        Self {
            court: Court::new(setup.course.level(level), level, seed, Paddle::new()),
            setup,
            seed,
            level,
            phase: Phase::Serving,
            lives: LIVES,
            score: Score(0),
            time: Ticks::ZERO,
            release_pressed: false,
            shoot_pressed: false,
            shoot_held: false,
        }
    }

    pub fn court(&self) -> &Court {
        &self.court
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn course(&self) -> &Course<Level> {
        &self.setup.course
    }

    /// Counted from 0.
    pub fn level(&self) -> usize {
        self.level
    }

    fn play(&mut self, shoot: bool, events: &mut Vec<Event>) {
        self.time.advance();
        let before = events.len();
        let verdict = self.court.play(shoot, events);
        for event in &events[before..] {
            self.score += event.points();
        }
        match verdict {
            None => {}
            Some(Verdict::Cleared) => {
                events.push(Event::LevelCleared);
                if self.setup.course.level(self.level).extra_life && self.lives < MOST_LIVES {
                    self.lives += 1;
                    events.push(Event::LifeGained);
                }
                self.phase = if self.level == self.setup.course.last() {
                    Phase::Over(Outcome::Won)
                } else {
                    Phase::Celebrating(CELEBRATION)
                };
            }
            Some(Verdict::Overrun) => {
                events.push(Event::Overrun);
                self.phase = Phase::Over(Outcome::Lost);
            }
            Some(Verdict::LifeLost(peril)) => {
                events.push(Event::LifeLost(peril));
                self.lives -= 1;
                self.phase = match self.lives {
                    0 => Phase::Over(Outcome::Lost),
                    _ => Phase::Mourning(MOURNING),
                };
            }
        }
    }

    fn begin_next_level(&mut self, events: &mut Vec<Event>) {
        self.level += 1;
        let paddle = self.court.paddle().clone();
        self.court = Court::new(self.setup.course.level(self.level), self.level, self.seed, paddle);
        self.phase = Phase::Serving;
        events.push(Event::LevelBegan);
    }
}

impl Game for BricksGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        use Direction::{Left, Right};
        match input {
            Input::Down(Button::Steer(way @ (Left | Right))) => self.court.paddle.press(way),
            Input::Up(Button::Steer(way)) => self.court.paddle.let_go(way),
            Input::Down(Button::Release) => self.release_pressed = true,
            Input::Down(Button::Shoot) => {
                (self.release_pressed, self.shoot_pressed, self.shoot_held) = (true, true, true);
            }
            Input::Up(Button::Shoot) => self.shoot_held = false,
            _ => {}
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let release = std::mem::take(&mut self.release_pressed);
        let shoot = std::mem::take(&mut self.shoot_pressed) || self.shoot_held;
        self.court.wall.shimmer();
        match &mut self.phase {
            Phase::Serving | Phase::Playing => {
                self.court.move_paddle();
                if release && self.court.release_balls(events) {
                    self.phase = Phase::Playing;
                }
                if self.phase == Phase::Playing {
                    self.play(shoot, events);
                }
            }
            Phase::Mourning(left) => {
                if left.count_down() {
                    self.court.serve();
                    self.phase = Phase::Serving;
                }
            }
            Phase::Celebrating(left) => {
                self.court.move_paddle();
                if left.count_down() {
                    self.begin_next_level(events);
                }
            }
            Phase::Over(_) => {}
        }
    }
}

impl Standing for BricksGame {
    fn summary(&self) -> Summary {
        Summary {
            outcome: match self.phase {
                Phase::Over(outcome) => outcome,
                _ => Outcome::Unfinished,
            },
            score: self.score,
            time: self.time,
            detail: Detail::Bricks { level: self.level as u32 + 1, lives: self.lives },
        }
    }

    fn variant(&self) -> String {
        self.setup.course.set.id.clone()
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Serving
    }

    fn setup(&self) -> super::Setup {
        super::Setup::Bricks(self.setup.clone())
    }

    fn level_reached(&self) -> usize {
        self.level
    }
}
