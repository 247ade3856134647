//! The kinds of food, where each helping lands, and when the bonus comes and goes.

use super::{Cell, Event, Maze};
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

/// The food on a board. It is dealt by count, so the nth helping has the same candidates in every
/// game on a seed. Its methods take `is_vacant`, which says that no snake is on a cell.
#[derive(Clone, Debug)]
pub struct Pantry {
    seed: Seed,
    level: u32,
    /// Where food may lie.
    floor: Vec<Cell>,
    foods: Vec<Food>,
    /// How many of each kind have been dealt.
    served: [u32; 3],
    /// Until the bonus appears or, while it is out, until it goes. Zero if there are none.
    bonus_timer: Ticks,
}

impl Pantry {
    pub fn new(maze: &Maze, seed: Seed, level: u32) -> Self {
        let floor = maze.reachable_floor();
        Self { seed, level, floor, foods: Vec::new(), served: [0; 3], bonus_timer: Ticks::ZERO }
    }

    pub fn floor_size(&self) -> u32 {
        self.floor.len() as u32
    }

    pub fn foods(&self) -> &[Food] {
        &self.foods
    }

    pub fn bonus_left(&self) -> Option<Ticks> {
        self.bonus().map(|_| self.bonus_timer)
    }

    fn bonus(&self) -> Option<Cell> {
        self.foods.iter().find(|food| food.kind == FoodKind::Bonus).map(|food| food.cell)
    }

    /// Puts a kind on the menu: the bonus after a wait, and any other at once.
    pub fn stock(&mut self, kind: FoodKind, is_vacant: impl Fn(Cell) -> bool) {
        if kind == FoodKind::Bonus {
            self.await_bonus();
        } else {
            self.serve(kind, &is_vacant);
        }
    }

    pub fn take(&mut self, cell: Cell) -> Option<Food> {
        let food = self.foods.remove(self.foods.iter().position(|food| food.cell == cell)?);
        if food.kind == FoodKind::Bonus {
            self.await_bonus();
        }
        Some(food)
    }

    /// Follows an eaten helping with the next.
    pub fn replace(
        &mut self,
        kind: FoodKind,
        is_vacant: impl Fn(Cell) -> bool,
        events: &mut Vec<Event>,
    ) {
        if kind != FoodKind::Bonus && self.serve(kind, &is_vacant).is_none() {
            // The bonus holds the last free cell, and ordinary food comes first.
            self.withdraw_bonus(events);
            self.serve(kind, &is_vacant);
        }
    }

    pub fn age_bonus(&mut self, is_vacant: impl Fn(Cell) -> bool, events: &mut Vec<Event>) {
        if !self.bonus_timer.count_down() {
            return;
        }
        if self.bonus().is_some() {
            self.withdraw_bonus(events);
        } else if let Some(cell) = self.serve(FoodKind::Bonus, &is_vacant) {
            self.bonus_timer = BONUS_LIFE;
            events.push(Event::BonusAppeared(cell));
        } else {
            self.await_bonus();
        }
    }

    /// Takes cells out of the floor, and moves the food that was on them.
    pub fn close(&mut self, doomed: impl Fn(Cell) -> bool, is_vacant: impl Fn(Cell) -> bool) {
        self.floor.retain(|&cell| !doomed(cell));
        let buried: Vec<Food> = self.foods.extract_if(.., |food| doomed(food.cell)).collect();
        for food in buried {
            self.stock(food.kind, &is_vacant);
        }
    }

    fn withdraw_bonus(&mut self, events: &mut Vec<Event>) {
        if let Some(bonus) = self.bonus().and_then(|cell| self.take(cell)) {
            events.push(Event::BonusExpired(bonus.cell));
        }
    }

    fn await_bonus(&mut self) {
        let spread = LONGEST_BONUS_WAIT - SHORTEST_BONUS_WAIT;
        let extra = self.chance(Purpose::BonusWait, FoodKind::Bonus).below(spread.0 + 1);
        self.bonus_timer = SHORTEST_BONUS_WAIT + Ticks(extra);
    }

    /// Deals the next helping of a kind, unless no cell is free.
    fn serve(&mut self, kind: FoodKind, is_vacant: &impl Fn(Cell) -> bool) -> Option<Cell> {
        let purpose = match kind {
            FoodKind::Apple => Purpose::Food,
            FoodKind::Double => Purpose::DoubleFood,
            FoodKind::Bonus => Purpose::BonusFood,
        };
        let mut chance = self.chance(purpose, kind);
        self.served[kind as usize] += 1;
        let is_free =
            |&cell: &Cell| is_vacant(cell) && self.foods.iter().all(|food| food.cell != cell);
        let mut pick = |cells: &[Cell]| (!cells.is_empty()).then(|| chance.pick(cells));
        let candidate = (0..CANDIDATES).filter_map(|_| pick(&self.floor)).find(is_free);
        let cell = candidate
            .or_else(|| pick(&self.floor.iter().copied().filter(is_free).collect::<Vec<_>>()))?;
        self.foods.push(Food { kind, cell });
        Some(cell)
    }

    fn chance(&self, purpose: Purpose, kind: FoodKind) -> Chance {
        Chance::new(self.seed, purpose, &[self.level, self.served[kind as usize]])
    }

    #[cfg(test)]
    pub fn arrange(&mut self, foods: Vec<Food>) {
        self.foods = foods;
    }
}
