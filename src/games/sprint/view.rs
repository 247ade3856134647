//! Sprint's side panels and words.

use super::rules::WINNING_LENGTH;
use crate::core::Ticks;
use crate::gfx::DrawList;
use crate::keys::KeySet;
use crate::kit::snakes::rules::SoloGame;
use crate::kit::snakes::view::{SoloScreen, draw_food_values};
use crate::ui::ViewContext;
use crate::ui::hud::{self, BoothColours};

pub struct SprintScreen;

impl SoloScreen for SprintScreen {
    fn draw_panels(list: &mut DrawList, game: &SoloGame, context: &ViewContext, age: Ticks) {
        let (mut left, mut right) = hud::booth(list, BoothColours::BLUE, age);
        left.progress(list, "LENGTH", game.board().snake().length(), WINNING_LENGTH);
        left.record(list, context);
        draw_food_values(list, &mut right, game.setup().foods);
        right.keys(list, context, vec![context.steering(KeySet::FIRST, "Steer")]);
    }

    fn introduction(_: &SoloGame) -> (&str, String) {
        ("Sprint", format!("Grow to length {WINNING_LENGTH} as fast as you can."))
    }

    fn victory(_: &SoloGame) -> (&'static str, &'static str) {
        ("FINISHED!", "Full length, and over the line.")
    }
}
