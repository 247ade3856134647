//! A shared board as a guest has it: the confirmed game, and the guess that is shown.

use super::replica::{Fault, Replica};
use crate::audio::Cue;
use crate::core::{Input, PilotName, Seat, Seed, Ticks};
use crate::party::guess::Guess;
use crate::party::messages::{LaneNews, Stroke, Strokes};
use crate::runs::RunPlan;

/// With nothing confirmed for this long, the picture stands still.
const MOST_GUESSED: Ticks = Ticks::seconds(1);
/// How much is played between two frames, to catch up with a contest that is under way.
pub const CATCH_UP: Ticks = Ticks::seconds(30);
/// A guest who is further behind than this neither shows nor sounds what it has missed.
pub const MOST_RETOLD: Ticks = Ticks::millis(500);

pub struct Board {
    pub guess: Guess,
    seat: Option<Seat>,
    /// The guest's inputs that the host has not answered, each with the tick that it asked for.
    unanswered: Vec<(Ticks, Input)>,
    unsent: Strokes,
    /// Whether news has come since the guess was last corrected.
    is_stale: bool,
    /// The guest's presses that the host has answered, and how many of those it moved to another tick.
    pub presses: (u32, u32),
}

impl Board {
    pub fn new(
        real: &Replica,
        plan: &RunPlan,
        seat: Option<Seat>,
        pilot: Option<PilotName>,
    ) -> Self {
        let mut guess = Guess::new(&real.lane);
        guess.engine.seat_pilots(&plan.setup, pilot, plan.seed.unwrap_or(Seed(0)));
        guess.engine.keep_pilots(seat.as_slice());
        let (unanswered, unsent) = Default::default();
        Self { guess, seat, unanswered, unsent, is_stale: false, presses: (0, 0) }
    }

    pub fn press(&mut self, real: &Replica, input: Input) {
        let Some(input) = self.seat.map(|seat| Input { seat, ..input }) else { return };
        if let Some(stroke) = Stroke::of(input, true, real.lane.game()) {
            self.unanswered.push((self.guess.at(), input));
            self.unsent.push((self.guess.at(), stroke));
        }
    }

    pub fn take_unsent(&mut self) -> Strokes {
        std::mem::take(&mut self.unsent)
    }

    /// The host answers a guest's strokes in the order in which they were sent.
    pub fn note_news(&mut self, news: &LaneNews) {
        self.is_stale = true;
        for &(taken, stroke) in &news.strokes {
            let is_own = stroke.is_by_hand() && Some(stroke.seat()) == self.seat;
            if is_own && !self.unanswered.is_empty() {
                let (asked, input) = self.unanswered.remove(0);
                self.presses.0 += u32::from(input.is_down);
                self.presses.1 += u32::from(input.is_down && asked != taken);
            }
        }
    }

    /// Plays what the host has confirmed, and guesses again from there.
    pub fn learn(&mut self, real: &mut Replica) -> Result<(), Fault> {
        if !std::mem::take(&mut self.is_stale) && real.backlog() == Ticks::ZERO {
            return Ok(());
        }
        let is_far_behind = real.confirmed > self.guess.at() + MOST_RETOLD;
        for _ in 0..real.backlog().min(CATCH_UP).0 {
            self.guess.confirm(&mut real.lane);
            real.check()?;
        }
        if is_far_behind {
            self.guess.engine.show_guess(None);
        }
        self.guess.correct(&real.lane, &self.unanswered);
        Ok(())
    }

    /// Says whether the picture could go on.
    pub fn step(&mut self, real: &Replica, cues: &mut Vec<Cue>) -> bool {
        if self.guess.at() >= real.lane.at() + MOST_GUESSED && !real.lane.is_over() {
            self.guess.engine.show_guess(Some(cues));
            return false;
        }
        let mut inputs = Vec::new();
        self.guess.engine.ask_pilots(&mut inputs);
        for input in inputs {
            self.press(real, input);
        }
        self.guess.step(&real.lane, &self.unanswered, Some(cues));
        true
    }

    /// Shows the game just as it stopped.
    pub fn stop(&mut self, real: &Replica) {
        self.unanswered.clear();
        self.guess.engine.return_to(real.lane.engine());
    }
}
