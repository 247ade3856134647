//! Where the things in the air are going, judged from what is on screen.

use super::side::Side;
use crate::core::{Ticks, sort_by_key};
use crate::games::bricks::rules::{
    Axis, Ball, BossPart, Brick, Capsule, Fixed, Obstacle, PADDLE_TOP, Paddle, Playfield, PowerUp,
    Slot,
};

/// Nothing is followed further ahead than this, which bounds the work of one tick.
const HORIZON: Ticks = Ticks::seconds(2);
/// How long a partner is taken to need before it sets off for a ball.
const PARTNERS_DELAY: Ticks = Ticks::millis(300);
/// No pilot thinks of more balls than this.
pub const MOST_RETURNABLE: usize = 3;
const PADDLE_LINE: Fixed = Fixed::px(PADDLE_TOP);

/// A place across the field, and how soon something will be there.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub x: Fixed,
    pub after: Ticks,
}

impl Arrival {
    /// The nearest place to `x` that is within `reach` of this one.
    pub fn nearest_to(self, x: Fixed, reach: Fixed) -> Fixed {
        x.clamp(self.x - reach, self.x + reach)
    }

    /// Whether a paddle that sets off from `x` can be within `reach` in time.
    pub fn is_reachable_from(self, x: Fixed, reach: Fixed) -> bool {
        Paddle::time_to_cover(self.nearest_to(x, reach) - x) <= self.after
    }
}

/// A ball at one tick of its flight.
#[derive(Clone, Copy)]
pub struct FlightPoint {
    pub ball: Ball,
    pub after: Ticks,
    pub struck: Option<Slot>,
    pub wounds_boss: bool,
}

impl FlightPoint {
    pub fn has_landed(&self) -> bool {
        !self.ball.heading.rising && self.ball.bounds().bottom() > PADDLE_LINE
    }

    /// Whether the ball has risen to where the UFO flies.
    pub fn is_level_with_ufo(&self, playfield: &Playfield) -> bool {
        let above = |bottom| self.ball.heading.rising && self.ball.bounds().top() < bottom;
        playfield.ufo().is_some_and(|ufo| above(ufo.bounds().bottom()))
    }

    pub fn arrival(&self) -> Arrival {
        Arrival { x: self.ball.position.x, after: self.after }
    }
}

/// A ball's flight up to the horizon, as if no brick broke on the way, or scattered it.
///
/// It sets off after `wait`, when the rows and the boss will have moved on.
pub fn flight(
    playfield: &Playfield,
    mut ball: Ball,
    wait: Ticks,
) -> impl Iterator<Item = FlightPoint> {
    let (speed, through) = (playfield.ball_speed(), playfield.powers().has(PowerUp::Through));
    let wall = playfield.wall();
    let is_passed = move |brick| through && brick != Brick::Granite || !wall.can_be_seen(brick);
    (1..=HORIZON.0).map(Ticks).map(move |after| {
        let (mut struck, ahead) = (None, wait + after);
        for axis in [Axis::Across, Axis::Down] {
            match ball.slide(axis, speed, wall, ahead) {
                None => {}
                Some(Obstacle::Edge) => ball.bounce(axis),
                Some(Obstacle::Brick(slot)) => {
                    if wall.get(slot).is_some_and(|brick| wall.can_be_seen(brick)) {
                        struck = Some(slot);
                    }
                    if wall.get(slot).is_some_and(is_passed) {
                        ball.advance(axis, speed);
                    } else {
                        ball.bounce(axis);
                    }
                }
            }
        }
        ball.meet_fittings(wall, ahead);
        let touched = playfield.boss().and_then(|boss| boss.part_at(ball.bounds(), ahead));
        if let Some((_, part)) = touched {
            ball.glance_off(part);
        }
        FlightPoint {
            ball,
            after,
            struck,
            wounds_boss: matches!(touched, Some((BossPart::WeakPoint, _))),
        }
    })
}

/// Where a ball comes down, or failing that where it is at the horizon.
pub fn landing(playfield: &Playfield, ball: Ball) -> Arrival {
    let mut arrival = Arrival { x: ball.position.x, after: Ticks::ZERO };
    for point in flight(playfield, ball, Ticks::ZERO) {
        arrival = point.arrival();
        if point.has_landed() {
            break;
        }
    }
    arrival
}

/// Where the UFO, and so the paddle, must be for a ball to hit it before coming down.
pub fn ufo_meeting(playfield: &Playfield, ball: Ball) -> Option<Arrival> {
    playfield.ufo()?;
    let mut points = flight(playfield, ball, Ticks::ZERO).take_while(|point| !point.has_landed());
    points.find(|point| point.is_level_with_ufo(playfield)).map(|point| point.arrival())
}

/// The flying balls that can still be returned, roughly in the order in which they will land.
///
/// One of a pair takes those that are due to it, and any that its partner will not get to.
pub fn returnable_balls(side: &Side) -> Vec<Ball> {
    let playfield = side.playfield;
    let is_mine = |ball: &Ball| match side.partners_paddle().map(Paddle::bounds) {
        Some(partner) if ball.receiver() != side.seat => {
            let arrival = || landing(playfield, *ball);
            let late = |it: Arrival| Arrival { after: it.after - PARTNERS_DELAY, ..it };
            !ball.heading.rising
                && !late(arrival()).is_reachable_from(partner.centre.x, partner.reach.x)
        }
        _ => true,
    };
    let in_play = |ball: &Ball| ball.held_at.is_none() && ball.position.y < PADDLE_LINE;
    let mut balls: Vec<Ball> = playfield.balls().iter().copied().filter(in_play).collect();
    sort_by_key(&mut balls, |ball| {
        let Ball { position, heading, .. } = *ball;
        let drop = if heading.rising { PADDLE_LINE + position.y } else { PADDLE_LINE - position.y };
        drop.share(heading.velocity(playfield.ball_speed()).y.abs(), 1)
    });
    balls.into_iter().filter(is_mine).take(MOST_RETURNABLE).collect()
}

/// Where the lowest few capsules of one sort come down, the soonest first.
pub fn capsule_landings(playfield: &Playfield, helpful: bool) -> Vec<Arrival> {
    const MOST_WATCHED: usize = 6;
    let bottom = playfield.paddle().bounds().bottom();
    let mut capsules = playfield.capsules().to_vec();
    capsules.retain(|it| it.power_up.is_helpful() == helpful && it.bounds().top() < bottom);
    sort_by_key(&mut capsules, |capsule| -capsule.position.y);
    capsules.truncate(MOST_WATCHED);
    let mut landings =
        Vec::from_iter(capsules.iter().filter_map(|&it| capsule_landing(playfield, it)));
    sort_by_key(&mut landings, |landing| landing.after);
    landings
}

fn capsule_landing(playfield: &Playfield, mut capsule: Capsule) -> Option<Arrival> {
    for tick in 0..HORIZON.0 {
        capsule = playfield.moved(capsule);
        if capsule.bounds().bottom() > PADDLE_LINE {
            return Some(Arrival { x: capsule.position.x, after: Ticks(tick) });
        }
    }
    None
}
