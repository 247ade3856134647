//! The planner for a board with twists. It knows none of them, and tries moves on a copy of the board.

use std::collections::VecDeque;
use std::iter::successors;

use crate::core::{Cell, Direction, Seat, Ticks};
use crate::kit::snakes::rules::{Board, Event, FoodKind};

/// The snake takes any risk after this many steps with no meal, and gives up after twice as many.
const PATIENCE: u32 = 600;
/// How many ways to a meal are looked into for one that leaves a way out.
const MEALS_TRIED: usize = 8;
/// A way out lasts this many steps more than the snake is long.
const MARGIN: u32 = 12;
const LONGEST_WAY_OUT: u32 = 140;
/// How many steps the search for a way out may try, after each first step.
const SEARCH_BUDGET: u32 = 260;
/// With no safe meal in sight, the snake takes this many steps along a way out and looks again.
const STALLING_STEPS: usize = 3;

/// Each step's way, with where the head is before it.
type PlannedPath = VecDeque<(Cell, Direction)>;

#[derive(Debug, Default)]
pub struct Explorer {
    plan: PlannedPath,
    /// The snake's length and the number of foods that the plan was made for.
    planned_for: (u32, usize),
    steps_since_meal: u32,
}

impl Explorer {
    /// The next step's direction, or `None` if every way is fatal.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        let snake = board.snake();
        let now = (snake.length(), board.foods().len());
        let has_eaten = snake.length() != self.planned_for.0;
        self.steps_since_meal = if has_eaten { 0 } else { self.steps_since_meal + 1 };
        let is_possible = |&(from, way): &_| from == snake.head() && board.destination(way).is_ok();
        if now != self.planned_for || !self.plan.front().is_some_and(is_possible) {
            self.planned_for = now;
            self.plan = way_to_a_meal(board, self.steps_since_meal > PATIENCE)
                .unwrap_or_else(|| way_out(board).into_iter().take(STALLING_STEPS).collect());
        }
        let planned = self.plan.pop_front().map(|(_, way)| way);
        if self.steps_since_meal > 2 * PATIENCE { board.fatal_way().or(planned) } else { planned }
    }
}

fn after(board: &Board, way: Direction, events: &mut Vec<Event>) -> Board {
    events.clear();
    board.foresee(&[(Seat::FIRST, way)], events)
}

/// The shortest way to food or a key. Unless the snake `is_reckless`, it must leave a way out.
fn way_to_a_meal(start: &Board, is_reckless: bool) -> Option<PlannedPath> {
    let mut seen = vec![[false; 4]; start.maze().tiles.len()];
    // Each step that was tried, with the one before it.
    let mut steps: Vec<(Option<usize>, (Cell, Direction))> = Vec::new();
    let mut frontier = VecDeque::from([(start.clone(), None)]);
    let (mut events, mut meals_tried) = (Vec::new(), 0);
    while meals_tried < MEALS_TRIED
        && let Some((board, last)) = frontier.pop_front()
    {
        for way in board.snake().ways_on() {
            let Ok(to) = board.destination(way) else { continue };
            if std::mem::replace(&mut seen[board.maze().index(to)][way as usize], true) {
                continue;
            }
            steps.push((last, (board.snake().head(), way)));
            let (next, step) = (after(&board, way, &mut events), steps.len() - 1);
            let is_gain = |event: &&Event| matches!(event, Event::Ate(..) | Event::Unlocked(_));
            let Some(gain) = events.iter().find(is_gain) else {
                frontier.push_back((next, Some(step)));
                continue;
            };
            meals_tried += 1;
            let back = Vec::from_iter(successors(Some(step), |&step| steps[step].0));
            let journey = Ticks(start.step_length().0 * back.len() as u32);
            let is_gone = matches!(gain, Event::Ate(_, food) if food.kind == FoodKind::Star)
                && start.star_left().is_none_or(|left| left <= journey);
            if !is_gone && (is_reckless || way_out(&next).len() >= steps_to_survive(&next)) {
                return Some(back.into_iter().rev().map(|step| steps[step].1).collect());
            }
        }
    }
    None
}

fn steps_to_survive(board: &Board) -> usize {
    let steps = (board.snake().length() + MARGIN).min(LONGEST_WAY_OUT);
    if board.is_full() { 0 } else { steps as usize }
}

/// The longest way on that the search finds, up to one that outlasts the snake's own body.
fn way_out(board: &Board) -> PlannedPath {
    let wanted = steps_to_survive(board);
    let mut search =
        EscapeSearch { wanted, budget: 0, path: PlannedPath::new(), best: PlannedPath::new() };
    for way in board.safe_ways(Seat::FIRST) {
        search.budget = SEARCH_BUDGET;
        search.try_step(board, way);
    }
    search.best
}

struct EscapeSearch {
    wanted: usize,
    budget: u32,
    path: PlannedPath,
    best: PlannedPath,
}

impl EscapeSearch {
    fn try_step(&mut self, board: &Board, way: Direction) {
        if self.budget == 0 || self.best.len() >= self.wanted {
            return;
        }
        self.budget -= 1;
        self.path.push_back((board.snake().head(), way));
        if self.path.len() > self.best.len() {
            self.best.clone_from(&self.path);
        }
        let next = after(board, way, &mut Vec::new());
        for way in next.safe_ways(Seat::FIRST) {
            self.try_step(&next, way);
        }
        self.path.pop_back();
    }
}
