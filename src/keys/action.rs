//! What a player can do on a screen. A scene declares it, and each device finds its own way there.

use super::{Binding, ButtonKey, Key, PadButton, PadStyle};
use crate::core::Direction;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Pad(PadStyle),
}

impl Device {
    pub fn pad_style(self) -> Option<PadStyle> {
        if let Self::Pad(style) = self { Some(style) } else { None }
    }
}

/// What a scene is told has been done, by whatever device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionId {
    Move(Direction),
    Choose,
    Back,
    /// Opens the list of the actions that have no prompt of their own.
    More,
    /// Moves the choice to the item that was drawn with this number.
    Select(usize),
    /// Moves the choice to an item, and chooses it.
    Open(usize),
    /// Moves the choice to an item, and changes its value by a step.
    Nudge(usize, Direction),
    /// A control of play, which stays down until it is released.
    Hold(Binding),
    /// Some controls of play, each pressed and let go at once.
    Flick(Moves),
    /// What this key does in every scene: mute, full screen or a screenshot.
    Everywhere(Key),
    /// One of a scene's own, under a name that no other of its actions has.
    Own(&'static str),
}

impl ActionId {
    pub fn is_steering(self) -> bool {
        matches!(self, Self::Hold(Binding::Steer(..)))
    }
}

/// Some steering and then perhaps a button. A click in a game's own menu is recorded as these are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    ways: [Option<Direction>; 12],
    pub button: Option<&'static ButtonKey>,
}

impl Moves {
    pub fn along(route: &[Direction]) -> Self {
        Self { ways: std::array::from_fn(|step| route.get(step).copied()), button: None }
    }

    pub fn pressing(self, button: &'static ButtonKey) -> Self {
        Self { button: Some(button), ..self }
    }

    pub fn ways(self) -> impl Iterator<Item = Direction> {
        self.ways.into_iter().flatten()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Main,
    /// It leaves the screen or pauses it, and loses nothing.
    Back,
    Ordinary,
    /// It loses some work, so the player is asked this question first.
    Discards(Text),
}

/// Where an action is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Among the screen's prompts, or as a button on a touch screen.
    Prompt,
    /// Among the prompts for keys. A finger does the same by tapping or dragging the thing itself.
    KeysOnly,
    UnderMore,
    /// The scene draws the thing to press.
    Drawn,
    /// Nowhere, as it is a key for something that can be done in another way.
    Shortcut,
}

/// A letter with Ctrl or Cmd, and perhaps Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub letter: char,
    pub with_shift: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub id: ActionId,
    pub label: Text,
    pub kind: Kind,
    pub offer: Offer,
    /// The keys that a prompt names.
    pub keys: Vec<Key>,
    /// More keys that do the same.
    pub other_keys: Vec<Key>,
    pub shortcuts: Vec<Shortcut>,
    /// The buttons of a pad that do it. A prompt names the first.
    pub pad_buttons: Vec<PadButton>,
    /// Whether it is done again and again while its key is held.
    pub repeats: bool,
}

impl Action {
    pub fn new(id: ActionId, key: Key, label: impl Into<Text>) -> Self {
        Self { keys: vec![key], ..Self::keyless(id, label) }
    }

    /// An action that keys reach by way of More, or by moving the choice to it.
    pub fn keyless(id: ActionId, label: impl Into<Text>) -> Self {
        Self {
            id,
            label: label.into(),
            kind: Kind::Ordinary,
            offer: Offer::Prompt,
            keys: Vec::new(),
            other_keys: Vec::new(),
            shortcuts: Vec::new(),
            pad_buttons: Vec::new(),
            repeats: false,
        }
    }

    /// What Enter and Space do.
    pub fn main(label: impl Into<Text>) -> Self {
        Self { kind: Kind::Main, ..Self::new(ActionId::Choose, Key::ENTER, label) }
            .or(Key::SPACE)
            .on_pad(&[PadButton::A, PadButton::Start])
    }

    pub fn back() -> Self {
        Self::leave(text!("Back"))
    }

    /// What Esc does, and a browser's Back.
    pub fn leave(label: impl Into<Text>) -> Self {
        Self { kind: Kind::Back, ..Self::new(ActionId::Back, Key::ESCAPE, label) }
            .on_pad(&[PadButton::B])
    }

    /// A prompt for some arrows. With one of these, a scene hears of a move in any direction.
    pub fn arrows(ways: &[Direction], label: impl Into<Text>) -> Self {
        let keys = ways.iter().copied().map(Key::arrow).collect();
        Self { keys, ..Self::keyless(ActionId::Move(ways[0]), label) }.offered(Offer::KeysOnly)
    }

    /// A prompt for one of the keys that work in every scene.
    pub fn of_the_arcade(key: Key, label: impl Into<Text>) -> Self {
        Self::new(ActionId::Everywhere(key), key, label)
    }

    pub fn more() -> Self {
        Self::new(ActionId::More, Key::SLASH, text!("More")).on_pad(&[PadButton::Y])
    }

    pub fn or(mut self, key: Key) -> Self {
        self.other_keys.push(key);
        self
    }

    pub fn on_pad(self, buttons: &[PadButton]) -> Self {
        Self { pad_buttons: buttons.to_vec(), ..self }
    }

    /// Leaves Space to a scene in which it plays, paints or is typed.
    pub fn without_space(mut self) -> Self {
        self.other_keys.retain(|&key| key != Key::SPACE);
        self
    }

    pub fn or_shortcut(mut self, letter: char, with_shift: bool) -> Self {
        self.shortcuts.push(Shortcut { letter, with_shift });
        self
    }

    pub fn offered(self, offer: Offer) -> Self {
        Self { offer, ..self }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn discarding(self, question: Text) -> Self {
        Self { kind: Kind::Discards(question), ..self }
    }

    pub fn is_arrows(&self) -> bool {
        matches!(self.id, ActionId::Move(_))
    }

    pub fn all_keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().chain(&self.other_keys).copied()
    }
}
