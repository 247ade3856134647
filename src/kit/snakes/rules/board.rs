//! A maze with snakes and food in it, and what a step does there.

use super::food::FoodSupply;
use super::{Event, Food, FoodKind, Maze, Snake, Tile};
use crate::core::{Cell, Direction, Seat, Seed, Ticks};

/// How long a fatal step waits for a turn that would save the snake.
pub const GRACE: Ticks = Ticks(18);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Wall,
    OwnBody,
    OtherBody,
    HeadOn,
    ClosingWall,
}

/// A fatal step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub seat: Seat,
    pub from: Cell,
    pub heading: Direction,
    pub hazard: Hazard,
}

#[derive(Clone, Debug)]
pub struct Board {
    maze: Maze,
    snakes: Vec<Snake>,
    /// For each cell of the maze, whose segment is on it.
    covered: Vec<Option<Seat>>,
    length_limit: u32,
    food_supply: FoodSupply,
    step_length: Ticks,
    /// It passes the step's length while a fatal step waits.
    since_step: Ticks,
    steps: u32,
    /// The steps that are waiting for a turn to save them.
    pending_crashes: Vec<Crash>,
}

impl Board {
    /// A snake at each of `starts`, and no food yet. `food_key` tells this board's food from another's.
    pub fn new(maze: Maze, starts: &[Cell], seed: Seed, food_key: u32, step_length: Ticks) -> Self {
        let food_supply = FoodSupply::new(&maze, seed, food_key);
        let mut covered = vec![None; maze.tiles.len()];
        for (seat, &start) in (0..).map(Seat).zip(starts) {
            covered[maze.index(start)] = Some(seat);
        }
        Self {
            snakes: starts.iter().copied().map(Snake::new).collect(),
            length_limit: food_supply.floor_size(),
            // The first step comes at once, so that the first key is answered.
            since_step: step_length,
            steps: 0,
            pending_crashes: Vec::new(),
            maze,
            covered,
            food_supply,
            step_length,
        }
    }

    pub fn with_foods(mut self, kinds: &[FoodKind]) -> Self {
        for &kind in kinds {
            self.food_supply.stock(kind, |cell| self.covered[self.maze.index(cell)].is_none());
        }
        self
    }

