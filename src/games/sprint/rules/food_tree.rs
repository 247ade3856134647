//! Every way that a seed's food can fall, and what each asks of a snake that has no body.

use super::{FOODS, WINNING_LENGTH};
use crate::core::{Cell, Seed};
use crate::kit::snakes::rules::{COLUMNS, ROWS};

pub const START: Cell = Cell::new(COLUMNS / 2, ROWS / 2);

/// The board between two meals, and all that can follow.
pub struct FoodTree {
    /// The snake's length, with growth still to come.
    pub length: u32,
    /// The foods on the board, in the order of [`FOODS`].
    pub meals: [Meal; 2],
}

pub struct Meal {
    pub cell: Cell,
    /// What follows for each cell that the next food may land on, in the order that they are tried.
    /// The body can cover any but the last. The meal that wins has none.
    pub branches: Vec<FoodTree>,
    /// No win comes in fewer steps after this meal.
    fewest_after: u32,
}

/// The cells that the nth food of a kind tries in turn.
fn candidates(seed: Seed, food: usize, nth: u32) -> impl Iterator<Item = Cell> {
    let mut chance = FOODS[food].chance_of_cell(seed, 0, nth);
    std::iter::repeat_with(move || chance.between(0, COLUMNS * ROWS - 1))
        .map(|index| Cell::new(index % COLUMNS, index / COLUMNS))
}

impl FoodTree {
    pub fn first(seed: Seed) -> Self {
        let mut cells = [START; 2];
        for food in [0, 1] {
            let is_free = |cell: &Cell| *cell != START && !cells.contains(cell);
            cells[food] = candidates(seed, food, 0).find(is_free).unwrap_or(START);
        }
        Self::new(seed, cells, [1, 1], 1)
    }

    fn new(seed: Seed, cells: [Cell; 2], served: [u32; 2], length: u32) -> Self {
        let meal = |food: usize| {
            let (cell, grown) = (cells[food], length + FOODS[food].growth());
            if grown >= WINNING_LENGTH {
                return Meal { cell, branches: Vec::new(), fewest_after: 0 };
            }
            let (mut branches, mut next_cells, mut next_served) = (Vec::new(), cells, served);
            next_served[food] += 1;
            for next in candidates(seed, food, served[food]).filter(|it| !cells.contains(it)) {
                next_cells[food] = next;
                branches.push(Self::new(seed, next_cells, next_served, grown));
                if cell.distance_to(next) as u32 >= length {
                    break;
                }
            }
            let fewest = branches.iter().map(|tree| tree.fewest_steps_from(cell)).min();
            Meal { cell, branches, fewest_after: fewest.unwrap_or(0) }
        };
        Self { length, meals: [0, 1].map(meal) }
    }

    /// The fewest steps in which any snake wins from here. Its body may make it need more.
    pub fn fewest_steps_from(&self, head: Cell) -> u32 {
        let steps_by = |meal: &Meal| head.distance_to(meal.cell) as u32 + meal.fewest_after;
        steps_by(&self.meals[0]).min(steps_by(&self.meals[1]))
    }

    /// The steps of a player who always makes for the most growth a step, and loses every toss-up.
    ///
    /// It is `None` if the body could move any of that player's food.
    pub fn obvious_steps_from(&self, head: Cell) -> Option<u32> {
        let steps = self.meals.each_ref().map(|meal| head.distance_to(meal.cell) as u32);
        let growth = FOODS.map(|kind| kind.growth().min(WINNING_LENGTH - self.length));
        let is_tempting = |&it: &usize| steps[it] * growth[1 - it] <= steps[1 - it] * growth[it];
        let mut most = 0;
        for food in (0..2).filter(is_tempting) {
            let after = match &self.meals[food].branches[..] {
                [] => 0,
                [only] => only.obvious_steps_from(self.meals[food].cell)?,
                _ => return None,
            };
            most = most.max(steps[food] + after);
        }
        Some(most)
    }
}
