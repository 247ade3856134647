//! The drivers that do not look ahead: one that only laps, and one that fetches and spits.

use super::whip_hand::WhipHand;
use super::{Driver, PRESS, routes};
use crate::core::{Cell, Chance, Control, Direction, Purpose, Seed, Ticks};
use crate::games::parade::rules::{Ball, Cells, Ring};
use crate::kit::snakes::pilot::Slips;

const RANGE: usize = 8;
/// With less of a cannonball's time left, the driver makes for open floor.
const SAFE_SMASH: Ticks = Ticks::millis(600);
/// A beginner takes this long to think again after a spit, a bump or a ball's stopping.
const REACTION: Ticks = Ticks::millis(300);
const LONGEST_SPIT_DELAY: Ticks = Ticks::millis(250);

/// Says when a step has been taken since it was last asked.
#[derive(Default)]
pub struct Pace(Option<u32>);

impl Pace {
    fn is_new_step(&mut self, ring: &Ring) -> bool {
        self.0.replace(ring.walker().steps) != Some(ring.walker().steps)
    }

    /// Whether to decide again: at each step, and as often while the snake is stopped.
    pub fn is_due(&mut self, ring: &Ring) -> bool {
        let walker = ring.walker();
        self.is_new_step(ring) || walker.is_stopped && ring.clock().0.is_multiple_of(walker.step.0)
    }
}

/// Laps the ring, spits when it can, and never goes for a ball.
#[derive(Default)]
pub struct Circler {
    pace: Pace,
    corner: usize,
}

impl Driver for Circler {
    fn drive(&mut self, ring: &Ring, press: &mut dyn FnMut(Control)) {
        const CORNERS: [Cell; 4] =
            [Cell::new(19, 15), Cell::new(19, 4), Cell::new(4, 4), Cell::new(4, 15)];
        if !self.pace.is_new_step(ring) && !ring.walker().is_stopped {
            return;
        }
        let corner =
            |index: usize| ring.open_floor().nearest(CORNERS[index % 4]).unwrap_or(ring.head());
        self.corner += usize::from(corner(self.corner).distance_to(ring.head()) <= 1);
        if let Some(way) = routes::toward(ring, Cells::one(corner(self.corner))) {
            press(Control::Steer(way));
        }
        if !ring.mouth().is_empty() {
            press(PRESS);
        }
    }
}

/// A beginner's delays.
struct Delays {
    slips: Slips,
    chance: Chance,
    /// The balls that have been noticed on the floor are those that lay there at the last look.
    noticed: Cells,
    until_look: Ticks,
}

/// Spits at the nearest bricks, and goes for the nearest ball or food.
#[derive(Default)]
pub struct Plain {
    pace: Pace,
    delays: Option<Delays>,
    hand: WhipHand,
    /// Keys that are on their way, each with the ticks until it is pressed.
    coming: Vec<(Control, Ticks)>,
}

impl Plain {
    pub fn with(hand: WhipHand) -> Self {
        Self { hand, ..Self::default() }
    }

    pub fn fallible(seed: Seed) -> Self {
        let (slips, chance) = (Slips::new(seed), Chance::new(seed, Purpose::PILOT_ERROR, &[1]));
        let delays = Delays { slips, chance, noticed: Cells::NONE, until_look: REACTION };
        Self { delays: Some(delays), ..Self::default() }
    }

    fn decide(&mut self, ring: &Ring) {
        let lying: Cells = ring.resting_balls().map(Ball::cell).collect();
        let lying = self.delays.as_ref().map_or(lying, |delays| lying & delays.noticed);
        let (way, spits) = choose(ring, lying);
        let walker = ring.walker();
        let mut due = Ticks(1);
        if let Some(way) = way.filter(|&way| way != walker.heading() || walker.is_stopped) {
            if let Some(delays) = &mut self.delays {
                let late = delays.slips.lateness(&walker.snake).map(|late| walker.step + late);
                due += if walker.is_stopped { REACTION } else { late.unwrap_or_default() };
            }
            self.coming.push((Control::Steer(way), due));
        }
        if spits && self.coming.iter().all(|&(key, _)| key != PRESS) {
            let delay = self.delays.as_mut().map_or(0, |it| it.chance.below(LONGEST_SPIT_DELAY.0));
            self.coming.push((PRESS, due + Ticks(delay)));
        }
    }
}

/// The next step, and whether to spit along it.
fn choose(ring: &Ring, lying: Cells) -> (Option<Direction>, bool) {
    let head = ring.head();
    if ring.smash_left() > SAFE_SMASH {
        return (routes::smashing(ring), false);
    }
    if !ring.mouth().is_empty() {
        let targets = routes::targets(ring);
        let lines = Direction::ALL.map(|way| routes::in_line(ring, targets, way, RANGE));
        let is_safe =
            |way| routes::has_room(ring, way) && !ring.dangers().marked().has(head.toward(way));
        if let Some(way) =
            routes::open_ways(ring).find(|&way| lines[way as usize].has(head) && is_safe(way))
        {
            return (Some(way), true);
        }
        let goals = lines.into_iter().fold(lying, |all, line| all | line);
        return (routes::toward(ring, goals), false);
    }
    let food = ring.foods().iter().map(|food| food.cell).collect();
    let flying = || ring.in_the_air().map(Ball::cell).collect::<Cells>() & ring.open_floor();
    let goals = [lying, food].into_iter().find(|goals| !goals.is_empty()).unwrap_or_else(flying);
    (routes::toward(ring, goals), false)
}

impl Driver for Plain {
    fn drive(&mut self, ring: &Ring, press: &mut dyn FnMut(Control)) {
        if let Some(delays) = &mut self.delays
            && delays.until_look.count_down()
        {
            (delays.noticed, delays.until_look) =
                (ring.resting_balls().map(Ball::cell).collect(), REACTION);
        }
        let is_turning = self.coming.iter().any(|&(key, _)| key != PRESS);
        if (self.pace.is_new_step(ring) || ring.walker().is_stopped) && !is_turning {
            self.decide(ring);
        }
        if self.coming.iter().all(|&(key, _)| key != PRESS) {
            self.coming.extend(self.hand.decide(ring).map(|due| (PRESS, due)));
        }
        for (key, _) in self.coming.extract_if(.., |(_, due)| due.count_down()) {
            press(key);
        }
    }

    fn forget(&mut self) {
        self.coming.clear();
    }
}
