//! The snake's steps: turning, stopping at a brick, crashing, and what a step sets off.

use super::performing::Origin;
use super::{Halt, Ring};
use crate::core::{Cell, Direction, Ticks};
use crate::games::parade::rules::tricks::{Effect, Quirk, Trick, Trigger};
use crate::games::parade::rules::{Cells, Event, Mishap, Multiplier, Side};
use crate::kit::snakes::rules::{GRACE, Snake};

/// Where the head starts, facing right. No board has a brick in its row.
pub const HOME: Cell = Cell::new(9, 15);

/// What smashing adds to the multiplier. Under the first rules that is enough to open a safe.
const SMASH_BONUS: u32 = 3;
const TRAIL_LENGTH: usize = 40;
/// How long a snake that has no way on waits before it starts again.
const BOXED_IN: Ticks = Ticks::seconds(2);

#[derive(Clone, Debug)]
pub struct Walker {
    pub snake: Snake,
    pub step: Ticks,
    /// The time since the last step. It runs past `step` while the next is held up.
    pub since_step: Ticks,
    pub is_stopped: bool,
    pub steps: u32,
    last_turn: Side,
    boxed_in_for: Ticks,
    covered: Cells,
    /// The cells under the snake and all round it, where a whip meets a ball.
    reach: Cells,
}

impl Walker {
    pub(super) fn at_home(length: u32, step: Ticks) -> Self {
        Self::of(Snake::lying(HOME, Direction::Right, length), step)
    }

    /// The walker's first step comes at once, so that the first key is answered.
    pub fn of(snake: Snake, step: Ticks) -> Self {
        let covered: Cells = snake.segments().iter().map(|segment| segment.cell).collect();
        let (last_turn, boxed_in_for) = (Side::Left, Ticks::ZERO);
        Self {
            snake,
            step,
            since_step: step,
            is_stopped: false,
            steps: 0,
            last_turn,
            boxed_in_for,
            covered,
            reach: covered.with_corners_grown(),
        }
    }

    /// The way that the last step went.
    pub fn heading(&self) -> Direction {
        self.snake.heading().unwrap_or(Direction::Right)
    }

    /// The way of the next step, and of a spit.
    pub fn facing(&self) -> Direction {
        self.snake.next_heading().unwrap_or(Direction::Right)
    }

    /// The side of the last turn, which may be still to come.
    pub fn side(&self) -> Side {
        Side::of_turn(self.heading(), self.facing()).unwrap_or(self.last_turn)
    }

    pub fn covered(&self) -> Cells {
        self.covered
    }

    pub fn reach(&self) -> Cells {
        self.reach
    }

    /// What a ball meets: the tail is still seen in the cell that it has left.
    pub(super) fn surface(&self) -> Cells {
        self.covered | self.snake.vacated().into_iter().map(|segment| segment.cell).collect()
    }

    pub(super) fn is_at(&self, cell: Cell) -> bool {
        self.covered.has(cell) || self.snake.vacated().is_some_and(|segment| segment.cell == cell)
    }

    pub(super) fn middle(&self) -> Cell {
        self.snake.segments()[self.snake.segments().len() / 2].cell
    }

    fn has_made_a_hairpin(&self) -> bool {
        let way = |back: usize| self.snake.segments().get(back).and_then(|segment| segment.entered);
        way(2) == Some(self.heading().opposite()) && way(2) == way(3) && way(2) == way(4)
    }

    fn advance(&mut self, to: Cell) {
        self.last_turn = self.side();
        self.snake.advance(to);
        self.covered = self.snake.segments().iter().map(|segment| segment.cell).collect();
        self.reach = self.covered.with_corners_grown();
        (self.since_step, self.is_stopped, self.steps) = (Ticks::ZERO, false, self.steps + 1);
    }
}

impl Ring {
    /// What a step this way would run into.
    pub fn obstacle(&self, way: Direction) -> Option<Mishap> {
        let (to, walker) = (self.head().toward(way), &self.walker);
        let is_smashed = self.is_smashing() && self.is_smashable(to);
        let is_body = walker.covered.has(to) && walker.snake.leaving() != Some(to);
        if !Cells::ALL.has(to) || self.solid().has(to) && !is_smashed {
            Some(Mishap::Bump)
        } else if way == walker.heading().opposite() || is_body && !self.is_supple() {
            Some(Mishap::OwnBody)
        } else {
            self.dangers.burning().has(to).then_some(Mishap::Fire)
        }
    }

    fn smashing_multiplier(&self) -> Multiplier {
        self.raised(self.best_multiplier(), SMASH_BONUS)
    }

    /// A safe that stays locked is as solid to a smashing head as to any other.
    fn is_smashable(&self, cell: Cell) -> bool {
        self.yields(cell, self.smashing_multiplier())
    }

    fn is_supple(&self) -> bool {
        self.ovation.is_some() || self.has_quirk(Quirk::Supple)
    }

