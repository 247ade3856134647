//! The help pages: every brick and every power-up.

use super::rules::{Brick, PowerUp};
use super::view::{brick_name, brick_sprite, draw_capsule, power_up_name};
use crate::catalogue::{HelpItem, HelpPage};
use crate::gfx::Sprite;

pub const BRICKS: HelpPage = HelpPage {
    name: "Bricks",
    items: bricks,
    tip: "The further from the paddle's centre, the wider the ball flies.",
};

pub const POWER_UPS: HelpPage = HelpPage {
    name: "Power-ups",
    items: || PowerUp::ALL.map(power_up).into(),
    tip: "All but Multiball last 20 seconds. Dodge the spiked ones.",
};

fn bricks() -> Vec<HelpItem> {
    let bricks = [
        (Brick::Green, "One hit. Any brick destroyed is 20 points."),
        (Brick::Yellow, "Two hits. The first is 15 points."),
        (Brick::Red, "Three hits. The first is 10 points."),
        (Brick::Rainbow, "Changes its strength until it is hit."),
        (Brick::Charge, "Destroys all its neighbours, and sets off other charges."),
        (Brick::Steel, "Need not be broken. A blast or a through ball can."),
        (Brick::Painted(5), "One hit, in any of eight tints."),
    ];
    let item = |(brick, text)| {
        HelpItem::new(brick_name(brick), text, move |list, centre, frame| {
            let (sprite, frame) = brick_sprite(brick, Brick::RAINBOW_COLOURS[frame % 3], frame);
            list.centred(sprite, frame, centre);
        })
    };
    let bomb = HelpItem::of_sprite(
        "Bomb",
        "The UFO drops one every 5 seconds. It costs a life.",
        Sprite::Bomb,
    );
    bricks.into_iter().map(item).chain([bomb]).collect()
}

fn power_up(power_up: PowerUp) -> HelpItem {
    let effect = match power_up {
        PowerUp::Expand => "The paddle grows.",
        PowerUp::Shrink => "The paddle shrinks.",
        PowerUp::Multiball => "Every ball splits in two.",
        PowerUp::Fast => "The ball is faster.",
        PowerUp::Through => "The ball ploughs through any brick.",
        PowerUp::Grab => "The paddle holds the ball until you release it.",
        PowerUp::Blaster => "Two cannons, which fire once a second.",
        PowerUp::Rocket => "Any brick that the ball hits explodes.",
    };
    HelpItem::new(power_up_name(power_up), effect, move |list, centre, _| {
        draw_capsule(list, power_up, centre)
    })
}
