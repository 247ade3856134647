//! A step of all the snakes at one instant: when it comes, and what it does.

use std::iter::successors;

use super::twists::statues;
use super::{Board, Crash, Event, Food, Hazard, PickUp, Tile};
use crate::core::{Cell, Direction, Seat, Seed, Ticks};

/// How long a fatal step waits for a turn that would save the snake.
pub const GRACE: Ticks = Ticks(18);
/// A turn this soon after a crash was a late try to avoid it.
pub const SHOCK: Ticks = Ticks::millis(250);

impl Board {
    fn is_dashing(&self, seat: Seat) -> bool {
        self.has_power(seat, PickUp::Dash) && !self.is_frozen(seat)
    }

    fn is_half_step_next(&self) -> bool {
        !self.is_past_half && self.living().any(|seat| self.is_dashing(seat))
    }

    /// Whether a snake is among those that move next. Only pick-ups put the snakes out of step.
    pub(super) fn moves_next(&self, seat: Seat) -> bool {
        let is_due =
            if self.is_half_step_next() { self.is_dashing(seat) } else { !self.is_frozen(seat) };
        is_due && !self.stalled.contains(&seat)
    }

    /// The time since a snake last moved, and the time that that move takes.
    pub fn glide_of(&self, seat: Seat) -> (Ticks, Ticks) {
        match self.pick_ups.are_on {
            _ if self.stalled.contains(&seat) => (self.step_length(), self.step_length()),
            true => self.glides[seat.index()],
            false => (self.since_step, self.step_length()),
        }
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
        let can_meet = |it| self.moves_next(it) && !self.has_power(it, PickUp::Phantom);
        let mut others = self.living().filter(|&other| other != seat && can_meet(other));
        let head_on = can_meet(seat)
            && others.any(|other| {
                let meet = alone.is_ok() && aim(seat) == aim(other);
                meet || aim(seat) == Some(self.snake_of(other).head()) && aim(other) == Some(from)
            });
        let crash = Crash { seat, from, heading, hazard: Hazard::HeadOn };
        Some(if head_on { Err(crash) } else { alone })
    }

    /// Lets the snakes glide to the end of their last step, after play has stopped.
    pub fn finish_glide(&mut self) {
        self.since_step.advance();
        for (since, _) in &mut self.glides {
            since.advance();
        }
    }

    /// Plays one tick, and returns its crashes. If there are any, nothing has moved.
    pub fn tick(&mut self, events: &mut Vec<Event>) -> Vec<Crash> {
        self.finish_glide();
        if self.food_supply.star_timer.count_down() {
            self.with_supply(|supply, is_clear| supply.toggle_star(is_clear, events));
        }
        let Some(waited) = self.overdue() else { return Vec::new() };
        self.try_step(events);
        let is_spared = || self.is_gentle && self.safe_ways(Seat::FIRST).next().is_some();
        if waited < self.grace || is_spared() {
            return Vec::new();
        }
        while self.swerve_a_shielded_snake(events) {
            self.try_step(events);
        }
        events.extend(self.pending_crashes.iter().copied().map(Event::Crashed));
        std::mem::take(&mut self.pending_crashes)
    }

    /// For how long the next move has been due, if it is.
    fn overdue(&mut self) -> Option<Ticks> {
        let (half, due) = (Ticks(self.step_length().0 / 2), self.step_length() + self.props.pause);
        if self.since_step >= half && self.is_half_step_next() {
            self.half_waited += self.since_step - half;
            self.since_step = half;
            return Some(self.half_waited);
        }
        self.is_past_half |= self.since_step >= half;
        (self.since_step >= due).then(|| self.since_step - due)
    }

