//! The words that a player reads. Each is a message of the catalogue, `assets/text/messages.pot`.
//!
//! Code names a message by its English, in [`message!`], [`text!`] or [`plural!`]. One that the
//! catalogue lacks does not compile, and `build/messages.py` writes the catalogue from the code.

mod language;
mod entries;
#[cfg(test)]
mod tests;
mod value;

pub use entries::Message;
pub use language::Language;
pub use value::Text;

/// A message with no values, which a constant can hold.
///
/// `"setting" => "Play"` is another message than `"Play"`, for a word that has two meanings.
macro_rules! message {
    ($english:literal) => {
        $crate::text::message!("" => $english)
    };
    ($context:literal => $english:literal) => {
        const { $crate::text::Message::find($context, $english, &[]) }
    };
}

/// A message with its values, as in `text!("Level {level}", level = 3)`.
macro_rules! text {
    ($context:literal => $english:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text::of(
            const { $crate::text::Message::find($context, $english, &[$(stringify!($name)),*]) },
            vec![$((stringify!($name), $crate::text::Text::from($value))),*],
        )
    };
    ($english:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::text!("" => $english $(, $name = $value)*)
    };
}

/// A message whose form follows `count`, as in `plural!("{count} life", "{count} lives", count = 3)`.
macro_rules! plural {
    ($one:literal, $other:literal, count = $count:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::text!($one, count = $count $(, $name = $value)*)
    };
}

pub(crate) use {message, plural, text};
