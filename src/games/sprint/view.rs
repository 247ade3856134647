//! Sprint's side panels and words.

use std::cell::OnceCell;

use super::grade::{Grade, grade};
use super::rules::{WINNING_LENGTH, best_time};
use crate::core::{Rules, Ticks};
use crate::kit::snakes::rules::SoloGame;
use crate::kit::snakes::view::{SoloScreen, food_values};
use crate::text::{Message, Text, message, text};
use crate::ui::booth::{BoothColours, Panels};
use crate::ui::{ViewContext, plaques, words};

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
    fn panels<'a>(&self, game: &SoloGame, context: &ViewContext) -> Panels<'a> {
        let left = vec![
            plaques::progress(text!("LENGTH"), game.board().snake().length(), WINNING_LENGTH),
            plaques::figure(text!("PERFECT"), self.best_possible(game)),
            context.record_plaque(),
        ];
        let right = vec![food_values(game.setup().foods)];
        Panels { colours: BoothColours::BLUE, left, right, ..Panels::default() }
    }

    fn introduction(_: &SoloGame, _: &ViewContext) -> (Text, Text) {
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
