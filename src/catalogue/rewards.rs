//! What a game gives for playing it well: prizes, a Tour's medals, and a day's.

use super::BuiltInSet;
use crate::core::{
    Chance, Outcome, Rules, RulesVersion, RunResult, Score, Seed, Setup, Summary, Ticks,
};
use crate::gfx::{Colour, Sprite};
use crate::text::{Message, Text, text};
use crate::ui::{Outfit, words};

pub struct Rewards {
    /// The feats, in the order of the game's shelf, the easiest first.
    pub feats: &'static [&'static Feat],
    pub tour: Option<Tour>,
    pub collection: Option<Collection>,
    /// Whether a result is good enough to celebrate, if it is a record.
    pub is_notable: fn(&RunResult) -> bool,
}

impl Rewards {
    pub const FOR_WINS: Self = Self {
        feats: &[],
        tour: None,
        collection: None,
        is_notable: |result| result.summary.outcome == Outcome::Won,
    };
}

/// Something to do once, for a prize.
#[derive(Debug, PartialEq)]
pub struct Feat {
    /// The prize is stored under this id, so it never changes, and no other feat has it.
    pub id: &'static str,
    pub name: Message,
    /// How to earn the prize, in a sentence.
    pub how: Message,
    pub picture: Sprite,
    pub outfit: Option<&'static Outfit>,
    /// The first rules to have this feat. A run under earlier ones holds all prizes without it.
    pub since: RulesVersion,
}

impl Feat {
    pub const fn new(id: &'static str, name: Message, picture: Sprite, how: Message) -> Self {
        Self { id, name, how, picture, outfit: None, since: RulesVersion(1) }
    }

    pub const fn since(self, since: RulesVersion) -> Self {
        Self { since, ..self }
    }

    pub const fn giving(self, outfit: &'static Outfit) -> Self {
        Self { outfit: Some(outfit), ..self }
    }
}

/// A set that has a map, and medals for each level.
pub struct Tour {
    pub set: &'static BuiltInSet,
    /// Each level's par time, in seconds.
    pub pars: &'static [u32],
    /// The map's regions, which share the levels equally. There is at least one.
    pub regions: &'static [Region],
    /// What the Tour's ending says.
    pub farewell: Message,
}

/// A stretch of a Tour's map that has a look of its own.
pub struct Region {
    pub name: Message,
    pub ground: Colour,
    /// The sprite that is strewn over the ground.
    pub texture: Sprite,
    /// What stands beside the path.
    pub sights: &'static [Sprite],
}

/// The pieces of a game that its prizes open, on a page of their own.
pub struct Collection {
    pub title: Message,
    /// One line that says what the collection is.
    pub blurb: Message,
    /// The exhibits. Those of one group follow each other.
    pub exhibits: fn() -> Vec<Exhibit>,
}

pub struct Exhibit {
    pub group: Message,
    pub name: Message,
    pub text: Text,
    /// The icon is at most 16 pixels each way.
    pub icon: Sprite,
    pub picture: Sprite,
    pub opened_by: Option<&'static Feat>,
    /// The figure of a result that lists such pieces, and this one's id there.
    pub listed_as: Option<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    LevelCleared,
    LifeLost,
    /// The run is won, though it may go on for more points.
    Won,
    Feat(&'static Feat),
}

impl Deed {
    /// The deeds for the feats that are done, among some that are each paired with whether it is.
    pub fn feats_among<const N: usize>(
        feats: [(&'static Feat, bool); N],
    ) -> impl Iterator<Item = Self> {
        feats.into_iter().filter_map(|(feat, is_done)| is_done.then_some(Self::Feat(feat)))
    }
}

/// Watches a game for what earns a reward. Like a view, it never touches the rules.
pub trait Judge<R: Rules>: Default + Clone + Send + 'static {
    /// Follows one tick, and appends what was done in it. A feat may be told of more than once.
    fn watch(&mut self, game: &R, events: &[R::Event], deeds: &mut Vec<Deed>);
}

pub struct DailyChallenge {
    /// Makes the standard setup into a day's.
    pub setup: fn(Setup, &mut Chance) -> Setup,
    /// What sets a day apart, in a few words.
    pub describe: fn(&Setup, Seed) -> Text,
    /// The targets for bronze, silver and gold.
    pub targets: fn(&Setup, Seed) -> [Target; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Score(Score),
    WinWithin(Ticks),
}

impl Target {
    pub fn is_met_by(self, summary: Summary) -> bool {
        match self {
            Self::Score(score) => summary.score >= score,
            Self::WinWithin(time) => summary.outcome == Outcome::Won && summary.time <= time,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Score(Score(score @ 100_000..)) if score % 1000 == 0 => {
                text!("{points} pts", points = Text::short(score))
            }
            Self::Score(score) => text!("{points} pts", points = score),
            Self::WinWithin(time) if time >= Ticks::seconds(60) => {
                text!("Win in {time}", time = words::clock(time))
            }
            Self::WinWithin(time) => words::in_seconds(time),
        }
    }
}
