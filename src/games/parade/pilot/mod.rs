//! The autopilots: who drives in the ring, and who picks between rounds.

mod expert;
mod hiring;
mod plain;
mod routes;
#[cfg(any(test, feature = "survey"))]
pub mod survey;
#[cfg(test)]
mod tests;
mod whip_hand;

use self::expert::Expert;
use self::hiring::Hiring;
use self::plain::{Circler, Plain};
use self::whip_hand::WhipHand;
use super::rules::{ParadeGame, Phase, Ring};
use crate::core::{Control, Direction, Input, Pilot, PilotName, Pilots, Seat, Seed, Setup, Ticks};
use crate::kit::buttons::SHOOT;

pub const CIRCLING: PilotName = PilotName("circling");
pub const PLAIN: PilotName = PilotName("plain");
pub const RALLYING: PilotName = PilotName("rallying");
/// The time between two keys in a shop, so that whoever watches can follow.
const KEY_REST: Ticks = Ticks::millis(450);

/// Steers, spits and whips in the ring.
trait Driver: Send {
    /// Presses the driver's keys. It is called before every tick of play.
    fn drive(&mut self, ring: &Ring, press: &mut dyn FnMut(Control));

    /// Drops any plan, as the snake has been placed anew.
    fn forget(&mut self) {}
}

const PRESS: Control = Control::Press(SHOOT);

pub fn pilots(_: &Setup, autopilot: Option<PilotName>, seed: Seed) -> Pilots<ParadeGame> {
    Vec::from_iter(autopilot.map(|name| Box::new(ParadePilot::named(name, seed)) as _))
}

pub struct ParadePilot {
    driver: Box<dyn Driver>,
    hiring: Hiring,
    until_key: Ticks,
}

impl ParadePilot {
    fn named(name: PilotName, seed: Seed) -> Self {
        let (driver, hiring): (Box<dyn Driver>, _) = match name {
            CIRCLING => (Box::new(Circler::default()), Hiring::Random),
            PLAIN => (Box::new(Plain::default()), Hiring::Random),
            RALLYING => (Box::new(Plain::with(WhipHand::timed(seed))), Hiring::Random),
            PilotName::FALLIBLE => (Box::new(Plain::fallible(seed)), Hiring::Random),
            _ => (Box::new(Expert::new(seed)), Hiring::Build),
        };
        Self { driver, hiring, until_key: KEY_REST }
    }
}

impl Pilot<ParadeGame> for ParadePilot {
    fn act(&mut self, game: &ParadeGame, inputs: &mut Vec<Input>) {
        let mut press = |control| inputs.extend(Input::tap(Seat::FIRST, control));
        let key = match game.phase() {
            Phase::Playing => return self.driver.drive(game.ring(), &mut press),
            Phase::Dazed { .. } | Phase::Tally { .. } | Phase::Bowing | Phase::Over => return,
            _ if !self.until_key.count_down() => return,
            Phase::Ready => {
                self.driver.forget();
                Control::Steer(Direction::Right)
            }
            Phase::Shop(shop) => self.hiring.next_key(shop, game.state()),
            Phase::CurtainCall { encore: true } => Control::Steer(Direction::Left),
            &Phase::BoardChoice { dares, .. } if dares != self.hiring.dares(game.state()) => {
                Control::Steer(Direction::Right)
            }
            Phase::CurtainCall { .. } | Phase::BoardChoice { .. } | Phase::Fusion { .. } => PRESS,
        };
        self.until_key = KEY_REST;
        press(key);
    }
}
