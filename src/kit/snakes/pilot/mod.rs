//! The autopilot for one snake: when it decides, and which planner it asks.

mod explorer;
mod seeker;
mod forecast;
mod lanes;
mod routes;
mod slips;
#[cfg(test)]
mod tests;
mod filler;

use crate::core::{Control, Direction, Input, Pilot, PilotName, Pilots, Seat, Seed, Setup, Ticks};
use crate::kit::snakes::rules::{Phase, SoloGame};
use explorer::Explorer;
use filler::Filler;
use seeker::Seeker;
pub use slips::Slips;

/// The pilots of a game with one snake.
pub fn solo_pilots(_: &Setup, autopilot: Option<PilotName>, seed: Seed) -> Pilots<SoloGame> {
    match autopilot {
        None => vec![],
        Some(PilotName::FALLIBLE) => vec![Box::new(SnakePilot::fallible(seed))],
        Some(_) => vec![Box::new(SnakePilot::default())],
    }
}

#[derive(Debug, Default)]
pub struct SnakePilot {
    /// The planner for a board that the pilot can fill.
    filler: Option<Filler>,
    seeker: Seeker,
    /// The planner for a board with twists.
    explorer: Explorer,
    /// The mistakes of a fallible pilot.
    slips: Option<Slips>,
    /// The game's count of steps at the last decision.
    decided_at: u32,
    turn: Option<Turn>,
}

/// A key that is about to be pressed.
#[derive(Clone, Copy, Debug)]
struct Turn {
    way: Direction,
    /// When the key is pressed, counted from the last step.
    due: Ticks,
}

impl SnakePilot {
    /// A pilot that is sometimes late with a turn, as people are, for judging how hard a maze is.
    pub fn fallible(seed: Seed) -> Self {
        Self { slips: Some(Slips::new(seed)), ..Self::default() }
    }

    fn begin(&mut self, game: &SoloGame) -> Option<Turn> {
        // One slip would break the filler's pattern.
        self.filler = if self.slips.is_none() { Filler::for_game(game) } else { None };
        (self.seeker, self.explorer) = Default::default();
        self.choose(game).map(|way| Turn { way, due: Ticks::ZERO })
    }

    fn next_turn(&mut self, game: &SoloGame) -> Option<Turn> {
        let snake = game.board().snake();
        let way = self.choose(game).filter(|&way| Some(way) != snake.heading())?;
        let lateness = self.slips.as_mut().and_then(|slips| slips.lateness(snake));
        let due = lateness.map_or(Ticks::ZERO, |late| game.board().step_length() + late);
        Some(Turn { way, due })
    }

    fn choose(&mut self, game: &SoloGame) -> Option<Direction> {
        if game.board().is_twisted() {
            return self.explorer.choose(game.board());
        }
        let filling = self.filler.as_mut().and_then(|filler| filler.choose(game));
        filling.or_else(|| self.seeker.choose(game))
    }
}

impl Pilot<SoloGame> for SnakePilot {
    fn act(&mut self, game: &SoloGame, inputs: &mut Vec<Input>) {
        let steps = game.steps();
        self.turn = match game.phase() {
            Phase::Ready => self.begin(game),
            Phase::Running if steps != self.decided_at => self.next_turn(game),
            Phase::Running => self.turn,
            Phase::Interlude { .. } | Phase::Over(_) => None,
        };
        self.decided_at = steps;
        if let Some(turn) = self.turn.take_if(|turn| game.board().since_step() >= turn.due) {
            inputs.extend(Input::tap(Seat::FIRST, Control::Steer(turn.way)));
        }
    }
}
