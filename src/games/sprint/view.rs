//! Sprint's side panels and words.

use std::cell::OnceCell;

use super::grade::{Grade, grade};
use super::rules::{WINNING_LENGTH, best_time};
use crate::core::{Rules, Ticks};
use crate::gfx::DrawList;
use crate::keys::KeySet;
use crate::kit::snakes::rules::SoloGame;
use crate::kit::snakes::view::{SoloScreen, draw_food_values};
use crate::text::{Message, Text, message, text};
use crate::ui::hud::{self, BoothColours};
use crate::ui::{ViewContext, words};

#[derive(Default)]
pub struct SprintScreen {
    best_time: OnceCell<Ticks>,
}

impl SprintScreen {
    fn best_possible(&self, game: &SoloGame) -> Text {
        words::in_seconds(*self.best_time.get_or_init(|| best_time(game.seed())))
    }
}

impl SoloScreen for SprintScreen {
    fn draw_panels(&self, list: &mut DrawList, game: &SoloGame, context: &ViewContext, age: Ticks) {
        let (mut left, mut right) = hud::booth(list, BoothColours::BLUE, age);
        left.progress(list, message!("LENGTH"), game.board().snake().length(), WINNING_LENGTH);
        // Translators: The best possible time.
        left.figure(list, message!("PERFECT"), self.best_possible(game));
        left.record(list, context);
        draw_food_values(list, &mut right, game.setup().foods);
        right.keys(list, context, vec![context.steering(KeySet::FIRST, message!("Steer"))]);
    }

    fn introduction(_: &SoloGame) -> (Text, Text) {
        (
            text!("game" => "Sprint"),
            text!("Grow to length {length} as fast as you can.", length = WINNING_LENGTH),
        )
    }

    fn victory(&self, game: &SoloGame) -> (Message, Text) {
        let best = self.best_possible(game);
        let verdict = match grade(game.seed(), game.summary()) {
            Some(Grade::S) => text!("Grade S: {time} cannot be beaten.", time = best),
            Some(grade) => text!(
                "Grade {grade}, against a perfect {time}.",
                grade = Text::verbatim(format!("{grade:?}")),
                time = best
            ),
            None => Text::NONE,
        };
        (message!("FINISHED!"), verdict)
    }
}
