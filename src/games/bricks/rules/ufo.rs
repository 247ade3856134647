//! The boss: its health, its bombs and the rows that it lays.

use super::wall::SHIELD_ROWS;
use super::{Ball, Bounds, Brick, COLUMNS, Event, Fixed, Slot, Vector, Wall};
use crate::core::{FIELD_HEIGHT, Ticks};

pub const UFO_HEALTH: u32 = 5;
pub const BOMB_INTERVAL: Ticks = Ticks::seconds(5);
pub const BOMB_WARNING: Ticks = Ticks::millis(800);
pub const BOMB_SPEED: Fixed = Fixed::per_second(120);
const BOMB_REACH: Vector = Vector::px(4, 4);
/// It touches the ceiling, so no ball can lodge above it.
const REACH: Vector = Vector::px(24, 12);
/// The health at which it lays each row, the upper row first.
const SHIELD_HEALTH: [u32; SHIELD_ROWS] = [2, 4];
/// Lets the ball that struck get clear, or the row would pen it in with the UFO.
const SHIELD_DELAY: Ticks = Ticks::millis(350);

#[derive(Clone, Debug)]
pub struct Ufo {
    x: Fixed,
    health: u32,
    until_bomb: Ticks,
    bombs: Vec<Vector>,
    /// Bricks still to lay, each with its wait.
    unlaid: Vec<(Slot, Ticks)>,
}

impl Ufo {
    pub(super) fn new(x: Fixed) -> Self {
        Self { x, health: UFO_HEALTH, until_bomb: BOMB_INTERVAL, bombs: vec![], unlaid: vec![] }
    }

    pub fn health(&self) -> u32 {
        self.health
    }

    pub fn is_about_to_bomb(&self) -> bool {
        self.until_bomb <= BOMB_WARNING
    }

    pub fn bombs(&self) -> impl Iterator<Item = Bounds> {
        self.bombs.iter().map(|&centre| Bounds { centre, reach: BOMB_REACH })
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { centre: Vector { x: self.x, y: REACH.y }, reach: REACH }
    }

    pub(super) fn follow(&mut self, paddle_x: Fixed) {
        self.x = paddle_x;
    }

    /// Clears the air for a new ball.
    pub(super) fn hold_fire(&mut self) {
        self.bombs.clear();
        self.until_bomb = BOMB_INTERVAL;
    }

    pub(super) fn take_hit(&mut self) {
        self.health = self.health.saturating_sub(1);
        if let Some(row) = SHIELD_HEALTH.iter().position(|&health| health == self.health) {
            self.unlaid.extend((0..COLUMNS).map(|column| (Slot { column, row }, SHIELD_DELAY)));
        }
    }

    pub(super) fn bombard(&mut self, events: &mut Vec<Event>) {
        self.bombs.retain_mut(|bomb| {
            bomb.y += BOMB_SPEED;
            let landed = bomb.y >= Fixed::px(FIELD_HEIGHT);
            if landed {
                events.push(Event::BombLanded(*bomb));
            }
            !landed
        });
        if self.until_bomb.count_down() {
            self.until_bomb = BOMB_INTERVAL;
            self.bombs.push(Vector { x: self.x, y: self.bounds().bottom() });
            events.push(Event::BombDropped);
        } else if self.until_bomb == BOMB_WARNING {
            events.push(Event::BombWarning);
        }
    }

    /// Lays the bricks that are due. One whose place a ball is in waits for the ball to leave.
    pub(super) fn lay_bricks(&mut self, wall: &mut Wall, balls: &[Ball], events: &mut Vec<Event>) {
        self.unlaid.retain_mut(|(slot, wait)| {
            wait.count_down();
            let place = wall.bounds(*slot);
            let due =
                *wait == Ticks::ZERO && !balls.iter().any(|ball| ball.bounds().overlaps(place));
            if due {
                wall.put(*slot, Some(Brick::Green));
                events.push(Event::BrickLaid(place.centre));
            }
            !due
        });
    }
}
