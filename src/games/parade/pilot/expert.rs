//! The driver that looks ahead. It keeps a plan of some steps, and at each step tries variations of
//! it on copies of the ring, under the real rules.

use super::plain::Pace;
use super::{Driver, SPIT, routes};
use crate::core::{Cell, Chance, Control, Direction, Purpose, Seed};
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::{Ball, Event, Halt, Ring};

/// The steps in a plan, which take about two and a half seconds.
const HORIZON: usize = 16;
const VARIATIONS: usize = 10;

/// What things are worth, where a plain brick at the ring's best recent rate is about 100.
const BRICK: i64 = 100;
const CRASH: i64 = -200 * BRICK;
const BUMP: i64 = -BRICK;
const MEAL: i64 = BRICK / 2;
const BOSS_HEART: i64 = 30 * BRICK;
const HELD_BALL: i64 = BRICK / 2;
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
    /// The applause for a plain brick at no multiplier, as last seen.
    usual_worth: i64,
    events: Vec<Event>,
}

impl Expert {
    pub fn new(seed: Seed) -> Self {
        let chance = Chance::new(seed, Purpose::PILOT_ERROR, &[]);
        Self {
            pace: Pace::default(),
            chance,
            plan: Vec::new(),
            usual_worth: 10,
            events: Vec::new(),
        }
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
                Some(Halt::Won) => return (worth + BOSS_HEART * weight, moves),
                Some(Halt::TimeUp) => return (worth, moves),
                Some(_) => return (worth + CRASH * (HORIZON - step / 2) as i64, moves),
                None if ring.walker().is_stopped => break,
                None => {}
            }
        }
        (worth + prospects(&ring), moves)
    }

    fn take(&mut self, ring: &mut Ring, next: Move) -> (i64, Option<Halt>) {
        let (steps, mut halt) = (ring.walker().steps, None);
        ring.steer(next.way);
        if next.spits {
            ring.spit();
        }
        self.events.clear();
        while halt.is_none() && ring.walker().steps == steps {
            halt = ring.tick(&mut self.events);
            if ring.walker().is_stopped {
                break;
            }
        }
        let is_wasted = ring.boss().is_some_and(|boss| boss.is_open);
        let worth = |event: &Event| match *event {
            Event::Applauded(_, it) if !is_wasted => {
                BRICK * i64::from(it.worth * it.multiplier.0) / self.usual_worth
            }
            Event::Ate(_) => MEAL,
            Event::Bumped => BUMP,
            Event::BossHurt => BOSS_HEART,
            _ => 0,
        };
        (self.events.iter().map(worth).sum(), halt)
    }

    fn think(&mut self, ring: &Ring) -> Move {
        let old = std::mem::take(&mut self.plan);
        let old = old.get(1..).unwrap_or_default();
        let mut best = self.imagine(ring, old);
        if let Some(Event::Applauded(_, applause)) =
            self.events.iter().find(|event| matches!(event, Event::Applauded(..)))
        {
            self.usual_worth = ((3 * self.usual_worth + i64::from(applause.worth)) / 4).max(10);
        }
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

/// Where a chase heads: for a boss that a held ball could hurt, or else for the nearest ball.
fn chased_cell(ring: &Ring) -> Option<Cell> {
    match ring.boss() {
        Some(boss) if boss.is_open && !ring.mouth().is_empty() => Some(boss.centre),
        _ => {
            let balls = ring.balls().iter().filter(|ball| ball.kind == BallKind::Own);
            balls.map(Ball::cell).min_by_key(|cell| cell.distance_to(ring.head()))
        }
    }
}

/// What a position promises beyond the horizon.
fn prospects(ring: &Ring) -> i64 {
    let head = ring.head();
    let own = || ring.balls().iter().filter(|ball| ball.kind == BallKind::Own);
    let flying: i64 =
        own().map(|it| i64::from(it.multiplier.0) * i64::from(it.left.0.min(720))).sum();
    let kept = ring.mouth().iter().copied().chain(ring.resting_balls().map(|ball| ball.multiplier));
    let kept: i64 = kept.map(|multiplier| i64::from(multiplier.0 - 1)).sum();
    let nearest = own().map(|ball| ball.cell().distance_to(head)).min().unwrap_or(0);
    let is_trapped = !routes::open_ways(ring).any(|way| routes::has_room(ring, way));
    let is_in_danger = ring.dangers().marked().has(head);
    BRICK * (flying / 360 + 2 * kept)
        + HELD_BALL * ring.mouth().len() as i64
        + STEP_FROM_A_BALL * i64::from(nearest)
        + CRASH * i64::from(is_trapped)
        + CRASH / 20 * i64::from(is_in_danger)
}

impl Driver for Expert {
    fn drive(&mut self, ring: &Ring, press: &mut dyn FnMut(Control)) {
        if !self.pace.is_due(ring) {
            return;
        }
        let next = self.think(ring);
        if next.way != ring.walker().facing() {
            press(Control::Steer(next.way));
        }
        if next.spits && !ring.mouth().is_empty() {
            press(SPIT);
        }
    }

    fn forget(&mut self) {
        self.plan.clear();
    }
}
