//! The host's pilots on a shared board: those of the computer's seats, and those who stand in for guests.
//!
//! They steer by a guess at the present, as the guests do, so that their moves reach everyone in time.

use super::track::Track;
use crate::core::{Input, PilotName, Seat, Seed, Ticks};
use crate::party::guess::Guess;
use crate::party::messages::Stroke;
use crate::runs::RunPlan;

pub struct Crew {
    guess: Guess,
    plan: RunPlan,
    stand_in: PilotName,
    seats: Vec<Seat>,
    /// The controls that are down, by a pilot or by a guest.
    held: Vec<Input>,
    /// For each seat, the tick of its latest stroke, before which none may follow.
    latest: Vec<Ticks>,
}

impl Crew {
    pub fn new(track: &Track, plan: &RunPlan, stand_in: PilotName) -> Self {
        Self {
            guess: Guess::new(&track.lane),
            plan: plan.clone(),
            stand_in,
            seats: Vec::new(),
            held: Vec::new(),
            latest: vec![Ticks::ZERO; plan.game.controls.seats.into()],
        }
    }

    /// Takes an input at the tick that it asks for, or else at the earliest that it can.
    pub fn take(&mut self, track: &mut Track, asked: Ticks, input: Input, is_by_hand: bool) {
        let latest = &mut self.latest[input.seat.index()];
        *latest = asked.max(*latest).max(track.lane.at());
        if let Some(stroke) = Stroke::of(input, is_by_hand, self.plan.game) {
            track.take(*latest, stroke);
        }
        self.held.retain(|&held| held != Input { is_down: true, ..input });
        self.held.extend(input.is_down.then_some(input));
    }

    /// Lets go of all that a seat holds.
    pub fn let_go(&mut self, track: &mut Track, seat: Seat) {
        for input in self.held.clone().into_iter().filter(|input| input.seat == seat) {
            self.take(track, Ticks::ZERO, Input { is_down: false, ..input }, false);
        }
    }

    /// Gives a fresh pilot to every seat but those that guests are steering.
    pub fn leave_to_guests(&mut self, track: &mut Track, steered: &[Seat]) {
        let all = (0..self.plan.game.controls.seats).map(Seat);
        let seats = Vec::from_iter(all.filter(|seat| !steered.contains(seat)));
        if seats == self.seats {
            return;
        }
        for seat in std::mem::replace(&mut self.seats, seats.clone()).into_iter().chain(seats) {
            self.let_go(track, seat);
        }
        let seed = self.plan.seed.unwrap_or(Seed(0));
        self.guess.engine.seat_pilots(&self.plan.setup, Some(self.stand_in), seed);
        self.guess.engine.keep_pilots(&self.seats);
    }

    /// Lets the pilots steer up to `now`, and plays the real game up to `confirmed`.
    pub fn advance(&mut self, track: &mut Track, confirmed: Ticks, now: Ticks) {
        if !self.seats.is_empty() {
            self.guess.correct(&track.lane, &[]);
            let mut inputs = Vec::new();
            while self.guess.at() < now {
                self.guess.engine.ask_pilots(&mut inputs);
                for input in inputs.drain(..) {
                    self.take(track, self.guess.at(), input, false);
                }
                self.guess.step(&track.lane, &[], None);
            }
        }
        while track.lane.at() < confirmed && !track.lane.is_over() {
            self.guess.confirm(&mut track.lane);
        }
        self.guess.engine.show_guess(None);
    }
}
