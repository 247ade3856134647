//! What can happen in a game of bricks, and what it scores.

use super::{Brick, Capsule, Damage, Effect, PowerUp, Vector};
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
    PowerUpCaught(PowerUp),
    PowerUpEnded(PowerUp),
    /// A power-up set off from the ceiling, as no brick had been damaged for a while.
    HelpSent(Capsule),
    LasersFired,
    TimeAttackWarning,
    Descended,
    UfoHit(Vector),
    UfoDestroyed,
    BombWarning,
    BombDropped,
    BombLanded(Vector),
    BallLost(Vector),
    LifeLost(LossCause),
    LifeGained,
    /// The bricks reached the paddle's row.
    Overrun,
    LevelCleared,
}

/// What cost a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossCause {
    Floor,
    Bomb,
}

impl Event {
    pub fn points(&self) -> Score {
        Score(match self {
            Self::BrickStruck(damage) => match (damage.effect, damage.was) {
                (Effect::Withstood, _) => 0,
                (Effect::Weakened, Brick::Red) => 10,
                (Effect::Weakened, _) => 15,
                (Effect::Destroyed | Effect::Exploded, _) => 20,
            },
            Self::UfoHit(_) => 10,
            _ => 0,
        })
    }
}
