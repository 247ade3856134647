//! Words that are still to be put into a language: messages, numbers, and text as it stands.

use std::borrow::Cow;
use std::fmt;

use super::{Language, Message, text};
use crate::core::Score;

/// Its `Display` is English, for the command line and for whatever is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(Piece);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Message(Message, Vec<(&'static str, Text)>),
    Number(i64),
    Verbatim(Cow<'static, str>),
    Joined(Vec<Text>, &'static str),
}

impl Text {
    pub const NONE: Self = Self(Piece::Verbatim(Cow::Borrowed("")));

    /// What the macros call.
    pub fn of(message: Message, values: Vec<(&'static str, Self)>) -> Self {
        Self(Piece::Message(message, values))
    }

    /// Text that is the same in every language: a player's own words, a file's name, a time, a key.
    pub fn verbatim(text: impl Into<Cow<'static, str>>) -> Self {
        Self(Piece::Verbatim(text.into()))
    }

    /// The name of a built-in level or board.
    pub fn of_level(name: &str) -> Self {
        Message::of_level(name).map_or_else(|| Self::verbatim(name.to_owned()), Self::from)
    }

    /// Whole sentences, or the items of a list, with punctuation between. Empty ones are left out.
    pub fn joined(parts: impl IntoIterator<Item = impl Into<Self>>, between: &'static str) -> Self {
        let parts = parts.into_iter().map(Into::into).filter(|part: &Self| !part.is_empty());
        Self(Piece::Joined(parts.collect(), between))
    }

    /// A number of tenths or hundredths, by how many `places` it has, such as `67.25`.
    pub fn decimal(number: u64, places: u32) -> Self {
        let (whole, fraction) = (number / 10u64.pow(places), number % 10u64.pow(places));
        let fraction = Self::verbatim(format!("{fraction:00$}", places as usize));
        // Translators: A number with a fraction, such as 67.25.
        text!("{whole}.{fraction}", whole = whole, fraction = fraction)
    }

    /// A number in at most five characters, such as `9500`, `12.3k` or `340M`. It is never rounded up.
    pub fn short(number: u64) -> Self {
        let thousands = if number < 10_000 { 0 } else { number.ilog(1000) };
        let unit = 1000u64.pow(thousands);
        let digits = match (number / unit, number % unit / (unit / 10).max(1)) {
            (whole, tenths) if whole < 100 && tenths > 0 => Self::decimal(10 * whole + tenths, 1),
            (whole, _) => whole.into(),
        };
        Self::with_suffix(digits, thousands)
    }

    /// `digits` with the letter for a power of a thousand.
    fn with_suffix(digits: Self, thousands: u32) -> Self {
        match thousands {
            0 => digits,
            // Translators: Thousands, in a letter or two. Each of the next five is a thousand times more.
            1 => text!("{thousands}k", thousands = digits),
            2 => text!("{millions}M", millions = digits),
            3 => text!("{billions}B", billions = digits),
            4 => text!("{trillions}T", trillions = digits),
            5 => text!("{quadrillions}P", quadrillions = digits),
            _ => text!("{quintillions}E", quintillions = digits),
        }
    }

    pub fn is_empty(&self) -> bool {
        match &self.0 {
            Piece::Verbatim(text) => text.is_empty(),
            Piece::Joined(parts, _) => parts.is_empty(),
            Piece::Message(..) | Piece::Number(_) => false,
        }
    }

    pub fn in_language(&self, language: Language) -> String {
        let mut words = String::new();
        self.write(language, &mut words);
        words
    }

    fn write(&self, language: Language, words: &mut String) {
        match &self.0 {
            Piece::Number(number) => words.push_str(&number.to_string()),
            Piece::Verbatim(text) => words.push_str(text),
            Piece::Joined(parts, between) => {
                for (index, part) in parts.iter().enumerate() {
                    words.push_str(if index == 0 { "" } else { between });
                    part.write(language, words);
                }
            }
            Piece::Message(message, values) => {
                let value = |name: &str| values.iter().find(|it| it.0 == name).map(|it| &it.1);
                let count = match value("count") {
                    Some(Self(Piece::Number(count))) => Some(*count),
                    _ => None,
                };
                // A value is never searched for braces, so a player's text stays text.
                let pattern = language.pattern(*message, count);
                for (index, piece) in pattern.split(['{', '}']).enumerate() {
                    if index % 2 == 0 {
                        words.push_str(piece);
                    } else if let Some(value) = value(piece) {
                        value.write(language, words);
                    }
                }
            }
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.in_language(Language::ENGLISH))
    }
}

/// So that a message can be the cause of an `io::Error`.
impl std::error::Error for Text {}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.english())
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Self {
        Self::of(message, Vec::new())
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

/// A score is given whole for as long as that fits wherever a score stands. From a billion it is
/// such as `1.011B`, which still tells two close ones apart.
impl From<Score> for Text {
    fn from(Score(points): Score) -> Self {
        if points < 1_000_000_000 {
            return points.into();
        }
        let thousands = points.ilog(1000);
        Self::with_suffix(Self::decimal(points / 1000u64.pow(thousands - 1), 3), thousands)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self(Piece::Number(i64::try_from(number).unwrap_or(i64::MAX)))
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, usize, i32, i64);
