//! Version 1 of the rules. It is released, so only its acts' names and cards may change.

use super::{DifficultySpec, Night, SnakeSpec, Version};
use crate::core::Ticks;
use crate::games::parade::rules::acts::{ActId::*, ActSpec, Family as F, act};
use crate::games::parade::rules::ball::BallSpec;
use crate::games::parade::rules::boss::{BossKind, BossSpec};
use crate::games::parade::rules::tricks::{Effect, Effect::*, Per, Quirk, Trigger as On};
use crate::games::parade::rules::{ActId, Breed, Brick, Multiplier};

pub const FIRST: Version = Version {
    acts: &ACTS,
    acts_opened_by: &ACTS_OPENED_BY,
    snakes: &SNAKES,
    difficulties: &[MATINEE, EVENING, GALA, ROYAL, MIDNIGHT, LEGEND],
    board_file: include_str!("../../../../../assets/levels/parade.txt"),
    nights: NIGHTS,
    targets: [
        600, 1800, 3500, 1700, 13_000, 23_000, 35_000, 20_000, 80_000, 115_000, 155_000, 90_000,
    ],
    encore_growth: 4,
    time_limit: Ticks::seconds(60),
    boss_time_limit: Ticks::seconds(90),
    ball: BallSpec {
        cells_per_second: 14,
        flight: Ticks::seconds(3),
        flight_lost_per_bat: Ticks::millis(400),
        highest_multiplier: Multiplier(99),
    },
    brick_worth: |brick| match brick {
        Brick::Balloon => 5,
        Brick::Crate | Brick::Brazier => 25,
        Brick::Safe => 50,
        _ => 10,
    },
    boss_worth: 30,
    popcorn_worth: 40,
    bricks_per_fruit: 4,
    time_per_fruit: Ticks::seconds(2),
    reroll_price: 10,
};

#[rustfmt::skip]
const NIGHTS: [Night; 3] = [
    Night {
        boards: &[
            "big-top", "grandstand", "three-rings", "bunting", "fuse-wire",
            "drum-roll", "curtain-up", "coconut-shy", "funny-face", "parcel-van",
        ],
        boss_boards: &["baron-boom"],
        boss: BossSpec { kind: BossKind::Cannon, row: 1, rest_millis: [4500, 4000, 3200] },
    },
    Night {
        boards: &[
            "balloon-seller", "belfry", "tombola", "helter-skelter", "big-wheel",
            "duck-pond", "test-your-strength", "toffee-apples", "bumper-cars", "barrel-organ",
        ],
        boss_boards: &["springheel"],
        boss: BossSpec { kind: BossKind::Jack, row: 5, rest_millis: [5500, 5000, 4500] },
    },
    Night {
        boards: &[
            "hall-of-mirrors", "the-vault", "ring-of-fire", "crescent", "ghost-train",
            "crystal-ball", "candelabra", "treasure-island", "shooting-stars", "crown-jewels",
        ],
        boss_boards: &["madame-carousel"],
        boss: BossSpec { kind: BossKind::Carousel, row: 7, rest_millis: [3000, 3000, 2400] },
    },
];

