//! The two bitmap fonts of `assets/font/`, and how text is measured and fitted.

use super::Rect;
use crate::text::{Language, Text};

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// Stands in for a character that the font lacks.
const UNKNOWN: char = '□';
const LETTER_GAP: i32 = 1;
const NO_BREAK_SPACE: char = '\u{a0}';
/// Shows only where a word that is too long for its line is broken.
const SOFT_HYPHEN: char = '\u{ad}';

struct Typeface {
    /// The rows above the capitals, for accents.
    headroom: i32,
    capitals: i32,
    space: i32,
    /// Each glyph's place in the sheet, in order of character.
    glyphs: &'static [(char, Rect)],
}

impl Font {
    /// The height of the capitals.
    pub fn height(self) -> i32 {
        self.face().capitals
    }

    /// From the top of one line to the top of the next.
    pub fn line_height(self) -> i32 {
        self.height() * 10 / 7
    }

    pub(super) fn headroom(self) -> i32 {
        self.face().headroom
    }

    fn find(self, character: char) -> Option<Rect> {
        let glyphs = self.face().glyphs;
        // The table begins with all of ASCII, which is most of what is drawn.
        if character.is_ascii_graphic() {
            return Some(glyphs[character as usize - '!' as usize].1);
        }
        glyphs.binary_search_by_key(&character, |&(known, _)| known).ok().map(|at| glyphs[at].1)
    }

    /// A character's place in the sheet, if it has ink, and how far it moves the pen.
    pub(super) fn glyph(self, character: char) -> (Option<Rect>, i32) {
        match character {
            ' ' | NO_BREAK_SPACE => return (None, self.face().space),
            SOFT_HYPHEN => return (None, 0),
            _ => {}
        }
        let place = self.find(character).or_else(|| self.find(UNKNOWN));
        (place, place.map_or(self.face().space, |place| place.w + LETTER_GAP))
    }

    pub fn width(self, text: &str) -> i32 {
        (text.chars().map(|character| self.glyph(character).1).sum::<i32>() - LETTER_GAP).max(0)
    }

    pub fn width_in(self, language: Language, text: &Text) -> i32 {
        self.width(&text.in_language(language))
    }

