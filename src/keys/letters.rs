//! Keys that are chosen for their letter, such as Z for undo, follow it round the keyboard.

use super::{Key, Layout};

/// Where each of a scene's letters is.
#[derive(Clone, Debug, Default)]
pub struct LetterKeys(Vec<(char, Key)>);

impl LetterKeys {
    /// Finds each letter's key. A letter whose key is `taken` keeps its position on a US keyboard.
    pub fn place(letters: impl Iterator<Item = char>, taken: &[Key], layout: &Layout) -> Self {
        let printed = |letter| (letter, layout.key_of(letter).unwrap_or(Key::at(letter)));
        let mut places: Vec<(char, Key)> = letters.map(printed).collect();
        // A letter that goes back to its US position may turn another out of it.
        while let Some(index) = places.iter().position(|&(letter, key)| {
            let is_kept = |&(other, held): &_| held == key && key == Key::at(other);
            key != Key::at(letter) && (taken.contains(&key) || places.iter().any(is_kept))
        }) {
            places[index].1 = Key::at(places[index].0);
        }
        places.retain(|(_, key)| !taken.contains(key));
        Self(places)
    }

    /// A [`Key::letter`] if the position stands for one, and otherwise the position.
    pub fn meaning_of(&self, position: Key) -> Key {
        let found = self.0.iter().find(|&&(_, key)| key == position);
        found.map_or(position, |&(letter, _)| Key::letter(letter))
    }

    /// What to call a letter's key, or any other, in a prompt.
    pub fn name(&self, key: Key, layout: &Layout) -> String {
        let Some(letter) = key.as_letter() else { return layout.name(key) };
        let found = self.0.iter().find(|&&(known, _)| known == letter);
        found.map_or(letter.into(), |&(_, position)| layout.name(position))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The US letters of the positions that `letters` get, where W, A, S and D steer.
    fn places(letters: &str, us: &str, printed: &str) -> String {
        let layout = Layout::new(us.chars().map(Key::at).zip(printed.chars()));
        let keys = LetterKeys::place(letters.chars(), &['W', 'A', 'S', 'D'].map(Key::at), &layout);
        keys.0.iter().map(|(_, key)| key.us_name().unwrap()).collect()
    }

    #[test]
    fn a_letter_follows_its_key_unless_that_steers() {
        assert_eq!(places("ZY", "YZ", "zy"), "YZ");
        assert_eq!(places("QT", "QAWZ", "aqzw"), "QT");
        assert_eq!(places("ZY", "ZY", "ян"), "ZY");
    }

    #[test]
    fn no_two_letters_share_a_key() {
        // On Dvorak, O lies under a steering key, and R where O then stays.
        assert_eq!(places("ORL", "SORPL", "orpln"), "ORP");
    }
}
