//! The computer's snake in a duel, at three strengths.
//!
//! It keeps no state, so a resumed match goes on as it would have. It looks only at where the
//! snakes lie, and never at a turn that is pressed and not yet taken.

mod position;
mod strengths;
#[cfg(test)]
mod tests;

use self::position::Position;
use super::rules::{Contestant, DuelGame, Phase, RIVAL, Strength, players};
use crate::core::{
    Chance, Control, Direction, Input, Pilot, PilotName, Pilots, Purpose, Seat, Seed, Setup, Ticks,
};
use crate::kit::buttons::RELEASE;

/// A rival turns this long after a step, as a person would, unless a step is too short for that.
const REACTION: Ticks = Ticks(12);
/// On one step in this many, each weaker strength is not paying attention and goes straight on.
const EASY_LAPSE_ODDS: u32 = 22;
const FAIR_LAPSE_ODDS: u32 = 260;

/// The expert plays as well as its rival, and the fallible pilot as the easy one does.
///
/// Where an autopilot plays, a rival takes any other seat that was a person's. With no rival, as
/// among a party's guests, the autopilot takes them all.
pub fn pilots(setup: &Setup, autopilot: Option<PilotName>, seed: Seed) -> Pilots<DuelGame> {
    let rival = Strength::named(setup.options.get(RIVAL));
    let mut pilots: Pilots<DuelGame> = Vec::new();
    for (seat, player) in (0..).map(Seat).zip(players(&setup.options)) {
        let strength = match (player, autopilot) {
            (Contestant::Rival(strength), _) => strength,
            (Contestant::Person, None) => continue,
            (Contestant::Person, Some(PilotName::EXPERT)) => rival.unwrap_or(Strength::Fierce),
            (Contestant::Person, Some(name)) => {
                let named = Strength::named(name.0).unwrap_or(Strength::Easy);
                rival.filter(|_| seat != Seat::FIRST).unwrap_or(named)
            }
        };
        let starts_the_match = autopilot.is_some() && seat == Seat::FIRST;
        pilots.push(Box::new(DuelPilot { seat, strength, seed, starts_the_match }));
    }
    pilots
}

struct DuelPilot {
    seat: Seat,
    strength: Strength,
    seed: Seed,
    starts_the_match: bool,
}

impl DuelPilot {
    /// Whether to decide now. A frozen snake has no moves to go by, and so goes by the others'.
    fn is_due(&self, game: &DuelGame) -> bool {
        let board = game.board();
        let (since, length) = match board.glide_of(self.seat) {
            (since, length) if since < length => (since, length),
            _ => (board.since_step(), board.step_length()),
        };
        since == REACTION.min(Ticks(length.0 * 3 / 4))
    }

    fn choose(&self, game: &DuelGame) -> Option<Direction> {
        let key = [self.seat.0.into(), game.round(), game.board().steps()];
        let mut chance = Chance::new(self.seed, Purpose::PILOT_ERROR, &key);
        let position = Position::new(game, game.board(), self.seat);
        let mut ways = position.ways(self.seat);
        if chance.below(2) == 0 {
            ways.swap(1, 2);
        }
        // Among equals the last wins, and that should be straight on.
        let ways = ways.into_iter().rev();
        match self.strength {
            Strength::Easy if chance.below(EASY_LAPSE_ODDS) == 0 => None,
            Strength::Fair if chance.below(FAIR_LAPSE_ODDS) == 0 => None,
            _ => ways.max_by_key(|&way| strengths::worth(&position, way, self.strength)),
        }
    }
}

impl Pilot<DuelGame> for DuelPilot {
    fn act(&mut self, game: &DuelGame, inputs: &mut Vec<Input>) {
        let board = game.board();
        if game.phase() == Phase::Lobby && self.starts_the_match {
            inputs.extend(Input::tap(self.seat, Control::Press(RELEASE)));
        } else if game.phase() == Phase::Running
            && self.is_due(game)
            && board.is_living(self.seat)
            && !board.is_frozen(self.seat)
            && let Some(way) = self.choose(game)
            && Some(way) != board.snake_of(self.seat).heading()
        {
            inputs.extend(Input::tap(self.seat, Control::Steer(way)));
        }
    }

    fn seat(&self) -> Seat {
        self.seat
    }
}
