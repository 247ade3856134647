//! A run with one snake: its start, its lives and mazes, and its score.

use super::{Board, Event, FoodKind, HARD_STEP, Maze, NORMAL_STEP, SHOCK, Twists};
use crate::core::{
    Control, Course, Fields, Input, OptionName, Options, Outcome, Rules, Score, Seat, Seed,
    Summary, Ticks,
};

/// The option that doubles the speed, in a game that declares it.
pub const HARD: OptionName = OptionName("hard");
/// The option under which a snake waits where it would have crashed.
pub const GENTLE: OptionName = OptionName("gentle");
pub const TOUR_LIVES: u32 = 3;
/// The rest between a maze's end and the next try or the next maze.
pub const INTERLUDE: Ticks = Ticks::millis(1200);

const QUICKENING_STEPS: [Ticks; 2] = [NORMAL_STEP, Ticks(22)];
const QUICKENING_GRACE: [Ticks; 2] = [Ticks(22), Ticks(11)];

#[derive(Clone, Debug)]
pub enum Mazes {
    /// One maze, with one life and no goal but length.
    One(Maze),
    /// Maze after maze, each with a goal.
    Tour(Course),
}

#[derive(Clone, Debug)]
pub struct SoloSetup {
    pub mazes: Mazes,
    pub foods: &'static [FoodKind],
    /// The length that wins. Without one, the snake must fill the floor.
    pub winning_length: Option<u32>,
    pub hard: bool,
    /// Whether the edges of every maze wrap, and not only of those that say so.
    pub wrap: bool,
    /// The twists to play besides any that a maze names.
    pub twists: Twists,
    pub gentle: bool,
    /// Whether each maze of a tour is a little faster than the last, and forgives a late turn less.
    pub quickens: bool,
}

impl SoloSetup {
    /// A setup at normal speed, with no goal, wrapping or twist but a maze's own.
    pub fn plain(mazes: Mazes, foods: &'static [FoodKind]) -> Self {
        let twists = Twists::NONE;
        Self {
            mazes,
            foods,
            winning_length: None,
            hard: false,
            wrap: false,
            twists,
            gentle: false,
            quickens: false,
        }
    }

    /// A time that goes evenly from one length in a tour's first maze to another in its last, if the tour quickens.
    fn quickened(&self, level: usize, [first, last]: [Ticks; 2]) -> Option<Ticks> {
        let Mazes::Tour(course) = &self.mazes else { return None };
        let final_level = course.set.levels.len().max(2) as u32 - 1;
        self.quickens.then(|| {
            first - Ticks(((first - last).0 * level as u32 + final_level / 2) / final_level)
        })
    }

    fn step_length(&self, level: usize) -> Ticks {
        let usual = self.quickened(level, QUICKENING_STEPS).unwrap_or(NORMAL_STEP);
        if self.hard { Ticks(usual.0 * HARD_STEP.0 / NORMAL_STEP.0) } else { usual }
    }

