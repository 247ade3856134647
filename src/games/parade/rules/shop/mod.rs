//! The shop between rounds: three acts to choose from, the troupe to put in order, and what fruit buys.

mod cursor;
mod dealing;

pub use self::cursor::{Cursor, ShopItem};
use self::dealing::is_of_use;
use super::{ActSpec, BallMake, Event, Fruit, MOST_HEARTS, Reward, RunState, Stars};
use crate::core::Direction;

const CARDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shop {
    pub cards: Vec<&'static ActSpec>,
    /// What is on sale, in its order on the counter. The last is to leave.
    pub items: Vec<ShopItem>,
    pub ball: Option<BallMake>,
    pub cursor: Cursor,
    /// What has been had in this shop, which makes the next of its kind dearer.
    rerolls: u32,
    pub hires: u32,
    stars: u32,
}

fn surcharge(stars: Stars, run: &RunState) -> Fruit {
    let extras = run.config.version.shop.extras.as_ref();
    extras.filter(|_| stars == Stars::MOST).map_or(Fruit(0), |extras| extras.third_star)
}

impl Shop {
    pub(super) fn new(run: &mut RunState) -> Self {
        let mut shop = Self {
            cards: Vec::new(),
            items: Vec::new(),
            ball: run.ball_on_sale(0),
            cursor: Cursor::Card(CARDS / 2),
            rerolls: 0,
            hires: 0,
            stars: 0,
        };
        let held = run.held.take().filter(|act| is_of_use(act, run));
        let dealt = shop.deck(run).into_iter().filter(|&act| Some(act) != held);
        shop.cards = held.into_iter().chain(dealt).take(CARDS).collect();
        run.richest = run.richest.max(run.purse);
        shop.items = shop.stock(run);
        shop
    }

    /// An extra is first put out when the player could pay for it, so that a first shop is plain.
    fn stock(&self, run: &RunState) -> Vec<ShopItem> {
        use ShopItem::*;
        if run.config.version.shop.extras.is_none() {
            return vec![Reroll, Heart, Leave];
        }
        let is_stocked = |&item: &ShopItem| match item {
            Reroll | Leave => true,
            Heart => run.hearts < MOST_HEARTS,
            Hold | Ball | Star => {
                !run.troupe.riders.is_empty()
                    && self.price(item, run) <= run.richest
                    && self.has(item, run)
            }
        };
        [Reroll, Hold, Ball, Star, Heart, Leave].into_iter().filter(is_stocked).collect()
    }

    /// Each reroll, hire and star costs more than the last in this shop, and each heart than the last in this run.
    pub fn price(&self, item: ShopItem, run: &RunState) -> Fruit {
        let spec = &run.config.version.shop;
        Fruit(match (item, &spec.extras) {
            (ShopItem::Reroll, _) => spec.reroll.0 * (self.rerolls + 1),
            (ShopItem::Heart, _) => run.config.difficulty.heart_price * (run.hearts_bought + 1),
            (ShopItem::Hold, Some(extras)) => extras.hold.0,
            (ShopItem::Ball, Some(extras)) if !run.vouchers.contains(&Reward::Ball) => {
                extras.ball.0
            }
            (ShopItem::Star, Some(extras)) if !run.vouchers.contains(&Reward::Star) => {
                extras.star.0 * (self.stars + 1)
            }
            _ => 0,
        })
    }

    /// What a card costs: the price of a hire, and more if it gives a third star.
    pub fn card_price(&self, card: usize, run: &RunState) -> Fruit {
        Fruit(
            self.hire_price(run).0
                + surcharge(run.troupe.once_hired(self.cards[card]).stars, run).0,
        )
    }

    /// What a star costs for the rider at a place. A reward pays for all of it.
    pub fn star_price(&self, place: usize, run: &RunState) -> Fruit {
        let stars = Stars(run.troupe.riders[place].stars.0 + 1);
        match self.price(ShopItem::Star, run) {
            Fruit(0) => Fruit(0),
            price => Fruit(price.0 + surcharge(stars, run).0),
        }
    }

    pub fn can_star(&self, place: usize, run: &RunState) -> bool {
        run.troupe.riders[place].stars < Stars::MOST && self.star_price(place, run) <= run.purse
    }

    pub fn hire_price(&self, run: &RunState) -> Fruit {
        match &run.config.version.shop.extras {
            Some(extras) if !run.vouchers.contains(&Reward::Hire) => {
                Fruit(extras.hire.0 * self.hires)
            }
            _ => Fruit(0),
        }
    }

    /// Whether an item would be of any use, and is not sold out.
    pub fn has(&self, item: ShopItem, run: &RunState) -> bool {
        match item {
            ShopItem::Reroll | ShopItem::Leave => true,
            ShopItem::Hold => run.held.is_none(),
            ShopItem::Ball => self.ball.is_some_and(|make| !run.balls.contains(&make)),
            ShopItem::Star => run.troupe.riders.iter().any(|rider| rider.stars < Stars::MOST),
            ShopItem::Heart => run.hearts < MOST_HEARTS,
        }
    }

    pub fn can_buy(&self, item: ShopItem, run: &RunState) -> bool {
        self.least_price(item, run) <= run.purse && self.has(item, run)
    }

