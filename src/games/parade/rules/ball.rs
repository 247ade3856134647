//! A ball, and the twins and knives that fly like one.

use super::Multiplier;
use super::credit::Debts;
use crate::core::{Cell, Degrees, Direction, Ticks};
use crate::kit::geometry::{Fixed, Vector};
use crate::kit::snakes::rules::CELL_SIZE;

const GLANCE: Degrees = Degrees(40);
const SHORTEST_FLIGHT: Ticks = Ticks::millis(200);
/// After its flight a ball slows to a stop.
pub const ROLL: Ticks = Ticks::millis(400);
/// Half a ball's width.
pub const REACH: Fixed = Fixed::px(3);
/// A bounce keeps this far from straight across or straight down, so no ball goes to and fro.
const LEAST_SLANT: i32 = 15;
/// After this many bats in a row with no hit between them, the body only turns the ball.
const MOST_EMPTY_BATS: u32 = 2;
const IRON_WEIGHT: u32 = 2;
const BEACH_CELLS_PER_SECOND: i32 = 7;

/// How balls behave under one version of the rules.
#[derive(Debug)]
pub struct BallSpec {
    pub cells_per_second: i32,
    /// The speed once the ball has bounced.
    pub cells_per_second_back: i32,
    pub flight: Ticks,
    pub batting: Batting,
    pub highest_multiplier: Multiplier,
    /// How long a ball lies still before it rolls toward the head.
    pub rolls_home_after: Option<Ticks>,
    /// How long a stopped ball keeps half its multiplier.
    pub keeps_half_for: Option<Ticks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batting {
    /// Each ball and twin scores at its own multiplier, which a bump takes away. Each bat gives
    /// less flight than the last, and the head swallows a ball that has no multiplier.
    Tiring { flight_lost_per_bat: Ticks },
    /// Any touch of the snake renews a ball's flight, and is a bat if the ball has hit something.
    /// All scores at the best multiplier in the air, and a bump halves it.
    Simple,
}

/// What one of the snake's own balls is made of. A shop sells all but the plain one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BallMake {
    #[default]
    Plain,
    /// Goes through the first two bricks after each spit or bat.
    Iron,
    /// Explodes on the first brick after each spit or bat.
    CherryBomb,
    /// Gains one more from each bat.
    Rubber,
    /// Bricks are worth half as much again while it flies.
    Golden,
    /// Slow, and flies twice as long.
    Beach,
}

impl BallMake {
    pub const SPECIAL: [Self; 5] =
        [Self::Iron, Self::CherryBomb, Self::Rubber, Self::Golden, Self::Beach];

    /// The id as recordings, scores and JSON hold it, so it never changes.
    pub fn stored(self) -> &'static str {
        ["plain", "iron", "cherry-bomb", "rubber", "golden", "beach"][self as usize]
    }
}

/// A ball in the mouth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldBall {
    pub make: BallMake,
    pub multiplier: Multiplier,
    pub(super) debts: Debts,
}

