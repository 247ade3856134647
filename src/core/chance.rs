//! Chance, keyed by what it decides, so that two players on one seed meet the same game.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What all of a run's chance comes from. It is small enough for people to type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u32);

impl Seed {
    pub const MILLION: u32 = 1_000_000;

    /// The last six digits, which are the date in a daily challenge's seed.
    pub fn date_digits(self) -> u32 {
        self.0 % Self::MILLION
    }
}

/// What a draw decides. The numbers are part of the rules: never change one.
///
/// Purposes need differ only within a game.
/// The kit has 1 to 4 and 10 to 13, so a new game counts from 30.
#[derive(Clone, Copy, Debug)]
pub struct Purpose(pub u32);

impl Purpose {
    pub const DAILY: Self = Self(21);
    /// Chance outside the rules, such as where a spark flies.
    pub const DECORATION: Self = Self(100);
    pub const PILOT_ERROR: Self = Self(101);
    /// The seeds and the ids of a party's contests.
    pub const PARTY: Self = Self(102);
}

#[derive(Clone, Debug)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    /// The stream of draws for one decision, named by `purpose` and `key`.
    pub fn new(seed: Seed, purpose: Purpose, key: &[u32]) -> Self {
        let start = Self::from_state(u64::from(seed.0) << 32 | u64::from(purpose.0));
        key.iter().fold(start, |mut chance, &part| {
            Self::from_state(chance.0.next_u64() ^ u64::from(part))
        })
    }

    fn from_state(state: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(state))
    }

    /// A number in `0..bound`. `rand`'s own range sampling may change between its versions.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws(seed: u32, purpose: Purpose, key: &[u32]) -> [u32; 4] {
        let mut chance = Chance::new(Seed(seed), purpose, key);
        [(); 4].map(|()| chance.below(1000))
    }

    /// The values come from a separate implementation of SplitMix64 and xoshiro256++.
    #[test]
    fn draws_are_the_same_on_every_machine() {
        assert_eq!(draws(7, Purpose(1), &[0]), [806, 488, 339, 577]);
        assert_eq!(draws(u32::MAX, Purpose(5), &[2, 41]), [616, 452, 65, 472]);
    }

    #[test]
    fn every_part_of_the_key_matters() {
        let base = draws(7, Purpose(5), &[1, 2]);
        assert_ne!(base, draws(8, Purpose(5), &[1, 2]));
        assert_ne!(base, draws(7, Purpose(1), &[1, 2]));
        assert_ne!(base, draws(7, Purpose(5), &[2, 1]));
    }
}