    /// The text, or as much of it as fits with an ellipsis.
    pub fn fit(self, text: &str, room: i32) -> String {
        if self.width(text) <= room {
            return text.into();
        }
        let mut left = room - self.width("…");
        let fits = |&character: &char| {
            left -= self.glyph(character).1;
            left >= 0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }

    /// The least room in which [`Self::wrap`] breaks only at spaces and soft hyphens.
    pub fn narrowest(self, text: &str) -> i32 {
        let width = |piece: &str| match piece.ends_with(SOFT_HYPHEN) {
            true => self.width(piece) + self.glyph('-').1,
            false => self.width(piece.trim_end_matches(' ')),
        };
        text.split_inclusive([' ', SOFT_HYPHEN]).map(width).max().unwrap_or(0)
    }

    /// Breaks text into lines at spaces, and inside a word only if it is too long for a line.
    pub fn wrap(self, text: &str, room: i32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let words = text.split(|it: char| it.is_whitespace() && it != NO_BREAK_SPACE);
        for word in words.filter(|word| !word.is_empty()) {
            let space = self.face().space + LETTER_GAP;
            if !line.is_empty() && self.width(&line) + space + self.width(word) > room {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line.push(' ');
            }
            let mut width = self.width(&line);
            for character in word.chars() {
                if character != SOFT_HYPHEN && width + self.glyph(character).1 > room {
                    lines.push(self.break_off(&mut line, room));
                    width = self.width(&line);
                }
                width += self.glyph(character).1 - if line.is_empty() { LETTER_GAP } else { 0 };
                line.push(character);
            }
        }
        lines.push(line);
        lines
    }

    /// Takes from a word that fills its line all up to its last hyphen, or else all of it.
    fn break_off(self, word: &mut String, room: i32) -> String {
        for (at, hyphen) in word.rmatch_indices(['-', SOFT_HYPHEN]) {
            let start = format!("{}-", &word[..at]);
            if at > 0 && self.width(&start) <= room {
                *word = word[at + hyphen.len()..].into();
                return start;
            }
        }
        std::mem::take(word)
    }
}

/// Whether both fonts have every character, so that none would come out as a box.
pub fn can_show(text: &str) -> bool {
    [Font::Small, Font::Large]
        .into_iter()
        .all(|font| text.chars().all(|character| font.glyph(character) != font.glyph(UNKNOWN)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_fonts_have_ascii_and_every_latin_1_letter() {
        let letters = ('À'..='ÿ').filter(|character| character.is_alphabetic());
        for face in [Font::Small.face(), Font::Large.face()] {
            assert!(('!'..='~').zip(face.glyphs).all(|(wanted, &(found, _))| found == wanted));
        }
        for character in letters {
            assert!(Font::Small.find(character).is_some(), "small {character}");
            assert!(Font::Large.find(character).is_some(), "large {character}");
        }
    }

    fn greek() -> impl Iterator<Item = char> {
        ('Ά'..='ώ').filter(|character| character.is_alphabetic())
    }

    fn cyrillic() -> impl Iterator<Item = char> {
        ('Ѐ'..='џ').chain(['Ґ', 'ґ'])
    }

    #[test]
    fn both_fonts_have_latin_extended_a_greek_and_cyrillic() {
        for character in ('Ā'..='ſ').chain('Ș'..='ț').chain(greek()).chain(cyrillic()) {
            assert!(Font::Small.find(character).is_some(), "small {character}");
            assert!(Font::Large.find(character).is_some(), "large {character}");
        }
    }

    /// Glyphs with the same picture share a place in the sheet.
    #[test]
    fn no_two_letters_of_one_alphabet_look_the_same() {
        let latin =
            ('A'..='ſ').filter(|&letter| letter.is_alphabetic() && !"ªµºÐ".contains(letter));
        for alphabet in [latin.collect::<Vec<_>>(), greek().collect(), cyrillic().collect()] {
            for font in [Font::Small, Font::Large] {
                for (index, &one) in alphabet.iter().enumerate() {
                    for &other in &alphabet[index + 1..] {
                        assert_ne!(font.find(one), font.find(other), "{font:?} {one} {other}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_look_alike_shares_the_glyph_of_its_latin_letter() {
        for font in [Font::Small, Font::Large] {
            assert_eq!(['\u{391}', '\u{410}'].map(|letter| font.find(letter)), [font.find('A'); 2]);
        }
    }

    #[test]
    fn a_line_never_breaks_at_a_no_break_space() {
        let room = Font::Small.width("Manche gagnée");
        assert_eq!(Font::Small.wrap("Manche gagnée\u{a0}!", room), ["Manche", "gagnée\u{a0}!"]);
    }

    #[test]
    fn a_soft_hyphen_shows_only_where_its_word_must_break() {
        let (font, word) = (Font::Small, "Schwierig\u{ad}keit");
        assert_eq!(font.width(word), font.width("Schwierigkeit"));
        assert_eq!(font.wrap(word, font.width(word)), [word]);
        assert_eq!(font.wrap(word, font.narrowest(word)), ["Schwierig-", "keit"]);
    }

    #[test]
    fn an_unknown_character_shows_as_a_box() {
        assert_eq!(Font::Small.glyph('蛇').0, Some(Font::Small.find(UNKNOWN).unwrap()));
    }

    #[test]
    fn fitted_and_wrapped_text_stays_within_its_room() {
        let text = "The quick brown /a/very/long/path/with/no/spaces/in/it fox";
        for room in 20..300 {
            assert!(Font::Small.width(&Font::Small.fit(text, room)) <= room);
            let lines = Font::Small.wrap(text, room);
            assert!(lines.iter().all(|line| Font::Small.width(line) <= room));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
