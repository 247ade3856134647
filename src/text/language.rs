//! The languages that the window can speak.

use std::borrow::Cow;

use super::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// English in Cyrillic letters and 40% longer, which shows what would not fit or be translated.
    #[cfg(test)]
    MadeUp,
}

impl Language {
    /// A message's words for a count, with the names of its values in braces.
    pub(super) fn pattern(self, message: Message, count: Option<i64>) -> Cow<'static, str> {
        match self {
            Self::English => message.pattern(count).into(),
            #[cfg(test)]
            Self::MadeUp => made_up(message.pattern(count)).into(),
        }
    }
}

#[cfg(test)]
fn made_up(english: &str) -> String {
    // Each letter is about as wide as the Latin one in its place.
    const SMALL: &str = "аьсбегдніјкімпорчгѕтцчмхуз";
    const CAPITALS: &str = "АВСБЕГЭНІЈКГМИОРЄЯЅТЦУШХЧЗ";
    let (mut words, mut is_in_a_name, mut owed) = (String::new(), false, 0);
    for character in english.chars() {
        is_in_a_name = character == '{' || (is_in_a_name && character != '}');
        if is_in_a_name || !character.is_ascii_alphabetic() {
            words.push(character);
            owed += if character == ' ' { 40 } else { 0 };
            continue;
        }
        let letters = if character.is_ascii_lowercase() { SMALL } else { CAPITALS };
        let place = usize::from(character.to_ascii_lowercase() as u8 - b'a');
        owed += 40;
        words.extend(std::iter::repeat_n(letters.chars().nth(place).unwrap(), 1 + owed / 100));
        owed %= 100;
    }
    words
}
