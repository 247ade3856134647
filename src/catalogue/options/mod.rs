//! A game's options. One declaration gives the key, the flag, the table's word and what is recorded.

mod lobby;
mod prizes;

use std::ops::RangeInclusive;

pub use self::lobby::{OptionKey, OptionPage};
use super::{Feat, Mix};
use crate::core::{OptionName, Options, Setup};
use crate::text::{Message, Text, text};

/// A recording leaves out an option that is at its default, so a released default never changes.
pub struct GameOption {
    pub name: OptionName,
    /// The word beside the option's key on screen.
    pub label: Message,
    /// A line for `--help` and `carnival games`.
    pub about: &'static str,
    /// A sentence about the option, if an [`OptionPage`] lists it.
    pub help: Option<Message>,
    /// How a switch reads after the first word of a table's title, if not as its label.
    pub term: Option<Message>,
    pub values: Values,
    pub key: Option<OptionKey>,
}

pub enum Values {
    /// On or off. The default is off.
    Switch,
    OneOf {
        choices: &'static [Choice],
        default: &'static str,
        /// What an autopilot plays with, if it cannot play with the default.
        for_autopilot: Option<&'static str>,
    },
    /// Any of some names, with commas between. The default is none.
    Mix(Mix),
    /// Which level of the setup's set is played. It is kept in the course, and its flag is `--levels`.
    Level,
    /// The columns and rows of an empty board, which a simulation plays in place of any level.
    BoardSize { default: &'static str, sides: RangeInclusive<i32> },
    /// Which of these feats' prizes the player holds, for a game in which they open things.
    ///
    /// It is part of the setup, so a recording plays the same for someone who holds others.
    Prizes(&'static [&'static Feat]),
}

pub struct Choice {
    pub name: &'static str,
    pub label: Message,
    /// How the choice reads in a table's title.
    pub term: Message,
    /// Whether the option's key stops at the choice of this name. The command line gives any choice.
    is_open: fn(&str, &Setup) -> bool,
}

impl Choice {
    pub const fn new(name: &'static str, label: Message) -> Self {
        Self { name, label, term: label, is_open: |_, _| true }
    }

    pub const fn in_titles(self, term: Message) -> Self {
        Self { term, ..self }
    }

    pub const fn open_if(self, is_open: fn(&str, &Setup) -> bool) -> Self {
        Self { is_open, ..self }
    }
}

impl GameOption {
    /// The option's default value. The choice of level has none, as it is not kept among the options.
    pub fn default(&self) -> Option<&'static str> {
        match self.values {
            Values::Switch => Some(Options::OFF),
            Values::OneOf { default, .. } | Values::BoardSize { default, .. } => Some(default),
            Values::Mix(_) => Some(Options::NONE),
            Values::Level => None,
            Values::Prizes(_) => Some(prizes::ALL),
        }
    }

    /// Sets the option to its default, if it has one.
    pub fn reset(&self, options: &mut Options) {
        if let Some(default) = self.default() {
            options.set(self.name, default);
        }
    }

    pub fn is_at_default(&self, options: &Options) -> bool {
        self.default().is_none_or(|default| default == options.get(self.name))
    }

    /// The option's values, if they are a fixed few.
    pub fn names(&self) -> Vec<&'static str> {
        match self.values {
            Values::Switch => vec![Options::OFF, Options::ON],
            Values::OneOf { choices, .. } => choices.iter().map(|choice| choice.name).collect(),
            _ => Vec::new(),
        }
    }

    /// A value as it is stored, or advice on what to give instead.
    pub fn parse(&self, text: &str) -> Result<String, String> {
        match &self.values {
            Values::BoardSize { sides, .. } => match Options::size_in(text) {
                Some((columns, rows)) if sides.contains(&columns) && sides.contains(&rows) => {
                    Ok(format!("{columns}x{rows}"))
                }
                _ => Err(format!(
                    "give it as 30x30, with each side from {} to {}",
                    sides.start(),
                    sides.end()
                )),
            },
            Values::Mix(mix) => mix.parse(text),
            Values::Prizes(feats) => prizes::parse(feats, text),
            _ => {
                let names = self.names();
                if names.contains(&text) {
                    Ok(text.into())
                } else {
                    Err(format!("give one of {}", names.join(", ")))
                }
            }
        }
    }

    /// Sets the value that an autopilot needs, if the default will not do for one.
    pub fn suit_autopilot(&self, options: &mut Options) {
        if let Values::OneOf { for_autopilot: Some(value), .. } = self.values
            && self.is_at_default(options)
        {
            options.set(self.name, value);
        }
    }

    /// What is shown for a word of a table's name, if it is one of this option's.
    pub(super) fn word_label(&self, word: &str, is_first: bool) -> Option<Text> {
        let after = |gap| word.strip_prefix(self.name.0)?.strip_prefix(gap);
        match &self.values {
            Values::Switch => {
                let term = if !is_first { self.term } else { None };
                (word == self.name.0).then(|| term.unwrap_or(self.label).into())
            }
            Values::Mix(mix) => Some(mix.terms(after(':')?)),
            Values::OneOf { choices, .. } => {
                let value = after(' ').unwrap_or(word);
                let choice = choices.iter().find(|choice| choice.name == value)?;
                match (value != word, value.parse::<u32>().is_ok()) {
                    (false, true) => None,
                    (true, false) => {
                        Some(text!("{option}: {value}", option = self.label, value = choice.label))
                    }
                    _ => Some(choice.term.into()),
                }
            }
            Values::Level | Values::BoardSize { .. } | Values::Prizes(_) => None,
        }
    }

    /// What the option adds to a table's name: a switch's name if it is on, and otherwise the value.
    pub(super) fn word(&self, options: &Options) -> Option<String> {
        let value = options.get(self.name);
        match self.values {
            Values::Switch => options.is_on(self.name).then(|| self.name.0.into()),
            Values::Level | Values::Prizes(_) => None,
            Values::Mix(_) => Some(Mix::table_word(self.name, value)),
            // A bare number would say nothing.
            _ if value.parse::<u32>().is_ok() => Some(format!("{} {value}", self.name.0)),
            Values::OneOf { .. } | Values::BoardSize { .. } => Some(value.into()),
        }
    }
}
