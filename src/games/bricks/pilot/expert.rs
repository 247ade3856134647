//! The expert's mind: the ball comes first, and time to spare goes on power-ups and the UFO.

use super::aim;
use super::dodge::Hazard;
use super::forecast::{self, Arrival};
use crate::core::Ticks;
use crate::games::bricks::rules::{Fixed, Paddle, Playfield};

const PLAN_TIME: Ticks = Ticks::millis(50);
/// How many balls it follows. With more than that in play, it has no time to aim.
const MOST_WATCHED: usize = 3;
/// It chooses a shot when the ball is this near.
const AIMING_TIME: Ticks = Ticks::millis(700);
/// A forecast that moves by more than this needs a new shot.
const AIM_TOLERANCE: Fixed = Fixed::px(3);
/// The time in hand with which it must be back from an errand.
const SPARE_TIME: Ticks = Ticks::millis(120);
/// How near to a ball the UFO's centre is brought.
const UFO_REACH: Fixed = Fixed::px(12);

#[derive(Clone, Copy, Debug)]
struct Shot {
    landing: Fixed,
    /// Where the paddle stands, measured from the ball.
    offset: Fixed,
    expires_in: Ticks,
}

#[derive(Clone, Debug, Default)]
pub struct Expert {
    target: Option<Fixed>,
    until_plan: Ticks,
    shot: Option<Shot>,
    shots_aimed: u32,
}

impl Expert {
    /// Where the paddle should be. Call it once a tick.
    pub fn target(&mut self, playfield: &Playfield) -> Option<Fixed> {
        self.shot.take_if(|shot| shot.expires_in.count_down());
        self.until_plan.count_down();
        if self.until_plan == Ticks::ZERO {
            self.until_plan = PLAN_TIME;
            self.target = Some(forecast::within_field(playfield.paddle(), self.plan(playfield)));
        }
        self.target
    }

    fn plan(&mut self, playfield: &Playfield) -> Fixed {
        let paddle = playfield.paddle();
        let reach = paddle.bounds().reach.x;
        let ball = next_ball(playfield);
        let stance = ball.map_or(paddle.x(), |ball| self.stance(playfield, ball));
        let mut target = errand(playfield, stance, ball).unwrap_or(stance);
        if let Some(capsule) = Hazard::capsule(playfield) {
            let aside = capsule.avoid(paddle, target, ball);
            if ball.is_none_or(|ball| can_return(ball, aside, reach)) {
                target = aside;
            }
        }
        Hazard::deadly(playfield, target, ball).map_or(target, |it| it.avoid(paddle, target, ball))
    }

    fn stance(&mut self, playfield: &Playfield, ball: Arrival) -> Fixed {
        self.shot.take_if(|shot| (shot.landing - ball.x).abs() > AIM_TOLERANCE);
        if self.shot.is_none() && ball.after <= AIMING_TIME {
            self.shots_aimed += 1;
            let crowded = playfield.balls().len() > MOST_WATCHED;
            let choose = if crowded { aim::hasty_stance } else { aim::best_stance };
            let offset = choose(playfield, ball, self.shots_aimed) - ball.x;
            self.shot = Some(Shot { landing: ball.x, offset, expires_in: ball.after + PLAN_TIME });
        }
        ball.x + self.shot.map_or(Fixed::ZERO, |shot| shot.offset)
    }
}

/// The first ball to land that the paddle can get to, or else the first.
fn next_ball(playfield: &Playfield) -> Option<Arrival> {
    let paddle = playfield.paddle().bounds();
    let watched = forecast::pressing_balls(playfield).into_iter().take(MOST_WATCHED);
    watched
        .map(|ball| forecast::landing(playfield, ball))
        .min_by_key(|it| (!it.is_reachable_from(paddle.centre.x, paddle.reach.x), it.after))
}

/// Whether a paddle that lingers at `x` can still return the ball.
fn can_return(ball: Arrival, x: Fixed, reach: Fixed) -> bool {
    Arrival { after: ball.after - SPARE_TIME - SPARE_TIME, ..ball }.is_reachable_from(x, reach)
}

/// Somewhere worth being that leaves time to get back to `stance` for the ball.
fn errand(playfield: &Playfield, stance: Fixed, ball: Option<Arrival>) -> Option<Fixed> {
    let paddle = playfield.paddle().bounds();
    let balls = playfield.balls().iter().take(MOST_WATCHED).filter(|ball| ball.held_at.is_none());
    let ufo = balls.filter_map(|&ball| forecast::ufo_meeting(playfield, ball));
    let capsules = forecast::capsule_landings(playfield, true).into_iter();
    let mut errands = ufo.map(|it| (it, UFO_REACH)).chain(capsules.map(|it| (it, paddle.reach.x)));
    errands.find_map(|(errand, reach)| {
        let x = errand.nearest_to(stance, reach);
        let back_after = errand.after + Paddle::time_to_cover(stance - x) + SPARE_TIME;
        let fits = ball.is_none_or(|ball| back_after <= ball.after);
        (fits && errand.is_reachable_from(paddle.centre.x, reach)).then_some(x)
    })
}