const MATINEE: DifficultySpec = DifficultySpec {
    level: 0,
    opened_by: None,
    target_percent: 100,
    heart_price: 50,
    stray_fire_every: None,
    step_saved: Ticks::ZERO,
    bumps_are_crashes: false,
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
    act(FireEater, "Fire-eater", F::Fire, (On::Spit, Burn), [3, 5, 7, 10],
        "Spat balls burn through {n} bricks, gaining +1 multiplier from each."),
    act(Sharpshooter, "Sharpshooter", F::Fire, (On::Spit, Raise), [2, 4, 6, 8],
        "Spat balls start with +{n} multiplier."),
    act(Dragon, "Dragon", F::Fire, (On::Spit, Scorch), [8, 12, 17, 23],
        "Spitting also breaks a wide lane of bricks, {n} cells long."),
    act(FireworkMaker, "Firework maker", F::Fire, (On::Hit, Explode), [1, 1, 1, 2],
        "Every {nth} brick that a ball breaks explodes.").every([3, 2, 1, 1]),
    act(Rocketeer, "Rocketeer", F::Fire, (On::Spit, Charge), [3, 6, 9, 12],
        "The first {n} bricks that a spat ball hits explode."),
    act(Barker, "Barker", F::Fire, (On::Fetch, Cheer), [2, 5, 8, 12],
        "Each stopped ball eaten adds {n} applause per brick this round."),
    act(BoomerangThrower, "Boomerang thrower", F::Fire, (On::RallyEnds, FlyHome), [1, 3, 5, 8],
        "Batted balls return to your mouth when they stop, +{n} multiplier."),

    act(Juggler, "Juggler", F::Jugglers, (On::Entrance, Balls), [2, 4, 6, 8],
        "You have {n} more balls."),
    act(Magician, "Magician", F::Jugglers, (On::Bat, Twins), [1, 2, 3, 4],
        "Batting a ball splits off {n} short-lived twin{s}."),
    act(Triplets, "Triplets", F::Jugglers, (On::Spit, Twins), [3, 5, 7, 9],
        "Each spit sends {n} short-lived twins along too."),
    act(PlateSpinner, "Plate spinner", F::Jugglers, (On::Score, Worth(Per::BallInTheAir)), [5, 10, 16, 24],
        "Bricks are worth +{n} for each ball or twin flying."),
    act(KnifeThrower, "Knife thrower", F::Jugglers, (On::Bat, Knife), [2, 4, 7, 10],
        "Batting throws a knife from your tail through {n} nearby bricks."),
    act(BubbleBlower, "Bubble blower", F::Jugglers, (On::Hit, Twins), [1, 1, 1, 1],
        "Every {nth} brick that a ball breaks releases a short-lived twin.").every([6, 4, 3, 2]),
    act(KiteFlyer, "Kite flyer", F::Jugglers, (On::Launch, Prolong), [2, 4, 7, 10],
        "Balls fly {n} seconds longer after a spit or a bat."),

    act(Strongman, "Strongman", F::Acrobats, (On::Bat, Charge), [1, 2, 4, 6],
        "After each bat, the ball sets off {n} blast{s} on bricks."),
    act(SnakeCharmer, "Snake charmer", F::Acrobats, (On::Touch, Charm), [1, 2, 3, 4],
        "Balls never tire, and curve to your body with pull {n}."),
    act(SwordSwallower, "Sword swallower", F::Acrobats, (On::Stop, Keep), [50, 75, 100, 120],
        "Stopped balls keep {n}% of their multiplier for the next spit."),
    act(TrapezeArtist, "Trapeze artist", F::Acrobats, (On::Bat, Raise), [1, 2, 3, 4],
        "Batting gives an extra +{n} multiplier."),
    act(Trampolinist, "Trampolinist", F::Acrobats, (On::Rebound, Bat), [1, 1, 2, 3],
        "After a hit, every {nth} wall bounce is a bat: +{n} multiplier.").every([2, 1, 1, 1]),
    act(HumanPyramid, "Human pyramid", F::Acrobats, (On::Hit, Raise), [1, 1, 2, 3],
        "A ball gains +{n} multiplier for every {nth} brick it breaks.").every([2, 1, 1, 1]),
    act(Drummer, "Drummer", F::Acrobats, (On::Bat, Cheer), [1, 1, 2, 3],
        "Every {nth} bat adds {n} applause per brick this round.").every([2, 1, 1, 1]),

    act(Glutton, "Glutton", F::Feast, (On::Eat, Feast), [6, 14, 24, 36],
        "Eating food scores {n} for each segment. You grow by two.").with(Quirk::DoubleGrowth),
    act(PopcornVendor, "Popcorn vendor", F::Feast, (On::Score, Popcorn), [1, 1, 1, 2],
        "Every {nth} brick leaves {n} popcorn, which scores and grows you.").every([3, 2, 1, 1]),
    act(StiltWalker, "Stilt walker", F::Feast, (On::Bat, RaiseByLength), [12, 7, 5, 4],
        "Four segments longer. Bats give +1 extra multiplier per {n} segments.").with(Quirk::LongerSnake),
    act(Elephant, "Elephant", F::Feast, (On::Score, Worth(Per::Segment)), [1, 2, 3, 4],
        "Bricks are worth +{n} for each of your segments."),
    act(PieThrower, "Pie thrower", F::Feast, (On::Eat, Pies), [1, 2, 4, 6],
        "Eating food hurls {n} exploding pie{s} at the nearest bricks."),
    act(CandyflossSeller, "Candyfloss seller", F::Feast, (On::Eat, RaiseAll), [3, 6, 9, 12],
        "Eating food gives every flying ball +{n} multiplier."),
    act(TicketSeller, "Ticket seller", F::Feast, (On::Score, Worth(Per::TenFruit)), [1, 2, 3, 4],
        "Bricks are worth +{n} for every ten fruit you have saved."),

    act(LionTamer, "Lion tamer", F::Daredevils, (On::Loop, Lasso), [4, 9, 15, 22],
        "Drive a loop: bricks inside and beside it break, +{n} multiplier."),
    act(TightropeWalker, "Tightrope walker", F::Daredevils, (On::Straight, RaiseAll), [1, 1, 1, 1],
        "Every {nth} step without turning gives flying balls +1 multiplier.").every([4, 3, 2, 1]),
    act(HumanCannonball, "Human cannonball", F::Daredevils, (On::Fetch, Smash), [3, 5, 7, 9],
        "Eating a stopped ball lets you smash through bricks for {n} seconds."),
    act(Tumbler, "Tumbler", F::Daredevils, (On::Zigzag, Twins), [1, 1, 2, 3],
        "While a ball flies, every {nth} left-right zigzag flings {n} twin{s}.").every([2, 1, 1, 1]),
    act(WallRider, "Wall rider", F::Daredevils, (On::Graze, Scrape), [1, 2, 3, 4],
        "While a ball flies, bricks beside your head break, {n} deep."),
    act(StuntRider, "Stunt rider", F::Daredevils, (On::Score, Worth(Per::Brick)), [12, 22, 34, 48],
        "Bricks are worth +{n}, but you move a fifth faster.").with(Quirk::QuickerSnake),
    act(Contortionist, "Contortionist", F::Daredevils, (On::Hairpin, RaiseAll), [3, 6, 9, 12],
        "U-turns give flying balls +{n} multiplier. You can cross your body.").with(Quirk::Supple),

    act(Mime, "Mime", F::Clowns, (On::Never, Copy), [2, 3, 4, 5],
        "Copies the {n} acts that ride just ahead of it."),
    act(ActId::Coach, "Coach", F::Clowns, (On::Never, Effect::Coach), [2, 3, 4, 5],
        "The {n} acts riding just ahead of it gain a star."),
    act(Bandleader, "Bandleader", F::Clowns, (On::Score, Percent), [100, 180, 260, 340],
        "Bricks give {n}% more applause, but rounds are 12 seconds shorter.").with(Quirk::ShorterRound),
];
