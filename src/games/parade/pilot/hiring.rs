//! What a pilot picks between rounds, and the keys that lead there.

use super::PRESS;
use crate::core::{Chance, Control, Direction, Purpose};
use crate::games::parade::rules::tricks::{Factor, Trigger};
use crate::games::parade::rules::{ActSpec, Cursor, Rider, RunState, Shop, ShopItem, Troupe};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hiring {
    /// Any card that there is room for, any board, a heart when it is down to its last, and then
    /// anything that its fruit buys.
    Random,
    /// Whatever suits its troupe best, and a heart whenever it lacks one.
    Build,
}

/// A troupe is as good as the product of its three factors.
fn merit(troupe: &Troupe) -> usize {
    let strength = |rider: &Rider| {
        use Trigger::{Bat, Hit, Launch, Score, Shot, Touch};
        let is_for_a_batter =
            |trigger| matches!(trigger, Bat | Shot | Launch | Score | Hit | Touch);
        let weight = if rider.act.routines().any(|it| is_for_a_batter(it.trigger)) { 3 } else { 2 };
        rider.stars.0 * weight * if rider.act.made_of.is_some() { 2 } else { 1 }
    };
    let factor = |factor| {
        let raises =
            |it: &&Rider| it.act.raises(factor) || factor == Factor::Worth && it.act.rides_behind();
        4 + troupe.riders.iter().filter(raises).map(strength).sum::<usize>()
    };
    Factor::ALL.map(factor).iter().product()
}

fn merit_after(troupe: &Troupe, change: impl FnOnce(&mut Troupe)) -> usize {
    let mut troupe = troupe.clone();
    change(&mut troupe);
    merit(&troupe)
}

/// A rider that should change places with the one behind it.
fn misplaced(troupe: &Troupe) -> Option<usize> {
    troupe
        .riders
        .windows(2)
        .position(|pair| pair[0].act.rides_behind() && !pair[1].act.rides_behind())
}

/// The place that an act would best take in a full troupe, and the troupe's merit then.
fn best_swap(troupe: &Troupe, act: &'static ActSpec) -> (usize, usize) {
    let swap = |place: usize| merit_after(troupe, |it| it.replace(place, act));
    let place = (0..troupe.riders.len()).max_by_key(|&place| swap(place)).unwrap_or(0);
    (place, swap(place))
}

impl Hiring {
    fn chance(run: &RunState) -> Chance {
        Chance::new(run.seed, Purpose::PILOT_ERROR, &[run.played, run.purse.0])
    }

    /// Whether the pilot takes the board with a house rule.
    pub fn dares(self, run: &RunState) -> bool {
        match self {
            Self::Random => Self::chance(run).below(2) == 0,
            Self::Build => run.hearts > 1,
        }
    }

    fn card(self, shop: &Shop, run: &RunState) -> Option<Cursor> {
        let troupe = &run.troupe;
        let cards = (0..shop.cards.len()).filter(|&card| shop.card_price(card, run) <= run.purse);
        let card = match self {
            Self::Random => {
                let fitting =
                    Vec::from_iter(cards.filter(|&it| troupe.has_room_for(shop.cards[it])));
                (!fitting.is_empty()).then(|| Self::chance(run).pick(&fitting))
            }
            Self::Build => {
                let merit_with = |&card: &usize| match shop.cards[card] {
                    act if troupe.has_room_for(act) => merit_after(troupe, |it| it.hire(act)),
                    act => best_swap(troupe, act).1,
                };
                cards.max_by_key(merit_with).filter(|card| merit_with(card) > merit(troupe))
            }
        };
        card.map(Cursor::Card)
    }

    fn rider_to_star(self, shop: &Shop, run: &RunState) -> usize {
        let places =
            Vec::from_iter((0..run.troupe.riders.len()).filter(|&it| shop.can_star(it, run)));
        let merit = |&place: &usize| merit_after(&run.troupe, |it| it.riders[place].stars.0 += 1);
        match self {
            Self::Random => Self::chance(run).pick(&places),
            Self::Build => places.into_iter().max_by_key(merit).unwrap_or(0),
        }
    }

    /// Where the pilot wants to press next.
    fn aim(self, shop: &Shop, run: &RunState) -> Cursor {
        let item = |item| {
            (shop.items.contains(&item) && shop.can_buy(item, run)).then_some(Cursor::Item(item))
        };
        let heart =
            if self == Self::Build || run.hearts == 1 { item(ShopItem::Heart) } else { None };
        let free_hire =
            if shop.hires == 0 { self.card(shop, run).or(item(ShopItem::Reroll)) } else { None };
        let mut extras = [self.card(shop, run), item(ShopItem::Star), item(ShopItem::Ball)];
        if self == Self::Random {
            Self::chance(run).shuffle(&mut extras);
        }
        let reorder = misplaced(&run.troupe).filter(|_| self == Self::Build).map(Cursor::Rider);
        let mut wishes = [heart, free_hire].into_iter().chain(extras).chain([reorder]).flatten();
        match shop.cursor {
            Cursor::Starring(_) => Cursor::Starring(self.rider_to_star(shop, run)),
            Cursor::Crowded(card) | Cursor::Replacing { card, .. } => {
                Cursor::Replacing { card, rider: best_swap(&run.troupe, shop.cards[card]).0 }
            }
            Cursor::Carrying(place) if misplaced(&run.troupe) == Some(place) => {
                Cursor::Carrying(place + 1)
            }
            Cursor::Carrying(_) => shop.cursor,
            _ => wishes.next().unwrap_or(Cursor::Item(ShopItem::Leave)),
        }
    }

    pub fn next_key(self, shop: &Shop, run: &RunState) -> Control {
        key_toward(shop, run, self.aim(shop, run))
    }
}

/// The next key on the way to pressing at `aim`.
pub fn key_toward(shop: &Shop, run: &RunState, aim: Cursor) -> Control {
    let routes = shop.cursor.routes(run.troupe.riders.len(), &shop.items);
    match routes.into_iter().find(|&(place, _)| place == aim) {
        Some((_, route)) => route.first().map_or(PRESS, |&way| Control::Steer(way)),
        None => Control::Steer(Direction::Down),
    }
}
