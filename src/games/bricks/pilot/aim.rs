//! Choosing the part of the paddle to return a ball with.

use super::forecast::{self, Arrival};
use super::side::Side;
use crate::core::Ticks;
use crate::games::bricks::rules::{
    BALL_RADIUS, Ball, Brick, Fixed, PADDLE_TOP, PowerUp, Slot, Vector,
};

/// How many places are tried on each side of the paddle's centre.
const PLACES: i32 = 8;
/// The places shift by a part of their spacing for each shot, so that a miss is not repeated.
const SHIFTS: u32 = 5;

// A shot costs the ticks until it does harm, less what that harm is worth.
const FOE_WORTH: i32 = 600;
const FUSE_WORTH: i32 = 300;
/// A half-broken brick that mends will soon be whole again.
const HALF_BROKEN_WORTH: i32 = 300;
/// Breaking a barrier only opens a way, so any other harm comes first.
const BARRIER_WORTH: i32 = -600;
/// What a descending brick gains for each row that it is nearer to the paddle.
const LOW_ROW_WORTH: i32 = 40;

/// Where the paddle should stand to make the best of the `shot`th ball that it aims.
pub fn best_paddle_x(side: &Side, landing: Arrival, shot: u32) -> Fixed {
    let paddle = side.own_paddle();
    let spacing = paddle.bounds().reach.x / (PLACES + 1);
    let shift = spacing.scaled((shot % SHIFTS) as i32, SHIFTS as i32);
    let places = (-PLACES..PLACES)
        .map(|place| landing.x + spacing * place + shift)
        .filter(|&x| paddle.within_field(x) == x)
        .filter(|&x| Arrival { x, ..landing }.is_reachable_from(paddle.x(), Fixed::ZERO))
        .collect::<Vec<Fixed>>();
    let from = Vector { x: landing.x, y: Fixed::px(PADDLE_TOP - BALL_RADIUS) };
    let priced = places.iter().filter_map(|&x| {
        let heading = paddle.deflect(paddle.x() + landing.x - x);
        Some((cost(side, Ball::flying(from, heading), landing.after)?, x))
    });
    // With nothing in sight, varied shots find a way in sooner than one shot repeated.
    let blind = || places.get((shot as usize * 7).checked_rem(places.len())?).copied();
    // In a corner there is only a little room to vary in.
    let cornered = paddle.within_field(landing.x);
    let inward = Fixed::px((cornered - landing.x).signum() * (shot % SHIFTS) as i32);
    priced.min().map(|(_, x)| x).or_else(blind).unwrap_or(cornered + inward)
}

/// A place for the paddle on the side of the ball that it is already on. It is off centre, or a crowd
/// of balls could be kept bouncing straight up and down for ever.
pub fn hasty_paddle_x(side: &Side, landing: Arrival, shot: u32) -> Fixed {
    let paddle = side.own_paddle().bounds();
    let lean = paddle.reach.x.scaled(2 + (shot % SHIFTS) as i32, PLACES);
    if paddle.centre.x < landing.x { landing.x - lean } else { landing.x + lean }
}

/// The cost of a shot, of which less is better, or `None` for a shot that harms nothing.
fn cost(side: &Side, ball: Ball, wait: Ticks) -> Option<i32> {
    let mut flight = forecast::flight(side, ball, wait).take_while(|it| !it.has_landed());
    flight.find_map(|point| {
        let hits_foe = point.wounds_boss || point.is_level_with_ufo(side);
        let worth = if hits_foe { FOE_WORTH } else { brick_worth(side, point.struck?)? };
        Some(point.after.0 as i32 - worth)
    })
}

fn brick_worth(side: &Side, slot: Slot) -> Option<i32> {
    let (brick, has) = (side.wall().get(slot)?, |power_up| side.powers().has(power_up));
    let worth = match brick {
        Brick::Steel if has(PowerUp::Rocket) => BARRIER_WORTH,
        Brick::Steel | Brick::Iron | Brick::Jester if has(PowerUp::Through) => BARRIER_WORTH,
        _ if !brick.is_breakable() => return None,
        Brick::Charge => FUSE_WORTH,
        Brick::Mending(..Brick::FULLY_MENDED) => HALF_BROKEN_WORTH,
        _ => 0,
    };
    let descending = side.until_time_attack() == Some(Ticks::ZERO);
    let lowness = if descending { slot.row as i32 * LOW_ROW_WORTH } else { 0 };
    Some(worth + if brick.is_breakable() { lowness } else { 0 })
}
