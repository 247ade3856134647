//! Duel: rounds between two to four snakes on one board, until one of them has won three.

mod laying;
mod seats;
#[cfg(test)]
mod tests;
mod versions;

use self::laying::MatchSetup;
use self::versions::VersionRules;
use crate::core::{
    Cell, Chance, Control, Direction, Fields, Input, OptionName, Outcome, Purpose, Rules, Score,
    Seat, Seed, Setup, Summary, Ticks,
};
use crate::kit::snakes::rules::{Board, Crash, Event, Maze, NORMAL_STEP, Twist, Twists};

pub use seats::{Contestant, RIVAL, SEATS, SNAKES, Strength, add_person, players, seat_guests};
pub use versions::NEWEST;

/// The twists that a duel allows. The others would pause every snake, or blind only the people.
pub const TWISTS: [Twist; 8] = {
    use Twist::*;
    [Walls, Hoops, Runaway, Statues, Gaps, Feast, Rush, Dodgems]
};
pub const ITEMS: OptionName = OptionName("items");
pub const ROUNDS_TO_WIN: u32 = 3;
pub const COUNTDOWN_BEAT: Ticks = Ticks::millis(600);
const COUNTDOWN: Ticks = Ticks(3 * COUNTDOWN_BEAT.0);
pub const WALLS_CLOSE_AFTER: Ticks = Ticks::seconds(40);
const RING_INTERVAL: Ticks = Ticks::seconds(3);
pub const RING_WARNING: Ticks = Ticks::seconds(2);
/// After this many draws in a row a coin gives one snake a longer start, so that matches end.
const MOST_DRAWS: u32 = 2;
/// How much sooner the walls close for each snake that goes out, so that nobody waits long.
const HURRY: Ticks = Ticks::seconds(12);
const TIE_BREAK: Purpose = Purpose(20);
/// A step with only computers left, which is four times as fast.
const HURRIED_STEP: Ticks = Ticks(NORMAL_STEP.0 / 4);
/// A press this soon after a crash was not meant to skip what follows it.
const SKIP_GUARD: Ticks = Ticks::millis(500);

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
    setup: MatchSetup,
    /// Who steers each seat. The rules hear only input, whoever gives it.
    players: Vec<Contestant>,
    board: Board,
    phase: Phase,
    /// The round being played, counted from 0.
    round: u32,
    /// The rounds that each seat has won.
    wins: Vec<u32>,
    /// How often each seat has crashed.
    crashes: [u32; 4],
    /// The time since the last crash.
    since_crash: Ticks,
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
        let (players, rules) = (players(&setup.options), VersionRules::of(setup.rules_version));
        let has_pick_ups = rules.has_pick_ups && setup.options.is_on(ITEMS);
        let setup = MatchSetup { arena, snakes: players.len(), seed, rules, has_pick_ups };
        Self { phase, ..Self::of(setup, players) }
    }

    fn of(mut setup: MatchSetup, mut players: Vec<Contestant>) -> Self {
        let board = setup.new_board(0);
        players.truncate(board.seats().count());
        setup.snakes = players.len();
        Self {
            wins: vec![0; board.seats().count()],
            board,
            setup,
            players,
            phase: Phase::Lobby,
            crashes: [0; 4],
            since_crash: Ticks::ZERO,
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

    /// Whether every person is out of the round, which then runs fast.
    pub fn is_hurried(&self) -> bool {
        let people =
            || self.board.seats().filter(|it| self.players[it.index()] == Contestant::Person);
        self.setup.rules.spares_the_wait
            && people().next().is_some()
            && people().all(|seat| !self.board.is_living(seat))
    }

    /// How many ticks of the walls' clock pass in each of ours.
    pub fn pace(&self) -> u32 {
        if self.is_hurried() { NORMAL_STEP.0 / HURRIED_STEP.0 } else { 1 }
    }

    pub fn has_pick_ups(&self) -> bool {
        self.setup.has_pick_ups
    }

    pub fn has_skipping(&self) -> bool {
        self.setup.rules.spares_the_wait
    }

    /// Whether a button would skip the rest of a hurried round, or the look at a round's end.
    pub fn can_skip(&self) -> bool {
        let is_only_watched = match self.phase {
            Phase::Running => self.is_hurried(),
            Phase::Review(_) => self.has_skipping(),
            Phase::Lobby | Phase::Countdown(_) | Phase::Over(_) => false,
        };
        is_only_watched && self.since_crash >= SKIP_GUARD
    }

    fn skip(&mut self) {
        match self.phase {
            Phase::Running => self.end_round(Vec::new()),
            _ => self.phase = Phase::Review(Ticks(1)),
        }
    }

    fn reset_board(&mut self, events: &mut Vec<Event>) {
        self.earlier_steps += self.board.steps();
        self.board = self.setup.new_board(self.round);
        if self.draws_in_a_row >= MOST_DRAWS {
            let seats: Vec<Seat> = self.board.seats().collect();
            let lucky = Chance::new(self.setup.seed, TIE_BREAK, &[self.round]).pick(&seats);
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

    /// Plays a tick of the snakes and the walls, and returns its crashes.
    fn move_snakes(&mut self, events: &mut Vec<Event>) -> Vec<Crash> {
        self.time.advance();
        let mut crashes = self.board.tick(events);
        for _ in 0..self.pace() {
            if crashes.is_empty() {
                crashes = self.close_walls(events);
            }
        }
        crashes
    }

    fn run(&mut self, events: &mut Vec<Event>) {
        let crashes = self.move_snakes(events);
        if crashes.is_empty() {
            return;
        }
        self.since_crash = Ticks::ZERO;
        for crash in &crashes {
            self.crashes[crash.seat.index()] += 1;
        }
        if self.board.living().count() - crashes.len() < 2 {
            return self.end_round(crashes);
        }
        self.board.remove_crashed(&crashes);
        let sooner = self.until_ring - Ticks(HURRY.0 * crashes.len() as u32);
        self.until_ring = self.until_ring.min(sooner.max(RING_INTERVAL));
        if self.is_hurried() {
            self.board.set_step_length(HURRIED_STEP);
        }
    }

    /// Runs the walls' clock for a tick, and returns the crashes of any heads that they close on.
    fn close_walls(&mut self, events: &mut Vec<Event>) -> Vec<Crash> {
        if !self.until_ring.count_down() {
            events.extend((self.until_ring == RING_WARNING).then_some(Event::WallsWarning));
            return Vec::new();
        }
        let (&Maze { columns, rows, .. }, ring) = (self.board.maze(), self.rings_closed);
        let crashes = self.board.turn_to_walls(|cell| ring_of(columns, rows, cell) == ring, events);
        (self.rings_closed, self.until_ring) = (ring + 1, RING_INTERVAL);
        events.push(Event::WallsClosed);
        crashes
    }

    /// The last snake alive takes the round. If all crash at once or none does, the longest does, or it is a draw.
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
        self.phase = Phase::Review(self.setup.rules.review);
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
            _ if self.can_skip() => self.skip(),
            _ => {}
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.phase != Phase::Lobby {
            self.since_crash.advance();
        }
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

    fn guess_tick(&mut self, events: &mut Vec<Event>) {
        if self.phase != Phase::Running {
            self.tick(events);
        } else if self.board.moving_snakes() > 1 {
            self.since_crash.advance();
            let crashes = self.move_snakes(events);
            self.board.stall(&crashes);
            events.retain(|event| !matches!(event, Event::Crashed(_)));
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
            && self.setup.rules.names_the_winner
        {
            figures.push(("winner", u32::from(winner) + 1));
        }
        figures.into_iter().collect()
    }

    fn crashes_of(&self, seat: Seat) -> Option<u32> {
        self.crashes.get(seat.index()).copied()
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Lobby
    }
}
