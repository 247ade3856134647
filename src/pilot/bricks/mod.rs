//! The pilot of Brick Carnival: a mind that says where the paddle should be, and hands on the keys.

mod aim;
mod dodge;
mod expert;
mod forecast;
mod novice;
#[cfg(test)]
mod tests;

use self::expert::Expert;
use self::novice::Novice;
use super::Pilot;
use crate::games::bricks::{BricksGame, Court, Fixed, PowerUp};
use crate::games::{Button, Direction, Input, Seed, Ticks};

/// How long a ball rests on the paddle, so that someone watching can see it there.
const SERVE_TIME: Ticks = Ticks::millis(400);

#[derive(Clone, Debug)]
enum Mind {
    Expert(Expert),
    Novice(Novice),
}

/// Plays Brick Carnival. The default is an expert.
#[derive(Clone, Debug)]
pub struct BricksPilot {
    mind: Mind,
    steering: Option<Button>,
    shooting: Option<Button>,
    ball_held_for: Ticks,
}

impl Default for BricksPilot {
    fn default() -> Self {
        Self::with(Mind::Expert(Expert::default()))
    }
}

impl BricksPilot {
    /// A first-time player, for judging difficulty. `seed` decides only its mistakes.
    pub fn fallible(seed: Seed) -> Self {
        Self::with(Mind::Novice(Novice::new(seed)))
    }

    fn with(mind: Mind) -> Self {
        Self { mind, steering: None, shooting: None, ball_held_for: Ticks::ZERO }
    }

    fn serve(&mut self, court: &Court, inputs: &mut Vec<Input>) {
        if court.balls().iter().any(|ball| ball.held_at.is_some()) {
            self.ball_held_for.advance();
        }
        if self.ball_held_for >= SERVE_TIME {
            self.ball_held_for = Ticks::ZERO;
            inputs.extend([Input::Down(Button::Release), Input::Up(Button::Release)]);
        }
    }
}

impl Pilot<BricksGame> for BricksPilot {
    fn act(&mut self, game: &BricksGame, inputs: &mut Vec<Input>) {
        let court = game.court();
        let target = match &mut self.mind {
            Mind::Expert(expert) => expert.target(court),
            Mind::Novice(novice) => novice.target(court),
        };
        let way = target.and_then(|target| way_to(target - court.paddle().x()));
        hold(&mut self.steering, way.map(Button::Steer), inputs);
        let armed = court.powers().has(PowerUp::Blaster);
        hold(&mut self.shooting, armed.then_some(Button::Shoot), inputs);
        self.serve(court, inputs);
    }
}

/// The key that closes a gap. A gap smaller than the paddle's least step is left, or it would shake.
fn way_to(gap: Fixed) -> Option<Direction> {
    let way = if gap < Fixed::ZERO { Direction::Left } else { Direction::Right };
    (gap.abs() > Fixed::px(1) / 2).then_some(way)
}

/// Moves a finger from the button that it holds to the one that is wanted.
fn hold(finger: &mut Option<Button>, wanted: Option<Button>, inputs: &mut Vec<Input>) {
    if *finger != wanted {
        inputs.extend(finger.map(Input::Up));
        inputs.extend(wanted.map(Input::Down));
        *finger = wanted;
    }
}
