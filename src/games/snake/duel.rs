//! Duel: rounds between two snakes in one pit, until one of them has won three.

use std::sync::Arc;

use super::food::Pantry;
use super::{Cell, Crash, Event, FoodKind, Maze, NORMAL_STEP, Pit, Player};
use crate::games::levels::{self, LevelSet};
use crate::games::{
    self, Button, Chance, Detail, Direction, Game, Input, Outcome, Purpose, Score, Seed, Standing,
    Summary, Ticks,
};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Fair,
    Fierce,
}

/// Who steers the second snake. The rules hear only input, whoever gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Human,
    Computer(Strength),
}

impl Opponent {
    pub const ALL: [Self; 4] = [
        Self::Human,
        Self::Computer(Strength::Easy),
        Self::Computer(Strength::Fair),
        Self::Computer(Strength::Fierce),
    ];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Strength::Easy) => "easy",
            Self::Computer(Strength::Fair) => "fair",
            Self::Computer(Strength::Fierce) => "fierce",
        }
    }

    fn next(self) -> Self {
        Self::ALL.into_iter().skip_while(|&other| other != self).nth(1).unwrap_or(Self::Human)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// Each has a second start.
    pub arenas: Arc<LevelSet<Maze>>,
    pub chosen: usize,
    pub opponent: Opponent,
}

impl Setup {
    pub fn standard() -> Self {
        Self { arenas: levels::duel_arenas(), chosen: 0, opponent: Opponent::Human }
    }

    /// A match in one maze of a set, if that has two starts. Its other such mazes are on offer too.
    pub fn in_set(set: &LevelSet<Maze>, level: usize) -> Option<Self> {
        let is_arena = |maze: &&Maze| maze.second_start.is_some();
        set.levels.get(level).filter(is_arena)?;
        let arenas = Arc::new(LevelSet {
            levels: set.levels.iter().filter(is_arena).cloned().collect(),
            ..set.clone()
        });
        Some(Self {
            arenas,
            chosen: set.levels[..level].iter().filter(is_arena).count(),
            opponent: Opponent::Human,
        })
    }

    fn lay_pit(&self, seed: Seed, round: u32) -> Pit {
        let maze = self.arenas.levels[self.chosen].clone();
        let starts: Vec<Cell> = [maze.start].into_iter().chain(maze.second_start).collect();
        let pantry = Pantry::new(&maze, seed, round);
        let mut pit =
            Pit::new(maze, &starts, pantry, NORMAL_STEP).with_foods(&[FoodKind::Apple; 3]);
        for player in Player::BOTH {
            let heading = first_heading(pit.maze(), pit.snake_of(player).head());
            pit.snake_mut(player).grow(FIRST_LENGTH - 1);
            pit.steer(player, heading);
        }
        pit
    }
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
    pub winner: Option<Player>,
    pub crashes: Vec<Crash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The opponent and the arena can still be changed.
    Lobby,
    Countdown(Ticks),
    Running,
    Review(Ticks),
    Over(Player),
}

#[derive(Clone, Debug)]
pub struct DuelGame {
    setup: Setup,
    seed: Seed,
    pub(super) pit: Pit,
    pub(super) phase: Phase,
    /// Counted from 0.
    round: u32,
    wins: [u32; 2],
    draws_in_a_row: u32,
    verdict: Option<Verdict>,
    rings_closed: i32,
    until_ring: Ticks,
    time: Ticks,
    /// In earlier rounds.
    steps: u32,
    /// Caused by input, and reported with the next tick.
    pending: Vec<Event>,
}

