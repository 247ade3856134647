//! The option `prizes`, which says what a run's player had won: `all`, `none`, or a list of ids.

use super::{GameOption, Values};
use crate::catalogue::Feat;
use crate::core::{OptionName, Options};
use crate::text::message;

const PRIZES: OptionName = OptionName("prizes");
pub(super) const ALL: &str = "all";

impl Feat {
    /// Whether a run with these options holds this feat's prize.
    pub fn is_held_in(&self, options: &Options) -> bool {
        options.list(PRIZES).any(|id| id == ALL || id == self.id)
    }
}

impl GameOption {
    pub const fn of_prizes(feats: &'static [&'static Feat]) -> Self {
        Self {
            name: PRIZES,
            label: message!("Prizes"),
            about: "the prizes that are held, and so what is open",
            values: Values::Prizes(feats),
            key: None,
            help: None,
            term: None,
        }
    }

    /// Sets this option to the player's prizes, if it is the option that holds them.
    pub fn follow_prizes(&self, options: &mut Options, is_held: impl Fn(&str) -> bool) {
        if let Values::Prizes(feats) = self.values {
            options.set(self.name, prize_list(feats, is_held));
        }
    }
}

/// The one way of writing which of some feats' prizes are held.
fn prize_list(feats: &[&Feat], is_held: impl Fn(&str) -> bool) -> String {
    match Vec::from_iter(feats.iter().map(|feat| feat.id).filter(|id| is_held(id))) {
        held if held.len() == feats.len() => ALL.into(),
        held if held.is_empty() => Options::NONE.into(),
        held => held.join(","),
    }
}

/// A list of prizes as it is stored, or advice on what to give instead.
pub(super) fn parse(feats: &[&Feat], text: &str) -> Result<String, String> {
    let ids = Vec::from_iter(feats.iter().map(|feat| feat.id));
    if text == ALL || text == Options::NONE {
        Ok(text.into())
    } else if text.split(',').all(|given| ids.contains(&given)) {
        Ok(prize_list(feats, |id| text.split(',').any(|given| given == id)))
    } else {
        Err(format!("give {ALL}, {}, or some of {}", Options::NONE, ids.join(",")))
    }
}
