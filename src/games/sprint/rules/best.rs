//! A seed's best possible run, by a search that deepens a step at a time, and which seeds are fair.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::WINNING_LENGTH;
use super::deal::{Deal, START};
use crate::core::{Cell, Direction, Seed, Ticks};
use crate::kit::snakes::rules::{COLUMNS, NORMAL_STEP, ROWS};

/// The best run of a fair seed. To change this is to begin a new edition of the tables.
const FAIR_STEPS: RangeInclusive<u32> = 40..=41;

/// The way of each step of a quickest win.
pub fn best_line(seed: Seed) -> Vec<Direction> {
    let (deal, mut search) = (Deal::first(seed), Search::default());
    let mut steps = deal.fewest_steps_from(START);
    while !search.wins(&deal, Body::AT_START, steps) {
        steps += 1;
    }
    search.line
}

/// The first step comes in the first tick.
pub fn best_time(seed: Seed) -> Ticks {
    Ticks((best_line(seed).len() as u32 - 1) * NORMAL_STEP.0 + 1)
}

/// Whether the best time is the usual one, and needs neither foresight nor luck with the body.
pub fn is_fair(seed: Seed) -> bool {
    let deal = Deal::first(seed);
    let steps = deal.fewest_steps_from(START);
    FAIR_STEPS.contains(&steps)
        && deal.obvious_steps_from(START) == Some(steps)
        && Search::default().wins(&deal, Body::AT_START, steps)
}

/// A snake that is cheap to copy and to compare.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Body {
    /// Head first.
    cells: [Option<Cell>; WINNING_LENGTH as usize],
    /// The one way that it cannot go.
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

    /// After a step by a snake that is growing to `length`, unless the step is fatal.
    fn moved(mut self, to: Cell, length: u32) -> Option<Self> {
        self.cells[length as usize - 1] = None;
        let is_on_board = (0..COLUMNS).contains(&to.x) && (0..ROWS).contains(&to.y);
        (is_on_board && !self.covers(to) && self.came_from != Some(to)).then(|| {
            self.cells.rotate_right(1);
            self.cells[0] = Some(to);
            self
        })
    }
}

#[derive(Default)]
struct Search {
    line: Vec<Direction>,
    /// The most steps that were too few, for each position that has been tried.
    too_few: HashMap<(*const Deal, Body), u32>,
}

impl Search {
    /// Whether so many steps can win. If they can, they are added to the line.
    fn wins(&mut self, deal: &Deal, body: Body, steps: u32) -> bool {
        let (Some(head), position) = (body.cells[0], (std::ptr::from_ref(deal), body)) else {
            return false;
        };
        if steps < deal.fewest_steps_from(head) || self.too_few.get(&position) >= Some(&steps) {
            return false;
        }
        for way in Direction::ALL {
            let to = head.toward(way);
            let Some(moved) = body.moved(to, deal.length) else { continue };
            let moved = Body { came_from: Some(head), ..moved };
            let next = match deal.meals.iter().position(|meal| meal.cell == to) {
                None => Some(deal),
                Some(food) => {
                    deal.meals[food].sequels.iter().find(|it| !moved.covers(it.meals[food].cell))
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
