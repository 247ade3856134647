//! The rules of Snake, with each board as a picture.

mod duel;
mod eating;
mod modes;
mod moving;
mod properties;

use std::sync::Arc;

use super::*;
use crate::games::Direction::{self, Down, Left, Right, Up};
use crate::games::levels::{self, AnySet, LevelSet};
use crate::games::{Button, Detail, Game, Input, Outcome, Score, Seed, Standing};

const SEED: Seed = Seed(7);
const MOVED: Event = Event::Moved(Player::First);

/// `H` is a head and `h` the second snake's. Each of `<>^v` is a segment that points at the one
/// ahead of it. `#` is a wall, and `*` `2` `$` are an apple, a double and a bonus.
struct Picture {
    maze: Maze,
    snakes: Vec<Snake>,
    foods: Vec<Food>,
}

fn picture(text: &str) -> Picture {
    let rows: Vec<Vec<char>> = text.split_whitespace().map(|row| row.chars().collect()).collect();
    let mut maze = Maze::open(rows[0].len() as i32, rows.len() as i32);
    let at = |cell: Cell| Some(*rows.get(cell.y as usize)?.get(cell.x as usize)?);
    let mut foods = Vec::new();
    for cell in maze.cells() {
        match at(cell) {
            Some('#') => maze.put(cell, Tile::Wall),
            Some('*') => foods.push(Food { kind: FoodKind::Apple, cell }),
            Some('2') => foods.push(Food { kind: FoodKind::Double, cell }),
            Some('$') => foods.push(Food { kind: FoodKind::Bonus, cell }),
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

fn set_of(maze: Maze) -> Arc<LevelSet<Maze>> {
    Arc::new(LevelSet { levels: vec![maze], ..(*levels::snake_layouts()).clone() })
}

fn board(text: &str) -> SnakeGame {
    board_with(text, |_| {})
}

fn board_with(text: &str, change: impl FnOnce(&mut Setup)) -> SnakeGame {
    let Picture { maze, snakes, foods } = picture(text);
    let mut setup = Setup::new(Mode::Classic { layouts: set_of(maze), chosen: 0 });
    change(&mut setup);
    let mut game = SnakeGame::new(setup, SEED);
    if snakes[0].heading().is_some() {
        game.phase = Phase::Running;
    }
    game.pit.arrange(snakes, foods);
    game
}

fn mazes(levels: &str) -> Arc<LevelSet<Maze>> {
    match levels::read(format!("game = 'snake'\n{levels}").as_bytes()) {
        Ok(AnySet::Snake(set)) => Arc::new(set),
        other => panic!("{other:?}"),
    }
}

trait Drive: Game<Event = Event> {
    fn press(&mut self, button: Button) {
        self.input(Input::Down(button));
        self.input(Input::Up(button));
    }

    fn turn(&mut self, direction: Direction) {
        self.press(Button::Steer(direction));
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| self.tick(&mut events));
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

impl<G: Game<Event = Event>> Drive for G {}

fn cells(game: &SnakeGame) -> Vec<(i32, i32)> {
    game.pit().snake().segments().iter().map(|segment| (segment.cell.x, segment.cell.y)).collect()
}
