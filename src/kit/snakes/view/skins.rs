//! How each snake is coloured and marked.

use crate::core::Seat;
use crate::gfx::{Colour, Sprite};

/// A snake's look. Snakes on one board differ in pattern as well as in colour.
#[derive(Clone, Copy)]
pub struct Skin {
    pub coats: [Colour; 4],
    pub head: Sprite,
    pub biting: Sprite,
    /// The mark on the snake's back, or `None` for stripes.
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

    /// The skin of the twin in the mirror.
    pub fn of_twin() -> Self {
        let sprites = [Sprite::TwinHead, Sprite::TwinHead, Sprite::TwinMark];
        Self::spotted([Colour::Slate, Colour::White, Colour::Steel], sprites)
    }
}