impl DuelGame {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        Self {
            pit: setup.lay_pit(seed, 0),
            setup,
            seed,
            phase: Phase::Lobby,
            round: 0,
            wins: [0; 2],
            draws_in_a_row: 0,
            verdict: None,
            rings_closed: 0,
            until_ring: WALLS_CLOSE_AFTER,
            time: Ticks::ZERO,
            steps: 0,
            pending: Vec::new(),
        }
    }

    pub fn pit(&self) -> &Pit {
        &self.pit
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn opponent(&self) -> Opponent {
        self.setup.opponent
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn wins(&self, player: Player) -> u32 {
        self.wins[player as usize]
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
        ring_of(self.pit.maze().columns, self.pit.maze().rows, cell) - self.rings_closed
    }

    fn lay_board(&mut self) {
        self.steps += self.pit.steps();
        self.pit = self.setup.lay_pit(self.seed, self.round);
        if self.draws_in_a_row >= MOST_DRAWS {
            let lucky =
                Chance::new(self.seed, Purpose::TieBreak, &[self.round]).pick(&Player::BOTH);
            self.pit.snake_mut(lucky).grow(1);
        }
        (self.verdict, self.rings_closed, self.until_ring) = (None, 0, WALLS_CLOSE_AFTER);
        self.pending.push(Event::BoardLaid);
    }

    fn steer(&mut self, player: Player, direction: Direction) {
        match self.phase {
            Phase::Lobby => self.phase = Phase::Countdown(COUNTDOWN),
            Phase::Countdown(_) => {
                self.pit.snake_mut(player).forget_turns();
                self.pit.steer(player, direction);
            }
            Phase::Running => self.pit.steer(player, direction),
            Phase::Review(_) | Phase::Over(_) => {}
        }
    }

    fn run(&mut self, events: &mut Vec<Event>) {
        self.time.advance();
        let mut crashes = self.pit.tick(events);
        if crashes.is_empty() && self.until_ring.count_down() {
            let (Maze { columns, rows, .. }, ring) = (self.pit.maze().clone(), self.rings_closed);
            crashes = self.pit.wall_up(|cell| ring_of(columns, rows, cell) == ring, events);
            (self.rings_closed, self.until_ring) = (ring + 1, RING_INTERVAL);
            events.push(Event::WallsClosed);
        } else if self.until_ring == RING_WARNING {
            events.push(Event::WallsWarning);
        }
        if !crashes.is_empty() {
            self.judge(crashes);
        }
    }

    /// If both snakes die, the longer takes the round.
    fn judge(&mut self, crashes: Vec<Crash>) {
        let length = |player| self.pit.snake_of(player).length();
        let winner = match crashes[..] {
            [only] => Some(only.player.other()),
            _ => Player::BOTH.into_iter().find(|&player| length(player) > length(player.other())),
        };
        self.verdict = Some(Verdict { winner, crashes });
        self.phase = Phase::Review(REVIEW);
        self.draws_in_a_row = if winner.is_some() { 0 } else { self.draws_in_a_row + 1 };
        if let Some(winner) = winner {
            self.wins[winner as usize] += 1;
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

impl Game for DuelGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        let Input::Down(button) = input else { return };
        match (button, self.phase) {
            (Button::Steer(direction), _) => self.steer(Player::First, direction),
            (Button::SteerSecond(direction), _) => self.steer(Player::Second, direction),
            (Button::Release | Button::Shoot, Phase::Lobby) => {
                self.phase = Phase::Countdown(COUNTDOWN)
            }
            (Button::Hard, Phase::Lobby) => {
                self.setup.opponent = self.setup.opponent.next();
                self.pending.push(Event::HardSwitched);
            }
            (Button::Obstacles, Phase::Lobby) => {
                self.setup.chosen = (self.setup.chosen + 1) % self.setup.arenas.levels.len();
                self.lay_board();
            }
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
                self.pit.settle();
                if left.count_down() {
                    self.round += 1;
                    self.lay_board();
                    self.phase = Phase::Countdown(COUNTDOWN);
                }
            }
            Phase::Over(_) => self.pit.settle(),
        }
        events.append(&mut self.pending);
    }
}

impl Standing for DuelGame {
    fn summary(&self) -> Summary {
        Summary {
            outcome: match self.phase {
                Phase::Over(Player::First) => Outcome::Won,
                Phase::Over(Player::Second) => Outcome::Lost,
                _ => Outcome::Unfinished,
            },
            score: Score(self.wins(Player::First)),
            time: self.time,
            detail: Detail::Duel {
                length: self.pit.snake().length(),
                steps: self.steps + self.pit.steps(),
                conceded: self.wins(Player::Second),
            },
        }
    }

    fn variant(&self) -> String {
        let Setup { arenas, chosen, opponent } = &self.setup;
        match (arenas.id.as_str(), chosen) {
            (levels::ARENAS_ID, 0) => opponent.slug().into(),
            (levels::ARENAS_ID, _) => {
                format!("{}+{}", opponent.slug(), self.pit.maze().name.to_lowercase())
            }
            (id, _) => format!("{}+{id}+{}", opponent.slug(), chosen + 1),
        }
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Lobby
    }

    fn setup(&self) -> games::Setup {
        games::Setup::Duel(self.setup.clone())
    }

    fn level_reached(&self) -> usize {
        0
    }
}