    /// Turns one snake aside that is about to crash and has a shield, and says whether there was one.
    fn swerve_a_shielded_snake(&mut self, events: &mut Vec<Event>) -> bool {
        for Crash { seat, heading, .. } in self.pending_crashes.clone() {
            let others = self.safe_ways(seat).filter(|&way| way != heading);
            let room = |&way: &Direction| {
                let from = Some(self.snake_of(seat).head());
                successors(from, |&cell| self.arrival(seat, cell, way).ok()).take(8).count()
            };
            if let Some(way) =
                others.max_by_key(room).filter(|_| self.has_power(seat, PickUp::Shield))
            {
                self.snake_mut(seat).forget_turns();
                self.snake_mut(seat).steer(way);
                self.use_up_shield(seat, events);
                return true;
            }
        }
        false
    }

    /// The board a step later, if the snakes turn so, with those that crash taken off.
    ///
    /// This is for pilots, so what is left to chance comes out otherwise than it will in play.
    pub fn foresee(&self, turns: &[(Seat, Direction)], events: &mut Vec<Event>) -> Self {
        let mut board = self.clone();
        board.food_supply.seed = Seed(0);
        // The first of the turns is the pilot's own, and the move to see is its next.
        board.is_past_half |= turns.first().is_some_and(|&(seat, _)| !self.is_dashing(seat));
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

    /// Stops the snakes that seem to have crashed, so that the rest can play on until that is known.
    pub fn stall(&mut self, crashes: &[Crash]) {
        self.stalled.extend(crashes.iter().map(|crash| crash.seat));
    }

    pub fn moving_snakes(&self) -> usize {
        self.living().filter(|seat| !self.stalled.contains(seat)).count()
    }

    /// Moves all the snakes whose turn it is, or none if any snake's step is fatal.
    fn try_step(&mut self, events: &mut Vec<Event>) {
        let plans: Vec<_> = self
            .living()
            .filter(|&seat| self.moves_next(seat))
            .filter_map(|seat| Some((seat, self.plan(seat)?)))
            .collect();
        self.pending_crashes = plans.iter().filter_map(|(_, plan)| plan.err()).collect();
        if self.pending_crashes.is_empty() {
            self.step(plans.iter().filter_map(|&(seat, plan)| Some((seat, plan.ok()?))), events);
        }
    }

    /// All tails leave, then all heads arrive, then all eat: so no snake goes first.
    fn step(&mut self, moves: impl Iterator<Item = (Seat, Cell)> + Clone, events: &mut Vec<Event>) {
        let cuts = Vec::from_iter(moves.clone().filter(|&(seat, to)| self.would_cut(seat, to)));
        let is_whole = !self.is_half_step_next();
        (self.is_past_half, self.half_waited) = (!is_whole, Ticks::ZERO);
        if is_whole {
            (self.since_step, self.steps) = (Ticks::ZERO, self.steps + 1);
            (self.props.pause, self.props.has_guessed_turn) = (Ticks::ZERO, false);
        }
        for (seat, cell) in cuts {
            self.cut(seat, cell, events);
        }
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
        let eaters = moves.clone().filter(|&(seat, _)| !self.has_power(seat, PickUp::Phantom));
        let meals = Vec::from_iter(eaters.filter_map(|(seat, to)| Some((seat, *food_at(to)?))));
        for (seat, food) in meals {
            self.eat(seat, food, events);
        }
        if self.pick_ups.are_on {
            self.follow_moves(moves.map(|(seat, _)| seat).collect(), is_whole, events);
        }
        if self.is_twisted() {
            if is_whole {
                self.run_hooks(|hooks, board| (hooks.after_step)(board, events));
            }
            self.restock();
        }
    }

    /// What pick-ups add to the end of a step, or of the half step that a dash takes.
    fn follow_moves(&mut self, movers: Vec<Seat>, is_whole: bool, events: &mut Vec<Event>) {
        if is_whole {
            self.age_pick_ups(events);
            statues::crumble(self, events);
        }
        for &seat in &movers {
            self.follow_move(seat, events);
        }
        for seat in movers {
            let parts = if self.is_dashing(seat) || !is_whole { 2 } else { 1 };
            self.glides[seat.index()] = (Ticks::ZERO, Ticks(self.step_length().0 / parts));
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
