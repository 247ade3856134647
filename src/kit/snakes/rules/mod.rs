//! What every game of snakes shares: the [`Board`] and a step on it, and a whole game for one snake.

mod body;
mod food;
mod maze;
mod pick_ups;
mod serving;
mod solo;
mod stepping;
#[cfg(test)]
pub mod tests;
mod twist_set;
pub mod twists;

use std::sync::Arc;

use self::food::FoodSupply;
use self::pick_ups::PickUps;
use self::twists::{Hooks, Props};
use crate::core::{Cell, Direction, Seat, Seed, Ticks};

pub use body::{Segment, Snake};
pub use food::{Food, FoodKind, STAR_LIFE};
pub use maze::{BOARD_SIDES, CELL_SIZE, COLUMNS, DEFAULT_GOAL, Maze, MazeTheme, ROWS, Tile};
pub use pick_ups::{PickUp, Power};
pub use solo::{GENTLE, HARD, Mazes, Phase, SoloGame, SoloSetup, TOUR_LIVES};
pub use stepping::{GRACE, SHOCK};
pub use twist_set::{TWIST, Twist, Twists};

pub const NORMAL_STEP: Ticks = Ticks(32);
const HARD_STEP: Ticks = Ticks(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A fresh board is laid out, by a new maze, life or round.
    BoardLaid,
    Moved(Seat),
    Teleported(Seat),
    Ate(Seat, Food),
    StarAppeared(Cell),
    StarExpired(Cell),
    WallRose(Cell),
    /// The other fruit of a pair went with the one that was eaten.
    HoopClosed(Cell),
    Flipped(Seat),
    Unlocked(Cell),
    Crumbled(Cell),
    PickUpAnnounced(Cell),
    PickedUp(Seat, PickUp),
    PowerEnded(Seat),
    /// A shield has saved this snake, and is gone.
    Shielded(Seat),
    /// Scissors have taken this snake's segment.
    Cut(Seat, Cell),
    Crashed(Crash),
    MazeCleared,
    Won,
    CountdownBeat,
    RoundBegan,
    WallsWarning,
    WallsClosed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Wall,
    OwnBody,
    OtherBody,
    HeadOn,
    ClosingWall,
    Twin,
    Statue,
    Car,
}

/// A fatal step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub seat: Seat,
    pub from: Cell,
    pub heading: Direction,
    pub hazard: Hazard,
}

/// A maze with snakes and food in it.
#[derive(Clone, Debug)]
pub struct Board {
    maze: Arc<Maze>,
    snakes: Vec<Snake>,
    /// The seats whose snakes crashed and were taken off, while others play on.
    out: Vec<Seat>,
    /// In a guess at a shared board, the seats that stand still until their crashes are confirmed.
    stalled: Vec<Seat>,
    /// For each cell of the maze, whose segment is on it. A gap covers nothing.
    covered: Vec<Option<Seat>>,
    length_limit: u32,
    food_supply: FoodSupply,
    props: Props,
    pick_ups: PickUps,
    /// Whether a fatal step waits for ever, as long as the snake has a safe one.
    is_gentle: bool,
    /// How long a fatal step waits otherwise.
    grace: Ticks,
    /// The length of a step before any twist shortens it.
    usual_step: Ticks,
    /// The time since the last step, which passes a step's length while a fatal step waits.
    since_step: Ticks,
    steps: u32,
    /// Whether the middle of this step has passed, at which a dashing snake moves once more.
    is_past_half: bool,
    /// How long a fatal move in the middle of a step has waited. The step's own clock stands still meanwhile.
    half_waited: Ticks,
    /// For each seat, the time since it last moved and the time that that move takes.
    glides: [(Ticks, Ticks); 4],
    /// The steps that are waiting for a turn to save them.
    pending_crashes: Vec<Crash>,
}

