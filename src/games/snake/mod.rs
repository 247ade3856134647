//! Snake: eat and grow, on an open lawn, among obstacles, or through the Tour's mazes.

mod daily;
mod feats;
pub mod rules;
#[cfg(test)]
mod tests;
mod view;

use self::rules::{BOARD, STANDARD_BOARD, WRAP};
use crate::audio::Tune;
use crate::catalogue::{
    Booth, BuiltInSet, Controls, Demo, Game, GameLevels, GameOption, OptionHints, OptionKey,
    Rewards, Tour, Values, assemble,
};
use crate::core::{Button, GameId, OptionName, Order, RulesVersion, Score, Ticks};
use crate::gfx::Sprite;
use crate::keys::{ButtonKey, Key};
use crate::kit::keys::{HARD_KEY, OBSTACLES_KEY};
use crate::kit::snakes::SOLO_RESULTS;
use crate::kit::snakes::help::SNAKES_HELP;
use crate::kit::snakes::levels::{MAZE_FORMAT, MAZES};
use crate::kit::snakes::pilot::solo_pilots;
use crate::kit::snakes::rules::{BOARD_SIDES, HARD};
use crate::kit::snakes::view::SoloView;

pub static GAME: Game = Game {
    id: GameId::new("snake"),
    booth: Booth {
        name: "Snake",
        blurb: "Eat, grow, and keep clear of your own tail.",
        stall: Sprite::BoothGreen,
        picture: Sprite::ShowSnake,
        tune: Tune::Snake,
        demo: Demo { order: 2, skip: Ticks::seconds(50) },
    },
    help: &[&SNAKES_HELP],
    rules_version: RulesVersion(1),
    start: |setup, seed| {
        assemble::<_, SoloView<view::SnakeScreen>, feats::SnakeJudge>(
            rules::new,
            solo_pilots,
            setup,
            seed,
        )
    },
    controls: Controls::ONE_PLAYER_STEERING,
    options: &OPTIONS,
    option_hints: OptionHints::SidePanel,
    more_pilots: &[],
    levels: Some(GameLevels {
        kind: &MAZES,
        standard: &LAYOUTS,
        listed: &[&TOUR],
        order_in_files: Order::InTurn,
        why_unplayable: |_| None,
        can_replay: |_| true,
    }),
    results: SOLO_RESULTS,
    rewards: Rewards {
        feats: &feats::ALL,
        tour: Some(Tour {
            set: &TOUR,
            pars: &[7, 8, 16, 13, 18, 26, 23, 27, 23, 20, 31, 28, 36, 33, 42, 34, 43, 33, 44, 47],
            regions: &[],
            farewell: "Out of the last maze and into the lights. The whole fair has come to cheer you home.",
        }),
        collection: None,
        is_notable: |result| result.summary.score >= Score(10),
    },
    daily: Some(daily::CHALLENGE),
};

const WRAP_KEY: ButtonKey =
    ButtonKey { button: Button("wrap"), label: "Wrap", default: Key::at('T') };

const OPTIONS: [GameOption; 4] = [
    GameOption {
        name: HARD,
        label: "Hard",
        about: "twice as fast",
        values: Values::Switch,
        key: Some(OptionKey::AnyTime(&HARD_KEY)),
    },
    GameOption {
        name: WRAP,
        label: "Wrap",
        about: "the edges lead to the opposite side",
        values: Values::Switch,
        key: Some(OptionKey::InLobby(&WRAP_KEY)),
    },
    GameOption {
        name: OptionName("obstacles"),
        label: "Obstacles",
        about: "a layout of obstacles inside the board",
        values: Values::Level,
        key: Some(OptionKey::InLobby(&OBSTACLES_KEY)),
    },
    GameOption {
        name: BOARD,
        label: "Board",
        about: "an open board of another size, with no stars",
        values: Values::BoardSize { default: STANDARD_BOARD, sides: BOARD_SIDES },
        key: None,
    },
];

/// The boards that the obstacles option goes through. The first is open.
pub const LAYOUTS: BuiltInSet = BuiltInSet {
    id: "layouts",
    title: "Obstacles",
    format: &MAZE_FORMAT,
    order: Order::OneChosen,
    file: include_bytes!("../../../assets/levels/layouts.toml"),
};

pub const TOUR: BuiltInSet = BuiltInSet {
    id: "tour",
    title: "Snake Tour",
    format: &MAZE_FORMAT,
    order: Order::InTurn,
    file: include_bytes!("../../../assets/levels/snake-tour.toml"),
};
