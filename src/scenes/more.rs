//! The list of a scene's actions that have no prompt of their own. It hands the choice back down.

use super::{Behaviour, Context, Event, Scene, Transition, menu, page};
use crate::core::Direction;
use crate::gfx::{DrawList, Style};
use crate::keys::{Action, ActionId, Key, Offer, PadButton};
use crate::text::{Text, text};
use crate::ui::layout::{column, grid, label, nodes};
use crate::ui::widgets::{BODY, QUIET};
use crate::ui::{parts, prompt};

pub struct MoreScene {
    listed: Vec<Action>,
    chosen: usize,
    heading: Text,
    note: Text,
}

impl MoreScene {
    pub fn of(mut actions: Vec<Action>) -> Self {
        actions.retain(|action| action.offer == Offer::UnderMore);
        Self { listed: actions, chosen: 0, heading: text!("More"), note: Text::NONE }
    }

    pub fn headed(self, heading: Text, note: Text) -> Self {
        Self { heading, note, ..self }
    }
}

impl Scene for MoreScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        let own = [
            Action::arrows(&[Direction::Up, Direction::Down], text!("Move")),
            Action::main(text!("Choose")).offered(Offer::KeysOnly),
            Action::back().or(Key::SLASH).or(Key::TAB).on_pad(&[PadButton::B, PadButton::Y]),
        ];
        // A listed action keeps its key here, and is asked about once it has been handed down.
        let listed = self.listed.iter().map(|action| Action {
            keys: action.keys.clone(),
            shortcuts: action.shortcuts.clone(),
            ..Action::keyless(action.id, &action.label).offered(Offer::Drawn)
        });
        listed.chain(own).collect()
    }

    fn handle_event(&mut self, event: Event, _: &mut Context) -> Transition {
        match event.action() {
            Some(ActionId::Move(way)) => {
                self.chosen = menu::step(self.chosen, self.listed.len(), way)
            }
            Some(ActionId::Choose) => return Transition::Pick(self.listed[self.chosen].id),
            Some(ActionId::Back) => return Transition::Pop,
            Some(action) => return Transition::Pick(action),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let look = list.look;
        let style =
            if look.is_roomy() && look.is_tall() { Style::large(BODY.colour) } else { BODY };
        let rows = self.listed.iter().enumerate().map(|(index, action)| {
            let key = if context.has_keys() { action.keys.first() } else { None };
            let name = key.map(|&key| context.letters.name(key, &context.layout));
            let cap = name.map(|name| prompt::keycap(look, &name, false));
            let cells = nodes![label(style, &action.label).or_smaller().grow(), cap];
            parts::list_row(look, index == self.chosen, cells)
                .target(action.id)
                .named(&action.label)
        });
        let across = if look.is_touch() && !look.is_tall() { 2 } else { 1 };
        let body = grid(across, if look.is_roomy() { 3 } else { 1 }, rows).scrolling();
        let body = match self.note.is_empty() {
            true => body,
            false => column([label(QUIET.centred(), &self.note), body]).gap(5),
        };
        page::draw_dialog(self, context, list, (&self.heading, 230), body);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::DIALOG
    }
}
