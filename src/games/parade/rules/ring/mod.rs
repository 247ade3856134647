//! One round in the ring: the snake, its balls, the bricks and the clock.

mod breaking;
mod flight;
mod floor;
mod performing;
mod threats;
mod walking;

use std::collections::VecDeque;
use std::sync::Arc;

use self::breaking::Fuse;
pub use self::breaking::SAFE_OPENS_AT;
use self::performing::Origin;
pub use self::walking::Walker;
use super::ball::{Ball, BallKind};
use super::tricks::{Quirk, Trick, Trigger};
use super::{
    Board, Boss, Cells, Dangers, Event, Food, Fruit, Mishap, Multiplier, RunConfig, RunState, Wall,
};
use crate::core::{Cell, Chance, Degrees, Purpose, Score, Seed, Ticks};
use crate::kit::geometry::Vector;

/// The sizes of three quirks: a longer snake, a quicker snake and a shorter round.
const SEGMENTS_ADDED: u32 = 4;
const STEP_SAVED: Ticks = Ticks(6);
const TIME_LOST: Ticks = Ticks::seconds(12);

/// Why play stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Won,
    TimeUp,
    Crashed(Mishap),
    BoxedIn,
}

#[derive(Clone, Debug)]
pub struct Ring {
    seed: Seed,
    /// How many rounds were played before this one. It keys this round's chance.
    pub(super) number: u32,
    config: RunConfig,
    purse: Fruit,
    tricks: Arc<[Trick]>,
    /// For each trick, the triggers since it last fired.
    counts: Vec<u32>,

    pub(super) wall: Wall,
    pub(super) walker: Walker,
    /// The balls that are held, the next to go last.
    pub(super) mouth: Vec<Multiplier>,
    pub(super) balls: Vec<Ball>,
    pub(super) foods: Vec<Food>,
    pub(super) dangers: Dangers,
    pub(super) boss: Option<Boss>,
    fuses: Vec<Fuse>,
    /// Where the head has been, the latest first, for a lasso.
    trail: VecDeque<Cell>,

    wants_to_spit: bool,
    until_spit: Ticks,
    smash_left: Ticks,
    until_fruit: Ticks,
    broken: u32,
    fruit_eaten: Fruit,
    /// What has been added to every brick's worth.
    cheer: u32,

    pub(super) target: Score,
    /// The applause toward the target. It starts again when a boss loses a heart.
    pub(super) earned: Score,
    applause: Score,
    pub(super) clock: Ticks,
    time_limit: Ticks,
    /// The events since the last tick ended.
    events: Vec<Event>,
}

impl Ring {
    pub fn new(board: Board, run: &RunState) -> Self {
        let &RunState { seed, played: number, round, config, purse, .. } = run;
        let tricks: Arc<[Trick]> = run.troupe.tricks().into();
        let cost = |quirk, time| {
            if tricks.iter().any(|it| it.quirk == Some(quirk)) { time } else { Ticks::ZERO }
        };
        let mut ring = Self {
            seed,
            number,
            config,
            purse,
            counts: vec![0; tricks.len()],
            wall: Wall::new(board),
            walker: Walker::at_home(
                config.snake.length,
                config.step() - cost(Quirk::QuickerSnake, STEP_SAVED),
            ),
            mouth: Vec::new(),
            balls: Vec::new(),
            foods: Vec::new(),
            dangers: Dangers::default(),
            boss: round.is_boss().then(|| Boss::new(config.version.nights[round.theme()].boss)),
            fuses: Vec::new(),
            trail: VecDeque::new(),
            wants_to_spit: false,
            until_spit: Ticks::ZERO,
            smash_left: Ticks::ZERO,
            until_fruit: Ticks::ZERO,
            broken: 0,
            fruit_eaten: Fruit(0),
            cheer: 0,
            target: config.target(round),
            earned: Score(0),
            applause: Score(0),
            clock: Ticks::ZERO,
            time_limit: config.time_limit(round) - cost(Quirk::ShorterRound, TIME_LOST),
            events: Vec::new(),
            tricks,
        };
        ring.enter();
        ring
    }

