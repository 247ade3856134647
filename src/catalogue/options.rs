//! A game's options. One declaration gives the key, the flag, the table's word and what is recorded.

use std::ops::RangeInclusive;

use super::{Feat, Mix};
use crate::core::{Course, OptionName, Options, Setup, Variant};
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

const PRIZES: OptionName = OptionName("prizes");
const ALL_PRIZES: &str = "all";
const NO_PRIZES: &str = "none";

pub struct Choice {
    pub name: &'static str,
    pub label: &'static str,
    /// Whether the option's key stops at the choice of this name. The command line gives any choice.
    is_open: fn(&str, &Setup) -> bool,
}

impl Choice {
    pub const fn new(name: &'static str, label: &'static str) -> Self {
        Self { name, label, is_open: |_, _| true }
    }

    pub const fn open_if(self, is_open: fn(&str, &Setup) -> bool) -> Self {
        Self { is_open, ..self }
    }
}

impl Feat {
    /// Whether a run with these options has what its prize opens.
    pub fn is_held_in(&self, options: &Options) -> bool {
        options.get(PRIZES).split(',').any(|id| id == ALL_PRIZES || id == self.id)
    }
}

/// The key that moves an option on to its next value.
#[derive(Clone, Copy)]
pub enum OptionKey {
    InLobby(&'static ButtonKey),
    /// The rules follow it in play. A run that was ever played at the default ranks as that.
    AnyTime(&'static ButtonKey),
}

/// Options that are chosen on a screen of their own, which a key opens before the start.
pub struct OptionPage {
    pub key: &'static ButtonKey,
    pub heading: &'static str,
    /// If the first is a mix, it is shown in pictures.
    pub options: &'static [OptionName],
    /// Whether one of them matters, as the others stand.
    pub applies: fn(OptionName, &Options) -> bool,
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

/// The value of a [`Values::Prizes`].
fn prize_list(feats: &[&Feat], is_held: impl Fn(&str) -> bool) -> String {
    match Vec::from_iter(feats.iter().map(|feat| feat.id).filter(|id| is_held(id))) {
        held if held.len() == feats.len() => ALL_PRIZES.into(),
        held if held.is_empty() => NO_PRIZES.into(),
        held => held.join(","),
    }
}

impl GameOption {
    pub const fn of_prizes(feats: &'static [&'static Feat]) -> Self {
        Self {
            name: PRIZES,
            label: "Prizes",
            about: "the prizes that are held, and so what is open",
            values: Values::Prizes(feats),
            key: None,
        }
    }

    /// Takes the player's prizes, if it is the option that holds them.
    pub fn follow_prizes(&self, options: &mut Options, is_held: impl Fn(&str) -> bool) {
        if let Values::Prizes(feats) = self.values {
            options.set(self.name, prize_list(feats, is_held));
        }
    }

    fn is_open(&self, value: &str, setup: &Setup) -> bool {
        let Values::OneOf { choices, .. } = self.values else { return true };
        choices.iter().any(|choice| choice.name == value && (choice.is_open)(value, setup))
    }

    /// Whether its key would change anything.
    pub fn offers_a_choice(&self, setup: &Setup) -> bool {
        let is_another =
            |&name: &&str| name != setup.options.get(self.name) && self.is_open(name, setup);
        matches!(self.values, Values::Level) || self.names().iter().any(is_another)
    }

    /// `None` for the choice of level, which is not kept among the options.
    pub fn default(&self) -> Option<&'static str> {
        match self.values {
            Values::Switch => Some(Options::OFF),
            Values::OneOf { default, .. } | Values::BoardSize { default, .. } => Some(default),
            Values::Mix(_) => Some(Options::NONE),
            Values::Level => None,
            Values::Prizes(_) => Some(ALL_PRIZES),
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
            _ => Vec::new(),
        }
    }

    /// A value as it is kept, or what to give instead.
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
            Values::Prizes(_) if text == ALL_PRIZES || text == NO_PRIZES => Ok(text.into()),
            Values::Prizes(feats) => {
                let ids = Vec::from_iter(feats.iter().map(|feat| feat.id));
                let list = || prize_list(feats, |id| text.split(',').any(|given| given == id));
                let advice =
                    || format!("give {ALL_PRIZES}, {NO_PRIZES}, or some of {}", ids.join(","));
                text.split(',').all(|given| ids.contains(&given)).then(list).ok_or_else(advice)
            }
            _ => {
                let names = self.names();
                let advice = || format!("give one of {}", names.join(", "));
                names.contains(&text).then(|| text.into()).ok_or_else(advice)
            }
        }
    }

    /// Moves on to the next value that is open, and after the last to the first.
    pub fn advance(&self, setup: &mut Setup) {
        if let Values::Level = self.values {
            setup.course = setup.course.take().map(Course::next_choice);
        }
        let names = self.names();
        let now = names.iter().position(|&name| name == setup.options.get(self.name)).unwrap_or(0);
        let mut others = names.iter().cycle().skip(now + 1).take(names.len());
        if let Some(&next) = others.find(|name| self.is_open(name, setup)) {
            setup.options.set(self.name, next);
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
            Values::Mix(_) | Values::BoardSize { .. } | Values::Prizes(_) => value.into(),
        }
    }

    /// What it adds to a table's name: a switch's name if it is on, and otherwise the value.
    pub(super) fn word(&self, options: &Options) -> Option<String> {
        let value = options.get(self.name);
        match self.values {
            Values::Switch => options.is_on(self.name).then(|| self.name.0.into()),
            Values::Level | Values::Prizes(_) => None,
            Values::Mix(_) => Some(Variant::word_for_mix(self.name, value)),
            // A bare number would say nothing.
            _ if value.parse::<u32>().is_ok() => Some(format!("{} {value}", self.name.0)),
            Values::OneOf { .. } | Values::BoardSize { .. } => Some(value.into()),
        }
    }
}
