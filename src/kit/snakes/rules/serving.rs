//! Putting things on a board: its food, and whatever a twist adds.

use std::sync::Arc;

use super::food::FoodSupply;
use super::{Board, Event, Food, FoodKind, Snake};
use crate::core::{Cell, Chance, Direction, Purpose};

impl Board {
    pub fn with_foods(mut self, kinds: &[FoodKind]) -> Self {
        self.props.fruit_wanted = kinds.iter().filter(|&&kind| kind == FoodKind::Apple).count();
        self.run_hooks(|hooks, board| (hooks.set_up)(board));
        for &kind in kinds {
            self.stock(kind);
        }
        self
    }

    /// Has food fall on every side of a board whose walls keep its snakes apart, as much for each snake.
    pub fn with_fair_sides(mut self) -> Self {
        let starts = self.snakes.iter().map(Snake::head);
        let sides = Vec::from_iter(starts.map(|start| Arc::from(self.maze.floor_around(start))));
        if sides.iter().any(|side| *side != sides[0]) {
            self.food_supply.divide(sides);
            self.length_limit = self.food_supply.floor.len() as u32;
        }
        self
    }

    pub fn is_divided(&self) -> bool {
        !self.food_supply.sides.is_empty()
    }

    pub(super) fn stock(&mut self, kind: FoodKind) {
        if kind == FoodKind::Apple && self.is_twisted() {
            self.restock();
        } else {
            self.with_supply(|supply, is_clear| supply.stock(kind, is_clear));
        }
    }

    /// Replaces an eaten food. Under a twist, `restock` does that once the whole step is over.
    pub(super) fn replace(&mut self, food: Food, events: &mut Vec<Event>) {
        if !self.is_twisted() && !self.is_full() {
            self.with_supply(|supply, is_clear| supply.replace(food.kind, is_clear, events));
        }
    }

    pub(super) fn restock(&mut self) {
        let fruit =
            |board: &Self| board.foods().iter().filter(|it| it.kind == FoodKind::Apple).count();
        while fruit(self) < self.props.fruit_wanted && !self.is_full() {
            let Some(first) = self.serve_fruit() else { return };
            self.run_hooks(|hooks, board| (hooks.after_serving)(board, first));
        }
    }

    /// Serves a fruit and returns its index. Only on a crowded board may it land in a snake's way.
    pub(super) fn serve_fruit(&mut self) -> Option<usize> {
        let clear_cell =
            self.with_supply(|supply, is_clear| supply.serve(FoodKind::Apple, &is_clear));
        if clear_cell.is_none() {
            let mut supply = self.food_supply.clone();
            let vacant_cell = supply.serve(FoodKind::Apple, &|cell| self.is_vacant(cell));
            self.food_supply = supply;
            vacant_cell?;
        }
        Some(self.foods().len() - 1)
    }

    /// Calls `act` with the food supply, and the test of where it may put food.
    pub(super) fn with_supply<T>(
        &mut self,
        act: impl FnOnce(&mut FoodSupply, &dyn Fn(Cell) -> bool) -> T,
    ) -> T {
        let mut supply = self.food_supply.clone();
        let result = act(&mut supply, &self.clearance());
        self.food_supply = supply;
        result
    }

    /// Whether nothing but food is on a cell.
    pub(super) fn is_vacant(&self, cell: Cell) -> bool {
        let is_taken = || {
            self.props.key == Some(cell)
                || self.has_stone_at(cell)
                || self.pick_ups().iter().any(|lying| lying.cell == cell)
                || self.living().any(|seat| self.snake_of(seat).head() == cell)
                || self.twists().hooks().any(|hooks| (hooks.hazard_at)(self, cell).is_some())
        };
        let can_be_taken = self.is_twisted() || self.pick_ups.are_on;
        self.owner_of(cell).is_none() && !(can_be_taken && is_taken())
    }

    pub(super) fn has_food_at(&self, cell: Cell) -> bool {
        self.foods().iter().any(|food| food.cell == cell)
    }

    /// The test of where something may appear. Under a twist, that is not within two steps of a head.
    pub(super) fn clearance(&self) -> impl Fn(Cell) -> bool {
        let around =
            |cell| Direction::ALL.into_iter().filter_map(move |it| self.maze.step(cell, it));
        let mut near = Vec::new();
        if self.is_twisted() {
            for next in self.living().flat_map(|seat| around(self.snake_of(seat).head())) {
                near.extend(around(next).chain([next]));
            }
        }
        move |cell| {
            self.is_vacant(cell)
                && !near.contains(&cell)
                && !self.twists().hooks().any(|hooks| (hooks.keeps_clear)(self, cell))
        }
    }

    pub(super) fn chance_for(&mut self, purpose: Purpose) -> Chance {
        self.props.draws += 1;
        Chance::new(self.food_supply.seed, purpose, &[self.food_supply.food_key, self.props.draws])
    }

    /// Picks at random a clear cell of the floor that has no food, and that `suits`.
    pub(super) fn pick_cell(
        &mut self,
        purpose: Purpose,
        suits: impl Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        let (mut chance, is_clear) = (self.chance_for(purpose), self.clearance());
        let is_free = |&cell: &Cell| is_clear(cell) && !self.has_food_at(cell) && suits(self, cell);
        let cells = Vec::from_iter(self.food_supply.floor.iter().copied().filter(is_free));
        (!cells.is_empty()).then(|| chance.pick(&cells))
    }
}
