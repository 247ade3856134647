//! Snake's side panels and words.

use crate::core::Rules;
use crate::kit::snakes::rules::{Mazes, SoloGame, TOUR_LIVES};
use crate::kit::snakes::view::{SoloScreen, food_values, twists};
use crate::text::{Message, Text, message, text};
use crate::ui::booth::{BoothColours, Panels};
use crate::ui::{ViewContext, plaques, words};

#[derive(Default)]
pub struct SnakeScreen;

impl SoloScreen for SnakeScreen {
    fn panels<'a>(&self, game: &SoloGame, context: &ViewContext) -> Panels<'a> {
        let (setup, maze) = (game.setup(), game.board().maze());
        let speed = if setup.hard { text!("Hard speed") } else { text!("Normal") };
        let (mut left, mode) = match &setup.mazes {
            Mazes::One(_) => {
                let edges = if maze.wrap { text!("Wrapping") } else { text!("No wrap") };
                let gentle = if setup.gentle { text!("Gentle") } else { Text::NONE };
                let length = plaques::figure(text!("LENGTH"), game.board().snake().length());
                (vec![length], vec![speed, edges, context.level_name(&maze.name), gentle])
            }
            Mazes::Tour(course) => {
                let plaques = vec![
                    plaques::lives(game.lives(), TOUR_LIVES),
                    plaques::figure(
                        text!("MAZE"),
                        words::fraction(game.level() + 1, course.set.levels.len()),
                    ),
                    plaques::progress(text!("GOAL"), game.eaten_here(), maze.goal),
                ];
                (plaques, vec![speed])
            }
        };
        let (mode, record) = (plaques::lines(text!("MODE"), mode), context.record_plaque());
        let mut right = vec![twists::plaque(maze.twists), food_values(setup.foods)];
        left.push(record);
        // Upright it is the first to go, as it takes the most room.
        if context.look.is_tall() {
            right.push(mode)
        } else {
            left.insert(left.len() - 1, mode)
        }
        Panels { colours: BoothColours::GREEN, left, right, ..Panels::default() }
    }

    fn introduction(game: &SoloGame, context: &ViewContext) -> (Text, Text) {
        match game.goal() {
            Some(goal) => (
                context.level_name(&game.board().maze().name),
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
