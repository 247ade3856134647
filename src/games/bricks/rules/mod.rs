//! The rules of Brick Carnival: a run of levels, with its lives, score and clock.

mod ball;
mod boss;
mod bosses;
mod brick;
mod capsules;
mod dead_end;
mod event;
mod fittings;
mod geometry;
mod growth;
mod help;
mod level;
mod paddle;
mod partner;
mod playfield;
mod power_ups;
mod powers;
mod scoring;
#[cfg(test)]
pub mod tests;
mod ufo;
mod versions;
mod wall;

pub use crate::kit::geometry::{Fixed, Vector};
pub use ball::{Axis, BALL_RADIUS, Ball, Meeting, Obstacle};
pub use boss::{BOSS_HEALTH, Boss, BossPart, STRIKE_TIME, Stance, TIME_TO_GET_CLEAR};
pub use bosses::{Attack, BossKind};
pub use brick::{Brick, Force, HitResult};
pub use capsules::Capsule;
pub use dead_end::DeadEnd;
pub use event::{BrickHit, Event, LossCause};
pub use fittings::Fitting;
pub use geometry::{Bounds, Heading};
pub use level::{BrickDrop, BrickGrid, BrickLevel, COLUMNS, Pace, ROWS, World};
pub use paddle::{PADDLE_TOP, Paddle};
pub use partner::{PADDLES, Partner};
pub use playfield::{
    BOMB_SPEED, NET_LINE, PASSES_FOR_A_BALL, Playfield, TIME_ATTACK_WARNING, VANISHING_TIME,
    building_plan,
};
pub use power_ups::{LETTERS, PowerRules, PowerUp};
pub use powers::{Powers, Timer};
pub use scoring::{Combo, HITS_FOR_A_STEP, LevelBonus, Multiplier};
pub use ufo::{UFO_HEALTH, Ufo};
pub use versions::{CARNIVAL_ID, NEWEST};
pub use wall::{BRICK_HEIGHT, BRICK_WIDTH, Slot, TOP_UNDER_FOE, Wall};

use self::playfield::PlayEnd;
use self::versions::VersionRules;
use crate::core::{
    Control, Course, Direction, Fields, Input, LevelSet, Outcome, Rules, Score, Seat, Seed, Setup,
    Summary, Ticks,
};
use crate::kit::buttons::{RELEASE, SHOOT};

/// The length in pixels by which the paddle's sizes and the bricks' descent are counted.
pub const UNIT: i32 = 2;
/// The top of the paddle's row, in pixels. The row includes a ball resting on the paddle.
pub const DANGER_LINE: i32 = PADDLE_TOP - 2 * BALL_RADIUS;
pub const LIVES: u32 = 5;
/// An extra life beyond this many is not given.
pub const MOST_LIVES: u32 = 10;
/// The rest after a lost life, in which the player sees what happened.
pub const REST_AFTER_LOST_LIFE: Ticks = Ticks::millis(700);
pub const REST_AFTER_LEVEL: Ticks = Ticks::millis(1600);
/// The rest after a level with a bonus, which is long enough to read it.
pub const REST_AFTER_BONUS: Ticks = Ticks::millis(2800);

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
    partner: Option<Partner>,
    phase: Phase,
    lives: u32,
    score: Score,
    time: Ticks,
    has_cleared_a_level: bool,
    has_moved_on: bool,
    /// Presses that no tick has seen yet.
    release_pressed: bool,
    shoot_pressed: bool,
    shoot_held: bool,
}

