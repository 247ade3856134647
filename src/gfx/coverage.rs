//! Which text the fonts can show.

use super::Font;

/// Whether both fonts have every character, so that none would come out as a box.
pub fn can_show(text: &str) -> bool {
    [Font::Small, Font::Large].into_iter().all(|font| {
        let unknown = font.glyph(char::MAX);
        text.chars().all(|character| font.glyph(character) != unknown)
    })
}
