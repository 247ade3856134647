//! What can be chosen before a duel.

use super::NAMES;
use super::rules::{RIVAL, SEATS, SNAKES, TWISTS, players};
use crate::catalogue::{Choice, GameOption, OptionKey, OptionPage, Values};
use crate::core::{Button, OptionName};
use crate::keys::{ButtonKey, Key};
use crate::kit::keys::{DIFFICULTY_KEY, OBSTACLES_KEY, TWISTS_KEY};
use crate::kit::snakes::rules::TWIST;
use crate::kit::snakes::view::twists;

/// The label of each [`Strength`](super::rules::Strength), in order.
pub const RIVAL_LABELS: [&str; 3] = ["Easy rival", "Fair rival", "Fierce rival"];
const PLAYERS: [Choice; 5] = [
    Choice::new("human", "A person"),
    Choice::new("easy", RIVAL_LABELS[0]),
    Choice::new("fair", RIVAL_LABELS[1]),
    Choice::new("fierce", RIVAL_LABELS[2]),
    Choice::new("same", "As Stripes"),
];
const FIRST_PLAYERS: &[Choice] = PLAYERS.as_slice().split_at(4).0;
const COUNTS: [Choice; 3] =
    [Choice::new("2", "Two"), Choice::new("3", "Three"), Choice::new("4", "Four")];
const TWIST_NAMES: [&str; TWISTS.len()] = {
    let (mut names, mut place) = ([""; TWISTS.len()], 0);
    while place < names.len() {
        names[place] = TWISTS[place].name();
        place += 1;
    }
    names
};
const SEATS_KEY: ButtonKey =
    ButtonKey { button: Button("seats"), label: "Seats", default: Key::at('Y') };

const fn seat(place: usize, about: &'static str) -> GameOption {
    let (choices, default) =
        if place < 2 { (FIRST_PLAYERS, "human") } else { (PLAYERS.as_slice(), "same") };
    let for_autopilot = if place == 1 { Some("fair") } else { None };
    let values = Values::OneOf { choices, default, for_autopilot };
    GameOption { name: SEATS[place], label: NAMES[place], about, values, key: None }
}

pub static ALL: [GameOption; 7] = [
    GameOption {
        key: Some(OptionKey::InLobby(&DIFFICULTY_KEY)),
        ..seat(1, "who steers the second snake")
    },
    GameOption {
        name: OptionName("arena"),
        label: "Arena",
        about: "the board that the match is played on",
        values: Values::Level,
        key: Some(OptionKey::InLobby(&OBSTACLES_KEY)),
    },
    GameOption {
        name: SNAKES,
        label: "Snakes",
        about: "how many snakes play",
        values: Values::OneOf { choices: &COUNTS, default: "2", for_autopilot: None },
        key: None,
    },
    seat(0, "who steers the first snake"),
    seat(2, "who steers the third snake, if not the same as the second"),
    seat(3, "who steers the fourth snake, if not the same as the second"),
    GameOption {
        name: TWIST,
        label: "Twists",
        about: "changes to the rules, which combine",
        values: Values::Mix(twists::mix(&TWIST_NAMES)),
        key: None,
    },
];

pub const PAGES: [OptionPage; 2] = [
    OptionPage {
        key: &SEATS_KEY,
        heading: "Seats",
        options: &[SNAKES, SEATS[0], RIVAL, SEATS[2], SEATS[3]],
        applies: |name, options| !SEATS[players(options).len()..].contains(&name),
    },
    OptionPage { key: &TWISTS_KEY, heading: "Twists", options: &[TWIST], applies: |_, _| true },
];
