//! The parts of a version of the rules that give the whip, the ovation, the pay and the shop their numbers.

use super::Fruit;
use crate::core::Ticks;

#[derive(Debug)]
pub struct WhipSpec {
    pub crack: Ticks,
    /// The wait after a crack that met a ball, and after one that met none.
    pub rest: Ticks,
    pub limp: Ticks,
    /// What a whip adds to a ball's multiplier, besides the bat that it also is.
    pub bonus: u32,
}

#[derive(Debug)]
pub struct OvationSpec {
    /// An ovation lasts the shortest time and a quarter of the round's time left, up to the longest.
    pub shortest: Ticks,
    pub longest: Ticks,
    pub deliveries: Deliveries,
    /// Applause of so many times the target pays so much fruit.
    pub prizes: [(u64, Fruit); 3],
    /// What each prize adds to the ovation, so that a great build buys more play.
    pub prize_time: Ticks,
}

/// How fast broken bricks come back.
#[derive(Clone, Copy, Debug)]
pub struct Deliveries {
    /// How long a brick's outline shows before it is set, and so the time between two deliveries.
    pub every: Ticks,
    pub most: usize,
}

/// A board that is nearly bare comes back whole, so that a strong build does not starve itself.
#[derive(Clone, Copy, Debug)]
pub struct CleanSweepSpec {
    /// The most of the board's bricks that may be left, not counting safes.
    pub percent_left: u32,
    /// What it adds to the multiplier of each ball in the air.
    pub bonus: u32,
    /// The least time between two.
    pub rest: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub enum Pay {
    /// Time left over pays applause, and a fruit for each so much. Fruit on the floor is gathered.
    /// Bricks give fruit less often, so stalling never pays.
    ForTime { time_per_fruit: Ticks },
    /// A won round pays this much. Fruit has to be eaten.
    Wage(Fruit),
}

/// What a shop sells under one version of the rules. A price is that of the first of its kind.
#[derive(Debug)]
pub struct ShopSpec {
    /// An act in the troupe is dealt this many times as often, or few would ever get a second star.
    pub owned_weight: u32,
    pub reroll: Fruit,
    /// Without these, a shop sells only rerolls and hearts, and a hire closes it.
    pub extras: Option<Extras>,
}

#[derive(Debug)]
pub struct Extras {
    /// The price of a hire after the free one.
    pub hire: Fruit,
    pub hold: Fruit,
    pub ball: Fruit,
    pub star: Fruit,
    /// What a third star costs on top, by a hire or by itself, so that no troupe ends with all it could have.
    pub third_star: Fruit,
}
