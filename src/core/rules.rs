//! What a game's rules and its pilots implement. Both are pure, deterministic and in integers only.

use super::{Fields, Input, Options, Seat, Summary, Ticks};

/// The playing field's width in pixels.
pub const FIELD_WIDTH: i32 = 336;
/// The playing field's height in pixels.
pub const FIELD_HEIGHT: i32 = 252;

/// The whole state of a game. It is made from a setup and a seed, and changed only by input and ticks.
pub trait Rules: Clone + Send + 'static {
    /// Something that happened, for the view to show and sound.
    type Event: Clone + Send;

    /// Takes a change of input, which acts from the next tick on.
    fn input(&mut self, input: Input);

    /// Advances one tick and appends what happened.
    fn tick(&mut self, events: &mut Vec<Self::Event>);

    /// Advances one tick of a shared board before all of its input is known.
    ///
    /// What could not be taken back does not happen: a crash, a lost life or a result.
    fn guess_tick(&mut self, events: &mut Vec<Self::Event>) {
        self.tick(events);
    }

    fn summary(&self) -> Summary;

    /// What a result tells besides its summary. The names are JSON keys, and a replay checks the
    /// values, so neither changes for a released run: give a slug, and not words that may be mended.
    fn figures(&self) -> Fields;

    /// Whether nothing can happen until the player presses a key.
    ///
    /// A long wait is cut out by putting the rules back 30 seconds, so what moves meanwhile must repeat.
    fn is_waiting(&self) -> bool;

    /// Whether this is the rest after a crash, past its first shock. A turn pressed now is meant for the next try.
    fn is_resting(&self) -> bool {
        false
    }

    /// Whether options may still be chosen. Changing one here starts the game afresh.
    fn is_in_lobby(&self) -> bool {
        self.is_waiting() && self.summary().time == Ticks::ZERO
    }

    /// Follows an option that is declared to change during play.
    fn follow_options(&mut self, _options: &Options) {}

    /// Where a seat's piece is across the field, if it slides there and can chase a pointer.
    fn slider(&self, _seat: Seat) -> Option<i32> {
        None
    }

    /// How often a seat has crashed, in a game whose seats do not share their lives.
    fn crashes_of(&self, _seat: Seat) -> Option<u32> {
        None
    }

    /// The level being played, counted from 0.
    fn level(&self) -> usize {
        0
    }
}

/// An autopilot. It sees what a player sees, and answers with ordinary input.
pub trait Pilot<R: Rules>: Send {
    /// Looks at the game before a tick, and appends the keys that it presses or lets go.
    fn act(&mut self, game: &R, inputs: &mut Vec<Input>);

    fn seat(&self) -> Seat {
        Seat::FIRST
    }
}

pub type Pilots<R> = Vec<Box<dyn Pilot<R>>>;

/// One of a game's autopilots, as `--pilot` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PilotName(pub &'static str);

impl PilotName {
    /// The pilot that plays its best. Every game has one.
    pub const EXPERT: Self = Self("expert");
    /// The pilot with a person's delays and slips. Every game has one.
    pub const FALLIBLE: Self = Self("fallible");
}
