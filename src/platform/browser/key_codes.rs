//! A browser's names for the positions of keys.

use crate::keys::Key;

/// The other keys' names, in the order of [`Key::named`], after the letters and the digits.
const OTHERS: &str = "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight \
    Backslash IntlHash Semicolon Quote Backquote Comma Period Slash CapsLock \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause Insert Home PageUp Delete \
    End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply \
    NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 \
    Numpad8 Numpad9 Numpad0 NumpadDecimal IntlBackslash ContextMenu \
    ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight";
const LETTERS_AND_DIGITS: usize = 36;

pub fn key_of(code: &str) -> Option<Key> {
    match code.strip_prefix("Key").or_else(|| code.strip_prefix("Digit")) {
        Some(name) => Key::from_us_name(name),
        None => {
            let place = OTHERS.split(' ').position(|known| known == code)?;
            Key::named().nth(LETTERS_AND_DIGITS + place).map(|(key, _)| key)
        }
    }
}
