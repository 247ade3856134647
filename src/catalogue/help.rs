//! A page of the help screen: pieces of a game, each beside its picture.

use crate::gfx::{DrawList, Point, Sprite};
use crate::text::{Message, Text};

pub struct HelpPage {
    pub name: Message,
    pub items: fn() -> Vec<HelpItem>,
    pub tip: Message,
}

/// Draws around a centre, at some frame of its animation.
type Icon = Box<dyn Fn(&mut DrawList, Point, usize)>;

pub struct HelpItem {
    pub name: Message,
    pub text: Text,
    pub icon: Icon,
}

impl HelpItem {
    pub fn new(
        name: Message,
        text: impl Into<Text>,
        icon: impl Fn(&mut DrawList, Point, usize) + 'static,
    ) -> Self {
        Self { name, text: text.into(), icon: Box::new(icon) }
    }

    /// An item that is pictured by a sprite, which runs through its frames.
    pub fn of_sprite(name: Message, text: Message, sprite: Sprite) -> Self {
        Self::new(name, text, move |list, centre, frame| list.centred(sprite, frame, centre))
    }
}
