//! A maze with one or two snakes in it, and what a step does there. Every mode shares these rules.

use super::food::Pantry;
use super::{Cell, Event, Food, FoodKind, Maze, Snake, Tile};
use crate::games::{Direction, Seed, Ticks};

/// How long a fatal step waits for a turn that would save the snake.
pub const GRACE: Ticks = Ticks(18);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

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
    pub player: Player,
    pub from: Cell,
    pub heading: Direction,
    pub hazard: Hazard,
}

#[derive(Clone, Debug)]
pub struct Pit {
    maze: Maze,
    snakes: Vec<Snake>,
    /// For each cell of the maze, whose segment is on it.
    covered: Vec<Option<Player>>,
    length_limit: u32,
    pantry: Pantry,
    step_length: Ticks,
    /// It passes the step's length while a fatal step waits.
    since_step: Ticks,
    steps: u32,
    /// The steps that are waiting for a turn to save them.
    perils: Vec<Crash>,
}

impl Pit {
    pub(super) fn new(maze: Maze, starts: &[Cell], pantry: Pantry, step_length: Ticks) -> Self {
        let mut covered = vec![None; maze.tiles.len()];
        for (&start, player) in starts.iter().zip(Player::BOTH) {
            covered[maze.index(start)] = Some(player);
        }
        Self {
            snakes: starts.iter().copied().map(Snake::new).collect(),
            length_limit: pantry.floor_size(),
            // The first step comes at once, so that the first key is answered.
            since_step: step_length,
            steps: 0,
            perils: Vec::new(),
            maze,
            covered,
            pantry,
            step_length,
        }
    }

    /// One snake at the maze's start.
    pub(super) fn solo(maze: Maze, seed: Seed, level: u32, step_length: Ticks) -> Self {
        let (start, pantry) = (maze.start, Pantry::new(&maze, seed, level));
        Self::new(maze, &[start], pantry, step_length)
    }

    pub(super) fn with_foods(mut self, kinds: &[FoodKind]) -> Self {
        for &kind in kinds {
            self.pantry.stock(kind, |cell| self.covered[self.maze.index(cell)].is_none());
        }
        self
    }

    pub(super) fn with_length_limit(self, length_limit: u32) -> Self {
        Self { length_limit, ..self }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The first snake, which outside a duel is the only one.
    pub fn snake(&self) -> &Snake {
        self.snake_of(Player::First)
    }

    pub fn snake_of(&self, player: Player) -> &Snake {
        &self.snakes[player as usize]
    }

    pub(super) fn snake_mut(&mut self, player: Player) -> &mut Snake {
        &mut self.snakes[player as usize]
    }

    pub fn players(&self) -> &'static [Player] {
        &Player::BOTH[..self.snakes.len()]
    }

    pub fn foods(&self) -> &[Food] {
        self.pantry.foods()
    }

    /// The time that the bonus has left, while one is out.
    pub fn bonus_left(&self) -> Option<Ticks> {
        self.pantry.bonus_left()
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

    /// Whether the snakes are as long as they can be.
    pub fn is_full(&self) -> bool {
        self.room() == 0
    }

    fn room(&self) -> u32 {
        self.length_limit.saturating_sub(self.snakes.iter().map(Snake::length).sum())
    }

    #[cfg(test)]
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.covered[self.maze.index(cell)].is_some()
    }

    /// Changes the speed, and keeps the snakes at the same point of their step.
    pub(super) fn set_step_length(&mut self, step_length: Ticks) {
        let along = self.since_step.share(self.step_length, step_length.0 as i32);
        self.since_step = Ticks(along as u32) + (self.since_step - self.step_length);
        self.step_length = step_length;
    }

    pub(super) fn steer(&mut self, player: Player, direction: Direction) {
        let peril = self.perils.iter().position(|crash| crash.player == player);
        // A rescue must not wait in the queue behind the turn that it is meant to undo.
        if let Some(index) = peril
            && self.snake_of(player).heading() != Some(direction.opposite())
            && self.destination_of(player, direction).is_ok()
        {
            self.perils.remove(index);
            self.snake_mut(player).forget_turns();
        }
        self.snake_mut(player).steer(direction);
    }

    /// Where a step of the first snake would end.
    pub fn destination(&self, heading: Direction) -> Result<Cell, Crash> {
        self.destination_of(Player::First, heading)
    }

