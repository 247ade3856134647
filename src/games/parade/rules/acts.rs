//! The circus acts: their ids, and what describes one. Each version of the rules lists its own.

use super::tricks::{Effect, Quirk, Trigger};
use crate::text::{Message, Text, message};

macro_rules! act_ids {
    ($($(#[$attribute:meta])* $id:ident = $stored:literal,)*) => {
        /// An act's id. A shop's chance is keyed by the place in this list, so a new id goes at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum ActId { $($(#[$attribute])* $id,)* }

        impl ActId {
            /// The id as recordings, scores and JSON hold it. A replay checks it, so it never changes.
            pub fn stored(self) -> &'static str {
                match self { $($(#[$attribute])* Self::$id => $stored,)* }
            }
        }
    };
}

act_ids! {
    FireEater = "Fire-eater", Sharpshooter = "Sharpshooter", Dragon = "Dragon",
    FireworkMaker = "Firework maker", Rocketeer = "Rocketeer", Barker = "Barker",
    BoomerangThrower = "Boomerang thrower", Juggler = "Juggler", Magician = "Magician",
    Triplets = "Triplets", PlateSpinner = "Plate spinner", KnifeThrower = "Knife thrower",
    BubbleBlower = "Bubble blower", KiteFlyer = "Kite flyer", Strongman = "Strongman",
    SnakeCharmer = "Snake charmer", SwordSwallower = "Sword swallower",
    TrapezeArtist = "Trapeze artist", Trampolinist = "Trampolinist", HumanPyramid = "Human pyramid",
    Drummer = "Drummer", Glutton = "Glutton", PopcornVendor = "Popcorn vendor",
    StiltWalker = "Stilt walker", Elephant = "Elephant", PieThrower = "Pie thrower",
    CandyflossSeller = "Candyfloss seller", TicketSeller = "Ticket seller",
    LionTamer = "Lion tamer", TightropeWalker = "Tightrope walker",
    HumanCannonball = "Human cannonball", Tumbler = "Tumbler", WallRider = "Wall rider",
    StuntRider = "Stunt rider", Contortionist = "Contortionist", Mime = "Mime", Coach = "Coach",
    Bandleader = "Bandleader",
    // Only tests have this one. It stays last, so that the others have the same places in a test.
    #[cfg(test)] Understudy = "understudy",
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Fire,
    Jugglers,
    Acrobats,
    Feast,
    Daredevils,
    Clowns,
}

/// Gives a card's text, from the act's amount and how often it fires.
pub type Card = fn(u32, u32) -> Text;

/// An act under one version of the rules. Its arrays have a number for each of one to four stars.
#[derive(Clone, Copy, Debug)]
pub struct ActSpec {
    pub id: ActId,
    /// The name on screen. Nothing stores it, so it may be reworded.
    pub name: Message,
    pub card: Card,
    pub family: Family,
    pub trigger: Trigger,
    pub every: [u32; 4],
    pub effect: Effect,
    pub amount: [u32; 4],
    pub quirk: Option<Quirk>,
}

/// A run has only one version's acts, so their ids tell them apart.
impl PartialEq for ActSpec {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for ActSpec {}

/// The ordinal for an act that fires every second to every sixth time.
pub(super) fn nth(every: u32) -> Message {
    // Translators: 2nd to 6th stand for {nth} on the acts' cards, as in "Every 2nd brick".
    [message!("2nd"), message!("3rd"), message!("4th"), message!("5th"), message!("6th")]
        [every as usize - 2]
}

pub(super) const fn act(
    id: ActId,
    name: Message,
    family: Family,
    (trigger, effect): (Trigger, Effect),
    amount: [u32; 4],
    card: Card,
) -> ActSpec {
    ActSpec { id, name, card, family, trigger, every: [1; 4], effect, amount, quirk: None }
}

impl ActSpec {
    pub(super) const fn every(self, every: [u32; 4]) -> Self {
        Self { every, ..self }
    }

    pub(super) const fn with(self, quirk: Quirk) -> Self {
        Self { quirk: Some(quirk), ..self }
    }
}
