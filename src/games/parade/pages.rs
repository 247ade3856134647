//! Parade's help, and the programme that lists its acts and snakes.

use super::feats;
use super::options::snake_name;
use super::rules::{Brick, NEWEST, Rider, Stars, Version};
use super::view::{
    brick_sprite, card_text, faces_of, family_name, portrait_of, rider_of, snake_text,
};
use crate::catalogue::{Collection, Exhibit, HelpItem, HelpPage};
use crate::gfx::Sprite;

fn still(name: &'static str, text: &'static str, sprite: Sprite) -> HelpItem {
    HelpItem::new(name, text, move |list, at, _| list.centred(sprite, 0, at))
}

pub const RING: HelpPage = HelpPage {
    name: "Parade",
    items: || {
        vec![
            HelpItem::of_sprite(
                "Ball",
                "Spit it. Once it stops it loses its multiplier: eat it again.",
                Sprite::RingBallResting,
            ),
            still(
                "Batting",
                "After a hit, bounce it off your body for +1 multiplier.",
                Sprite::RingBall,
            ),
            still(
                "Rally",
                "Each bat gives less flight. Two in a row with no hit, and it ends.",
                Sprite::Sparkle,
            ),
            still("Twin", "A short-lived copy of a ball.", Sprite::RingTwin),
            still(
                "Heart",
                "Lost to your own body, to fire, or if the band stops first.",
                Sprite::Heart,
            ),
            still("Fruit", "One more segment now, and money between rounds.", Sprite::Apple),
            still("Popcorn", "Scores, and adds a segment.", Sprite::RingPopcorn),
            HelpItem::new(
                "Stripes",
                "This floor is about to burn. Keep your head off it.",
                |list, at, _| list.centred(Sprite::RingWarning, 1, at),
            ),
            still("Outline", "A brick is about to be set here.", Sprite::RingComing),
        ]
    },
    tip: "Bricks and walls only stop you, but a bump loses every multiplier.",
};

pub const BRICKS: HelpPage = HelpPage {
    name: "Parade's bricks",
    items: || {
        let bricks = [
            (Brick::Plain, "Brick", "Worth 10 applause, times the ball's multiplier."),
            (Brick::Crate, "Crate", "Two hits, or one blast. Worth 25."),
            (Brick::Cracker, "Cracker", "Explodes, and breaks all its neighbours."),
            (Brick::Post, "Post", "Never breaks."),
            (Brick::Balloon, "Balloon", "A ball flies straight through. Worth 5."),
            (Brick::Bell, "Bell", "Raises the ball's multiplier."),
            (Brick::Gift, "Gift", "Holds popcorn."),
            (Brick::Safe, "Safe", "Opens only at ×3 or more. Worth 50."),
            (Brick::Brazier, "Brazier", "Sets the floor round it on fire. Worth 25."),
            (Brick::Mirror, "Mirror", "Splits off a twin."),
        ];
        bricks.map(|(brick, name, text)| still(name, text, brick_sprite(brick))).into()
    },
    tip: "Broken bricks come back, so there is no last one to hunt.",
};

pub const ACTS: HelpPage = HelpPage {
    name: "Parade's acts and bosses",
    items: || {
        vec![
            still("Acts", "Hire one after each round. Six ride at most.", Sprite::RiderJuggler),
            still("Stars", "Hiring an act again adds a star, up to three.", Sprite::RingStar),
            still("Families", "Three acts of one family each gain a star.", Sprite::RiderTriplets),
            still(
                "Order",
                "The Mime and the Coach work on acts nearer the head.",
                Sprite::RiderMime,
            ),
            still("Missing", "Short of applause, you lose a heart and go on.", Sprite::RingNote),
            still(
                "Bosses",
                "Applause lowers a guard. Then hit it, three times in all.",
                Sprite::RingFire,
            ),
        ]
    },
    tip: "Prizes open more acts and snakes. The Programme on the title lists them.",
};

pub const PROGRAMME: Collection = Collection {
    title: "Programme",
    blurb: "The acts and snakes, and how to open the rest.",
    exhibits: || {
        let version = Version::of(NEWEST);
        let acts = version.acts.iter().map(|act| Exhibit {
            group: family_name(act.family),
            name: act.name,
            text: card_text(Rider { act, stars: Stars::ONE }),
            icon: rider_of(act),
            picture: portrait_of(act),
            opened_by: version.prize_that_opens(act.id).map(feats::with_id),
        });
        let snakes = version.snakes.iter().map(|snake| Exhibit {
            group: "Snakes",
            name: snake_name(snake.breed),
            text: snake_text(snake, version),
            icon: faces_of(snake.breed)[0],
            picture: faces_of(snake.breed)[1],
            opened_by: snake.opened_by.map(feats::with_id),
        });
        acts.chain(snakes).collect()
    },
};
