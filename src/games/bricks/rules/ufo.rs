//! The Carnival's UFO: its health, its bombing and the rows that it lays.

use super::growth::Growth;
use super::wall::SHIELD_ROWS;
use super::{Bounds, Brick, COLUMNS, Event, Fixed, Slot, Vector};
use crate::core::Ticks;

pub const UFO_HEALTH: u32 = 5;
pub const BOMB_INTERVAL: Ticks = Ticks::seconds(5);
pub const BOMB_WARNING: Ticks = Ticks::millis(800);
/// The UFO touches the ceiling, so no ball can lodge above it.
const REACH: Vector = Vector::px(24, 12);
/// The health at which the UFO lays each row, the upper row first.
const SHIELD_HEALTH: [u32; SHIELD_ROWS] = [2, 4];

#[derive(Clone, Debug)]
pub struct Ufo {
    x: Fixed,
    health: u32,
    until_bomb: Ticks,
}

impl Ufo {
    pub(super) fn new(x: Fixed) -> Self {
        Self { x, health: UFO_HEALTH, until_bomb: BOMB_INTERVAL }
    }

    pub fn health(&self) -> u32 {
        self.health
    }

    pub fn is_about_to_bomb(&self) -> bool {
        self.until_bomb <= BOMB_WARNING
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { centre: Vector { x: self.x, y: REACH.y }, reach: REACH }
    }

    pub(super) fn follow(&mut self, paddle_x: Fixed) {
        self.x = paddle_x;
    }

    /// Starts the wait for a bomb again, which gives a new ball time.
    pub(super) fn hold_fire(&mut self) {
        self.until_bomb = BOMB_INTERVAL;
    }

    pub(super) fn take_hit(&mut self, growth: &mut Growth) {
        self.health = self.health.saturating_sub(1);
        if let Some(row) = SHIELD_HEALTH.iter().position(|&health| health == self.health) {
            for column in 0..COLUMNS {
                growth.lay(Slot { column, row }, Brick::Green);
            }
        }
    }

    pub(super) fn bombard(&mut self, bombs: &mut Vec<Vector>, events: &mut Vec<Event>) {
        if self.until_bomb.count_down() {
            self.until_bomb = BOMB_INTERVAL;
            bombs.push(Vector { x: self.x, y: self.bounds().bottom() });
            events.push(Event::BombDropped);
        } else if self.until_bomb == BOMB_WARNING {
            events.push(Event::BombWarning);
        }
    }
}
