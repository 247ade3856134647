//! The headliners, each of which two acts fuse into. One does more than both did, from one seat, and most do
//! something that neither could.

use crate::games::parade::rules::acts::{ActId::*, ActSpec, Family as F, act, nth};
use crate::games::parade::rules::tricks::{Effect::*, Per, Quirk, Trigger as On};
use crate::text::{message, plural, text};

#[rustfmt::skip]
pub const ALL: [ActSpec; 12] = [
    act(Inferno, message!("act" => "Inferno"),
        F::Fire, (On::Launch, Blaze), [9, 12, 15, 18],
        |it| text!(
            "Spits and bats burn {length} cells four ways: +1 multiplier per brick.",
            length = it.amount))
        .made_of(FireEater, Dragon),
    act(GrandFinale, message!("act" => "Grand finale"),
        F::Fire, (On::Blast, RaiseAll), [1, 1, 2, 3],
        |it| match it.every {
            1 => text!(
                "Bricks explode when hit. Every blast gives +{amount} multiplier.",
                amount = it.amount),
            _ => text!(
                "Bricks explode when hit. Every {nth} blast gives +{amount} multiplier.",
                amount = it.amount, nth = nth(it.every)),
        }).every([2, 1, 1, 1])
        .and((On::Hit, Explode), [1; 4]).made_of(FireworkMaker, Rocketeer),
    act(Deadeye, message!("act" => "Deadeye"),
        F::Fire, (On::Launch, Raise), [4, 7, 10, 13],
        |it| plural!(
            "Spits and bats give +{amount} multiplier, and knife {count} brick.",
            "Spits and bats give +{amount} multiplier, and knife {count} bricks.",
            count = it.second, amount = it.amount))
        .and((On::Launch, Knife), [5, 8, 11, 15])
        .made_of(Sharpshooter, KnifeThrower).also_of(F::Jugglers),
    act(Whirlwind, message!("act" => "Whirlwind"),
        F::Jugglers, (On::Entrance, Balls), [2, 3, 4, 5],
        |it| plural!(
            "{count} more ball. Balls fly while you move: +{worth} worth each.",
            "{count} more balls. Balls fly while you move: +{worth} worth each.",
            count = it.amount, worth = it.second))
        .and((On::Score, Worth(Per::BallInTheAir)), [4, 7, 11, 16])
        .with(Quirk::Tireless).made_of(Juggler, PlateSpinner),
    act(Illusionist, message!("act" => "Illusionist"),
        F::Jugglers, (On::Launch, Twins), [5, 8, 11, 14],
        |it| plural!(
            "Spits and bats loose {count} twin. Each raises worth so far {percent}%.",
            "Spits and bats loose {count} twins. Each raises worth so far {percent}%.",
            count = it.amount, percent = it.second))
        .and((On::Score, Boost(Per::BallInTheAir)), [6, 7, 8, 9]).made_of(Magician, Triplets),
    act(Balloonist, message!("act" => "Balloonist"),
        F::Jugglers, (On::Hit, Twins), [1, 2, 3, 4],
        |it| plural!(
            "Balls fly {seconds} s longer. Every {nth} brick hit frees {count} twin.",
            "Balls fly {seconds} s longer. Every {nth} brick hit frees {count} twins.",
            count = it.amount, nth = nth(it.every), seconds = it.second)).every([2; 4])
        .and((On::Launch, Prolong), [5, 8, 11, 14]).made_of(KiteFlyer, BubbleBlower),
    act(FlyingFoxes, message!("act" => "Flying Foxes"),
        F::Acrobats, (On::Bat, Raise), [5, 8, 11, 14],
        |it| text!(
            "Bats give +{amount} multiplier. After a hit, walls bat for you.",
            amount = it.amount))
        .and((On::Rebound, Bat), [1; 4]).made_of(TrapezeArtist, Trampolinist),
    act(Colossus, message!("act" => "Colossus"),
        F::Acrobats, (On::Bat, Charge), [3, 5, 7, 9],
        |it| plural!(
            "Bats load {count} blast. Each brick a ball breaks: +{amount} multiplier.",
            "Bats load {count} blasts. Each brick a ball breaks: +{amount} multiplier.",
            count = it.amount, amount = it.second))
        .and((On::Hit, Raise), [1, 2, 3, 4]).made_of(Strongman, HumanPyramid),
    act(Mammoth, message!("act" => "Mammoth"),
        F::Feast, (On::Score, Worth(Per::Segment)), [2, 4, 6, 8],
        |it| text!(
            "You trample bricks. +{amount} worth for each segment. Eating adds +{meal}.",
            amount = it.amount, meal = it.second))
        .and((On::Eat, Cheer), [4, 7, 11, 15]).with(Quirk::Trampling).made_of(Glutton, Elephant),
    act(FoodFight, message!("act" => "Food fight"),
        F::Feast, (On::Eat, Pies), [4, 7, 10, 13],
        |it| plural!(
            "Every brick leaves popcorn. Eating hurls {count} exploding pie.",
            "Every brick leaves popcorn. Eating hurls {count} exploding pies.",
            count = it.amount))
        .and((On::Score, Popcorn), [1; 4]).made_of(PopcornVendor, PieThrower),
    act(WallOfDeath, message!("act" => "Wall of Death"),
        F::Daredevils, (On::Score, Worth(Per::Brick)), [28, 48, 70, 95],
        |it| text!(
            "+{amount} worth. Grazing mid-rally breaks bricks {depth} deep around your whole body.",
            amount = it.amount, depth = it.second))
        .and((On::Graze, Grind), [2, 2, 3, 3]).made_of(WallRider, StuntRider),
    act(BigBand, message!("act" => "Big band"),
        F::Clowns, (On::Bat, Cheer), [3, 5, 7, 9],
        |it| text!(
            "Bats add +{amount} worth this round. Worth so far rises {percent}%.",
            amount = it.amount, percent = it.second))
        .and((On::Score, Boost(Per::Brick)), [120, 190, 260, 330])
        .made_of(Drummer, Bandleader).also_of(F::Acrobats),
];
