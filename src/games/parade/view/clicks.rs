//! A click in the shop makes the moves that lead there, so that it is recorded as they are.

use crate::core::Direction;
use crate::games::parade::rules::Cursor;
use crate::keys::Moves;

/// The shortest way to each place that the cursor can reach. The first is where it is.
pub struct Routes(Vec<(Cursor, Vec<Direction>)>);

impl Routes {
    pub fn from(cursor: Cursor, riders: usize) -> Self {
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
        Self(routes)
    }

    /// The moves to the nearest place that is wanted. They press nothing, so no one tap hires.
    pub fn to(&self, is_wanted: impl Fn(Cursor) -> bool) -> Moves {
        let route = self.0.iter().find(|&&(place, _)| is_wanted(place));
        route.map_or(Moves::default(), |(_, route)| Moves::along(route))
    }
}
