//! What the page is told of a screen besides its pixels: its buttons, its words and its way back.

use serde::Serialize;

use crate::gfx::{DrawList, Rect};
use crate::keys::ActionId;
use crate::scenes::Arcade;

#[derive(Clone, PartialEq, Serialize)]
pub struct Button {
    name: String,
    area: [i32; 4],
    #[serde(skip)]
    pub action: ActionId,
}

#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    picture: [i32; 2],
    pub buttons: Vec<Button>,
    /// What is chosen, for a screen reader to say after the screen's title.
    choice: String,
    can_go_back: bool,
    has_offer: bool,
    /// The end of the link to the party that the player is at, from its `#` on.
    party: String,
    wants_phone_keyboard: bool,
}

pub fn sides(Rect { x, y, w, h }: Rect) -> [i32; 4] {
    [x, y, w, h]
}

impl Outline {
    pub fn of(arcade: &Arcade, frame: &DrawList) -> Self {
        let named = frame.spots().iter().filter(|spot| !spot.name.is_empty());
        let buttons = named.map(|it| Button {
            name: it.name.clone(),
            area: sides(it.area),
            action: it.action,
        });
        Self {
            picture: [frame.look.area.w, frame.look.area.h],
            buttons: buttons.collect(),
            choice: frame.choice().into(),
            can_go_back: arcade.can_go_back(),
            has_offer: arcade.has_an_offer(),
            party: arcade.party_link().map(|it| format!("#{}", it.invitation)).unwrap_or_default(),
            wants_phone_keyboard: arcade.takes_text() && frame.look.is_touch(),
        }
    }
}
