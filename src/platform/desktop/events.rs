//! SDL's events and keyboard layout, in our own terms.

use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use crate::core::Direction;
use crate::gfx::Point;
use crate::keys::{Key, Layout};
use crate::main_loop::Incoming;
use crate::scenes::{Contact, Event, Modifiers, Opening, Phase, Pointer};

/// Appends what an event means to the arcade, if anything. `point_at` finds a place in the picture.
pub fn translate(
    event: SdlEvent,
    point_at: impl Fn(i32, i32) -> Point,
    incoming: &mut Vec<Incoming>,
) {
    if may_change_layout(&event) {
        incoming.push(Incoming::Layout(layout()));
    }
    incoming.extend(pointer(&event, point_at).map(Incoming::Pointer));
    match event {
        SdlEvent::DropFile { filename, .. } => {
            incoming.push(Incoming::Received(Opening::File(filename.into())))
        }
        SdlEvent::DropText { filename: text, .. } => incoming.push(Incoming::Pasted(text)),
        SdlEvent::Window { win_event: WindowEvent::FocusGained, .. } => {
            incoming.push(Incoming::OutsideSave)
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
            let modifiers = Modifiers {
                shift: keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
                alt: keymod.intersects(Mod::LALTMOD | Mod::RALTMOD),
                control: keymod.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD),
                system: keymod.intersects(Mod::LGUIMOD | Mod::RGUIMOD),
            };
            modifiers.with(Key(scancode? as u16), repeat)
        }
        _ => None,
    }
}

/// SDL passes the first finger off as a mouse, with an id of its own.
fn pointer(event: &SdlEvent, point_at: impl Fn(i32, i32) -> Point) -> Option<Pointer> {
    const FINGER: u32 = u32::MAX;
    let (which, button, phase, x, y) = match *event {
        SdlEvent::MouseButtonDown { which, mouse_btn, x, y, .. } => {
            (which, mouse_btn, Phase::Down, x, y)
        }
        SdlEvent::MouseButtonUp { which, mouse_btn, x, y, .. } => {
            (which, mouse_btn, Phase::Up, x, y)
        }
        SdlEvent::MouseMotion { which, x, y, .. } => (which, MouseButton::Left, Phase::Move, x, y),
        SdlEvent::MouseWheel { which, y, mouse_x, mouse_y, .. } if y != 0 => {
            let way = if y > 0 { Direction::Up } else { Direction::Down };
            (which, MouseButton::Left, Phase::Wheel(way), mouse_x, mouse_y)
        }
        SdlEvent::Window { win_event: WindowEvent::Leave, .. } => {
            (0, MouseButton::Left, Phase::Gone, 0, 0)
        }
        _ => return None,
    };
    let contact = match button {
        MouseButton::Left if which == FINGER => Contact::Finger(0),
        MouseButton::Left => Contact::Mouse,
        MouseButton::Right => Contact::RightButton,
        _ => return None,
    };
    Some(Pointer { contact, phase, at: point_at(x, y) })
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
