//! What every game with one snake counts as a level cleared or a life lost.

use super::rules::Event;
use crate::catalogue::Deed;

pub fn milestones(events: &[Event]) -> impl Iterator<Item = Deed> {
    events.iter().filter_map(|event| match event {
        Event::MazeCleared | Event::Won => Some(Deed::LevelCleared),
        Event::Crashed(_) => Some(Deed::LifeLost),
        _ => None,
    })
}
