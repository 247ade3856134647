//! A game's options. One declaration gives the key, the flag, the table's word and what is recorded.

use std::ops::RangeInclusive;

use crate::core::{Course, OptionName, Options, Setup};
use crate::keys::ButtonKey;
use crate::ui::words;

/// A recording leaves out an option that is at its default, so a released default never changes.
pub struct GameOption {
    pub name: OptionName,
    /// Beside its key on screen.
    pub label: &'static str,
    /// A line for `--help` and `carnival games`.
    pub about: &'static str,
    pub values: Values,
    pub key: Option<OptionKey>,
}

pub enum Values {
    /// Off by default.
    Switch,
    OneOf {
        choices: &'static [Choice],
        default: &'static str,
        /// What an autopilot plays with, if it cannot play with the default.
        for_autopilot: Option<&'static str>,
    },
    /// Which level of the setup's set is played. It is kept in the course, and its flag is `--levels`.
    Level,
    /// The columns and rows of an empty board, which a simulation plays in place of any level.
    BoardSize { default: &'static str, sides: RangeInclusive<i32> },
}

pub struct Choice {
    pub name: &'static str,
    pub label: &'static str,
}

/// The key that moves an option on to its next value.
#[derive(Clone, Copy)]
pub enum OptionKey {
    InLobby(&'static ButtonKey),
    /// The rules follow it in play. A run that was ever played at the default ranks as that.
    AnyTime(&'static ButtonKey),
}

/// Where a game's option keys are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionHints {
    /// Along the foot of the field, each with its value.
    Strip,
    /// Among the keys in the side panel. The view shows the values.
    SidePanel,
}

impl OptionKey {
    pub fn button(self) -> &'static ButtonKey {
        let (Self::InLobby(key) | Self::AnyTime(key)) = self;
        key
    }
}

impl GameOption {
    /// `None` for the choice of level, which is not kept among the options.
    pub fn default(&self) -> Option<&'static str> {
        match self.values {
            Values::Switch => Some(Options::OFF),
            Values::OneOf { default, .. } | Values::BoardSize { default, .. } => Some(default),
            Values::Level => None,
        }
    }

    pub fn is_at_default(&self, options: &Options) -> bool {
        self.default().is_none_or(|default| default == options.get(self.name))
    }

    /// Its values, if they are a fixed few.
    pub fn names(&self) -> Vec<&'static str> {
        match self.values {
            Values::Switch => vec![Options::OFF, Options::ON],
            Values::OneOf { choices, .. } => choices.iter().map(|choice| choice.name).collect(),
            Values::Level | Values::BoardSize { .. } => Vec::new(),
        }
    }

    /// A value as it is kept, or what to give instead.
    pub fn parse(&self, text: &str) -> Result<String, String> {
        let Values::BoardSize { sides, .. } = &self.values else {
            let names = self.names();
            let advice = || format!("give one of {}", names.join(", "));
            return names.contains(&text).then(|| text.into()).ok_or_else(advice);
        };
        match Options::size_in(text) {
            Some((columns, rows)) if sides.contains(&columns) && sides.contains(&rows) => {
                Ok(format!("{columns}x{rows}"))
            }
            _ => Err(format!(
                "give it as 30x30, with each side from {} to {}",
                sides.start(),
                sides.end()
            )),
        }
    }

    /// Moves on to the next value, and after the last to the first.
    pub fn advance(&self, setup: &mut Setup) {
        if let Values::Level = self.values {
            setup.course = setup.course.take().map(Course::next_choice);
        }
        let names = self.names();
        if let Some(now) = names.iter().position(|&name| name == setup.options.get(self.name)) {
            setup.options.set(self.name, names[(now + 1) % names.len()]);
        }
    }

    /// Takes the value that an autopilot needs, if the default will not do for one.
    pub fn suit_autopilot(&self, options: &mut Options) {
        if let Values::OneOf { for_autopilot: Some(value), .. } = self.values
            && self.is_at_default(options)
        {
            options.set(self.name, value);
        }
    }

    /// Its value as a lobby shows it.
    pub fn value_label(&self, setup: &Setup) -> String {
        let value = setup.options.get(self.name);
        match self.values {
            Values::Switch => words::on_or_off(value == Options::ON).into(),
            Values::OneOf { choices, .. } => choices
                .iter()
                .find(|choice| choice.name == value)
                .map_or(value, |it| it.label)
                .into(),
            Values::Level => setup.course().first_level().name.clone(),
            Values::BoardSize { .. } => value.into(),
        }
    }

    /// What it adds to a table's name: a switch's name if it is on, and otherwise the value.
    pub(super) fn word(&self, options: &Options) -> Option<String> {
        match self.values {
            Values::Switch => options.is_on(self.name).then(|| self.name.0.into()),
            Values::Level => None,
            Values::OneOf { .. } | Values::BoardSize { .. } => Some(options.get(self.name).into()),
        }
    }
}