impl BricksGame {
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        let (course, version_rules) = (setup.course().clone(), VersionRules::of(setup));
        let (level, layout) = (course.first(), BrickLevel::of(course.first_level()));
        let partner =
            if version_rules.has_pairs { Partner::in_options(&setup.options) } else { None };
        let paddles = Paddle::for_seats(1 + u8::from(partner.is_some()));
        Self {
            playfield: Playfield::new(&layout, level, seed, version_rules, paddles),
            partner,
            course,
            seed,
            level,
            layout,
            phase: Phase::Serving,
            lives: LIVES,
            score: Score(0),
            time: Ticks::ZERO,
            has_cleared_a_level: false,
            has_moved_on: false,
            release_pressed: false,
            shoot_pressed: false,
            shoot_held: false,
        }
    }

    pub fn playfield(&self) -> &Playfield {
        &self.playfield
    }

    pub fn partner(&self) -> Option<Partner> {
        self.partner
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn set(&self) -> &LevelSet {
        &self.course.set
    }

    /// Whether the player has left any level of this run unfinished.
    pub fn has_moved_on(&self) -> bool {
        self.has_moved_on
    }

    /// Whether the release key now leaves the level unfinished. Built-in levels can all be finished.
    pub fn may_move_on(&self) -> bool {
        self.phase == Phase::Playing
            && self.playfield.version_rules.offers_ways_out
            && self.playfield.dead_end().is_some_and(DeadEnd::is_reached)
            && self.playfield.balls.iter().all(|ball| ball.held_at.is_none())
            && self.course.set.is_from_a_file()
    }

    /// The level being played, as it was before any brick was hit.
    pub fn layout(&self) -> &BrickLevel {
        &self.layout
    }

    /// Plays a tick of the paddles and the balls, and says how play has ended, if it has.
    fn move_pieces(&mut self, events: &mut Vec<Event>) -> Option<PlayEnd> {
        let release = std::mem::take(&mut self.release_pressed);
        let shoot = std::mem::take(&mut self.shoot_pressed);
        self.playfield.move_paddle();
        if (release || shoot) && self.playfield.release_balls(events) {
            self.phase = Phase::Playing;
        }
        if self.phase != Phase::Playing {
            return None;
        }
        self.time.advance();
        let before = events.len();
        let play_end = self.playfield.play(shoot || self.shoot_held, events);
        for index in before..events.len() {
            self.score += events[index].points();
            if events[index] == Event::PowerUpCaught(PowerUp::Life) {
                self.gain_life(events);
            }
        }
        play_end
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        match self.move_pieces(events) {
            None => {}
            Some(PlayEnd::Cleared) => self.finish_level(events),
            Some(PlayEnd::Overrun) => {
                events.push(Event::Overrun);
                self.phase = Phase::Over(Outcome::Lost);
            }
            Some(PlayEnd::LifeLost(loss)) => {
                events.push(Event::LifeLost(loss));
                self.lives -= 1;
                self.phase = match self.lives {
                    0 => Phase::Over(Outcome::Lost),
                    _ => Phase::AfterLostLife(REST_AFTER_LOST_LIFE),
                };
            }
        }
    }

    fn follow_phase(&mut self, events: &mut Vec<Event>) {
        match &mut self.phase {
            Phase::Serving | Phase::Playing => self.play(events),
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

    fn gain_life(&mut self, events: &mut Vec<Event>) {
        if self.lives < MOST_LIVES {
            self.lives += 1;
            events.push(Event::LifeGained);
        }
    }

    fn finish_level(&mut self, events: &mut Vec<Event>) {
        let mut rest = REST_AFTER_LEVEL;
        if self.playfield.version_rules.rewards_skill {
            let bonus =
                Event::BonusAwarded(LevelBonus { time: self.playfield.time, lives: self.lives });
            self.score += bonus.points();
            events.push(bonus);
            rest = REST_AFTER_BONUS;
        }
        events.push(Event::LevelCleared);
        if self.layout.extra_life {
            self.gain_life(events);
        }
        self.has_cleared_a_level = true;
        self.leave_level(rest);
    }

    /// Goes on to the next level, or ends the run. Moving on from every level is no victory.
    fn leave_level(&mut self, rest: Ticks) {
        self.phase = match (self.level == self.course.last(), self.has_cleared_a_level) {
            (false, _) => Phase::AfterLevel(rest),
            (true, true) => Phase::Over(Outcome::Won),
            (true, false) => Phase::Over(Outcome::Lost),
        };
    }

    fn begin_next_level(&mut self, events: &mut Vec<Event>) {
        self.level += 1;
        let paddles = self.playfield.paddles.clone();
        self.layout = BrickLevel::of(self.course.level(self.level));
        let version_rules = self.playfield.version_rules;
        self.playfield =
            Playfield::new(&self.layout, self.level, self.seed, version_rules, paddles);
        self.phase = Phase::Serving;
        events.push(Event::LevelBegan);
    }
}

impl Rules for BricksGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        let Some(paddle) = self.playfield.paddles.get_mut(input.seat.index()) else { return };
        match (input.control, input.is_down) {
            (Control::Steer(way @ (Direction::Left | Direction::Right)), true) => paddle.press(way),
            (Control::Steer(way), false) => paddle.let_go(way),
            (Control::Press(RELEASE), true) => self.release_pressed = true,
            (Control::Press(SHOOT), true) => {
                (self.shoot_pressed, self.shoot_held) = (true, true);
            }
            (Control::Press(SHOOT), false) => self.shoot_held = false,
            _ => {}
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.playfield.animate();
        if self.release_pressed && self.may_move_on() {
            events.push(Event::MovedOn);
            self.has_moved_on = true;
            self.leave_level(REST_AFTER_LEVEL);
        } else {
            self.follow_phase(events);
        }
        (self.release_pressed, self.shoot_pressed) = (false, false);
    }

    fn guess_tick(&mut self, events: &mut Vec<Event>) {
        if !matches!(self.phase, Phase::Serving | Phase::Playing) {
            return self.tick(events);
        }
        self.playfield.animate();
        self.move_pieces(events);
        events.retain(|event| !matches!(event, Event::BallLost(_)));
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

    fn slider(&self, seat: Seat) -> Option<i32> {
        Some(self.playfield.paddles.get(seat.index())?.x().round())
    }

    fn level(&self) -> usize {
        self.level
    }
}
