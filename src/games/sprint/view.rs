//! Sprint's side panels and words.

use std::cell::OnceCell;

use super::grade::{Grade, grade};
use super::rules::{WINNING_LENGTH, best_time};
use crate::core::{Rules, Ticks};
use crate::gfx::DrawList;
use crate::keys::KeySet;
use crate::kit::snakes::rules::SoloGame;
use crate::kit::snakes::view::{SoloScreen, draw_food_values};
use crate::ui::hud::{self, BoothColours};
use crate::ui::{ViewContext, words};

#[derive(Default)]
pub struct SprintScreen {
    best_time: OnceCell<Ticks>,
}

impl SprintScreen {
    fn best_possible(&self, game: &SoloGame) -> String {
        format!("{} s", words::seconds(*self.best_time.get_or_init(|| best_time(game.seed()))))
    }
}

impl SoloScreen for SprintScreen {
    fn draw_panels(&self, list: &mut DrawList, game: &SoloGame, context: &ViewContext, age: Ticks) {
        let (mut left, mut right) = hud::booth(list, BoothColours::BLUE, age);
        left.progress(list, "LENGTH", game.board().snake().length(), WINNING_LENGTH);
        left.figure(list, "PERFECT", &self.best_possible(game));
        left.record(list, context);
        draw_food_values(list, &mut right, game.setup().foods);
        right.keys(list, context, vec![context.steering(KeySet::FIRST, "Steer")]);
    }

    fn introduction(_: &SoloGame) -> (&str, String) {
        ("Sprint", format!("Grow to length {WINNING_LENGTH} as fast as you can."))
    }

    fn victory(&self, game: &SoloGame) -> (&'static str, String) {
        let best = self.best_possible(game);
        let verdict = match grade(game.seed(), game.summary()) {
            Some(Grade::S) => format!("Grade S: {best} cannot be beaten."),
            Some(grade) => format!("Grade {grade:?}, against a perfect {best}."),
            None => String::new(),
        };
        ("FINISHED!", verdict)
    }
}
