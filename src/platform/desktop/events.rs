//! SDL's events and keyboard layout, in our own terms.

use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::keys::{Key, Layout};
use crate::main_loop::Incoming;
use crate::scenes::{Chord, Event};

/// Appends what an event means to the arcade, if anything.
pub fn translate(event: SdlEvent, incoming: &mut Vec<Incoming>) {
    if may_change_layout(&event) {
        incoming.push(Incoming::Layout(layout()));
    }
    match event {
        SdlEvent::DropFile { filename, .. } => {
            incoming.push(Incoming::DroppedFile(filename.into()))
        }
        SdlEvent::TextInput { text, .. } => {
            incoming.extend(text.chars().map(Event::Text).map(Incoming::Event))
        }
        _ => incoming.extend(scene_event(&event).map(Incoming::Event)),
    }
}

fn scene_event(event: &SdlEvent) -> Option<Event> {
    match *event {
        SdlEvent::Quit { .. } => Some(Event::Closing),
        SdlEvent::Window { win_event: WindowEvent::FocusLost | WindowEvent::Minimized, .. } => {
            Some(Event::FocusLost)
        }
        SdlEvent::KeyUp { scancode, .. } => Some(Event::KeyUp(Key(scancode? as u16))),
        SdlEvent::KeyDown { scancode, keymod, repeat, .. } => {
            let key = match (Key(scancode? as u16), keymod.intersects(Mod::LALTMOD | Mod::RALTMOD))
            {
                (key, true) if key.is_enter() => Key::F11,
                // The desktop's own shortcut for changing windows.
                (Key::TAB, true) => return None,
                (key, _) => key,
            };
            let with_system_key = keymod.intersects(Mod::LGUIMOD | Mod::RGUIMOD);
            let is_chord = with_system_key || keymod.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD);
            let with_shift = keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
            Some(match (is_chord && !key.is_modifier(), repeat) {
                (true, is_repeat) => {
                    Event::Chord(Chord { key, with_system_key, with_shift, is_repeat })
                }
                (false, true) => Event::KeyRepeat(key),
                (false, false) => Event::KeyDown(key),
            })
        }
        _ => None,
    }
}

fn may_change_layout(event: &SdlEvent) -> bool {
    const KEYMAP_CHANGED: u32 = sdl2::sys::SDL_EventType::SDL_KEYMAPCHANGED as u32;
    matches!(
        event,
        SdlEvent::Unknown { type_: KEYMAP_CHANGED, .. }
            | SdlEvent::Window { win_event: WindowEvent::FocusGained, .. }
    )
}

pub fn layout() -> Layout {
    Layout::new(Key::named().filter_map(|(key, _)| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(key.0.into())?)?;
        Some((key, char::from_u32(keycode.into_i32() as u32)?))
    }))
}
