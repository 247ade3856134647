//! What is chosen before a run: the difficulty and the snake.

use super::feats;
use super::rules::{Breed, Difficulty, RunConfig};
use crate::catalogue::{Choice, GameOption, OptionKey, Values};
use crate::core::{OptionName, Options};
use crate::kit::keys::{HARD_KEY, OBSTACLES_KEY};

const DIFFICULTY: OptionName = OptionName("difficulty");
pub const SNAKE: OptionName = OptionName("snake");

static DIFFICULTIES: [Choice; 6] = [
    Choice::new("0", "0 Matinee"),
    Choice::new("1", "1 Evening").opened_by(&feats::MATINEE),
    Choice::new("2", "2 Gala").opened_by(&feats::EVENING),
    Choice::new("3", "3 Royal").opened_by(&feats::GALA),
    Choice::new("4", "4 Midnight").opened_by(&feats::ROYAL),
    Choice::new("5", "5 Legend").opened_by(&feats::MIDNIGHT),
];

/// In the order of [`Breed::ALL`].
pub static SNAKES: [Choice; 4] = [
    Choice::new("garter", "Garter"),
    Choice::new("python", "Python").opened_by(&feats::LONG_PROCESSION),
    Choice::new("viper", "Viper").opened_by(&feats::UNTOUCHED),
    Choice::new("mamba", "Mamba").opened_by(&feats::ENCORE),
];

pub static ALL: [GameOption; 3] = [
    GameOption {
        name: DIFFICULTY,
        label: "Difficulty",
        about: "higher sums, and from 2 on a new hardship each",
        values: Values::OneOf { choices: &DIFFICULTIES, default: "0", for_autopilot: None },
        key: Some(OptionKey::InLobby(&HARD_KEY)),
    },
    GameOption {
        name: SNAKE,
        label: "Snake",
        about: "each has its own length, pace, balls and first act",
        values: Values::OneOf { choices: &SNAKES, default: "garter", for_autopilot: None },
        key: Some(OptionKey::InLobby(&OBSTACLES_KEY)),
    },
    GameOption::of_prizes(&feats::ALL),
];

pub fn config(options: &Options) -> RunConfig {
    let place = |choices: &[Choice], name| {
        choices.iter().position(|it| it.name == options.get(name)).unwrap_or(0)
    };
    RunConfig {
        difficulty: Difficulty(place(&DIFFICULTIES, DIFFICULTY)),
        breed: Breed::ALL[place(&SNAKES, SNAKE)],
    }
}
