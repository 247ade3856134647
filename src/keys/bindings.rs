//! The keys of play, which can be rebound. Menu keys are fixed, so nobody can lock themselves out.

use std::ops::Range;

use super::Key;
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
}

/// One of the sets of steering keys, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySet(pub usize);

impl KeySet {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// The set's four steering actions, in the order of W, A, S and D.
    pub fn actions(self) -> [Action; 4] {
        WAYS.map(|(direction, _)| Action::Steer(self, direction))
    }
}

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(KeySet, Direction),
    Press(&'static ButtonKey),
    Quit,
}

impl Action {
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

    /// The action's name in the settings file, after `key-`.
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

/// One key for each action, and no key twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Action, Key)>);

impl Bindings {
    /// The default keys for two sets of steering, these buttons, quitting and a party's other sets.
    pub fn new(buttons: impl IntoIterator<Item = &'static ButtonKey>) -> Self {
        let sets = |places: Range<usize>| places.map(KeySet).flat_map(KeySet::actions);
        let usual = sets(0..2).chain(buttons.into_iter().map(Action::Press)).chain([Action::Quit]);
        let actions = usual.chain(sets(2..STEERING_SETS.len()));
        Self(actions.map(|action| (action, action.default_key())).collect())
    }

    /// These bindings' actions, each on its default key.
    pub fn defaults(&self) -> Self {
        Self(self.actions().map(|action| (action, action.default_key())).collect())
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.0.iter().map(|&(action, _)| action)
    }

    pub fn key(&self, action: Action) -> Key {
        let bound = self.0.iter().find(|&&(known, _)| known == action);
        bound.map_or(action.default_key(), |&(_, key)| key)
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.iter().map(|&(_, key)| key)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|&&(_, bound)| bound == key).map(|&(action, _)| action)
    }

    /// Whether a key is free to bind: it has a name, and no fixed job during play or a pause.
    pub fn allows(key: Key) -> bool {
        let fixed =
            [Key::ESCAPE, Key::F11, Key::F12, Key::at('M')].contains(&key) || key.is_enter();
        !fixed && key.us_name().is_some()
    }

    /// Binds a key. An action that had it gets this one's old key, and is returned.
    pub fn bind(&mut self, action: Action, key: Key) -> Option<Action> {
        let old = self.key(action);
        let displaced = self.action(key).filter(|&other| other != action);
        for (other, bound) in &mut self.0 {
            if *other == action {
                *bound = key;
            } else if Some(*other) == displaced {
                *bound = old;
            }
        }
        displaced
    }
}
