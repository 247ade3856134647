//! Striking a brick: the chain that it sets off, and what comes of each brick in it.

use std::collections::VecDeque;

use super::brick::Force;
use super::{
    Brick, BrickDrop, Capsule, Effect, Event, Multiplier, Playfield, PowerRules, PowerUp, Slot,
    Vector,
};
use crate::core::{Chance, Purpose};

/// One brick in this many drops a power-up.
const DROP_ODDS: u32 = 5;
const DROP: Purpose = Purpose(5);
const GROWTH: Purpose = Purpose(7);

/// What happened to one brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub slot: Slot,
    pub at: Vector,
    /// A rainbow brick counts as the colour that it showed.
    pub was: Brick,
    pub was_rainbow: bool,
    pub effect: Effect,
    /// How many explosions lie between the blow and this brick.
    pub link: u32,
    pub multiplier: Multiplier,
}

impl Damage {
    pub fn is_gone(&self) -> bool {
        matches!(self.effect, Effect::Destroyed | Effect::Exploded)
    }

    /// Whether it brings the level's end nearer, and will not mend.
    pub fn is_lasting(&self) -> bool {
        self.is_gone() || self.effect == Effect::Weakened && !matches!(self.was, Brick::Mending(_))
    }
}

impl Playfield {
    /// Strikes a brick with something that moves at `velocity`, and runs any chain to its end.
    ///
    /// With no force the blow does nothing. Says whether it did lasting harm.
    pub(super) fn strike(
        &mut self,
        slot: Slot,
        force: Option<Force>,
        velocity: Vector,
        events: &mut Vec<Event>,
    ) -> bool {
        let mut harmed = false;
        let mut blows = VecDeque::from([(slot, force, 0)]);
        while let Some((slot, force, link)) = blows.pop_front() {
            let Some(brick) = self.wall.get(slot) else { continue };
            let was_rainbow = brick == Brick::Rainbow;
            let was = if was_rainbow { self.wall.rainbow_colour(slot) } else { brick };
            let (effect, remains) =
                force.map_or((Effect::Withstood, Some(brick)), |it| was.struck(it));
            if effect == Effect::Withstood && link > 0 {
                continue;
            }
            self.wall.put(slot, remains);
            if effect == Effect::Exploded {
                for next in self.wall.around(slot) {
                    self.growth.hasten(next, &mut self.wall);
                    blows.push_back((next, Some(Force::Blast), link + 1));
                }
            }
            let (at, multiplier) = (self.wall.bounds(slot).centre, self.combo.multiplier());
            let damage = Damage { slot, at, was, was_rainbow, effect, link, multiplier };
            events.push(Event::BrickStruck(damage));
            self.follow_up(damage, velocity, events);
            harmed |= damage.is_lasting();
        }
        if harmed {
            self.help.postpone();
            self.dead_end.look_again(&self.wall);
        }
        harmed
    }

    fn follow_up(&mut self, damage: Damage, velocity: Vector, events: &mut Vec<Event>) {
        if damage.effect == Effect::Withstood {
            return;
        }
        self.add_to_combo(events);
        if matches!(damage.was, Brick::Mending(_)) {
            self.growth.start_mending(damage.slot);
        }
        if !damage.is_gone() {
            return;
        }
        if let Some(power_up) = self.take_drop(damage) {
            let capsule = Capsule { power_up, position: damage.at, velocity };
            self.capsules.push(capsule);
        }
        if damage.was == Brick::Sprout {
            let mut chance = self.chance_at(damage.slot, GROWTH);
            for slot in self.wall.around(damage.slot) {
                let brick = Brick::Painted(chance.below(Brick::TINTS.into()) as u8);
                if slot != damage.slot && self.wall.get(slot).is_none() {
                    self.growth.sprout(slot, brick);
                }
            }
        }
    }

    fn chance_at(&self, slot: Slot, purpose: Purpose) -> Chance {
        Chance::new(self.seed, purpose, &[self.level_index, slot.column as u32, slot.row as u32])
    }

    /// A brick that grows in the same place later has nothing left to drop.
    fn take_drop(&mut self, damage: Damage) -> Option<PowerUp> {
        let drops = self.drops.as_mut().filter(|_| damage.was.can_hold_a_drop())?;
        let drop = damage.slot.level_row().map_or(BrickDrop::Chance, |row| {
            std::mem::replace(&mut drops[row][damage.slot.column], BrickDrop::Nothing)
        });
        let (mut chance, pool) = (self.chance_at(damage.slot, DROP), self.differences.chance_drops);
        let own = match drop {
            BrickDrop::Fixed(PowerUp::LuckyDip) if self.differences.lucky_dip_is_a_chance_drop => {
                Some(chance.pick(pool))
            }
            BrickDrop::Fixed(power_up) => Some(power_up),
            BrickDrop::Chance if self.powers.rules == PowerRules::Own => {
                (chance.below(DROP_ODDS) == 0).then(|| chance.pick(pool))
            }
            BrickDrop::Chance | BrickDrop::Nothing => None,
        };
        own.or(self.powers.has(PowerUp::Jackpot).then_some(PowerUp::JACKPOT_COIN))
    }
}
