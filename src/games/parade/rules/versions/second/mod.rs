//! Version 2 of the rules: the whip, the ovation, house rules, six bosses, headliners and challenges.

mod acts;
mod challenges;
mod headliners;

use super::first::FIRST;
use super::{DifficultySpec, Night, SnakeSpec, Version};
use crate::core::Ticks;
use crate::games::parade::rules::ActId::{self, *};
use crate::games::parade::rules::HouseRule::{self, *};
use crate::games::parade::rules::ball::{BallSpec, Batting};
use crate::games::parade::rules::boss::{Antic, BossKind, BossSpec};
use crate::games::parade::rules::specs::{
    CleanSweepSpec, Deliveries, Extras, OvationSpec, Pay, ShopSpec, WhipSpec,
};
use crate::games::parade::rules::troupe::TroupeSpec;
use crate::games::parade::rules::{Fruit, Multiplier, Stars};

pub const SECOND: Version = Version {
    acts: &acts::ALL,
    headliners: &headliners::ALL,
    troupe: TroupeSpec { highest_stars: Stars(6), seats_wisely: true, stars_handed_down: Stars(2) },
    acts_opened_by: &ACTS_OPENED_BY,
    snakes: &SNAKES,
    difficulties: &[MATINEE, EVENING, GALA, ROYAL, MIDNIGHT, LEGEND],
    challenges: &challenges::ALL,
    house_rules: &HouseRule::ALL,
    board_file: FIRST.board_file,
    nights: NIGHTS,
    targets: TARGETS,
    encore_growth: 8,
    time_limit: Ticks::seconds(60),
    boss_time_limit: Ticks::seconds(90),
    tally: Ticks::millis(3500),
    ball: BallSpec {
        cells_per_second: 14,
        cells_per_second_back: 9,
        flight: Ticks::seconds(4),
        batting: Batting::Simple,
        highest_multiplier: Multiplier::UNCAPPED,
        rolls_home_after: Some(Ticks::seconds(2)),
        keeps_half_for: Some(Ticks::seconds(3)),
    },
    whip: Some(WhipSpec {
        crack: Ticks::millis(200),
        rest: Ticks::millis(700),
        limp: Ticks::millis(900),
        bonus: 2,
    }),
    ovation: Some(OvationSpec {
        shortest: Ticks::seconds(6),
        longest: Ticks::seconds(15),
        deliveries: Deliveries { every: Ticks::millis(400), most: 24 },
        prizes: [(2, Fruit(2)), (4, Fruit(2)), (8, Fruit(3))],
        prize_time: Ticks::seconds(2),
    }),
    bats_cue_acts: true,
    deliveries: Deliveries { every: Ticks::millis(900), most: 18 },
    clean_sweep: Some(CleanSweepSpec { percent_left: 25, bonus: 5, rest: Ticks::millis(1700) }),
    longest_snake: 32,
    brick_worth: FIRST.brick_worth,
    safe_opens_at: Multiplier(25),
    boss_worth: 30,
    popcorn_worth: 40,
    acts_raise_popcorn: true,
    most_cheer: u32::MAX,
    most_percent_kept: 100,
    bricks_per_fruit: 3,
    most_fruit: 8,
    pay: Pay::Wage(Fruit(4)),
    shop: ShopSpec {
        owned_weight: 2,
        reroll: Fruit(3),
        extras: Some(Extras {
            hire: Fruit(8),
            hold: Fruit(2),
            ball: Fruit(12),
            star: Fruit(10),
            third_star: Fruit(20),
        }),
    },
    has_full_figures: true,
};

#[rustfmt::skip]
const TARGETS: [u64; 12] = [
    1800, 9000, 32_000, 70_000,
    800_000, 1_700_000, 3_200_000, 1_800_000,
    8_500_000, 14_000_000, 22_000_000, 11_000_000,
];

const fn boss(
    (kind, antic): (BossKind, Antic),
    (row, rest_millis): (i32, [u32; 3]),
    boards: &'static [&'static str],
    house_rules: &'static [HouseRule],
) -> BossSpec {
    BossSpec { kind, row, rest_millis, has_guard: false, antic: Some(antic), boards, house_rules }
}

