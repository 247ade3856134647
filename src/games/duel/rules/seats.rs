//! Who steers each snake, as the options say.

use crate::core::{OptionName, Options};

pub const SNAKES: OptionName = OptionName("snakes");
pub const RIVAL: OptionName = OptionName("rival");
/// The option of each seat.
pub const SEATS: [OptionName; 4] =
    [OptionName("seat1"), RIVAL, OptionName("seat3"), OptionName("seat4")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Fair,
    Fierce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Rival(Strength),
}

impl Strength {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "easy" => Some(Self::Easy),
            "fair" => Some(Self::Fair),
            "fierce" => Some(Self::Fierce),
            _ => None,
        }
    }
}

/// One for each snake.
pub fn players(options: &Options) -> Vec<Player> {
    let player = |seat| {
        let value = Some(options.get(seat)).filter(|&value| value != "same");
        Strength::named(value.unwrap_or(options.get(RIVAL))).map_or(Player::Person, Player::Rival)
    };
    SEATS.into_iter().take(options.get(SNAKES).parse().unwrap_or(2)).map(player).collect()
}
