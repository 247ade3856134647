//! Who steers each snake, as the options say.

use crate::core::{OptionName, Options, Seat};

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
pub enum Contestant {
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

/// Who steers each snake, in the order of the seats.
pub fn players(options: &Options) -> Vec<Contestant> {
    let player = |seat| {
        let option = if options.get(seat) == "same" { RIVAL } else { seat };
        Strength::named(options.get(option)).map_or(Contestant::Person, Contestant::Rival)
    };
    SEATS.into_iter().take(options.get(SNAKES).parse().unwrap_or(2)).map(player).collect()
}

/// Gives a newcomer the first computer's snake, or else one more snake.
pub fn add_person(options: &mut Options) -> Option<Seat> {
    let seated = players(options);
    let place = seated.iter().position(|&it| it != Contestant::Person).unwrap_or(seated.len());
    let &option = SEATS.get(place)?;
    // Seats that follow the second must not become people's with it.
    for &later in &SEATS[2..seated.len()] {
        if option == RIVAL && options.get(later) == "same" {
            options.set(later, options.get(RIVAL).to_owned());
        }
    }
    options.set(option, "human");
    options.set(SNAKES, seated.len().max(place + 1).to_string());
    Some(Seat(place as u8))
}

/// Gives each of a party's guests a snake, as far as they go, and a computer any that is left.
pub fn seat_guests(options: &mut Options, guests: usize) {
    let rival = options.get(RIVAL);
    let computer = if Strength::named(rival).is_some() { rival } else { "fair" }.to_owned();
    let snakes = players(options).len().max(guests.min(SEATS.len()));
    options.set(SNAKES, snakes.to_string());
    for (place, &seat) in SEATS[..snakes].iter().enumerate() {
        options.set(seat, if place < guests { "human" } else { &computer });
    }
}
