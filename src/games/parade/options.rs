//! What is chosen before a run, and how a setup's options become a run of the rules.

use super::feats;
use super::names::house_name;
use super::rules::{Breed, HouseRule, ParadeGame, RunConfig, RunState, Version};
use crate::catalogue::{Choice, GameOption, OptionKey, Values};
use crate::core::{OptionName, Options, Seed, Setup};
use crate::keys::ButtonKey;
use crate::kit::keys;
use crate::text::{Message, message};

pub const DIFFICULTY: OptionName = OptionName("difficulty");
pub const SNAKE: OptionName = OptionName("snake");
pub const HOUSE: OptionName = OptionName("house");
const CHALLENGE: OptionName = OptionName("challenge");

/// These share their bindings with other games' options, so a player rebinds each once.
const SNAKE_KEY: &ButtonKey = &keys::OBSTACLES_KEY;
const CHALLENGE_KEY: &ButtonKey = &keys::TWISTS_KEY;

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

const NONE: Choice = Choice::new(Options::NONE, message!("option" => "None"));

static HOUSE_RULES: [Choice; HouseRule::ALL.len() + 1] = {
    let (mut choices, mut place) = ([NONE; _], 0);
    while place < HouseRule::ALL.len() {
        let rule = HouseRule::ALL[place];
        place += 1;
        choices[place] = Choice::new(rule.stored(), house_name(rule))
            .open_if(|rule, setup| Version::of(setup.rules_version).house_rule(rule).is_some());
    }
    choices
};

/// A challenge has its prize's id and name.
static CHALLENGES: [Choice; feats::CHALLENGES.len() + 1] = {
    let (mut choices, mut place) = ([NONE; _], 0);
    while place < feats::CHALLENGES.len() {
        let prize = &feats::CHALLENGES[place];
        place += 1;
        choices[place] = Choice::new(prize.id, prize.name).open_if(|id, setup| {
            Version::of(setup.rules_version)
                .challenge(id)
                .is_some_and(|it| holds(setup, it.opened_by))
        });
    }
    choices
};

pub static ALL: [GameOption; 5] = [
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
    GameOption {
        name: HOUSE,
        label: message!("House rule"),
        about: "a house rule for every round",
        help: None,
        term: None,
        values: Values::OneOf {
            choices: &HOUSE_RULES,
            default: Options::NONE,
            for_autopilot: None,
        },
        key: None,
    },
    GameOption {
        name: CHALLENGE,
        label: message!("Parade's option" => "Challenge"),
        about: "one night with a set troupe, under its own house rule",
        help: None,
        term: None,
        values: Values::OneOf { choices: &CHALLENGES, default: Options::NONE, for_autopilot: None },
        key: Some(OptionKey::InLobby(CHALLENGE_KEY)),
    },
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

/// What a setup asks for. A choice that its rules do not have is read as their default.
pub fn config(setup: &Setup) -> RunConfig {
    let (version, options) = (Version::of(setup.rules_version), &setup.options);
    let standard = RunConfig::standard(version);
    let config = RunConfig {
        difficulty: version.difficulty(options.get(DIFFICULTY)).unwrap_or(standard.difficulty),
        snake: version.snake(options.get(SNAKE)).unwrap_or(standard.snake),
        house: version.house_rule(options.get(HOUSE)),
        ..standard
    };
    version.challenge(options.get(CHALLENGE)).map_or(config, |it| config.in_challenge(it))
}

pub fn new_game(setup: &Setup, seed: Seed) -> ParadeGame {
    let config = config(setup);
    let pool = config.version.pool(|prize| holds(setup, prize));
    ParadeGame::of(RunState::new(config, pool, seed))
}
