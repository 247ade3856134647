//! Times and values as players read them.

use jiff::civil::Date;

use crate::core::Ticks;
use crate::text::{Message, Text, message, text};

/// A time in minutes and seconds, such as `1:07`.
pub fn clock(time: Ticks) -> Text {
    let seconds = time.whole_seconds();
    Text::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
}

/// A time in seconds and hundredths, such as `67.25`.
pub fn seconds(time: Ticks) -> Text {
    Text::decimal(time.hundredths(), 2)
}

/// A time in seconds and hundredths with its unit, such as `67.25 s`.
pub fn in_seconds(time: Ticks) -> Text {
    text!("{seconds} s", seconds = seconds(time))
}

/// A date in digits, such as `2026-12-25`.
pub fn date(date: Date) -> Text {
    let [day, month] = [date.day(), date.month()].map(|it| Text::verbatim(format!("{it:02}")));
    // Translators: A date in digits, with two for the day and for the month.
    text!("{year}-{month}-{day}", year = i32::from(date.year()), month = month, day = day)
}

/// A part of a whole in digits, such as `3/8`.
pub fn fraction(part: impl Into<Text>, whole: impl Into<Text>) -> Text {
    Text::joined([part.into(), whole.into()], "/")
}

/// A gain in digits, such as `+20`.
pub fn gain(amount: impl std::fmt::Display) -> Text {
    Text::verbatim(format!("+{amount}"))
}

/// For English that is no message, such as a stored name.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

pub const fn on_or_off(is_on: bool) -> Message {
    if is_on { message!("On") } else { message!("Off") }
}

/// A key's name, from [`crate::keys::Layout::name`], as this language's keyboards have it.
pub fn key(name: &str) -> Text {
    let named = [
        // Translators: The names of keys, as short as they are printed on your keyboards.
        message!("key" => "Space"),
        message!("key" => "Enter"),
        message!("key" => "Esc"),
        message!("key" => "Bksp"),
        message!("key" => "Delete"),
        message!("key" => "Home"),
        message!("key" => "End"),
        message!("key" => "PgUp"),
        message!("key" => "PgDn"),
    ];
    let found = named.into_iter().find(|message| message.english() == name);
    found.map_or_else(|| Text::verbatim(name.to_owned()), Text::from)
}

/// A level's name. A player's own stays as it is, even if a built-in level has the same.
pub fn level_name(name: &str, is_players_own: bool) -> Text {
    if is_players_own { Text::verbatim(name.to_owned()) } else { Text::of_level(name) }
}
