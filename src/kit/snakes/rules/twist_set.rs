//! The names of the twists, and sets of them.

use self::Twist::*;
use crate::core::{OptionName, Options};
use crate::text::{Message, message};

pub const TWIST: OptionName = OptionName("twist");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Walls,
    Hoops,
    Flip,
    Runaway,
    Mirror,
    Keys,
    Dark,
    Statues,
    Gaps,
    Feast,
    Rush,
    Dodgems,
}

impl Twist {
    /// Every twist, in the order of their stored bits.
    pub const ALL: [Self; 12] =
        [Walls, Hoops, Flip, Runaway, Mirror, Keys, Dark, Statues, Gaps, Feast, Rush, Dodgems];
    /// Each twist's name on the command line, in level files and in the names of tables.
    pub const NAMES: [&str; 12] = [
        "walls", "hoops", "flip", "runaway", "mirror", "keys", "dark", "statues", "gaps", "feast",
        "rush", "dodgems",
    ];
    /// What is shown for each twist.
    pub const LABELS: [Message; 12] = [
        message!("twist" => "Walls"),
        message!("twist" => "Hoops"),
        message!("twist" => "Flip"),
        message!("twist" => "Runaway"),
        message!("twist" => "Mirror"),
        message!("twist" => "Keys"),
        message!("twist" => "Dark"),
        message!("twist" => "Statues"),
        message!("twist" => "Gaps"),
        message!("twist" => "Feast"),
        message!("twist" => "Rush"),
        message!("twist" => "Dodgems"),
    ];
    /// The same within a list.
    pub const TERMS: [Message; 12] = [
        message!("twist" => "walls"),
        message!("twist" => "hoops"),
        message!("twist" => "flip"),
        message!("twist" => "runaway"),
        message!("twist" => "mirror"),
        message!("twist" => "keys"),
        message!("twist" => "dark"),
        message!("twist" => "statues"),
        message!("twist" => "gaps"),
        message!("twist" => "feast"),
        message!("twist" => "rush"),
        message!("twist" => "dodgems"),
    ];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|twist| twist.name() == name)
    }
}

/// A set of twists, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twists(pub u32);

impl Twists {
    pub const NONE: Self = Self(0);

    pub fn of(twists: impl IntoIterator<Item = Twist>) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u32))
    }

    pub fn chosen_in(options: &Options) -> Self {
        Self::of(options.list(TWIST).filter_map(Twist::named))
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u32 != 0
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.has(twist))
    }
}
