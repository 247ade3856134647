//! The parts of a frame that answer a click or a tap. They are noted as they are drawn.

use super::Rect;
use crate::keys::Key;

/// A click can do only what keys can: it moves a scene's choice to an item, and then presses keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Click {
    pub item: Option<usize>,
    pub keys: Vec<Key>,
}

impl Click {
    pub fn keys(keys: impl IntoIterator<Item = Key>) -> Self {
        Self { item: None, keys: keys.into_iter().collect() }
    }

    pub fn item(item: usize) -> Self {
        Self { item: Some(item), keys: Vec::new() }
    }

    pub fn then(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    /// The click for an item that has something to show: one click chooses it, and a second opens it.
    pub fn look(item: usize, is_chosen: bool) -> Self {
        if is_chosen { Self::item(item).then(Key::ENTER) } else { Self::item(item) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub area: Rect,
    pub click: Click,
    /// What a key prompt says that its key does.
    pub prompt: Option<String>,
}
