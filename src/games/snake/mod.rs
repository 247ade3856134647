//! Snake, and Sprint as a setup of it.

mod body;
mod food;
mod maze;
mod pit;
mod setup;
#[cfg(test)]
pub mod tests;

pub use body::{Segment, Snake};
pub use food::{BONUS_LIFE, Food, FoodKind};
pub use maze::{CELL_SIZE, COLUMNS, Cell, Maze, ROWS, Tile};
pub use pit::{Crash, Pit};
pub use setup::{Mode, Setup};

use super::{
    Button, Detail, Direction, Game, Input, Outcome, Score, Seed, Standing, Summary, Ticks,
};

pub const NORMAL_STEP: Ticks = Ticks(32);
pub const HARD_STEP: Ticks = Ticks(16);
/// How long a fatal step waits for a turn that would save the snake.
pub const GRACE: Ticks = Ticks(18);
pub const SPRINT_LENGTH: u32 = 8;
pub const TOUR_LIVES: u32 = 3;
/// The rest between a maze's end and the next try or the next maze.
pub const INTERLUDE: Ticks = Ticks::millis(1200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A fresh board is laid out, by a new maze, a new life or a changed option.
    BoardLaid,
    HardSwitched,
    Moved,
    Teleported,
    Ate(Food),
    BonusAppeared(Cell),
    BonusExpired(Cell),
    Crashed(Crash),
    MazeCleared,
    Won,
}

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
    pit: Pit,
    phase: Phase,
    /// Ticks since the last step. It passes the step's length while a fatal step waits.
    since_step: Ticks,
    /// A run ranks as hard only if all of it was.
    ever_normal: bool,
    /// The maze being played, in a tour.
    level: usize,
    eaten_here: u32,
    lives: u32,
    score: Score,
    time: Ticks,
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
            since_step: Ticks::ZERO,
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

    pub fn since_step(&self) -> Ticks {
        self.since_step
    }

    pub fn step_length(&self) -> Ticks {
        if self.setup.hard { HARD_STEP } else { NORMAL_STEP }
    }

    /// Whether wrapping and obstacles may still be changed.
    pub fn offers_options(&self) -> bool {
        self.phase == Phase::Ready && matches!(self.setup.mode, Mode::Classic { .. })
    }

    fn steer(&mut self, direction: Direction) {
        match self.phase {
            Phase::Ready => {
                self.pit.steer(direction);
                self.phase = Phase::Running;
                // The first step comes at once, so that the key is answered.
                self.since_step = self.step_length();
            }
            Phase::Running => self.pit.steer(direction),
            Phase::Interlude { .. } | Phase::Over(_) => {}
        }
    }

    fn switch_hard(&mut self) {
        let before = self.step_length();
        self.setup.hard = !self.setup.hard;
        // Keep the snake at the same point of its step, and any grace already spent.
        let along = self.since_step.share(before, self.step_length().0 as i32);
        self.since_step = Ticks(along as u32) + (self.since_step - before);
        self.pending.push(Event::HardSwitched);
    }

    fn lay_board(&mut self) {
        self.pit = self.setup.lay_pit(self.level, self.seed);
        self.phase = Phase::Ready;
        self.eaten_here = 0;
        self.pending.push(Event::BoardLaid);
    }

    fn run(&mut self, events: &mut Vec<Event>) {
        self.time.advance();
        self.ever_normal |= !self.setup.hard;
        self.pit.age_bonus(events);
        if self.since_step < self.step_length() {
            return;
        }
        match self.pit.step(events) {
            Ok(meal) => {
                self.since_step = Ticks::ZERO;
                self.steps += 1;
                if let Some(food) = meal {
                    self.digest(food, events);
                }
            }
            Err(_) if self.since_step < self.step_length() + GRACE => {}
            Err(crash) => self.crash(crash, events),
        }
    }

    fn digest(&mut self, food: Food, events: &mut Vec<Event>) {
        self.score += food.kind.worth();
        self.eaten_here += 1;
        let goal_met = self.goal().is_some_and(|goal| self.eaten_here >= goal);
        if !goal_met && !self.pit.is_full() {
            return;
        }
        if matches!(&self.setup.mode, Mode::Tour(course) if self.level < course.last()) {
            self.phase = Phase::Interlude { left: INTERLUDE, cleared: true };
            events.push(Event::MazeCleared);
        } else {
            self.phase = Phase::Over(Outcome::Won);
            events.push(Event::Won);
        }
    }

    /// The foods to eat in this maze of a tour.
    pub fn goal(&self) -> Option<u32> {
        matches!(self.setup.mode, Mode::Tour(_)).then(|| self.pit.maze().goal)
    }

    fn crash(&mut self, crash: Crash, events: &mut Vec<Event>) {
        self.lives -= 1;
        self.phase = match self.lives {
            0 => Phase::Over(Outcome::Lost),
            _ => Phase::Interlude { left: INTERLUDE, cleared: false },
        };
        events.push(Event::Crashed(crash));
    }
}

impl Game for SnakeGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        let Input::Down(button) = input else { return };
        let speed_is_free = self.setup.mode != Mode::Sprint && !self.summary().is_over();
        match button {
            Button::Steer(direction) => self.steer(direction),
            Button::Hard if speed_is_free => self.switch_hard(),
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
        self.since_step.advance();
        if let Phase::Interlude { left, cleared } = &mut self.phase
            && left.count_down()
        {
            self.level += usize::from(*cleared);
            self.lay_board();
        }
        events.append(&mut self.pending);
        if self.phase == Phase::Running {
            self.run(events);
        }
    }
}

impl Standing for SnakeGame {
    fn summary(&self) -> Summary {
        Summary {
            outcome: match self.phase {
                Phase::Over(outcome) => outcome,
                _ => Outcome::Unfinished,
            },
            score: self.score,
            time: self.time,
            detail: Detail::Snake { length: self.pit.snake().length(), steps: self.steps },
        }
    }

    fn variant(&self) -> String {
        self.setup.variant(self.setup.hard && !self.ever_normal)
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Ready
    }

    fn setup(&self) -> super::Setup {
        super::Setup::Snake(self.setup.clone())
    }
}
