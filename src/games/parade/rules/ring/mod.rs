//! One round in the ring: the snake, its balls, the bricks and the clock.

mod antics;
mod batting;
mod breaking;
mod flight;
mod floor;
mod ovation;
mod performing;
mod scoring;
mod threats;
mod walking;
mod whipping;

use std::collections::VecDeque;
use std::sync::Arc;

use self::antics::Antics;
pub use self::antics::RANSOM;
use self::breaking::Fuse;
pub use self::ovation::Ovation;
use self::performing::Origin;
pub use self::scoring::SPOTLIGHT_TIMES;
pub use self::walking::Walker;
pub use self::whipping::Whip;
use super::ball::{Ball, BallKind, BallMake, Batting, HeldBall, ROLL};
use super::credit::ByRider;
use super::tricks::{Quirk, Trick, Trigger};
use super::{
    Board, Booking, Boss, Cells, Dangers, Event, Food, Fruit, HouseRule, MOST_RIDERS, Mishap,
    Multiplier, RunConfig, RunState, Wall,
};
use crate::core::{Cell, Chance, Degrees, Purpose, Score, Seed, Ticks};
use crate::kit::geometry::Vector;

/// The sizes of three quirks: a longer snake, a quicker snake and a shorter round.
const SEGMENTS_ADDED: u32 = 4;
const STEP_SAVED: Ticks = Ticks(6);
const TIME_LOST: Ticks = Ticks::seconds(12);
/// What the house rule of a short set takes off the clock.
pub const SHORT_SET: Ticks = Ticks::seconds(15);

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
    booking: Booking,
    purse: Fruit,
    /// The snake's own balls, without those that acts bring.
    makes: Arc<[BallMake]>,
    tricks: Arc<[Trick]>,
    /// For each trick, the triggers since it last fired.
    counts: Vec<u32>,
    /// For each trick, what it has added to every brick's worth.
    cheers: Vec<u32>,
    pub(super) growth: ByRider<u32>,
    /// How much longer each rider counts double, after a bat on its seat.
    cued: ByRider<Ticks>,

    pub(super) wall: Wall,
    pub(super) walker: Walker,
    /// The balls that are held, the next to go last.
    pub(super) mouth: Vec<HeldBall>,
    pub(super) balls: Vec<Ball>,
    pub(super) foods: Vec<Food>,
    pub(super) dangers: Dangers,
    pub(super) boss: Option<Boss>,
    pub(super) antics: Antics,
    fuses: Vec<Fuse>,
    /// Where the head has been, the latest first, for a lasso.
    trail: VecDeque<Cell>,

    is_pressed: bool,
    since_spit: Ticks,
    whip: Whip,
    smash_left: Ticks,
    until_fruit: Ticks,
    until_clean_sweep: Ticks,
    broken: u32,
    fruit_dropped: u32,
    fruit_eaten: Fruit,
    pub(super) has_stumbled: bool,
    pub(super) has_net: bool,

    pub(super) target: Score,
    /// The applause toward the target. It starts again when a boss loses a heart.
    pub(super) earned: Score,
    pub(super) applause: Score,
    pub(super) earned_by: ByRider<Score>,
    pub(super) clock: Ticks,
    time_limit: Ticks,
    pub(super) ovation: Option<Ovation>,
    /// The events since the last tick ended.
    events: Vec<Event>,
}

impl Ring {
    pub(super) fn booked(booking: Booking, run: &RunState) -> Self {
        Self::new(booking.board(run.config), booking, run)
    }