    pub fn with_length_limit(self, length_limit: u32) -> Self {
        Self { length_limit, ..self }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The first snake, which outside a duel is the only one.
    pub fn snake(&self) -> &Snake {
        self.snake_of(Seat::FIRST)
    }

    pub fn snake_of(&self, seat: Seat) -> &Snake {
        &self.snakes[seat.index()]
    }

    pub fn snake_mut(&mut self, seat: Seat) -> &mut Snake {
        &mut self.snakes[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.snakes.len() as u8).map(Seat)
    }

    pub fn foods(&self) -> &[Food] {
        self.food_supply.foods()
    }

    /// The time that the star has left, while one is out.
    pub fn star_left(&self) -> Option<Ticks> {
        self.food_supply.star_left()
    }

    pub fn since_step(&self) -> Ticks {
        self.since_step
    }

    pub fn step_length(&self) -> Ticks {
        self.step_length
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether a fatal step is waiting for a turn.
    pub fn is_about_to_crash(&self) -> bool {
        !self.pending_crashes.is_empty()
    }

    /// Whether the snakes are as long as they can be.
    pub fn is_full(&self) -> bool {
        self.room() == 0
    }

    /// How many more segments there can be.
    pub fn room(&self) -> u32 {
        self.length_limit.saturating_sub(self.snakes.iter().map(Snake::length).sum())
    }

    #[cfg(test)]
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.covered[self.maze.index(cell)].is_some()
    }

    /// Changes the speed, and keeps the snakes at the same point of their step.
    pub fn set_step_length(&mut self, step_length: Ticks) {
        let along = self.since_step.share(self.step_length, step_length.0 as i32);
        self.since_step = Ticks(along as u32) + (self.since_step - self.step_length);
        self.step_length = step_length;
    }

    pub fn steer(&mut self, seat: Seat, direction: Direction) {
        let pending = self.pending_crashes.iter().position(|crash| crash.seat == seat);
        // A rescue must not wait in the queue behind the turn that it is meant to undo.
        if let Some(index) = pending
            && self.snake_of(seat).heading() != Some(direction.opposite())
            && self.destination_of(seat, direction).is_ok()
        {
            self.pending_crashes.remove(index);
            self.snake_mut(seat).forget_turns();
        }
        self.snake_mut(seat).steer(direction);
    }

    /// Where a step of the first snake would end.
    pub fn destination(&self, heading: Direction) -> Result<Cell, Crash> {
        self.destination_of(Seat::FIRST, heading)
    }

    fn destination_of(&self, seat: Seat, heading: Direction) -> Result<Cell, Crash> {
        let from = self.snake_of(seat).head();
        let crash = |hazard| Crash { seat, from, heading, hazard };
        let cell = self.maze.step(from, heading).ok_or(crash(Hazard::Wall))?;
        match self.covered[self.maze.index(cell)] {
            Some(owner) if self.snake_of(owner).leaving() != Some(cell) => {
                Err(crash(if owner == seat { Hazard::OwnBody } else { Hazard::OtherBody }))
            }
            _ => Ok(cell),
        }
    }

    /// Where a snake's next step ends, with every other moving at the same instant.
    fn plan(&self, seat: Seat) -> Option<Result<Cell, Crash>> {
        let aim = |snake: &Snake| self.maze.step(snake.head(), snake.next_heading()?);
        let snake = self.snake_of(seat);
        let (from, heading) = (snake.head(), snake.next_heading()?);
        let alone = self.destination_of(seat, heading);
        let head_on = self.seats().filter(|&other| other != seat).any(|other| {
            let other = self.snake_of(other);
            let meet = alone.is_ok() && aim(snake) == aim(other);
            meet || aim(snake) == Some(other.head()) && aim(other) == Some(from)
        });
        Some(if head_on {
            Err(Crash { seat, from, heading, hazard: Hazard::HeadOn })
        } else {
            alone
        })
    }

    /// Lets the snakes glide to the end of their last step, after play has stopped.
    pub fn settle(&mut self) {
        self.since_step.advance();
    }

    /// One tick of play. It returns the crashes that end it, and then nothing has moved.
    pub fn tick(&mut self, events: &mut Vec<Event>) -> Vec<Crash> {
        self.since_step.advance();
        self.food_supply.age_star(|cell| self.covered[self.maze.index(cell)].is_none(), events);
        if self.since_step < self.step_length {
            return Vec::new();
        }
        let plans: Vec<_> =
            self.seats().filter_map(|seat| Some((seat, self.plan(seat)?))).collect();
        self.pending_crashes = plans.iter().filter_map(|(_, plan)| plan.err()).collect();
        if self.pending_crashes.is_empty() {
            self.step(plans.iter().filter_map(|&(seat, plan)| Some((seat, plan.ok()?))), events);
        } else if self.since_step >= self.step_length + GRACE {
            events.extend(self.pending_crashes.iter().copied().map(Event::Crashed));
            return std::mem::take(&mut self.pending_crashes);
        }
        Vec::new()
    }

    /// All tails leave, then all heads arrive, then all eat: so no snake goes first.
    fn step(&mut self, moves: impl Iterator<Item = (Seat, Cell)> + Clone, events: &mut Vec<Event>) {
        (self.since_step, self.steps) = (Ticks::ZERO, self.steps + 1);
        for (seat, _) in moves.clone() {
            if let Some(tail) = self.snake_of(seat).leaving() {
                self.covered[self.maze.index(tail)] = None;
            }
        }
        for (seat, to) in moves.clone() {
            let through_portal = self.maze.tile(to) != Some(Tile::Floor);
            events.push(if through_portal { Event::Teleported(seat) } else { Event::Moved(seat) });
            self.covered[self.maze.index(to)] = Some(seat);
            self.snake_mut(seat).advance(to);
        }
        for (seat, to) in moves.clone() {
            let Some(food) = self.food_supply.take(to) else { continue };
            let growth = food.kind.growth().min(self.room());
            self.snake_mut(seat).grow(growth);
            events.push(Event::Ate(seat, food));
            if !self.is_full() {
                self.food_supply.replace(
                    food.kind,
                    |cell| self.covered[self.maze.index(cell)].is_none(),
                    events,
                );
            }
        }
    }

    /// Turns cells to wall, and returns the crashes of the heads that were on them.
    pub fn wall_up(
        &mut self,
        doomed: impl Fn(Cell) -> bool,
        events: &mut Vec<Event>,
    ) -> Vec<Crash> {
        for cell in self.maze.cells().filter(|&cell| doomed(cell)) {
            if let Some(Tile::Portal { twin, .. }) = self.maze.tile(cell) {
                self.maze.put(twin, Tile::Floor);
            }
            self.maze.put(cell, Tile::Wall);
        }
        self.food_supply.close(&doomed, |cell| self.covered[self.maze.index(cell)].is_none());
        let crushed = self.seats().filter_map(|seat| {
            let snake = self.snake_of(seat);
            let (from, heading) = (snake.head(), snake.heading()?);
            doomed(from).then_some(Crash { seat, from, heading, hazard: Hazard::ClosingWall })
        });
        let crashes: Vec<Crash> = crushed.collect();
        events.extend(crashes.iter().copied().map(Event::Crashed));
        crashes
    }

    /// Lets a test lay out a position, just after a step.
    #[cfg(test)]
    pub fn arrange(&mut self, snakes: Vec<Snake>, foods: Vec<Food>) {
        self.covered.fill(None);
        for (seat, snake) in (0..).map(Seat).zip(&snakes) {
            for segment in snake.segments() {
                self.covered[self.maze.index(segment.cell)] = Some(seat);
            }
        }
        (self.snakes, self.since_step) = (snakes, Ticks::ZERO);
        self.food_supply.arrange(foods);
    }
}
