//! What the second rules change and add.

mod acts;
mod bosses;
mod earnings;
mod house;
mod rallies;
mod run;
mod shop;

use super::*;
use crate::games::parade::rules::versions::second::SECOND;

const RULES: &Version = &SECOND;
const CONFIG: RunConfig = RunConfig::standard(RULES);

/// A run at the start of a round, counted from 1, with its acts in just this order.
fn state_at(round: u32, acts: &[ActId]) -> RunState {
    let mut run = RunState::new(CONFIG, RULES.pool(|_| true), Seed(7));
    for &id in acts {
        match run.troupe.place_of(id) {
            Some(_) => run.troupe.hire(RULES.act(id)),
            None => run.troupe.riders.push(Rider::new(RULES.act(id), Stars::ONE)),
        }
    }
    RunState { round: Round(round - 1), played: round - 1, ..run }
}

/// The snake lies from (0, 15) to its head at (9, 15).
fn stage(acts: &[ActId], bricks: &[(i32, i32, &str)]) -> Stage {
    stage_for(&state_at(1, acts), bricks)
}

fn ids(troupe: &Troupe) -> Vec<ActId> {
    troupe.riders.iter().map(|rider| rider.act.id).collect()
}

impl Stage {
    /// Bats a ball that has hit something on the seat of a place.
    fn bat_on(&mut self, place: usize) -> &mut Self {
        self.throw((9 - (FIRST_SEAT + place) as i32, 14), 85, 1).last_ball().has_hit = true;
        self.until(|event| matches!(event, Event::Batted(..)))
    }

    fn meet_target(&mut self) -> &mut Self {
        (self.ring.target, self.ring.earned) = (Score(1_000_000), Score(1_000_000));
        self.until(|event| *event == Event::OvationBegan)
    }

    fn worth(&self) -> u64 {
        self.ring.plain_worth()
    }

    fn has_seen(&self, event: Event) -> bool {
        self.events.contains(&event)
    }
}

impl ParadeGame {
    /// Wins the round, and lets its ovation and its tally pass.
    fn win(&mut self) -> &mut Self {
        self.win_round(1);
        while !matches!(self.phase, Phase::Tally { .. }) {
            self.wait(Ticks(1));
        }
        self.tally()
    }
}
