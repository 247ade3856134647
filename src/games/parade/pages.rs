//! Parade's help, and the programme that lists its acts and snakes.

use super::feats;
use super::names::{antic_text, ball_name, ball_text, boss_name, house_name, house_text};
use super::options::snake_name;
use super::rules::tricks::Factor;
use super::rules::{ActSpec, BallMake, Brick, HouseRule, NEWEST, Rider, Stars, Version};
use super::view::{
    ball_picture, boss_sprite, brick_sprite, card_text, faces_of, family_name, fusion_text,
    portrait_of, rider_of, snake_text,
};
use crate::catalogue::{Collection, Exhibit, HelpItem, HelpPage};
use crate::gfx::{Rect, Sprite};
use crate::text::{Message, Text, message, text};

fn still(name: Message, text: impl Into<Text>, sprite: Sprite) -> HelpItem {
    framed(name, text, (sprite, 0))
}

fn framed(name: Message, text: impl Into<Text>, (sprite, frame): (Sprite, usize)) -> HelpItem {
    HelpItem::new(name, text, move |list, at, _| list.centred(sprite, frame, at))
}

pub const RING: HelpPage = HelpPage {
    name: message!("game" => "Parade"),
    items: || {
        vec![
            HelpItem::of_sprite(
                ball_name(BallMake::Plain),
                ball_text(BallMake::Plain),
                Sprite::RingBallResting,
            ),
            still(
                message!("Batting"),
                text!("A ball glows after a hit. Touch it then for +1 multiplier."),
                Sprite::RingBall,
            ),
            still(
                message!("Whip"),
                text!(
                    "Mouth empty, whip a glowing ball beside you: +2 more. Miss, and you bat nothing for a second."
                ),
                Sprite::Sparkle,
            ),
            framed(
                message!("Applause"),
                text!("Bricks × worth × the best multiplier in the air."),
                (Sprite::FactorIcons, Factor::Multiplier as usize),
            ),
            still(
                message!("Ovation"),
                text!("Meet the target, and play on in safety for score and fruit."),
                Sprite::RingRose,
            ),
            still(
                message!("Heart"),
                text!(
                    "Lost to your own body, to fire, or to the clock. A blue one is a net, back each round."
                ),
                Sprite::Heart,
            ),
            still(
                message!("Fruit"),
                text!("Eat it to spend in the shop. A round has eight, and then popcorn."),
                Sprite::Apple,
            ),
            still(message!("Popcorn"), text!("Scores, and adds a segment."), Sprite::RingPopcorn),
            framed(
                message!("floor" => "Stripes"),
                text!("This floor is about to burn. Keep your head off it."),
                (Sprite::RingWarning, 1),
            ),
        ]
    },
    tip: message!("A brick or a wall stops you, and halves every multiplier."),
};

pub const BRICKS: HelpPage = HelpPage {
    name: message!("Parade's bricks"),
    items: || {
        let bricks = [
            (Brick::Plain, message!("Brick"), message!("Worth 10, and whatever your acts add.")),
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
                message!("Locked until a ball reaches ×25. Worth 50."),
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
    tip: message!("Broken bricks come back all the time. Near you, an outline warns of each."),
};

pub const ACTS: HelpPage = HelpPage {
    name: message!("Parade's acts"),
    items: || {
        vec![
            still(
                message!("Acts"),
                text!("One is free after each round. Six ride at most."),
                Sprite::RiderJuggler,
            ),
            still(
                message!("Stars"),
                text!("Hiring an act again adds a star. The third is dear."),
                Sprite::RingStar,
            ),
            still(
                message!("Families"),
                text!("Three acts of one family each gain a star."),
                Sprite::RiderTriplets,
            ),
            still(
                message!("Seats"),
                text!("A bat on an act's seat fires it, or doubles it for five seconds."),
                Sprite::RiderSeaLion,
            ),
            still(
                message!("of the acts" => "Order"),
                text!("Worth adds up from the head back. Seat a % act behind a + act."),
                Sprite::RiderBandleader,
            ),
            still(
                message!("Headliners"),
                text!("After a boss, two partners can fuse into one, and free a seat."),
                Sprite::RiderBigBand,
            ),
            still(
                message!("a target" => "Missing"),
                text!("Short of applause, you lose a heart and go on."),
                Sprite::RingNote,
            ),
        ]
    },
    tip: message!(
        "Prizes open more acts, snakes and challenges. The Programme on the title lists the acts."
    ),
};

pub const BALLS: HelpPage = HelpPage {
    name: message!("Parade's balls"),
    items: || {
        let special =
            BallMake::SPECIAL.map(|it| framed(ball_name(it), ball_text(it), ball_picture(it)));
        let twin =
            still(message!("Twin"), text!("A short-lived copy of a ball."), Sprite::RingTwin);
        special.into_iter().chain([twin]).collect()
    },
    tip: message!(
        "A special ball from the shop replaces a plain one. With none left, it joins the rest."
    ),
};

pub const BOSSES: HelpPage = HelpPage {
    name: message!("Parade's bosses"),
    items: || {
        let bosses = Version::of(NEWEST).nights.iter().flat_map(|night| night.bosses);
        // There is room for a boss's face alone.
        let item = |kind| {
            HelpItem::new(boss_name(kind), antic_text(kind), move |list, at, _| {
                let window = Rect::around(at, 24, 22);
                list.within(window, at, |list| {
                    list.centred(boss_sprite(kind), 0, Default::default())
                });
            })
        };
        bosses.map(|boss| item(boss.kind)).collect()
    },
    tip: message!("Any applause hurts a boss. Each has three hearts, and brings a house rule."),
};

pub const HOUSE_RULES: HelpPage = HelpPage {
    name: message!("Parade's house rules"),
    items: || {
        let item =
            |rule| framed(house_name(rule), house_text(rule), (Sprite::HouseRules, rule as usize));
        HouseRule::ALL.map(item).into()
    },
    tip: message!("A board with a house rule pays a reward if you meet its target."),
};

pub const PROGRAMME: Collection = Collection {
    title: message!("Programme"),
    blurb: message!("The acts and snakes, and how to open the rest."),
    exhibits: || {
        let version = Version::of(NEWEST);
        let exhibit = |act: &'static ActSpec| Exhibit {
            group: if act.made_of.is_some() {
                message!("Headliners")
            } else {
                family_name(act.family)
            },
            name: act.name,
            text: Text::joined(
                [card_text(Rider::new(act, Stars::ONE)), fusion_text(act, version)],
                " ",
            ),
            icon: rider_of(act),
            picture: portrait_of(act),
            opened_by: version.prize_that_opens(act.id).map(feats::with_id),
            listed_as: Some(("acts", act.id.stored())),
        };
        let snakes = version.snakes.iter().map(|snake| Exhibit {
            group: message!("Snakes"),
            name: snake_name(snake.breed),
            text: snake_text(snake, version),
            icon: faces_of(snake.breed)[0],
            picture: faces_of(snake.breed)[1],
            opened_by: snake.opened_by.map(feats::with_id),
            listed_as: None,
        });
        version.all_acts().map(exhibit).chain(snakes).collect()
    },
};
