//! The power-ups in force, and their timers.

use std::ops::RangeInclusive;

use super::{PowerRules, PowerUp, UNIT};
use crate::core::Ticks;

pub const OVERTIME: Ticks = Ticks::seconds(7);
/// How many sizes the paddle can grow or shrink for a time, and by how many pixels each.
const MOST_SIZE_STEPS: i32 = 2;
const SIZE_STEP: i32 = 10 * UNIT;
/// Sizes that have no timer come in smaller steps, and stop short of the very narrow.
const LASTING_STEP: i32 = 5 * UNIT;
const LASTING_STEPS: RangeInclusive<i32> = -2..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub power_up: PowerUp,
    pub left: Ticks,
    /// The time that was left when the timer was last started or lengthened.
    pub full: Ticks,
}

#[derive(Clone, Debug)]
pub struct Powers {
    pub(super) rules: PowerRules,
    /// The running timers, the oldest first.
    timers: Vec<Timer>,
    lasting_steps: i32,
}

fn size_step(power_up: PowerUp) -> i32 {
    match power_up {
        PowerUp::Expand => 1,
        PowerUp::Shrink => -1,
        _ => 0,
    }
}

impl Powers {
    pub(super) fn new(rules: PowerRules) -> Self {
        Self { rules, timers: Vec::new(), lasting_steps: 0 }
    }

    pub fn timers(&self) -> &[Timer] {
        &self.timers
    }

    pub fn has(&self, power_up: PowerUp) -> bool {
        self.timers.iter().any(|timer| timer.power_up == power_up)
    }

    /// How many pixels the paddle is wider than at first.
    pub(super) fn widening(&self) -> i32 {
        self.size_steps() * SIZE_STEP + self.lasting_steps * LASTING_STEP
    }

    fn size_steps(&self) -> i32 {
        self.timers.iter().map(|timer| size_step(timer.power_up)).sum()
    }

    pub(super) fn start(&mut self, power_up: PowerUp) {
        let (rules, step) = (self.rules, size_step(power_up));
        let Some(mut left) = power_up.duration(rules) else {
            let steps = self.lasting_steps + step;
            self.lasting_steps = steps.clamp(*LASTING_STEPS.start(), *LASTING_STEPS.end());
            return;
        };
        self.timers.retain(|timer| !power_up.cancels(timer.power_up, rules));
        if step == 0
            && let Some(running) = self.take_oldest(power_up)
            && rules == PowerRules::LBreakout
        {
            left += running.left;
        }
        self.timers.push(Timer { power_up, left, full: left });
        self.drop_surplus_sizes();
    }

    pub(super) fn add_overtime(&mut self) {
        for timer in &mut self.timers {
            timer.left += OVERTIME;
            timer.full = timer.full.max(timer.left);
        }
    }

    /// Makes every timer end in the next tick.
    pub(super) fn run_out(&mut self) {
        for timer in &mut self.timers {
            timer.left = Ticks(1);
        }
    }

    /// Runs the timers for a tick, and returns the power-ups that ended.
    pub(super) fn tick(&mut self) -> Vec<PowerUp> {
        let run_out = self.timers.extract_if(.., |timer| timer.left.count_down());
        let ended = run_out.map(|timer| timer.power_up).collect();
        self.drop_surplus_sizes();
        ended
    }

    /// Drops sizes beyond the limit, which would lie in wait and swallow the next of the other kind.
    fn drop_surplus_sizes(&mut self) {
        while self.size_steps() > MOST_SIZE_STEPS {
            self.take_oldest(PowerUp::Expand);
        }
        while self.size_steps() < -MOST_SIZE_STEPS {
            self.take_oldest(PowerUp::Shrink);
        }
    }

    fn take_oldest(&mut self, power_up: PowerUp) -> Option<Timer> {
        let index = self.timers.iter().position(|timer| timer.power_up == power_up)?;
        Some(self.timers.remove(index))
    }
}
