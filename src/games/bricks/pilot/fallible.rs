//! A first-time player's strategy: slow to react, poor at judging, and with no thought of aiming.

use std::collections::VecDeque;

use super::dodge::Threat;
use super::forecast::{self, Arrival};
use super::side::Side;
use crate::core::{Chance, Purpose, Seed, Ticks};
use crate::games::bricks::rules::Fixed;

const REACTION_TIME: Ticks = Ticks::millis(250);
const GLANCE_TIME: Ticks = Ticks::millis(50);
/// The standard deviation of where the paddle stands for a ball that drops straight down.
const CLUMSINESS: Fixed = Fixed::px(18);
/// What is added to that deviation, as a percentage of the way across that the ball has still to go.
const MISJUDGEMENT_PERCENT: i32 = 15;
/// The pilot goes for a power-up that is this near to landing, if no ball is falling.
const NEAR_GIFT_TIME: Ticks = Ticks::millis(800);

#[derive(Clone, Debug)]
pub struct Fallible {
    chance: Chance,
    now: Ticks,
    /// What the pilot has seen and not yet acted on: when it will act, and where it will go.
    intentions: VecDeque<(Ticks, Fixed)>,
    target: Option<Fixed>,
    /// The pilot's error for this fall of the ball, in hundredths of a standard deviation.
    error: Option<i32>,
}

impl Fallible {
    pub fn new(seed: Seed) -> Self {
        Self {
            chance: Chance::new(seed, Purpose::PILOT_ERROR, &[]),
            now: Ticks::ZERO,
            intentions: VecDeque::new(),
            target: None,
            error: None,
        }
    }

    /// Where the paddle should be. Call it once a tick.
    pub fn target(&mut self, side: &Side) -> Option<Fixed> {
        self.now.advance();
        if self.now.0.is_multiple_of(GLANCE_TIME.0) {
            let intention = side.own_paddle().within_field(self.glance(side));
            self.intentions.push_back((self.now + REACTION_TIME, intention));
        }
        if self.intentions.front().is_some_and(|&(due, _)| due <= self.now) {
            self.target = self.intentions.pop_front().map(|(_, x)| x);
        }
        self.target
    }

    fn glance(&mut self, side: &Side) -> Fixed {
        let (wanted, landing) = match forecast::returnable_balls(side).first() {
            Some(&ball) if !ball.heading.rising => {
                let landing = forecast::landing(side, ball);
                let way = ball.heading.velocity(side.ball_speed()).x.abs() * landing.after.0 as i32;
                (landing.x + self.error_over(way), Some(landing))
            }
            rising => {
                self.error = None;
                let trailing = rising.map_or(side.own_paddle().x(), |ball| ball.position.x);
                (near_gift(side).map_or(trailing, |capsule| capsule.x), None)
            }
        };
        Threat::deadly(side, wanted, landing)
            .map_or(wanted, |it| it.avoid(side.own_paddle(), wanted, landing))
    }

    /// How far off the pilot judges a ball that has `way` still to go across.
    fn error_over(&mut self, way: Fixed) -> Fixed {
        // Three even draws of this width sum to a bell curve with a deviation of 100.
        let draw = || (0..3).map(|_| self.chance.between(-100, 100)).sum();
        let error = *self.error.get_or_insert_with(draw);
        (CLUMSINESS + way.scaled(MISJUDGEMENT_PERCENT, 100)).scaled(error, 100)
    }
}

fn near_gift(side: &Side) -> Option<Arrival> {
    forecast::capsule_landings(side, true).into_iter().find(|it| it.after <= NEAR_GIFT_TIME)
}
