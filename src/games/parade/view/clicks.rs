//! A click in the shop makes the moves that lead there, so that it is recorded as they are.

use crate::core::Direction;
use crate::games::parade::rules::{Cursor, Shop, ShopItem, Troupe};
use crate::keys::{ActionId, Moves};
use crate::kit::keys::SHOOT_KEY;

pub struct Routes(Vec<(Cursor, Vec<Direction>)>);

impl Routes {
    pub fn in_shop(shop: &Shop, troupe: &Troupe) -> Self {
        Self(shop.cursor.routes(troupe.riders.len(), &shop.items))
    }

    fn moves_to(&self, is_wanted: impl Fn(Cursor) -> bool) -> Moves {
        let route = self.0.iter().find(|&&(place, _)| is_wanted(place));
        route.map_or(Moves::default(), |(_, route)| Moves::along(route))
    }

    /// The moves to the nearest place that is wanted. They press nothing, so no one tap hires or buys.
    pub fn to(&self, is_wanted: impl Fn(Cursor) -> bool) -> ActionId {
        ActionId::Flick(self.moves_to(is_wanted))
    }

    /// The moves that leave the shop, if there is a way.
    pub fn out(&self) -> ActionId {
        let is_the_door = |place| place == Cursor::Item(ShopItem::Leave);
        let (moves, is_in_reach) =
            (self.moves_to(is_the_door), self.0.iter().any(|it| is_the_door(it.0)));
        ActionId::Flick(if is_in_reach { moves.pressing(&SHOOT_KEY) } else { moves })
    }
}
