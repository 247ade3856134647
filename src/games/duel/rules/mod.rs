//! Duel: rounds between two snakes on one board, until one of them has won three.

#[cfg(test)]
mod tests;

use crate::core::{
    Cell, Chance, Control, Direction, Fields, Input, OptionName, Options, Outcome, Purpose, Rules,
    Score, Seat, Seed, Setup, Summary, Ticks,
};
use crate::kit::snakes::rules::{Board, Crash, Event, FoodKind, Maze, NORMAL_STEP};

pub const RIVAL: OptionName = OptionName("rival");
pub const ROUNDS_TO_WIN: u32 = 3;
pub const COUNTDOWN_BEAT: Ticks = Ticks::millis(600);
const COUNTDOWN: Ticks = Ticks(3 * COUNTDOWN_BEAT.0);
/// How long the end of a round stays in sight.
const REVIEW: Ticks = Ticks::millis(2200);
const FIRST_LENGTH: u32 = 3;
pub const WALLS_CLOSE_AFTER: Ticks = Ticks::seconds(40);
const RING_INTERVAL: Ticks = Ticks::seconds(3);
pub const RING_WARNING: Ticks = Ticks::seconds(2);
/// After this many draws in a row a coin gives one snake a longer start, so that matches end.
const MOST_DRAWS: u32 = 2;
const TIE_BREAK: Purpose = Purpose(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Fair,
    Fierce,
}

/// Who steers the second snake. The rules hear only input, whoever gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Human,
    Computer(Strength),
}

impl Strength {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "easy" => Some(Self::Easy),
            "fair" => Some(Self::Fair),
            "fierce" => Some(Self::Fierce),
            _ => None,
        }
    }
}

impl Rival {
    pub fn of(options: &Options) -> Self {
        Strength::named(options.get(RIVAL)).map_or(Self::Human, Self::Computer)
    }
}

/// A snake on each of an arena's starts, facing where there is room.
fn new_board(arena: &Maze, seed: Seed, round: u32) -> Board {
    let starts: Vec<Cell> = [arena.start].into_iter().chain(arena.second_start).collect();
    let mut board = Board::new(arena.clone(), &starts, seed, round, NORMAL_STEP)
        .with_foods(&[FoodKind::Apple; 3]);
    for seat in board.seats() {
        let heading = first_heading(arena, board.snake_of(seat).head());
        board.snake_mut(seat).grow(FIRST_LENGTH - 1);
        board.steer(seat, heading);
    }
    board
}

/// The way with the most room. Ties are broken alike from either side of the board.
fn first_heading(maze: &Maze, start: Cell) -> Direction {
    let inward = if 2 * start.x < maze.columns { Direction::Right } else { Direction::Left };
    let room = |&way: &Direction| {
        std::iter::successors(Some(start), |&cell| maze.step(cell, way)).take(8).count()
    };
    let ways = [3, 2, 1, 0].map(|turns| Direction::ALL[(inward as usize + turns) % 4]);
    ways.into_iter().max_by_key(room).unwrap_or(inward)
}

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    pub crashes: Vec<Crash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The rival and the arena can still be changed.
    Lobby,
    Countdown(Ticks),
    Running,
    Review(Ticks),
    Over(Seat),
}

#[derive(Clone, Debug)]
pub struct DuelGame {
    arena: Maze,
    rival: Rival,
    seed: Seed,
    board: Board,
    phase: Phase,
    /// Counted from 0.
    round: u32,
    /// By seat.
    wins: Vec<u32>,
    draws_in_a_row: u32,
    verdict: Option<Verdict>,
    rings_closed: i32,
    until_ring: Ticks,
    time: Ticks,
    /// In earlier rounds.
    steps: u32,
}

