//! A ball: resting on the paddle, and flying among the bricks.

use super::fittings::{BUMPER_RADIUS, PORTAL_RADIUS};
use super::{Bounds, Fitting, Fixed, Heading, PADDLE_TOP, Paddle, Slot, Vector, Wall};
use crate::core::{Chance, Degrees, FIELD_WIDTH, Seat, Ticks};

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
    /// The ball's heading, or while it is held the heading with which it will leave.
    pub heading: Heading,
    /// How far from the paddle's centre the ball is held, if it is.
    pub held_at: Option<Fixed>,
    /// The paddle that holds the ball, or that it last left.
    pub sender: Seat,
    /// The time since the ball last touched the paddle or damaged anything.
    pub(super) idle: Ticks,
    /// One meeting with the UFO is one hit, however long they overlap.
    pub(super) touching_ufo: bool,
    /// The ball must leave one portal before another takes it.
    pub(super) in_portal: bool,
    /// The level's count of hits when the ball last left the paddle.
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

/// What a fitting did to a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    Bumped(Slot),
    Sent { from: Vector, to: Vector },
}

impl Ball {
    pub fn flying(position: Vector, heading: Heading) -> Self {
        Self {
            position,
            heading,
            held_at: None,
            sender: Seat::FIRST,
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
        (self.held_at, self.sender) = (Some(self.position.x - paddle.x()), paddle.seat());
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
        let bounds = moved.bounds();
        if bounds.left().min(bounds.top()) < Fixed::ZERO || bounds.right() > Fixed::px(FIELD_WIDTH)
        {
            return Some(Obstacle::Edge);
        }
        if let Some(slot) = wall.touched_ahead(bounds, ahead) {
            return Some(Obstacle::Brick(slot));
        }
        self.position = moved.position;
        None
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

    /// Turns the ball away from a box that it overlaps, by the nearer face. Returns whether it turned.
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

    /// Lets a bumper kick the ball or a portal send it, as they will stand some time `ahead`.
    pub fn meet_fittings(&mut self, wall: &Wall, ahead: Ticks) -> Option<Meeting> {
        if wall.fittings.is_empty() {
            return None;
        }
        let was_in_portal = std::mem::take(&mut self.in_portal);
        let mut meeting = None;
        for (slot, fitting, at) in wall.fittings(ahead) {
            let away = self.position - at;
            if fitting == Fitting::Bumper {
                let velocity = self.heading.velocity(Fixed::px(1));
                if away.is_within(Fixed::px(BUMPER_RADIUS + BALL_RADIUS)) && away.opposes(velocity)
                {
                    self.heading = Heading::along(away);
                    meeting = Some(Meeting::Bumped(slot));
                }
            } else if away.is_within(Fixed::px(PORTAL_RADIUS)) {
                self.in_portal = true;
                let twin = wall.fittings(ahead).find(|other| other.1 == fitting && other.0 != slot);
                if !was_in_portal
                    && let Some(sent) = twin.map(|(.., position)| Self { position, ..*self })
                    && wall.touched_ahead(sent.bounds(), ahead).is_none()
                {
                    *self = sent;
                    return Some(Meeting::Sent { from: at, to: sent.position });
                }
            }
        }
        meeting
    }

    /// After a bounce along an axis, takes any heading that still leads away.
    pub(super) fn scatter(&mut self, axis: Axis, chance: &mut Chance) {
        self.heading = match axis {
            Axis::Across => {
                let tilt =
                    chance.between(LEAST_SIDEWAYS, WIDEST_SCATTER) * self.heading.tilt().0.signum();
                Heading::new(Degrees(tilt), chance.below(2) == 0)
            }
            Axis::Down => {
                let tilt = chance.between(-WIDEST_SCATTER, WIDEST_SCATTER);
                Heading::new(Degrees(tilt), self.heading.rising)
            }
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
