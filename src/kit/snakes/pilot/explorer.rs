//! Plays under any twists, of which it knows nothing: it tries moves on a copy of the board.

use std::collections::VecDeque;
use std::iter::successors;

use crate::core::{Cell, Direction, Seat, Ticks};
use crate::kit::snakes::rules::{Board, Event, FoodKind};

/// Hungry steps before the snake takes any risk, and twice as many before it gives up.
const PATIENCE: u32 = 600;
/// How many ways to a meal are looked into for one that leaves a way out.
const MEALS_TRIED: usize = 8;
/// A way out lasts this many steps more than the snake is long.
const MARGIN: u32 = 12;
const LONGEST_WAY_OUT: u32 = 140;
/// How many steps may be tried in the search for one, after each first step.
const EFFORT: u32 = 260;
/// With no safe meal in sight, it goes this far along a way out and looks again.
const BIDING: usize = 3;

/// Each step's way, with where the head is before it.
type Plan = VecDeque<(Cell, Direction)>;

#[derive(Debug, Default)]
pub struct Explorer {
    plan: Plan,
    /// The snake's length and the number of foods that the plan was made for.
    seen: (u32, usize),
    hunger: u32,
}

impl Explorer {
    /// The next step's direction, or `None` if every way is fatal.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        let (snake, seen) = (board.snake(), (board.snake().length(), board.foods().len()));
        self.hunger = if seen.0 == self.seen.0 { self.hunger + 1 } else { 0 };
        let holds = |&(from, way): &_| from == snake.head() && board.destination(way).is_ok();
        if std::mem::replace(&mut self.seen, seen) != seen || !self.plan.front().is_some_and(holds)
        {
            self.plan = way_to_a_meal(board, self.hunger > PATIENCE)
                .unwrap_or_else(|| way_out(board).into_iter().take(BIDING).collect());
        }
        let fatal = || snake.ways_on().find(|&way| board.destination(way).is_err());
        let planned = self.plan.pop_front().map(|(_, way)| way);
        if self.hunger > 2 * PATIENCE { fatal().or(planned) } else { planned }
    }
}

fn after(board: &Board, way: Direction, events: &mut Vec<Event>) -> Board {
    events.clear();
    board.foresee(&[(Seat::FIRST, way)], events)
}

/// The shortest way to food or a key that leaves a way out, unless it `is_reckless`.
fn way_to_a_meal(start: &Board, is_reckless: bool) -> Option<Plan> {
    let mut seen = vec![[false; 4]; start.maze().tiles.len()];
    // Each step that was tried, with the one before it.
    let mut steps: Vec<(Option<usize>, (Cell, Direction))> = Vec::new();
    let mut frontier = VecDeque::from([(start.clone(), None)]);
    let (mut events, mut meals_tried) = (Vec::new(), 0);
    while let Some((board, last)) = frontier.pop_front().filter(|_| meals_tried < MEALS_TRIED) {
        for way in board.snake().ways_on() {
            let Ok(to) = board.destination(way) else { continue };
            if std::mem::replace(&mut seen[board.maze().index(to)][way as usize], true) {
                continue;
            }
            steps.push((last, (board.snake().head(), way)));
            let (next, step) = (after(&board, way, &mut events), steps.len() - 1);
            let Some(gain) =
                events.iter().find(|it| matches!(it, Event::Ate(..) | Event::Unlocked(_)))
            else {
                frontier.push_back((next, Some(step)));
                continue;
            };
            meals_tried += 1;
            let back = Vec::from_iter(successors(Some(step), |&step| steps[step].0));
            let journey = Ticks(start.step_length().0 * back.len() as u32);
            let is_gone = matches!(gain, Event::Ate(_, food) if food.kind == FoodKind::Star)
                && start.star_left().is_none_or(|left| left <= journey);
            if !is_gone && (is_reckless || way_out(&next).len() >= steps_to_last(&next)) {
                return Some(back.into_iter().rev().map(|step| steps[step].1).collect());
            }
        }
    }
    None
}

fn steps_to_last(board: &Board) -> usize {
    let steps = (board.snake().length() + MARGIN).min(LONGEST_WAY_OUT);
    if board.is_full() { 0 } else { steps as usize }
}

/// The longest way on that it can find, up to one that outlasts the snake's own body.
fn way_out(board: &Board) -> Plan {
    let (wanted, mut best) = (steps_to_last(board), Plan::new());
    for way in board.safe_ways(Seat::FIRST) {
        if best.len() < wanted {
            let mut search = Search { wanted, effort: EFFORT, path: Plan::new(), best: &mut best };
            search.go(board, way);
        }
    }
    best
}

struct Search<'a> {
    wanted: usize,
    effort: u32,
    path: Plan,
    best: &'a mut Plan,
}

impl Search<'_> {
    fn go(&mut self, board: &Board, way: Direction) {
        self.effort -= 1;
        self.path.push_back((board.snake().head(), way));
        if self.path.len() > self.best.len() {
            self.best.clone_from(&self.path);
        }
        let next = after(board, way, &mut Vec::new());
        for way in next.safe_ways(Seat::FIRST) {
            if self.effort > 0 && self.best.len() < self.wanted {
                self.go(&next, way);
            }
        }
        self.path.pop_back();
    }
}