    pub(super) fn grow(&mut self, segments: u32) {
        let snake = &mut self.walker.snake;
        snake.grow(segments.min(self.config.version.longest_snake.saturating_sub(snake.length())));
    }

    pub fn steer(&mut self, way: Direction) {
        let is_held_up = self.walker.since_step >= self.walker.step;
        // A rescue must not wait in the queue behind the turn that it is meant to undo.
        if self.walker.is_stopped && way != self.walker.heading().opposite()
            || is_held_up
                && self.obstacle(way).is_none()
                && self.obstacle(self.walker.facing()).is_some()
        {
            self.walker.snake.forget_turns();
        }
        self.walker.snake.steer(way);
    }

    pub(super) fn walk(&mut self) -> Option<Halt> {
        self.walker.since_step.advance();
        if self.walker.since_step < self.walker.step {
            return None;
        }
        match self.obstacle(self.walker.facing()) {
            None => self.step(),
            Some(_) if self.walker.is_stopped => return self.wait_for_a_way_on(),
            Some(_) if self.walker.since_step < self.walker.step + GRACE => {}
            Some(_) if self.ovation.is_some() => self.stop(),
            Some(Mishap::Bump) if !self.config.difficulty.bumps_are_crashes => self.bump(),
            Some(mishap) => return Some(Halt::Crashed(mishap)),
        }
        None
    }

    fn stop(&mut self) {
        (self.walker.is_stopped, self.walker.boxed_in_for) = (true, Ticks::ZERO);
    }

    fn bump(&mut self) {
        self.stop();
        self.has_stumbled = true;
        self.events.push(Event::Bumped);
        self.jolt_balls();
    }

    fn wait_for_a_way_on(&mut self) -> Option<Halt> {
        if Direction::ALL.into_iter().all(|way| self.obstacle(way).is_some()) {
            self.walker.boxed_in_for.advance();
        }
        (self.walker.boxed_in_for >= BOXED_IN).then_some(Halt::BoxedIn)
    }

    fn step(&mut self) {
        let (way, from, before) = (self.walker.facing(), self.head(), self.walker.last_turn);
        let (to, turn) = (from.toward(way), Side::of_turn(self.walker.heading(), way));
        self.walker.advance(to);
        self.events.push(Event::Stepped);
        if self.is_smashing() {
            // The head's own cell goes first, or what the others drop would find no floor in reach.
            let multiplier = self.smashing_multiplier();
            let smashes =
                |it: &&Trick| it.effect == Effect::Smash || it.quirk == Some(Quirk::Trampling);
            let by = self.tricks.iter().find(smashes).map(|it| it.rider);
            for cells in [Cells::one(to), self.flanks(1)] {
                for _ in 0..cells.iter().filter(|&cell| self.is_smashable(cell)).count() {
                    self.perform(Trigger::Smashed, self.at_head());
                }
                self.sweep(cells, Origin { multiplier, by, ..self.at_head() });
            }
        }
        self.eat();
        match turn {
            None => self.perform(Trigger::Straight, self.at_head()),
            Some(side) => {
                self.restart_counts(Trigger::Straight);
                if side != before {
                    self.perform(Trigger::Zigzag, self.at_head());
                }
            }
        }
        if self.walker.has_made_a_hairpin() {
            self.perform(Trigger::Hairpin, self.at_head());
        }
        if !(self.flanks(1) & self.wall.breakable()).is_empty() {
            self.perform(Trigger::Graze, self.at_head());
        }
        self.lay_trail();
    }

    /// The cells to the left and right of the head.
    pub(super) fn flanks(&self, reach: i32) -> Cells {
        let sides = Direction::ALL
            .into_iter()
            .filter(|&way| Side::of_turn(self.walker.heading(), way).is_some());
        sides.flat_map(|way| self.head().onward(way).take(reach as usize)).collect()
    }

    fn lay_trail(&mut self) {
        if self.tricks.iter().all(|trick| trick.trigger != Trigger::Loop) {
            return;
        }
        if !(self.looped() & self.wall.breakable()).is_empty() {
            self.perform(Trigger::Loop, self.at_head());
            self.trail.clear();
        }
        self.trail.push_front(self.head());
        self.trail.truncate(TRAIL_LENGTH);
    }

    /// What lies inside the trail and beside it, if the head has just met it.
    pub(super) fn looped(&self) -> Cells {
        let Some(met) = self.trail.iter().rposition(|&cell| cell == self.head()) else {
            return Cells::NONE;
        };
        let rest = Cells::ALL - self.trail.range(..=met).copied().collect();
        let inner = Direction::ALL
            .into_iter()
            .fold(Cells::ALL, |inner, way| inner & Cells::ALL.shifted(way));
        (Cells::ALL - rest.reached_from(Cells::ALL - inner)).grown()
    }
}
