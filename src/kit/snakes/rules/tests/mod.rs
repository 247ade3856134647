//! The rules that snakes share, with each board as a picture.

mod eating;
mod moving;
pub mod properties;
mod tour;

use std::sync::Arc;

use super::*;
use crate::core::Direction::{Down, Left, Right, Up};
use crate::core::{
    Cell, Control, Course, Direction, Input, LevelSet, Order, Outcome, Rules, Score, Seed,
};
use crate::games;

pub const SEED: Seed = Seed(7);
pub const MOVED: Event = Event::Moved(Seat::FIRST);

/// `H` is a head and `h` the second snake's. Each of `<>^v` is a segment that points at the one
/// ahead of it. `#` is a wall, and `*` `2` `$` are an apple, an ice cream and a star.
pub struct Picture {
    pub maze: Maze,
    pub snakes: Vec<Snake>,
    pub foods: Vec<Food>,
}

pub fn picture(text: &str) -> Picture {
    let rows: Vec<Vec<char>> = text.split_whitespace().map(|row| row.chars().collect()).collect();
    let mut maze = Maze::open(rows[0].len() as i32, rows.len() as i32);
    let at = |cell: Cell| Some(*rows.get(cell.y as usize)?.get(cell.x as usize)?);
    let mut foods = Vec::new();
    for cell in maze.cells() {
        match at(cell) {
            Some('#') => maze.put(cell, Tile::Wall),
            Some('*') => foods.push(Food::new(FoodKind::Apple, cell)),
            Some('2') => foods.push(Food::new(FoodKind::IceCream, cell)),
            Some('$') => foods.push(Food::new(FoodKind::Star, cell)),
            _ => {}
        }
    }
    let trace = |mark| {
        let head = maze.cells().find(|&cell| at(cell) == Some(mark))?;
        let behind = |&(cell, _): &(Cell, Direction)| {
            let mut around = Direction::ALL.into_iter().zip("^>v<".chars());
            let (way, _) =
                around.find(|&(way, arrow)| at(cell.toward(way.opposite())) == Some(arrow))?;
            Some((cell.toward(way.opposite()), way))
        };
        let path: Vec<_> = std::iter::successors(Some((head, Up)), behind).collect();
        let mut snake = Snake::new(path.last()?.0);
        snake.grow(path.len() as u32 - 1);
        for &(cell, way) in path[1..].iter().rev() {
            snake.steer(way);
            snake.advance(cell.toward(way));
        }
        Some(snake)
    };
    let snakes: Vec<Snake> = ['H', 'h'].into_iter().filter_map(trace).collect();
    (maze.start, maze.second_start) = (snakes[0].head(), snakes.get(1).map(Snake::head));
    Picture { maze, snakes, foods }
}

/// Snake's own foods on a maze.
pub fn on(maze: Maze) -> SoloSetup {
    games::snake::rules::on(Mazes::One(maze))
}

pub fn classic() -> SoloSetup {
    on(Maze::open(COLUMNS, ROWS))
}

pub fn touring(set: Arc<LevelSet>) -> SoloSetup {
    games::snake::rules::on(Mazes::Tour(Course::new(set, Order::InTurn)))
}

fn board(text: &str) -> SoloGame {
    board_with(text, |_| {})
}

pub fn board_with(text: &str, change: impl FnOnce(&mut SoloSetup)) -> SoloGame {
    let Picture { maze, snakes, foods } = picture(text);
    let mut setup = on(maze);
    change(&mut setup);
    let mut game = SoloGame::new(setup, SEED);
    if snakes[0].heading().is_some() {
        game.phase = Phase::Running;
    }
    game.board.arrange(snakes, foods);
    game
}

pub trait Drive: Rules<Event = Event> {
    fn press(&mut self, seat: Seat, control: Control) {
        for input in Input::tap(seat, control) {
            self.input(input);
        }
    }

    fn turn(&mut self, direction: Direction) {
        self.press(Seat::FIRST, Control::Steer(direction));
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.tick(&mut events);
        }
        events
    }

    /// Ticks until a snake moves or crashes, and returns the events of that tick.
    fn step(&mut self) -> Vec<Event> {
        let is_step = |event: &Event| {
            matches!(event, Event::Moved(_) | Event::Teleported(_) | Event::Crashed(_))
        };
        (0..100)
            .map(|_| self.wait(1))
            .find(|events| events.iter().any(is_step))
            .expect("no step came")
    }

    /// What the next step runs into.
    fn hazards(&mut self) -> Vec<Hazard> {
        let hazard =
            |event| if let Event::Crashed(crash) = event { Some(crash.hazard) } else { None };
        self.step().into_iter().filter_map(hazard).collect()
    }
}

impl<G: Rules<Event = Event>> Drive for G {}

pub fn cells(game: &SoloGame) -> Vec<(i32, i32)> {
    game.board().snake().segments().iter().map(|segment| (segment.cell.x, segment.cell.y)).collect()
}
