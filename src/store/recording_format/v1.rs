//! Format 1 of a recording. Reading checks all that the rules take for granted.

use serde::{Deserialize, Serialize};

use super::v1_levels::{BrickLevel, MazeLevel, Set};
use crate::games::snake::duel::{self, Opponent, Strength};
use crate::games::snake::{self, Mode};
use crate::games::{self, Button, Direction, Input, Outcome, Score, Seed, Summary, Ticks, bricks};
use crate::store::{Origin, Recording, RunId, Speed};

/// What is impossible about a recording.
pub type Checked<T> = Result<T, &'static str>;

/// Each of these presses lays out a whole board, and no player makes so many.
const MOST_OPTION_PRESSES: usize = 10_000;

// A value is stored as its place in one of these lists.
const BUTTONS: [Button; 13] = {
    use Button::*;
    use Direction::*;
    [
        Steer(Up),
        Steer(Right),
        Steer(Down),
        Steer(Left),
        SteerSecond(Up),
        SteerSecond(Right),
        SteerSecond(Down),
        SteerSecond(Left),
        Release,
        Shoot,
        Hard,
        Wrap,
        Obstacles,
    ]
};
const ORIGINS: [Origin; 3] = [Origin::Player, Origin::Daily, Origin::Autopilot];
const SPEEDS: [Speed; 3] = [Speed::Full, Speed::ThreeQuarters, Speed::Half];
const OUTCOMES: [Outcome; 3] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost];
const OPPONENTS: [Opponent; 4] = [
    Opponent::Human,
    Opponent::Computer(Strength::Easy),
    Opponent::Computer(Strength::Fair),
    Opponent::Computer(Strength::Fierce),
];

fn code<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|known| *known == value).expect("the format lists every value") as u8
}

fn value<T: Copy>(list: &[T], code: u8) -> Checked<T> {
    list.get(usize::from(code)).copied().ok_or("an unknown code")
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    id: u64,
    origin: u8,
    slowest: u8,
    seed: u32,
    setup: Setup,
    /// The ticks since the input before, and twice the button's code, plus one if it went down.
    inputs: Vec<(u32, u8)>,
    length: u32,
    variant: String,
    outcome: u8,
    score: u32,
    play_ticks: u32,
    detail: Detail,
}

#[derive(Serialize, Deserialize)]
enum Setup {
    Classic { layouts: Set<MazeLevel>, chosen: u32, hard: bool, wrap: bool },
    Sprint,
    Mazes { set: Set<MazeLevel>, span: (u32, u32), hard: bool, wrap: bool },
    Duel { arenas: Set<MazeLevel>, chosen: u32, opponent: u8 },
    Bricks { set: Set<BrickLevel>, span: (u32, u32) },
}

#[derive(Serialize, Deserialize)]
enum Detail {
    Snake { length: u32, steps: u32 },
    Bricks { level: u32, lives: u32 },
    Duel { length: u32, steps: u32, conceded: u32 },
}

impl From<&Recording> for Run {
    fn from(recording: &Recording) -> Self {
        let mut last = Ticks::ZERO;
        let pack = |&(tick, input): &(Ticks, Input)| {
            let (Input::Down(button) | Input::Up(button)) = input;
            let gap = tick - std::mem::replace(&mut last, tick);
            (gap.0, 2 * code(&BUTTONS, button) + u8::from(input == Input::Down(button)))
        };
        Self {
            id: recording.id.0,
            origin: code(&ORIGINS, recording.origin),
            slowest: code(&SPEEDS, recording.slowest),
            seed: recording.seed.0,
            setup: Setup::from(&recording.setup),
            inputs: recording.inputs.iter().map(pack).collect(),
            length: recording.length.0,
            variant: recording.variant.clone(),
            outcome: code(&OUTCOMES, recording.result.outcome),
            score: recording.result.score.0,
            play_ticks: recording.result.time.0,
            detail: match recording.result.detail {
                games::Detail::Snake { length, steps } => Detail::Snake { length, steps },
                games::Detail::Bricks { level, lives } => Detail::Bricks { level, lives },
                games::Detail::Duel { length, steps, conceded } => {
                    Detail::Duel { length, steps, conceded }
                }
            },
        }
    }
}

