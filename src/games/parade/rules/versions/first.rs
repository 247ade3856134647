//! Version 1 of the rules. It is released, so only its acts' names and cards may change.

use super::{DifficultySpec, Night, SnakeSpec, Version};
use crate::core::Ticks;
use crate::games::parade::rules::acts::{ActId::*, ActSpec, Family as F, act, nth};
use crate::games::parade::rules::ball::{BallSpec, Batting};
use crate::games::parade::rules::boss::{BossKind, BossSpec};
use crate::games::parade::rules::specs::{Deliveries, Pay, ShopSpec};
use crate::games::parade::rules::tricks::{Effect, Effect::*, Per, Quirk, Trigger as On};
use crate::games::parade::rules::troupe::TroupeSpec;
use crate::games::parade::rules::{ActId, Breed, Brick, Fruit, Multiplier, Stars};
use crate::text::{message, plural, text};

pub const FIRST: Version = Version {
    acts: &ACTS,
    headliners: &[],
    troupe: TroupeSpec {
        highest_stars: Stars(4),
        seats_wisely: false,
        stars_handed_down: Stars::ONE,
    },
    acts_opened_by: &ACTS_OPENED_BY,
    snakes: &SNAKES,
    difficulties: &[MATINEE, EVENING, GALA, ROYAL, MIDNIGHT, LEGEND],
    challenges: &[],
    house_rules: &[],
    board_file: include_str!("../../../../../assets/levels/parade.txt"),
    nights: NIGHTS,
    targets: [
        600, 1800, 3500, 1700, 13_000, 23_000, 35_000, 20_000, 80_000, 115_000, 155_000, 90_000,
    ],
    encore_growth: 4,
    time_limit: Ticks::seconds(60),
    boss_time_limit: Ticks::seconds(90),
    tally: Ticks::millis(2800),
    ball: BallSpec {
        cells_per_second: 14,
        cells_per_second_back: 14,
        flight: Ticks::seconds(3),
        batting: Batting::Tiring { flight_lost_per_bat: Ticks::millis(400) },
        highest_multiplier: Multiplier(99),
        rolls_home_after: None,
        keeps_half_for: None,
    },
    whip: None,
    ovation: None,
    bats_cue_acts: false,
    deliveries: Deliveries { every: Ticks::millis(1200), most: 12 },
    clean_sweep: None,
    longest_snake: 60,
    brick_worth: |brick| match brick {
        Brick::Balloon => 5,
        Brick::Crate | Brick::Brazier => 25,
        Brick::Safe => 50,
        _ => 10,
    },
    safe_opens_at: Multiplier(3),
    boss_worth: 30,
    popcorn_worth: 40,
    acts_raise_popcorn: false,
    most_cheer: 9999,
    most_percent_kept: u32::MAX,
    bricks_per_fruit: 4,
    most_fruit: u32::MAX,
    pay: Pay::ForTime { time_per_fruit: Ticks::seconds(2) },
    shop: ShopSpec { owned_weight: 4, reroll: Fruit(10), extras: None },
    has_full_figures: false,
};

#[rustfmt::skip]
const NIGHTS: [Night; 3] = [
    Night {
        boards: &[
            "big-top", "grandstand", "three-rings", "bunting", "fuse-wire",
            "drum-roll", "curtain-up", "coconut-shy", "funny-face", "parcel-van",
        ],
        bosses: &[guarded(BossKind::Cannon, 1, [4500, 4000, 3200], &["baron-boom"])],
    },
    Night {
        boards: &[
            "balloon-seller", "belfry", "tombola", "helter-skelter", "big-wheel",
            "duck-pond", "test-your-strength", "toffee-apples", "bumper-cars", "barrel-organ",
        ],
        bosses: &[guarded(BossKind::Jack, 5, [5500, 5000, 4500], &["springheel"])],
    },
    Night {
        boards: &[
            "hall-of-mirrors", "the-vault", "ring-of-fire", "crescent", "ghost-train",
            "crystal-ball", "candelabra", "treasure-island", "shooting-stars", "crown-jewels",
        ],
        bosses: &[guarded(BossKind::Carousel, 7, [3000, 3000, 2400], &["madame-carousel"])],
    },
];