    pub(super) fn new(board: Board, booking: Booking, run: &RunState) -> Self {
        let &RunState { seed, played: number, round, config, purse, .. } = run;
        let has_rule = |rule| booking.house_rules(config).any(|other| other == rule);
        let mut tricks = run.troupe.tricks();
        tricks.retain(|trick| trick.rider > 0 || !has_rule(HouseRule::StageFright));
        let has_quirk = |quirk| tricks.iter().any(|it| it.quirk == Some(quirk));
        let cost = |applies: bool, time| if applies { time } else { Ticks::ZERO };
        let step = config.step()
            - cost(has_quirk(Quirk::QuickerSnake), STEP_SAVED)
            - cost(has_rule(HouseRule::Rush), STEP_SAVED);
        let time_limit = config.time_limit(round)
            - cost(has_quirk(Quirk::ShorterRound), TIME_LOST)
            - cost(has_rule(HouseRule::ShortSet), SHORT_SET);
        let growth = |place: usize| run.troupe.riders.get(place).map_or(0, |rider| rider.growth);
        let mut ring = Self {
            seed,
            number,
            config,
            booking,
            purse,
            makes: run.balls.as_slice().into(),
            counts: vec![0; tricks.len()],
            cheers: vec![0; tricks.len()],
            tricks: tricks.into(),
            growth: std::array::from_fn(growth),
            cued: [Ticks::ZERO; MOST_RIDERS],
            wall: Wall::new(board),
            walker: Walker::at_home(config.snake.length, step),
            mouth: Vec::new(),
            balls: Vec::new(),
            foods: Vec::new(),
            dangers: Dangers::default(),
            boss: booking.boss.map(Boss::new),
            antics: Antics::default(),
            fuses: Vec::new(),
            trail: VecDeque::new(),
            is_pressed: false,
            since_spit: Ticks(u32::MAX),
            whip: Whip::Ready,
            smash_left: Ticks::ZERO,
            until_fruit: Ticks::ZERO,
            until_clean_sweep: Ticks::ZERO,
            broken: 0,
            fruit_dropped: 0,
            fruit_eaten: Fruit(0),
            has_stumbled: false,
            has_net: config.difficulty.has_net,
            target: config.target(round),
            earned: Score(0),
            applause: Score(0),
            earned_by: [Score(0); MOST_RIDERS],
            clock: Ticks::ZERO,
            time_limit,
            ovation: None,
            events: Vec::new(),
        };
        ring.enter();
        ring
    }

    /// Puts the snake in its lane with all its balls, and nothing in its way.
    pub(super) fn enter(&mut self) {
        let added = if self.has_quirk(Quirk::LongerSnake) { SEGMENTS_ADDED } else { 0 };
        self.walker = Walker::at_home(self.config.snake.length + added, self.walker.step);
        self.mouth = self.makes.iter().copied().map(HeldBall::new).collect();
        (self.dangers, self.antics) = (Dangers::default(), Antics::default());
        (self.smash_left, self.is_pressed, self.whip) = (Ticks::ZERO, false, Whip::Ready);
        self.balls.clear();
        self.trail.clear();
        if let Some(boss) = &mut self.boss {
            boss.give_respite();
        }
        self.tidy_floor();
        self.perform(Trigger::Entrance, self.at_head());
        if self.has_rule(HouseRule::Pickpocket) && self.mouth.len() > 1 {
            self.mouth.remove(0);
        }
    }

    /// A copy for looking ahead, which knows no more of what chance will bring than a player does.
    pub fn imagined(&self) -> Self {
        Self { seed: Seed(0), number: 0, ..self.clone() }
    }

    /// Hands over the events since this was last called.
    pub(super) fn drain_events(&mut self, events: &mut Vec<Event>) {
        events.append(&mut self.events);
    }

    /// Presses the one button, which spits or whips.
    pub fn press(&mut self) {
        self.is_pressed = true;
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) -> Option<Halt> {
        self.clock.advance();
        self.since_spit.advance();
        let timers = [&mut self.smash_left, &mut self.until_fruit, &mut self.until_clean_sweep];
        for timer in timers.into_iter().chain(&mut self.cued) {
            timer.count_down();
        }
        self.answer_press();
        self.swing_whip();
        let halt = self.walk();
        self.fly();
        self.burn_fuses();
        self.threaten();
        self.tend_floor();
        let halt = self.judge(halt);
        self.drain_events(events);
        halt
    }

