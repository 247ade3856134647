//! The editor's menu: a level's name and options, and the levels of the set.

use super::history::{History, State};
use crate::games::Direction;
use crate::gfx::{DrawList, Font, Rect};
use crate::keys::Key;
use crate::scenes::menu::{self, Press};
use crate::scenes::{Context, Event};
use crate::store::draft::{Craft, Sheet};
use crate::view::widgets::{self, BODY, CAPTION, HEADING, Hint};
use crate::view::{FIELD, blink};

const LONGEST_NAME: usize = 40;
const TIME_ATTACK_STEP: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Name,
    Author,
    TimeAttack,
    PowerUps,
    Ufo,
    ExtraLife,
    Goal,
    Wrap,
    SetName,
    Order,
    Add,
    Copy,
    Delete,
}

fn items(craft: Craft) -> Vec<(Item, &'static str)> {
    let own: &[_] = match craft {
        Craft::Bricks => &[
            (Item::TimeAttack, "Bricks descend"),
            (Item::PowerUps, "Power-ups"),
            (Item::Ufo, "UFO"),
            (Item::ExtraLife, "Extra life"),
        ],
        Craft::Snake => &[(Item::Goal, "Foods to eat"), (Item::Wrap, "Wrapping")],
    };
    let set = [
        (Item::SetName, "Set's name"),
        (Item::Order, "Place in the set"),
        (Item::Add, "Add a new level"),
        (Item::Copy, "Copy this level"),
        (Item::Delete, "Delete this level"),
    ];
    [&[(Item::Name, "Name"), (Item::Author, "Author")], own, &set].concat()
}

impl Item {
    fn text(self, state: &mut State) -> Option<&mut String> {
        match self {
            Self::Name => Some(&mut state.sheet_mut().name),
            Self::Author => Some(&mut state.sheet_mut().author),
            Self::SetName => Some(&mut state.draft.name),
            _ => None,
        }
    }

    fn is_command(self) -> bool {
        matches!(self, Self::Add | Self::Copy | Self::Delete)
    }

    /// Moves a value one notch up or down, or carries a command out.
    fn apply(self, state: &mut State, by: i32) {
        match self {
            Self::TimeAttack => {
                let seconds = &mut state.sheet_mut().time_attack;
                *seconds = match *seconds {
                    Some(now) => now.checked_add_signed(by * TIME_ATTACK_STEP as i32),
                    None => (by > 0).then_some(2 * TIME_ATTACK_STEP),
                };
            }
            Self::PowerUps => state.sheet_mut().power_ups ^= true,
            Self::Ufo => state.sheet_mut().ufo ^= true,
            Self::ExtraLife => state.sheet_mut().extra_life ^= true,
            Self::Goal => {
                state.sheet_mut().goal = state.sheet().goal.saturating_add_signed(by).max(1)
            }
            Self::Wrap => state.sheet_mut().wrap ^= true,
            Self::Order => state.reorder(by),
            Self::Add => state.insert(Sheet::blank(state.draft.craft)),
            Self::Copy => state.insert(state.sheet().clone()),
            Self::Delete => state.delete(),
            Self::Name | Self::Author | Self::SetName => {}
        }
    }

    fn value(self, state: &State) -> String {
        let (sheet, switch) = (state.sheet(), |on: bool| if on { "On" } else { "Off" }.to_owned());
        match self {
            Self::Name => sheet.name.clone(),
            Self::Author => sheet.author.clone(),
            Self::SetName => state.draft.name.clone(),
            Self::TimeAttack => {
                sheet.time_attack.map_or("Never".into(), |seconds| format!("After {seconds} s"))
            }
            Self::PowerUps => switch(sheet.power_ups),
            Self::Ufo => switch(sheet.ufo),
            Self::ExtraLife => switch(sheet.extra_life),
            Self::Goal => sheet.goal.to_string(),
            Self::Wrap => switch(sheet.wrap),
            Self::Order => format!("{} of {}", state.level + 1, state.draft.sheets.len()),
            Self::Add | Self::Copy | Self::Delete => String::new(),
        }
    }
}

#[derive(Default)]
pub struct Options {
    chosen: usize,
    /// A name as it is being typed.
    typing: Option<String>,
}

impl Options {
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Says whether the menu stays open.
    pub fn handle_event(&mut self, event: Event, history: &mut History) -> bool {
        let items = items(history.now().draft.craft);
        let item = items[self.chosen].0;
        if self.typing.is_some() {
            self.type_into(item, event, history);
            return true;
        }
        match Press::of(event) {
            Some(Press::Back) => return false,
            Some(Press::Move(way @ (Direction::Up | Direction::Down))) => {
                self.chosen = menu::step(self.chosen, items.len(), way)
            }
            Some(Press::Move(way)) if !item.is_command() => {
                history.change(|state| item.apply(state, way.delta().0))
            }
            Some(Press::Choose) => {
                self.typing = item.text(&mut history.now().clone()).cloned();
                history.change(|state| item.apply(state, 1));
                return !item.is_command();
            }
            _ => {}
        }
        true
    }

    fn type_into(&mut self, item: Item, event: Event, history: &mut History) {
        let Some(text) = &mut self.typing else { return };
        match event {
            Event::Text(character)
                if !character.is_control() && text.chars().count() < LONGEST_NAME =>
            {
                text.push(character)
            }
            Event::KeyDown(Key::BACKSPACE) | Event::KeyRepeat(Key::BACKSPACE) => drop(text.pop()),
            Event::KeyDown(Key::ESCAPE) => self.typing = None,
            Event::KeyDown(Key::ENTER | Key::KEYPAD_ENTER) | Event::Closing => {
                history.change(|state| {
                    item.text(state).into_iter().for_each(|name| *name = text.trim().into())
                });
                self.typing = None;
            }
            _ => {}
        }
    }

    pub fn draw(&self, list: &mut DrawList, context: &Context, state: &State) {
        let items = items(state.draft.craft);
        let panel = Rect::around(FIELD.centre(), 300, 14 * items.len() as i32 + 68);
        widgets::marquee(list, panel, context.age);
        let inside = panel.inset(14, 13);
        list.text(inside.row(1, 12), HEADING.centred(), &format!("Level {}", state.level + 1));
        for (index, &(item, name)) in items.iter().enumerate() {
            let row = inside.row(19 + 14 * index as i32, 13);
            if index == self.chosen {
                widgets::highlight(list, row)
            } else {
                widgets::stripe(list, row)
            }
            list.text(row.after(12), BODY, name);
            let room = row.after(96).inset(5, 0);
            match self.typing.as_ref().filter(|_| index == self.chosen) {
                Some(text) => draw_typing(list, room, text, blink(context.age)),
                None => drop(list.text(room, CAPTION.right(), &item.value(state))),
            }
        }
        let hints = match self.typing {
            Some(_) => vec![Hint::new(["Enter"], "Done"), Hint::new(["Esc"], "Cancel")],
            None => vec![
                Hint::new(["↑", "↓"], "Move"),
                Hint::new(["←", "→", "Enter"], "Change"),
                Hint::new(["Esc"], "Back"),
            ],
        };
        widgets::hints(list, inside.row(inside.h - 15, 14), &hints);
    }
}

/// Shows the end of the text, where the typing is.
fn draw_typing(list: &mut DrawList, room: Rect, text: &str, caret: bool) {
    let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
    list.text(
        room,
        BODY.right(),
        tails.find(|tail| Font::Small.width(tail) <= room.w).unwrap_or(""),
    );
    if caret {
        list.fill(room.column(room.w + 1, 1).inset(0, 2), BODY.colour);
    }
}