#[rustfmt::skip]
const NIGHTS: [Night; 3] = [
    Night {
        bosses: &[
            boss((BossKind::Cannon, Antic::Shelling), (1, [5000, 4500, 4000]),
                &["baron-boom", "powder-store"], &[ShortSet, HardBricks, GrowingPains]),
            boss((BossKind::Magpie, Antic::Thieving), (2, [6500, 6000, 5500]),
                &["magpies-nest", "treetops"], &[Crosswind, ShortSet, LeadBalls]),
        ],
        ..FIRST.nights[0]
    },
    Night {
        bosses: &[
            boss((BossKind::Jack, Antic::Trampling), (5, [5500, 5000, 4500]),
                &["springheel", "toy-box"], &[Pickpocket, Critics, FickleCrowd]),
            boss((BossKind::Hypnotist, Antic::Hypnosis), (6, [5000, 4500, 4000]),
                &["evil-eye", "pendulum"], &[LightsOut, Crosswind, LeadBalls]),
        ],
        ..FIRST.nights[1]
    },
    Night {
        bosses: &[
            boss((BossKind::Carousel, Antic::Whirling), (7, [3500, 3200, 2800]),
                &["madame-carousel", "gallopers"], &[Rush, StageFright, HardBricks]),
            boss((BossKind::Limelight, Antic::Spotlight), (2, [5000, 4500, 4000]),
                &["footlights", "royal-box"], &[Critics, StageFright, FickleCrowd]),
        ],
        ..FIRST.nights[2]
    },
];

const MATINEE: DifficultySpec =
    DifficultySpec { heart_price: 15, has_net: true, ..FIRST.difficulties[0] };
const EVENING: DifficultySpec = MATINEE.next("matinee", 200).later(500);
const GALA: DifficultySpec =
    DifficultySpec { heart_price: 30, has_net: false, ..EVENING.next("evening", 400).later(1000) };
const ROYAL: DifficultySpec = DifficultySpec {
    stray_fire_every: Some(Ticks::seconds(7)),
    ..GALA.next("gala", 800).later(1600)
};
const MIDNIGHT: DifficultySpec =
    DifficultySpec { step_saved: Ticks(4), ..ROYAL.next("royal", 1600).later(2400) };
const LEGEND: DifficultySpec =
    DifficultySpec { bumps_are_crashes: true, ..MIDNIGHT.next("midnight", 3200) };

/// Each is long enough to seat six acts.
const SNAKES: [SnakeSpec; 4] = [
    SnakeSpec { length: 10, ..FIRST.snakes[0] },
    SnakeSpec { length: 16, ..FIRST.snakes[1] },
    SnakeSpec { length: 8, ..FIRST.snakes[2] },
    SnakeSpec { length: 10, ..FIRST.snakes[3] },
];

/// Nine acts that a prize opened under the first rules are open from the start, as they change how one plays.
/// So each family begins with three, and no headliner has two partners to open.
const ACTS_OPENED_BY: [(&str, &[ActId]); 21] = [
    ("opening-night", &[Rocketeer, KnifeThrower]),
    ("rally", &[SwordSwallower]),
    ("fetch", &[Barker, BoomerangThrower]),
    ("sure-footed", &[Tumbler]),
    ("big-appetite", &[StiltWalker]),
    ("big-bang", &[PieThrower]),
    ("all-in-the-air", &[Triplets]),
    ("quick-change", &[KiteFlyer]),
    ("piggy-bank", &[TicketSeller, CandyflossSeller]),
    ("full-troupe", &[Coach]),
    ("star-turn", &[Drummer]),
    ("showstopper", &[HumanPyramid, Trampolinist]),
    ("second-night", &[Contortionist]),
    ("playing-with-fire", &[FireDancer]),
    ("one-wheel", &[Unicyclist]),
    ("feeding-time", &[FleaCircus]),
    ("second-sight", &[FortuneTeller]),
    ("double-act", &[Ventriloquist]),
    ("bear-garden", &[HoneyBear]),
    ("great-escape", &[EscapeArtist]),
    ("motley-crew", &[TattooedLady]),
];
