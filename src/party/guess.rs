//! A shared board as it probably stands now: the confirmed game, played on with the input that is known.

use super::lane::Lane;
use crate::audio::Cue;
use crate::catalogue::Engine;
use crate::core::{Input, Ticks};

/// A guest's own inputs that the host has not answered, each with the tick that it asked for.
pub type Unanswered<'a> = &'a [(Ticks, Input)];

pub struct Guess {
    pub engine: Box<dyn Engine>,
    at: Ticks,
}

impl Guess {
    pub fn new(lane: &Lane) -> Self {
        Self { engine: lane.engine().fork(), at: lane.at() }
    }

    pub fn at(&self) -> Ticks {
        self.at
    }

    /// Plays a tick of the real game.
    pub fn confirm(&mut self, lane: &mut Lane) {
        let from = lane.at();
        lane.step(None);
        self.engine.note_confirmed(lane.engine(), from);
    }

    /// Goes back to what is confirmed, and from there to the tick that it had reached.
    pub fn correct(&mut self, lane: &Lane, own: Unanswered) {
        let reached = std::mem::replace(&mut self.at, lane.at());
        self.engine.return_to(lane.engine());
        while self.at < reached {
            self.play(lane, own);
        }
    }

    /// With no `cues` to add to, nobody is watching.
    pub fn step(&mut self, lane: &Lane, own: Unanswered, cues: Option<&mut Vec<Cue>>) {
        self.play(lane, own);
        self.engine.show_guess(cues);
    }

    fn play(&mut self, lane: &Lane, own: Unanswered) {
        // An input that is late will be taken at the earliest tick that is left.
        let own = own.iter().filter(|&&(tick, _)| tick.max(lane.at()) == self.at);
        for input in lane.inputs_at(self.at).chain(own.map(|&(_, input)| input)) {
            // A button that only skips ahead would show a result, so it waits to be confirmed.
            if input.is_steering() || lane.game().controls.has_buttons_in_play {
                self.engine.input(input);
            }
        }
        self.engine.guess_tick(self.at);
        self.at.advance();
    }
}
