//! Whose doing the applause is. It decides nothing in play, and only tells a player what each act earned.

use super::{MOST_RIDERS, Multiplier};
use crate::core::{Score, Ticks};

/// Shares are counted in parts of this.
const WHOLE: u64 = 1 << 10;

/// An amount for each place in the troupe.
pub type ByRider<T> = [T; MOST_RIDERS];

/// The riders that a ball owes something to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Debts {
    /// What each rider has added to the ball's multiplier.
    pub raises: ByRider<u32>,
    /// The rider without whom there would be no such ball.
    pub brought: Option<usize>,
    pub burns: Option<usize>,
    pub charges: Option<usize>,
    pub charm: Option<usize>,
    /// The rider who gave the ball the end of its flight, and how much that is.
    pub flight: Option<(usize, Ticks)>,
}

/// A multiplier divided, with what each rider added to it divided alike.
pub fn divided(
    multiplier: Multiplier,
    raises: ByRider<u32>,
    divisor: u32,
) -> (Multiplier, ByRider<u32>) {
    (Multiplier(multiplier.0.div_ceil(divisor)), raises.map(|raise| raise / divisor))
}

/// What a brick is worth, and how much of that each rider added.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub total: u64,
    added: ByRider<u64>,
}

impl Worth {
    pub fn of(base: u32) -> Self {
        Self { total: base.into(), ..Self::default() }
    }

    pub fn add(&mut self, rider: usize, amount: u64) {
        self.total = self.total.saturating_add(amount);
        self.added[rider] = self.added[rider].saturating_add(amount);
    }
}

/// Divides the points for one brick among the riders.
///
/// What the brick would have scored with no acts is nobody's. The rest goes to each rider in
/// proportion to what would be lost without it: the brick itself, its worth, or its multiplier.
pub fn shares(
    points: Score,
    breaker: Option<usize>,
    worth: &Worth,
    (multiplier, raises): (Multiplier, &ByRider<u32>),
) -> ByRider<Score> {
    let (mut claims, mut plain_worth, mut plain_multiplier) = ([0; MOST_RIDERS], WHOLE, WHOLE);
    for (rider, claim) in claims.iter_mut().enumerate() {
        let of_worth = part(WHOLE, worth.added[rider], worth.total);
        let of_multiplier = part(WHOLE, raises[rider].into(), multiplier.0.into());
        plain_worth = plain_worth.saturating_sub(of_worth);
        plain_multiplier = plain_multiplier.saturating_sub(of_multiplier);
        *claim = if breaker == Some(rider) { WHOLE } else { of_worth + of_multiplier };
    }
    let unaided = if breaker.is_some() { 0 } else { plain_worth * plain_multiplier / WHOLE };
    let (aided, all_claims) = (part(points.0, WHOLE - unaided, WHOLE), claims.iter().sum());
    claims.map(|claim| Score(part(aided, claim, all_claims)))
}

/// `amount` times `numerator` over `denominator`, which is no less than the numerator.
fn part(amount: u64, numerator: u64, denominator: u64) -> u64 {
    match amount.checked_mul(numerator) {
        Some(0) => 0,
        Some(product) => product / denominator,
        None => (u128::from(amount) * u128::from(numerator) / u128::from(denominator)) as u64,
    }
}
