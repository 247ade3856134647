//! Which score table a result belongs in.

use std::borrow::Cow;
use std::fmt;

use super::OptionName;

/// A game's name on the command line, in JSON and in stored files, where it may be an unknown one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub Cow<'static, str>);

impl GameId {
    pub const fn new(slug: &'static str) -> Self {
        Self(Cow::Borrowed(slug))
    }

    pub fn slug(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.slug())
    }
}

/// The game speed of the settings, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(pub u8);

impl Speed {
    pub const FULL: Self = Self(100);
    pub const ALL: [Self; 3] = [Self(50), Self(75), Self::FULL];

    pub fn percent(self) -> u32 {
        self.0.into()
    }
}

/// What sets one table of a game apart. It prints as `hard+wrap`, `daily` or `normal+75%`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    /// A word for the set and for each option that matters, or the one word of a daily challenge.
    pub words: Vec<String>,
    pub speed: Speed,
}

impl Variant {
    pub const DAILY: &str = "daily";

    pub fn of(word: &str) -> Self {
        Self { words: vec![word.into()], speed: Speed::FULL }
    }

    pub fn is_daily(&self) -> bool {
        self.words == [Self::DAILY]
    }

    /// Such as `twist:flip,dark`. No other word has a colon.
    pub fn word_for_mix(option: OptionName, value: &str) -> String {
        format!("{}:{value}", option.0)
    }

    /// The option and the value, if a word is for a mix.
    pub fn mix_in(word: &str) -> Option<(&str, &str)> {
        word.split_once(':')
    }

    /// The option whose mix it has a word for.
    pub fn mixed_option(&self) -> Option<&str> {
        self.words.iter().find_map(|word| Some(Self::mix_in(word)?.0))
    }

    pub fn joined_by(&self, separator: &str) -> String {
        let words = self.words.join(separator);
        match self.speed {
            Speed::FULL => words,
            Speed(percent) => format!("{words}{separator}{percent}%"),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.joined_by("+"))
    }
}

/// A table gets a new one when new rules or levels make its results no longer compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition(pub u32);

impl Edition {
    pub const FIRST: Self = Self(1);
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId {
    pub game: GameId,
    pub variant: Variant,
    pub edition: Edition,
}
