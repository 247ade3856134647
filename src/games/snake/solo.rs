//! A run with one snake: its start, its lives and mazes, and its score.

use super::{Event, Mode, Pit, Player, Setup};
use crate::games::{
    self, Button, Detail, Game, Input, Outcome, Score, Seed, Standing, Summary, Ticks,
};

pub const TOUR_LIVES: u32 = 3;
/// The rest between a maze's end and the next try or the next maze.
pub const INTERLUDE: Ticks = Ticks::millis(1200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Still, until a direction key is pressed.
    Ready,
    Running,
    Interlude {
        left: Ticks,
        cleared: bool,
    },
    Over(Outcome),
}

#[derive(Clone, Debug)]
pub struct SnakeGame {
    setup: Setup,
    seed: Seed,
    pub(super) pit: Pit,
    pub(super) phase: Phase,
    /// A run ranks as hard only if all of it was.
    ever_normal: bool,
    /// The maze being played, in a tour.
    level: usize,
    eaten_here: u32,
    lives: u32,
    score: Score,
    time: Ticks,
    /// On earlier boards.
    steps: u32,
    /// Caused by input, and reported with the next tick.
    pending: Vec<Event>,
}

impl SnakeGame {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let (level, lives) = match &setup.mode {
            Mode::Tour(course) => (course.first(), TOUR_LIVES),
            Mode::Classic { .. } | Mode::Sprint => (0, 1),
        };
        Self {
            pit: setup.lay_pit(level, seed),
            setup,
            seed,
            phase: Phase::Ready,
            ever_normal: false,
            level,
            eaten_here: 0,
            lives,
            score: Score(0),
            time: Ticks::ZERO,
            steps: 0,
            pending: Vec::new(),
        }
    }

    pub fn pit(&self) -> &Pit {
        &self.pit
    }

    pub fn options(&self) -> &Setup {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn level(&self) -> usize {
        self.level
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn eaten_here(&self) -> u32 {
        self.eaten_here
    }

    /// The foods to eat in this maze of a tour.
    pub fn goal(&self) -> Option<u32> {
        matches!(self.setup.mode, Mode::Tour(_)).then(|| self.pit.maze().goal)
    }

    /// Whether wrapping and obstacles may still be changed.
    pub fn offers_options(&self) -> bool {
        self.phase == Phase::Ready && matches!(self.setup.mode, Mode::Classic { .. })
    }

    fn lay_board(&mut self) {
        self.steps += self.pit.steps();
        self.pit = self.setup.lay_pit(self.level, self.seed);
        self.phase = Phase::Ready;
        self.eaten_here = 0;
        self.pending.push(Event::BoardLaid);
    }

    fn run(&mut self, events: &mut Vec<Event>) {
        self.time.advance();
        self.ever_normal |= !self.setup.hard;
        let before = events.len();
        if !self.pit.tick(events).is_empty() {
            self.lives -= 1;
            self.phase = match self.lives {
                0 => Phase::Over(Outcome::Lost),
                _ => Phase::Interlude { left: INTERLUDE, cleared: false },
            };
        }
        let meal = events[before..].iter().find_map(|event| match event {
            Event::Ate(_, food) => Some(food.kind),
            _ => None,
        });
        if let Some(kind) = meal {
            self.score += kind.worth();
            self.eaten_here += 1;
            if self.pit.is_full() || self.goal().is_some_and(|goal| self.eaten_here >= goal) {
                self.clear_board(events);
            }
        }
    }

    fn clear_board(&mut self, events: &mut Vec<Event>) {
        if matches!(&self.setup.mode, Mode::Tour(course) if self.level < course.last()) {
            self.phase = Phase::Interlude { left: INTERLUDE, cleared: true };
            events.push(Event::MazeCleared);
        } else {
            self.phase = Phase::Over(Outcome::Won);
            events.push(Event::Won);
        }
    }
}

impl Game for SnakeGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        let Input::Down(button) = input else { return };
        let speed_is_free = self.setup.mode != Mode::Sprint && !self.summary().is_over();
        match button {
            Button::Steer(direction) if matches!(self.phase, Phase::Ready | Phase::Running) => {
                self.phase = Phase::Running;
                self.pit.steer(Player::First, direction);
            }
            Button::Hard if speed_is_free => {
                self.setup.hard = !self.setup.hard;
                self.pit.set_step_length(self.setup.step_length());
                self.pending.push(Event::HardSwitched);
            }
            Button::Wrap if self.offers_options() => {
                self.setup.wrap = !self.setup.wrap;
                self.lay_board();
            }
            Button::Obstacles if self.offers_options() => {
                self.setup.next_layout();
                self.lay_board();
            }
            _ => {}
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match &mut self.phase {
            Phase::Ready | Phase::Running => {}
            Phase::Over(_) => self.pit.settle(),
            Phase::Interlude { left, cleared } => {
                self.pit.settle();
                if left.count_down() {
                    self.level += usize::from(*cleared);
                    self.lay_board();
                }
            }
        }
        events.append(&mut self.pending);
        if self.phase == Phase::Running {
            self.run(events);
        }
    }
}

impl Standing for SnakeGame {
    fn summary(&self) -> Summary {
        let (length, steps) = (self.pit.snake().length(), self.steps + self.pit.steps());
        Summary {
            outcome: match self.phase {
                Phase::Over(outcome) => outcome,
                _ => Outcome::Unfinished,
            },
            score: self.score,
            time: self.time,
            detail: Detail::Snake { length, steps },
        }
    }

    fn variant(&self) -> String {
        self.setup.variant(self.setup.hard && !self.ever_normal)
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Ready
    }

    fn setup(&self) -> games::Setup {
        games::Setup::Snake(self.setup.clone())
    }

    fn level_reached(&self) -> usize {
        self.level
    }
}
