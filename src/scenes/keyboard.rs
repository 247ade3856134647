//! What a key means to the scene on top: one of its actions, by position, letter or shortcut.

use super::{Behaviour, Context, Event};
use crate::core::Direction;
use crate::keys::{Action, ActionId, Key, LetterKeys, Shortcut};

/// The keys that move in a menu, besides the arrows.
const STEERING: [(Key, Direction); 4] = [
    (Key::at('W'), Direction::Up),
    (Key::at('A'), Direction::Left),
    (Key::at('S'), Direction::Down),
    (Key::at('D'), Direction::Right),
];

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

/// Whether a key moves the choice in a menu.
pub(super) fn is_a_move(key: Key) -> bool {
    key.as_arrow().is_some() || STEERING.iter().any(|&(own, _)| own == key)
}

fn steering_keys(actions: &[Action], behaviour: Behaviour) -> &'static [(Key, Direction)] {
    let has_them = !behaviour.typing && !behaviour.arrows_only;
    if has_them && actions.iter().any(Action::is_arrows) { &STEERING } else { &[] }
}

/// Finds the keys for a scene's letters on this keyboard, around the keys that it takes by position.
pub(super) fn place_letters(
    actions: &[Action],
    behaviour: Behaviour,
    context: &Context,
) -> LetterKeys {
    let keys = || actions.iter().flat_map(Action::all_keys).chain([Key::MUTE]);
    let steering = steering_keys(actions, behaviour).iter().map(|&(key, _)| key);
    let taken = Vec::from_iter(steering.chain(keys().filter(|key| key.as_letter().is_none())));
    let mut letters = Vec::from_iter(keys().filter_map(Key::as_letter));
    letters.dedup();
    LetterKeys::place(letters.into_iter(), &taken, &context.layout)
}

/// A key's event as a scene should see it. `None` if it means nothing, or is meant for the desktop.
pub(super) fn interpret(
    event: Event,
    actions: &[Action],
    behaviour: Behaviour,
    context: &Context,
) -> Option<Event> {
    let (position, is_repeat) = match event {
        Event::KeyDown(key) | Event::KeyUp(key) => (key, false),
        Event::KeyRepeat(key) => (key, true),
        Event::Chord(chord) if actions.iter().any(|action| !action.shortcuts.is_empty()) => {
            let letter = context.layout.initial(chord.key)?;
            let shortcut = Shortcut { letter, with_shift: chord.with_shift };
            let action = actions.iter().find(|action| action.shortcuts.contains(&shortcut))?;
            return pressed(action.id, action.repeats, chord.is_repeat);
        }
        // Ctrl may be held as a key of play, and the system's key only if it is one.
        Event::Chord(chord) => {
            let plays_with_it = context.settings().keys.keys().any(|it| Key::SYSTEM.contains(&it));
            if chord.with_system_key && !plays_with_it {
                return None;
            }
            (chord.key, chord.is_repeat)
        }
        other => return Some(other),
    };
    let key = if behaviour.typing { position } else { context.letters.meaning_of(position) };
    let is_up = matches!(event, Event::KeyUp(_));
    match (action_for(key, actions, behaviour), is_up) {
        (Some((action, _)), true) => Some(Event::Release(action)),
        (Some((action, repeats)), false) => pressed(action, repeats, is_repeat),
        (None, true) => Some(Event::KeyUp(key)),
        (None, false) if key == Key::BACKSPACE && behaviour.takes_text => Some(Event::Erase),
        (None, false) => Some(if is_repeat { Event::KeyRepeat(key) } else { Event::KeyDown(key) }),
    }
}

fn pressed(action: ActionId, repeats: bool, is_repeat: bool) -> Option<Event> {
    if is_repeat { repeats.then_some(Event::Again(action)) } else { Some(Event::Action(action)) }
}

/// The action that a key does, and whether that repeats.
fn action_for(key: Key, actions: &[Action], behaviour: Behaviour) -> Option<(ActionId, bool)> {
    let key = if key.is_enter() { Key::ENTER } else { key };
    let has_it = |action: &&Action| !action.is_arrows() && action.all_keys().any(|own| own == key);
    if let Some(action) = actions.iter().find(has_it) {
        return Some((action.id, action.repeats));
    }
    let steering = steering_keys(actions, behaviour).iter().find(|&&(own, _)| own == key);
    let way = key.as_arrow().or(steering.map(|&(_, way)| way))?;
    actions.iter().any(Action::is_arrows).then_some((ActionId::Move(way), true))
}
