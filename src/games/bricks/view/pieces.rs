//! The sprite, colours and name of each piece of the game.

use crate::games::bricks::rules::{Brick, PowerUp};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite, Style};

/// A brick's sprite and frame. `shown` is the colour that a rainbow brick has just now.
pub fn brick_sprite(brick: Brick, shown: Brick, pulse: usize) -> (Sprite, usize) {
    match (brick, shown) {
        (Brick::Green, _) => (Sprite::BrickGreen, 0),
        (Brick::Yellow, _) => (Sprite::BrickYellow, 0),
        (Brick::Red, _) => (Sprite::BrickRed, 0),
        (Brick::Steel, _) => (Sprite::BrickSteel, 0),
        (Brick::Charge, _) => (Sprite::BrickCharge, pulse),
        (Brick::Painted(tint), _) => (Sprite::BrickPainted, tint.into()),
        (Brick::Rainbow, Brick::Red) => (Sprite::BrickRainbow, 2),
        (Brick::Rainbow, Brick::Yellow) => (Sprite::BrickRainbow, 1),
        (Brick::Rainbow, _) => (Sprite::BrickRainbow, 0),
    }
}

/// The colours of a brick's chips.
pub fn brick_colours(brick: Brick) -> [Colour; 2] {
    use Colour::*;
    match brick {
        Brick::Red | Brick::Painted(0) => [Red, Orange],
        Brick::Painted(1) => [Orange, Peach],
        Brick::Yellow | Brick::Painted(2) => [Gold, Cream],
        Brick::Green | Brick::Painted(3) => [Green, Lime],
        Brick::Painted(4) => [Cyan, White],
        Brick::Painted(5) => [Sky, Cyan],
        Brick::Painted(6) => [Lilac, Mist],
        Brick::Charge | Brick::Rainbow | Brick::Painted(_) => [Pink, Magenta],
        Brick::Steel => [Silver, White],
    }
}

pub fn brick_name(brick: Brick) -> &'static str {
    match brick {
        Brick::Green => "Green",
        Brick::Yellow => "Yellow",
        Brick::Red => "Red",
        Brick::Steel => "Steel",
        Brick::Charge => "Charge",
        Brick::Rainbow => "Rainbow",
        Brick::Painted(_) => "Painted",
    }
}

pub fn power_up_name(power_up: PowerUp) -> &'static str {
    match power_up {
        PowerUp::Expand => "Expand",
        PowerUp::Shrink => "Shrink",
        PowerUp::Multiball => "Multiball",
        PowerUp::Fast => "Fast ball",
        PowerUp::Through => "Through ball",
        PowerUp::Grab => "Grab",
        PowerUp::Blaster => "Blaster",
        PowerUp::Rocket => "Rocket ball",
    }
}

pub fn draw_capsule(list: &mut DrawList, power_up: PowerUp, centre: Point) {
    list.centred(Sprite::Capsule, usize::from(!power_up.is_helpful()), centre);
    let letter = power_up.letter().to_string();
    list.text(Rect::around(centre, 7, 7), Style::small(Colour::Gold).centred(), &letter);
}
