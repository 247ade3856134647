//! Brick Carnival: a brick breaker with power-ups and a UFO.

mod help;
pub mod levels;
mod pilot;
pub mod rules;
mod view;

use std::sync::Arc;

use self::levels::{BRICK_FORMAT, BRICK_LEVELS};
use self::rules::BricksGame;
use crate::audio::Tune;
use crate::catalogue::{
    Booth, BuiltInSet, Controls, Demo, Figure, Game, GameLevels, OptionHints, Results, assemble,
};
use crate::core::{Chance, Course, Direction, GameId, LevelSet, Order, Setup, Ticks, Variant};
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
        assemble::<_, view::BricksView>(BricksGame::new, pilot::pilots, setup, seed)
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
    daily: Some(daily),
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

/// One level from each third of the Tour, so that the day gets harder as it goes.
fn daily(setup: Setup, chance: &mut Chance) -> Setup {
    let tour = TOUR.read();
    let thirds = tour.levels.chunks(tour.levels.len().div_ceil(3));
    let levels = thirds.map(|third| third[chance.below(third.len() as u32) as usize].clone());
    let set =
        LevelSet { id: Variant::DAILY.into(), name: "Daily".into(), levels: levels.collect() };
    Setup { course: Some(Course::new(Arc::new(set), Order::InTurn)), ..setup }
}
