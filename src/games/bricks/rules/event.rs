//! What can happen in a game of bricks, and what it scores.

use super::{
    Attack, BossKind, Brick, Capsule, Damage, Effect, Meeting, Multiplier, PowerUp, Tally, Vector,
};
use crate::core::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    LevelBegan,
    Released,
    EdgeHit(Vector),
    PaddleHit,
    Grabbed,
    BrickStruck(Damage),
    BrickLaid(Vector),
    BrickMended(Vector),
    Met(Meeting),
    NetHit(Vector),
    /// From where it was trapped.
    BallFetched(Vector),
    ComboRose(Multiplier),
    ComboEnded,
    PowerUpCaught(PowerUp),
    PowerUpEnded(PowerUp),
    /// A power-up set off from the ceiling, as no brick had been damaged for a while.
    HelpSent(Capsule),
    LasersFired,
    TimeAttackWarning,
    Descended,
    UfoHit(Vector),
    UfoDestroyed,
    BossWarned(Attack),
    BossAttacked(Attack),
    BossOpened,
    ArmourHit(Vector),
    BossWounded(Vector, Multiplier),
    /// Its next phase begins.
    BossEnraged,
    BossBeaten(BossKind),
    BombWarning,
    BombDropped,
    BombLanded(Vector),
    BallLost(Vector),
    LifeLost(LossCause),
    LifeGained,
    /// The bricks reached the paddle's row.
    Overrun,
    Tallied(Tally),
    LevelCleared,
    /// The player left a level that could not be finished.
    MovedOn,
}

/// What cost a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossCause {
    Floor,
    Bomb,
    Crushed,
}

impl Event {
    pub fn points(&self) -> Score {
        let multiplied = |points: u64, by: Multiplier| Score(points * u64::from(by.0));
        match *self {
            Self::BrickStruck(damage) => {
                let points = match (damage.effect, damage.was) {
                    // A brick that mends could be milked for ever.
                    (Effect::Withstood, _) | (Effect::Weakened, Brick::Mending(_)) => 0,
                    (Effect::Weakened, Brick::Red | Brick::Veiled) => 10,
                    (Effect::Weakened, _) => 15,
                    (Effect::Destroyed | Effect::Exploded, _) => 20,
                };
                multiplied(points, damage.multiplier)
            }
            Self::UfoHit(_) => Score(10),
            Self::BossWounded(_, multiplier) => multiplied(250, multiplier),
            Self::PowerUpCaught(power_up) => power_up.points(),
            Self::Tallied(tally) => Score(tally.for_time().0 + tally.for_lives().0),
            _ => Score(0),
        }
    }
}
