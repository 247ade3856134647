//! The ways in which Snake can be played.

use std::sync::Arc;

use super::{COLUMNS, FoodKind, HARD_STEP, Maze, NORMAL_STEP, Pit, ROWS};
use crate::games::levels::{self, Course, LevelSet};
use crate::games::{Seed, Ticks};

pub const SPRINT_LENGTH: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// One life on one of a choice of boards, of which the first is open.
    Classic {
        layouts: Arc<LevelSet<Maze>>,
        chosen: usize,
    },
    Sprint,
    /// Maze after maze, each with a goal.
    Tour(Course<Maze>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub mode: Mode,
    pub hard: bool,
    pub wrap: bool,
}

impl Setup {
    pub fn new(mode: Mode) -> Self {
        Self { mode, hard: false, wrap: false }
    }

    pub fn classic() -> Self {
        Self::new(Mode::Classic { layouts: levels::snake_layouts(), chosen: 0 })
    }

    pub(super) fn next_layout(&mut self) {
        if let Mode::Classic { layouts, chosen } = &mut self.mode {
            *chosen = (*chosen + 1) % layouts.levels.len();
        }
    }

    pub(super) fn step_length(&self) -> Ticks {
        if self.hard { HARD_STEP } else { NORMAL_STEP }
    }

    pub(super) fn lay_pit(&self, level: usize, seed: Seed) -> Pit {
        let maze = match &self.mode {
            Mode::Classic { layouts, chosen } => layouts.levels[*chosen].clone(),
            Mode::Tour(course) => course.level(level).clone(),
            Mode::Sprint => {
                let foods = [FoodKind::Apple, FoodKind::Double];
                let pit = Pit::solo(Maze::open(COLUMNS, ROWS), seed, 0, NORMAL_STEP);
                return pit.with_foods(&foods).with_length_limit(SPRINT_LENGTH);
            }
        };
        let maze = Maze { wrap: maze.wrap || self.wrap, ..maze };
        // A board of another size is for comparing pilots with published ones, which have no bonus.
        let standard = (maze.columns, maze.rows) == (COLUMNS, ROWS);
        let foods: &[_] =
            if standard { &[FoodKind::Apple, FoodKind::Bonus] } else { &[FoodKind::Apple] };
        Pit::solo(maze, seed, level as u32, self.step_length()).with_foods(foods)
    }

    pub(super) fn variant(&self, hard: bool) -> String {
        let speed = if hard { "hard" } else { "normal" };
        let mut parts = match &self.mode {
            Mode::Tour(course) if hard => vec![course.set.id.clone(), speed.into()],
            Mode::Tour(course) => vec![course.set.id.clone()],
            Mode::Classic { .. } | Mode::Sprint => vec![speed.into()],
        };
        if self.wrap {
            parts.push("wrap".into());
        }
        if let Mode::Classic { layouts, chosen: chosen @ 1.. } = &self.mode {
            parts.push(layouts.levels[*chosen].name.to_lowercase());
        }
        parts.join("+")
    }
}
