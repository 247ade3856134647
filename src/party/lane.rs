//! One run of a contest as far as it is confirmed, with the strokes that are settled beyond that.

use std::collections::VecDeque;

use super::messages::{Checksum, Stroke};
use crate::audio::Cue;
use crate::catalogue::{Engine, Game};
use crate::core::{Input, Ticks};
use crate::runs::{LiveRun, Recording, Run, RunPlan};

/// The prime of FNV-1a.
const STIR: u32 = 0x0100_0193;
/// How many later strokes may have come before one. Sorting it in costs that many steps.
const MOST_OVERTAKEN: usize = 4_000;

pub struct Lane {
    live: LiveRun,
    at: Ticks,
    /// In the order of their ticks, and within a tick in the order in which the host took them.
    coming: VecDeque<(Ticks, Stroke)>,
    /// Sums up every input so far, and how much happened in each tick.
    trace: u32,
}

impl Lane {
    pub fn new(plan: &RunPlan) -> Self {
        Self { live: LiveRun::unpiloted(plan), at: Ticks::ZERO, coming: VecDeque::new(), trace: 0 }
    }

    pub fn at(&self) -> Ticks {
        self.at
    }

    pub fn run(&self) -> &Run {
        self.live.run()
    }

    pub fn engine(&self) -> &dyn Engine {
        self.run().engine()
    }

    pub fn game(&self) -> &'static Game {
        self.run().game()
    }

    pub fn is_over(&self) -> bool {
        self.live.summary().is_over()
    }

    pub fn recording(&self) -> Recording {
        self.live.recording()
    }

    /// A host makes no recording, and has its strokes in a fifth of the room.
    pub fn forget_inputs(&mut self) {
        self.live.forget_inputs();
    }

    /// Says whether it is a stroke of this game, for a tick that has not been played.
    pub fn settle(&mut self, tick: Ticks, stroke: Stroke) -> bool {
        // The view of a game that is over has gone on past any tick that a stroke could be for.
        if self.is_over() {
            return true;
        }
        let place = self.coming.partition_point(|&(other, _)| other <= tick);
        let is_in_turn = tick >= self.at && self.coming.len() - place <= MOST_OVERTAKEN;
        if !is_in_turn || stroke.input(self.game()).is_none() {
            return false;
        }
        self.coming.insert(place, (tick, stroke));
        true
    }

    pub fn inputs_at(&self, tick: Ticks) -> impl Iterator<Item = Input> {
        let first = self.coming.partition_point(|&(other, _)| other < tick);
        let due = self.coming.range(first..).take_while(move |it| it.0 == tick);
        due.filter_map(|(_, stroke)| stroke.input(self.game()))
    }

    /// With no `cues` to add to, nobody is watching and the view is left behind.
    pub fn step(&mut self, cues: Option<&mut Vec<Cue>>) {
        while let Some(&(_, stroke)) = self.coming.front().filter(|(tick, _)| *tick <= self.at) {
            self.coming.pop_front();
            let Some(input) = stroke.input(self.game()) else { continue };
            self.live.input(input);
            self.stir(u32::from(input.seat.0) << 1 | u32::from(input.is_down));
        }
        self.live.tick(cues);
        self.at.advance();
        self.stir(self.engine().event_count() as u32);
    }

    fn stir(&mut self, value: u32) {
        self.trace = (self.trace ^ value).wrapping_mul(STIR).rotate_left(13);
    }

    pub fn checksum(&self) -> Checksum {
        let summary = self.live.summary();
        Checksum(self.trace ^ (summary.score.0 as u32).wrapping_mul(STIR) ^ summary.time.0)
    }
}
