//! Keeping the paddle out from under bombs, a boss's blows and unwelcome power-ups.

use super::forecast::{self, Arrival};
use super::side::Side;
use crate::core::Ticks;
use crate::games::bricks::rules::{
    Attack, BOMB_SPEED, Fixed, PADDLE_TOP, Paddle, Stance, TIME_TO_GET_CLEAR,
};

/// The room to leave between the paddle's end and the centre of each kind of threat.
const BOMB_CLEARANCE: Fixed = Fixed::px(6);
const BLOW_CLEARANCE: Fixed = Fixed::px(18);
const CAPSULE_CLEARANCE: Fixed = Fixed::px(16);
/// A threat further off than this is no reason to move yet.
const NOTICE: Ticks = Ticks::millis(900);
/// The time allowed for acting on a plan that is a moment old.
const SLACK: Ticks = Ticks::millis(80);

#[derive(Clone, Copy)]
pub struct Threat {
    landing: Arrival,
    clearance: Fixed,
}

impl Threat {
    /// The nearest threat that would cost a life. A blow waits while a last `ball` is coming down.
    pub fn deadly(side: &Side, wanted: Fixed, ball: Option<Arrival>) -> Option<Self> {
        let paddle = side.own_paddle().bounds();
        let mut threats = Vec::new();
        for bomb in side.bombs().filter(|bomb| bomb.top() < paddle.bottom()) {
            let drop = (Fixed::px(PADDLE_TOP) - bomb.bottom()).max(Fixed::ZERO);
            let landing =
                Arrival { x: bomb.centre.x, after: Ticks(drop.share(BOMB_SPEED, 1) as u32) };
            threats.push(Self { landing, clearance: BOMB_CLEARANCE });
        }
        if let Some(boss) = side.boss()
            && let (stance, left) = boss.stance()
            && let Stance::Warning(attack) | Stance::Striking(attack) = stance
            && matches!(attack, Attack::Slam | Attack::Pincers)
        {
            let after = match ball {
                _ if stance == Stance::Striking(attack) => Ticks::ZERO,
                Some(ball) if side.balls().len() == 1 && ball.after < left => {
                    left.max(ball.after + TIME_TO_GET_CLEAR)
                }
                _ => left,
            };
            for target in boss.targets() {
                let landing = Arrival { x: target.centre.x, after };
                threats.push(Self { landing, clearance: BLOW_CLEARANCE });
            }
        }
        // Whichever is first on the way to where the paddle is going.
        let toward = paddle.centre.x
            + (wanted - paddle.centre.x).clamp(-paddle.reach.x / 2, paddle.reach.x / 2);
        threats.into_iter().min_by_key(|threat| (threat.landing.x - toward).abs())
    }

    pub fn capsule(side: &Side) -> Option<Self> {
        let landing = *forecast::capsule_landings(side, false).first()?;
        Some(Self { landing, clearance: CAPSULE_CLEARANCE })
    }

    /// The place nearest to `wanted` that is safe, unless there is time to return `ball` first.
    pub fn avoid(self, paddle: &Paddle, wanted: Fixed, ball: Option<Arrival>) -> Fixed {
        let Arrival { x, after } = self.landing;
        let clearance = paddle.bounds().reach.x + self.clearance;
        let fits = |edge: &Fixed| paddle.within_field(*edge) == *edge;
        let edges = || [x - clearance, x + clearance].into_iter().filter(fits);
        let leaves_time = |ball: Arrival| {
            edges().any(|edge| ball.after + Paddle::time_to_cover(edge - wanted) + SLACK < after)
        };
        if after > NOTICE || ball.is_some_and(leaves_time) {
            return wanted;
        }
        let is_in_reach = |edge: Fixed| {
            let beyond = (paddle.x() - edge).signum() == (edge - x).signum();
            beyond || Paddle::time_to_cover(edge - paddle.x()) <= after
        };
        let goal = ball.map_or(wanted, |ball| ball.x);
        let nearest_goal =
            edges().filter(|&edge| is_in_reach(edge)).min_by_key(|&edge| (edge - goal).abs());
        let safe_edge =
            nearest_goal.or_else(|| edges().min_by_key(|&edge| (edge - paddle.x()).abs()));
        safe_edge.map_or(wanted, |edge| if edge < x { wanted.min(edge) } else { wanted.max(edge) })
    }
}
