//! A maze with snakes and food in it, and what a step does there.

use std::sync::Arc;

use super::food::FoodSupply;
use super::twists::{Props, Rule};
use super::{Event, Food, Maze, Snake, Tile, Twists};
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
    Twin,
    Statue,
    Car,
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
    pub(super) maze: Arc<Maze>,
    snakes: Vec<Snake>,
    /// Those that crashed and were taken off, while others play on.
    out: Vec<Seat>,
    /// For each cell of the maze, whose segment is on it. A gap covers nothing.
    covered: Vec<Option<Seat>>,
    pub(super) length_limit: u32,
    pub(super) food_supply: FoodSupply,
    pub(super) props: Props,
    /// A fatal step waits for ever, as long as there is another.
    is_gentle: bool,
    /// Before any twist hurries it.
    usual_step: Ticks,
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
            maze: maze.into(),
            out: Vec::new(),
            covered,
            food_supply,
            props: Props::default(),
            is_gentle: false,
            usual_step: step_length,
        }
    }

    pub fn gentle(self, is_gentle: bool) -> Self {
        Self { is_gentle, ..self }
    }

    pub fn with_length_limit(self, length_limit: u32) -> Self {
        Self { length_limit, ..self }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn twists(&self) -> Twists {
        self.maze.twists
    }

    pub fn is_twisted(&self) -> bool {
        self.twists() != Twists::NONE
    }

    pub fn props(&self) -> &Props {
        &self.props
    }

    /// Gives each twist its turn.
    pub(super) fn consult(&mut self, mut ask: impl FnMut(&Rule, &mut Self)) {
        self.twists().rules().for_each(|rule| ask(rule, self));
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

    /// The seats whose snakes are still on the board.
    pub fn living(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|seat| !self.out.contains(seat))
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
        Ticks(self.usual_step.0 * (100 - self.props.haste) / 100)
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
        self.length_limit
            .saturating_sub(self.living().map(|seat| self.snake_of(seat).length()).sum())
    }

    /// Whose segment is on a cell.
    pub fn owner_of(&self, cell: Cell) -> Option<Seat> {
        self.covered[self.maze.index(cell)]
    }

    /// The same, unless it is a tail that the next step takes away.
    pub(super) fn lasting_owner_of(&self, cell: Cell) -> Option<Seat> {
        self.owner_of(cell).filter(|&owner| self.snake_of(owner).leaving() != Some(cell))
    }

    /// Changes the speed, and keeps the snakes at the same point of their step.
    pub fn set_step_length(&mut self, step_length: Ticks) {
        let old = self.step_length();
        self.usual_step = step_length;
        let along = self.since_step.share(old, self.step_length().0 as i32);
        self.since_step = Ticks(along as u32) + (self.since_step - old);
    }

    pub fn steer(&mut self, seat: Seat, direction: Direction) {
        let is_in_danger = self.pending_crashes.iter().any(|crash| crash.seat == seat);
        // A rescue must not wait in the queue behind the turn that it is meant to undo.
        if (is_in_danger || self.props.has_guessed_turn)
            && self.snake_of(seat).heading() != Some(direction.opposite())
            && self.destination_of(seat, direction).is_ok()
        {
            self.pending_crashes.retain(|crash| crash.seat != seat);
            self.props.has_guessed_turn = false;
            self.snake_mut(seat).forget_turns();
        }
        self.snake_mut(seat).steer(direction);
    }

    /// Where a step of the first snake would end.
    pub fn destination(&self, heading: Direction) -> Result<Cell, Crash> {
        self.destination_of(Seat::FIRST, heading)
    }

    pub fn destination_of(&self, seat: Seat, heading: Direction) -> Result<Cell, Crash> {
        let from = self.snake_of(seat).head();
        self.arrival(seat, from, heading).map_err(|hazard| Crash { seat, from, heading, hazard })
    }

    /// Where a snake's step would end, were its head on some cell of the board as it now stands.
    pub fn arrival(&self, seat: Seat, from: Cell, heading: Direction) -> Result<Cell, Hazard> {
        let cell = self.maze.step(from, heading).ok_or(Hazard::Wall)?;
        self.hazard_at(seat, cell).map_or(Ok(()), Err)?;
        let exit = self.twists().rules().find_map(|rule| (rule.exit_from)(self, cell));
        Ok(exit.filter(|&exit| self.hazard_at(seat, exit).is_none()).unwrap_or(cell))
    }

    fn hazard_at(&self, seat: Seat, cell: Cell) -> Option<Hazard> {
        match self.lasting_owner_of(cell) {
            Some(owner) if owner == seat => Some(Hazard::OwnBody),
            Some(_) => Some(Hazard::OtherBody),
            None => self.twists().rules().find_map(|rule| (rule.hazard_at)(self, cell)),
        }
    }

    /// The ways in which a snake's next step is not fatal, were it alone to move.
    pub fn safe_ways(&self, seat: Seat) -> impl Iterator<Item = Direction> {
        self.snake_of(seat).ways_on().filter(move |&way| self.destination_of(seat, way).is_ok())
    }

    /// Where a snake's next step ends, with every other moving at the same instant.
    fn plan(&self, seat: Seat) -> Option<Result<Cell, Crash>> {
        let aim = |seat| {
            let (from, way) = (self.snake_of(seat).head(), self.snake_of(seat).next_heading()?);
            self.arrival(seat, from, way).ok().or_else(|| self.maze.step(from, way))
        };
        let snake = self.snake_of(seat);
        let (from, heading) = (snake.head(), snake.next_heading()?);
        let alone = self.destination_of(seat, heading);
        let head_on = self.living().filter(|&other| other != seat).any(|other| {
            let meet = alone.is_ok() && aim(seat) == aim(other);
            meet || aim(seat) == Some(self.snake_of(other).head()) && aim(other) == Some(from)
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
        if self.food_supply.age_star() {
            self.deal(|supply, is_clear| supply.turn_star(is_clear, events));
        }
        let due = self.step_length() + self.props.pause;
        if self.since_step < due {
            return Vec::new();
        }
        self.try_step(events);
        let is_spared = || self.is_gentle && self.safe_ways(Seat::FIRST).next().is_some();
        if self.since_step < due + GRACE || is_spared() {
            return Vec::new();
        }
        events.extend(self.pending_crashes.iter().copied().map(Event::Crashed));
        std::mem::take(&mut self.pending_crashes)
    }

    /// The board a step later, if the snakes turn so, with those that crash taken off.
    ///
    /// It is for a pilot, so what is left to chance comes out otherwise than it will in play.
    pub fn foresee(&self, turns: &[(Seat, Direction)], events: &mut Vec<Event>) -> Self {
        let mut board = self.clone();
        board.food_supply.seed = Seed(0);
        for &(seat, way) in turns {
            board.snake_mut(seat).forget_turns();
            board.snake_mut(seat).steer(way);
        }
        board.try_step(events);
        while board.is_about_to_crash() {
            let crashes = std::mem::take(&mut board.pending_crashes);
            board.take_off(&crashes);
            board.try_step(events);
        }
        board
    }

    /// Clears away the snakes that crashed, so that the rest can play on.
    pub fn take_off(&mut self, crashes: &[Crash]) {
        self.out.extend(crashes.iter().map(|crash| crash.seat));
        for owner in &mut self.covered {
            owner.take_if(|owner| self.out.contains(owner));
        }
    }

    /// Nothing moves if any snake's step is fatal.
    fn try_step(&mut self, events: &mut Vec<Event>) {
        let plans: Vec<_> =
            self.living().filter_map(|seat| Some((seat, self.plan(seat)?))).collect();
        self.pending_crashes = plans.iter().filter_map(|(_, plan)| plan.err()).collect();
        if self.pending_crashes.is_empty() {
            self.step(plans.iter().filter_map(|&(seat, plan)| Some((seat, plan.ok()?))), events);
        }
    }

    /// All tails leave, then all heads arrive, then all eat: so no snake goes first.
    fn step(&mut self, moves: impl Iterator<Item = (Seat, Cell)> + Clone, events: &mut Vec<Event>) {
        (self.since_step, self.steps) = (Ticks::ZERO, self.steps + 1);
        (self.props.pause, self.props.has_guessed_turn) = (Ticks::ZERO, false);
        for (seat, _) in moves.clone() {
            if let Some(tail) = self.snake_of(seat).leaving() {
                self.covered[self.maze.index(tail)] = None;
            }
        }
        for (seat, to) in moves.clone() {
            let snake = self.snake_of(seat);
            let is_next = snake.next_heading().map(|way| self.maze.neighbour(snake.head(), way));
            let through_portal = self.maze.tile(to) != Some(Tile::Floor) || is_next != Some(to);
            events.push(if through_portal { Event::Teleported(seat) } else { Event::Moved(seat) });
            self.snake_mut(seat).advance(to);
            if !self.snake_of(seat).segments()[0].is_gap {
                self.covered[self.maze.index(to)] = Some(seat);
            }
        }
        let food_at = |to| self.foods().iter().find(|food| food.cell == to && !food.is_locked);
        let meals = Vec::from_iter(moves.filter_map(|(seat, to)| Some((seat, *food_at(to)?))));
        meals.into_iter().for_each(|(seat, food)| self.eat(seat, food, events));
        if self.is_twisted() {
            self.consult(|rule, board| (rule.after_step)(board, events));
            self.restock();
        }
    }

    fn eat(&mut self, seat: Seat, food: Food, events: &mut Vec<Event>) {
        self.food_supply.take(food.cell);
        let growth = food.kind.growth().min(self.room());
        self.snake_mut(seat).grow(growth);
        events.push(Event::Ate(seat, food));
        self.consult(|rule, board| (rule.after_meal)(board, seat, food, events));
        self.replace(food, events);
    }

    /// Turns cells to wall, and returns the crashes of the heads that were on them.
    pub fn wall_up(
        &mut self,
        doomed: impl Fn(Cell) -> bool,
        events: &mut Vec<Event>,
    ) -> Vec<Crash> {
        let maze = Arc::make_mut(&mut self.maze);
        for cell in maze.cells().filter(|&cell| doomed(cell)) {
            if let Some(Tile::Portal { twin, .. }) = maze.tile(cell) {
                maze.put(twin, Tile::Floor);
            }
            maze.put(cell, Tile::Wall);
        }
        self.props.bury(&doomed);
        self.food_supply.close(&doomed).into_iter().for_each(|food| self.stock(food.kind));
        let crushed = self.living().filter_map(|seat| {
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
            for segment in snake.segments().iter().filter(|it| !it.is_gap) {
                self.covered[self.maze.index(segment.cell)] = Some(seat);
            }
        }
        (self.snakes, self.since_step) = (snakes, Ticks::ZERO);
        self.food_supply.foods = foods;
    }
}
