//! How each snake is coloured and marked, and the skins that prizes give.

use super::Pose;
use crate::core::Seat;
use crate::gfx::{Colour, DrawList, Point, Sprite};
use crate::ui::Outfit;

pub static EMBER: Outfit = outfit("ember");
pub static OCEAN: Outfit = outfit("ocean");
pub static ROYAL: Outfit = outfit("royal");
pub static CANDY: Outfit = outfit("candy");
pub static COBRA: Outfit = outfit("cobra");

const fn outfit(name: &'static str) -> Outfit {
    Outfit { kind: "snake skin", name, draw_sample }
}

fn draw_sample(list: &mut DrawList, outfit: &Outfit, centre: Point) {
    Pose::draw_portrait(list, Skin::among(&[outfit]).unwrap_or(Skin::of(Seat::FIRST)), centre);
}

/// Snakes on one board differ in pattern as well as in colour.
#[derive(Clone, Copy)]
pub struct Skin {
    pub coats: [Colour; 4],
    pub head: Sprite,
    pub biting: Sprite,
    /// `None` for stripes.
    pub spot: Option<Sprite>,
}

impl Skin {
    pub fn spotted([shade, light, body]: [Colour; 3], [head, biting, spot]: [Sprite; 3]) -> Self {
        Self { coats: [Colour::Ink, shade, light, body], head, biting, spot: Some(spot) }
    }

    pub fn of(seat: Seat) -> Self {
        use Colour::*;
        match seat {
            Seat::FIRST => Self::spotted(
                [Leaf, Lime, Green],
                [Sprite::Head, Sprite::HeadBiting, Sprite::ScaleMark],
            ),
            Seat(2) => Self::spotted(
                [Sky, White, Cyan],
                [Sprite::OceanHead, Sprite::OceanHeadBiting, Sprite::DiamondMark],
            ),
            Seat(3) => Self::spotted(
                [Amber, Cream, Gold],
                [Sprite::CobraHead, Sprite::CobraHeadBiting, Sprite::CheckMark],
            ),
            _ => Self {
                coats: [Ink, Magenta, White, Pink],
                head: Sprite::RivalHead,
                biting: Sprite::RivalHeadBiting,
                spot: None,
            },
        }
    }

    /// Of the twin in the mirror.
    pub fn of_twin() -> Self {
        let sprites = [Sprite::TwinHead, Sprite::TwinHead, Sprite::TwinMark];
        Self::spotted([Colour::Slate, Colour::White, Colour::Steel], sprites)
    }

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
