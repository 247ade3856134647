//! The question before an action that discards some work.

use super::{Behaviour, Context, Event, Scene, Transition, page};
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Key, Offer, PadButton};
use crate::text::{Text, text};
use crate::ui::layout::{column, label};
use crate::ui::widgets::BODY;

/// The answer that loses work. It is on no key or button that goes on elsewhere, so no haste gives it.
pub fn discard_action(id: ActionId, label: impl Into<Text>) -> Action {
    Action::new(id, Key::letter('X'), label).on_pad(&[PadButton::X])
}
const YES: ActionId = ActionId::Own("yes");

pub struct ConfirmScene {
    pub action: ActionId,
    pub label: Text,
    pub question: Text,
}

impl Scene for ConfirmScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        vec![
            Action::main(text!("Keep it")),
            discard_action(YES, &self.label),
            Action::back().offered(Offer::Shortcut),
        ]
    }

    fn handle_event(&mut self, event: Event, _: &mut Context) -> Transition {
        match event.action() {
            Some(YES) => Transition::Confirm(self.action),
            Some(ActionId::Back | ActionId::Choose) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let body = column([label(BODY.centred(), &self.question)]).pad(0, 4).scrolling();
        page::draw_dialog(self, context, list, (text!("Are you sure?"), 260), body);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::DIALOG
    }
}
