//! The kinds of food, where each piece lands, and when the star comes and goes.

use std::sync::Arc;

use super::{Event, Maze};
use crate::core::{Cell, Chance, Purpose, Score, Seed, Ticks};

pub const STAR_LIFE: Ticks = Ticks::seconds(6);
const SHORTEST_STAR_WAIT: Ticks = Ticks::seconds(8);
const LONGEST_STAR_WAIT: Ticks = Ticks::seconds(20);
/// Candidates to try before choosing among the free cells, which only a crowded board needs.
const CANDIDATES: usize = 32;

const APPLE_CELL: Purpose = Purpose(1);
const ICE_CREAM_CELL: Purpose = Purpose(2);
const STAR_CELL: Purpose = Purpose(3);
const STAR_WAIT: Purpose = Purpose(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoodKind {
    Apple,
    IceCream,
    Star,
}

impl FoodKind {
    pub fn worth(self) -> Score {
        Score(match self {
            Self::Apple => 1,
            Self::IceCream => 2,
            Self::Star => 5,
        })
    }

    pub fn growth(self) -> u32 {
        if self == Self::IceCream { 2 } else { 1 }
    }

    /// The chance that picks cells for the nth food of this kind, counted from 0.
    pub fn chance_of_cell(self, seed: Seed, food_key: u32, nth: u32) -> Chance {
        let purpose = match self {
            Self::Apple => APPLE_CELL,
            Self::IceCream => ICE_CREAM_CELL,
            Self::Star => STAR_CELL,
        };
        Chance::new(seed, purpose, &[food_key, nth])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Food {
    pub kind: FoodKind,
    pub cell: Cell,
    /// The number that this fruit shares with the other of its pair.
    pub pair: Option<u8>,
    /// Whether a snake slides over this food without eating it.
    pub is_locked: bool,
    /// The next move of a runaway fruit, across and down.
    pub drift: (i32, i32),
    pub came_from: Cell,
}

impl Food {
    pub fn new(kind: FoodKind, cell: Cell) -> Self {
        Self { kind, cell, pair: None, is_locked: false, drift: (0, 0), came_from: cell }
    }
}

/// The food on a board. The nth food of a kind has the same candidate cells in every game on a
/// seed. The methods take `is_vacant`, which says whether food may appear on a cell.
#[derive(Clone, Debug)]
pub struct FoodSupply {
    pub(super) seed: Seed,
    pub(super) food_key: u32,
    /// Where food may lie.
    pub(super) floor: Arc<Vec<Cell>>,
    /// On a divided board, the floor that each seat can reach. Otherwise it is empty.
    pub(super) sides: Vec<Arc<[Cell]>>,
    pub(super) foods: Vec<Food>,
    /// How many foods of each kind have been served.
    served: [u32; 3],
    /// The time until the star appears or, while it is out, until it goes. Zero if there are no stars.
    pub(super) star_timer: Ticks,
}

impl FoodSupply {
    pub fn new(maze: &Maze, seed: Seed, food_key: u32) -> Self {
        let floor = maze.reachable_floor().into();
        Self {
            seed,
            food_key,
            floor,
            sides: Vec::new(),
            foods: Vec::new(),
            served: [0; 3],
            star_timer: Ticks::ZERO,
        }
    }

    pub fn divide(&mut self, sides: Vec<Arc<[Cell]>>) {
        let mut floor = Vec::new();
        for (place, side) in sides.iter().enumerate() {
            if !sides[..place].contains(side) {
                floor.extend_from_slice(side);
            }
        }
        (self.floor, self.sides) = (floor.into(), sides);
    }

    /// The side with the least food for each of its snakes, of those that have room for more.
    fn hungriest_side(&self, is_free: impl Fn(&Cell) -> bool) -> Option<Arc<[Cell]>> {
        let share = |side: &&Arc<[Cell]>| {
            let foods = self.foods.iter().filter(|food| side.contains(&food.cell)).count();
            // Twelve divides by any number of snakes.
            12 * foods / self.sides.iter().filter(|other| other == side).count()
        };
        let has_room = |side: &&Arc<[Cell]>| {
            side.iter().any(|cell| is_free(cell) && self.floor.contains(cell))
        };
        self.sides.iter().filter(has_room).min_by_key(share).cloned()
    }

    pub fn star_left(&self) -> Option<Ticks> {
        self.star().map(|_| self.star_timer)
    }

    fn star(&self) -> Option<Cell> {
        self.foods.iter().find(|food| food.kind == FoodKind::Star).map(|food| food.cell)
    }

    /// Starts serving a kind of food: the star after a wait, and any other at once.
    pub fn stock(&mut self, kind: FoodKind, is_vacant: impl Fn(Cell) -> bool) {
        if kind == FoodKind::Star {
            self.await_star();
        } else {
            self.serve(kind, &is_vacant);
        }
    }

    pub fn take(&mut self, cell: Cell) -> Option<Food> {
        let food = self.foods.remove(self.foods.iter().position(|food| food.cell == cell)?);
        if food.kind == FoodKind::Star {
            self.await_star();
        }
        Some(food)
    }

    /// Serves the next food of a kind, after one was eaten.
    pub fn replace(
        &mut self,
        kind: FoodKind,
        is_vacant: impl Fn(Cell) -> bool,
        events: &mut Vec<Event>,
    ) {
        if kind != FoodKind::Star && self.serve(kind, &is_vacant).is_none() {
            // The star holds the last free cell, and ordinary food comes first.
            self.withdraw_star(events);
            self.serve(kind, &is_vacant);
        }
    }

    /// Makes the star come or go.
    pub fn toggle_star(&mut self, is_vacant: impl Fn(Cell) -> bool, events: &mut Vec<Event>) {
        if self.star().is_some() {
            self.withdraw_star(events);
        } else if let Some(cell) = self.serve(FoodKind::Star, &is_vacant) {
            self.star_timer = STAR_LIFE;
            events.push(Event::StarAppeared(cell));
        } else {
            self.await_star();
        }
    }

    /// Takes cells out of the floor, and returns the food that was on them.
    pub fn close(&mut self, closes: impl Fn(Cell) -> bool) -> Vec<Food> {
        Arc::make_mut(&mut self.floor).retain(|&cell| !closes(cell));
        self.foods.extract_if(.., |food| closes(food.cell)).collect()
    }

    fn withdraw_star(&mut self, events: &mut Vec<Event>) {
        if let Some(star) = self.star().and_then(|cell| self.take(cell)) {
            events.push(Event::StarExpired(star.cell));
        }
    }

    fn await_star(&mut self) {
        let spread = LONGEST_STAR_WAIT - SHORTEST_STAR_WAIT;
        let key = [self.food_key, self.served[FoodKind::Star as usize]];
        let extra = Chance::new(self.seed, STAR_WAIT, &key).below(spread.0 + 1);
        self.star_timer = SHORTEST_STAR_WAIT + Ticks(extra);
    }

    /// Puts the next food of a kind on the board, unless no cell is free.
    pub fn serve(&mut self, kind: FoodKind, is_vacant: &impl Fn(Cell) -> bool) -> Option<Cell> {
        let mut chance = kind.chance_of_cell(self.seed, self.food_key, self.served[kind as usize]);
        self.served[kind as usize] += 1;
        let is_free =
            |&cell: &Cell| is_vacant(cell) && self.foods.iter().all(|food| food.cell != cell);
        let side = self.hungriest_side(is_free);
        let is_free =
            |cell: &Cell| is_free(cell) && side.as_ref().is_none_or(|it| it.contains(cell));
        let mut pick = |cells: &[Cell]| (!cells.is_empty()).then(|| chance.pick(cells));
        let candidate = (0..CANDIDATES).filter_map(|_| pick(&self.floor)).find(is_free);
        let cell = candidate
            .or_else(|| pick(&self.floor.iter().copied().filter(is_free).collect::<Vec<_>>()))?;
        self.foods.push(Food::new(kind, cell));
        Some(cell)
    }
}
