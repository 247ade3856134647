//! How Snake and Sprint look and sound.

mod board;
mod body;
mod panels;

pub use board::food_sprite;

use self::body::{Face, Pose};
use super::effects::{Burst, Effects};
use super::{Ending, Look, View};
use crate::audio::{Cue, Sound};
use crate::games::snake::{CELL_SIZE, Cell, Crash, Event, Food, FoodKind, Mode, Phase, SnakeGame};
use crate::games::{Outcome, Standing, Ticks};
use crate::gfx::{Colour, DrawList, Point};

/// Meals this close together climb the scale.
const STREAK_TIME: Ticks = Ticks::seconds(3);
/// A meal slides down the body this many pixels a step.
const SWALLOW_PACE: u32 = 20;
const MOST_MEALS_IN_SIGHT: usize = 6;

#[derive(Default)]
pub struct SnakeView {
    effects: Effects,
    /// When each recent meal was eaten, the oldest first.
    meals: Vec<Ticks>,
    /// The food that the head is still gliding onto.
    mouthful: Option<Food>,
    streak: u32,
    crash: Option<Crash>,
}

fn centre_of(cell: Cell) -> Point {
    Point::new(cell.x * CELL_SIZE + CELL_SIZE / 2, cell.y * CELL_SIZE + CELL_SIZE / 2)
}

impl SnakeView {
    fn answer(&mut self, event: Event) -> Option<Cue> {
        let sound = match event {
            Event::Moved => {
                self.mouthful = None;
                return None;
            }
            Event::Teleported => {
                self.mouthful = None;
                Sound::Portal
            }
            Event::BoardLaid => {
                *self = Self { effects: std::mem::take(&mut self.effects), ..Self::default() };
                Sound::Option
            }
            Event::HardSwitched => Sound::Option,
            Event::Ate(food) => return Some(self.swallow(food)),
            Event::BonusAppeared(cell) => {
                self.effects.confetti(centre_of(cell));
                Sound::BonusAppeared
            }
            Event::BonusExpired(cell) => {
                self.effects.chips(centre_of(cell), 8, &[Colour::Lilac, Colour::Violet]);
                Sound::BonusExpired
            }
            Event::Crashed(crash) => {
                self.crash = Some(crash);
                self.effects.chips(impact(crash), 14, &[Colour::White, Colour::Gold]);
                self.effects.shake();
                Sound::Crash
            }
            Event::MazeCleared | Event::Won => Sound::LevelCleared,
        };
        Some(sound.into())
    }

    fn swallow(&mut self, food: Food) -> Cue {
        let (at, now) = (centre_of(food.cell), self.effects.now());
        let in_streak = self.meals.last().is_some_and(|&last| now - last < STREAK_TIME);
        self.streak = if in_streak { self.streak + 1 } else { 0 };
        self.meals.push(now);
        self.meals.drain(..self.meals.len().saturating_sub(MOST_MEALS_IN_SIGHT));
        self.mouthful = Some(food);

        let (sound, colours) = match food.kind {
            FoodKind::Apple => (Sound::Food, [Colour::Red, Colour::Cream]),
            FoodKind::Double => (Sound::DoubleFood, [Colour::Pink, Colour::Cream]),
            FoodKind::Bonus => (Sound::BonusEaten, [Colour::Gold, Colour::White]),
        };
        self.effects.chips(at, 8, &colours);
        self.effects.burst(at, Burst::Sparkle);
        self.effects.float(at.moved(0, -6), format!("+{}", food.kind.worth()), Colour::Cream);
        Cue::climbing(sound, self.streak.min(5))
    }

    fn pose<'a>(&self, game: &'a SnakeGame) -> Pose<'a> {
        let (pit, now) = (game.pit(), self.effects.now());
        let progress = game.since_step().share(game.step_length(), CELL_SIZE);
        let ahead =
            pit.snake().next_heading().and_then(|way| pit.maze().step(pit.snake().head(), way));
        let about_to_eat = pit.foods().iter().any(|food| Some(food.cell) == ahead);
        let face = if self.crash.is_some() {
            Face::Dazed
        } else if about_to_eat || self.mouthful.is_some() && progress < CELL_SIZE - 2 {
            Face::Biting
        } else {
            Face::Calm
        };
        let slid =
            |&eaten: &Ticks| (now - eaten).0.saturating_mul(SWALLOW_PACE) / game.step_length().0;
        let bulges = self.meals.iter().map(|eaten| slid(eaten) as i32 - CELL_SIZE).collect();
        Pose { snake: pit.snake(), maze: pit.maze(), progress, bulges, face, age: now }
    }
}

/// Where the snout met what it ran into.
fn impact(crash: Crash) -> Point {
    let (dx, dy) = crash.heading.delta();
    centre_of(crash.from).moved(dx * CELL_SIZE / 2, dy * CELL_SIZE / 2)
}

impl View<SnakeGame> for SnakeView {
    fn react(&mut self, game: &SnakeGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.effects.tick();
        cues.extend(events.iter().filter_map(|&event| self.answer(event)));
        if matches!(
            game.phase(),
            Phase::Over(Outcome::Won) | Phase::Interlude { cleared: true, .. }
        ) {
            self.effects.celebrate();
        }
    }

    fn draw(&self, game: &SnakeGame, look: &Look, list: &mut DrawList) {
        let (pit, age) = (game.pit(), self.effects.now());
        panels::draw(list, game, look, age);
        board::draw_lawn(list, pit.maze());
        self.effects.in_field(list, look.reduced_motion, |list| {
            let pose = self.pose(game);
            board::draw_walls(list, pit.maze());
            let unswallowed = self.mouthful.filter(|_| pose.progress < CELL_SIZE * 2 / 3);
            for &food in pit.foods().iter().chain(&unswallowed) {
                board::draw_food(list, food, pit.bonus_left(), age);
            }
            pose.draw(list);
            board::draw_portals(list, pit.maze(), age);
            if let Some(crash) = self.crash {
                body::draw_daze(list, centre_of(crash.from), impact(crash), age);
            }
            self.effects.draw(list, look.reduced_motion);
            panels::draw_messages(list, game, look);
        });
    }

    fn ending(&self, game: &SnakeGame) -> Ending {
        let (headline, cause) = match (self.crash, &game.options().mode) {
            (Some(crash), _) if crash.into_body => ("GAME OVER", "You bit your own tail."),
            (Some(_), _) => ("GAME OVER", "You ran into a wall."),
            (None, Mode::Sprint) => ("FINISHED!", "Full length, and over the line."),
            (None, Mode::Tour(_)) => ("VICTORY!", "You found your way through every maze."),
            (None, Mode::Classic { .. }) => ("VICTORY!", "You filled the whole board."),
        };
        Ending { headline, cause, hold: Ticks::millis(800) }
    }

    fn is_urgent(&self, game: &SnakeGame) -> bool {
        game.options().hard && !game.is_waiting()
    }
}
