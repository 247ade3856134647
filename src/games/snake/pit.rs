//! A maze with a snake and food in it, and what one step does there.

use super::food::Pantry;
use super::{BONUS_LIFE, Cell, Event, Food, FoodKind, Maze, Snake};
use crate::games::{Direction, Seed, Ticks};

/// A fatal step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub from: Cell,
    pub heading: Direction,
    pub into_body: bool,
}

#[derive(Clone, Debug)]
pub struct Pit {
    maze: Maze,
    /// Where food may lie.
    floor: Vec<Cell>,
    snake: Snake,
    /// For each cell of the maze, whether a segment is on it.
    covered: Vec<bool>,
    length_limit: u32,
    foods: Vec<Food>,
    pantry: Pantry,
    /// Until the bonus appears or, while it is out, until it goes. Zero if there are none.
    bonus_timer: Ticks,
    /// The step that is waiting for a turn to save it.
    peril: Option<Crash>,
}

impl Pit {
    pub(super) fn new(maze: Maze, seed: Seed, level: u32, foods: &[FoodKind]) -> Self {
        let floor = maze.reachable_floor();
        let mut pit = Self {
            snake: Snake::new(maze.start),
            covered: maze.cells().map(|cell| cell == maze.start).collect(),
            length_limit: floor.len() as u32,
            foods: Vec::new(),
            pantry: Pantry::new(seed, level),
            bonus_timer: Ticks::ZERO,
            peril: None,
            floor,
            maze,
        };
        for &kind in foods {
            pit.serve(kind);
        }
        pit
    }

    pub(super) fn with_length_limit(self, length_limit: u32) -> Self {
        Self { length_limit, ..self }
    }

    pub(super) fn with_bonus_food(self) -> Self {
        Self { bonus_timer: self.pantry.bonus_wait(), ..self }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    pub fn foods(&self) -> &[Food] {
        &self.foods
    }

    /// The time that the bonus has left, while one is out.
    pub fn bonus_left(&self) -> Option<Ticks> {
        self.foods.iter().any(|food| food.kind == FoodKind::Bonus).then_some(self.bonus_timer)
    }

    pub fn is_in_peril(&self) -> bool {
        self.peril.is_some()
    }

    /// Whether the snake is as long as it can be.
    pub fn is_full(&self) -> bool {
        self.snake.length() >= self.length_limit
    }

    pub(super) fn steer(&mut self, direction: Direction) {
        // A rescue must not wait in the queue behind the turn that it is meant to undo.
        if self.peril.is_some()
            && self.snake.heading() != Some(direction.opposite())
            && self.destination(direction).is_ok()
        {
            self.peril = None;
            self.snake.forget_turns();
        }
        self.snake.steer(direction);
    }

    /// Where a step in a direction would end.
    pub fn destination(&self, heading: Direction) -> Result<Cell, Crash> {
        let from = self.snake.head();
        match self.maze.step(from, heading) {
            Some(cell) if !self.is_covered(cell) || self.snake.leaving() == Some(cell) => Ok(cell),
            blocked => Err(Crash { from, heading, into_body: blocked.is_some() }),
        }
    }

    /// Takes one step and returns the meal, if any. A fatal step moves nothing.
    pub(super) fn step(&mut self, events: &mut Vec<Event>) -> Result<Option<Food>, Crash> {
        let Some(heading) = self.snake.next_heading() else { return Ok(None) };
        let destination = self.destination(heading);
        self.peril = destination.err();
        let to = destination?;
        let through_portal = to != self.maze.neighbour(self.snake.head(), heading);
        events.push(if through_portal { Event::Teleported } else { Event::Moved });
        if let Some(tail) = self.snake.leaving() {
            self.covered[self.maze.index(tail)] = false;
        }
        self.covered[self.maze.index(to)] = true;
        self.snake.advance(to);

        let meal = self.take_food(|food| food.cell == to);
        if let Some(food) = meal {
            self.eat(food, events);
        }
        Ok(meal)
    }

    fn eat(&mut self, food: Food, events: &mut Vec<Event>) {
        let room = self.length_limit.saturating_sub(self.snake.length());
        self.snake.grow(food.kind.growth().min(room));
        events.push(Event::Ate(food));
        if food.kind == FoodKind::Bonus {
            self.bonus_timer = self.pantry.bonus_wait();
        } else if !self.is_full() && self.serve(food.kind).is_none() {
            // The bonus holds the last free cell, and ordinary food comes first.
            self.withdraw_bonus(events);
            self.serve(food.kind);
        }
    }

    pub(super) fn age_bonus(&mut self, events: &mut Vec<Event>) {
        if !self.bonus_timer.count_down() {
            return;
        }
        if self.bonus_left().is_some() {
            self.withdraw_bonus(events);
        } else if let Some(cell) = self.serve(FoodKind::Bonus) {
            self.bonus_timer = BONUS_LIFE;
            events.push(Event::BonusAppeared(cell));
        } else {
            self.bonus_timer = self.pantry.bonus_wait();
        }
    }

    fn withdraw_bonus(&mut self, events: &mut Vec<Event>) {
        if let Some(bonus) = self.take_food(|food| food.kind == FoodKind::Bonus) {
            self.bonus_timer = self.pantry.bonus_wait();
            events.push(Event::BonusExpired(bonus.cell));
        }
    }

    fn take_food(&mut self, wanted: impl Fn(&Food) -> bool) -> Option<Food> {
        let index = self.foods.iter().position(wanted)?;
        Some(self.foods.remove(index))
    }

    fn serve(&mut self, kind: FoodKind) -> Option<Cell> {
        let is_free = |cell| {
            !self.covered[self.maze.index(cell)] && self.foods.iter().all(|food| food.cell != cell)
        };
        let food = self.pantry.serve(kind, &self.floor, is_free)?;
        self.foods.push(food);
        Some(food.cell)
    }

    pub fn is_covered(&self, cell: Cell) -> bool {
        self.covered[self.maze.index(cell)]
    }
}

/// Lets a test lay out a position.
#[cfg(test)]
impl Pit {
    pub(super) fn arrange(&mut self, snake: Snake, foods: Vec<Food>) {
        let on_snake = |cell| snake.segments().iter().any(|segment| segment.cell == cell);
        self.covered = self.maze.cells().map(on_snake).collect();
        self.snake = snake;
        self.foods = foods;
    }
}
