//! What is selected in the shop, and where each key takes that.

use super::CARDS;
use crate::core::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShopItem {
    Reroll,
    /// Keeping a card through rerolls, and for the next shop.
    Hold,
    Ball,
    Star,
    Heart,
    /// Going on to the next round.
    Leave,
}

/// What is selected in the shop. Riders are counted from the head, which is on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Card(usize),
    Rider(usize),
    /// Left and Right move the rider.
    Carrying(usize),
    /// One more press lets the rider go.
    Parting(usize),
    /// This card is chosen, but the troupe is full. No rider is selected yet, so a second press loses none.
    Crowded(usize),
    /// This card's act will take a rider's place.
    Replacing {
        card: usize,
        rider: usize,
    },
    Item(ShopItem),
    /// A star or a hold is chosen, and this is who would get it.
    Starring(usize),
    Holding(usize),
}

impl Cursor {
    /// Where a key takes the cursor, with `count` riders in the troupe and these items on sale.
    pub fn steered(self, way: Direction, count: usize, items: &[ShopItem]) -> Self {
        use Direction::{Down, Left, Right, Up};
        let dx = way.delta().0 as isize;
        let along =
            |place: usize, by: isize, count: usize| place.saturating_add_signed(by).min(count - 1);
        match (self, way) {
            (Self::Card(card), Left | Right) => Self::Card(along(card, dx, CARDS)),
            (Self::Rider(rider), Left | Right) => Self::Rider(along(rider, -dx, count)),
            (Self::Item(item), Left | Right) => {
                let place = items.iter().position(|&it| it == item).unwrap_or(0);
                Self::Item(items[along(place, dx, items.len())])
            }
            (Self::Starring(rider), Left | Right) => Self::Starring(along(rider, -dx, count)),
            (Self::Holding(card), Left | Right) => Self::Holding(along(card, dx, CARDS)),
            (Self::Starring(_), Down) => Self::Item(ShopItem::Star),
            (Self::Holding(_), Down) => Self::Item(ShopItem::Hold),
            (Self::Replacing { card, rider }, Left | Right) => {
                Self::Replacing { card, rider: along(rider, -dx, count) }
            }
            (Self::Carrying(rider), Left | Right) => Self::Carrying(along(rider, -dx, count)),
            (Self::Carrying(rider), Down) => Self::Parting(rider),
            (Self::Carrying(rider) | Self::Parting(rider), Up) => Self::Rider(rider),
            (Self::Crowded(card), Left) => Self::Replacing { card, rider: count - 1 },
            (Self::Crowded(card), Right | Down) => Self::Replacing { card, rider: 0 },
            (Self::Crowded(card) | Self::Replacing { card, .. }, Up) => Self::Card(card),
            (Self::Card(_), Down) | (Self::Item(_), Up) if count > 0 => Self::Rider(0),
            (Self::Card(_) | Self::Rider(_), Down) => Self::Item(items[0]),
            (Self::Rider(_) | Self::Item(_), Up) => Self::Card(CARDS / 2),
            (cursor, _) => cursor,
        }
    }

    /// The shortest way to each place that the cursor can reach. The first is where it is.
    pub fn routes(self, count: usize, items: &[ShopItem]) -> Vec<(Self, Vec<Direction>)> {
        let mut routes = vec![(self, Vec::new())];
        for index in 0.. {
            let Some((from, route)) = routes.get(index).cloned() else { break };
            for way in Direction::ALL {
                let to = from.steered(way, count, items);
                if routes.iter().all(|&(known, _)| known != to) {
                    routes.push((to, [&route[..], &[way]].concat()));
                }
            }
        }
        routes
    }

    pub fn card(self) -> Option<usize> {
        match self {
            Self::Card(card)
            | Self::Crowded(card)
            | Self::Holding(card)
            | Self::Replacing { card, .. } => Some(card),
            _ => None,
        }
    }

    pub fn rider(self) -> Option<usize> {
        match self {
            Self::Rider(rider)
            | Self::Carrying(rider)
            | Self::Parting(rider)
            | Self::Starring(rider)
            | Self::Replacing { rider, .. } => Some(rider),
            _ => None,
        }
    }
}
