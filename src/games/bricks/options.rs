//! What can be chosen before a game of bricks: one paddle or two.

use super::rules::{PADDLES, Partner};
use crate::catalogue::{Choice, GameOption, OptionKey, Values};
use crate::core::{Button, Options, Seat};
use crate::keys::{ButtonKey, Key, PadButton};
use crate::text::message;

const PADDLES_KEY: ButtonKey = ButtonKey {
    button: Button("paddles"),
    label: message!("Players"),
    default: Key::at('C'),
    on_pad: PadButton::Y,
};
const CHOICES: [Choice; 3] = [
    Choice::new("1", message!("One")),
    Choice::new("2", message!("Two")).in_titles(message!("for two")),
    Choice::new("computer", message!("You and the computer"))
        .in_titles(message!("with the computer")),
];

pub static ALL: [GameOption; 1] = [GameOption {
    name: PADDLES,
    label: message!("Players"),
    about: "one paddle, two for two people, or a second that the computer steers",
    help: None,
    term: None,
    values: Values::OneOf { choices: &CHOICES, default: "1", for_autopilot: None },
    key: Some(OptionKey::InLobby(&PADDLES_KEY)),
}];

pub fn people(options: &Options) -> Vec<Seat> {
    match Partner::in_options(options) {
        Some(Partner::Person) => vec![Seat::FIRST, Seat::SECOND],
        Some(Partner::Computer) | None => vec![Seat::FIRST],
    }
}

pub fn add_person(options: &mut Options) -> Option<Seat> {
    if Partner::in_options(options) == Some(Partner::Person) {
        return None;
    }
    options.set(PADDLES, "2");
    Some(Seat::SECOND)
}

/// A party's only guest has the computer for a partner.
pub fn seat_guests(options: &mut Options, guests: usize) {
    options.set(PADDLES, if guests > 1 { "2" } else { "computer" });
}
