//! A step of all the snakes at one instant: when it comes, and what it does.

use super::{Board, Crash, Event, Food, Hazard, Tile};
use crate::core::{Cell, Direction, Seat, Seed, Ticks};

/// How long a fatal step waits for a turn that would save the snake.
pub const GRACE: Ticks = Ticks(18);

impl Board {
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
        let crash = Crash { seat, from, heading, hazard: Hazard::HeadOn };
        Some(if head_on { Err(crash) } else { alone })
    }

    /// Lets the snakes glide to the end of their last step, after play has stopped.
    pub fn finish_glide(&mut self) {
        self.since_step.advance();
    }

    /// Plays one tick, and returns its crashes. If there are any, nothing has moved.
    pub fn tick(&mut self, events: &mut Vec<Event>) -> Vec<Crash> {
        self.since_step.advance();
        if self.food_supply.star_timer.count_down() {
            self.with_supply(|supply, is_clear| supply.toggle_star(is_clear, events));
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
    /// This is for pilots, so what is left to chance comes out otherwise than it will in play.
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
            board.remove_crashed(&crashes);
            board.try_step(events);
        }
        board
    }

    /// Clears away the snakes that crashed, so that the rest can play on.
    pub fn remove_crashed(&mut self, crashes: &[Crash]) {
        self.out.extend(crashes.iter().map(|crash| crash.seat));
        for owner in &mut self.covered {
            owner.take_if(|owner| self.out.contains(owner));
        }
    }

    /// Moves all the snakes, or none if any snake's step is fatal.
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
            let next = snake.next_heading().map(|way| self.maze.neighbour(snake.head(), way));
            let through_portal = self.maze.tile(to) != Some(Tile::Floor) || next != Some(to);
            events.push(if through_portal { Event::Teleported(seat) } else { Event::Moved(seat) });
            self.snake_mut(seat).advance(to);
            if !self.snake_of(seat).segments()[0].is_gap {
                self.covered[self.maze.index(to)] = Some(seat);
            }
        }
        let food_at = |to| self.foods().iter().find(|food| food.cell == to && !food.is_locked);
        let meals = Vec::from_iter(moves.filter_map(|(seat, to)| Some((seat, *food_at(to)?))));
        for (seat, food) in meals {
            self.eat(seat, food, events);
        }
        if self.is_twisted() {
            self.run_hooks(|hooks, board| (hooks.after_step)(board, events));
            self.restock();
        }
    }

    fn eat(&mut self, seat: Seat, food: Food, events: &mut Vec<Event>) {
        self.food_supply.take(food.cell);
        let growth = food.kind.growth().min(self.room());
        self.snake_mut(seat).grow(growth);
        events.push(Event::Ate(seat, food));
        self.run_hooks(|hooks, board| (hooks.after_meal)(board, seat, food, events));
        self.replace(food, events);
    }
}
