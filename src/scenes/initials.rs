//! Entering three initials: by typing, with the arrows, or on a phone's own keyboard.

use super::{Context, Event};
use crate::core::Direction;
use crate::gfx::{Colour, Style};
use crate::keys::{Action, ActionId, Key, Offer, PadButton};
use crate::store::Initials;
use crate::text::{Text, text};
use crate::ui::layout::{Node, column, label, row};
use crate::ui::parts;

const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
const LAST: usize = 2;
const NEXT_LETTER: ActionId = ActionId::Own("next letter");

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

    /// The main action saves.
    pub fn actions(&self, leave: Action, context: &Context) -> Vec<Action> {
        let arrows = Action::arrows(&Direction::ALL, Text::NONE).offered(Offer::Shortcut);
        let save = Action::main(text!("Save")).without_space();
        if context.has_pad() && self.cursor < LAST {
            // As on a cabinet, the button takes one letter at a time.
            let next = Action::keyless(NEXT_LETTER, text!("Next letter")).on_pad(&[PadButton::A]);
            return vec![next, save.on_pad(&[PadButton::Start]), leave, arrows];
        }
        vec![save, leave, arrows]
    }

    /// Says whether the event was one that edits the letters.
    pub fn take(&mut self, event: Event, context: &Context) -> bool {
        let typed = match event {
            Event::KeyDown(key) => context.layout.initial(key),
            Event::Text(typed) => typed.to_uppercase().next().filter(|&it| Initials::allows(it)),
            _ => None,
        };
        match (event.action(), event) {
            (Some(NEXT_LETTER), _) => self.steer(Direction::Right),
            (Some(ActionId::Move(way)), _) => self.steer(way),
            (Some(ActionId::Select(slot)), _) => self.select(slot),
            (Some(ActionId::Nudge(slot, way)), _) => {
                self.select(slot);
                self.steer(way);
            }
            (_, Event::Erase | Event::KeyDown(Key::BACKSPACE)) => self.rub_out(),
            _ => return typed.is_some_and(|letter| self.type_letter(letter)),
        }
        true
    }

    /// Says whether there was room for the letter.
    fn type_letter(&mut self, letter: char) -> bool {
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
    fn steer(&mut self, way: Direction) {
        let at = self.cursor.min(LAST);
        match way {
            Direction::Left => self.cursor = at.saturating_sub(1),
            Direction::Right => self.cursor = (at + 1).min(LAST),
            Direction::Up => self.spin(at, 1),
            Direction::Down => self.spin(at, WHEEL.len() - 1),
        }
        self.untouched = false;
    }

    fn select(&mut self, slot: usize) {
        (self.cursor, self.untouched) = (slot.min(LAST), false);
    }

    fn spin(&mut self, at: usize, by: usize) {
        let now = WHEEL.iter().position(|&known| char::from(known) == self.letters[at]);
        self.letters[at] = WHEEL[(now.unwrap_or(WHEEL.len() - 1) + by) % WHEEL.len()].into();
    }

    fn rub_out(&mut self) {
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
