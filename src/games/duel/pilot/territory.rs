//! A plain duel of two as a rival thinks about it: when each cell comes free, and who gets there first.

use std::collections::VecDeque;

use crate::core::{Cell, Direction, Seat};
use crate::games::duel::rules::DuelGame;

/// The distance to food that cannot be reached first.
const FAR: i32 = 30;

#[derive(Clone, Copy)]
struct Head {
    cell: Cell,
    heading: Direction,
    length: i32,
}

/// What each side reaches before the other.
pub struct Survey {
    pub cells: [i32; 2],
    /// Steps to the nearest food.
    pub food: [i32; 2],
}

pub struct Position<'a> {
    game: &'a DuelGame,
    /// For each cell, the first step on which a head may enter it.
    free_from: Vec<i32>,
    foods: Vec<Cell>,
    heads: [Head; 2],
    /// How many steps have been imagined.
    step: i32,
    /// The step on which the next ring closes.
    ring_step: i32,
}

impl<'a> Position<'a> {
    pub const MINE: usize = 0;
    pub const THEIRS: usize = 1;

    pub fn of(game: &'a DuelGame, me: Seat) -> Self {
        let board = game.board();
        let mut free_from = vec![0; board.maze().tiles.len()];
        let other = board.seats().find(|&seat| seat != me).unwrap_or(me);
        let heads = [me, other].map(|seat| {
            let snake = board.snake_of(seat);
            let length = snake.length() as i32;
            for (behind, segment) in (0..).zip(snake.segments()) {
                free_from[board.maze().index(segment.cell)] = length - behind;
            }
            Head { cell: snake.head(), heading: snake.heading().unwrap_or(Direction::Up), length }
        });
        let ring_step = ((game.until_ring() + board.since_step()).0 / board.step_length().0) as i32;
        let foods = board.foods().iter().map(|food| food.cell).collect();
        Self { game, free_from, foods, heads, step: 0, ring_step }
    }

    pub fn heads(&self) -> [Cell; 2] {
        self.heads.map(|head| head.cell)
    }

    pub fn length(&self) -> i32 {
        self.heads[Self::MINE].length
    }

    pub fn lead(&self) -> i32 {
        self.length() - self.heads[Self::THEIRS].length
    }

    /// Straight on, right, and left.
    pub fn ways(&self, side: usize) -> [Direction; 3] {
        [0, 1, 3].map(|turns| Direction::ALL[(self.heads[side].heading as usize + turns) % 4])
    }

    /// 1 for a cell that is marked as about to close.
    pub fn exposure(&self, cell: Cell) -> i32 {
        self.game.is_closing(cell).into()
    }

    pub fn food_as_the_crow_flies(&self, from: Cell) -> i32 {
        self.foods.iter().map(|food| food.distance_to(from)).min().unwrap_or(FAR)
    }

    pub fn open_step(&self, side: usize, way: Direction) -> Option<Cell> {
        self.enter(self.heads[side].cell, way, self.step + 1)
    }

    fn enter(&self, from: Cell, way: Direction, step: i32) -> Option<Cell> {
        let maze = self.game.board().maze();
        let cell = maze.step(from, way)?;
        let closed = step >= self.ring_step && self.game.rings_before(cell) == 0;
        (self.free_from[maze.index(cell)] <= step && !closed).then_some(cell)
    }

    /// Imagines a step of both snakes and looks at the result. If the step ends the round, the
    /// error is 1 for a win, 0 for a draw and -1 for a loss.
    pub fn trying<T>(
        &mut self,
        ways: [Direction; 2],
        look: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, i32> {
        let cells = match [Self::MINE, Self::THEIRS].map(|side| self.open_step(side, ways[side])) {
            [Some(mine), Some(theirs)] if mine != theirs => [mine, theirs],
            [Some(_), None] => return Err(1),
            [None, Some(_)] => return Err(-1),
            _ => return Err(self.lead().signum()),
        };
        let indices = cells.map(|cell| self.game.board().maze().index(cell));
        let before = (self.heads, self.foods.clone(), indices.map(|index| self.free_from[index]));
        self.step += 1;
        for (side, head) in self.heads.iter_mut().enumerate() {
            let meals = self.foods.extract_if(.., |food| *food == cells[side]).count() as i32;
            *head = Head { cell: cells[side], heading: ways[side], length: head.length + meals };
            self.free_from[indices[side]] = self.step + head.length;
        }
        let seen = look(self);
        self.step -= 1;
        (self.heads, self.foods) = (before.0, before.1);
        for (index, was) in indices.into_iter().zip(before.2) {
            self.free_from[index] = was;
        }
        Ok(seen)
    }

    /// Floods out from both starts at once. The longer snake takes the cells that are level.
    pub fn survey(&self, starts: [Option<Cell>; 2]) -> Survey {
        let maze = self.game.board().maze();
        let mut survey = Survey { cells: [0; 2], food: [FAR; 2] };
        let mut seen = vec![false; maze.tiles.len()];
        let order =
            if self.lead() > 0 { [Self::MINE, Self::THEIRS] } else { [Self::THEIRS, Self::MINE] };
        let mut frontier: VecDeque<_> =
            order.into_iter().filter_map(|side| Some((starts[side]?, side, 0))).collect();
        frontier.iter().for_each(|&(cell, ..)| seen[maze.index(cell)] = true);
        while let Some((cell, side, distance)) = frontier.pop_front() {
            survey.cells[side] += 1;
            if self.foods.contains(&cell) {
                survey.food[side] = survey.food[side].min(distance);
            }
            for next in Direction::ALL
                .into_iter()
                .filter_map(|way| self.enter(cell, way, self.step + distance + 1))
            {
                if !std::mem::replace(&mut seen[maze.index(next)], true) {
                    frontier.push_back((next, side, distance + 1));
                }
            }
        }
        survey
    }
}