impl Board {
    /// A board with a snake at each of `starts`, and no food yet. `food_key` keys its food's chance.
    pub fn new(maze: Maze, starts: &[Cell], seed: Seed, food_key: u32, step_length: Ticks) -> Self {
        let food_supply = FoodSupply::new(&maze, seed, food_key);
        let mut covered = vec![None; maze.tiles.len()];
        for (seat, &start) in (0..).map(Seat).zip(starts) {
            covered[maze.index(start)] = Some(seat);
        }
        Self {
            snakes: starts.iter().copied().map(Snake::new).collect(),
            length_limit: food_supply.floor.len() as u32,
            // The first step comes at once, so that the first key is answered.
            since_step: step_length,
            steps: 0,
            pending_crashes: Vec::new(),
            maze: maze.into(),
            out: Vec::new(),
            stalled: Vec::new(),
            covered,
            food_supply,
            props: Props::default(),
            pick_ups: PickUps::default(),
            is_past_half: true,
            half_waited: Ticks::ZERO,
            glides: [(step_length, step_length); 4],
            is_gentle: false,
            grace: GRACE,
            usual_step: step_length,
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn twists(&self) -> Twists {
        self.maze.twists
    }

    pub fn is_twisted(&self) -> bool {
        self.twists() != Twists::NONE
    }

    pub fn props(&self) -> &Props {
        &self.props
    }

    fn run_hooks(&mut self, mut call: impl FnMut(&Hooks, &mut Self)) {
        for hooks in self.twists().hooks() {
            call(hooks, self);
        }
    }

    /// The first snake, which outside a duel is the only one.
    pub fn snake(&self) -> &Snake {
        self.snake_of(Seat::FIRST)
    }

    pub fn snake_of(&self, seat: Seat) -> &Snake {
        &self.snakes[seat.index()]
    }

    pub fn snake_mut(&mut self, seat: Seat) -> &mut Snake {
        &mut self.snakes[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.snakes.len() as u8).map(Seat)
    }

    /// The seats whose snakes are still on the board.
    pub fn living(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.is_living(seat))
    }

    pub fn is_living(&self, seat: Seat) -> bool {
        !self.out.contains(&seat)
    }

    pub fn foods(&self) -> &[Food] {
        &self.food_supply.foods
    }

    /// The time that the star has left, while one is out.
    pub fn star_left(&self) -> Option<Ticks> {
        self.food_supply.star_left()
    }

    pub fn since_step(&self) -> Ticks {
        self.since_step
    }

    pub fn step_length(&self) -> Ticks {
        Ticks(self.usual_step.0 * (100 - self.props.haste) / 100)
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether a fatal step is waiting for a turn.
    pub fn is_about_to_crash(&self) -> bool {
        !self.pending_crashes.is_empty()
    }

    /// Whether the snakes are as long as they can be.
    pub fn is_full(&self) -> bool {
        self.room() == 0
    }

    /// How many more segments there can be.
    pub fn room(&self) -> u32 {
        let used = self.living().map(|seat| self.snake_of(seat).length()).sum();
        self.length_limit.saturating_sub(used)
    }

    /// Whose segment is on a cell.
    pub fn owner_of(&self, cell: Cell) -> Option<Seat> {
        self.covered[self.maze.index(cell)]
    }

    /// Whose segment is on a cell, unless it is a tail that the next step takes away.
    fn lasting_owner_of(&self, cell: Cell) -> Option<Seat> {
        self.owner_of(cell).filter(|&owner| {
            self.snake_of(owner).leaving() != Some(cell) || !self.moves_next(owner)
        })
    }

    /// Changes the speed, and keeps the snakes at the same point of their step.
    pub fn set_step_length(&mut self, step_length: Ticks) {
        let old = self.step_length();
        self.usual_step = step_length;
        let along = self.since_step.share(old, self.step_length().0 as i32);
        self.since_step = Ticks(along as u32) + (self.since_step - old);
    }

    pub fn steer(&mut self, seat: Seat, direction: Direction) {
        let is_in_danger = self.pending_crashes.iter().any(|crash| crash.seat == seat);
        // A rescue must not wait in the queue behind the turn that it is meant to undo.
        if (is_in_danger || self.props.has_guessed_turn)
            && self.snake_of(seat).heading() != Some(direction.opposite())
            && self.destination_of(seat, direction).is_ok()
        {
            self.pending_crashes.retain(|crash| crash.seat != seat);
            self.props.has_guessed_turn = false;
            self.snake_mut(seat).forget_turns();
        }
        self.snake_mut(seat).steer(direction);
    }

    /// Where a step of the first snake would end.
    pub fn destination(&self, heading: Direction) -> Result<Cell, Crash> {
        self.destination_of(Seat::FIRST, heading)
    }

    pub fn destination_of(&self, seat: Seat, heading: Direction) -> Result<Cell, Crash> {
        let from = self.snake_of(seat).head();
        self.arrival(seat, from, heading).map_err(|hazard| Crash { seat, from, heading, hazard })
    }

    /// Where a snake's step would end, were its head on some cell of the board as it now stands.
    pub fn arrival(&self, seat: Seat, from: Cell, heading: Direction) -> Result<Cell, Hazard> {
        let cell = self.maze.step(from, heading).ok_or(Hazard::Wall)?;
        if let Some(hazard) = self.hazard_at(seat, cell) {
            return Err(hazard);
        }
        let exit = self.twists().hooks().find_map(|hooks| (hooks.exit_from)(self, cell));
        Ok(exit.filter(|&exit| self.hazard_at(seat, exit).is_none()).unwrap_or(cell))
    }

    fn hazard_at(&self, seat: Seat, cell: Cell) -> Option<Hazard> {
        let passes = self.has_power(seat, PickUp::Phantom) || self.would_cut(seat, cell);
        match self.lasting_owner_of(cell).filter(|_| !passes) {
            Some(owner) if owner == seat => Some(Hazard::OwnBody),
            Some(_) => Some(Hazard::OtherBody),
            None if self.has_stone_at(cell) => Some(Hazard::Statue),
            None => self.twists().hooks().find_map(|hooks| (hooks.hazard_at)(self, cell)),
        }
    }

    fn has_stone_at(&self, cell: Cell) -> bool {
        self.props.stones.iter().any(|stone| stone.cell == cell)
    }

    /// The ways in which a snake's next step is not fatal, were it alone to move.
    pub fn safe_ways(&self, seat: Seat) -> impl Iterator<Item = Direction> {
        self.snake_of(seat).ways_on().filter(move |&way| self.destination_of(seat, way).is_ok())
    }

    /// A way in which the first snake's next step is fatal, for a pilot that gives up.
    pub fn fatal_way(&self) -> Option<Direction> {
        self.snake().ways_on().find(|&way| self.destination(way).is_err())
    }

    /// Turns cells to wall, and returns the crashes of the heads that were on them.
    pub fn turn_to_walls(
        &mut self,
        closes: impl Fn(Cell) -> bool,
        events: &mut Vec<Event>,
    ) -> Vec<Crash> {
        let maze = Arc::make_mut(&mut self.maze);
        for cell in maze.cells().filter(|&cell| closes(cell)) {
            if let Some(Tile::Portal { twin, .. }) = maze.tile(cell) {
                maze.put(twin, Tile::Floor);
            }
            maze.put(cell, Tile::Wall);
        }
        self.props.stones.retain(|stone| !closes(stone.cell));
        self.props.cars.retain(|car| !closes(car.cell));
        self.pick_ups.lying.retain(|lying| !closes(lying.cell));
        for food in self.food_supply.close(&closes) {
            self.stock(food.kind);
        }
        let mut crashes = Vec::new();
        for seat in self.living() {
            let from = self.snake_of(seat).head();
            if closes(from)
                && let Some(heading) = self.snake_of(seat).heading()
            {
                crashes.push(Crash { seat, from, heading, hazard: Hazard::ClosingWall });
            }
        }
        events.extend(crashes.iter().copied().map(Event::Crashed));
        crashes
    }

    /// Lets a test lay out a position, just after a step.
    #[cfg(test)]
    pub fn arrange(&mut self, snakes: Vec<Snake>, foods: Vec<Food>) {
        self.covered.fill(None);
        for (seat, snake) in (0..).map(Seat).zip(&snakes) {
            for segment in snake.segments().iter().filter(|it| !it.is_gap) {
                self.covered[self.maze.index(segment.cell)] = Some(seat);
            }
        }
        (self.snakes, self.since_step) = (snakes, Ticks::ZERO);
        self.food_supply.foods = foods;
    }

    /// Lets a test lay a pick-up that can be eaten at once.
    #[cfg(test)]
    pub fn lay(&mut self, kind: PickUp, cell: Cell) {
        self.pick_ups.lying.push(pick_ups::LyingPickUp { kind, cell, age: 20 });
    }
}