impl HeldBall {
    pub fn new(make: BallMake) -> Self {
        Self { make, multiplier: Multiplier::NONE, debts: Debts::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BallKind {
    /// One of the snake's own, which comes to rest and can be swallowed.
    Own,
    /// Gone at the end of its flight, which no bat makes longer.
    Twin,
    /// Flies over the snake, and is gone at the first thing that it cannot break.
    Knife,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// The side that a turn goes to. Straight on and straight back have none.
    pub fn of_turn(from: Direction, to: Direction) -> Option<Self> {
        match (to as usize + 4 - from as usize) % 4 {
            1 => Some(Self::Right),
            3 => Some(Self::Left),
            _ => None,
        }
    }

    /// The way that a ball which was spat along `heading` comes back from its first bounce.
    pub fn glance(self, heading: Degrees) -> Degrees {
        Degrees(heading.0 + 180 + if self == Self::Left { GLANCE.0 } else { -GLANCE.0 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    spec: &'static BallSpec,
    pub kind: BallKind,
    pub make: BallMake,
    pub at: Vector,
    pub multiplier: Multiplier,
    heading: Degrees,
    velocity: Vector,
    /// Whether the ball has yet to bounce since it was spat or whipped.
    is_fast: bool,
    /// How long a spit or a bat keeps the ball in the air.
    pub flight: Ticks,
    /// The time left of its flight and its roll. Zero once the ball lies still, or is gone.
    pub left: Ticks,
    /// The side to which the ball's first bounce will glance, until that bounce.
    pub(super) glance: Option<Side>,
    /// The ball has yet to come clear of the snake that sent it off, and until then passes through.
    pub(super) is_leaving: bool,
    /// The ball has been whipped, and flies over the snake until it bounces.
    pub is_whipped: bool,
    pub since_bounce: Ticks,
    /// The time since the last bat that followed a hit.
    pub(super) since_bat: Ticks,
    pub lying_for: Ticks,
    /// What a stopped ball is left with, once it has lain too long to keep half its multiplier.
    pub(super) fades_to: Multiplier,
    /// Whether the ball has hit something since its last bat.
    pub has_hit: bool,
    empty_bats: u32,
    /// The bats that have shortened the ball's flight.
    rally: u32,
    pub(super) was_batted: bool,
    /// Whether the flight has run out once since the last spit or whip.
    pub(super) has_tired: bool,
    /// How many bricks an iron ball will go through.
    pub(super) weight: u32,
    /// How many bricks the ball will burn through.
    pub burns: u32,
    /// How many bricks the ball will make explode.
    pub charges: u32,
    pub(super) charm: u32,
    pub(super) debts: Debts,
}

pub fn centre_of(cell: Cell) -> Vector {
    Vector::px(cell.x * CELL_SIZE + CELL_SIZE / 2, cell.y * CELL_SIZE + CELL_SIZE / 2)
}

pub fn cell_at(place: Vector) -> Cell {
    Cell::new(place.x.floor().div_euclid(CELL_SIZE), place.y.floor().div_euclid(CELL_SIZE))
}

impl Ball {
    pub(super) fn new(
        spec: &'static BallSpec,
        kind: BallKind,
        at: Vector,
        heading: Degrees,
        multiplier: Multiplier,
    ) -> Self {
        let mut ball = Self {
            spec,
            kind,
            make: BallMake::Plain,
            at,
            multiplier,
            heading,
            velocity: Vector::default(),
            is_fast: true,
            flight: spec.flight,
            left: spec.flight + ROLL,
            glance: None,
            is_leaving: true,
            is_whipped: false,
            since_bounce: Ticks::ZERO,
            since_bat: Ticks(u32::MAX),
            lying_for: Ticks::ZERO,
            fades_to: Multiplier::NONE,
            has_hit: false,
            empty_bats: 0,
            rally: 0,
            was_batted: false,
            has_tired: false,
            weight: 0,
            burns: 0,
            charges: 0,
            charm: 0,
            debts: Debts::default(),
        };
        ball.aim(heading);
        ball
    }

    pub fn heading(&self) -> Degrees {
        self.heading
    }

    pub fn cell(&self) -> Cell {
        cell_at(self.at)
    }

    /// The cell that the ball would be in after a time, if it flew straight on.
    pub fn cell_after(&self, time: Ticks) -> Cell {
        let ticks = time.0 as i32;
        cell_at(self.at + Vector { x: self.velocity.x * ticks, y: self.velocity.y * ticks })
    }

    pub fn is_moving(&self) -> bool {
        self.left > Ticks::ZERO
    }

    /// The time for which a stopped ball will still keep half its multiplier, and the whole of that time.
    pub fn grace(&self) -> Option<(Ticks, Ticks)> {
        let whole = self
            .spec
            .keeps_half_for
            .filter(|_| !self.is_moving() && self.multiplier > self.fades_to)?;
        Some((whole - self.lying_for, whole))
    }

    pub fn is_own_and_flying(&self) -> bool {
        self.kind == BallKind::Own && self.is_moving()
    }

    /// Whether the ball's flight is over, so that the head would fetch it.
    pub fn is_spent(&self) -> bool {
        self.left <= ROLL
    }

    pub(super) fn held(&self) -> HeldBall {
        let debts =
            Debts { raises: self.debts.raises, brought: self.debts.brought, ..Debts::default() };
        HeldBall { make: self.make, multiplier: self.multiplier, debts }
    }

    /// The rider who gets the credit for what the ball breaks now.
    pub(super) fn sponsor(&self) -> Option<usize> {
        let borrowed = self.debts.flight.filter(|&(_, extra)| self.left <= extra + ROLL);
        self.debts.brought.or(borrowed.map(|(rider, _)| rider))
    }

    pub(super) fn is_idling(&self) -> bool {
        !self.has_hit && self.empty_bats >= MOST_EMPTY_BATS
    }

    /// Gives the ball new flight. Says whether it had hit something since its last bat.
    pub(super) fn take_bat(&mut self) -> bool {
        let (has_hit, charm) = (std::mem::take(&mut self.has_hit), std::mem::take(&mut self.charm));
        self.was_batted = true;
        match self.spec.batting {
            Batting::Tiring { flight_lost_per_bat } => {
                self.empty_bats = if has_hit { 0 } else { self.empty_bats + 1 };
                if self.kind == BallKind::Own {
                    let lost = Ticks(flight_lost_per_bat.0 * self.rally);
                    self.left = (self.flight - lost).max(SHORTEST_FLIGHT) + ROLL;
                    self.rally += u32::from(has_hit && charm == 0);
                }
            }
            // Acts add their flight again only at a bat that follows a hit.
            Batting::Simple if has_hit => {
                (self.left, self.debts.flight) = (self.flight + ROLL, None)
            }
            Batting::Simple => self.left = self.left.max(self.flight + ROLL),
        }
        has_hit
    }

    /// Sends the ball off at full speed.
    pub(super) fn hurl(&mut self, heading: Degrees) {
        (self.is_fast, self.lying_for) = (true, Ticks::ZERO);
        self.aim(heading);
    }

    /// Loads what the ball's make gives it at each spit or bat.
    pub(super) fn prime(&mut self) {
        match self.make {
            BallMake::Iron => self.weight = IRON_WEIGHT,
            BallMake::CherryBomb => self.charges += 1,
            _ => {}
        }
    }

    /// The cells of the ball's four corners.
    pub fn corners(&self) -> [Cell; 4] {
        let corner = |(x, y)| cell_at(self.at + Vector { x: REACH * x, y: REACH * y });
        [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(corner)
    }

    pub(super) fn aim(&mut self, heading: Degrees) {
        self.heading = Degrees(heading.0.rem_euclid(360));
        let cells_per_second = match (self.is_fast, self.make) {
            (true, _) => self.spec.cells_per_second,
            (false, BallMake::Beach) => BEACH_CELLS_PER_SECOND,
            (false, _) => self.spec.cells_per_second_back,
        };
        let speed = Fixed::per_second(cells_per_second * CELL_SIZE);
        self.velocity = Vector::along(heading, speed);
    }

    /// Turns toward a place, by no more than `most`.
    pub(super) fn bend(&mut self, toward: Vector, most: Degrees) {
        let wanted = ((toward - self.at).bearing().0 - self.heading.0 + 180).rem_euclid(360) - 180;
        self.aim(Degrees(self.heading.0 + wanted.clamp(-most.0, most.0)));
    }

    /// Where this tick's move along an axis ends, and the cells that it newly enters, the nearer first.
    pub(super) fn next(&self, axis: Axis) -> (Vector, Option<[Cell; 2]>) {
        let along = |length| match axis {
            Axis::Across => Vector { x: length, y: Fixed::ZERO },
            Axis::Down => Vector { x: Fixed::ZERO, y: length },
        };
        let speed = if axis == Axis::Across { self.velocity.x } else { self.velocity.y };
        let stride =
            if self.is_spent() { speed.scaled(self.left.0 as i32, ROLL.0 as i32) } else { speed };
        let (to, nose) = (self.at + along(stride), along(REACH * speed.signum()));
        let middle = cell_at(to + nose);
        let entered = (middle != cell_at(self.at + nose)).then(|| {
            let flank = Vector { x: REACH, y: REACH } - along(REACH);
            let [one, other] = [to + nose - flank, to + nose + flank].map(cell_at);
            [middle, if one == middle { other } else { one }]
        });
        (to, entered)
    }

    pub(super) fn bounce(&mut self, axis: Axis) {
        let mirrored = if axis == Axis::Across { 180 } else { 0 } - self.heading.0;
        let heading = self.glance.take().map_or(mirrored, |side| side.glance(self.heading).0);
        (self.since_bounce, self.is_fast, self.is_whipped) = (Ticks::ZERO, false, false);
        let (quarter, within) = (heading.div_euclid(90), heading.rem_euclid(90));
        self.aim(Degrees(quarter * 90 + within.clamp(LEAST_SLANT, 90 - LEAST_SLANT)));
    }
}
