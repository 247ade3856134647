//! The help page that every game of snakes shares.

use crate::catalogue::{HelpItem, HelpPage};
use crate::gfx::Sprite;
use crate::kit::snakes::rules::FoodKind;
use crate::kit::snakes::view::food_sprite;
use crate::text::message;

pub const SNAKES_HELP: HelpPage = HelpPage {
    name: message!("Snake, Sprint and Duel"),
    items,
    tip: message!("Turns queue up, and a late turn at a wall still saves you."),
};

fn items() -> Vec<HelpItem> {
    let food = |kind, name, text| {
        HelpItem::new(name, text, move |list, centre, _| list.centred(food_sprite(kind), 0, centre))
    };
    let portal = message!("Carries you to its twin, with your heading kept.");
    vec![
        food(FoodKind::Apple, message!("Apple"), message!("1 point and 1 segment.")),
        food(
            FoodKind::Star,
            message!("Star"),
            message!("5 points and 1 segment, but it soon goes."),
        ),
        food(
            FoodKind::IceCream,
            message!("Ice cream"),
            message!("In Sprint: 2 points and 2 segments."),
        ),
        HelpItem::of_sprite(
            message!("Obstacle"),
            message!("As deadly as the edge, or your own tail."),
            Sprite::Wall,
        ),
        HelpItem::of_sprite(message!("Portal"), portal, Sprite::Portal),
    ]
}
