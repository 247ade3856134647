//! The editor's menu: a level's name and settings, and the levels of the set.

use super::actions::{PASTE, SAVE};
use super::history::{History, State};
use crate::core::Direction;
use crate::gfx::{Colour, DrawList};
use crate::keys::{Action, ActionId, Key, Offer};
use crate::levels::{LevelFormat, Setting, SettingKind};
use crate::scenes::{Context, Event, Scene, Transition, menu, page};
use crate::text::{Message, Text, message, text};
use crate::ui::layout::{column, label, nodes};
use crate::ui::widgets::{BODY, CAPTION};
use crate::ui::{blink, parts, words};

/// Shorter than a file allows, so that a name fits where it is shown.
const LONGEST_TYPED_NAME: usize = 40;
/// In seconds.
const DELAY_STEP: u32 = 5;
const NEXT_FIELD: ActionId = ActionId::Own("next field");
const DELETE: ActionId = ActionId::Own("delete");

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

fn items(format: &LevelFormat) -> Vec<(Item, Message)> {
    let settings = format.settings.iter().map(|setting| (Item::Setting(setting), setting.label));
    let set = [
        (Item::SetName, message!("Set's name")),
        (Item::Order, message!("Place in the set")),
        (Item::Add, message!("Add a new level")),
        (Item::Copy, message!("Copy this level")),
        (Item::Delete, message!("Delete this level")),
    ];
    let own = [(Item::Name, message!("a level's" => "Name")), (Item::Author, message!("Author"))];
    own.into_iter().chain(settings).chain(set).collect()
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
            Self::Delete | Self::Name | Self::Author | Self::SetName => {}
        }
    }

    /// Whether its value goes up and down, and so takes an arrow each way.
    fn has_notches(self) -> bool {
        matches!(
            self,
            Self::Order
                | Self::Setting(Setting {
                    kind: SettingKind::Count { .. } | SettingKind::Delay,
                    ..
                })
        )
    }

    fn value(self, state: &State) -> Text {
        let level = state.level();
        match self {
            Self::Name => Text::verbatim(level.name.clone()),
            Self::Author => Text::verbatim(level.author.clone()),
            Self::SetName => Text::verbatim(state.set.name.clone()),
            Self::Setting(setting) => match (setting.kind, setting.get(level)) {
                (SettingKind::Switch { .. }, _) => words::on_or_off(setting.is_on(level)).into(),
                (SettingKind::Count { .. }, Some(count)) => count.into(),
                (SettingKind::Delay, Some(seconds)) => {
                    text!("After {seconds} s", seconds = seconds)
                }
                (SettingKind::Mix(_), Some(0)) => text!("None"),
                (SettingKind::Choice(_) | SettingKind::Mix(_), _) => setting.chosen_labels(level),
                (_, None) => text!("Never"),
            },
            Self::InMix(setting, bit) => {
                words::on_or_off(setting.get(level).is_some_and(|bits| bits >> bit & 1 == 1)).into()
            }
            Self::Order => {
                text!("{place} of {all}", place = state.place + 1, all = state.set.levels.len())
            }
            Self::Add | Self::Copy | Self::Delete => Text::NONE,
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
    fn rows(&self, state: &State) -> Vec<(Item, Message)> {
        match self.opened {
            Some((setting, _)) => (0..)
                .zip(setting.labels)
                .map(|(bit, &name)| (Item::InMix(setting, bit), name))
                .collect(),
            None => items(state.set.format),
        }
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    pub fn actions(&self, state: &State, context: &Context) -> Vec<Action> {
        use Direction::*;
        let unlisted = |id| Action::keyless(id, Text::NONE).offered(Offer::Shortcut);
        let question =
            text!("Level {level} will be taken out of this set.", level = state.place + 1);
        let mut actions = vec![
            unlisted(SAVE).or_shortcut('S', false),
            Action::keyless(DELETE, text!("Delete it"))
                .offered(Offer::Shortcut)
                .discarding(question),
        ];
        actions.extend(match self.typing {
            Some(_) => vec![
                Action::main(text!("Done")).without_space(),
                match context.is_touch() {
                    true => Action::back().offered(Offer::Shortcut),
                    false => Action::leave(text!("Cancel")),
                },
                Action::arrows(&[Up, Down], Text::NONE).offered(Offer::Shortcut),
                unlisted(NEXT_FIELD).or(Key::TAB),
                unlisted(PASTE).or_shortcut('V', false),
            ],
            None => vec![
                Action::arrows(&[Up, Down], text!("Move")),
                Action::arrows(&[Left, Right], text!("Change")),
                Action::main(text!("Choose")).offered(Offer::KeysOnly),
                Action::back(),
            ],
        });
        actions
    }

    /// Keeps the name that is being typed, if one is.
    pub fn end_typing(&mut self, history: &mut History) {
        let item = self.rows(history.now())[self.chosen].0;
        if let Some(typed) = self.typing.take() {
            history.change(|state| {
                if let Some(name) = item.text(state) {
                    *name = typed.trim().into();
                }
            });
        }
    }

    /// `None` once the menu is to close.
    pub fn handle_event(&mut self, event: Event, history: &mut History) -> Option<Transition> {
        let (count, was_typing) = (self.rows(history.now()).len(), self.is_typing());
        match (event, event.action(), &mut self.typing) {
            (Event::Text(typed), _, Some(name))
                if !typed.is_control() && name.chars().count() < LONGEST_TYPED_NAME =>
            {
                name.push(typed)
            }
            (Event::Erase, _, Some(name)) => drop(name.pop()),
            (_, Some(ActionId::Back), Some(_)) => self.typing = None,
            (_, Some(ActionId::Move(Direction::Left | Direction::Right)), Some(_)) => {}
            (Event::Closing, ..) | (_, Some(ActionId::Choose), Some(_)) => self.end_typing(history),
            (_, Some(ActionId::Back), None) => self.chosen = self.opened.take()?.1,
            (_, Some(ActionId::Choose), None) => return self.choose(history),
            (_, Some(DELETE), _) => {
                history.change(State::delete);
                return None;
            }
            (_, Some(ActionId::Open(row)), _) => {
                self.end_typing(history);
                self.chosen = row;
                return self.choose(history);
            }
            (_, Some(ActionId::Nudge(row, way)), _) => {
                self.end_typing(history);
                self.chosen = row;
                self.nudge(way, history);
            }
            (_, Some(ActionId::Move(way @ (Direction::Left | Direction::Right))), _) => {
                self.nudge(way, history)
            }
            (_, Some(action @ (ActionId::Move(_) | NEXT_FIELD)), _) => {
                self.end_typing(history);
                let way = if let ActionId::Move(way) = action { way } else { Direction::Down };
                self.chosen = menu::step(self.chosen, count, way);
                // Typing goes on in the next field, so that its letters are not taken for keys.
                if was_typing {
                    self.typing = self.rows(history.now())[self.chosen]
                        .0
                        .text(&mut history.now().clone())
                        .cloned();
                }
            }
            _ => {}
        }
        Some(Transition::Stay)
    }

    fn nudge(&self, way: Direction, history: &mut History) {
        let item = self.rows(history.now())[self.chosen].0;
        if !item.is_command() {
            history.change(|state| item.apply(state, way.delta().0));
        }
    }

    fn choose(&mut self, history: &mut History) -> Option<Transition> {
        match self.rows(history.now())[self.chosen].0 {
            Item::Delete => return Some(Transition::Do(DELETE)),
            Item::Setting(setting @ Setting { kind: SettingKind::Mix(_), .. }) => {
                self.opened = Some((setting, std::mem::take(&mut self.chosen)))
            }
            item => {
                self.typing = item.text(&mut history.now().clone()).cloned();
                history.change(|state| item.apply(state, 1));
                return (!item.is_command()).then_some(Transition::Stay);
            }
        }
        Some(Transition::Stay)
    }

    pub fn draw(&self, scene: &dyn Scene, context: &Context, list: &mut DrawList, state: &State) {
        let look = list.look;
        // A phone's keyboard leaves room for the one field.
        let is_alone = self.is_typing() && look.is_touch();
        let rows = self.rows(state).into_iter().enumerate();
        let rows = rows.filter(|&(index, _)| !is_alone || index == self.chosen).map(
            |(index, (item, name))| {
                let value = match &self.typing {
                    Some(typed) if index == self.chosen => parts::typed(typed, blink(context.age))
                        .pad(3, 0)
                        .on(|list, area| list.rounded(area, Colour::Ink)),
                    _ => label(CAPTION.right(), item.value(state)).cut(),
                };
                let is_chosen = index == self.chosen;
                if item.has_notches() && look.is_roomy() {
                    let [less, more] = [Direction::Left, Direction::Right]
                        .map(|it| parts::arrow(it, ActionId::Nudge(index, it)));
                    return parts::list_row(
                        look,
                        is_chosen,
                        nodes![label(BODY, name).grow(), less, value, more],
                    )
                    .pad(4, 0);
                }
                let row = parts::list_row(look, is_chosen, nodes![label(BODY, name), value.grow()]);
                row.pad(4, 1).target(ActionId::Open(index)).named(name)
            },
        );
        let heading = self
            .opened
            .map_or(text!("Level {level}", level = state.place + 1), |it| it.0.label.into());
        let rows = column(rows).gap(if look.is_roomy() { 2 } else { 1 }).scrolling();
        page::draw_dialog(scene, context, list, (heading, 300), column([rows]));
    }
}
