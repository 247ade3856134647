//! Each twist as a small moving picture: a snake crosses a lawn of seven cells by three.

use super::skins::Skin;
use super::{Plot, Pose, centre_of, lawn, props};
use crate::core::{Cell, Direction, Seat, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::kit::snakes::rules::{CELL_SIZE, Food, FoodKind, Snake, Twist};

const COLUMNS: i32 = 7;
const STEP: Ticks = Ticks::millis(250);
const STEPS_IN_A_LOOP: i32 = 13;

/// One frame of the loop. After so many `steps`, a snake that goes straight is in that column less one.
struct Vignette<'a> {
    list: &'a mut DrawList,
    steps: i32,
    /// The pixels of the last step that have been glided.
    progress: i32,
    age: Ticks,
}

pub fn draw(list: &mut DrawList, twist: Twist, area: Rect, age: Ticks) {
    let mut pixels = (age.0 % (STEP.0 * STEPS_IN_A_LOOP as u32) * CELL_SIZE as u32 / STEP.0) as i32;
    if twist == Twist::Rush {
        pixels = pixels / 2 + 5 * (pixels / 2 - 4 * CELL_SIZE).max(0);
    }
    list.within(area, area.corner(), |list| {
        for cell in (0..3 * COLUMNS).map(|index| Cell::new(index % COLUMNS, index / COLUMNS)) {
            let colour = [Colour::Midnight, Colour::Dusk][(cell.x + cell.y) as usize % 2];
            list.fill(Plot::STANDARD.area_of(cell), colour);
        }
        Vignette { list, steps: pixels / CELL_SIZE, progress: pixels % CELL_SIZE, age }.play(twist);
    });
}

impl Vignette<'_> {
    fn play(&mut self, twist: Twist) {
        let apple = |x, y| Food::new(FoodKind::Apple, Cell::new(x, y));
        let straight = self.walk(1, 3, |_, _| None);
        match twist {
            Twist::Walls => {
                self.until_eaten(apple(1, 1));
                self.until_eaten(apple(3, 1));
                self.put(Sprite::Wall, 0, Cell::new(2, 2));
                if self.has_reached(3) {
                    self.put(Sprite::Wall, 0, Cell::new(5, 0));
                }
                self.snake(&straight);
            }
            Twist::Hoops => {
                let left = if self.has_reached(3) { 0 } else { 2 };
                for food in [apple(3, 0), apple(1, 2)].into_iter().take(left) {
                    self.food(Food { pair: Some(0), ..food }, centre_of(food.cell));
                }
                self.snake(&self.walk(0, 3, |step, _| (step == 4).then_some(Cell::new(1, 2))));
            }
            Twist::Flip => {
                self.until_eaten(apple(5, 1));
                self.snake(&self.walk(1, 4, |step, snake| {
                    if step == 7 {
                        snake.flip();
                    }
                    None
                }));
            }
            Twist::Runaway => {
                let (food, flown) = (Food { drift: (1, 1), ..apple(0, 0) }, self.pixels() * 2 / 3);
                let at = Point::new(30 + flown * 2 / 3, 7 + (flown % 56 - 28).abs());
                self.food(food, at);
                self.snake(&Snake::lying(Cell::new(1, 1), Direction::Right, 3));
            }
            Twist::Mirror => {
                let snake = self.walk(0, 3, |_, _| None);
                self.snake(&snake);
                let twin = snake.turned(|cell| Cell::new(COLUMNS - 1 - cell.x, 2 - cell.y));
                Pose::new(&twin, Skin::of_twin(), self.progress, self.age).draw(self.list);
            }
            Twist::Keys => {
                if !self.has_reached(2) {
                    self.put(Sprite::Key, 0, Cell::new(2, 1));
                }
                self.until_eaten(Food { is_locked: !self.has_reached(2), ..apple(5, 1) });
                self.snake(&straight);
            }
            Twist::Dark => {
                for (x, y) in [(1, 0), (3, 2), (4, 0)] {
                    self.put(Sprite::Wall, 0, Cell::new(x, y));
                }
                self.until_eaten(apple(6, 2));
                self.snake(&straight);
                let head = centre_of(Cell::new(-2, 1)).moved(self.pixels(), 0);
                let lamps = [(head, 22), (centre_of(Cell::new(6, 2)), 12)];
                let area = Rect::new(0, 0, COLUMNS * CELL_SIZE, 3 * CELL_SIZE);
                props::darken(self.list, area, &lamps);
            }
            Twist::Statues => {
                self.until_eaten(apple(4, 1));
                for x in 4..7 {
                    self.put(Sprite::Statue, 0, Cell::new(x, 2));
                }
                for x in 1..if self.has_reached(4) { 4 } else { 1 } {
                    self.put(Sprite::Statue, usize::from(self.steps > 10), Cell::new(x, 1));
                }
                self.snake(&self.walk(1, 4, |_, _| None));
            }
            Twist::Gaps => self.snake(&self.walk(1, 7, |_, snake| {
                snake.leave_gaps();
                None
            })),
            Twist::Feast => {
                for (x, y) in [(1, 0), (2, 2), (3, 1), (5, 0), (6, 2)] {
                    self.until_eaten(apple(x, y));
                }
                self.snake(&straight);
            }
            Twist::Rush => {
                self.until_eaten(apple(2, 1));
                self.snake(&straight);
            }
            Twist::Dodgems => {
                let ends = [Cell::new(1, 2), Cell::new(5, 2)].map(centre_of);
                props::draw_lane(self.list, ends);
                let along = self.pixels() * 112 / (STEPS_IN_A_LOOP * CELL_SIZE) - 56;
                let way = if along < 0 { Direction::Left } else { Direction::Right };
                self.list.centred(Sprite::Dodgem, way as usize, ends[0].moved(along.abs(), -1));
                self.snake(&self.walk(0, 3, |_, _| None));
            }
        }
    }

    fn pixels(&self) -> i32 {
        self.steps * CELL_SIZE + self.progress
    }

    fn has_reached(&self, column: i32) -> bool {
        self.steps > column + 1
    }

    /// A snake that came in along a row. Before each step, `detour` may change it, or say where it lands.
    fn walk(
        &self,
        row: i32,
        length: u32,
        detour: impl Fn(i32, &mut Snake) -> Option<Cell>,
    ) -> Snake {
        let mut snake = Snake::new(Cell::new(-9, row));
        snake.grow(length - 1);
        snake.steer(Direction::Right);
        for step in -7..=self.steps {
            let landing = detour(step, &mut snake);
            let ahead = snake.next_heading().map_or(snake.head(), |way| snake.head().toward(way));
            snake.advance(landing.unwrap_or(ahead));
        }
        snake
    }

    fn snake(&mut self, snake: &Snake) {
        let progress = if snake.vacated().is_some() { self.progress } else { CELL_SIZE };
        Pose::new(snake, Skin::of(Seat::FIRST), progress, self.age).draw(self.list);
    }

    fn put(&mut self, sprite: Sprite, frame: usize, cell: Cell) {
        self.list.centred(sprite, frame, centre_of(cell));
    }

    fn food(&mut self, food: Food, at: Point) {
        lawn::draw_food(self.list, (Plot::STANDARD, at), food, None, self.age);
    }

    /// Draws a food, unless it lies in the middle row and the snake has reached it.
    fn until_eaten(&mut self, food: Food) {
        if food.cell.y != 1 || !self.has_reached(food.cell.x) {
            self.food(food, centre_of(food.cell));
        }
    }
}
