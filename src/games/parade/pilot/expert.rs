//! The driver that looks ahead. It keeps a plan of some steps, and at each step tries variations of
//! it on copies of the ring, under the real rules.

use super::plain::Pace;
use super::{Driver, PRESS, routes};
use crate::core::{Cell, Chance, Control, Direction, Purpose, Seed, Ticks};
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::{Ball, Event, Halt, Multiplier, Ring};

/// The steps in a plan, which take about two and a half seconds.
const HORIZON: usize = 16;
const VARIATIONS: usize = 10;

/// What things are worth, where a plain brick at the present worth and multiplier is 100.
const BRICK: i64 = 100;
const CRASH: i64 = -200 * BRICK;
const BUMP: i64 = -BRICK;
const MEAL: i64 = 2 * BRICK;
/// The bricks that a rally is taken to break after the horizon.
const BRICKS_TO_COME: i64 = 30;
/// No step and no position is worth more than this, so that none outweighs a crash.
const MOST_GAIN: i64 = 100 * BRICK;
/// A lower multiplier is soon left behind, so gains are not measured against it.
const LEAST_MULTIPLIER: u64 = 6;
const FLYING_BALL: i64 = 2 * BRICK;
const STEP_FROM_A_BALL: i64 = -BRICK / 16;

#[derive(Clone, Copy)]
struct Move {
    way: Direction,
    spits: bool,
}

pub struct Expert {
    pace: Pace,
    chance: Chance,
    plan: Vec<Move>,
    /// The applause that counts as one brick.
    unit: u64,
    events: Vec<Event>,
}

impl Expert {
    pub fn new(seed: Seed) -> Self {
        let chance = Chance::new(seed, Purpose::PILOT_ERROR, &[]);
        Self { pace: Pace::default(), chance, plan: Vec::new(), unit: 1, events: Vec::new() }
    }

    /// Makes a move up: mostly straight on, and often toward a ball.
    fn improvise(&mut self, ring: &Ring, is_chasing: bool) -> Move {
        let (head, mut ways) = (ring.head(), [ring.walker().heading(); 3]);
        let mut count = 0;
        for way in routes::open_ways(ring) {
            ways[count] = way;
            count += 1;
        }
        let ways = &ways[..count.max(1)];
        let goal = if is_chasing { chased_cell(ring) } else { None };
        let way = match goal {
            _ if self.chance.below(4) == 0 => self.chance.pick(ways),
            Some(cell) => *ways
                .iter()
                .min_by_key(|&&way| head.toward(way).distance_to(cell))
                .unwrap_or(&ways[0]),
            None => ways[0],
        };
        Move { way, spits: !ring.mouth().is_empty() && self.chance.below(4) == 0 }
    }

    /// Plays the moves of `start`, and makes up the rest. Gives the worth of all, and the moves made.
    fn imagine(&mut self, ring: &Ring, start: &[Move]) -> (i64, Vec<Move>) {
        let (mut ring, is_chasing) = (ring.imagined(), self.chance.below(2) == 0);
        let (mut worth, mut moves) = (0, Vec::with_capacity(HORIZON));
        for step in 0..HORIZON {
            let planned = start.get(step).copied().filter(|it| ring.obstacle(it.way).is_none());
            let next = planned.unwrap_or_else(|| self.improvise(&ring, is_chasing));
            moves.push(next);
            let (gain, halt) = self.take(&mut ring, next);
            // Sooner is better, and surer.
            let weight = (3 * HORIZON - step) as i64;
            worth += gain * weight / (3 * HORIZON) as i64;
            match halt {
                Some(Halt::Won | Halt::TimeUp) => return (worth, moves),
                Some(_) => return (worth + CRASH * (HORIZON - step / 2) as i64, moves),
                None if ring.walker().is_stopped => break,
                None => {}
            }
        }
        (worth + self.prospects(&ring), moves)
    }