    fn new_board(&self, level: usize, seed: Seed) -> Board {
        let mut maze = match &self.mazes {
            Mazes::One(maze) => maze.clone(),
            Mazes::Tour(course) => Maze::of(course.level(level)),
        };
        maze.wrap |= self.wrap;
        maze.twists = maze.twists.with(self.twists);
        let start = maze.start;
        let mut board = Board::new(maze, &[start], seed, level as u32, self.step_length(level))
            .with_foods(self.foods);
        board.is_gentle = self.gentle;
        board.grace = self.quickened(level, QUICKENING_GRACE).unwrap_or(board.grace);
        board.length_limit = self.winning_length.unwrap_or(board.length_limit);
        board
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The snake waits for a direction key.
    Ready,
    Running,
    Interlude {
        left: Ticks,
        cleared: bool,
    },
    Over(Outcome),
}

#[derive(Clone, Debug)]
pub struct SoloGame {
    setup: SoloSetup,
    seed: Seed,
    pub(super) board: Board,
    pub(super) phase: Phase,
    /// The maze being played, in a tour.
    level: usize,
    eaten_here: u32,
    lives: u32,
    score: Score,
    time: Ticks,
    earlier_steps: u32,
}

impl SoloGame {
    pub fn new(setup: SoloSetup, seed: Seed) -> Self {
        let (level, lives) = match &setup.mazes {
            Mazes::Tour(course) => (course.first(), TOUR_LIVES),
            Mazes::One(_) => (0, 1),
        };
        Self {
            board: setup.new_board(level, seed),
            setup,
            seed,
            phase: Phase::Ready,
            level,
            eaten_here: 0,
            lives,
            score: Score(0),
            time: Ticks::ZERO,
            earlier_steps: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn setup(&self) -> &SoloSetup {
        &self.setup
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The steps taken on all the boards so far.
    pub fn steps(&self) -> u32 {
        self.earlier_steps + self.board.steps()
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn eaten_here(&self) -> u32 {
        self.eaten_here
    }

    /// The foods to eat in this maze of a tour.
    pub fn goal(&self) -> Option<u32> {
        matches!(self.setup.mazes, Mazes::Tour(_)).then(|| self.board.maze().goal)
    }

    fn reset_board(&mut self, events: &mut Vec<Event>) {
        self.earlier_steps += self.board.steps();
        self.board = self.setup.new_board(self.level, self.seed);
        self.phase = Phase::Ready;
        self.eaten_here = 0;
        events.push(Event::BoardLaid);
    }

    fn run(&mut self, events: &mut Vec<Event>) {
        self.time.advance();
        let before = events.len();
        if !self.board.tick(events).is_empty() {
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
            if self.board.is_full() || self.goal().is_some_and(|goal| self.eaten_here >= goal) {
                self.clear_board(events);
            }
        }
    }

    fn clear_board(&mut self, events: &mut Vec<Event>) {
        if matches!(&self.setup.mazes, Mazes::Tour(course) if self.level < course.last()) {
            self.phase = Phase::Interlude { left: INTERLUDE, cleared: true };
            events.push(Event::MazeCleared);
        } else {
            self.phase = Phase::Over(Outcome::Won);
            events.push(Event::Won);
        }
    }
}

impl Rules for SoloGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        if input.is_down
            && let Control::Steer(direction) = input.control
            && matches!(self.phase, Phase::Ready | Phase::Running)
        {
            self.phase = Phase::Running;
            self.board.steer(Seat::FIRST, direction);
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match &mut self.phase {
            Phase::Ready | Phase::Running => {}
            Phase::Over(_) => self.board.finish_glide(),
            Phase::Interlude { left, cleared } => {
                self.board.finish_glide();
                if left.count_down() {
                    self.level += usize::from(*cleared);
                    self.reset_board(events);
                }
            }
        }
        if self.phase == Phase::Running {
            self.run(events);
        }
    }

    fn summary(&self) -> Summary {
        let outcome =
            if let Phase::Over(outcome) = self.phase { outcome } else { Outcome::Unfinished };
        Summary { outcome, score: self.score, time: self.time }
    }

    fn figures(&self) -> Fields {
        [("length", self.board.snake().length()), ("steps", self.steps())].into()
    }

    fn is_waiting(&self) -> bool {
        self.phase == Phase::Ready
    }

    fn is_resting(&self) -> bool {
        matches!(self.phase, Phase::Interlude { left, cleared: false } if INTERLUDE - left >= SHOCK)
    }

    /// A tour has no lobby, as its mazes are played as their authors drew them.
    fn is_in_lobby(&self) -> bool {
        self.is_waiting() && matches!(self.setup.mazes, Mazes::One(_))
    }

    fn follow_options(&mut self, options: &Options) {
        self.setup.hard = options.is_on(HARD);
        self.board.set_step_length(self.setup.step_length(self.level));
    }

    fn level(&self) -> usize {
        self.level
    }
}
