//! The planner for any maze. It takes the shortest way to food that leaves a way back to the tail.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::forecast::Forecast;
use super::routes::{Route, Routes, Step, lasts};
use crate::core::{Cell, Chance, Direction, Purpose, Seed, sort_by_key};
use crate::kit::snakes::rules::{Food, Maze, SoloGame};

/// Growth to allow for, as food may appear in the way.
const MARGIN: u32 = 1;
/// The steps with no meal, for each cell of the maze, after which the snake takes any risk.
/// This makes every run end.
const PATIENCE: u32 = 4;

#[derive(Debug, Default)]
pub struct Seeker {
    steps_since_meal: u32,
    length: u32,
}

/// How a position looks, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    Trapped {
        room: u32,
    },
    /// The head can join its own trail after so many steps, and follow it for ever.
    Escapes {
        steps: u32,
    },
}

impl Seeker {
    /// The next step's direction, or `None` if every way is fatal.
    pub fn choose(&mut self, game: &SoloGame) -> Option<Direction> {
        let maze = game.board().maze();
        let snake = Forecast::of(game.board().snake());
        self.steps_since_meal =
            if snake.length() == self.length { self.steps_since_meal + 1 } else { 0 };
        self.length = snake.length();
        let is_starving = self.steps_since_meal > PATIENCE * maze.tiles.len() as u32;

        let is_safe = |(food, route): &(Food, Route)| {
            let fed = snake.clone().grown(MARGIN).after(route).grown(food.kind.growth());
            matches!(prospect(maze, &fed), Prospect::Escapes { .. })
        };
        match reachable_foods(game, &snake).into_iter().find(|meal| is_starving || is_safe(meal)) {
            Some((_, route)) => route.front().map(|step| step.way),
            None if is_starving => game.board().fatal_way().or_else(|| self.stall(game, &snake)),
            None => self.stall(game, &snake),
        }
    }

    /// Plays for time, by the safe move that leaves the longest way to the tail.
    fn stall(&self, game: &SoloGame, snake: &Forecast) -> Option<Direction> {
        let board = game.board();
        // A loop that never uncovers the food is broken by jitter that grows with hunger.
        let mut jitter =
            Chance::new(Seed(self.length), Purpose::PILOT_ERROR, &[self.steps_since_meal]);
        let merit = |&step: &Step| {
            let meal = board.foods().iter().find(|food| food.cell == step.to);
            let growth = meal.map_or(0, |food| food.kind.growth());
            let moved = snake.clone().after(&Route::from([step])).grown(growth);
            let with_margin = prospect(board.maze(), &moved.clone().grown(MARGIN));
            let mut prospect = prospect(board.maze(), &moved);
            if let Prospect::Escapes { steps } = &mut prospect {
                *steps += jitter.below(self.steps_since_meal / 8 + 1);
            }
            (matches!(with_margin, Prospect::Escapes { .. }), prospect)
        };
        let mut moves: Vec<Step> = Direction::onward_from(snake.heading)
            .filter_map(|way| board.destination(way).ok().map(|to| Step { way, to }))
            .collect();
        sort_by_key(&mut moves, merit);
        moves.last().map(|step| step.way)
    }
}

/// The foods that can be reached in time, with their routes, by fewest steps for a point.
fn reachable_foods(game: &SoloGame, snake: &Forecast) -> Vec<(Food, Route)> {
    let routes = explore(game.board().maze(), snake, |_| ControlFlow::Continue(()));
    let mut meals: Vec<(Food, Route)> = (game.board().foods().iter())
        .filter_map(|&food| Some((food, routes.to(food.cell)?)))
        .filter(|(food, route)| lasts(*food, route, game))
        .collect();
    let any_will_win = game.setup().winning_length.is_some_and(|goal| snake.length() + 1 >= goal);
    sort_by_key(&mut meals, |(food, route)| {
        let worth = if any_will_win { 1 } else { food.kind.worth().0 };
        route.len() as u64 * 10 / worth
    });
    meals
}

fn prospect(maze: &Maze, snake: &Forecast) -> Prospect {
    let free_from = snake.free_from(maze);
    let (mut room, mut trail) = (0, None);
    let routes = explore(maze, snake, |cell| {
        if free_from[maze.index(cell)] > 0 {
            trail = Some(cell);
            return ControlFlow::Break(());
        }
        room += 1;
        ControlFlow::Continue(())
    });
    let escape = trail.and_then(|cell| routes.steps_to(cell));
    escape.map_or(Prospect::Trapped { room }, |steps| Prospect::Escapes { steps })
}

/// Visits cells, nearest first, counting on the body to move out of the way as the head moves.
fn explore<'a>(
    maze: &'a Maze,
    snake: &Forecast,
    mut visit: impl FnMut(Cell) -> ControlFlow<()>,
) -> Routes<'a> {
    let free_from = snake.free_from(maze);
    let mut routes = Routes::new(maze, snake.head());
    let mut frontier = VecDeque::from([(snake.head(), snake.heading, 1)]);
    while let Some((from, heading, step)) = frontier.pop_front() {
        for way in Direction::onward_from(heading) {
            let Some(to) = maze.step(from, way) else { continue };
            if free_from[maze.index(to)] <= step && routes.extend(from, Step { way, to }) {
                if visit(to).is_break() {
                    return routes;
                }
                frontier.push_back((to, Some(way), step + 1));
            }
        }
    }
    routes
}