const fn guarded(
    kind: BossKind,
    row: i32,
    rest_millis: [u32; 3],
    boards: &'static [&'static str],
) -> BossSpec {
    BossSpec { kind, row, rest_millis, has_guard: true, antic: None, boards, house_rules: &[] }
}

const MATINEE: DifficultySpec = DifficultySpec {
    level: 0,
    opened_by: None,
    target_percent: 100,
    later_target_percent: 100,
    heart_price: 50,
    stray_fire_every: None,
    step_saved: Ticks::ZERO,
    bumps_are_crashes: false,
    has_net: false,
};
const EVENING: DifficultySpec = MATINEE.next("matinee", 150);
const GALA: DifficultySpec = DifficultySpec { heart_price: 100, ..EVENING.next("evening", 210) };
const ROYAL: DifficultySpec =
    DifficultySpec { stray_fire_every: Some(Ticks::seconds(7)), ..GALA.next("gala", 290) };
const MIDNIGHT: DifficultySpec =
    DifficultySpec { step_saved: Ticks(4), ..ROYAL.next("royal", 400) };
const LEGEND: DifficultySpec =
    DifficultySpec { bumps_are_crashes: true, ..MIDNIGHT.next("midnight", 750) };

#[rustfmt::skip]
const SNAKES: [SnakeSpec; 4] = [
    SnakeSpec { breed: Breed::Garter, length: 8, balls: 2, step: Ticks(36), acts: &[],
        opened_by: None },
    SnakeSpec { breed: Breed::Python, length: 16, balls: 2, step: Ticks(42), acts: &[Glutton],
        opened_by: Some("long-procession") },
    SnakeSpec { breed: Breed::Viper, length: 7, balls: 3, step: Ticks(30), acts: &[Dragon],
        opened_by: Some("untouched") },
    SnakeSpec { breed: Breed::Mamba, length: 8, balls: 1, step: Ticks(36),
        acts: &[SnakeCharmer, TrapezeArtist], opened_by: Some("encore") },
];

const ACTS_OPENED_BY: [(&str, &[ActId]); 13] = [
    ("opening-night", &[Rocketeer, KnifeThrower]),
    ("rally", &[SnakeCharmer, SwordSwallower]),
    ("fetch", &[Barker, BoomerangThrower]),
    ("sure-footed", &[Tumbler, WallRider]),
    ("big-appetite", &[PopcornVendor, StiltWalker]),
    ("big-bang", &[Dragon, PieThrower]),
    ("all-in-the-air", &[Triplets, BubbleBlower]),
    ("quick-change", &[HumanCannonball, KiteFlyer]),
    ("piggy-bank", &[TicketSeller, CandyflossSeller]),
    ("full-troupe", &[Mime, ActId::Coach]),
    ("star-turn", &[Bandleader, Drummer]),
    ("showstopper", &[HumanPyramid, Trampolinist]),
    ("second-night", &[LionTamer, Contortionist]),
];

