//! Times and values as players read them.

use crate::core::Ticks;
use crate::text::{Message, Text, message, text};

/// A time in minutes and seconds, such as `1:07`.
pub fn clock(time: Ticks) -> String {
    let seconds = time.whole_seconds();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The same, as a value for a message or a label.
pub fn on_the_clock(time: Ticks) -> Text {
    Text::verbatim(clock(time))
}

/// A time in seconds and hundredths, such as `67.25`.
pub fn seconds(time: Ticks) -> String {
    format!("{}.{:02}", time.hundredths() / 100, time.hundredths() % 100)
}

/// A time in seconds and hundredths with its unit, such as `67.25 s`.
pub fn in_seconds(time: Ticks) -> Text {
    text!("{seconds} s", seconds = Text::verbatim(seconds(time)))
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
