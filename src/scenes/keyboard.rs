//! What a key means to the scene on top: its position, its letter, a shortcut, or nothing.

use super::menu::STEERING;
use super::{Behaviour, Context, Event};
use crate::keys::{Action, Key, LetterKeys};

/// A key that is pressed, or repeats, with Ctrl or the system's key held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    /// Cmd, Super or the Windows key.
    pub with_system_key: bool,
    pub with_shift: bool,
    pub is_repeat: bool,
}

/// The keys that are held while another goes down.
#[derive(Clone, Copy, Debug)]
pub struct Modifiers {
    pub shift: bool,
    pub alt: bool,
    pub control: bool,
    pub system: bool,
}

impl Modifiers {
    /// What a key going down means. `None` for the desktop's own shortcut for changing windows.
    pub fn with(self, key: Key, is_repeat: bool) -> Option<Event> {
        let key = match key {
            _ if self.alt && key.is_enter() => Key::F11,
            Key::TAB if self.alt => return None,
            key => key,
        };
        let (with_system_key, with_shift) = (self.system, self.shift);
        Some(match ((self.system || self.control) && !key.is_modifier(), is_repeat) {
            (true, _) => Event::Chord(Chord { key, with_system_key, with_shift, is_repeat }),
            (false, true) => Event::KeyRepeat(key),
            (false, false) => Event::KeyDown(key),
        })
    }
}

/// The keys that a scene takes by their position, and that no letter may therefore have.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum ByPosition {
    #[default]
    MenuSteering,
    MenuSteeringAndQuit,
    Bindings,
    Nothing,
}

/// Finds the keys for a scene's letters, on this keyboard and around the player's bindings.
pub(super) fn place_letters(behaviour: Behaviour, context: &Context) -> LetterKeys {
    let bindings = &context.settings().keys;
    let steering = STEERING.into_iter().map(|(_, key, _)| key);
    let taken: Vec<Key> = match behaviour.by_position {
        ByPosition::MenuSteering => steering.collect(),
        ByPosition::MenuSteeringAndQuit => steering.chain([bindings.key(Action::Quit)]).collect(),
        ByPosition::Bindings => bindings.keys().collect(),
        ByPosition::Nothing => Vec::new(),
    };
    let keys = behaviour.letters.iter().chain([&Key::MUTE]);
    LetterKeys::place(keys.filter_map(|key| key.as_letter()), &taken, &context.layout)
}

/// An event as a scene should see it. `None` for a shortcut that is meant for the desktop.
pub(super) fn interpret(event: Event, behaviour: Behaviour, context: &Context) -> Option<Event> {
    let meaning = |key| if behaviour.typing { key } else { context.letters.meaning_of(key) };
    Some(match event {
        Event::KeyDown(key) => Event::KeyDown(meaning(key)),
        Event::KeyRepeat(key) => Event::KeyRepeat(meaning(key)),
        Event::KeyUp(key) => Event::KeyUp(meaning(key)),
        Event::Chord(chord) => {
            let plays_with_system_key =
                || context.settings().keys.keys().any(|key| Key::SYSTEM.contains(&key));
            let key = match behaviour.shortcuts {
                Some(shortcut) => shortcut(context.layout.initial(chord.key)?, chord.with_shift)?,
                None if chord.with_system_key && !plays_with_system_key() => return None,
                None => meaning(chord.key),
            };
            if chord.is_repeat { Event::KeyRepeat(key) } else { Event::KeyDown(key) }
        }
        other => other,
    })
}