#[rustfmt::skip]
const ACTS: [ActSpec; 38] = [
    act(FireEater, message!("act" => "Fire-eater"),
        F::Fire, (On::Spit, Burn), [3, 5, 7, 10],
        |it| plural!(
            "Spat balls burn through {count} brick, gaining +1 multiplier from each.",
            "Spat balls burn through {count} bricks, gaining +1 multiplier from each.",
            count = it.amount)),
    act(Sharpshooter, message!("act" => "Sharpshooter"),
        F::Fire, (On::Spit, Raise), [2, 4, 6, 8],
        |it| text!(
            "Spat balls start with +{amount} multiplier.",
            amount = it.amount)),
    act(Dragon, message!("act" => "Dragon"),
        F::Fire, (On::Spit, Scorch), [8, 12, 17, 23],
        |it| plural!(
            "Spitting also breaks a wide lane of bricks, {count} cell long.",
            "Spitting also breaks a wide lane of bricks, {count} cells long.",
            count = it.amount)),
    act(FireworkMaker, message!("act" => "Firework maker"),
        F::Fire, (On::Hit, Explode), [1, 1, 1, 2],
        |it| match it.every {
            1 => text!(
                "Every brick that a ball breaks explodes."),
            _ => text!(
                "Every {nth} brick that a ball breaks explodes.",
                nth = nth(it.every)),
        }).every([3, 2, 1, 1]),
    act(Rocketeer, message!("act" => "Rocketeer"),
        F::Fire, (On::Spit, Charge), [3, 6, 9, 12],
        |it| plural!(
            "The first {count} brick that a spat ball hits explodes.",
            "The first {count} bricks that a spat ball hits explode.",
            count = it.amount)),
    act(Barker, message!("act" => "Barker"),
        F::Fire, (On::Fetch, Cheer), [2, 5, 8, 12],
        |it| text!(
            "Each stopped ball eaten adds {amount} applause per brick this round.",
            amount = it.amount)),
    act(BoomerangThrower, message!("act" => "Boomerang thrower"),
        F::Fire, (On::RallyEnds, FlyHome), [1, 3, 5, 8],
        |it| text!(
            "Batted balls return to your mouth when they stop, +{amount} multiplier.",
            amount = it.amount)),

    act(Juggler, message!("act" => "Juggler"),
        F::Jugglers, (On::Entrance, Balls), [2, 4, 6, 8],
        |it| plural!(
            "You have {count} more ball.",
            "You have {count} more balls.",
            count = it.amount)),
    act(Magician, message!("act" => "Magician"),
        F::Jugglers, (On::Bat, Twins), [1, 2, 3, 4],
        |it| plural!(
            "Batting a ball splits off {count} short-lived twin.",
            "Batting a ball splits off {count} short-lived twins.",
            count = it.amount)),
    act(Triplets, message!("act" => "Triplets"),
        F::Jugglers, (On::Spit, Twins), [3, 5, 7, 9],
        |it| plural!(
            "Each spit sends {count} short-lived twin along too.",
            "Each spit sends {count} short-lived twins along too.",
            count = it.amount)),
    act(PlateSpinner, message!("act" => "Plate spinner"),
        F::Jugglers, (On::Score, Worth(Per::BallInTheAir)), [5, 10, 16, 24],
        |it| text!(
            "Bricks are worth +{amount} for each ball or twin flying.",
            amount = it.amount)),
    act(KnifeThrower, message!("act" => "Knife thrower"),
        F::Jugglers, (On::Bat, Knife), [2, 4, 7, 10],
        |it| plural!(
            "Batting throws a knife from your tail through {count} nearby brick.",
            "Batting throws a knife from your tail through {count} nearby bricks.",
            count = it.amount)),
    act(BubbleBlower, message!("act" => "Bubble blower"),
        F::Jugglers, (On::Hit, Twins), [1, 1, 1, 1],
        |it| text!(
            "Every {nth} brick that a ball breaks releases a short-lived twin.",
            nth = nth(it.every))).every([6, 4, 3, 2]),
    act(KiteFlyer, message!("act" => "Kite flyer"),
        F::Jugglers, (On::Launch, Prolong), [2, 4, 7, 10],
        |it| plural!(
            "Balls fly {count} second longer after a spit or a bat.",
            "Balls fly {count} seconds longer after a spit or a bat.",
            count = it.amount)),

    act(Strongman, message!("act" => "Strongman"),
        F::Acrobats, (On::Bat, Charge), [1, 2, 4, 6],
        |it| plural!(
            "After each bat, the ball sets off {count} blast on bricks.",
            "After each bat, the ball sets off {count} blasts on bricks.",
            count = it.amount)),
    act(SnakeCharmer, message!("act" => "Snake charmer"),
        F::Acrobats, (On::Touch, Charm), [1, 2, 3, 4],
        |it| text!(
            "Balls never tire, and curve to your body with pull {amount}.",
            amount = it.amount)),
    act(SwordSwallower, message!("act" => "Sword swallower"),
        F::Acrobats, (On::Stop, Keep), [50, 75, 100, 120],
        |it| text!(
            "Stopped balls keep {amount}% of their multiplier for the next spit.",
            amount = it.amount)),
    act(TrapezeArtist, message!("act" => "Trapeze artist"),
        F::Acrobats, (On::Bat, Raise), [1, 2, 3, 4],
        |it| text!(
            "Batting gives an extra +{amount} multiplier.",
            amount = it.amount)),
    act(Trampolinist, message!("act" => "Trampolinist"),
        F::Acrobats, (On::Rebound, Bat), [1, 1, 2, 3],
        |it| match it.every {
            1 => text!(
                "After a hit, every wall bounce is a bat: +{amount} multiplier.",
                amount = it.amount),
            _ => text!(
                "After a hit, every {nth} wall bounce is a bat: +{amount} multiplier.",
                amount = it.amount, nth = nth(it.every)),
        }).every([2, 1, 1, 1]),
    act(HumanPyramid, message!("act" => "Human pyramid"),
        F::Acrobats, (On::Hit, Raise), [1, 1, 2, 3],
        |it| match it.every {
            1 => text!(
                "A ball gains +{amount} multiplier for every brick it breaks.",
                amount = it.amount),
            _ => text!(
                "A ball gains +{amount} multiplier for every {nth} brick it breaks.",
                amount = it.amount, nth = nth(it.every)),
        }).every([2, 1, 1, 1]),
    act(Drummer, message!("act" => "Drummer"),
        F::Acrobats, (On::Bat, Cheer), [1, 1, 2, 3],
        |it| match it.every {
            1 => text!(
                "Every bat adds {amount} applause per brick this round.",
                amount = it.amount),
            _ => text!(
                "Every {nth} bat adds {amount} applause per brick this round.",
                amount = it.amount, nth = nth(it.every)),
        }).every([2, 1, 1, 1]),

    act(Glutton, message!("act" => "Glutton"),
        F::Feast, (On::Eat, Feast), [6, 14, 24, 36],
        |it| text!(
            "Eating food scores {amount} for each segment. You grow by two.",
            amount = it.amount)).with(Quirk::DoubleGrowth),
    act(PopcornVendor, message!("act" => "Popcorn vendor"),
        F::Feast, (On::Score, Popcorn), [1, 1, 1, 2],
        |it| match it.every {
            1 => plural!(
                "Every brick leaves {count} popcorn, which scores and grows you.",
                "Every brick leaves {count} popcorn, which scores and grows you.",
                count = it.amount),
            _ => plural!(
                "Every {nth} brick leaves {count} popcorn, which scores and grows you.",
                "Every {nth} brick leaves {count} popcorn, which scores and grows you.",
                count = it.amount, nth = nth(it.every)),
        }).every([3, 2, 1, 1]),
    act(StiltWalker, message!("act" => "Stilt walker"),
        F::Feast, (On::Bat, RaiseByLength), [12, 7, 5, 4],
        |it| plural!(
            "Four segments longer. Bats give +1 extra multiplier per {count} segment.",
            "Four segments longer. Bats give +1 extra multiplier per {count} segments.",
            count = it.amount)).with(Quirk::LongerSnake),
    act(Elephant, message!("act" => "Elephant"),
        F::Feast, (On::Score, Worth(Per::Segment)), [1, 2, 3, 4],
        |it| text!(
            "Bricks are worth +{amount} for each of your segments.",
            amount = it.amount)),
    act(PieThrower, message!("act" => "Pie thrower"),
        F::Feast, (On::Eat, Pies), [1, 2, 4, 6],
        |it| plural!(
            "Eating food hurls {count} exploding pie at the nearest bricks.",
            "Eating food hurls {count} exploding pies at the nearest bricks.",
            count = it.amount)),
    act(CandyflossSeller, message!("act" => "Candyfloss seller"),
        F::Feast, (On::Eat, RaiseAll), [3, 6, 9, 12],
        |it| text!(
            "Eating food gives every flying ball +{amount} multiplier.",
            amount = it.amount)),
    act(TicketSeller, message!("act" => "Ticket seller"),
        F::Feast, (On::Score, Worth(Per::TenFruit)), [1, 2, 3, 4],
        |it| text!(
            "Bricks are worth +{amount} for every ten fruit you have saved.",
            amount = it.amount)),

    act(LionTamer, message!("act" => "Lion tamer"),
        F::Daredevils, (On::Loop, Lasso), [4, 9, 15, 22],
        |it| text!(
            "Drive a loop: bricks inside and beside it break, +{amount} multiplier.",
            amount = it.amount)),
    act(TightropeWalker, message!("act" => "Tightrope walker"),
        F::Daredevils, (On::Straight, RaiseAll), [1, 1, 1, 1],
        |it| match it.every {
            1 => text!(
                "Every step without turning gives flying balls +1 multiplier."),
            _ => text!(
                "Every {nth} step without turning gives flying balls +1 multiplier.",
                nth = nth(it.every)),
        }).every([4, 3, 2, 1]),
    act(HumanCannonball, message!("act" => "Human cannonball"),
        F::Daredevils, (On::Fetch, Smash), [3, 5, 7, 9],
        |it| plural!(
            "Eating a stopped ball lets you smash through bricks for {count} second.",
            "Eating a stopped ball lets you smash through bricks for {count} seconds.",
            count = it.amount)),
    act(Tumbler, message!("act" => "Tumbler"),
        F::Daredevils, (On::Zigzag, Twins), [1, 1, 2, 3],
        |it| match it.every {
            1 => plural!(
                "While a ball flies, every left-right zigzag flings {count} twin.",
                "While a ball flies, every left-right zigzag flings {count} twins.",
                count = it.amount),
            _ => plural!(
                "While a ball flies, every {nth} left-right zigzag flings {count} twin.",
                "While a ball flies, every {nth} left-right zigzag flings {count} twins.",
                count = it.amount, nth = nth(it.every)),
        }).every([2, 1, 1, 1]),
    act(WallRider, message!("act" => "Wall rider"),
        F::Daredevils, (On::Graze, Scrape), [1, 2, 3, 4],
        |it| text!(
            "While a ball flies, bricks beside your head break, {amount} deep.",
            amount = it.amount)),
    act(StuntRider, message!("act" => "Stunt rider"),
        F::Daredevils, (On::Score, Worth(Per::Brick)), [12, 22, 34, 48],
        |it| text!(
            "Bricks are worth +{amount}, but you move a fifth faster.",
            amount = it.amount)).with(Quirk::QuickerSnake),
    act(Contortionist, message!("act" => "Contortionist"),
        F::Daredevils, (On::Hairpin, RaiseAll), [3, 6, 9, 12],
        |it| text!(
            "U-turns give flying balls +{amount} multiplier. You can cross your body.",
            amount = it.amount)).with(Quirk::Supple),

    act(Mime, message!("act" => "Mime"),
        F::Clowns, (On::Never, Copy), [2, 3, 4, 5],
        |it| plural!(
            "Copies the {count} act that rides just ahead of it.",
            "Copies the {count} acts that ride just ahead of it.",
            count = it.amount)),
    act(ActId::Coach, message!("act" => "Coach"),
        F::Clowns, (On::Never, Effect::Coach), [2, 3, 4, 5],
        |it| plural!(
            "The {count} act riding just ahead of it gains a star.",
            "The {count} acts riding just ahead of it gain a star.",
            count = it.amount)),
    act(Bandleader, message!("act" => "Bandleader"),
        F::Clowns, (On::Score, Percent), [100, 180, 260, 340],
        |it| text!(
            "Bricks give {amount}% more applause, but rounds are 12 seconds shorter.",
            amount = it.amount)).with(Quirk::ShorterRound),
];
