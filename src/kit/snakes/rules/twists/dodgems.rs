//! Bumper cars go to and fro on straight lanes. One kills a head that runs into it, and turns back at a body.

use super::Hooks;
use crate::core::{Cell, Direction, Purpose};
use crate::kit::snakes::rules::{Board, Event, Hazard, Snake, Tile};

/// A car moves once in so many steps.
pub const BEAT: u32 = 2;
const CARS: usize = 4;
const LANE_LENGTHS: std::ops::RangeInclusive<usize> = 5..=10;
/// How many places are tried for the lanes. A tight maze gets fewer cars.
const TRIES: usize = 200;
const LANES: Purpose = Purpose(13);

#[derive(Clone, Copy, Debug)]
pub struct Car {
    pub cell: Cell,
    pub came_from: Cell,
    pub way: Direction,
    /// The two ends of the car's lane, the left or upper one first.
    pub lane: [Cell; 2],
}

impl Car {
    pub fn drives_on(&self, cell: Cell) -> bool {
        let [first, last] = self.lane;
        (first.x..=last.x).contains(&cell.x) && (first.y..=last.y).contains(&cell.y)
    }
}

pub(super) const HOOKS: Hooks = Hooks {
    set_up,
    hazard_at: |board, cell| {
        board.props.cars.iter().any(|it| it.cell == cell).then_some(Hazard::Car)
    },
    keeps_clear: |board, cell| board.props.cars.iter().any(|car| car.drives_on(cell)),
    after_step,
    ..Hooks::PLAIN
};

/// Lays the lanes. Each has floor all round it, so a car can always be passed.
fn set_up(board: &mut Board) {
    let mut chance = board.chance_for(LANES);
    for _ in 0..TRIES {
        let way = [Direction::Right, Direction::Down][board.props.cars.len() % 2];
        let first = chance.pick(&board.food_supply.floor);
        let cells = [first].into_iter().chain(first.onward(way)).take(*LANE_LENGTHS.end());
        let is_apart = |cell: Cell| {
            cell.block().all(|near| board.props.cars.iter().all(|car| !car.drives_on(near)))
        };
        let is_clear = board.clearance();
        let suits =
            |&cell: &Cell| board.maze.is_in_the_open(cell) && is_clear(cell) && is_apart(cell);
        let lane: Vec<Cell> = cells.take_while(suits).collect();
        drop(is_clear);
        if LANE_LENGTHS.contains(&lane.len()) {
            let cell = chance.pick(&lane);
            let lane = [first, lane[lane.len() - 1]];
            board.props.cars.push(Car { cell, came_from: cell, way, lane });
            board.length_limit -= 1;
        }
        if board.props.cars.len() == CARS {
            return;
        }
    }
}

fn after_step(board: &mut Board, _: &mut Vec<Event>) {
    if board.steps().is_multiple_of(BEAT) {
        for index in 0..board.props.cars.len() {
            board.props.cars[index] = moved(board, board.props.cars[index]);
        }
    }
}

/// A car after its move. It never cuts in just ahead of a head, which would leave no time to turn.
fn moved(board: &Board, car: Car) -> Car {
    let is_ahead = |cell, snake: &Snake| {
        snake.next_heading().is_some_and(|way| board.maze.step(snake.head(), way) == Some(cell))
    };
    let is_open = |cell| {
        car.drives_on(cell)
            && board.maze.tile(cell) == Some(Tile::Floor)
            && board.is_vacant(cell)
            && !board.has_food_at(cell)
            && !board.living().any(|seat| is_ahead(cell, board.snake_of(seat)))
    };
    match [car.way, car.way.opposite()].into_iter().find(|&way| is_open(car.cell.toward(way))) {
        Some(way) => Car { cell: car.cell.toward(way), came_from: car.cell, way, ..car },
        None => Car { came_from: car.cell, ..car },
    }
}
