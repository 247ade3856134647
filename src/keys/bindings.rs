//! The keys of play, which can be rebound. Menu keys are fixed, so nobody can lock themselves out.

use std::ops::Range;

use super::{Key, PadButton, PadId};
use crate::core::{Button, Direction};
use crate::text::{Message, Text, text};

/// Up, left, down and right, as W, A, S and D lie, each with its name in the settings file.
const WAYS: [(Direction, &str); 4] = [
    (Direction::Up, "up"),
    (Direction::Left, "left"),
    (Direction::Down, "down"),
    (Direction::Right, "right"),
];
const STEERING_SETS: [[Key; 4]; 4] = [
    [Key::at('W'), Key::at('A'), Key::at('S'), Key::at('D')],
    [Key::UP, Key::LEFT, Key::DOWN, Key::RIGHT],
    [Key::at('I'), Key::at('J'), Key::at('K'), Key::at('L')],
    [Key::at('G'), Key::at('V'), Key::at('B'), Key::at('N')],
];

/// A key that a game declares. Games that declare the same button share its key.
#[derive(Debug, PartialEq, Eq)]
pub struct ButtonKey {
    pub button: Button,
    /// The key's name on the settings screen.
    pub label: Message,
    pub default: Key,
    /// The button of a pad, which is never rebound.
    pub on_pad: PadButton,
}

/// What one person steers with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Keys(KeySet),
    Pad(PadId),
}

/// One of the sets of steering keys, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySet(pub usize);

impl KeySet {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// The set's four steering bindings, in the order of W, A, S and D.
    pub fn bindings(self) -> [Binding; 4] {
        WAYS.map(|(direction, _)| Binding::Steer(self, direction))
    }
}

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Steer(KeySet, Direction),
    Press(&'static ButtonKey),
    Quit,
}

impl Binding {
    pub fn label(self) -> Text {
        match self {
            Self::Steer(KeySet::FIRST, direction) => match direction {
                Direction::Up => text!("steering" => "Up"),
                Direction::Left => text!("steering" => "Left"),
                Direction::Down => text!("steering" => "Down"),
                Direction::Right => text!("steering" => "Right"),
            },
            Self::Steer(KeySet(set), direction) => match direction {
                // Translators: A key of the second, third or fourth set of steering keys.
                Direction::Up => text!("Up {set}", set = set + 1),
                Direction::Left => text!("Left {set}", set = set + 1),
                Direction::Down => text!("Down {set}", set = set + 1),
                Direction::Right => text!("Right {set}", set = set + 1),
            },
            Self::Press(key) => key.label.into(),
            Self::Quit => text!("Quit"),
        }
    }

    /// The binding's name in the settings file, after `key-`.
    pub fn slug(self) -> String {
        match self {
            Self::Steer(KeySet::FIRST, direction) => WAYS[place_of(direction)].1.into(),
            Self::Steer(set, direction) => format!("{}-{}", WAYS[place_of(direction)].1, set.0 + 1),
            Self::Press(key) => key.button.0.into(),
            Self::Quit => "quit".into(),
        }
    }

    fn default_key(self) -> Key {
        match self {
            Self::Steer(set, direction) => STEERING_SETS[set.0][place_of(direction)],
            Self::Press(key) => key.default,
            Self::Quit => Key::at('Q'),
        }
    }
}

fn place_of(direction: Direction) -> usize {
    WAYS.iter().take_while(|&&(way, _)| way != direction).count()
}

/// One key for each binding, and no key twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Binding, Key)>);

impl Bindings {
    /// The default keys for two sets of steering, these buttons, quitting and a party's other sets.
    pub fn new(buttons: impl IntoIterator<Item = &'static ButtonKey>) -> Self {
        let sets = |places: Range<usize>| places.map(KeySet).flat_map(KeySet::bindings);
        let usual =
            sets(0..2).chain(buttons.into_iter().map(Binding::Press)).chain([Binding::Quit]);
        let bindings = usual.chain(sets(2..STEERING_SETS.len()));
        Self(bindings.map(|binding| (binding, binding.default_key())).collect())
    }

    /// The same bindings, each on its default key.
    pub fn defaults(&self) -> Self {
        Self(self.all().map(|binding| (binding, binding.default_key())).collect())
    }

    pub fn all(&self) -> impl Iterator<Item = Binding> {
        self.0.iter().map(|&(binding, _)| binding)
    }

    pub fn key(&self, binding: Binding) -> Key {
        let bound = self.0.iter().find(|&&(known, _)| known == binding);
        bound.map_or(binding.default_key(), |&(_, key)| key)
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.iter().map(|&(_, key)| key)
    }

    pub fn binding_of(&self, key: Key) -> Option<Binding> {
        self.0.iter().find(|&&(_, bound)| bound == key).map(|&(binding, _)| binding)
    }

    /// Whether a key is free to bind: it has a name, and no fixed job during play or a pause.
    pub fn allows(key: Key) -> bool {
        let fixed =
            [Key::ESCAPE, Key::F11, Key::F12, Key::at('M')].contains(&key) || key.is_enter();
        !fixed && key.us_name().is_some()
    }

    /// Gives whatever has one of these keys its default again.
    pub fn unbind(&mut self, keys: &[Key]) {
        // A default may be held by another binding, which then gets the unwanted key in turn.
        while let Some(binding) = keys.iter().find_map(|&key| self.binding_of(key)) {
            self.bind(binding, binding.default_key());
        }
    }

    /// Binds a key. A binding that had it gets this one's old key, and is returned.
    pub fn bind(&mut self, binding: Binding, key: Key) -> Option<Binding> {
        let old = self.key(binding);
        let displaced = self.binding_of(key).filter(|&other| other != binding);
        for (other, bound) in &mut self.0 {
            if *other == binding {
                *bound = key;
            } else if Some(*other) == displaced {
                *bound = old;
            }
        }
        displaced
    }
}
