//! What a round pays.

use super::specs::Pay;
use super::{Fruit, Reward, Ring};
use crate::core::Score;

/// The fruit of [`Reward::Fruit`].
pub const FRUIT_REWARD: Fruit = Fruit(12);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payout {
    pub is_won: bool,
    /// The fruit from the ring.
    pub fruit: Fruit,
    pub fruit_for_time: Fruit,
    pub applause_for_time: Score,
    pub wage: Fruit,
    pub fruit_for_ovation: Fruit,
    pub reward: Option<Reward>,
}

impl Payout {
    pub(super) fn of(ring: &Ring, pay: Pay, is_won: bool) -> Self {
        let (left, eaten) =
            (ring.time_left(), Self { is_won, fruit: ring.fruit_eaten(), ..Self::default() });
        match pay {
            Pay::ForTime { time_per_fruit } => Self {
                fruit: Fruit(eaten.fruit.0 + ring.fruit_on_floor().0),
                fruit_for_time: Fruit(left.0.div_ceil(time_per_fruit.0)),
                applause_for_time: Score(
                    ring.target().0 / 100 * left.share(ring.time_limit(), 100) as u64,
                ),
                ..eaten
            },
            Pay::Wage(wage) if is_won => Self {
                wage,
                fruit_for_ovation: ring.fruit_for_ovation(),
                reward: ring.booking().reward,
                ..eaten
            },
            Pay::Wage(_) => eaten,
        }
    }

    pub fn all_fruit(self) -> Fruit {
        let reward = if self.reward == Some(Reward::Fruit) { FRUIT_REWARD } else { Fruit(0) };
        let parts = [self.fruit, self.fruit_for_time, self.wage, self.fruit_for_ovation, reward];
        Fruit(parts.iter().map(|fruit| fruit.0).sum())
    }
}