impl Run {
    pub fn revive(self) -> Checked<Recording> {
        let length = Ticks(self.length);
        if length > Recording::LONGEST {
            return Err("more than the limit of 24 hours of play");
        }
        if self.play_ticks > self.length {
            return Err("more play than there are ticks");
        }
        let result = Summary {
            outcome: value(&OUTCOMES, self.outcome)?,
            score: Score(self.score),
            time: Ticks(self.play_ticks),
            detail: match self.detail {
                Detail::Snake { length, steps } => games::Detail::Snake { length, steps },
                Detail::Bricks { level, lives } => games::Detail::Bricks { level, lives },
                Detail::Duel { length, steps, conceded } => {
                    games::Detail::Duel { length, steps, conceded }
                }
            },
        };
        Ok(Recording {
            id: RunId(self.id),
            origin: value(&ORIGINS, self.origin)?,
            slowest: value(&SPEEDS, self.slowest)?,
            seed: Seed(self.seed),
            setup: self.setup.revive()?,
            inputs: unpack(self.inputs, length)?,
            length,
            result,
            variant: self.variant,
        })
    }
}

fn unpack(packed: Vec<(u32, u8)>, length: Ticks) -> Checked<Vec<(Ticks, Input)>> {
    let (mut tick, mut option_presses) = (Ticks::ZERO, 0);
    let revive = |(gap, code): (u32, u8)| {
        let button = value(&BUTTONS, code / 2)?;
        tick += Ticks(gap);
        option_presses +=
            usize::from(code % 2 == 1 && matches!(button, Button::Wrap | Button::Obstacles));
        match (tick > length, option_presses > MOST_OPTION_PRESSES) {
            (true, _) => Err("input after the end"),
            (_, true) => Err("too many changes of option"),
            _ => Ok((tick, if code % 2 == 1 { Input::Down(button) } else { Input::Up(button) })),
        }
    };
    packed.into_iter().map(revive).collect()
}

impl From<&games::Setup> for Setup {
    fn from(setup: &games::Setup) -> Self {
        match setup {
            games::Setup::Snake(snake::Setup { mode, hard, wrap }) => match mode {
                Mode::Classic { layouts, chosen } => Self::Classic {
                    layouts: Set::of(layouts),
                    chosen: *chosen as u32,
                    hard: *hard,
                    wrap: *wrap,
                },
                Mode::Sprint => Self::Sprint,
                Mode::Tour(course) => {
                    let span = (course.first() as u32, course.last() as u32);
                    Self::Mazes { set: Set::of(&course.set), span, hard: *hard, wrap: *wrap }
                }
            },
            games::Setup::Duel(duel::Setup { arenas, chosen, opponent }) => Self::Duel {
                arenas: Set::of(arenas),
                chosen: *chosen as u32,
                opponent: code(&OPPONENTS, *opponent),
            },
            games::Setup::Bricks(bricks::Setup { course }) => Self::Bricks {
                set: Set::of(&course.set),
                span: (course.first() as u32, course.last() as u32),
            },
        }
    }
}

impl Setup {
    fn revive(self) -> Checked<games::Setup> {
        let snake = |mode, hard, wrap| games::Setup::Snake(snake::Setup { mode, hard, wrap });
        Ok(match self {
            Self::Classic { layouts, chosen, hard, wrap } => {
                let course = layouts.course((chosen, chosen))?;
                snake(Mode::Classic { chosen: course.first(), layouts: course.set }, hard, wrap)
            }
            Self::Sprint => snake(Mode::Sprint, false, false),
            Self::Mazes { set, span, hard, wrap } => {
                snake(Mode::Tour(set.course(span)?), hard, wrap)
            }
            Self::Duel { arenas, chosen, opponent } => {
                let course = arenas.course((chosen, chosen))?;
                if course.set.levels.iter().any(|arena| arena.second_start.is_none()) {
                    return Err("an arena with one start");
                }
                let opponent = value(&OPPONENTS, opponent)?;
                games::Setup::Duel(duel::Setup {
                    chosen: course.first(),
                    arenas: course.set,
                    opponent,
                })
            }
            Self::Bricks { set, span } => {
                games::Setup::Bricks(bricks::Setup { course: set.course(span)? })
            }
        })
    }
}
