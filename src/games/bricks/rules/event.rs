//! What can happen in a game of bricks, and what it scores.

use super::{
    Attack, BossKind, Brick, Capsule, HitResult, LevelBonus, Meeting, Multiplier, PowerUp, Slot,
    Vector,
};
use crate::core::{Score, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    LevelBegan,
    Released,
    EdgeHit(Vector),
    PaddleHit,
    Grabbed,
    /// One of a pair has returned the ball that the other sent.
    Passed(Seat),
    /// Passes have brought a second ball, at this place.
    BallEarned(Vector),
    BrickStruck(BrickHit),
    BrickLaid(Vector),
    BrickMended(Vector),
    Met(Meeting),
    NetHit(Vector),
    /// A trapped ball was fetched back from this place.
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
    /// The boss's next phase begins.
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
    BonusAwarded(LevelBonus),
    LevelCleared,
    /// The player left a level that could not be finished.
    MovedOn,
}

/// What happened to one brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrickHit {
    pub slot: Slot,
    pub at: Vector,
    /// A rainbow brick counts as the colour that it showed.
    pub was: Brick,
    pub was_rainbow: bool,
    pub result: HitResult,
    /// How many explosions lie between the blow and this brick.
    pub link: u32,
    pub multiplier: Multiplier,
}

impl BrickHit {
    pub fn is_gone(&self) -> bool {
        matches!(self.result, HitResult::Destroyed | HitResult::Exploded)
    }

    /// Whether the hit brings the level's end nearer, and will not mend.
    pub fn is_lasting(&self) -> bool {
        self.is_gone()
            || self.result == HitResult::Weakened && !matches!(self.was, Brick::Mending(_))
    }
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
            Self::BrickStruck(hit) => {
                let points = match (hit.result, hit.was) {
                    // A brick that mends could be milked for ever.
                    (HitResult::Withstood, _) | (HitResult::Weakened, Brick::Mending(_)) => 0,
                    (HitResult::Weakened, Brick::Red | Brick::Veiled) => 10,
                    (HitResult::Weakened, _) => 15,
                    (HitResult::Destroyed | HitResult::Exploded, _) => 20,
                };
                multiplied(points, hit.multiplier)
            }
            Self::UfoHit(_) => Score(10),
            Self::BossWounded(_, multiplier) => multiplied(250, multiplier),
            Self::PowerUpCaught(power_up) => power_up.points(),
            Self::BonusAwarded(bonus) => Score(bonus.for_time().0 + bonus.for_lives().0),
            _ => Score(0),
        }
    }
}
