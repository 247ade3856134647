//! What is chosen before a run, and how a setup's options become a run of the rules.

use super::feats;
use super::rules::{Breed, ParadeGame, RunConfig, RunState, Version};
use crate::catalogue::{Choice, GameOption, OptionKey, Values};
use crate::core::{OptionName, Seed, Setup};
use crate::keys::ButtonKey;
use crate::kit::keys;
use crate::text::{Message, message};

const DIFFICULTY: OptionName = OptionName("difficulty");
pub const SNAKE: OptionName = OptionName("snake");

/// The choice of snake shares its binding with other games' options, so a player rebinds it once.
const SNAKE_KEY: &ButtonKey = &keys::OBSTACLES_KEY;

static DIFFICULTIES: [Choice; 6] = [
    difficulty("0", message!("0 Matinee")).in_titles(message!("Difficulty 0")),
    difficulty("1", message!("1 Evening")).in_titles(message!("Difficulty 1")),
    difficulty("2", message!("2 Gala")).in_titles(message!("Difficulty 2")),
    difficulty("3", message!("3 Royal")).in_titles(message!("Difficulty 3")),
    difficulty("4", message!("4 Midnight")).in_titles(message!("Difficulty 4")),
    difficulty("5", message!("5 Legend")).in_titles(message!("Difficulty 5")),
];

/// A choice for each [`Breed`], in its order.
static SNAKES: [Choice; 4] = [
    snake(Breed::Garter, message!("Garter")).in_titles(message!("garter")),
    snake(Breed::Python, message!("Python")).in_titles(message!("python")),
    snake(Breed::Viper, message!("Viper")).in_titles(message!("viper")),
    snake(Breed::Mamba, message!("Mamba")).in_titles(message!("mamba")),
];

pub static ALL: [GameOption; 3] = [
    GameOption {
        name: DIFFICULTY,
        label: message!("Difficulty"),
        about: "higher targets, and from 2 on a new hardship each",
        help: None,
        term: None,
        values: Values::OneOf { choices: &DIFFICULTIES, default: "0", for_autopilot: None },
        key: Some(OptionKey::InLobby(&keys::DIFFICULTY_KEY)),
    },
    GameOption {
        name: SNAKE,
        label: message!("Snake"),
        about: "each has its own length, pace, balls and first act",
        help: None,
        term: None,
        values: Values::OneOf { choices: &SNAKES, default: "garter", for_autopilot: None },
        key: Some(OptionKey::InLobby(SNAKE_KEY)),
    },
    GameOption::of_prizes(&feats::ALL),
];

const fn difficulty(level: &'static str, label: Message) -> Choice {
    Choice::new(level, label).open_if(|level, setup| {
        let difficulty = Version::of(setup.rules_version).difficulty(level);
        difficulty.is_some_and(|it| it.opened_by.is_none_or(|prize| holds(setup, prize)))
    })
}

const fn snake(breed: Breed, label: Message) -> Choice {
    Choice::new(breed.stored(), label).open_if(|breed, setup| {
        let snake = Version::of(setup.rules_version).snake(breed);
        snake.is_some_and(|it| it.opened_by.is_none_or(|prize| holds(setup, prize)))
    })
}

fn holds(setup: &Setup, prize: &str) -> bool {
    feats::with_id(prize).is_held_in(&setup.options)
}

pub fn snake_name(breed: Breed) -> Message {
    SNAKES[breed as usize].label
}

/// A setup's rules, difficulty and snake. A choice that its rules do not have is read as their first.
pub fn config(setup: &Setup) -> RunConfig {
    let (version, options) = (Version::of(setup.rules_version), &setup.options);
    RunConfig {
        version,
        difficulty: version.difficulty(options.get(DIFFICULTY)).unwrap_or(&version.difficulties[0]),
        snake: version.snake(options.get(SNAKE)).unwrap_or(&version.snakes[0]),
    }
}

pub fn new_game(setup: &Setup, seed: Seed) -> ParadeGame {
    let config = config(setup);
    let pool = config.version.pool(|prize| holds(setup, prize));
    ParadeGame::of(RunState::new(config, pool, seed))
}
