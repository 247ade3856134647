//! Parade's help, and the programme that lists its acts and snakes.

use super::feats;
use super::options::snake_name;
use super::rules::{Brick, NEWEST, Rider, Stars, Version};
use super::view::{
    brick_sprite, card_text, faces_of, family_name, portrait_of, rider_of, snake_text,
};
use crate::catalogue::{Collection, Exhibit, HelpItem, HelpPage};
use crate::gfx::Sprite;
use crate::text::{Message, message};

fn still(name: Message, text: Message, sprite: Sprite) -> HelpItem {
    HelpItem::new(name, text, move |list, at, _| list.centred(sprite, 0, at))
}

pub const RING: HelpPage = HelpPage {
    name: message!("game" => "Parade"),
    items: || {
        vec![
            HelpItem::of_sprite(
                message!("Ball"),
                message!("Spit it. Once it stops it loses its multiplier: eat it again."),
                Sprite::RingBallResting,
            ),
            still(
                message!("Batting"),
                message!("After a hit, bounce it off your body for +1 multiplier."),
                Sprite::RingBall,
            ),
            still(
                message!("Rally"),
                message!("Each bat gives less flight. Two in a row with no hit, and it ends."),
                Sprite::Sparkle,
            ),
            still(message!("Twin"), message!("A short-lived copy of a ball."), Sprite::RingTwin),
            still(
                message!("Heart"),
                message!("Lost to your own body, to fire, or if the band stops first."),
                Sprite::Heart,
            ),
            still(
                message!("Fruit"),
                message!("One more segment now, and money between rounds."),
                Sprite::Apple,
            ),
            still(
                message!("Popcorn"),
                message!("Scores, and adds a segment."),
                Sprite::RingPopcorn,
            ),
            HelpItem::new(
                message!("floor" => "Stripes"),
                message!("This floor is about to burn. Keep your head off it."),
                |list, at, _| list.centred(Sprite::RingWarning, 1, at),
            ),
            still(
                message!("Outline"),
                message!("A brick is about to be set here."),
                Sprite::RingComing,
            ),
        ]
    },
    tip: message!("Bricks and walls only stop you, but a bump loses every multiplier."),
};

pub const BRICKS: HelpPage = HelpPage {
    name: message!("Parade's bricks"),
    items: || {
        let bricks = [
            (
                Brick::Plain,
                message!("Brick"),
                message!("Worth 10 applause, times the ball's multiplier."),
            ),
            (Brick::Crate, message!("Crate"), message!("Two hits, or one blast. Worth 25.")),
            (
                Brick::Cracker,
                message!("brick" => "Cracker"),
                message!("Explodes, and breaks all its neighbours."),
            ),
            (Brick::Post, message!("brick" => "Post"), message!("Never breaks.")),
            (
                Brick::Balloon,
                message!("Balloon"),
                message!("A ball flies straight through. Worth 5."),
            ),
            (Brick::Bell, message!("Bell"), message!("Raises the ball's multiplier.")),
            (Brick::Gift, message!("brick" => "Gift"), message!("Holds popcorn.")),
            (
                Brick::Safe,
                message!("brick" => "Safe"),
                message!("Opens only at ×3 or more. Worth 50."),
            ),
            (
                Brick::Brazier,
                message!("Brazier"),
                message!("Sets the floor round it on fire. Worth 25."),
            ),
            (Brick::Mirror, message!("brick" => "Mirror"), message!("Splits off a twin.")),
        ];
        bricks.map(|(brick, name, text)| still(name, text, brick_sprite(brick))).into()
    },
    tip: message!("Broken bricks come back, so there is no last one to hunt."),
};

pub const ACTS: HelpPage = HelpPage {
    name: message!("Parade's acts and bosses"),
    items: || {
        vec![
            still(
                message!("Acts"),
                message!("Hire one after each round. Six ride at most."),
                Sprite::RiderJuggler,
            ),
            still(
                message!("Stars"),
                message!("Hiring an act again adds a star, up to three."),
                Sprite::RingStar,
            ),
            still(
                message!("Families"),
                message!("Three acts of one family each gain a star."),
                Sprite::RiderTriplets,
            ),
            still(
                message!("of the acts" => "Order"),
                message!("The Mime and the Coach work on acts nearer the head."),
                Sprite::RiderMime,
            ),
            still(
                message!("a target" => "Missing"),
                message!("Short of applause, you lose a heart and go on."),
                Sprite::RingNote,
            ),
            still(
                message!("Bosses"),
                message!("Applause lowers a guard. Then hit it, three times in all."),
                Sprite::RingFire,
            ),
        ]
    },
    tip: message!("Prizes open more acts and snakes. The Programme on the title lists them."),
};

pub const PROGRAMME: Collection = Collection {
    title: message!("Programme"),
    blurb: message!("The acts and snakes, and how to open the rest."),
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
            group: message!("Snakes"),
            name: snake_name(snake.breed),
            text: snake_text(snake, version),
            icon: faces_of(snake.breed)[0],
            picture: faces_of(snake.breed)[1],
            opened_by: snake.opened_by.map(feats::with_id),
        });
        acts.chain(snakes).collect()
    },
};