    fn take(&mut self, ring: &mut Ring, next: Move) -> (i64, Option<Halt>) {
        let (steps, mut halt) = (ring.walker().steps, None);
        ring.steer(next.way);
        if next.spits {
            ring.press();
        }
        self.events.clear();
        while halt.is_none() && ring.walker().steps == steps {
            if has_ball_to_whip(ring) {
                ring.press();
            }
            halt = ring.tick(&mut self.events);
            if ring.walker().is_stopped {
                break;
            }
        }
        let worth = |event: &Event| match *event {
            Event::Applauded(_, applause) => self.in_bricks(applause.points()),
            Event::Ate(_) => MEAL,
            Event::Bumped => BUMP,
            _ => 0,
        };
        (self.events.iter().map(worth).sum::<i64>().min(MOST_GAIN), halt)
    }

    fn in_bricks(&self, points: u64) -> i64 {
        (u128::from(points) * BRICK as u128 / u128::from(self.unit)).min(MOST_GAIN as u128) as i64
    }

    /// What a position promises beyond the horizon.
    fn prospects(&self, ring: &Ring) -> i64 {
        let (head, worth) = (ring.head(), ring.plain_worth());
        let own = || ring.balls().iter().filter(|ball| ball.kind == BallKind::Own);
        // A ball with little flight left may well stop, and lose its multiplier.
        let promise = |multiplier: Multiplier, left: Ticks| {
            let brick = self.in_bricks(worth.saturating_mul(multiplier.0.into()));
            brick * i64::from(left.share(Ticks::seconds(3), BRICKS_TO_COME as i32))
        };
        let held = ring.mouth().iter().map(|held| promise(held.multiplier, Ticks::seconds(2)));
        let rally = own().map(|ball| promise(ball.multiplier, ball.left)).chain(held).max();
        let flying = own().filter(|ball| ball.is_moving()).count() as i64;
        let nearest = chased_cell(ring).map_or(0, |cell| cell.distance_to(head));
        let is_trapped = !routes::open_ways(ring).any(|way| routes::has_room(ring, way));
        let is_in_danger = ring.dangers().marked().has(head);
        rally.unwrap_or(0).min(10 * MOST_GAIN)
            + FLYING_BALL * flying
            + STEP_FROM_A_BALL * i64::from(nearest)
            + CRASH * i64::from(is_trapped)
            + CRASH / 20 * i64::from(is_in_danger)
    }

    fn think(&mut self, ring: &Ring) -> Move {
        let multiplier = u64::from(ring.best_multiplier().0).max(LEAST_MULTIPLIER);
        self.unit = ring.plain_worth().saturating_mul(multiplier);
        let old = std::mem::take(&mut self.plan);
        let mut best = self.imagine(ring, old.get(1..).unwrap_or_default());
        for _ in 0..VARIATIONS {
            let kept =
                self.chance.below(HORIZON as u32).min(self.chance.below(HORIZON as u32)) as usize;
            let tried = self.imagine(ring, &best.1[..kept.min(best.1.len())]);
            if tried.0 > best.0 {
                best = tried;
            }
        }
        self.plan = best.1;
        self.plan[0]
    }
}

/// Where a chase heads: for where the best ball is about to be, or else for the nearest that lies still.
fn chased_cell(ring: &Ring) -> Option<Cell> {
    let lying =
        || ring.resting_balls().map(Ball::cell).min_by_key(|cell| cell.distance_to(ring.head()));
    ring.best_ball().map(|ball| ball.cell_after(Ticks::millis(300))).or_else(lying)
}

fn has_ball_to_whip(ring: &Ring) -> bool {
    ring.can_whip() && ring.balls().iter().any(|ball| ring.is_in_reach(ball))
}

impl Driver for Expert {
    fn drive(&mut self, ring: &Ring, press: &mut dyn FnMut(Control)) {
        if has_ball_to_whip(ring) {
            press(PRESS);
        }
        if !self.pace.is_due(ring) {
            return;
        }
        let next = self.think(ring);
        if next.way != ring.walker().facing() {
            press(Control::Steer(next.way));
        }
        if next.spits && !ring.mouth().is_empty() {
            press(PRESS);
        }
    }

    fn forget(&mut self) {
        self.plan.clear();
    }
}
