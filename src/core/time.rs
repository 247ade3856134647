//! Game time.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// A whole number of ticks.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Ticks(pub u32);

impl Ticks {
    /// The tick rate is fine enough that drawing needs no interpolation and no ball
    /// moves 2 px in a tick.
    pub const PER_SECOND: u32 = 240;
    pub const ZERO: Self = Self(0);

    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(Self::PER_SECOND))
    }

    pub const fn millis(millis: u32) -> Self {
        Self(millis * Self::PER_SECOND / 1000)
    }

    pub fn whole_seconds(self) -> u32 {
        self.0 / Self::PER_SECOND
    }

    /// The seconds rounded up, as a countdown shows them.
    pub fn seconds_left(self) -> u32 {
        self.0.div_ceil(Self::PER_SECOND)
    }

    pub fn hundredths(self) -> u64 {
        u64::from(self.0) * 100 / u64::from(Self::PER_SECOND)
    }

    pub fn advance(&mut self) {
        *self += Self(1);
    }

    /// Counts down one tick, and says whether that was the last.
    pub fn count_down(&mut self) -> bool {
        let last = self.0 == 1;
        *self = *self - Self(1);
        last
    }

    /// The part of `whole` that this time is of `span`, and at most all of it.
    pub fn share(self, span: Self, whole: i32) -> i32 {
        (i64::from(self.min(span).0) * i64::from(whole) / i64::from(span.0.max(1))) as i32
    }
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Subtracting ticks stops at zero.
impl Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// The game speed of the settings, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(pub u8);

impl Speed {
    pub const FULL: Self = Self(100);
    pub const ALL: [Self; 3] = [Self(50), Self(75), Self::FULL];

    pub fn percent(self) -> u32 {
        self.0.into()
    }
}
