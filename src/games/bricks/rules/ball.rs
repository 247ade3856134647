//! A ball: resting on the paddle, and flying among the bricks.

use super::{Bounds, Fixed, Heading, PADDLE_TOP, Paddle, Slot, Vector, Wall};
use crate::core::{Chance, Degrees, FIELD_WIDTH, Ticks};

pub const BALL_RADIUS: i32 = 3;
/// A new ball rests this far from the paddle's centre, so that it does not go straight up.
const SERVE_OFFSET: Fixed = Fixed::px(7);
/// After this long without the paddle or a damaged brick, the ball may be in a loop.
pub const LOOP_TIME: Ticks = Ticks::seconds(8);
const WIDEST_NUDGE: i32 = 12;
/// How far each half of a split ball turns from the old heading.
const SPLIT: Degrees = Degrees(11);
/// The least tilt with which a ball leaves the side of something that moves, or scatters it.
const LEAST_SIDEWAYS: i32 = 20;
const WIDEST_SCATTER: i32 = 65;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub position: Vector,
    /// While it is held, the heading with which it will leave.
    pub heading: Heading,
    /// How far from the paddle's centre it is held, if it is.
    pub held_at: Option<Fixed>,
    /// Since it last touched the paddle or damaged anything.
    pub(super) idle: Ticks,
    /// One meeting with the UFO is one hit, however long they overlap.
    pub(super) touching_ufo: bool,
    /// It must leave one portal before another takes it.
    pub(super) in_portal: bool,
    /// The level's count of hits as it last left the paddle.
    pub(super) hits_before: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    Brick(Slot),
}

impl Ball {
    pub fn flying(position: Vector, heading: Heading) -> Self {
        Self {
            position,
            heading,
            held_at: None,
            idle: Ticks::ZERO,
            touching_ufo: false,
            in_portal: false,
            hits_before: 0,
        }
    }

    pub(super) fn served_from(paddle: &Paddle) -> Self {
        let x = paddle.x() + SERVE_OFFSET;
        let mut ball = Self::flying(Vector { x, y: Fixed::ZERO }, paddle.deflect(x));
        ball.stick_to(paddle);
        ball
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { centre: self.position, reach: Vector::px(BALL_RADIUS, BALL_RADIUS) }
    }

    pub(super) fn stick_to(&mut self, paddle: &Paddle) {
        self.held_at = Some(self.position.x - paddle.x());
        self.ride(paddle);
    }

    /// Keeps a held ball on the paddle, whatever its width has become.
    pub(super) fn ride(&mut self, paddle: &Paddle) {
        let room = paddle.bounds().reach.x - Fixed::px(BALL_RADIUS);
        if let Some(offset) = &mut self.held_at {
            *offset = (*offset).clamp(-room, room);
            self.position =
                Vector { x: paddle.x() + *offset, y: Fixed::px(PADDLE_TOP - BALL_RADIUS) };
        }
    }

    /// Moves along one axis, or stays put and names what is in the way.
    ///
    /// Taking the axes in turn gives a corner one bounce, and never leaves a ball inside a brick.
    /// A pilot asks about the wall as it will be some time `ahead`.
    pub fn slide(
        &mut self,
        axis: Axis,
        speed: Fixed,
        wall: &Wall,
        ahead: Ticks,
    ) -> Option<Obstacle> {
        let mut moved = *self;
        moved.advance(axis, speed);
        let moved = moved.bounds();
        let inside = moved.left() >= Fixed::ZERO
            && moved.right() <= Fixed::px(FIELD_WIDTH)
            && moved.top() >= Fixed::ZERO;
        let obstacle = if inside {
            wall.touched_ahead(moved, ahead).map(Obstacle::Brick)
        } else {
            Some(Obstacle::Edge)
        };
        if obstacle.is_none() {
            self.position = moved.centre;
        }
        obstacle
    }

    /// Moves along one axis, whatever is in the way.
    pub fn advance(&mut self, axis: Axis, speed: Fixed) {
        let velocity = self.heading.velocity(speed);
        match axis {
            Axis::Across => self.position.x += velocity.x,
            Axis::Down => self.position.y += velocity.y,
        }
    }

    pub fn bounce(&mut self, axis: Axis) {
        match axis {
            Axis::Across => self.heading = self.heading.mirrored(),
            Axis::Down => self.heading.rising = !self.heading.rising,
        }
    }

    /// Turns away from a box that it overlaps, by the nearer face. Says whether it was heading in.
    pub fn glance_off(&mut self, body: Bounds) -> bool {
        let (away, before) = (self.position - body.centre, self.heading);
        let is_beside = body.reach.x - away.x.abs() < body.reach.y - away.y.abs();
        self.heading = if is_beside {
            let tilt = before.tilt().0.abs().max(LEAST_SIDEWAYS) * away.x.signum();
            Heading::new(Degrees(tilt), before.rising)
        } else {
            Heading::new(before.tilt(), away.y < Fixed::ZERO)
        };
        self.heading != before
    }

    /// After a bounce along an axis, takes any heading that still leads away.
    pub(super) fn scatter(&mut self, axis: Axis, chance: &mut Chance) {
        self.heading = match axis {
            Axis::Across => {
                let tilt =
                    chance.between(LEAST_SIDEWAYS, WIDEST_SCATTER) * self.heading.tilt().0.signum();
                Heading::new(Degrees(tilt), chance.below(2) == 0)
            }
            Axis::Down => Heading::new(
                Degrees(chance.between(-WIDEST_SCATTER, WIDEST_SCATTER)),
                self.heading.rising,
            ),
        };
    }

    pub(super) fn nudge(&mut self, chance: &mut Chance) {
        self.heading = self.heading.turned(Degrees(chance.between(-WIDEST_NUDGE, WIDEST_NUDGE)));
    }

    /// Turns this ball one way and returns its twin, turned the other. A held ball stays as it is.
    pub(super) fn split(&mut self) -> Self {
        let twin = Self { heading: self.heading.turned(SPLIT), held_at: None, ..*self };
        if self.held_at.is_none() {
            self.heading = self.heading.turned(Degrees(-SPLIT.0));
        }
        twin
    }
}
