//! The sprite and colours of each piece of the game.

use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{Brick, Fitting, PowerUp};
use crate::gfx::{Colour, DrawList, Point, Sprite};

/// A brick's sprite and frame. `shown` is the colour that a rainbow brick has just now.
pub fn brick_sprite(brick: Brick, shown: Brick, pulse: usize) -> (Sprite, usize) {
    match (brick, shown) {
        (Brick::Green, _) => (Sprite::BrickGreen, 0),
        (Brick::Yellow, _) => (Sprite::BrickYellow, 0),
        (Brick::Red, _) => (Sprite::BrickRed, 0),
        (Brick::Steel, _) => (Sprite::BrickSteel, 0),
        (Brick::Charge, _) => (Sprite::BrickCharge, pulse),
        (Brick::Painted(tint), _) => (Sprite::BrickPainted, tint.into()),
        (Brick::Granite, _) => (Sprite::BrickGranite, 0),
        (Brick::Iron, _) => (Sprite::BrickIron, 0),
        (Brick::Jester, _) => (Sprite::BrickJester, 0),
        (Brick::Veiled, _) => (Sprite::BrickVeiled, 0),
        (Brick::Mending(strength), _) => (Sprite::BrickMending, usize::from(strength) - 1),
        (Brick::Sprout, _) => (Sprite::BrickSprout, 0),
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
        Brick::Granite => [Violet, Slate],
        Brick::Iron => [Slate, Steel],
        Brick::Jester => [Slate, Pink],
        Brick::Veiled => [Indigo, Lilac],
        Brick::Mending(_) => [Peach, White],
        Brick::Sprout => [Brown, Lime],
    }
}

pub fn fitting_sprite(fitting: Fitting, frame: usize) -> (Sprite, usize) {
    match fitting {
        Fitting::SlideLeft => (Sprite::SlideArrow, 0),
        Fitting::SlideRight => (Sprite::SlideArrow, 1),
        Fitting::Bumper => (Sprite::Bumper, 0),
        Fitting::Portal(0) => (Sprite::PortalRound, frame),
        Fitting::Portal(_) => (Sprite::PortalSquare, frame),
    }
}

/// Draws a piece as the help and the editor show it.
pub fn draw_piece(list: &mut DrawList, piece: Piece, centre: Point, frame: usize) {
    let (sprite, frame) = match piece {
        Piece::Brick(brick) => brick_sprite(brick, Brick::RAINBOW_COLOURS[frame % 3], frame),
        Piece::Fitting(fitting) => fitting_sprite(fitting, frame),
        Piece::Drop(power_up) => return draw_capsule(list, power_up, centre),
    };
    let repeats: &[i32] = if sprite == Sprite::SlideArrow { &[-6, 0, 6] } else { &[0] };
    for &dx in repeats {
        list.centred(sprite, frame, centre.moved(dx, 0));
    }
}

/// Draws a falling power-up: round for a gift, spiked for a curse, and square if it may be either.
pub fn draw_capsule(list: &mut DrawList, power_up: PowerUp, centre: Point) {
    match power_up {
        PowerUp::Coin(worth @ ..3) => {
            return list.centred(Sprite::SmallCoins, worth.into(), centre);
        }
        PowerUp::Coin(worth) => return list.centred(Sprite::LargeCoins, worth.into(), centre),
        PowerUp::LuckyDip => list.centred(Sprite::LuckyBox, 0, centre),
        _ => list.centred(Sprite::Capsule, power_up.is_curse().into(), centre),
    }
    draw_emblem(list, power_up, centre);
}

/// Draws a power-up's letter or sign, 7 pixels each way.
pub fn draw_emblem(list: &mut DrawList, power_up: PowerUp, centre: Point) {
    let mut pictured = PowerUp::ALL.into_iter().skip_while(|&it| it != PowerUp::Jackpot);
    match (power_up, pictured.position(|it| it == power_up)) {
        (PowerUp::Coin(worth), _) => list.centred(Sprite::CoinEmblems, worth.into(), centre),
        (_, Some(frame)) => list.centred(Sprite::Emblems, frame, centre),
        (_, None) => list.letter(centre, Colour::Gold, power_up.letter()),
    }
}
