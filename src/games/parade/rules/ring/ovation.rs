//! The ovation: safe play after the target is met, in which balls never stop and all applause counts.

use super::{Antics, Halt, Ring};
use crate::core::{Score, Ticks};
use crate::games::parade::rules::ball::ROLL;

use crate::games::parade::rules::tricks::Trigger;
use crate::games::parade::rules::{Dangers, Event, Fruit};

#[derive(Clone, Copy, Debug)]
pub struct Ovation {
    pub length: Ticks,
    pub left: Ticks,
    /// The round's time that was left when the target was met.
    pub time_spared: Ticks,
    /// How many of the prizes have been reached.
    pub prizes_won: usize,
}

impl Ring {
    pub fn ovation(&self) -> Option<Ovation> {
        self.ovation
    }

    /// The applause that the round asks for, with all of a boss's hearts.
    pub fn whole_target(&self) -> Score {
        self.booking.whole_target(self.target)
    }

    /// The ovation's prizes, each with how many times the target it needs.
    pub fn prizes(&self) -> &'static [(u64, Fruit)] {
        self.config.version.ovation.as_ref().map_or(&[], |spec| &spec.prizes)
    }

    pub fn fruit_for_ovation(&self) -> Fruit {
        let won = self.prizes().iter().take(self.ovation.map_or(0, |it| it.prizes_won));
        Fruit(won.map(|(_, fruit)| fruit.0).sum())
    }

    /// Begins the ovation, or under rules that have none, ends the round.
    pub(super) fn meet_target(&mut self) -> Option<Halt> {
        let Some(spec) = &self.config.version.ovation else { return Some(Halt::Won) };
        let time_spared = self.time_left();
        let length = (spec.shortest + Ticks(time_spared.0 / 4)).min(spec.longest);
        self.ovation = Some(Ovation { length, left: length, time_spared, prizes_won: 0 });
        self.events.push(Event::OvationBegan);
        self.recover_stolen_ball();
        (self.boss, self.dangers, self.antics) = (None, Dangers::default(), Antics::default());
        self.perform(Trigger::Win, self.at_head());
        if !self.has_stumbled {
            self.perform(Trigger::CleanWin, self.at_head());
        }
        for index in 0..self.balls.len() {
            if !self.balls[index].is_moving() {
                self.balls[index].left = self.balls[index].flight + ROLL;
                self.send_at_bricks(index);
            }
        }
        None
    }

    pub(super) fn go_on_with_ovation(&mut self) -> Option<Halt> {
        let target = self.whole_target();
        let (spec, ovation) = (self.config.version.ovation.as_ref()?, self.ovation.as_mut()?);
        if let Some(&(times, _)) = spec.prizes.get(ovation.prizes_won)
            && self.applause.0 / times >= target.0
        {
            ovation.prizes_won += 1;
            ovation.length += spec.prize_time;
            ovation.left += spec.prize_time;
            self.events.push(Event::OvationPaid(times));
        }
        ovation.left.count_down().then_some(Halt::Won)
    }
}
