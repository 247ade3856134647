//! Times and values as players read them.

use crate::core::Ticks;

/// A time in minutes and seconds, such as `1:07`.
pub fn clock(time: Ticks) -> String {
    let seconds = time.whole_seconds();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A time in seconds and hundredths, such as `67.25`.
pub fn seconds(time: Ticks) -> String {
    format!("{}.{:02}", time.hundredths() / 100, time.hundredths() % 100)
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}

/// A count with its noun, such as `1 point` or `3 points`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
