//! Snake's side panels and words.

use crate::core::{Rules, Ticks};
use crate::gfx::DrawList;
use crate::keys::KeySet;
use crate::kit::snakes::rules::{Mazes, SoloGame, TOUR_LIVES};
use crate::kit::snakes::view::{SoloScreen, draw_food_values, twists};
use crate::ui::ViewContext;
use crate::ui::hud::{self, BoothColours};

#[derive(Default)]
pub struct SnakeScreen;

impl SoloScreen for SnakeScreen {
    fn draw_panels(&self, list: &mut DrawList, game: &SoloGame, context: &ViewContext, age: Ticks) {
        let (setup, maze) = (game.setup(), game.board().maze());
        let (mut left, mut right) = hud::booth(list, BoothColours::GREEN, age);
        let speed = if setup.hard { "Hard speed" } else { "Normal" };
        match &setup.mazes {
            Mazes::One(_) => {
                let edges = if maze.wrap { "Wrapping" } else { "No wrap" };
                left.figure(list, "LENGTH", &game.board().snake().length().to_string());
                let lines = [speed, edges, &maze.name, "Gentle"];
                left.lines(list, "MODE", &lines[..3 + usize::from(setup.gentle)]);
            }
            Mazes::Tour(course) => {
                left.lives(list, game.lives(), TOUR_LIVES);
                let number = format!("{}/{}", game.level() + 1, course.set.levels.len());
                left.figure(list, "MAZE", &number);
                left.progress(list, "GOAL", game.eaten_here(), maze.goal);
                left.lines(list, "MODE", &[speed]);
            }
        }
        left.record(list, context);
        draw_food_values(list, &mut right, setup.foods);
        let roomier = if game.goal().is_some() { &mut right } else { &mut left };
        twists::draw_plaque(list, roomier, maze.twists);
        right.keys(list, context, vec![context.steering(KeySet::FIRST, "Steer")]);
    }

    fn introduction(game: &SoloGame) -> (&str, String) {
        match game.goal() {
            Some(goal) => (&game.board().maze().name, format!("Eat {goal} to clear this maze.")),
            None if game.setup().gentle => {
                ("Snake", "Eat and grow. Your snake never crashes.".into())
            }
            None => ("Snake", "Eat and grow. Keep clear of walls and your tail.".into()),
        }
    }

    fn victory(&self, game: &SoloGame) -> (&'static str, String) {
        match game.setup().mazes {
            Mazes::One(_) => ("VICTORY!", "You filled the whole board.".into()),
            Mazes::Tour(_) => ("VICTORY!", "You found your way through every maze.".into()),
        }
    }
}
