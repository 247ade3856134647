//! The autopilot for Snake and Sprint: when it decides, and which planner it asks.

mod forager;
mod forecast;
mod lanes;
mod routes;
mod slips;
#[cfg(test)]
mod tests;
mod weaver;

use forager::Forager;
use slips::Slips;
use weaver::Weaver;

use super::Pilot;
use crate::games::snake::{Phase, SnakeGame};
use crate::games::{Button, Detail, Direction, Input, Seed, Standing, Ticks};

#[derive(Debug, Default)]
pub struct SnakePilot {
    /// Only on a board that it can fill.
    weaver: Option<Weaver>,
    forager: Forager,
    /// Only in a fallible pilot.
    slips: Option<Slips>,
    /// The game's count of steps at the last decision.
    decided_at: u32,
    turn: Option<Turn>,
}

/// A key that is about to be pressed.
#[derive(Clone, Copy, Debug)]
struct Turn {
    way: Direction,
    /// Counted from the last step.
    due: Ticks,
}

impl SnakePilot {
    /// A pilot that is sometimes late with a turn, as people are, for judging how hard a maze is.
    pub fn fallible(seed: Seed) -> Self {
        Self { slips: Some(Slips::new(seed)), ..Self::default() }
    }

    fn begin(&mut self, game: &SnakeGame) -> Option<Turn> {
        // One slip would break the weaver's pattern.
        self.weaver = if self.slips.is_none() { Weaver::for_game(game) } else { None };
        self.forager = Forager::default();
        self.choose(game).map(|way| Turn { way, due: Ticks::ZERO })
    }

    fn next_turn(&mut self, game: &SnakeGame) -> Option<Turn> {
        let snake = game.pit().snake();
        let way = self.choose(game).filter(|&way| Some(way) != snake.heading())?;
        let lateness = self.slips.as_mut().and_then(|slips| slips.lateness(snake));
        Some(Turn {
            way,
            due: lateness.map_or(Ticks::ZERO, |late| game.pit().step_length() + late),
        })
    }

    fn choose(&mut self, game: &SnakeGame) -> Option<Direction> {
        let woven = self.weaver.as_mut().and_then(|weaver| weaver.choose(game));
        woven.or_else(|| self.forager.choose(game))
    }
}

impl Pilot<SnakeGame> for SnakePilot {
    fn act(&mut self, game: &SnakeGame, inputs: &mut Vec<Input>) {
        let Detail::Snake { steps, .. } = game.summary().detail else { return };
        self.turn = match game.phase() {
            Phase::Ready => self.begin(game),
            Phase::Running if steps != self.decided_at => self.next_turn(game),
            Phase::Running => self.turn,
            Phase::Interlude { .. } | Phase::Over(_) => None,
        };
        self.decided_at = steps;
        if let Some(turn) = self.turn.take_if(|turn| game.pit().since_step() >= turn.due) {
            let key = Button::Steer(turn.way);
            inputs.extend([Input::Down(key), Input::Up(key)]);
        }
    }
}
