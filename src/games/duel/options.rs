//! What can be chosen before a duel.

use super::NAMES;
use super::rules::{ITEMS, RIVAL, SEATS, SNAKES, TWISTS, players};
use crate::catalogue::{Choice, GameOption, OptionKey, OptionPage, Values};
use crate::core::{Button, OptionName, Options};
use crate::keys::{ButtonKey, Key, PadButton};
use crate::kit::keys::{DIFFICULTY_KEY, OBSTACLES_KEY, TWISTS_KEY};
use crate::kit::snakes::rules::TWIST;
use crate::kit::snakes::view::twists;
use crate::text::{Message, message};
use crate::ui::words;

pub const ARENA: OptionName = OptionName("arena");
/// The label of each [`Strength`](super::rules::Strength), in order.
pub const RIVAL_LABELS: [Message; 3] =
    [message!("Easy rival"), message!("Fair rival"), message!("Fierce rival")];
const PLAYERS: [Choice; 5] = [
    Choice::new("human", message!("A person")).in_titles(message!("rival" => "Human")),
    Choice::new("easy", RIVAL_LABELS[0]).in_titles(message!("rival" => "Easy")),
    Choice::new("fair", RIVAL_LABELS[1]).in_titles(message!("rival" => "Fair")),
    Choice::new("fierce", RIVAL_LABELS[2]).in_titles(message!("rival" => "Fierce")),
    // Translators: Steered by the same as the snake that is named Stripes.
    Choice::new("same", message!("As Stripes")),
];
const FIRST_PLAYERS: &[Choice] = PLAYERS.as_slice().split_at(4).0;
const COUNTS: [Choice; 3] = [
    Choice::new("2", message!("snakes" => "Two")),
    Choice::new("3", message!("Three")).in_titles(message!("three snakes")),
    Choice::new("4", message!("Four")).in_titles(message!("four snakes")),
];
const TWIST_NAMES: [&str; TWISTS.len()] = {
    let (mut names, mut place) = ([""; TWISTS.len()], 0);
    while place < names.len() {
        names[place] = TWISTS[place].name();
        place += 1;
    }
    names
};
const ON_OR_OFF: [Choice; 2] = [
    Choice::new(Options::ON, words::on_or_off(true)),
    Choice::new(Options::OFF, words::on_or_off(false)).in_titles(message!("no pick-ups")),
];
const ITEMS_KEY: ButtonKey = ButtonKey {
    button: Button("items"),
    label: message!("Pick-ups"),
    default: Key::at('U'),
    on_pad: PadButton::RightTrigger,
};
const SEATS_KEY: ButtonKey = ButtonKey {
    button: Button("seats"),
    label: message!("Duel's players" => "Seats"),
    default: Key::at('Y'),
    on_pad: PadButton::LeftShoulder,
};

const fn seat(place: usize, about: &'static str, help: Message) -> GameOption {
    let (choices, default) =
        if place < 2 { (FIRST_PLAYERS, "human") } else { (PLAYERS.as_slice(), "same") };
    let for_autopilot = if place == 1 { Some("fair") } else { None };
    let values = Values::OneOf { choices, default, for_autopilot };
    GameOption {
        name: SEATS[place],
        label: NAMES[place],
        about,
        help: Some(help),
        term: None,
        values,
        key: None,
    }
}

pub static ALL: [GameOption; 8] = [
    GameOption {
        key: Some(OptionKey::InLobby(&DIFFICULTY_KEY)),
        ..seat(1, "who steers the second snake", message!("Who steers the second snake."))
    },
    GameOption {
        name: ARENA,
        label: message!("Arena"),
        about: "the board that the match is played on",
        help: None,
        term: None,
        values: Values::Level,
        key: Some(OptionKey::InLobby(&OBSTACLES_KEY)),
    },
    GameOption {
        name: SNAKES,
        label: message!("Snakes"),
        about: "how many snakes play",
        help: Some(message!("How many snakes play.")),
        term: None,
        values: Values::OneOf { choices: &COUNTS, default: "2", for_autopilot: None },
        key: None,
    },
    seat(0, "who steers the first snake", message!("Who steers the first snake.")),
    seat(
        2,
        "who steers the third snake, if not the same as the second",
        message!("Who steers the third snake, if not the same as the second."),
    ),
    seat(
        3,
        "who steers the fourth snake, if not the same as the second",
        message!("Who steers the fourth snake, if not the same as the second."),
    ),
    GameOption {
        name: TWIST,
        label: message!("Twists"),
        about: "changes to the rules, which combine",
        help: None,
        term: None,
        values: Values::Mix(twists::mix(&TWIST_NAMES)),
        key: None,
    },
    GameOption {
        name: ITEMS,
        label: message!("Pick-ups"),
        about: "whether pick-ups appear",
        help: None,
        term: None,
        values: Values::OneOf { choices: &ON_OR_OFF, default: Options::ON, for_autopilot: None },
        key: Some(OptionKey::InLobby(&ITEMS_KEY)),
    },
];

pub const PAGES: [OptionPage; 2] = [
    OptionPage {
        key: &SEATS_KEY,
        heading: message!("Duel's players" => "Seats"),
        options: &[SNAKES, SEATS[0], RIVAL, SEATS[2], SEATS[3]],
        applies: |name, options| !SEATS[players(options).len()..].contains(&name),
    },
    OptionPage {
        key: &TWISTS_KEY,
        heading: message!("Twists"),
        options: &[TWIST],
        applies: |_, _| true,
    },
];
