//! The editor's menu: a level's name and settings, and the levels of the set.

use super::history::{History, State};
use crate::core::Direction;
use crate::gfx::{DrawList, Font, Rect};
use crate::keys::Key;
use crate::levels::{LevelFormat, Setting, SettingKind};
use crate::scenes::menu::{self, Press};
use crate::scenes::{Context, Event};
use crate::ui::widgets::{self, BODY, CAPTION, Hint};
use crate::ui::{Bands, List, blink, words};

/// Shorter than a file allows, so that a name fits where it is shown.
const LONGEST_TYPED_NAME: usize = 40;
/// In seconds.
const DELAY_STEP: u32 = 5;
const ROWS: List = List::new(13, Bands::Every).spaced().opening();

#[derive(Clone, Copy)]
enum Item {
    Name,
    Author,
    Setting(&'static Setting),
    /// One name of a mix, by its bit.
    InMix(&'static Setting, u32),
    SetName,
    Order,
    Add,
    Copy,
    Delete,
}

fn items(format: &LevelFormat) -> Vec<(Item, &'static str)> {
    let settings =
        format.settings.iter().map(|setting| (Item::Setting(setting), setting.label.english()));
    let set = [
        (Item::SetName, "Set's name"),
        (Item::Order, "Place in the set"),
        (Item::Add, "Add a new level"),
        (Item::Copy, "Copy this level"),
        (Item::Delete, "Delete this level"),
    ];
    [(Item::Name, "Name"), (Item::Author, "Author")]
        .into_iter()
        .chain(settings)
        .chain(set)
        .collect()
}

impl Item {
    fn text(self, state: &mut State) -> Option<&mut String> {
        match self {
            Self::Name => Some(&mut state.level_mut().name),
            Self::Author => Some(&mut state.level_mut().author),
            Self::SetName => Some(&mut state.set.name),
            _ => None,
        }
    }

    fn is_command(self) -> bool {
        matches!(self, Self::Add | Self::Copy | Self::Delete)
    }

    /// Moves a value one notch up or down, or carries a command out.
    fn apply(self, state: &mut State, by: i32) {
        match self {
            Self::Setting(setting) => {
                let value = match (setting.kind, setting.get(state.level())) {
                    (SettingKind::Switch { .. }, now) => Some((now == Some(0)).into()),
                    (SettingKind::Count { .. }, now) => {
                        now.map(|now| now.saturating_add_signed(by).max(1))
                    }
                    (SettingKind::Delay, Some(now)) => {
                        now.checked_add_signed(by * DELAY_STEP as i32)
                    }
                    (SettingKind::Delay, None) => (by > 0).then_some(2 * DELAY_STEP),
                    (SettingKind::Choice(names), now) => {
                        now.map(|now| (now as i32 + by).rem_euclid(names.len() as i32) as u32)
                    }
                    (SettingKind::Mix(_), now) => now,
                };
                setting.set(state.level_mut(), value);
            }
            Self::InMix(setting, bit) => {
                let bits = setting.get(state.level()).map(|bits| bits ^ 1 << bit);
                setting.set(state.level_mut(), bits);
            }
            Self::Order => state.reorder(by),
            Self::Add => state.insert(state.set.format.blank_level()),
            Self::Copy => state.insert(state.level().clone()),
            Self::Delete => state.delete(),
            Self::Name | Self::Author | Self::SetName => {}
        }
    }

    fn value(self, state: &State) -> String {
        let level = state.level();
        match self {
            Self::Name => level.name.clone(),
            Self::Author => level.author.clone(),
            Self::SetName => state.set.name.clone(),
            Self::Setting(setting) => match (setting.kind, setting.get(level)) {
                (SettingKind::Switch { .. }, _) => {
                    words::on_or_off(setting.is_on(level)).to_string()
                }
                (SettingKind::Count { .. }, Some(count)) => count.to_string(),
                (SettingKind::Delay, Some(seconds)) => format!("After {seconds} s"),
                (SettingKind::Choice(_), _) => setting.chosen_labels(level).to_string(),
                (SettingKind::Mix(_), Some(0)) => "None".into(),
                (SettingKind::Mix(_), _) => setting.chosen_labels(level).to_string(),
                (_, None) => "Never".into(),
            },
            Self::InMix(setting, bit) => {
                words::on_or_off(setting.get(level).is_some_and(|bits| bits >> bit & 1 == 1))
                    .to_string()
            }
            Self::Order => format!("{} of {}", state.place + 1, state.set.levels.len()),
            Self::Add | Self::Copy | Self::Delete => String::new(),
        }
    }
}

#[derive(Default)]
pub struct LevelMenu {
    chosen: usize,
    /// A name as it is being typed.
    typing: Option<String>,
    /// A mix whose names are listed in place of the menu, with its own row there.
    opened: Option<(&'static Setting, usize)>,
}

impl LevelMenu {
    fn rows(&self, format: &LevelFormat) -> Vec<(Item, &'static str)> {
        match self.opened {
            Some((setting @ Setting { kind: SettingKind::Mix(_), .. }, _)) => (0..)
                .zip(setting.labels)
                .map(|(bit, name)| (Item::InMix(setting, bit), name.english()))
                .collect(),
            _ => items(format),
        }
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Says whether the menu stays open.
    pub fn handle_event(&mut self, event: Event, history: &mut History) -> bool {
        let items = self.rows(history.now().set.format);
        let item = items[self.chosen].0;
        if self.typing.is_some() {
            self.type_into(item, event, history);
            return true;
        }
        match Press::of(event) {
            Some(Press::Back) => match self.opened.take() {
                Some((_, row)) => self.chosen = row,
                None => return false,
            },
            Some(Press::Select(item)) => self.chosen = item,
            Some(Press::Move(way @ (Direction::Up | Direction::Down))) => {
                self.chosen = menu::step(self.chosen, items.len(), way)
            }
            Some(Press::Move(way)) if !item.is_command() => {
                history.change(|state| item.apply(state, way.delta().0));
            }
            Some(Press::Choose) => {
                if let Item::Setting(setting @ Setting { kind: SettingKind::Mix(_), .. }) = item {
                    self.opened = Some((setting, std::mem::take(&mut self.chosen)));
                    return true;
                }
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
                if !character.is_control() && text.chars().count() < LONGEST_TYPED_NAME =>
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
        let items = self.rows(state.set.format);
        let heading =
            self.opened.map_or(format!("Level {}", state.place + 1), |it| it.0.label.to_string());
        let size = (300, ROWS.height(items.len()) + 58);
        let inside = widgets::dialog(list, size, 14, &heading, context.age);
        ROWS.draw(list, inside.below(18), items.len(), Some(self.chosen), |list, index, row| {
            let (item, name) = items[index];
            list.text(row.after(12), BODY, name);
            let room = row.after(96).inset(5, 0);
            match self.typing.as_ref().filter(|_| index == self.chosen) {
                Some(text) => draw_typing(list, room, text, blink(context.age)),
                None => drop(list.text(room, CAPTION.right(), item.value(state))),
            }
        });
        let hints = match self.typing {
            Some(_) => vec![Hint::new([Key::ENTER], "Done"), Hint::new([Key::ESCAPE], "Cancel")],
            None => vec![
                Hint::new([Key::UP, Key::DOWN], "Move"),
                Hint::new([Key::LEFT, Key::RIGHT, Key::ENTER], "Change"),
                Hint::new([Key::ESCAPE], "Back"),
            ],
        };
        widgets::hints(list, inside.foot(14), &hints);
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
