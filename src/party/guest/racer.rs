//! A guest's own run in a race. It is played here with no delay, and the host replays it.

use crate::audio::Cue;
use crate::catalogue::Engine;
use crate::core::{Input, PilotName, Seat, Seed, Ticks};
use crate::party::lane::Lane;
use crate::party::limits::STROKES_PER_MESSAGE;
use crate::party::messages::{Stroke, Strokes};
use crate::runs::RunPlan;

pub struct Racer {
    pub lane: Lane,
    strokes: Strokes,
    /// How many of them the host has, or will have soon.
    sent: usize,
    /// Holds the pilot, which is shown the run before each tick.
    pilot: Option<Box<dyn Engine>>,
}

impl Racer {
    pub fn new(plan: &RunPlan, pilot: Option<PilotName>) -> Self {
        let lane = Lane::new(plan);
        let pilot = pilot.map(|name| {
            let mut engine = lane.engine().fork();
            engine.seat_pilots(&plan.setup, Some(name), plan.seed.unwrap_or(Seed(0)));
            engine
        });
        Self { lane, strokes: Vec::new(), sent: 0, pilot }
    }

    /// Whether this run holds all that the host has of it. It does not after a reload.
    pub fn holds(&self, strokes: usize, reached: Ticks) -> bool {
        self.strokes.len() >= strokes && self.lane.at() >= reached
    }

    /// Sends again whatever was lost with a line.
    pub fn resend_from(&mut self, strokes: usize) {
        self.sent = strokes;
    }

    /// Takes up the run where the host has it, with nothing held down.
    pub fn resume(&mut self, history: &Strokes, reached: Ticks) {
        let mut held = Vec::new();
        for &(tick, stroke) in history {
            self.lane.settle(tick, stroke);
            if let Some(input) = stroke.input(self.lane.game()) {
                held.retain(|&other| other != Input { is_down: true, ..input });
                held.extend(input.is_down.then_some(input));
            }
        }
        (self.strokes, self.sent) = (history.clone(), history.len());
        while self.lane.at() < reached {
            self.lane.step(None);
        }
        for input in held {
            self.press(Input { is_down: false, ..input });
        }
    }

    pub fn press(&mut self, input: Input) {
        let stroke = Stroke::of(Input { seat: Seat::FIRST, ..input }, true, self.lane.game());
        if let Some(stroke) = stroke
            && !self.lane.is_over()
        {
            self.lane.settle(self.lane.at(), stroke);
            self.strokes.push((self.lane.at(), stroke));
        }
    }

    pub fn step(&mut self, cues: &mut Vec<Cue>) {
        let mut inputs = Vec::new();
        if let Some(pilot) = &mut self.pilot {
            pilot.return_to(self.lane.engine());
            pilot.ask_pilots(&mut inputs);
        }
        for input in inputs {
            self.press(input);
        }
        self.lane.step(Some(cues));
    }

    /// As many strokes as fit a message, and the tick before which no more will follow.
    pub fn take_unsent(&mut self) -> (Strokes, Ticks) {
        let end = self.strokes.len().min(self.sent + STROKES_PER_MESSAGE);
        let strokes = self.strokes[std::mem::replace(&mut self.sent, end)..end].to_vec();
        (strokes, self.strokes.get(end).map_or(self.lane.at(), |&(tick, _)| tick))
    }
}
