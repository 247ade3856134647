//! The expert's strategy: the ball comes first, and time to spare goes on power-ups and the UFO.

use super::aim;
use super::dodge::Threat;
use super::forecast::{self, Arrival};
use super::side::Side;
use crate::core::Ticks;
use crate::games::bricks::rules::{Fixed, Paddle};

const PLAN_TIME: Ticks = Ticks::millis(50);
/// How many balls the expert follows. With more than that in play, it has no time to aim.
const MOST_WATCHED: usize = forecast::MOST_RETURNABLE;
/// The expert chooses a shot when the ball is this near.
const AIMING_TIME: Ticks = Ticks::millis(700);
/// A forecast that moves by more than this needs a new shot.
const AIM_TOLERANCE: Fixed = Fixed::px(3);
/// The time in hand with which the paddle must be back from a detour.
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
    pub fn target(&mut self, side: &Side) -> Option<Fixed> {
        self.shot.take_if(|shot| shot.expires_in.count_down());
        self.until_plan.count_down();
        if self.until_plan == Ticks::ZERO {
            self.until_plan = PLAN_TIME;
            self.target = Some(side.own_paddle().within_field(self.plan(side)));
        }
        self.target
    }

    fn plan(&mut self, side: &Side) -> Fixed {
        let paddle = side.own_paddle();
        let reach = paddle.bounds().reach.x;
        let ball = next_ball(side);
        let return_x = ball.map_or(paddle.x(), |ball| self.return_x(side, ball));
        let mut target = detour(side, return_x, ball).unwrap_or(return_x);
        if let Some(capsule) = Threat::capsule(side) {
            let aside = capsule.avoid(paddle, target, ball);
            if ball.is_none_or(|ball| can_return(ball, aside, reach)) {
                target = aside;
            }
        }
        Threat::deadly(side, target, ball).map_or(target, |it| it.avoid(paddle, target, ball))
    }

    fn return_x(&mut self, side: &Side, ball: Arrival) -> Fixed {
        self.shot.take_if(|shot| (shot.landing - ball.x).abs() > AIM_TOLERANCE);
        if self.shot.is_none() && ball.after <= AIMING_TIME {
            self.shots_aimed += 1;
            let crowded = side.balls().len() > MOST_WATCHED;
            let choose = if crowded { aim::hasty_paddle_x } else { aim::best_paddle_x };
            let offset = choose(side, ball, self.shots_aimed) - ball.x;
            self.shot = Some(Shot { landing: ball.x, offset, expires_in: ball.after + PLAN_TIME });
        }
        ball.x + self.shot.map_or(Fixed::ZERO, |shot| shot.offset)
    }
}

/// The first ball to land that the paddle can get to, or else the first.
fn next_ball(side: &Side) -> Option<Arrival> {
    let paddle = side.own_paddle().bounds();
    let watched = forecast::returnable_balls(side).into_iter();
    watched
        .map(|ball| forecast::landing(side, ball))
        .min_by_key(|it| (!it.is_reachable_from(paddle.centre.x, paddle.reach.x), it.after))
}

/// Whether a paddle that lingers at `x` can still return the ball.
fn can_return(ball: Arrival, x: Fixed, reach: Fixed) -> bool {
    Arrival { after: ball.after - SPARE_TIME - SPARE_TIME, ..ball }.is_reachable_from(x, reach)
}

/// Somewhere worth being that leaves time to get back to `return_x` for the ball.
fn detour(side: &Side, return_x: Fixed, ball: Option<Arrival>) -> Option<Fixed> {
    let paddle = side.own_paddle().bounds();
    let balls = side.balls().iter().take(MOST_WATCHED).filter(|ball| ball.held_at.is_none());
    // The UFO flies midway between a pair, so one of them must go twice as far to move it.
    let across = |it: Arrival| Arrival {
        x: side.partners_paddle().map_or(it.x, |other| it.x * 2 - other.x()),
        ..it
    };
    let ufo = balls.filter_map(|&ball| forecast::ufo_meeting(side, ball)).map(across);
    let capsules = forecast::capsule_landings(side, true).into_iter();
    let mut detours = ufo.map(|it| (it, UFO_REACH)).chain(capsules.map(|it| (it, paddle.reach.x)));
    detours.find_map(|(detour, reach)| {
        let x = detour.nearest_to(return_x, reach);
        let back_after = detour.after + Paddle::time_to_cover(return_x - x) + SPARE_TIME;
        let fits = ball.is_none_or(|ball| back_after <= ball.after);
        (fits && detour.is_reachable_from(paddle.centre.x, reach)).then_some(x)
    })
}
