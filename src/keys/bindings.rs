//! The keys of play, which can be rebound. Menu keys are fixed, so nobody can lock themselves out.

use super::Key;
use crate::games::{Button, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Button),
    /// The second set of steering keys.
    AlsoSteer(Direction),
    Quit,
}

/// Each action with its name in the settings file and its first key.
const DEFAULTS: [(Action, &str, Key); 14] = [
    (Action::steer(Direction::Up), "up", Key::at('W')),
    (Action::steer(Direction::Left), "left", Key::at('A')),
    (Action::steer(Direction::Down), "down", Key::at('S')),
    (Action::steer(Direction::Right), "right", Key::at('D')),
    (Action::AlsoSteer(Direction::Up), "up-2", Key::UP),
    (Action::AlsoSteer(Direction::Left), "left-2", Key::LEFT),
    (Action::AlsoSteer(Direction::Down), "down-2", Key::DOWN),
    (Action::AlsoSteer(Direction::Right), "right-2", Key::RIGHT),
    (Action::Press(Button::Release), "release", Key::at('P')),
    (Action::Press(Button::Shoot), "shoot", Key::SPACE),
    (Action::Press(Button::Hard), "hard", Key::at('H')),
    (Action::Press(Button::Wrap), "wrap", Key::at('T')),
    (Action::Press(Button::Obstacles), "obstacles", Key::at('O')),
    (Action::Quit, "quit", Key::at('Q')),
];

impl Action {
    pub const fn steer(direction: Direction) -> Self {
        Self::Press(Button::Steer(direction))
    }

    pub fn all() -> [Self; DEFAULTS.len()] {
        DEFAULTS.map(|(action, ..)| action)
    }

    pub fn slug(self) -> &'static str {
        DEFAULTS[self.index()].1
    }

    pub fn button(self) -> Option<Button> {
        match self {
            Self::Press(button) => Some(button),
            Self::AlsoSteer(direction) => Some(Button::Steer(direction)),
            Self::Quit => None,
        }
    }

    fn index(self) -> usize {
        Self::all().iter().position(|&action| action == self).expect("every action has a default")
    }
}

/// One key for each action, and no key twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([Key; DEFAULTS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(DEFAULTS.map(|(.., key)| key))
    }
}

impl Bindings {
    pub fn key(&self, action: Action) -> Key {
        self.0[action.index()]
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        Some(DEFAULTS[self.0.iter().position(|&bound| bound == key)?].0)
    }

    /// Whether a key is free to bind: it has a name, and no fixed job during play or a pause.
    pub fn allows(key: Key) -> bool {
        let fixed = [Key::ESCAPE, Key::F11, Key::F12, Key::MUTE].contains(&key) || key.is_enter();
        !fixed && key.us_name().is_some()
    }

    /// Binds a key. An action that had it gets this one's old key, and is returned.
    pub fn bind(&mut self, action: Action, key: Key) -> Option<Action> {
        let displaced = self.action(key).filter(|&other| other != action);
        if let Some(other) = displaced {
            self.0[other.index()] = self.key(action);
        }
        self.0[action.index()] = key;
        displaced
    }
}
