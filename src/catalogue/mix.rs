//! An option whose value is any of some names together.

use crate::core::{OptionName, Options, Ticks, Variant};
use crate::gfx::{DrawList, Point, Rect};
use crate::text::Text;

const ALL: &str = "all";

pub struct Mix {
    /// The names, in the order in which a value lists them.
    pub names: &'static [&'static str],
    /// What is shown for one of the names.
    pub label: fn(&str) -> Text,
    /// What is shown for one of the names within a list, such as a table's title.
    pub term: fn(&str) -> Text,
    /// A sentence about one of the names.
    pub about: fn(&str) -> Text,
    /// Draws a name's icon, in 13 pixels each way.
    pub draw_icon: fn(&mut DrawList, &str, Point),
    /// Draws a name's moving picture, in an area of [`Self::PICTURE`].
    pub draw_picture: fn(&mut DrawList, &str, Rect, Ticks),
}

impl Mix {
    pub const PICTURE: Point = Point::new(98, 42);

    /// The one way of writing a choice, so that it has one table.
    pub fn value(&self, is_chosen: impl Fn(&str) -> bool) -> String {
        let chosen = Vec::from_iter(self.names.iter().copied().filter(|name| is_chosen(name)));
        if chosen.is_empty() { Options::NONE.into() } else { chosen.join(",") }
    }

    /// A value as it reads within a list, such as `flip + dark`.
    pub fn terms(&self, value: &str) -> Text {
        Text::joined(value.split(',').map(self.term), " + ")
    }

    pub(super) fn parse(&self, text: &str) -> Result<String, String> {
        let text = text.to_lowercase();
        let given = Vec::from_iter(text.split([',', '+', ' ']).filter(|name| !name.is_empty()));
        match given[..] {
            [ALL] => Ok(self.value(|_| true)),
            [Options::NONE] => Ok(self.value(|_| false)),
            [_, ..] if given.iter().all(|name| self.names.contains(name)) => {
                Ok(self.value(|name| given.contains(&name)))
            }
            _ => Err(format!("give {ALL}, {}, or some of {}", Options::NONE, self.names.join(","))),
        }
    }

    /// A mix's word in a table's name, such as `twist:flip,dark`. No other word has a colon.
    pub(super) fn table_word(option: OptionName, value: &str) -> String {
        format!("{}:{value}", option.0)
    }

    /// The option and the value, if a table's word is for a mix.
    pub fn in_word(word: &str) -> Option<(&str, &str)> {
        word.split_once(':')
    }

    /// The option whose mix names a table, if one does.
    pub fn option_in(variant: &Variant) -> Option<&str> {
        variant.words.iter().find_map(|word| Some(Self::in_word(word)?.0))
    }
}
