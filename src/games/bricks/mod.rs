//! Brick Carnival: a brick breaker with power-ups and a UFO.

mod daily;
mod feats;
mod help;
pub mod levels;
mod pilot;
pub mod rules;
mod view;

use self::levels::{BRICK_FORMAT, BRICK_LEVELS};
use self::rules::BricksGame;
use crate::audio::Tune;
use crate::catalogue::{
    Booth, BuiltInSet, Controls, Demo, Figure, Game, GameLevels, OptionHints, Results, Rewards,
    Tour, assemble,
};
use crate::core::{Direction, GameId, Order, Score, Ticks};
use crate::gfx::Sprite;
use crate::kit::keys::RELEASE_AND_SHOOT;

pub static GAME: Game = Game {
    id: GameId::new("bricks"),
    booth: Booth {
        name: "Brick Carnival",
        blurb: "Three levels, eight power-ups and one UFO.",
        stall: Sprite::Booth,
        picture: Sprite::ShowBricks,
        tune: Tune::Bricks,
        demo: Demo { order: 1, skip: Ticks::ZERO },
    },
    help: &[&help::BRICKS, &help::POWER_UPS],
    rules_version: rules::NEWEST,
    start: |setup, seed| {
        assemble::<_, view::BricksView, feats::BricksJudge>(
            BricksGame::new,
            pilot::pilots,
            setup,
            seed,
        )
    },
    controls: Controls {
        directions: &[Direction::Left, Direction::Right],
        buttons: &RELEASE_AND_SHOOT,
        ..Controls::ONE_PLAYER_STEERING
    },
    options: &[],
    option_hints: OptionHints::SidePanel,
    more_pilots: &[],
    levels: Some(GameLevels {
        kind: &BRICK_LEVELS,
        standard: &CARNIVAL,
        listed: &[&TOUR, &CARNIVAL],
        order_in_files: Order::InTurn,
        why_unplayable: |_| None,
        can_replay: |_| true,
    }),
    results: Results {
        first_table: CARNIVAL.id,
        ..Results::by_score(Figure { name: "level", label: "Level" }, |figures| {
            format!("level {}, {} lives left", figures.number("level"), figures.number("lives"))
        })
    },
    rewards: Rewards {
        feats: &feats::ALL,
        tour: Some(Tour {
            set: &TOUR,
            pars: &TOUR_PARS,
            farewell: "The last brick falls, and the band strikes up. Not one wall in the fair is left standing.",
        }),
        collection: None,
        is_notable: |result| result.summary.score >= Score(500),
    },
    daily: Some(daily::CHALLENGE),
};

pub const CARNIVAL: BuiltInSet = BuiltInSet {
    id: "carnival",
    title: "Carnival",
    format: &BRICK_FORMAT,
    order: Order::InTurn,
    file: include_bytes!("../../../assets/levels/carnival.toml"),
};

pub const TOUR: BuiltInSet = BuiltInSet {
    id: "tour",
    title: "Brick Tour",
    format: &BRICK_FORMAT,
    order: Order::InTurn,
    file: include_bytes!("../../../assets/levels/brick-tour.toml"),
};

const TOUR_PARS: [u32; 30] = [
    13, 9, 23, 24, 28, 22, 25, 29, 23, 10, 26, 31, 26, 24, 34, 26, 27, 28, 28, 18, 33, 33, 32, 46,
    67, 41, 35, 63, 47, 69,
];
