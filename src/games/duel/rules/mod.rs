//! Duel: rounds between two to four snakes on one board, until one of them has won three.

mod seats;
#[cfg(test)]
mod tests;

use crate::core::{
    Cell, Chance, Control, Direction, Fields, Input, Outcome, Purpose, Rules, RulesVersion, Score,
    Seat, Seed, Setup, Summary, Ticks,
};
use crate::kit::snakes::rules::{Board, Crash, Event, FoodKind, Maze, NORMAL_STEP, Twist, Twists};

pub use seats::{Contestant, RIVAL, SEATS, SNAKES, Strength, players};

/// The twists that a duel allows. The others would pause every snake, or blind only the people.
pub const TWISTS: [Twist; 8] = {
    use Twist::*;
    [Walls, Hoops, Runaway, Statues, Gaps, Feast, Rush, Dodgems]
};
/// Rules 2 play as rules 1 do, and their results name the winner.
pub const NEWEST: RulesVersion = RulesVersion(2);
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
/// How much sooner the walls close for each snake that goes out, so that nobody waits long.
const HURRY: Ticks = Ticks::seconds(12);
const TIE_BREAK: Purpose = Purpose(20);
const PLACES: Purpose = Purpose(22);

/// A board with each snake on a start. More than two snakes draw lots for the starts each round.
fn new_board(arena: &Maze, snakes: usize, seed: Seed, round: u32) -> Board {
    let mut starts = arena.starts_for(snakes);
    if snakes > 2 {
        Chance::new(seed, PLACES, &[round]).shuffle(&mut starts);
    }
    starts.truncate(snakes);
    let mut board = Board::new(arena.clone(), &starts, seed, round, NORMAL_STEP)
        .with_foods(&[FoodKind::Apple; 3]);
    for seat in board.seats() {
        let heading = first_heading(arena, board.snake_of(seat).head());
        board.snake_mut(seat).grow(FIRST_LENGTH - 1);
        board.steer(seat, heading);
    }
    board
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

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    /// The round's winner, or `None` for a draw.
    pub winner: Option<Seat>,
    pub crashes: Vec<Crash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The seats and the arena can still be changed.
    Lobby,
    Countdown(Ticks),
    Running,
    Review(Ticks),
    Over(Seat),
}

#[derive(Clone, Debug)]
pub struct DuelGame {
    arena: Maze,
    /// Who steers each seat. The rules hear only input, whoever gives it.
    players: Vec<Contestant>,
    rules: RulesVersion,
    seed: Seed,
    board: Board,
    phase: Phase,
    /// The round being played, counted from 0.
    round: u32,
    /// The rounds that each seat has won.
    wins: Vec<u32>,
    draws_in_a_row: u32,
    round_result: Option<RoundResult>,
    rings_closed: i32,
    until_ring: Ticks,
    time: Ticks,
    earlier_steps: u32,
}

