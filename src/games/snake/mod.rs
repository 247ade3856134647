//! Snake: eat and grow, on an open lawn, among obstacles, or through the Tour's mazes.

mod daily;
mod feats;
pub mod rules;
#[cfg(test)]
mod tests;
mod tour_map;
mod view;

use self::rules::{BOARD, STANDARD_BOARD, WRAP};
use crate::audio::Tune;
use crate::catalogue::{
    Booth, BuiltInSet, Controls, Demo, Game, GameLevels, GameOption, OptionKey, OptionPage,
    PartyEvent, Results, Rewards, Tour, Values, assemble,
};
use crate::core::{Button, Edition, GameId, OptionName, Order, RulesVersion, Score, Ticks};
use crate::gfx::Sprite;
use crate::keys::{ButtonKey, Key, PadButton};
use crate::kit::keys::{DIFFICULTY_KEY, OBSTACLES_KEY, TWISTS_KEY};
use crate::kit::snakes::SOLO_RESULTS;
use crate::kit::snakes::help::SNAKES_HELP;
use crate::kit::snakes::levels::{MAZE_FORMAT, MAZES};
use crate::kit::snakes::pilot::solo_pilots;
use crate::kit::snakes::rules::{BOARD_SIDES, GENTLE, HARD, TWIST, Twist};
use crate::kit::snakes::view::{SoloView, twists};
use crate::text::message;

pub static GAME: Game = Game {
    id: GameId::new("snake"),
    booth: Booth {
        name: message!("game" => "Snake"),
        short_name: message!("game" => "Snake"),
        is_main_attraction: false,
        blurb: message!("Eat, grow, and keep clear of your own tail."),
        stall: Sprite::BoothGreen,
        picture: Sprite::ShowSnake,
        tune: Tune::Snake,
        demo: Demo { order: 2, skip: Ticks::seconds(50) },
    },
    help: &[&SNAKES_HELP],
    // Only the Tour differs by its rules: 2 brought the mazes with twists, and in 3 it quickens.
    rules_version: RulesVersion(3),
    start: |setup, seed| {
        type SnakeView = SoloView<view::SnakeScreen>;
        assemble::<_, SnakeView, feats::SnakeJudge>(rules::new, solo_pilots, setup, seed)
    },
    controls: Controls::ONE_PLAYER_STEERING,
    options: &OPTIONS,
    option_pages: &[OptionPage {
        key: &TWISTS_KEY,
        heading: message!("Twists"),
        options: &[TWIST, GENTLE],
        applies: |_, _| true,
    }],
    more_pilots: &[],
    levels: Some(GameLevels {
        kind: &MAZES,
        standard: &LAYOUTS,
        listed: &[&TOUR],
        order_in_files: Order::InTurn,
        why_unplayable: |_| None,
        can_replay: |_| true,
    }),
    results: Results {
        why_unranked: |options, _| {
            options.is_on(GENTLE).then_some(message!("Practice does not enter the tables."))
        },
        edition: |variant, rules| {
            let is_tour = variant.words.first().is_some_and(|set| set == TOUR.id);
            if is_tour { Edition(rules.0 as _) } else { Edition::FIRST }
        },
        ..SOLO_RESULTS
    },
    rewards: Rewards {
        feats: &feats::ALL,
        tour: Some(Tour {
            set: &TOUR,
            pars: &TOUR_PARS,
            regions: &tour_map::REGIONS,
            farewell: message!(
                "Out of the last maze and into the lights. The whole fair has come to cheer you home."
            ),
        }),
        collection: None,
        is_notable: |result| result.summary.score >= Score(10),
    },
    daily: Some(daily::CHALLENGE),
    party: &[PartyEvent {
        choices: &[OBSTACLES, HARD, WRAP],
        ..PartyEvent::race(
            message!("Snake race"),
            message!("The same lawn for everyone, and one life. The highest score wins."),
            2,
        )
    }],
};

// Translators: Whether the edges of the board lead to the opposite side.
const WRAP_KEY: ButtonKey = ButtonKey {
    button: Button("wrap"),
    label: message!("Wrap"),
    default: Key::at('T'),
    on_pad: PadButton::LeftShoulder,
};

const OBSTACLES: OptionName = OptionName("obstacles");
const OPTIONS: [GameOption; 6] = [
    GameOption {
        name: HARD,
        label: message!("Hard"),
        about: "twice as fast",
        help: None,
        term: Some(message!("hard")),
        values: Values::Switch,
        key: Some(OptionKey::AnyTime(&DIFFICULTY_KEY)),
    },
    GameOption {
        name: WRAP,
        label: message!("Wrap"),
        about: "the edges lead to the opposite side",
        help: None,
        term: Some(message!("wrap")),
        values: Values::Switch,
        key: Some(OptionKey::InLobby(&WRAP_KEY)),
    },
    GameOption {
        name: OBSTACLES,
        label: message!("Obstacles"),
        about: "a layout of obstacles inside the board",
        help: None,
        term: None,
        values: Values::Level,
        key: Some(OptionKey::InLobby(&OBSTACLES_KEY)),
    },
    GameOption {
        name: BOARD,
        label: message!("Board"),
        about: "an open board of another size, with no stars",
        help: None,
        term: None,
        values: Values::BoardSize { default: STANDARD_BOARD, sides: BOARD_SIDES },
        key: None,
    },
    GameOption {
        name: TWIST,
        label: message!("Twists"),
        about: "changes to the rules, which combine",
        help: None,
        term: None,
        values: Values::Mix(twists::mix(&Twist::NAMES)),
        key: None,
    },
    GameOption {
        name: GENTLE,
        label: message!("Gentle"),
        about: "for small children: the snake waits where it would crash, and no score is kept",
        help: Some(message!(
            "For small children: the snake waits where it would crash, and no score is kept."
        )),
        term: Some(message!("gentle")),
        values: Values::Switch,
        key: None,
    },
];

/// The boards that the obstacles option goes through. The first is open.
pub const LAYOUTS: BuiltInSet = BuiltInSet {
    id: "layouts",
    title: message!("Obstacles"),
    table_title: message!("Obstacles"),
    format: &MAZE_FORMAT,
    order: Order::OneChosen,
    file: include_bytes!("../../../assets/levels/layouts.toml"),
};

pub const TOUR: BuiltInSet = BuiltInSet {
    id: rules::TOUR_ID,
    title: message!("Snake Tour"),
    table_title: message!("Tour"),
    format: &MAZE_FORMAT,
    order: Order::InTurn,
    file: include_bytes!("../../../assets/levels/snake-tour.toml"),
};

const TOUR_PARS: [u32; 30] = [
    7, 10, 18, 14, 15, 28, 28, 36, 21, 36, 12, 11, 16, 17, 22, 34, 18, 14, 20, 25, 16, 13, 21, 19,
    26, 19, 15, 32, 26, 24,
];
