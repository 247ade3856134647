//! The pilot of Brick Carnival. A strategy says where the paddle should be, and this presses the keys.

mod aim;
mod dodge;
mod expert;
mod forecast;
mod fallible;
#[cfg(test)]
mod tests;

use self::expert::Expert;
use self::fallible::Fallible;
use crate::core::{Control, Direction, Input, Pilot, PilotName, Pilots, Seat, Seed, Setup, Ticks};
use crate::games::bricks::rules::{BricksGame, DeadEnd, Fixed, Playfield, PowerUp, VANISHING_TIME};
use crate::kit::buttons::{RELEASE, SHOOT};

/// How long a ball rests on the paddle, so that someone watching can see it there.
const SERVE_TIME: Ticks = Ticks::millis(400);

pub fn pilots(_: &Setup, autopilot: Option<PilotName>, seed: Seed) -> Pilots<BricksGame> {
    match autopilot {
        None => vec![],
        Some(PilotName::FALLIBLE) => vec![Box::new(BricksPilot::fallible(seed))],
        Some(_) => vec![Box::new(BricksPilot::expert())],
    }
}

#[derive(Clone, Debug)]
enum Strategy {
    Expert(Expert),
    Fallible(Fallible),
}

#[derive(Clone, Debug)]
pub struct BricksPilot {
    strategy: Strategy,
    steering: Option<Control>,
    shooting: Option<Control>,
    ball_held_for: Ticks,
}

impl BricksPilot {
    pub fn expert() -> Self {
        Self::with(Strategy::Expert(Expert::default()))
    }

    /// A first-time player, for judging difficulty. `seed` decides only its mistakes.
    pub fn fallible(seed: Seed) -> Self {
        Self::with(Strategy::Fallible(Fallible::new(seed)))
    }

    fn with(strategy: Strategy) -> Self {
        Self { strategy, steering: None, shooting: None, ball_held_for: Ticks::ZERO }
    }

    fn serve(&mut self, playfield: &Playfield, inputs: &mut Vec<Input>) {
        if playfield.balls().iter().any(|ball| ball.held_at.is_some()) {
            self.ball_held_for.advance();
        }
        if self.ball_held_for >= SERVE_TIME {
            self.ball_held_for = Ticks::ZERO;
            inputs.extend(Input::tap(Seat::FIRST, Control::Press(RELEASE)));
        }
    }
}

impl Pilot<BricksGame> for BricksPilot {
    fn act(&mut self, game: &BricksGame, inputs: &mut Vec<Input>) {
        let playfield = game.playfield();
        let target = match &mut self.strategy {
            Strategy::Expert(expert) => expert.target(playfield),
            Strategy::Fallible(fallible) => fallible.target(playfield),
        };
        let way = target.and_then(|target| way_to(target - playfield.paddle().x()));
        hold(&mut self.steering, way.or_else(|| fidget(playfield)).map(Control::Steer), inputs);
        let armed = playfield.powers().has(PowerUp::Blaster);
        hold(&mut self.shooting, armed.then_some(Control::Press(SHOOT)), inputs);
        self.serve(playfield, inputs);
        if game.may_move_on() && playfield.dead_end().is_some_and(DeadEnd::is_sealed) {
            inputs.extend(Input::tap(Seat::FIRST, Control::Press(RELEASE)));
        }
    }
}

/// The key that closes a gap. A gap smaller than the paddle's least step is left, or it would shake.
fn way_to(gap: Fixed) -> Option<Direction> {
    let way = if gap < Fixed::ZERO { Direction::Left } else { Direction::Right };
    (gap.abs() > Fixed::px(1) / 2).then_some(way)
}

/// A nudge that keeps the paddle from vanishing.
fn fidget(playfield: &Playfield) -> Option<Direction> {
    let is_fading = playfield.paddle().still_for() >= Ticks(VANISHING_TIME.0 / 2);
    (is_fading && playfield.powers().has(PowerUp::Vanish)).then_some(Direction::Left)
}

/// Moves a finger from the button that it holds to the one that is wanted.
fn hold(finger: &mut Option<Control>, wanted: Option<Control>, inputs: &mut Vec<Input>) {
    if *finger != wanted {
        inputs.extend(finger.map(Input::up));
        inputs.extend(wanted.map(Input::down));
        *finger = wanted;
    }
}
