//! The circus acts: their ids, and what describes one. Each version of the rules lists its own.

use super::tricks::{Effect, Factor, Per, Quirk, Trigger};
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

    FireDancer = "Fire dancer", SeaLion = "Sea lion", Unicyclist = "Unicyclist",
    FleaCircus = "Flea circus", HoneyBear = "Honey bear", TattooedLady = "Tattooed lady",
    EscapeArtist = "Escape artist", Apprentice = "Apprentice", FortuneTeller = "Fortune teller",
    Ventriloquist = "Ventriloquist",

    Inferno = "Inferno", GrandFinale = "Grand finale", Deadeye = "Deadeye",
    Whirlwind = "Whirlwind", Illusionist = "Illusionist", Balloonist = "Balloonist",
    FlyingFoxes = "Flying Foxes", Colossus = "Colossus", Mammoth = "Mammoth",
    FoodFight = "Food fight", WallOfDeath = "Wall of Death", BigBand = "Big band",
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

impl Family {
    pub const ALL: [Self; 6] =
        [Self::Fire, Self::Jugglers, Self::Acrobats, Self::Feast, Self::Daredevils, Self::Clowns];
}

/// An act's numbers at some count of stars, as its card tells them.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    pub amount: u32,
    pub every: u32,
    /// The amount of the second routine.
    pub second: u32,
}

pub type Card = fn(Numbers) -> Text;

/// One thing that an act does. Its arrays have a number for each of one to four stars.
#[derive(Clone, Copy, Debug)]
pub struct Routine {
    pub trigger: Trigger,
    pub every: [u32; 4],
    pub effect: Effect,
    pub amount: [u32; 4],
}

/// An act under one version of the rules.
#[derive(Clone, Copy, Debug)]
pub struct ActSpec {
    pub id: ActId,
    /// The name on screen. Nothing stores it, so it may be reworded.
    pub name: Message,
    pub card: Card,
    pub family: Family,
    pub routine: Routine,
    pub second: Option<Routine>,
    pub quirk: Option<Quirk>,
    pub is_rare: bool,
    /// The two acts that fuse into this one, if it is a headliner.
    pub made_of: Option<[ActId; 2]>,
    /// A headliner counts for the families of both, so that fusing breaks no family up.
    pub second_family: Option<Family>,
}

impl Routine {
    const fn new((trigger, effect): (Trigger, Effect), amount: [u32; 4]) -> Self {
        Self { trigger, every: [1; 4], effect, amount }
    }

    /// Each star past the fourth changes the amount as the fourth did.
    pub fn amount_at(self, stars: usize) -> u32 {
        let [.., third, fourth] = self.amount;
        let step = fourth as i32 - third as i32;
        match stars.checked_sub(self.amount.len()) {
            Some(extra) => fourth.saturating_add_signed(step * extra as i32),
            None => self.amount[stars - 1],
        }
    }

    pub fn every_at(self, stars: usize) -> u32 {
        self.every[stars.min(self.every.len()) - 1]
    }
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
    // Translators: 2nd to 6th stand for {nth} on the acts' cards, as in "Every 2nd brick". Where an
    // ordinal must agree with its noun, give the bare digit here, and any ending on the card.
    [message!("2nd"), message!("3rd"), message!("4th"), message!("5th"), message!("6th")]
        [every as usize - 2]
}

pub(super) const fn act(
    id: ActId,
    name: Message,
    family: Family,
    routine: (Trigger, Effect),
    amount: [u32; 4],
    card: Card,
) -> ActSpec {
    let routine = Routine::new(routine, amount);
    ActSpec {
        id,
        name,
        card,
        family,
        routine,
        second: None,
        quirk: None,
        is_rare: false,
        made_of: None,
        second_family: None,
    }
}

impl ActSpec {
    pub(super) const fn every(self, every: [u32; 4]) -> Self {
        Self { routine: Routine { every, ..self.routine }, ..self }
    }

    pub(super) const fn amounts(self, amount: [u32; 4]) -> Self {
        Self { routine: Routine { amount, ..self.routine }, ..self }
    }

    pub(super) const fn with(self, quirk: Quirk) -> Self {
        Self { quirk: Some(quirk), ..self }
    }

    pub(super) const fn and(self, routine: (Trigger, Effect), amount: [u32; 4]) -> Self {
        Self { second: Some(Routine::new(routine, amount)), ..self }
    }

    /// Adds the routine that makes use of what the act has grown. Stars change only the growing.
    pub(super) const fn growing(self, routine: (Trigger, Effect)) -> Self {
        self.and(routine, [1; 4])
    }

    pub(super) const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    pub(super) const fn made_of(self, one: ActId, other: ActId) -> Self {
        Self { made_of: Some([one, other]), second_family: Some(self.family), ..self }
    }

    /// For a headliner whose partners are of two families.
    pub(super) const fn also_of(self, family: Family) -> Self {
        Self { second_family: Some(family), ..self }
    }

    pub fn routines(&self) -> impl Iterator<Item = Routine> {
        [Some(self.routine), self.second].into_iter().flatten()
    }

    pub fn raises(&self, factor: Factor) -> bool {
        self.routines().any(|routine| routine.effect.factors().contains(&factor))
    }

    /// Whether the act works on those ahead of it.
    pub fn rides_behind(&self) -> bool {
        self.routines()
            .any(|it| matches!(it.effect, Effect::Boost(_) | Effect::Mimic | Effect::Coach))
    }

    /// Whether the act does nothing with no other in the troupe.
    pub fn needs_company(&self) -> bool {
        use Effect::{Coach, Copy, Mimic, Prompt, Worth};
        matches!(self.routine.effect, Coach | Copy | Mimic | Prompt | Worth(Per::NeighbourStar))
    }
}