impl DuelGame {
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        let mut arena = Maze::of(setup.course().first_level());
        let asked = arena.twists.with(Twists::chosen_in(&setup.options));
        arena.twists = Twists::of(TWISTS.into_iter().filter(|&twist| asked.has(twist)));
        let phase = if setup.is_rematch { Phase::Countdown(COUNTDOWN) } else { Phase::Lobby };
        let game = Self::in_arena(arena, players(&setup.options), seed);
        Self { phase, rules: setup.rules_version, ..game }
    }

    fn in_arena(arena: Maze, mut players: Vec<Contestant>, seed: Seed) -> Self {
        let board = new_board(&arena, players.len(), seed, 0);
        players.truncate(board.seats().count());
        Self {
            wins: vec![0; board.seats().count()],
            board,
            arena,
            players,
            rules: NEWEST,
            seed,
            phase: Phase::Lobby,
            round: 0,
            draws_in_a_row: 0,
            round_result: None,
            rings_closed: 0,
            until_ring: WALLS_CLOSE_AFTER,
            time: Ticks::ZERO,
            earlier_steps: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn players(&self) -> &[Contestant] {
        &self.players
    }

    /// The rival's strength, if the match is one person against one rival.
    pub fn lone_rival(&self) -> Option<Strength> {
        let [Contestant::Person, Contestant::Rival(strength)] = self.players[..] else {
            return None;
        };
        Some(strength)
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    /// How this round ended, once it has.
    pub fn round_result(&self) -> Option<&RoundResult> {
        self.round_result.as_ref()
    }

    /// The time until the next ring of cells turns to wall.
    pub fn until_ring(&self) -> Ticks {
        self.until_ring
    }

    /// How many rings must close before the one that a cell is in: 0 for the next.
    pub fn rings_before(&self, cell: Cell) -> i32 {
        ring_of(self.board.maze().columns, self.board.maze().rows, cell) - self.rings_closed
    }

    /// Whether a cell is marked as about to close.
    pub fn is_closing(&self, cell: Cell) -> bool {
        self.until_ring <= RING_WARNING && self.rings_before(cell) == 0
    }

    fn reset_board(&mut self, events: &mut Vec<Event>) {
        self.earlier_steps += self.board.steps();
        self.board = new_board(&self.arena, self.players.len(), self.seed, self.round);
        if self.draws_in_a_row >= MOST_DRAWS {
            let seats: Vec<Seat> = self.board.seats().collect();
            let lucky = Chance::new(self.seed, TIE_BREAK, &[self.round]).pick(&seats);
            self.board.snake_mut(lucky).grow(1);
        }
        (self.round_result, self.rings_closed, self.until_ring) = (None, 0, WALLS_CLOSE_AFTER);
        events.push(Event::BoardLaid);
    }

    fn steer(&mut self, seat: Seat, direction: Direction) {
        match self.phase {
            _ if seat.index() >= self.players.len() => {}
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
            let (&Maze { columns, rows, .. }, ring) = (self.board.maze(), self.rings_closed);
            crashes = self.board.turn_to_walls(|cell| ring_of(columns, rows, cell) == ring, events);
            (self.rings_closed, self.until_ring) = (ring + 1, RING_INTERVAL);
            events.push(Event::WallsClosed);
        } else if self.until_ring == RING_WARNING {
            events.push(Event::WallsWarning);
        }
        if crashes.is_empty() {
            return;
        }
        if self.board.living().count() - crashes.len() < 2 {
            return self.end_round(crashes);
        }
        self.board.remove_crashed(&crashes);
        let sooner = self.until_ring - Ticks(HURRY.0 * crashes.len() as u32);
        self.until_ring = self.until_ring.min(sooner.max(RING_INTERVAL));
    }

    /// The last snake alive takes the round. If all crash at once, the longest does, or it is a draw.
    fn end_round(&mut self, crashes: Vec<Crash>) {
        let rank = |seat| {
            let is_alive = crashes.iter().all(|crash| crash.seat != seat);
            (is_alive, self.board.snake_of(seat).length())
        };
        let is_ahead = |&seat: &Seat| {
            self.board.living().all(|other| other == seat || rank(seat) > rank(other))
        };
        let winner = self.board.living().find(is_ahead);
        self.round_result = Some(RoundResult { winner, crashes });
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
                self.board.finish_glide();
                if left.count_down() {
                    self.round += 1;
                    self.reset_board(events);
                    self.phase = Phase::Countdown(COUNTDOWN);
                }
            }
            Phase::Over(_) => self.board.finish_glide(),
        }
    }

    /// The match as the first snake sees it. The score is the rounds that it won.
    fn summary(&self) -> Summary {
        let outcome = match self.phase {
            Phase::Over(Seat::FIRST) => Outcome::Won,
            Phase::Over(_) => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        Summary { outcome, score: Score(self.wins(Seat::FIRST).into()), time: self.time }
    }

    fn figures(&self) -> Fields {
        let mut figures = vec![
            ("length", self.board.snake().length()),
            ("steps", self.earlier_steps + self.board.steps()),
            ("conceded", self.wins[1..].iter().sum()),
        ];
        if let Phase::Over(Seat(winner)) = self.phase
            && self.rules > RulesVersion(1)
        {
            figures.push(("winner", u32::from(winner) + 1));
        }
        figures.into_iter().collect()
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Lobby
    }
}
