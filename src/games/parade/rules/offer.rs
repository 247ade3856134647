//! Between rounds: three acts to choose from, the troupe to put in order, and what fruit buys.

use super::tricks::Trigger;
use super::{Act, Difficulty, Event, Fruit, MOST_HEARTS, Standing, Stars};
use crate::core::{Chance, Direction, Purpose};

const DEAL: Purpose = Purpose(33);
const CARDS: usize = 3;
/// An act that rides already comes up so many times as often, or few would ever get a second star.
const FAVOUR: u32 = 4;
const DEAL_PRICE: u32 = 10;
const HEART_PRICE: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Deal,
    Heart,
    /// Going on with no new act.
    Nothing,
}

impl Ware {
    pub const ALL: [Self; 3] = [Self::Deal, Self::Heart, Self::Nothing];
}

/// Riders are counted from the head, which is on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Card(usize),
    Rider(usize),
    /// Left and Right move the rider.
    Carrying(usize),
    /// One more press lets the rider go.
    Parting(usize),
    /// This card is chosen, but the troupe is full. No rider is, so a second press loses none.
    Crowded(usize),
    /// This card's act will take a rider's place.
    Replacing {
        card: usize,
        rider: usize,
    },
    Ware(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub cards: Vec<Act>,
    pub cursor: Cursor,
    /// Those that have been paid for.
    deals: u32,
}

impl Offer {
    pub(super) fn new(run: &Standing) -> Self {
        let mut offer = Self { cards: Vec::new(), cursor: Cursor::Card(CARDS / 2), deals: 0 };
        offer.deal(run);
        offer
    }

    /// Each act draws its own lot, so that players with other pools and troupes meet much the same cards.
    fn deal(&mut self, run: &Standing) {
        let is_of_use = |&act: &Act| {
            let needs_company = act.billing().trigger == Trigger::Never && run.troupe.0.is_empty();
            run.troupe.once_hired(act).stars <= Stars::MOST && !needs_company
        };
        let mut acts = Vec::from_iter(run.pool.iter().copied().filter(is_of_use));
        acts.sort_by_cached_key(|&act| {
            let lot =
                Chance::new(run.seed, DEAL, &[run.played, self.deals, act as u32]).below(1 << 20);
            let lot = if run.troupe.place_of(act).is_some() { lot / FAVOUR } else { lot };
            (self.cards.contains(&act), lot)
        });
        acts.truncate(CARDS);
        self.cards = acts;
    }

    /// Each deal costs more than the last in this offer, and each heart than the last in this run.
    pub fn price(&self, ware: Ware, run: &Standing) -> Fruit {
        let dearer = if run.terms.difficulty >= Difficulty::DEARER_HEARTS { 2 } else { 1 };
        Fruit(match ware {
            Ware::Deal => DEAL_PRICE * (self.deals + 1),
            Ware::Heart => HEART_PRICE * (run.hearts_bought + 1) * dearer,
            Ware::Nothing => 0,
        })
    }

    pub fn can_buy(&self, ware: Ware, run: &Standing) -> bool {
        self.price(ware, run) <= run.purse && (ware != Ware::Heart || run.hearts < MOST_HEARTS)
    }

    pub(super) fn steer(&mut self, way: Direction, run: &mut Standing, events: &mut Vec<Event>) {
        use Direction::{Down, Left, Right, Up};
        let (riders, dx) = (&mut run.troupe.0, way.delta().0 as isize);
        let along =
            |place: usize, by: isize, count: usize| place.saturating_add_signed(by).min(count - 1);
        let (middle_card, count) = (Cursor::Card(CARDS / 2), riders.len());
        let cursor = match (self.cursor, way) {
            (Cursor::Card(card), Left | Right) => Cursor::Card(along(card, dx, CARDS)),
            (Cursor::Rider(rider), Left | Right) => Cursor::Rider(along(rider, -dx, count)),
            (Cursor::Ware(ware), Left | Right) => Cursor::Ware(along(ware, dx, Ware::ALL.len())),
            (Cursor::Replacing { card, rider }, Left | Right) => {
                Cursor::Replacing { card, rider: along(rider, -dx, count) }
            }
            (Cursor::Carrying(rider), Left | Right) => {
                riders.swap(rider, along(rider, -dx, count));
                Cursor::Carrying(along(rider, -dx, count))
            }
            (Cursor::Carrying(rider), Down) => Cursor::Parting(rider),
            (Cursor::Carrying(rider) | Cursor::Parting(rider), Up) => Cursor::Rider(rider),
            (Cursor::Crowded(card), Left) => Cursor::Replacing { card, rider: count - 1 },
            (Cursor::Crowded(card), Right | Down) => Cursor::Replacing { card, rider: 0 },
            (Cursor::Crowded(card) | Cursor::Replacing { card, .. }, Up) => Cursor::Card(card),
            (Cursor::Card(_), Down) | (Cursor::Ware(_), Up) if count > 0 => Cursor::Rider(0),
            (Cursor::Card(_) | Cursor::Rider(_), Down) => Cursor::Ware(0),
            (Cursor::Rider(_) | Cursor::Ware(_), Up) => middle_card,
            (cursor, _) => cursor,
        };
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            events.push(Event::CursorMoved);
        }
    }

    /// Says whether the offer is over.
    pub(super) fn press(&mut self, run: &mut Standing, events: &mut Vec<Event>) -> bool {
        self.cursor = match self.cursor {
            Cursor::Card(card) if run.troupe.has_room_for(self.cards[card]) => {
                run.troupe.hire(self.cards[card]);
                events.push(Event::Hired(self.cards[card]));
                return true;
            }
            Cursor::Replacing { card, rider } => {
                run.troupe.0[rider] = run.troupe.once_hired(self.cards[card]);
                events.push(Event::Hired(self.cards[card]));
                return true;
            }
            Cursor::Ware(ware) => return self.buy(Ware::ALL[ware], run, events),
            Cursor::Card(card) | Cursor::Crowded(card) => Cursor::Crowded(card),
            Cursor::Rider(rider) => Cursor::Carrying(rider),
            Cursor::Carrying(rider) => Cursor::Rider(rider),
            Cursor::Parting(rider) => {
                run.troupe.0.remove(rider);
                events.push(Event::LetGo);
                run.troupe.0.first().map_or(Cursor::Ware(0), |_| Cursor::Rider(0))
            }
        };
        events.push(Event::CursorMoved);
        false
    }

    fn buy(&mut self, ware: Ware, run: &mut Standing, events: &mut Vec<Event>) -> bool {
        if !self.can_buy(ware, run) {
            events.push(Event::CannotAfford);
            return false;
        }
        run.purse.0 -= self.price(ware, run).0;
        match ware {
            Ware::Deal => {
                self.deals += 1;
                self.deal(run);
                events.push(Event::Dealt);
            }
            Ware::Heart => {
                (run.hearts, run.hearts_bought) = (run.hearts + 1, run.hearts_bought + 1);
                events.push(Event::HeartBought);
            }
            Ware::Nothing => return true,
        }
        false
    }
}
