//! Fills an open board, by choosing well among the routes that the lanes allow.

use std::cmp::Reverse;

use super::forecast::Forecast;
use super::lanes::{Lanes, Tolls};
use super::routes::{Route, lasts};
use crate::core::Direction;
use crate::kit::snakes::rules::{Food, Maze, SoloGame};

/// One is tried at each step, which spreads the planning thinly over the journey.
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
    plan: Option<Plan>,
    /// The foods and the length that the plan was made for. A change to either ends it.
    seen: (Vec<Food>, u32),
    style: usize,
}

#[derive(Debug)]
struct Plan {
    food: Food,
    /// What is left of it.
    route: Route,
    /// The mean cost from the route's end to a free cell, where the next food will be.
    outlook: usize,
}

impl Plan {
    fn cost(&self) -> usize {
        self.route.len() * PARTS_OF_A_STEP + self.outlook
    }
}

impl Filler {
    /// `None` if the board has no lanes, or the snake will stay too short to need them.
    pub fn for_game(game: &SoloGame) -> Option<Self> {
        let maze = game.board().maze();
        let stays_short = game.setup().winning_length.is_some()
            || game
                .goal()
                .is_some_and(|goal| (goal as usize) < maze.tiles.len() * CROWDED_PERCENT / 100);
        let lanes = Lanes::new(maze).filter(|_| !stays_short)?;
        Some(Self { lanes, plan: None, seen: (Vec::new(), 0), style: 0 })
    }

    /// The next step's direction; `None` only if someone else has steered the snake.
    pub fn choose(&mut self, game: &SoloGame) -> Option<Direction> {
        let board = game.board();
        let snake = Forecast::of(board.snake());
        let seen = (board.foods().to_vec(), snake.length());
        if seen != self.seen {
            (self.seen, self.plan) = (seen, None);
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
        let rival = Plan { food, route, outlook: self.outlook(game.board().maze(), &fed) };
        let rank = |plan: &Plan| (Reverse(plan.food.kind.worth()), plan.cost());
        if self.plan.as_ref().is_none_or(|plan| rank(&rival) < rank(plan)) {
            self.plan = Some(rival);
        }
    }

    /// A route in the present style to the best food that it can reach in time.
    fn propose(&self, game: &SoloGame, snake: &Forecast) -> Option<(Food, Route)> {
        let route_to = |&food: &Food| {
            let routes = self.lanes.search(snake, STYLES[self.style], Some(food.cell));
            routes.to(food.cell).filter(|route| lasts(food, route, game)).map(|route| (food, route))
        };
        game.board().foods().iter().filter_map(route_to).max_by_key(|(food, _)| food.kind.worth())
    }

    fn outlook(&self, maze: &Maze, snake: &Forecast) -> usize {
        let routes = self.lanes.search(snake, Tolls::default(), None);
        let free_from = snake.free_from(maze);
        // Where the search finds no route, the true one is long.
        let far = maze.tiles.len() / 3;
        let free = maze.cells().filter(|&cell| free_from[maze.index(cell)] == 0);
        let (total, count) = free.fold((0, 0), |(total, count), cell| {
            (total + routes.steps_to(cell).map_or(far, |steps| steps as usize), count + 1)
        });
        total * PARTS_OF_A_STEP / count.max(1)
    }
}