impl DuelGame {
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        let game =
            Self::in_arena(Maze::of(setup.course().first_level()), Rival::of(&setup.options), seed);
        if setup.is_rematch { Self { phase: Phase::Countdown(COUNTDOWN), ..game } } else { game }
    }

    fn in_arena(arena: Maze, rival: Rival, seed: Seed) -> Self {
        let board = new_board(&arena, seed, 0);
        Self {
            wins: vec![0; board.seats().count()],
            board,
            arena,
            rival,
            seed,
            phase: Phase::Lobby,
            round: 0,
            draws_in_a_row: 0,
            verdict: None,
            rings_closed: 0,
            until_ring: WALLS_CLOSE_AFTER,
            time: Ticks::ZERO,
            steps: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn rival(&self) -> Rival {
        self.rival
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    /// How this round ended, once it has.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The time until the next ring of cells turns to wall.
    pub fn until_ring(&self) -> Ticks {
        self.until_ring
    }

    /// How many rings must close before the one that a cell is in: 0 for the next.
    pub fn rings_before(&self, cell: Cell) -> i32 {
        ring_of(self.board.maze().columns, self.board.maze().rows, cell) - self.rings_closed
    }

    fn lay_board(&mut self, events: &mut Vec<Event>) {
        self.steps += self.board.steps();
        self.board = new_board(&self.arena, self.seed, self.round);
        if self.draws_in_a_row >= MOST_DRAWS {
            let lucky = Chance::new(self.seed, TIE_BREAK, &[self.round])
                .pick(&Vec::from_iter(self.board.seats()));
            self.board.snake_mut(lucky).grow(1);
        }
        (self.verdict, self.rings_closed, self.until_ring) = (None, 0, WALLS_CLOSE_AFTER);
        events.push(Event::BoardLaid);
    }

    fn steer(&mut self, seat: Seat, direction: Direction) {
        match self.phase {
            Phase::Lobby => self.phase = Phase::Countdown(COUNTDOWN),
            Phase::Countdown(_) => {
                self.board.snake_mut(seat).forget_turns();
                self.board.steer(seat, direction);
            }
            Phase::Running => self.board.steer(seat, direction),
            Phase::Review(_) | Phase::Over(_) => {}
        }
    }

    fn run(&mut self, events: &mut Vec<Event>) {
        self.time.advance();
        let mut crashes = self.board.tick(events);
        if crashes.is_empty() && self.until_ring.count_down() {
            let (Maze { columns, rows, .. }, ring) = (self.board.maze().clone(), self.rings_closed);
            crashes = self.board.wall_up(|cell| ring_of(columns, rows, cell) == ring, events);
            (self.rings_closed, self.until_ring) = (ring + 1, RING_INTERVAL);
            events.push(Event::WallsClosed);
        } else if self.until_ring == RING_WARNING {
            events.push(Event::WallsWarning);
        }
        if !crashes.is_empty() {
            self.judge(crashes);
        }
    }

    /// The last snake alive takes the round. If none is, the longest does, unless it has an equal.
    fn judge(&mut self, crashes: Vec<Crash>) {
        let standing = |seat| {
            let is_alive = crashes.iter().all(|crash| crash.seat != seat);
            (is_alive, self.board.snake_of(seat).length())
        };
        let is_ahead = |&seat: &Seat| {
            self.board.seats().all(|other| other == seat || standing(seat) > standing(other))
        };
        let winner = self.board.seats().find(is_ahead);
        self.verdict = Some(Verdict { winner, crashes });
        self.phase = Phase::Review(REVIEW);
        self.draws_in_a_row = if winner.is_some() { 0 } else { self.draws_in_a_row + 1 };
        if let Some(winner) = winner {
            self.wins[winner.index()] += 1;
            if self.wins(winner) == ROUNDS_TO_WIN {
                self.phase = Phase::Over(winner);
            }
        }
    }
}

/// How far a cell is from the nearest edge.
fn ring_of(columns: i32, rows: i32, cell: Cell) -> i32 {
    cell.x.min(cell.y).min(columns - 1 - cell.x).min(rows - 1 - cell.y)
}

impl Rules for DuelGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        match input.control {
            _ if !input.is_down => {}
            Control::Steer(direction) => self.steer(input.seat, direction),
            _ if self.phase == Phase::Lobby => self.phase = Phase::Countdown(COUNTDOWN),
            _ => {}
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match &mut self.phase {
            Phase::Lobby => {}
            Phase::Countdown(left) => {
                if left.0.is_multiple_of(COUNTDOWN_BEAT.0) {
                    events.push(Event::CountdownBeat);
                }
                if left.count_down() {
                    self.phase = Phase::Running;
                    events.push(Event::RoundBegan);
                }
            }
            Phase::Running => self.run(events),
            Phase::Review(left) => {
                self.board.settle();
                if left.count_down() {
                    self.round += 1;
                    self.lay_board(events);
                    self.phase = Phase::Countdown(COUNTDOWN);
                }
            }
            Phase::Over(_) => self.board.settle(),
        }
    }

    /// Told for the first snake, whose score is the rounds that it won.
    fn summary(&self) -> Summary {
        let outcome = match self.phase {
            Phase::Over(Seat::FIRST) => Outcome::Won,
            Phase::Over(_) => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        Summary { outcome, score: Score(self.wins(Seat::FIRST).into()), time: self.time }
    }

    fn figures(&self) -> Fields {
        let (length, steps) = (self.board.snake().length(), self.steps + self.board.steps());
        [("length", length), ("steps", steps), ("conceded", self.wins(Seat::SECOND))].into()
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Lobby
    }
}