    /// An item's price, or for a star that of the cheapest.
    pub fn least_price(&self, item: ShopItem, run: &RunState) -> Fruit {
        let places = (0..run.troupe.riders.len()).filter(|_| item == ShopItem::Star);
        let open = places.filter(|&place| run.troupe.riders[place].stars < Stars::MOST);
        open.map(|place| self.star_price(place, run)).min().unwrap_or(self.price(item, run))
    }

    pub(super) fn steer(&mut self, way: Direction, run: &mut RunState, events: &mut Vec<Event>) {
        let cursor = self.cursor.steered(way, run.troupe.riders.len(), &self.items);
        if let (Cursor::Carrying(from), Cursor::Carrying(to)) = (self.cursor, cursor) {
            run.troupe.riders.swap(from, to);
        }
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            events.push(Event::CursorMoved);
        }
    }

    /// Acts on the cursor's place. Says whether the player has left the shop.
    pub(super) fn press(&mut self, run: &mut RunState, events: &mut Vec<Event>) -> bool {
        let event = match self.cursor {
            Cursor::Item(ShopItem::Leave) => return true,
            Cursor::Item(item) if self.can_buy(item, run) => self.buy(item, run),
            Cursor::Item(_) => Event::CannotAfford,
            Cursor::Card(card) if self.card_price(card, run) > run.purse => Event::CannotAfford,
            Cursor::Card(card) if run.troupe.has_room_for(self.cards[card]) => {
                run.purse.0 -= self.card_price(card, run).0;
                run.troupe.hire(self.cards[card]);
                self.settle_hire(card, run)
            }
            Cursor::Replacing { card, rider } => {
                run.purse.0 -= self.card_price(card, run).0;
                run.troupe.replace(rider, self.cards[card]);
                self.settle_hire(card, run)
            }
            Cursor::Card(card) | Cursor::Crowded(card) => self.move_to(Cursor::Crowded(card)),
            Cursor::Rider(rider) => self.move_to(Cursor::Carrying(rider)),
            Cursor::Carrying(rider) => self.move_to(Cursor::Rider(rider)),
            Cursor::Parting(rider) => {
                run.troupe.riders.remove(rider);
                events.push(Event::LetGo);
                let is_empty = run.troupe.riders.is_empty();
                self.move_to(if is_empty { Cursor::Item(self.items[0]) } else { Cursor::Rider(0) })
            }
            Cursor::Starring(rider) if !self.can_star(rider, run) => Event::CannotAfford,
            Cursor::Starring(rider) => {
                run.purse.0 -= self.star_price(rider, run).0;
                self.stars += u32::from(!run.redeem(Reward::Star));
                run.troupe.riders[rider].stars.0 += 1;
                self.replace_cards(run, |act| is_of_use(act, run));
                run.held = run.held.filter(|act| self.cards.contains(act));
                self.cursor = Cursor::Item(ShopItem::Star);
                Event::Bought
            }
            Cursor::Holding(card) => {
                run.purse.0 -= self.price(ShopItem::Hold, run).0;
                (run.held, self.cursor) = (Some(self.cards[card]), Cursor::Item(ShopItem::Hold));
                Event::Bought
            }
        };
        events.push(event);
        matches!(event, Event::Hired(_)) && run.config.version.shop.extras.is_none()
    }

    fn move_to(&mut self, cursor: Cursor) -> Event {
        self.cursor = cursor;
        Event::CursorMoved
    }

    /// Counts a card that has joined the troupe, and deals another in its place.
    fn settle_hire(&mut self, card: usize, run: &mut RunState) -> Event {
        let hired = self.cards[card];
        let used_voucher = self.hires > 0 && run.redeem(Reward::Hire);
        self.hires += u32::from(!used_voucher);
        run.held = run.held.filter(|&act| act != hired);
        self.replace_cards(run, |act| act != hired);
        // The cursor moves on to the way out, unless that would walk past a free hire.
        let has_another = self.hire_price(run) == Fruit(0);
        self.cursor = if has_another { Cursor::Card(card) } else { Cursor::Item(ShopItem::Leave) };
        Event::Hired(hired.id)
    }

    /// A star and a hold are paid for only once it is settled who gets them.
    fn buy(&mut self, item: ShopItem, run: &mut RunState) -> Event {
        let price = self.price(item, run);
        let event = match (item, self.ball) {
            (ShopItem::Hold, _) => return self.move_to(Cursor::Holding(CARDS / 2)),
            (ShopItem::Star, _) => {
                let first = (0..run.troupe.riders.len()).find(|&place| self.can_star(place, run));
                return self.move_to(Cursor::Starring(first.unwrap_or(0)));
            }
            (ShopItem::Ball, Some(make)) => {
                run.redeem(Reward::Ball);
                run.add_ball(make);
                Event::Bought
            }
            (ShopItem::Heart, _) => {
                (run.hearts, run.hearts_bought) = (run.hearts + 1, run.hearts_bought + 1);
                Event::HeartBought
            }
            _ => {
                self.rerolls += 1;
                self.replace_cards(run, |act| run.held == Some(act));
                Event::Dealt
            }
        };
        run.purse.0 -= price.0;
        event
    }
}
