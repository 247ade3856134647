//! Brick Carnival: a brick breaker with power-ups and a UFO.

mod daily;
mod feats;
mod help;
pub mod levels;
mod options;
mod pieces;
mod pilot;
pub mod rules;
mod view;

use self::levels::{BRICK_FORMAT, BRICK_LEVELS};
use self::rules::BricksGame;
use crate::audio::Tune;
use crate::catalogue::{
    Booth, BuiltInSet, Controls, Demo, Figure, Form, Game, GameLevels, PartyEvent, Results,
    Rewards, Tour, assemble,
};
use crate::core::{Direction, Edition, GameId, Order, PilotName, RulesVersion, Score, Ticks};
use crate::gfx::Sprite;
use crate::kit::keys::RELEASE_AND_SHOOT;
use crate::text::message;

pub static GAME: Game = Game {
    id: GameId::new("bricks"),
    booth: Booth {
        name: message!("game" => "Brick Carnival"),
        short_name: message!("Bricks"),
        is_main_attraction: false,
        blurb: message!("Three levels, eight power-ups and one UFO."),
        stall: Sprite::Booth,
        picture: Sprite::ShowBricks,
        tune: Tune::Bricks,
        demo: Demo { order: 1, skip: Ticks::ZERO },
    },
    help: help::PAGES,
    rules_version: rules::NEWEST,
    start: |setup, seed| {
        use self::{feats::BricksJudge, view::BricksView};
        assemble::<_, BricksView, BricksJudge>(BricksGame::new, pilot::pilots, setup, seed)
    },
    controls: Controls {
        seats: 2,
        people: options::people,
        add_person: options::add_person,
        is_team: |options| rules::Partner::in_options(options).is_some(),
        directions: &[Direction::Left, Direction::Right],
        buttons: &RELEASE_AND_SHOOT,
        ..Controls::ONE_PLAYER_STEERING
    },
    options: &options::ALL,
    option_pages: &[],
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
        // Rules 2 brought the combo, and with it the Tour was remade. The Carnival has neither.
        edition: |variant, rules| {
            let is_carnival = variant.words.first().is_some_and(|set| set == CARNIVAL.id);
            if is_carnival || rules == RulesVersion(1) { Edition::FIRST } else { Edition(2) }
        },
        ..Results::by_score(Figure { name: "level", label: message!("Level") }, |figures| {
            format!("level {}, {} lives left", figures.number("level"), figures.number("lives"))
        })
    },
    rewards: Rewards {
        feats: &feats::ALL,
        tour: Some(Tour {
            set: &TOUR,
            pars: &TOUR_PARS,
            regions: &view::worlds::REGIONS,
            farewell: message!(
                "The Mothership falls, and the band strikes up. From the pier to the Moon, not one wall is left standing."
            ),
        }),
        collection: None,
        is_notable: |result| result.summary.score >= Score(500),
    },
    daily: Some(daily::CHALLENGE),
    party: &[
        PartyEvent {
            name: message!("Bricks for two"),
            blurb: message!("Two paddles and one score. The rest of you watch, and take turns."),
            form: Form::OneBoard { seat_guests: options::seat_guests, stand_in: PilotName::EXPERT },
            suits: |options| rules::Partner::in_options(options).is_some(),
            presets: &[(rules::PADDLES, "2")],
            choices: &[],
        },
        PartyEvent::race(
            message!("Brick race"),
            message!("The same bricks for everyone. The highest score wins."),
            3,
        ),
    ],
};

pub const CARNIVAL: BuiltInSet = BuiltInSet {
    id: rules::CARNIVAL_ID,
    title: message!("Carnival"),
    table_title: message!("Carnival"),
    format: &BRICK_FORMAT,
    order: Order::InTurn,
    file: include_bytes!("../../../assets/levels/carnival.toml"),
};

pub const TOUR: BuiltInSet = BuiltInSet {
    id: "tour",
    title: message!("Brick Tour"),
    table_title: message!("Tour"),
    format: &BRICK_FORMAT,
    order: Order::InTurn,
    file: include_bytes!("../../../assets/levels/brick-tour.toml"),
};

const TOUR_PARS: [u32; 30] = [
    25, 36, 21, 31, 28, 37, 36, 43, 41, 79, 25, 33, 41, 42, 38, 49, 45, 35, 28, 63, 25, 28, 26, 28,
    37, 31, 35, 42, 38, 122,
];
