//! Parade's rules, each on a stage that is set for it.

mod acts;
mod balls;
mod bosses;
mod bricks;
mod shop;
mod properties;
mod run;
mod second;
pub mod versions;
mod walking;

use super::ball::{BallKind, centre_of};
use super::*;
use crate::core::Direction::{Down, Left, Right, Up};
use crate::core::{Cell, Degrees, Seat, Seed};
use crate::kit::buttons::SHOOT;
use crate::kit::snakes::rules::Snake;

/// The version that these tests describe. Those in `second` describe what the next one changes.
pub const RULES: &Version = &super::versions::first::FIRST;
pub const CONFIG: RunConfig = RunConfig::standard(RULES);
pub const SPIT: Control = Control::Press(SHOOT);
const STEP: u32 = 36;

pub fn troupe(acts: &[ActId]) -> Troupe {
    let mut troupe = Troupe::new(RULES.troupe);
    for &id in acts {
        troupe.hire(RULES.act(id));
    }
    troupe
}

/// A run at the start of a round, counted from 1.
pub fn state_at(round: u32, acts: &[ActId]) -> RunState {
    let fresh = RunState::new(CONFIG, RULES.pool(|_| true), Seed(7));
    RunState { round: Round(round - 1), played: round - 1, troupe: troupe(acts), ..fresh }
}

/// A ring whose target is out of reach, and all that has happened in it.
struct Stage {
    config: RunConfig,
    ring: Ring,
    events: Vec<Event>,
    halt: Option<Halt>,
}

/// Each piece of text is a row of bricks from a cell. The snake lies from (2, 15) to its head at (9, 15).
fn stage(bricks: &[(i32, i32, &str)]) -> Stage {
    stage_for(&state_at(1, &[]), bricks)
}

fn stage_for(run: &RunState, bricks: &[(i32, i32, &str)]) -> Stage {
    stage_on(run.usual_booking(run.round), run, bricks)
}

fn stage_on(booking: Booking, run: &RunState, bricks: &[(i32, i32, &str)]) -> Stage {
    let mut rows = vec![".".repeat(24); 18];
    for &(x, y, text) in bricks {
        rows[y as usize].replace_range(x as usize..x as usize + text.len(), text);
    }
    let mut ring = Ring::new(Board::new("Test", rows.iter().map(String::as_str)), booking, run);
    ring.target = Score(u64::MAX);
    Stage { config: run.config, ring, events: Vec::new(), halt: None }
}

impl Stage {
    /// The snake counts as moving, but its next step never comes.
    fn frozen(mut self) -> Self {
        (self.ring.walker.step, self.ring.walker.since_step) = (Ticks::seconds(999), Ticks::ZERO);
        self
    }

    fn with_snake(mut self, (x, y): (i32, i32), heading: Direction, length: u32) -> Self {
        self.ring.walker =
            ring::Walker::of(Snake::lying(Cell::new(x, y), heading, length), Ticks(STEP));
        self
    }

    /// Stops early if play does.
    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.halt = self.halt.or_else(|| self.ring.tick(&mut self.events));
        }
        self
    }

    #[track_caller]
    fn until(&mut self, is_wanted: impl Fn(&Event) -> bool) -> &mut Self {
        let seen = self.events.len();
        let came = (0..5000).any(|_| self.wait(1).events[seen..].iter().any(&is_wanted));
        assert!(came, "it never came: {:?}", &self.events[seen..]);
        self
    }

    /// One step for each of `u`, `r`, `d` and `l`.
    #[track_caller]
    fn walk(&mut self, ways: &str) -> &mut Self {
        for letter in ways.chars() {
            self.ring.steer(Direction::ALL["urdl".find(letter).unwrap()]);
            self.until(|event| *event == Event::Stepped);
        }
        self
    }

    fn spit(&mut self) -> &mut Self {
        self.ring.press();
        self.until(|event| matches!(event, Event::Spat | Event::NothingToSpit))
    }

    fn throw(&mut self, (x, y): (i32, i32), heading: i32, multiplier: u32) -> &mut Self {
        let (at, multiplier) = (centre_of(Cell::new(x, y)), Multiplier(multiplier));
        self.ring.balls.push(Ball::new(
            &self.config.version.ball,
            BallKind::Own,
            at,
            Degrees(heading),
            multiplier,
        ));
        self
    }

    /// Puts a ball that has hit something where it will meet the body, and lets it.
    fn bat(&mut self, multiplier: u32) -> &mut Self {
        self.throw((5, 14), 75, multiplier).last_ball().has_hit = true;
        self.until(|event| matches!(event, Event::Batted(..)))
    }

    /// Throws a ball up at a brick from the cell below.
    fn hit(&mut self, (x, y): (i32, i32), multiplier: u32) -> &mut Self {
        self.throw((x, y + 1), 270, multiplier).wait(8)
    }

    fn lay_ball(&mut self, cell: (i32, i32)) -> &mut Self {
        self.throw(cell, 0, 1).last_ball().left = Ticks::ZERO;
        self
    }

    fn lay(&mut self, kind: FoodKind, (x, y): (i32, i32)) -> &mut Self {
        self.ring.foods.push(Food { kind, cell: Cell::new(x, y), by: None });
        self
    }

    fn last_ball(&mut self) -> &mut Ball {
        self.ring.balls.last_mut().unwrap()
    }

    fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    fn broken(&self) -> usize {
        self.count(|event| matches!(event, Event::Broke(..)))
    }

    fn applause(&self) -> u64 {
        self.ring.applause().0
    }

    /// The first ball's multiplier.
    fn multiplier(&self) -> u32 {
        self.ring.balls[0].multiplier.0
    }

    fn flying(&self, kind: BallKind) -> usize {
        self.ring.balls.iter().filter(|ball| ball.kind == kind).count()
    }

    fn head(&self) -> (i32, i32) {
        (self.ring.head().x, self.ring.head().y)
    }
}

impl ParadeGame {
    pub fn tap(&mut self, control: Control) -> &mut Self {
        for input in Input::tap(Seat::FIRST, control) {
            self.input(input);
        }
        self
    }

    /// `u`, `r`, `d` and `l` steer, and `s` is the key that spits.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        let control =
            |key| "urdl".find(key).map_or(SPIT, |way| Control::Steer(Direction::ALL[way]));
        keys.chars().fold(self, |game, key| game.tap(control(key)))
    }

    pub fn wait(&mut self, time: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..time.0 {
            self.tick(&mut events);
        }
        events
    }

    /// Ends the round in the next tick, with so much time left.
    pub fn win_round(&mut self, seconds_left: u32) -> &mut Self {
        self.keys("r").ring.clock =
            self.ring.time_limit() - Ticks::seconds(seconds_left) - Ticks(1);
        self.ring.earned = self.ring.target;
        if let Some(boss) = &mut self.ring.boss {
            boss.hearts = 0;
        }
        self
    }

    pub fn miss_round(&mut self) -> &mut Self {
        self.keys("r").ring.clock = self.ring.time_limit() - Ticks(1);
        self
    }

    /// Lets a round end, and its tally pass.
    pub fn tally(&mut self) -> &mut Self {
        self.wait(self.state.config.version.tally + Ticks(1));
        self
    }
}
