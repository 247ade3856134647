//! The planner that fills an open board, by choosing among the routes that the lanes allow.

use std::cmp::Reverse;

use super::forecast::Forecast;
use super::lanes::{Lanes, Tolls};
use super::routes::{Route, lasts};
use crate::core::Direction;
use crate::kit::snakes::rules::{Food, Maze, SoloGame};

/// The styles of route. One is tried at each step, which spreads the planning over the journey.
const STYLES: [Tolls; 6] = [
    Tolls { new_block: 3, new_junction: 3, off_rim: 0 },
    Tolls { new_block: 20, new_junction: 2, off_rim: 10 },
    Tolls { new_block: 0, new_junction: 15, off_rim: 0 },
    Tolls { new_block: 40, new_junction: 40, off_rim: 0 },
    Tolls { new_block: 2, new_junction: 10, off_rim: 30 },
    Tolls { new_block: 15, new_junction: 0, off_rim: 0 },
];
/// The lanes' detours pay off for a goal of at least this share of the board.
const CROWDED_PERCENT: usize = 25;
/// Costs count in fractions of a step, so that a mean keeps its precision.
const PARTS_OF_A_STEP: usize = 16;

#[derive(Debug)]
pub struct Filler {
    lanes: Lanes,
    plan: Option<MealPlan>,
    /// The foods and the length that the plan was made for. A change to either ends it.
    planned_for: (Vec<Food>, u32),
    style: usize,
}

#[derive(Debug)]
struct MealPlan {
    food: Food,
    /// The steps that are still to take.
    route: Route,
    /// The mean cost from the route's end to a free cell, where the next food will be.
    onward_cost: usize,
}

impl MealPlan {
    fn cost(&self) -> usize {
        self.route.len() * PARTS_OF_A_STEP + self.onward_cost
    }
}

impl Filler {
    /// A filler, unless the board has no lanes or the snake will stay too short to need them.
    pub fn for_game(game: &SoloGame) -> Option<Self> {
        let maze = game.board().maze();
        let crowded = maze.tiles.len() * CROWDED_PERCENT / 100;
        let has_small_goal = game.goal().is_some_and(|goal| (goal as usize) < crowded);
        if has_small_goal || game.setup().winning_length.is_some() {
            return None;
        }
        Some(Self { lanes: Lanes::new(maze)?, plan: None, planned_for: (Vec::new(), 0), style: 0 })
    }

    /// The next step's direction; `None` only if someone else has steered the snake.
    pub fn choose(&mut self, game: &SoloGame) -> Option<Direction> {
        let board = game.board();
        let snake = Forecast::of(board.snake());
        let now = (board.foods().to_vec(), snake.length());
        if now != self.planned_for {
            (self.planned_for, self.plan) = (now, None);
        }
        self.reconsider(game, &snake);
        let planned = self.plan.as_mut().and_then(|plan| plan.route.pop_front());
        let step = planned.or_else(|| self.lanes.keep_right(&snake))?;
        (board.destination(step.way) == Ok(step.to)).then_some(step.way)
    }

    /// Tries the next style of route, and adopts it if it beats the plan.
    fn reconsider(&mut self, game: &SoloGame, snake: &Forecast) {
        self.style = if self.plan.is_some() { (self.style + 1) % STYLES.len() } else { 0 };
        let Some((food, route)) = self.propose(game, snake) else { return };
        if self.plan.as_ref().is_some_and(|plan| plan.route == route) {
            return;
        }
        let fed = snake.clone().after(&route).grown(food.kind.growth());
        let candidate =
            MealPlan { food, route, onward_cost: self.onward_cost(game.board().maze(), &fed) };
        let rank = |plan: &MealPlan| (Reverse(plan.food.kind.worth()), plan.cost());
        if self.plan.as_ref().is_none_or(|plan| rank(&candidate) < rank(plan)) {
            self.plan = Some(candidate);
        }
    }

    /// A route in the present style to the best food that the snake can reach in time.
    fn propose(&self, game: &SoloGame, snake: &Forecast) -> Option<(Food, Route)> {
        let route_to = |&food: &Food| {
            let route =
                self.lanes.search(snake, STYLES[self.style], Some(food.cell)).to(food.cell)?;
            lasts(food, &route, game).then_some((food, route))
        };
        game.board().foods().iter().filter_map(route_to).max_by_key(|(food, _)| food.kind.worth())
    }

    fn onward_cost(&self, maze: &Maze, snake: &Forecast) -> usize {
        let routes = self.lanes.search(snake, Tolls::default(), None);
        let free_from = snake.free_from(maze);
        // Where the search finds no route, the true one is long.
        let far = maze.tiles.len() / 3;
        let (mut total, mut count) = (0, 0);
        for cell in maze.cells().filter(|&cell| free_from[maze.index(cell)] == 0) {
            total += routes.steps_to(cell).map_or(far, |steps| steps as usize);
            count += 1;
        }
        total * PARTS_OF_A_STEP / count.max(1)
    }
}