    fn destination_of(&self, player: Player, heading: Direction) -> Result<Cell, Crash> {
        let from = self.snake_of(player).head();
        let crash = |hazard| Crash { player, from, heading, hazard };
        let cell = self.maze.step(from, heading).ok_or(crash(Hazard::Wall))?;
        match self.covered[self.maze.index(cell)] {
            Some(owner) if self.snake_of(owner).leaving() != Some(cell) => {
                Err(crash(if owner == player { Hazard::OwnBody } else { Hazard::OtherBody }))
            }
            _ => Ok(cell),
        }
    }

    /// Where a snake's next step ends, with the other snake moving at the same instant.
    fn plan(&self, player: Player) -> Option<Result<Cell, Crash>> {
        let aim = |snake: &Snake| self.maze.step(snake.head(), snake.next_heading()?);
        let snake = self.snake_of(player);
        let (from, heading) = (snake.head(), snake.next_heading()?);
        let alone = self.destination_of(player, heading);
        let head_on = self.snakes.get(player.other() as usize).is_some_and(|other| {
            let meet = alone.is_ok() && aim(snake) == aim(other);
            meet || aim(snake) == Some(other.head()) && aim(other) == Some(from)
        });
        Some(if head_on {
            Err(Crash { player, from, heading, hazard: Hazard::HeadOn })
        } else {
            alone
        })
    }

    /// Lets the snakes glide to the end of their last step, after play has stopped.
    pub(super) fn settle(&mut self) {
        self.since_step.advance();
    }

    /// One tick of play. It returns the crashes that end it, and then nothing has moved.
    pub(super) fn tick(&mut self, events: &mut Vec<Event>) -> Vec<Crash> {
        self.since_step.advance();
        self.pantry.age_bonus(|cell| self.covered[self.maze.index(cell)].is_none(), events);
        if self.since_step < self.step_length {
            return Vec::new();
        }
        let plans = Player::BOTH
            .map(|player| self.players().contains(&player).then(|| self.plan(player)).flatten());
        self.perils = plans.iter().filter_map(|plan| (*plan)?.err()).collect();
        if self.perils.is_empty() {
            self.step(plans.map(|plan| plan?.ok()), events);
        } else if self.since_step >= self.step_length + GRACE {
            events.extend(self.perils.iter().copied().map(Event::Crashed));
            return std::mem::take(&mut self.perils);
        }
        Vec::new()
    }

    /// All tails leave, then all heads arrive, then all eat: so neither snake goes first.
    fn step(&mut self, destinations: [Option<Cell>; 2], events: &mut Vec<Event>) {
        (self.since_step, self.steps) = (Ticks::ZERO, self.steps + 1);
        let moves = || {
            Player::BOTH
                .into_iter()
                .zip(destinations)
                .filter_map(|(player, to)| Some((player, to?)))
        };
        for (player, _) in moves() {
            if let Some(tail) = self.snake_of(player).leaving() {
                self.covered[self.maze.index(tail)] = None;
            }
        }
        for (player, to) in moves() {
            let through_portal = self.maze.tile(to) != Some(Tile::Floor);
            events.push(if through_portal {
                Event::Teleported(player)
            } else {
                Event::Moved(player)
            });
            self.covered[self.maze.index(to)] = Some(player);
            self.snake_mut(player).advance(to);
        }
        for (player, to) in moves() {
            let Some(food) = self.pantry.take(to) else { continue };
            let growth = food.kind.growth().min(self.room());
            self.snake_mut(player).grow(growth);
            events.push(Event::Ate(player, food));
            if !self.is_full() {
                self.pantry.replace(
                    food.kind,
                    |cell| self.covered[self.maze.index(cell)].is_none(),
                    events,
                );
            }
        }
    }

    /// Turns cells to wall, and returns the crashes of the heads that were on them.
    pub(super) fn wall_up(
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
        self.pantry.close(&doomed, |cell| self.covered[self.maze.index(cell)].is_none());
        let crushed = self.players().iter().filter_map(|&player| {
            let snake = self.snake_of(player);
            let (from, heading) = (snake.head(), snake.heading()?);
            doomed(from).then_some(Crash { player, from, heading, hazard: Hazard::ClosingWall })
        });
        let crashes: Vec<Crash> = crushed.collect();
        events.extend(crashes.iter().copied().map(Event::Crashed));
        crashes
    }

    /// Lets a test lay out a position, just after a step.
    #[cfg(test)]
    pub(super) fn arrange(&mut self, snakes: Vec<Snake>, foods: Vec<Food>) {
        self.covered.fill(None);
        for (snake, player) in snakes.iter().zip(Player::BOTH) {
            for segment in snake.segments() {
                self.covered[self.maze.index(segment.cell)] = Some(player);
            }
        }
        (self.snakes, self.since_step) = (snakes, Ticks::ZERO);
        self.pantry.arrange(foods);
    }
}
