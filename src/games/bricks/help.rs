//! The help pages: every piece of the game.

use super::pieces::Piece;
use super::rules::{Brick, Fitting, PowerUp};
use super::view::draw_piece;
use crate::catalogue::{HelpItem, HelpPage};
use crate::gfx::Sprite;
use crate::text::message;

pub const PAGES: &[&HelpPage] = &[&BRICKS, &POWER_UPS, &SPECIAL_PIECES, &GIFTS, &CURSES];

const BRICKS: HelpPage = HelpPage {
    name: message!("Bricks"),
    items: || {
        use Brick::*;
        let bricks = [Green, Yellow, Red, Rainbow, Charge, Steel, Painted(5)];
        let bomb = message!("The UFO drops one every 5 seconds. It costs a life.");
        let bomb = HelpItem::of_sprite(message!("Bomb"), bomb, Sprite::Bomb);
        bricks.map(Piece::Brick).map(item).into_iter().chain([bomb]).collect()
    },
    tip: message!("The further from the paddle's centre, the wider the ball flies."),
};

const POWER_UPS: HelpPage = HelpPage {
    name: message!("Power-ups"),
    items: || PowerUp::LETTERED.map(Piece::Drop).map(item).into(),
    tip: message!("All but Multiball last 20 seconds. Dodge the spiked ones."),
};

const SPECIAL_PIECES: HelpPage = HelpPage {
    name: message!("Special pieces"),
    items: || {
        use Brick::*;
        let bricks = [Granite, Iron, Jester, Veiled, Mending(3), Sprout].map(Piece::Brick);
        let fittings =
            [Fitting::Bumper, Fitting::SlideRight, Fitting::Portal(0)].map(Piece::Fitting);
        bricks.into_iter().chain(fittings).map(item).collect()
    },
    tip: message!("Each 8 hits raise your combo, until a ball comes back without a hit."),
};

const GIFTS: HelpPage = HelpPage {
    name: message!("Gifts"),
    items: || {
        let is_listed = |it: &PowerUp| it.is_helpful() && !matches!(it, PowerUp::Coin(..5));
        unlettered().filter(is_listed).map(Piece::Drop).map(item).collect()
    },
    tip: message!("Whatever is round is good for you."),
};

const CURSES: HelpPage = HelpPage {
    name: message!("Curses"),
    items: || unlettered().filter(|it| !it.is_helpful()).map(Piece::Drop).map(item).collect(),
    tip: message!("Whatever has spikes is bad for you. Losing a life lifts every curse."),
};

fn unlettered() -> impl Iterator<Item = PowerUp> {
    PowerUp::ALL.into_iter().skip(PowerUp::LETTERED.len())
}

fn item(piece: Piece) -> HelpItem {
    HelpItem::new(piece.family(), piece.about(), move |list, centre, frame| {
        draw_piece(list, piece, centre, frame)
    })
}
