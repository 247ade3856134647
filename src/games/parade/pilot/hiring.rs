//! What a pilot picks in a shop, and the keys that lead there.

use super::SPIT;
use crate::core::{Chance, Control, Direction, Purpose};
use crate::games::parade::rules::tricks::{Effect, Trigger};
use crate::games::parade::rules::{ActSpec, Cursor, Rider, RunState, Shop, ShopItem, Troupe};

#[derive(Clone, Copy)]
pub enum Hiring {
    /// Any card that there is room for, and a heart when it is down to its last.
    Random,
    /// The card that suits its troupe best, and a heart whenever it lacks one.
    Build,
}

/// The three things that applause is a product of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Factor {
    Bricks,
    Worth,
    Multiplier,
}

fn factor_of(act: &ActSpec) -> Factor {
    use Effect::*;
    match act.effect {
        Worth(_) | Percent | Cheer | Feast | Copy | Coach => Factor::Worth,
        Raise | RaiseAll | Keep | Bat | Charm | Prolong | RaiseByLength | FlyHome => {
            Factor::Multiplier
        }
        _ => Factor::Bricks,
    }
}

/// A troupe is as good as the product of its three factors.
fn merit(troupe: &Troupe) -> usize {
    let strength = |rider: &Rider| {
        let is_for_a_batter = matches!(
            rider.act.trigger,
            Trigger::Bat | Trigger::Score | Trigger::Hit | Trigger::Touch
        );
        rider.stars.0 * if is_for_a_batter { 3 } else { 2 }
    };
    let factor = |factor| {
        4 + troupe.0.iter().filter(|it| factor_of(it.act) == factor).map(strength).sum::<usize>()
    };
    [Factor::Bricks, Factor::Worth, Factor::Multiplier].map(factor).iter().product()
}

impl Hiring {
    /// The card or the item that the pilot wants next.
    fn aim(self, shop: &Shop, run: &RunState) -> Cursor {
        if shop.can_buy(ShopItem::Heart, run) && (matches!(self, Self::Build) || run.hearts == 1) {
            return Cursor::at(ShopItem::Heart);
        }
        let cards = || shop.cards.iter().copied().enumerate();
        let fitting = || cards().filter(|&(_, act)| run.troupe.has_room_for(act));
        let card = match self {
            Self::Random => {
                let cards = Vec::from_iter(fitting());
                let mut chance = Chance::new(run.seed, Purpose::PILOT_ERROR, &[run.played]);
                if cards.is_empty() { None } else { Some(chance.pick(&cards)) }
            }
            Self::Build => fitting().max_by_key(|&(_, act)| {
                let mut troupe = run.troupe.clone();
                troupe.hire(act);
                merit(&troupe)
            }),
        };
        let otherwise =
            if shop.can_buy(ShopItem::Reroll, run) { ShopItem::Reroll } else { ShopItem::Nothing };
        card.map_or(Cursor::at(otherwise), |(card, _)| Cursor::Card(card))
    }

    pub fn next_key(self, shop: &Shop, run: &RunState) -> Control {
        key_toward(shop.cursor, self.aim(shop, run))
    }
}

/// The next key on the way to choosing `aim`, which is a card or an item.
pub fn key_toward(cursor: Cursor, aim: Cursor) -> Control {
    let along = |from, to| if from < to { Direction::Right } else { Direction::Left };
    Control::Steer(match (cursor, aim) {
        (now, aim) if now == aim => return SPIT,
        (Cursor::Card(from), Cursor::Card(to)) | (Cursor::Item(from), Cursor::Item(to)) => {
            along(from, to)
        }
        (_, Cursor::Item(_)) => Direction::Down,
        _ => Direction::Up,
    })
}
