//! How a game is played at a party.

use crate::core::{OptionName, Options, PilotName};
use crate::text::Message;

/// One of the things that a party's leader can pick.
pub struct PartyEvent {
    pub name: Message,
    pub blurb: Message,
    pub form: Form,
    /// Whether a setup with these options is one for this event.
    pub suits: fn(&Options) -> bool,
    /// The options that the event starts from, where those are not the defaults.
    pub presets: &'static [(OptionName, &'static str)],
    /// The options that the leader is offered.
    pub choices: &'static [OptionName],
}

#[derive(Clone, Copy)]
pub enum Form {
    OneBoard {
        /// Makes as many of the first seats people's as there are guests, and the rest computers'.
        seat_guests: fn(&mut Options, usize),
        /// Who steers for a guest who is away.
        stand_in: PilotName,
    },
    /// Everyone plays a run of their own on one seed, for this long unless the leader says otherwise.
    Race { minutes: u32 },
}

impl PartyEvent {
    pub const fn race(name: Message, blurb: Message, minutes: u32) -> Self {
        let form = Form::Race { minutes };
        Self { name, blurb, form, suits: |_| true, presets: &[], choices: &[] }
    }

    pub fn is_race(&self) -> bool {
        matches!(self.form, Form::Race { .. })
    }
}
