//! Laying out the board for a round.

use super::VersionRules;
use crate::core::{Cell, Chance, Direction, Purpose, Seed};
use crate::kit::snakes::rules::{Board, FoodKind, Maze, NORMAL_STEP};

const FIRST_LENGTH: u32 = 3;
const APPLES: usize = 3;
const PLACES: Purpose = Purpose(22);

/// What every round of a match is laid out from.
#[derive(Clone, Debug)]
pub struct MatchSetup {
    pub arena: Maze,
    pub snakes: usize,
    pub seed: Seed,
    pub rules: &'static VersionRules,
    pub has_pick_ups: bool,
}

impl MatchSetup {
    /// A board with each snake on a start. More than two snakes draw lots for the starts each round.
    pub fn new_board(&self, round: u32) -> Board {
        let &Self { ref arena, snakes, seed, rules, has_pick_ups } = self;
        let mut starts = arena.starts_for(snakes, rules.feeds_every_side);
        if snakes > 2 {
            Chance::new(seed, PLACES, &[round]).shuffle(&mut starts);
        }
        starts.truncate(snakes);
        let mut board = Board::new(arena.clone(), &starts, seed, round, NORMAL_STEP);
        if rules.feeds_every_side {
            board = board.with_fair_sides();
        }
        if has_pick_ups {
            board = board.with_pick_ups();
        }
        let apples =
            if board.is_divided() { APPLES.next_multiple_of(starts.len()) } else { APPLES };
        board = board.with_foods(&vec![FoodKind::Apple; apples]);
        for seat in board.seats() {
            let heading = first_heading(arena, board.snake_of(seat).head());
            board.snake_mut(seat).grow(FIRST_LENGTH - 1);
            board.steer(seat, heading);
        }
        board
    }
}

/// The way with the most room from a start. Ties are broken alike from either side of the board.
fn first_heading(maze: &Maze, start: Cell) -> Direction {
    let inward = if 2 * start.x < maze.columns { Direction::Right } else { Direction::Left };
    let room = |&way: &Direction| {
        std::iter::successors(Some(start), |&cell| maze.step(cell, way)).take(8).count()
    };
    let ways = [3, 2, 1, 0].map(|turns| Direction::ALL[(inward as usize + turns) % 4]);
    ways.into_iter().max_by_key(room).unwrap_or(inward)
}
