//! Snake's side panels and words.

use crate::core::{Rules, Ticks};
use crate::gfx::DrawList;
use crate::keys::KeySet;
use crate::kit::snakes::rules::{Mazes, SoloGame, TOUR_LIVES};
use crate::kit::snakes::view::{SoloScreen, draw_food_values, twists};
use crate::text::{Message, Text, message, text};
use crate::ui::hud::{self, BoothColours};
use crate::ui::{ViewContext, words};

#[derive(Default)]
pub struct SnakeScreen;

impl SoloScreen for SnakeScreen {
    fn draw_panels(&self, list: &mut DrawList, game: &SoloGame, context: &ViewContext, age: Ticks) {
        let (setup, maze) = (game.setup(), game.board().maze());
        let (mut left, mut right) = hud::booth(list, BoothColours::GREEN, age);
        let speed = if setup.hard { message!("Hard speed") } else { message!("Normal") };
        match &setup.mazes {
            Mazes::One(_) => {
                let edges = if maze.wrap { message!("Wrapping") } else { message!("No wrap") };
                left.figure(list, message!("LENGTH"), game.board().snake().length());
                let lines = [
                    speed.into(),
                    edges.into(),
                    Text::verbatim(maze.name.clone()),
                    text!("Gentle"),
                ];
                left.lines(list, message!("MODE"), &lines[..3 + usize::from(setup.gentle)]);
            }
            Mazes::Tour(course) => {
                left.lives(list, game.lives(), TOUR_LIVES);
                let number = words::fraction(game.level() + 1, course.set.levels.len());
                left.figure(list, message!("MAZE"), number);
                left.progress(list, message!("GOAL"), game.eaten_here(), maze.goal);
                left.lines(list, message!("MODE"), &[speed.into()]);
            }
        }
        left.record(list, context);
        draw_food_values(list, &mut right, setup.foods);
        let roomier = if game.goal().is_some() { &mut right } else { &mut left };
        twists::draw_plaque(list, roomier, maze.twists);
        right.keys(list, context, vec![context.steering(KeySet::FIRST, message!("Steer"))]);
    }

    fn introduction(game: &SoloGame) -> (Text, Text) {
        match game.goal() {
            Some(goal) => (
                Text::verbatim(game.board().maze().name.clone()),
                text!("Eat {goal} to clear this maze.", goal = goal),
            ),
            None if game.setup().gentle => {
                (text!("game" => "Snake"), text!("Eat and grow. Your snake never crashes."))
            }
            None => (
                text!("game" => "Snake"),
                text!("Eat and grow. Keep clear of walls and your tail."),
            ),
        }
    }

    fn victory(&self, game: &SoloGame) -> (Message, Text) {
        match game.setup().mazes {
            Mazes::One(_) => (message!("VICTORY!"), text!("You filled the whole board.")),
            Mazes::Tour(_) => {
                (message!("VICTORY!"), text!("You found your way through every maze."))
            }
        }
    }
}
