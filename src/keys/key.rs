//! A key's position, and its name on the player's own keyboard.

use std::collections::HashMap;

use serde::Serialize;

use crate::core::Direction;

/// A position on the keyboard, by its USB usage number, which is also SDL's scancode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Key(pub u16);

/// What a US keyboard has at each position, from number 4 on.
const US_NAMES: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 \
    Enter Esc Bksp Tab Space - = [ ] \\ Hash ; ' ` , . / Caps \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Print Scroll Pause Insert Home PgUp Delete End PgDn \
    Right Left Down Up NumLk Num/ Num* Num- Num+ NumEnter \
    Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9 Num0 Num. ISO Menu";
/// The names of the modifier keys, from number 224 on.
const MODIFIER_NAMES: &str = "LCtrl LShift LAlt LSuper RCtrl RShift RAlt RSuper";

impl Key {
    pub const ENTER: Self = Self(40);
    pub const ESCAPE: Self = Self(41);
    pub const BACKSPACE: Self = Self(42);
    pub const TAB: Self = Self(43);
    pub const SPACE: Self = Self(44);
    pub const SLASH: Self = Self(56);
    pub const F11: Self = Self(68);
    pub const F12: Self = Self(69);
    pub const HOME: Self = Self(74);
    pub const PAGE_UP: Self = Self(75);
    pub const DELETE: Self = Self(76);
    pub const END: Self = Self(77);
    pub const PAGE_DOWN: Self = Self(78);
    pub const RIGHT: Self = Self(79);
    pub const LEFT: Self = Self(80);
    pub const DOWN: Self = Self(81);
    pub const UP: Self = Self(82);
    pub const KEYPAD_ENTER: Self = Self(88);
    pub const MUTE: Self = Self::letter('M');
    pub const SYSTEM: [Self; 2] = [Self(227), Self(231)];
    /// Ctrl and the system's key. While one is held, a browser takes other keys for its shortcuts.
    pub const KEPT_BY_BROWSERS: [Self; 4] = [Self(224), Self(228), Self(227), Self(231)];
    /// The number at which the keys that stand for letters begin, past every position.
    const FIRST_LETTER: u16 = 1024;

    /// The key where a US keyboard has this capital letter.
    pub const fn at(letter: char) -> Self {
        Self(4 + letter as u16 - 'A' as u16)
    }

    pub const fn arrow(way: Direction) -> Self {
        [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT][way as usize]
    }

    pub fn as_arrow(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| Self::arrow(way) == self)
    }

    /// The key of the top row that has this digit, from 1 to 9.
    pub const fn digit(digit: u16) -> Self {
        Self(29 + digit)
    }

    /// Whichever key stands for this capital letter just now: see [`super::LetterKeys`].
    pub const fn letter(letter: char) -> Self {
        Self(Self::FIRST_LETTER + letter as u16)
    }

    pub fn as_letter(self) -> Option<char> {
        char::from_u32(self.0.checked_sub(Self::FIRST_LETTER)?.into())
    }

    pub fn is_modifier(self) -> bool {
        (224..232).contains(&self.0)
    }

    /// Every key that has a name, with its name on a US keyboard.
    pub fn named() -> impl Iterator<Item = (Self, &'static str)> {
        let from = |first, names: &'static str| (first..).map(Self).zip(names.split(' '));
        from(4, US_NAMES).chain(from(224, MODIFIER_NAMES))
    }

    pub fn us_name(self) -> Option<&'static str> {
        Self::named().find(|&(key, _)| key == self).map(|(_, name)| name)
    }

    pub fn from_us_name(name: &str) -> Option<Self> {
        let synonyms =
            [("Escape", "Esc"), ("Return", "Enter"), ("Backspace", "Bksp"), ("CapsLock", "Caps")];
        let synonym = synonyms.into_iter().find(|(long, _)| long.eq_ignore_ascii_case(name));
        let short = synonym.map_or(name, |(_, short)| short);
        Self::named().find(|(_, known)| known.eq_ignore_ascii_case(short)).map(|(key, _)| key)
    }

    pub fn is_enter(self) -> bool {
        matches!(self, Self::ENTER | Self::KEYPAD_ENTER)
    }
}

/// The character that each key types on the player's keyboard.
#[derive(Clone, Debug, Default)]
pub struct Layout(HashMap<Key, char>);

impl Layout {
    /// Keeps only what the fonts can show. Keyboards for other scripts carry the US letters too.
    pub fn new(characters: impl IntoIterator<Item = (Key, char)>) -> Self {
        let capital = |character: char| match character {
            '!'..='~' => Some(character.to_ascii_uppercase()),
            'ß' | 'ÿ' => Some(character),
            'À'..='þ' if character.is_alphabetic() => character.to_uppercase().next(),
            _ => None,
        };
        let shown = characters.into_iter().filter_map(|(key, typed)| Some((key, capital(typed)?)));
        Self(shown.collect())
    }

    /// The key that is printed with a capital letter.
    pub fn key_of(&self, letter: char) -> Option<Key> {
        let typing = self.0.iter().filter(|&(_, &typed)| typed == letter).map(|(&key, _)| key);
        let as_in_the_us = Some(Key::at(letter)).filter(|key| !self.0.contains_key(key));
        typing.min_by_key(|key| key.0).or(as_in_the_us)
    }

    /// What to call a key in a prompt.
    pub fn name(&self, key: Key) -> String {
        match (self.0.get(&key), key) {
            (Some(character), _) => character.to_string(),
            (None, Key::LEFT) => "←".into(),
            (None, Key::RIGHT) => "→".into(),
            (None, Key::UP) => "↑".into(),
            (None, Key::DOWN) => "↓".into(),
            (None, _) => key.us_name().unwrap_or("?").into(),
        }
    }

    /// The capital letter or digit that a key types, if any.
    pub fn initial(&self, key: Key) -> Option<char> {
        let name = self.name(key);
        let character: char = name.strip_prefix("Num").unwrap_or(&name).parse().ok()?;
        character.is_alphanumeric().then_some(character)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_line_up_with_the_usb_numbers() {
        let known =
            [(Key::at('Z'), "Z"), (Key::SPACE, "Space"), (Key::F12, "F12"), (Key::UP, "Up")];
        for (key, name) in
            known.into_iter().chain([(Key::KEYPAD_ENTER, "NumEnter"), (Key(101), "Menu")])
        {
            assert_eq!(Key::from_us_name(&name.to_lowercase()), Some(key));
        }
    }

    #[test]
    fn a_key_is_named_by_the_layout_unless_the_font_lacks_its_script() {
        let layout = Layout::new([(Key::at('W'), 'z'), (Key::at('A'), 'ф'), (Key(51), 'ö')]);
        assert_eq!(
            [Key::at('W'), Key::at('A'), Key(51)].map(|key| layout.name(key)),
            ["Z", "A", "Ö"]
        );
        assert_eq!(
            [Key(89), Key::SPACE, Key::UP].map(|key| layout.initial(key)),
            [Some('1'), None, None]
        );
    }
}
