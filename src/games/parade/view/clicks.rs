//! A click in the shop makes the moves that lead there, so that it is recorded as they are.

use crate::core::Direction;
use crate::games::parade::rules::{Cursor, Shop, Troupe};
use crate::keys::{ActionId, Moves};

pub struct Routes(Vec<(Cursor, Vec<Direction>)>);

impl Routes {
    pub fn in_shop(shop: &Shop, troupe: &Troupe) -> Self {
        Self(shop.cursor.routes(troupe.riders.len(), &shop.items))
    }

    /// The moves to the nearest place that is wanted. They press nothing, so no one tap hires.
    pub fn to(&self, is_wanted: impl Fn(Cursor) -> bool) -> ActionId {
        let route = self.0.iter().find(|&&(place, _)| is_wanted(place));
        ActionId::Flick(route.map_or(Moves::default(), |(_, route)| Moves::along(route)))
    }
}
