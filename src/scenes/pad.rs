//! The buttons that a touch screen shows beside the picture. Each is a key of the scene on top.

use serde::Serialize;

use super::menu;
use crate::core::Direction;
use crate::gfx::DrawList;
use crate::keys::Key;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PadButton {
    pub key: Key,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pad {
    /// Clockwise from up.
    pub arrows: [Option<Key>; 4],
    /// The large one.
    pub main: Option<PadButton>,
    pub others: Vec<PadButton>,
    /// What a finger can do on the bare page.
    pub advice: &'static str,
}

impl Pad {
    pub(super) fn for_menus() -> Self {
        Self {
            arrows: Direction::ALL.map(|way| Some(menu::arrow(way))),
            main: Some(PadButton { key: Key::ENTER, label: "OK".into() }),
            others: Vec::new(),
            advice: "",
        }
    }

    /// Adds a frame's prompts, which are too small for a finger where they stand.
    pub(super) fn with_prompts(mut self, list: &DrawList) -> Self {
        for spot in list.spots() {
            // One in lower case goes on from its key's name, as in "Enter to start".
            let label = spot.prompt.clone().filter(|label| !label.starts_with(char::is_lowercase));
            let (Some(label), &[key]) = (label, &spot.click.keys[..]) else { continue };
            let is_listed = self.others.iter().any(|other| other.key == key);
            match &mut self.main {
                Some(main) if main.key == key => main.label = label,
                _ if is_listed || self.arrows.contains(&Some(key)) => {}
                _ => self.others.push(PadButton { key, label }),
            }
        }
        self
    }
}
