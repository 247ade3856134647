//! The rewards for skill: the combo, and the tally at the end of a level.

use super::{Ball, Event, Playfield};
use crate::core::{Score, Ticks};

pub const HITS_FOR_A_STEP: u32 = 8;
/// Each second under this earns points.
pub const TIME_ALLOWED: Ticks = Ticks::seconds(120);
const POINTS_FOR_A_SECOND: u64 = 20;
const POINTS_FOR_A_LIFE: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(pub u32);

impl Multiplier {
    pub const PLAIN: Self = Self(1);
    pub const HIGHEST: Self = Self(8);
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Combo {
    hits: u32,
    /// In the whole level. A ball notes this as it leaves, to know if it comes back empty.
    all_hits: u32,
}

impl Combo {
    pub fn hits(self) -> u32 {
        self.hits
    }

    pub fn multiplier(self) -> Multiplier {
        Multiplier(1 + self.hits / HITS_FOR_A_STEP).min(Multiplier::HIGHEST)
    }

    pub(super) fn send_off(self, ball: &mut Ball) {
        ball.hits_before = self.all_hits;
    }
}

impl Playfield {
    pub(super) fn add_to_combo(&mut self, events: &mut Vec<Event>) {
        if self.differences.rewards_skill {
            let before = self.combo.multiplier();
            self.combo.hits += 1;
            self.combo.all_hits += 1;
            let now = self.combo.multiplier();
            events.extend((now > before).then_some(Event::ComboRose(now)));
        }
    }

    /// Another ball's hit saves the combo too, or more balls would be a curse.
    pub(super) fn judge_return(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        if ball.hits_before == self.combo.all_hits {
            events
                .extend((self.combo.multiplier() > Multiplier::PLAIN).then_some(Event::ComboEnded));
            self.combo.hits = 0;
        }
        self.combo.send_off(ball);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub time: Ticks,
    pub lives: u32,
}

impl Tally {
    pub fn for_time(self) -> Score {
        Score(u64::from((TIME_ALLOWED - self.time).seconds_left()) * POINTS_FOR_A_SECOND)
    }

    pub fn for_lives(self) -> Score {
        Score(u64::from(self.lives) * POINTS_FOR_A_LIFE)
    }
}
