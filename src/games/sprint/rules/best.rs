//! A seed's best possible run, by a search that deepens a step at a time, and which seeds are fair.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use super::WINNING_LENGTH;
use super::food_tree::{FoodTree, START};
use crate::core::{Cell, Direction, Seed, Ticks};
use crate::kit::snakes::rules::{COLUMNS, NORMAL_STEP, ROWS};

/// The steps in a fair seed's best run. To change this is to begin a new edition of the tables.
const FAIR_STEPS: RangeInclusive<u32> = 40..=41;
/// A fair seed has ten digits, so that the short ones that people type keep their tables.
const FAIR_MILLIONS: Range<u32> = 1000..u32::MAX / Seed::MILLION;

/// The way of each step of a quickest win.
pub fn best_line(seed: Seed) -> Vec<Direction> {
    let (tree, mut search) = (FoodTree::first(seed), Search::default());
    let mut steps = tree.fewest_steps_from(START);
    while !search.wins(&tree, Body::AT_START, steps) {
        steps += 1;
    }
    search.line
}

/// The time of a quickest win, whose first step comes in the first tick.
pub fn best_time(seed: Seed) -> Ticks {
    Ticks((best_line(seed).len() as u32 - 1) * NORMAL_STEP.0 + 1)
}

/// The first fair seed from this one on that has the same last six digits.
pub fn fair_seed(raw: Seed) -> Seed {
    let Range { start, end } = FAIR_MILLIONS;
    let first = (raw.0 / Seed::MILLION).clamp(start, end);
    let with_millions = |millions| Seed(millions * Seed::MILLION + raw.date_digits());
    (first..end).chain(start..first).map(with_millions).find(|&seed| is_fair(seed)).unwrap_or(raw)
}

/// Whether the best time is the usual one, and needs neither foresight nor luck with the body.
fn is_fair(seed: Seed) -> bool {
    let tree = FoodTree::first(seed);
    let steps = tree.fewest_steps_from(START);
    FAIR_STEPS.contains(&steps)
        && tree.obvious_steps_from(START) == Some(steps)
        && Search::default().wins(&tree, Body::AT_START, steps)
}

/// A snake that is cheap to copy and to compare.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Body {
    /// The snake's cells, head first.
    cells: [Option<Cell>; WINNING_LENGTH as usize],
    /// The cell that the head has just left, and cannot turn back to.
    came_from: Option<Cell>,
}

impl Body {
    const AT_START: Self = {
        let mut cells = [None; WINNING_LENGTH as usize];
        cells[0] = Some(START);
        Self { cells, came_from: None }
    };

    fn covers(&self, cell: Cell) -> bool {
        self.cells.contains(&Some(cell))
    }

    /// The body after a step, while it grows to `length`, unless the step is fatal.
    fn moved(mut self, to: Cell, length: u32) -> Option<Self> {
        self.cells[length as usize - 1] = None;
        let is_on_board = (0..COLUMNS).contains(&to.x) && (0..ROWS).contains(&to.y);
        if !is_on_board || self.covers(to) || self.came_from == Some(to) {
            return None;
        }
        self.cells.rotate_right(1);
        self.cells[0] = Some(to);
        Some(self)
    }
}

#[derive(Default)]
struct Search {
    line: Vec<Direction>,
    /// The most steps that were too few, for each position that has been tried.
    too_few: HashMap<(*const FoodTree, Body), u32>,
}

impl Search {
    /// Whether so many steps can win. If they can, they are added to the line.
    fn wins(&mut self, tree: &FoodTree, body: Body, steps: u32) -> bool {
        let Some(head) = body.cells[0] else { return false };
        let position = (std::ptr::from_ref(tree), body);
        if steps < tree.fewest_steps_from(head) || self.too_few.get(&position) >= Some(&steps) {
            return false;
        }
        for way in Direction::ALL {
            let to = head.toward(way);
            let Some(moved) = body.moved(to, tree.length) else { continue };
            let moved = Body { came_from: Some(head), ..moved };
            let next = match tree.meals.iter().position(|meal| meal.cell == to) {
                None => Some(tree),
                Some(food) => {
                    tree.meals[food].branches.iter().find(|it| !moved.covers(it.meals[food].cell))
                }
            };
            self.line.push(way);
            if next.is_none_or(|next| self.wins(next, moved, steps - 1)) {
                return true;
            }
            self.line.pop();
        }
        self.too_few.insert(position, steps);
        false
    }
}