    /// Whether play stops, given what the snake's step came to.
    fn judge(&mut self, halt: Option<Halt>) -> Option<Halt> {
        if self.ovation.is_some() {
            return self.go_on_with_ovation().or(halt);
        }
        if self.boss.map_or(self.earned >= self.target, |boss| boss.hearts == 0) {
            self.meet_target()
        } else if self.dangers.burning().has(self.head()) {
            Some(Halt::Crashed(Mishap::Fire))
        } else if halt.is_none() && self.clock >= self.time_limit {
            Some(Halt::TimeUp)
        } else {
            halt
        }
    }

    pub fn booking(&self) -> Booking {
        self.booking
    }

    pub fn house_rules(&self) -> impl Iterator<Item = HouseRule> + use<> {
        self.booking.house_rules(self.config)
    }

    /// Whether a house rule is at work. An ovation ends that, but does not undo what one has done.
    pub fn has_rule(&self, rule: HouseRule) -> bool {
        self.ovation.is_none() && self.house_rules().any(|other| other == rule)
    }

    fn has_simple_batting(&self) -> bool {
        self.config.version.ball.batting == Batting::Simple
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

    /// A held ball as it leaves a place.
    fn let_fly(&self, held: HeldBall, at: Vector, heading: Degrees) -> Ball {
        let mut ball = self.new_ball(BallKind::Own, at, heading, held.multiplier);
        (ball.make, ball.debts) = (held.make, held.debts);
        if held.make == BallMake::Beach {
            ball.flight.0 *= 2;
        }
        if self.has_rule(HouseRule::LeadBalls) {
            ball.flight.0 = ball.flight.0 * 2 / 3;
        }
        ball.left = ball.flight + ROLL;
        ball
    }

    fn raised(&self, multiplier: Multiplier, by: u32) -> Multiplier {
        Multiplier(multiplier.0.saturating_add(by)).min(self.config.version.ball.highest_multiplier)
    }

    fn at_head(&self) -> Origin {
        Origin { cell: self.head(), ball: None, multiplier: self.best_multiplier(), by: None }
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

    pub fn mouth(&self) -> &[HeldBall] {
        &self.mouth
    }

    /// Every ball that is out of the mouth, flying or lying still.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    pub fn in_the_air(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().filter(|ball| ball.is_moving() && ball.kind != BallKind::Knife)
    }

    /// The place among the balls of the snake's own flying ball with the highest multiplier.
    fn best_index(&self) -> Option<usize> {
        let flying = self.balls.iter().enumerate().filter(|(_, ball)| ball.is_own_and_flying());
        flying.max_by_key(|(_, ball)| ball.multiplier).map(|(index, _)| index)
    }

    pub fn best_ball(&self) -> Option<&Ball> {
        self.best_index().map(|index| &self.balls[index])
    }

    /// The highest multiplier of the snake's own flying balls. Bricks that no ball breaks count at it.
    pub fn best_multiplier(&self) -> Multiplier {
        self.best_ball().map_or(Multiplier::NONE, |ball| ball.multiplier)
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

    /// Whether the head breaks bricks, and so does not bump into them.
    pub fn is_smashing(&self) -> bool {
        self.smash_left > Ticks::ZERO || self.has_quirk(Quirk::Trampling)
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

    /// The time left stands still in an ovation.
    pub fn time_left(&self) -> Ticks {
        self.ovation.map_or(self.time_limit - self.clock, |ovation| ovation.time_spared)
    }

    /// Whether the next crash would cost no heart.
    pub fn has_net(&self) -> bool {
        self.has_net
    }

    pub fn has_stumbled(&self) -> bool {
        self.has_stumbled
    }

    pub fn fruit_eaten(&self) -> Fruit {
        self.fruit_eaten
    }
}
