//! The pictures and names of a Tour's medals.

use crate::core::{Medal, Medals};
use crate::gfx::{DrawList, Point, Sprite};
use crate::text::{Message, message};

pub fn name(medal: Medal) -> Message {
    match medal {
        Medal::Cleared => message!("medal" => "Cleared"),
        Medal::NoLifeLost => message!("No life lost"),
        Medal::UnderPar => message!("Under par"),
    }
}

/// A medal's sprite, which is an empty socket unless the medal is among those `earned`.
pub fn sprite(medal: Medal, earned: Medals) -> Sprite {
    match medal {
        _ if !earned.has(medal) => Sprite::MedalNone,
        Medal::Cleared => Sprite::MedalCleared,
        Medal::NoLifeLost => Sprite::MedalFlawless,
        Medal::UnderPar => Sprite::MedalSwift,
    }
}

/// Draws the places of all three medals, side by side.
pub fn row(list: &mut DrawList, centre: Point, earned: Medals) {
    for (place, medal) in (-1..).zip(Medal::ALL) {
        list.centred(sprite(medal, earned), 0, centre.moved(10 * place, 0));
    }
}
