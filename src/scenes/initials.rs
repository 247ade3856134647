//! Entering three initials, by typing or with the arrows.

use crate::core::Ticks;
use crate::gfx::{Click, Colour, DrawList, Point, Rect, Sprite, Style};
use crate::keys::{Key, Layout};
use crate::store::Initials;
use crate::ui::blink;

const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
const LAST: usize = 2;

pub struct InitialsField {
    letters: [char; 3],
    /// One past the last letter when all three are typed.
    cursor: usize,
    /// The letters are still those offered, and the first one typed replaces them.
    untouched: bool,
}

impl InitialsField {
    pub fn offering(last: Option<Initials>) -> Self {
        Self { letters: last.unwrap_or(Initials::DEFAULT).0, cursor: 0, untouched: true }
    }

    pub fn initials(&self) -> Initials {
        Initials(self.letters)
    }

    /// Says whether the key did anything.
    pub fn press(&mut self, key: Key, layout: &Layout) -> bool {
        let at = self.cursor.min(LAST);
        match (key, layout.initial(key)) {
            (Key::LEFT, _) => self.cursor = at.saturating_sub(1),
            (Key::RIGHT, _) => self.cursor = (at + 1).min(LAST),
            (Key::UP, _) => self.spin(at, 1),
            (Key::DOWN, _) => self.spin(at, WHEEL.len() - 1),
            (Key::BACKSPACE, _) => self.rub_out(),
            (_, Some(letter)) if self.cursor <= LAST => {
                if self.untouched {
                    self.letters = Initials::NONE.0;
                }
                self.letters[at] = letter;
                self.cursor += 1;
            }
            _ => return false,
        }
        self.untouched = false;
        true
    }

    pub fn select(&mut self, slot: usize) {
        (self.cursor, self.untouched) = (slot.min(LAST), false);
    }

    fn spin(&mut self, at: usize, by: usize) {
        let now = WHEEL.iter().position(|&known| char::from(known) == self.letters[at]);
        self.letters[at] = WHEEL[(now.unwrap_or(WHEEL.len() - 1) + by) % WHEEL.len()].into();
    }

    fn rub_out(&mut self) {
        if self.untouched {
            self.cursor =
                self.letters.iter().rposition(|&letter| letter != Initials::BLANK).unwrap_or(0);
        } else if self.letters.get(self.cursor).is_none_or(|&letter| letter == Initials::BLANK) {
            self.cursor = self.cursor.saturating_sub(1);
        }
        self.letters[self.cursor] = Initials::BLANK;
    }

    pub fn draw(&self, list: &mut DrawList, centre: Point, age: Ticks) {
        for (index, letter) in self.letters.iter().enumerate() {
            let slot = Rect::around(centre.moved(24 * (index as i32 - 1), 0), 20, 22);
            let current = index == self.cursor;
            list.rounded(slot, if current { Colour::Gold } else { Colour::Violet });
            list.fill(slot.inset(1, 1), Colour::Dusk);
            list.text(slot, Style::large(Colour::White).centred(), letter.to_string());
            list.spot(slot, Click::item(index));
            list.spot(slot.row(-9, 9), Click::item(index).then(Key::UP));
            list.spot(slot.row(slot.h, 9), Click::item(index).then(Key::DOWN));
            if current {
                let reach = 15 + i32::from(blink(age));
                list.centred(Sprite::Pointer, 0, slot.centre().moved(0, -reach));
                list.centred(Sprite::Pointer, 2, slot.centre().moved(0, reach - 1));
            }
        }
    }
}
