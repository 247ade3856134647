//! The kinds of food, and where each helping lands.

use super::Cell;
use crate::games::{Chance, Purpose, Score, Seed, Ticks};

pub const BONUS_LIFE: Ticks = Ticks::seconds(6);
const SHORTEST_BONUS_WAIT: Ticks = Ticks::seconds(8);
const LONGEST_BONUS_WAIT: Ticks = Ticks::seconds(20);
/// Candidates to try before choosing among the free cells, which only a crowded board needs.
const CANDIDATES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoodKind {
    Apple,
    /// Sprint's second food.
    Double,
    Bonus,
}

impl FoodKind {
    pub fn worth(self) -> Score {
        Score(match self {
            Self::Apple => 1,
            Self::Double => 2,
            Self::Bonus => 5,
        })
    }

    pub fn growth(self) -> u32 {
        if self == Self::Double { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Food {
    pub kind: FoodKind,
    pub cell: Cell,
}

/// Deals food by count, so that the nth helping has the same candidates however the game went.
#[derive(Clone, Debug)]
pub struct Pantry {
    seed: Seed,
    level: u32,
    served: [u32; 3],
}

impl Pantry {
    pub fn new(seed: Seed, level: u32) -> Self {
        Self { seed, level, served: [0; 3] }
    }

    /// The next helping of a kind, or `None` if no cell of `floor` is free.
    pub fn serve(
        &mut self,
        kind: FoodKind,
        floor: &[Cell],
        is_free: impl Fn(Cell) -> bool,
    ) -> Option<Food> {
        let purpose = match kind {
            FoodKind::Apple => Purpose::Food,
            FoodKind::Double => Purpose::DoubleFood,
            FoodKind::Bonus => Purpose::BonusFood,
        };
        let mut chance = self.chance(purpose, kind);
        self.served[kind as usize] += 1;
        let candidate = (0..CANDIDATES).map(|_| chance.pick(floor)).find(|&cell| is_free(cell));
        let cell = candidate.or_else(|| {
            let free: Vec<Cell> = floor.iter().copied().filter(|&cell| is_free(cell)).collect();
            (!free.is_empty()).then(|| chance.pick(&free))
        })?;
        Some(Food { kind, cell })
    }

    /// The wait before the next bonus.
    pub fn bonus_wait(&self) -> Ticks {
        let spread = LONGEST_BONUS_WAIT - SHORTEST_BONUS_WAIT;
        let extra = self.chance(Purpose::BonusWait, FoodKind::Bonus).below(spread.0 + 1);
        SHORTEST_BONUS_WAIT + Ticks(extra)
    }

    fn chance(&self, purpose: Purpose, kind: FoodKind) -> Chance {
        Chance::new(self.seed, purpose, &[self.level, self.served[kind as usize]])
    }
}
