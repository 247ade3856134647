//! How a player changes an option: its key, its page, and the order in which its values come round.

use super::{GameOption, Values};
use crate::core::{Course, OptionName, Options, Setup};
use crate::keys::ButtonKey;
use crate::text::{Message, Text};
use crate::ui::words;

/// The key that moves an option on to its next value.
#[derive(Clone, Copy)]
pub enum OptionKey {
    InLobby(&'static ButtonKey),
    /// The key works in play too, and the rules follow the option. A run that was ever played at the default ranks as that.
    AnyTime(&'static ButtonKey),
}

/// Options that are chosen on a screen of their own, which a key opens before the start.
pub struct OptionPage {
    pub key: &'static ButtonKey,
    pub heading: Message,
    /// The options on the page. If the first is a mix, it is shown in pictures.
    pub options: &'static [OptionName],
    /// Whether one of the page's options matters, as the others stand.
    pub applies: fn(OptionName, &Options) -> bool,
}

impl OptionKey {
    pub fn button(self) -> &'static ButtonKey {
        let (Self::InLobby(key) | Self::AnyTime(key)) = self;
        key
    }
}

impl GameOption {
    /// Whether a value is open to a run with this setup.
    pub fn is_open(&self, value: &str, setup: &Setup) -> bool {
        let Values::OneOf { choices, .. } = self.values else { return true };
        choices.iter().any(|choice| choice.name == value && (choice.is_open)(value, setup))
    }

    /// Whether the option's key would change anything.
    pub fn offers_a_choice(&self, setup: &Setup) -> bool {
        let is_another =
            |&name: &&str| name != setup.options.get(self.name) && self.is_open(name, setup);
        matches!(self.values, Values::Level) || self.names().iter().any(is_another)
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

    /// The option's value as a lobby shows it.
    pub fn value_label(&self, setup: &Setup) -> Text {
        let value = setup.options.get(self.name);
        match self.values {
            Values::Switch => words::on_or_off(value == Options::ON).into(),
            Values::OneOf { choices, .. } => choices
                .iter()
                .find(|choice| choice.name == value)
                .map_or_else(|| Text::verbatim(value.to_owned()), |it| it.label.into()),
            Values::Level => {
                words::level_name(&setup.course().first_level().name, setup.has_own_levels())
            }
            Values::Mix(_) | Values::BoardSize { .. } | Values::Prizes(_) => {
                Text::verbatim(value.to_owned())
            }
        }
    }
}
