//! The shop between rounds: three acts to choose from, the troupe to put in order, and what fruit buys.

use super::tricks::Trigger;
use super::{ActSpec, Event, Fruit, MOST_HEARTS, RunState, Stars};
use crate::core::{Chance, Direction, Purpose, sort_by_key};

const DEAL: Purpose = Purpose(33);
const CARDS: usize = 3;
/// An act in the troupe is dealt this many times as often, or few would ever get a second star.
const OWNED_ACT_WEIGHT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShopItem {
    Reroll,
    Heart,
    /// Going on with no new act.
    Nothing,
}

impl ShopItem {
    pub const ALL: [Self; 3] = [Self::Reroll, Self::Heart, Self::Nothing];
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
    Item(usize),
}

impl Cursor {
    pub fn at(item: ShopItem) -> Self {
        Self::Item(item as usize)
    }

    /// Where a key takes the cursor, with `count` riders in the troupe.
    pub fn steered(self, way: Direction, count: usize) -> Self {
        use Direction::{Down, Left, Right, Up};
        let dx = way.delta().0 as isize;
        let along =
            |place: usize, by: isize, count: usize| place.saturating_add_signed(by).min(count - 1);
        match (self, way) {
            (Self::Card(card), Left | Right) => Self::Card(along(card, dx, CARDS)),
            (Self::Rider(rider), Left | Right) => Self::Rider(along(rider, -dx, count)),
            (Self::Item(item), Left | Right) => Self::Item(along(item, dx, ShopItem::ALL.len())),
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
            (Self::Card(_) | Self::Rider(_), Down) => Self::Item(0),
            (Self::Rider(_) | Self::Item(_), Up) => Self::Card(CARDS / 2),
            (cursor, _) => cursor,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shop {
    pub cards: Vec<&'static ActSpec>,
    pub cursor: Cursor,
    /// The rerolls that have been bought in this shop.
    rerolls: u32,
}

impl Shop {
    pub(super) fn new(run: &RunState) -> Self {
        let mut shop = Self { cards: Vec::new(), cursor: Cursor::Card(CARDS / 2), rerolls: 0 };
        shop.deal(run);
        shop
    }

    /// Each act draws its own lot, so that players with other pools and troupes meet much the same cards.
    fn deal(&mut self, run: &RunState) {
        let is_of_use = |&act: &&'static ActSpec| {
            let needs_company = act.trigger == Trigger::Never && run.troupe.0.is_empty();
            run.troupe.once_hired(act).stars <= Stars::MOST && !needs_company
        };
        let mut acts = Vec::from_iter(run.pool.iter().copied().filter(is_of_use));
        sort_by_key(&mut acts, |&act| {
            let lot = Chance::new(run.seed, DEAL, &[run.played, self.rerolls, act.id as u32])
                .below(1 << 20);
            let lot = if run.troupe.place_of(act).is_some() { lot / OWNED_ACT_WEIGHT } else { lot };
            (self.cards.contains(&act), lot)
        });
        acts.truncate(CARDS);
        self.cards = acts;
    }

    /// Each reroll costs more than the last in this shop, and each heart than the last in this run.
    pub fn price(&self, item: ShopItem, run: &RunState) -> Fruit {
        Fruit(match item {
            ShopItem::Reroll => run.config.version.reroll_price * (self.rerolls + 1),
            ShopItem::Heart => run.config.difficulty.heart_price * (run.hearts_bought + 1),
            ShopItem::Nothing => 0,
        })
    }

    pub fn can_buy(&self, item: ShopItem, run: &RunState) -> bool {
        self.price(item, run) <= run.purse && (item != ShopItem::Heart || run.hearts < MOST_HEARTS)
    }

    pub(super) fn steer(&mut self, way: Direction, run: &mut RunState, events: &mut Vec<Event>) {
        let cursor = self.cursor.steered(way, run.troupe.0.len());
        if let (Cursor::Carrying(from), Cursor::Carrying(to)) = (self.cursor, cursor) {
            run.troupe.0.swap(from, to);
        }
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            events.push(Event::CursorMoved);
        }
    }

    /// Acts on the cursor's place. Says whether the player has left the shop.
    pub(super) fn press(&mut self, run: &mut RunState, events: &mut Vec<Event>) -> bool {
        self.cursor = match self.cursor {
            Cursor::Card(card) if run.troupe.has_room_for(self.cards[card]) => {
                run.troupe.hire(self.cards[card]);
                events.push(Event::Hired(self.cards[card].id));
                return true;
            }
            Cursor::Replacing { card, rider } => {
                run.troupe.0[rider] = run.troupe.once_hired(self.cards[card]);
                events.push(Event::Hired(self.cards[card].id));
                return true;
            }
            Cursor::Item(item) => return self.buy(ShopItem::ALL[item], run, events),
            Cursor::Card(card) | Cursor::Crowded(card) => Cursor::Crowded(card),
            Cursor::Rider(rider) => Cursor::Carrying(rider),
            Cursor::Carrying(rider) => Cursor::Rider(rider),
            Cursor::Parting(rider) => {
                run.troupe.0.remove(rider);
                events.push(Event::LetGo);
                if run.troupe.0.is_empty() { Cursor::Item(0) } else { Cursor::Rider(0) }
            }
        };
        events.push(Event::CursorMoved);
        false
    }

    fn buy(&mut self, item: ShopItem, run: &mut RunState, events: &mut Vec<Event>) -> bool {
        if !self.can_buy(item, run) {
            events.push(Event::CannotAfford);
            return false;
        }
        run.purse.0 -= self.price(item, run).0;
        match item {
            ShopItem::Reroll => {
                self.rerolls += 1;
                self.deal(run);
                events.push(Event::Dealt);
            }
            ShopItem::Heart => {
                (run.hearts, run.hearts_bought) = (run.hearts + 1, run.hearts_bought + 1);
                events.push(Event::HeartBought);
            }
            ShopItem::Nothing => return true,
        }
        false
    }
}
