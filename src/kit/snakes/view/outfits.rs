//! The snake skins that prizes give.

use super::Pose;
use super::skins::Skin;
use crate::core::Seat;
use crate::gfx::{Colour, DrawList, Point, Sprite};
use crate::text::{Message, message};
use crate::ui::Outfit;

pub static EMBER: Outfit = outfit("ember", message!("ember snake skin"));
pub static OCEAN: Outfit = outfit("ocean", message!("ocean snake skin"));
pub static ROYAL: Outfit = outfit("royal", message!("royal snake skin"));
pub static CANDY: Outfit = outfit("candy", message!("candy snake skin"));
pub static COBRA: Outfit = outfit("cobra", message!("cobra snake skin"));

const fn outfit(name: &'static str, label: Message) -> Outfit {
    Outfit { kind: "snake skin", name, label, draw_sample }
}

fn draw_sample(list: &mut DrawList, outfit: &Outfit, centre: Point) {
    Pose::draw_portrait(list, Skin::among(&[outfit]).unwrap_or(Skin::of(Seat::FIRST)), centre);
}

impl Skin {
    /// The skin that one of the outfits gives, if any does.
    pub fn among(outfits: &[&Outfit]) -> Option<Self> {
        use Colour::{Amber, Cream, Cyan, Gold, Magenta, Orange, Red, Sky, White};
        use Sprite::*;
        let skins = [
            (&EMBER, [Red, Gold, Orange], [EmberHead, EmberHeadBiting, EmberMark]),
            (&OCEAN, [Sky, White, Cyan], [OceanHead, OceanHeadBiting, OceanMark]),
            (&ROYAL, [Amber, Cream, Magenta], [RoyalHead, RoyalHeadBiting, RoyalMark]),
            (&CANDY, [Red, White, White], [CandyHead, CandyHeadBiting, CandyMark]),
            (&COBRA, [Amber, Cream, Gold], [CobraHead, CobraHeadBiting, CobraMark]),
        ];
        let worn = skins.into_iter().find(|(outfit, ..)| outfits.contains(outfit));
        worn.map(|(_, coats, sprites)| Self::spotted(coats, sprites))
    }
}
