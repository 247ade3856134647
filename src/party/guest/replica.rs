//! A guest's copy of one of the host's lanes, which checks itself against the host's.

use std::collections::VecDeque;

use crate::audio::Cue;
use crate::core::Ticks;
use crate::party::lane::Lane;
use crate::party::limits::MOST_STROKES;
use crate::party::messages::{Checksum, LaneNews};
use crate::runs::RunPlan;

/// More than four guests and their pilots can make in the longest contest.
const MOST_STROKES_IN_A_LANE: usize = 16 * MOST_STROKES;
const MOST_CHECKS_WAITING: usize = 64;

/// What a guest cannot go on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The host has sent what no host would.
    Garbled,
    /// The guest's game has come out otherwise than the host's.
    Mismatch,
}

pub struct Replica {
    pub lane: Lane,
    pub confirmed: Ticks,
    checks: VecDeque<(Ticks, Checksum)>,
    strokes: usize,
}

impl Replica {
    pub fn new(plan: &RunPlan) -> Self {
        Self { lane: Lane::new(plan), confirmed: Ticks::ZERO, checks: VecDeque::new(), strokes: 0 }
    }

    pub fn take(&mut self, news: &LaneNews, limit: Ticks) -> Result<(), Fault> {
        self.strokes += news.strokes.len();
        if self.strokes > MOST_STROKES_IN_A_LANE || news.confirmed > limit {
            return Err(Fault::Garbled);
        }
        for &(tick, stroke) in &news.strokes {
            if tick < self.confirmed || !self.lane.settle(tick, stroke) {
                return Err(Fault::Garbled);
            }
        }
        self.confirmed = self.confirmed.max(news.confirmed);
        self.checks.truncate(MOST_CHECKS_WAITING - 1);
        self.checks.extend(news.checksum.map(|checksum| (self.confirmed, checksum)));
        self.check()
    }

    pub fn backlog(&self) -> Ticks {
        self.confirmed - self.lane.at()
    }

    /// Plays a tick that is confirmed. Once the game is over, its view goes on.
    pub fn step(&mut self, cues: Option<&mut Vec<Cue>>) -> Result<(), Fault> {
        if self.backlog() > Ticks::ZERO || self.lane.is_over() {
            self.lane.step(cues);
        }
        self.check()
    }

    pub fn check(&mut self) -> Result<(), Fault> {
        while let Some(&(tick, checksum)) = self.checks.front().filter(|it| it.0 <= self.lane.at())
        {
            self.checks.pop_front();
            if tick == self.lane.at() && checksum != self.lane.checksum() {
                return Err(Fault::Mismatch);
            }
        }
        Ok(())
    }
}