    /// Puts the snake in its lane with all its balls, and nothing in its way.
    pub(super) fn enter(&mut self) {
        let snake = self.config.snake;
        let added = if self.has_quirk(Quirk::LongerSnake) { SEGMENTS_ADDED } else { 0 };
        self.walker = Walker::at_home(snake.length + added, self.walker.step);
        self.mouth = vec![Multiplier::NONE; snake.balls as usize];
        self.dangers = Dangers::default();
        (self.smash_left, self.wants_to_spit) = (Ticks::ZERO, false);
        self.balls.clear();
        self.trail.clear();
        if let Some(boss) = &mut self.boss {
            boss.give_respite();
        }
        self.tidy_floor();
        self.perform(Trigger::Entrance, self.at_head());
    }

    /// A copy for looking ahead, which knows no more of what chance will bring than a player does.
    pub fn imagined(&self) -> Self {
        Self { seed: Seed(0), number: 0, ..self.clone() }
    }

    /// Hands over the events since this was last called.
    pub(super) fn drain_events(&mut self, events: &mut Vec<Event>) {
        events.append(&mut self.events);
    }

    pub fn spit(&mut self) {
        self.wants_to_spit = true;
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) -> Option<Halt> {
        self.clock.advance();
        for timer in [&mut self.until_spit, &mut self.smash_left, &mut self.until_fruit] {
            timer.count_down();
        }
        self.spit_if_wanted();
        let halt = self.walk();
        self.fly();
        self.burn_fuses();
        self.threaten();
        self.tend_floor();
        self.drain_events(events);
        let is_won = self.boss.map_or(self.earned >= self.target, |boss| boss.hearts == 0);
        if is_won {
            Some(Halt::Won)
        } else if self.dangers.burning().has(self.head()) {
            Some(Halt::Crashed(Mishap::Fire))
        } else if halt.is_none() && self.clock >= self.time_limit {
            Some(Halt::TimeUp)
        } else {
            halt
        }
    }

    fn chance(&self, purpose: Purpose, key: u32) -> Chance {
        Chance::new(self.seed, purpose, &[self.number, key])
    }

    fn new_ball(
        &self,
        kind: BallKind,
        at: Vector,
        heading: Degrees,
        multiplier: Multiplier,
    ) -> Ball {
        Ball::new(&self.config.version.ball, kind, at, heading, multiplier)
    }

    fn raised(&self, multiplier: Multiplier, by: u32) -> Multiplier {
        Multiplier(multiplier.0 + by).min(self.config.version.ball.highest_multiplier)
    }

    fn at_head(&self) -> Origin {
        Origin { cell: self.head(), ball: None, multiplier: self.best_multiplier() }
    }

    pub fn head(&self) -> Cell {
        self.walker.snake.head()
    }

    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    pub fn boss(&self) -> Option<&Boss> {
        self.boss.as_ref()
    }

    /// The cells of the bricks and the boss.
    pub fn solid(&self) -> Cells {
        self.boss.map_or(Cells::NONE, |boss| boss.solid()) | self.wall.standing()
    }

    pub fn dangers(&self) -> &Dangers {
        &self.dangers
    }

    pub fn mouth(&self) -> &[Multiplier] {
        &self.mouth
    }

    /// Every ball that is out of the mouth, flying or lying still.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    pub fn in_the_air(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().filter(|ball| ball.is_moving() && ball.kind != BallKind::Knife)
    }

    /// The highest multiplier of the snake's own flying balls. Bricks that no ball breaks count at it.
    pub fn best_multiplier(&self) -> Multiplier {
        let own = self.in_the_air().filter(|ball| ball.kind == BallKind::Own);
        own.map(|ball| ball.multiplier).max().unwrap_or(Multiplier::NONE)
    }

    pub fn foods(&self) -> &[Food] {
        &self.foods
    }

    pub fn trail(&self) -> &VecDeque<Cell> {
        &self.trail
    }

    pub fn smash_left(&self) -> Ticks {
        self.smash_left
    }

    pub fn target(&self) -> Score {
        self.target
    }

    pub fn earned(&self) -> Score {
        self.earned
    }

    pub fn applause(&self) -> Score {
        self.applause
    }

    pub fn clock(&self) -> Ticks {
        self.clock
    }

    pub fn time_limit(&self) -> Ticks {
        self.time_limit
    }

    pub fn time_left(&self) -> Ticks {
        self.time_limit - self.clock
    }

    pub fn fruit_eaten(&self) -> Fruit {
        self.fruit_eaten
    }
}
