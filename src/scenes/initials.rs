//! Entering three initials: by typing, with the arrows, or on a phone's own keyboard.

use super::Context;
use crate::core::Direction;
use crate::gfx::{Colour, Style};
use crate::keys::ActionId;
use crate::store::Initials;
use crate::text::{Text, text};
use crate::ui::layout::{Node, column, label, row};
use crate::ui::parts;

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

    pub fn is_on_last_letter(&self) -> bool {
        self.cursor >= LAST
    }

    /// Says whether there was room for the letter.
    pub fn type_letter(&mut self, letter: char) -> bool {
        if self.cursor > LAST {
            return false;
        }
        if std::mem::take(&mut self.untouched) {
            self.letters = Initials::NONE.0;
        }
        self.letters[self.cursor] = letter;
        self.cursor += 1;
        true
    }

    /// Left and Right go from letter to letter, and Up and Down turn one.
    pub fn steer(&mut self, way: Direction) {
        let at = self.cursor.min(LAST);
        match way {
            Direction::Left => self.cursor = at.saturating_sub(1),
            Direction::Right => self.cursor = (at + 1).min(LAST),
            Direction::Up => self.spin(at, 1),
            Direction::Down => self.spin(at, WHEEL.len() - 1),
        }
        self.untouched = false;
    }

    pub fn select(&mut self, slot: usize) {
        (self.cursor, self.untouched) = (slot.min(LAST), false);
    }

    fn spin(&mut self, at: usize, by: usize) {
        let now = WHEEL.iter().position(|&known| char::from(known) == self.letters[at]);
        self.letters[at] = WHEEL[(now.unwrap_or(WHEEL.len() - 1) + by) % WHEEL.len()].into();
    }

    pub fn rub_out(&mut self) {
        if std::mem::take(&mut self.untouched) {
            self.cursor =
                self.letters.iter().rposition(|&letter| letter != Initials::BLANK).unwrap_or(0);
        } else if self.letters.get(self.cursor).is_none_or(|&letter| letter == Initials::BLANK) {
            self.cursor = self.cursor.saturating_sub(1);
        }
        self.letters[self.cursor] = Initials::BLANK;
    }

    /// With a phone's keyboard to bring up, the three letters are one thing to tap.
    pub fn node<'a>(&self, context: &Context, typing: ActionId) -> Node<'a> {
        let has_own_keyboard = context.is_touch() && context.is_in_browser();
        let slots = self.letters.iter().enumerate().map(|(index, letter)| {
            let edge = if index == self.cursor { Colour::Gold } else { Colour::Violet };
            let slot =
                label(Style::large(Colour::White).centred(), Text::verbatim(letter.to_string()));
            let side = if has_own_keyboard { 30 } else { 21 };
            let slot = slot.wide(side).at_least(side).on(move |list, area| {
                list.rounded(area, edge);
                list.fill(area.inset(1, 1), Colour::Dusk);
            });
            if has_own_keyboard {
                return slot;
            }
            let [up, down] = [Direction::Up, Direction::Down]
                .map(|it| parts::arrow(it, ActionId::Nudge(index, it)));
            column([up, slot.target(ActionId::Select(index)).chosen(index == self.cursor), down])
        });
        let slots = row(slots).gap(4).centred();
        if has_own_keyboard { slots.target(typing).named(text!("Initials")) } else { slots }
    }
}
