//! The paddle: how it answers the keys, and how it turns a ball.

use super::{Bounds, Fixed, Heading, UNIT, Vector};
use crate::core::{Degrees, Direction, FIELD_WIDTH, Seat, Ticks};

pub const PADDLE_TOP: i32 = 238;
const HEIGHT: i32 = 8;
const FIRST_WIDTH: i32 = 30 * UNIT;
/// Each of a pair is narrower, so that there is work for both.
const PAIRS_WIDTH: i32 = 24 * UNIT;
const LEAST_WIDTH: i32 = 10 * UNIT;
/// How far a ball may miss an end and still be returned.
const FORGIVENESS: Fixed = Fixed::px(3);
pub const WIDEST_DEFLECTION: Degrees = Degrees(62);

// A tap stays at a creep, for aiming. A held key then breaks into a run.
const CREEP_SPEED: Fixed = Fixed::per_second(156);
const CREEP_TIME: Ticks = Ticks(16);
const RUN_UP_TIME: Ticks = Ticks(20);
const RUN_SPEED: Fixed = Fixed::per_second(444);

#[derive(Clone, Debug)]
pub struct Paddle {
    seat: Seat,
    x: Fixed,
    width: i32,
    first_width: i32,
    /// The direction keys that are down, the latest last.
    held: Vec<Direction>,
    /// A press that no tick has seen yet, so that the briefest tap still moves.
    tapped: Option<Direction>,
    moving: Option<Direction>,
    moving_for: Ticks,
    still_for: Ticks,
}

impl Paddle {
    /// One paddle in the middle, or a pair spaced evenly.
    pub(super) fn for_seats(count: u8) -> Vec<Self> {
        let width = if count == 1 { FIRST_WIDTH } else { PAIRS_WIDTH };
        let x = |place: u8| FIELD_WIDTH * i32::from(place + 1) / i32::from(count + 1);
        (0..count).map(|place| Self::new(Seat(place), x(place), width)).collect()
    }

    fn new(seat: Seat, x: i32, width: i32) -> Self {
        Self {
            seat,
            x: Fixed::px(x),
            width,
            first_width: width,
            held: Vec::new(),
            tapped: None,
            moving: None,
            moving_for: Ticks::ZERO,
            still_for: Ticks::ZERO,
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn x(&self) -> Fixed {
        self.x
    }

    /// The paddle's width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The time since a key last moved the paddle, or pushed it against a wall.
    pub fn still_for(&self) -> Ticks {
        self.still_for
    }

    pub fn bounds(&self) -> Bounds {
        let centre = Vector { x: self.x, y: Fixed::px(PADDLE_TOP + HEIGHT / 2) };
        Bounds { centre, reach: Vector::px(self.width / 2, HEIGHT / 2) }
    }

    /// Whether a ball or a power-up is near enough to count as met.
    pub(super) fn meets(&self, body: Bounds) -> bool {
        let mut generous = self.bounds();
        generous.reach.x += FORGIVENESS;
        generous.overlaps(body)
    }

    /// The heading of a ball that lands at `x`.
    pub fn deflect(&self, x: Fixed) -> Heading {
        let reach = self.bounds().reach.x;
        let offset = (x - self.x).clamp(-reach, reach);
        Heading::new(Degrees(offset.share(reach, WIDEST_DEFLECTION.0)), true)
    }

    /// About how long the paddle takes to go `distance` from rest.
    pub fn time_to_cover(distance: Fixed) -> Ticks {
        let time_at = |speed| Ticks(distance.abs().share(speed, 1) as u32);
        time_at(CREEP_SPEED).min(CREEP_TIME + time_at(RUN_SPEED))
    }

    pub(super) fn press(&mut self, direction: Direction) {
        self.let_go(direction);
        self.held.push(direction);
        self.tapped = Some(direction);
    }

    pub(super) fn let_go(&mut self, direction: Direction) {
        self.held.retain(|&held| held != direction);
    }

    pub(super) fn tick(&mut self, is_frozen: bool) {
        let tapped = self.tapped.take();
        let direction = if is_frozen { None } else { self.held.last().copied().or(tapped) };
        self.still_for = if direction.is_some() { Ticks::ZERO } else { self.still_for + Ticks(1) };
        if direction != self.moving {
            self.moving = direction;
            self.moving_for = Ticks::ZERO;
        }
        if let Some(direction) = direction {
            let run_up = (self.moving_for - CREEP_TIME).share(RUN_UP_TIME, 100);
            let speed = CREEP_SPEED + (RUN_SPEED - CREEP_SPEED).scaled(run_up, 100);
            self.move_to(self.x + speed * direction.delta().0);
            self.moving_for.advance();
        }
    }

    /// Makes the paddle so many pixels wider than at first.
    pub(super) fn resize(&mut self, widening: i32) {
        self.width = (self.first_width + widening).max(LEAST_WIDTH);
        self.move_to(self.x);
    }

    pub(super) fn move_to(&mut self, x: Fixed) {
        self.x = self.within_field(x);
    }

    /// The nearest place to `x` at which the paddle can stand.
    pub fn within_field(&self, x: Fixed) -> Fixed {
        let reach = self.bounds().reach.x;
        x.clamp(reach, Fixed::px(FIELD_WIDTH) - reach)
    }
}
