//! A click in the shop presses the keys that lead there, so that it is recorded as they are.

use crate::core::Direction;
use crate::games::parade::rules::Cursor;
use crate::gfx::Click;
use crate::keys::{Action, KeySet};
use crate::kit::keys::SHOOT_KEY;
use crate::ui::ViewContext;

pub struct Clicks<'a> {
    context: &'a ViewContext<'a>,
    /// The shortest way to each place that the cursor can reach. The first is where it is.
    routes: Vec<(Cursor, Vec<Direction>)>,
}

impl<'a> Clicks<'a> {
    pub fn new(cursor: Cursor, riders: usize, context: &'a ViewContext) -> Self {
        let mut routes = vec![(cursor, Vec::new())];
        for index in 0.. {
            let Some((from, route)) = routes.get(index).cloned() else { break };
            for way in Direction::ALL {
                let to = from.steered(way, riders);
                if routes.iter().all(|&(known, _)| known != to) {
                    routes.push((to, [&route[..], &[way]].concat()));
                }
            }
        }
        Self { context, routes }
    }

    /// One click goes to the nearest place that is wanted, and a second presses it.
    pub fn to(&self, is_wanted: impl Fn(Cursor) -> bool) -> Click {
        let route = self.routes.iter().find(|&&(place, _)| is_wanted(place));
        route.map_or(Click::default(), |(_, route)| by_route(route, self.context))
    }
}

/// The click that steers along a route, or that presses the key if the route is empty.
pub fn by_route(route: &[Direction], context: &ViewContext) -> Click {
    if route.is_empty() {
        return Click::keys([context.bindings.key(Action::Press(&SHOOT_KEY))]);
    }
    Click::keys(route.iter().map(|&way| context.bindings.key(Action::Steer(KeySet::FIRST, way))))
}
