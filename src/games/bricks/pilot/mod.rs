//! The pilot of Brick Carnival. A strategy says where the paddle should be, and this presses the keys.

mod aim;
mod dodge;
mod expert;
mod forecast;
mod fallible;
mod side;
#[cfg(test)]
mod tests;

use self::expert::Expert;
use self::fallible::Fallible;
use self::side::Side;
use crate::core::{
    Control, Direction, Input, Pilot, PilotName, Pilots, Rules, Seat, Seed, Setup, Ticks,
};
use crate::games::bricks::rules::{BricksGame, DeadEnd, Fixed, Partner, PowerUp, VANISHING_TIME};
use crate::kit::buttons::{RELEASE, SHOOT};

/// How long a ball rests on the paddle, so that someone watching can see it there.
const SERVE_TIME: Ticks = Ticks::millis(400);

/// An autopilot steers both paddles of two people. The computer as a partner is always the expert.
pub fn pilots(setup: &Setup, autopilot: Option<PilotName>, seed: Seed) -> Pilots<BricksGame> {
    let named = |name, seed| match name {
        PilotName::FALLIBLE => BricksPilot::fallible(seed),
        _ => BricksPilot::expert(),
    };
    let first = autopilot.map(|name| named(name, seed));
    let second = match Partner::in_options(&setup.options) {
        None => None,
        Some(Partner::Person) => autopilot.map(|name| named(name, Seed(!seed.0))),
        Some(Partner::Computer) => Some(BricksPilot::expert()),
    };
    let second = second.map(|pilot| BricksPilot { seat: Seat::SECOND, ..pilot });
    first.into_iter().chain(second).map(|pilot| Box::new(pilot) as _).collect()
}

#[derive(Clone, Debug)]
enum Strategy {
    Expert(Expert),
    Fallible(Fallible),
}

#[derive(Clone, Debug)]
pub struct BricksPilot {
    seat: Seat,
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
        Self {
            seat: Seat::FIRST,
            strategy,
            steering: None,
            shooting: None,
            ball_held_for: Ticks::ZERO,
        }
    }

    fn serve(&mut self, side: &Side, inputs: &mut Vec<Input>) {
        if side.balls().iter().any(|ball| ball.held_at.is_some()) {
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
        let side = &Side { playfield: game.playfield(), seat: self.seat };
        // Only a forged recording has a partner under rules that know of none.
        if self.seat.index() >= side.paddles().len() {
            return;
        }
        // A partner keeps still until the serve, so that a long wait adds nothing to a recording.
        if self.seat == Seat::SECOND && game.is_waiting() {
            return hold(self.seat, &mut self.steering, None, inputs);
        }
        let target = match &mut self.strategy {
            Strategy::Expert(expert) => expert.target(side),
            Strategy::Fallible(fallible) => fallible.target(side),
        };
        let way = target.and_then(|target| way_to(target - side.own_paddle().x()));
        hold(
            self.seat,
            &mut self.steering,
            way.or_else(|| fidget(side)).map(Control::Steer),
            inputs,
        );
        // The buttons are the first seat's to press.
        if self.seat != Seat::FIRST {
            return;
        }
        let armed = side.powers().has(PowerUp::Blaster);
        hold(self.seat, &mut self.shooting, armed.then_some(Control::Press(SHOOT)), inputs);
        self.serve(side, inputs);
        if game.may_move_on() && side.dead_end().is_some_and(DeadEnd::is_sealed) {
            inputs.extend(Input::tap(Seat::FIRST, Control::Press(RELEASE)));
        }
    }

    fn seat(&self) -> Seat {
        self.seat
    }
}

/// The key that closes a gap. A gap smaller than the paddle's least step is left, or it would shake.
fn way_to(gap: Fixed) -> Option<Direction> {
    let way = if gap < Fixed::ZERO { Direction::Left } else { Direction::Right };
    (gap.abs() > Fixed::px(1) / 2).then_some(way)
}

/// A nudge that keeps the paddle from vanishing.
fn fidget(side: &Side) -> Option<Direction> {
    let is_fading = side.own_paddle().still_for() >= Ticks(VANISHING_TIME.0 / 2);
    (is_fading && side.powers().has(PowerUp::Vanish)).then_some(Direction::Left)
}

/// Moves a finger from the button that it holds to the one that is wanted.
fn hold(
    seat: Seat,
    finger: &mut Option<Control>,
    wanted: Option<Control>,
    inputs: &mut Vec<Input>,
) {
    if *finger != wanted {
        inputs.extend(finger.map(|control| Input { seat, ..Input::up(control) }));
        inputs.extend(wanted.map(|control| Input { seat, ..Input::down(control) }));
        *finger = wanted;
    }
}
