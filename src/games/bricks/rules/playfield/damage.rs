//! Striking a brick: the chain that it sets off, what comes of each brick, and the combo.

use std::collections::VecDeque;

use crate::core::{Chance, Purpose};
use crate::games::bricks::rules::{
    Ball, Brick, BrickDrop, BrickHit, Capsule, Event, Force, HitResult, Multiplier, Playfield,
    PowerRules, PowerUp, Slot, Vector,
};

/// One brick in this many drops a power-up.
const DROP_ODDS: u32 = 5;
const DROP: Purpose = Purpose(5);
const GROWTH: Purpose = Purpose(7);

impl Playfield {
    /// Strikes a brick with something that moves at `velocity`, and runs any chain to its end.
    ///
    /// With no force the blow does nothing. Returns whether the blow did lasting harm.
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
            let (result, remains) =
                force.map_or((HitResult::Withstood, Some(brick)), |it| was.struck(it));
            if result == HitResult::Withstood && link > 0 {
                continue;
            }
            self.wall.put(slot, remains);
            if result == HitResult::Exploded {
                for next in self.wall.around(slot) {
                    self.growth.place_early(next, &mut self.wall);
                    blows.push_back((next, Some(Force::Blast), link + 1));
                }
            }
            let (at, multiplier) = (self.wall.bounds(slot).centre, self.combo.multiplier());
            let hit = BrickHit { slot, at, was, was_rainbow, result, link, multiplier };
            events.push(Event::BrickStruck(hit));
            self.apply_hit(hit, velocity, events);
            harmed |= hit.is_lasting();
        }
        if harmed {
            self.help.postpone();
            self.dead_end.reset(&self.wall);
        }
        harmed
    }

    fn apply_hit(&mut self, hit: BrickHit, velocity: Vector, events: &mut Vec<Event>) {
        if hit.result == HitResult::Withstood {
            return;
        }
        self.add_to_combo(events);
        if matches!(hit.was, Brick::Mending(_)) {
            self.growth.start_mending(hit.slot);
        }
        if !hit.is_gone() {
            return;
        }
        if let Some(power_up) = self.take_drop(hit) {
            self.capsules.push(Capsule { power_up, position: hit.at, velocity });
        }
        if hit.was == Brick::Sprout {
            let mut chance = self.chance_at(hit.slot, GROWTH);
            for slot in self.wall.around(hit.slot) {
                let brick = Brick::Painted(chance.below(Brick::TINTS.into()) as u8);
                if slot != hit.slot && self.wall.get(slot).is_none() {
                    self.growth.sprout(slot, brick);
                }
            }
        }
    }

    fn chance_at(&self, slot: Slot, purpose: Purpose) -> Chance {
        Chance::new(self.seed, purpose, &[self.level_index, slot.column as u32, slot.row as u32])
    }

    /// Takes what a destroyed brick drops. One that grows in its place later has nothing to drop.
    fn take_drop(&mut self, hit: BrickHit) -> Option<PowerUp> {
        if !hit.was.can_hold_a_drop() {
            return None;
        }
        let drops = self.drops.as_mut()?;
        let drop = hit.slot.level_row().map_or(BrickDrop::Chance, |row| {
            std::mem::replace(&mut drops[row][hit.slot.column], BrickDrop::Nothing)
        });
        let (mut chance, pool) = (self.chance_at(hit.slot, DROP), self.version_rules.chance_drops);
        let own = match drop {
            BrickDrop::Fixed(PowerUp::LuckyDip)
                if self.version_rules.lucky_dip_is_a_chance_drop =>
            {
                Some(chance.pick(pool))
            }
            BrickDrop::Fixed(power_up) => Some(power_up),
            BrickDrop::Chance
                if self.powers.rules == PowerRules::Own && chance.below(DROP_ODDS) == 0 =>
            {
                Some(chance.pick(pool))
            }
            BrickDrop::Chance | BrickDrop::Nothing => None,
        };
        own.or(self.powers.has(PowerUp::Jackpot).then_some(PowerUp::JACKPOT_COIN))
    }

    pub(super) fn add_to_combo(&mut self, events: &mut Vec<Event>) {
        if self.version_rules.rewards_skill {
            self.combo.all_hits += 1;
            self.raise_combo(1, events);
        }
    }

    pub(super) fn raise_combo(&mut self, hits: u32, events: &mut Vec<Event>) {
        let before = self.combo.multiplier();
        self.combo.hits += hits;
        if self.combo.multiplier() > before {
            events.push(Event::ComboRose(self.combo.multiplier()));
        }
    }

    /// Ends the combo if nothing was hit since this ball left. Another ball's hit saves it too.
    pub(super) fn end_combo_if_missed(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        if ball.hits_before == self.combo.all_hits {
            if self.combo.multiplier() > Multiplier::PLAIN {
                events.push(Event::ComboEnded);
            }
            self.combo.hits = 0;
        }
        ball.hits_before = self.combo.all_hits;
    }
}
