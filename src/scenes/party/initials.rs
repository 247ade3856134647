//! A guest chooses the initials to be known by.

use crate::audio::Sound;
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId};
use crate::party::Guest;
use crate::scenes::initials::InitialsField;
use crate::scenes::{Behaviour, Context, Event, Scene, Transition, page};
use crate::store::Initials;
use crate::text::text;
use crate::ui::layout::column;

const TYPE: ActionId = ActionId::Own("type");

pub struct InitialsScene {
    field: InitialsField,
    /// Whether letters come from a phone's own keyboard.
    is_typing: bool,
}

impl InitialsScene {
    pub fn new(context: &Context) -> Self {
        let name = context.guest.as_ref().and_then(Guest::own_card).map(|card| card.name);
        let is_typing = context.is_touch() && context.is_in_browser();
        Self { field: InitialsField::offering(name), is_typing }
    }
}

impl Scene for InitialsScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        self.field.actions(Action::leave(text!("Cancel")), context)
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let initials = self.field.initials();
        match event.action() {
            Some(ActionId::Choose) if initials != Initials::NONE => {
                if let Some(guest) = &mut context.guest {
                    guest.rename(initials);
                }
                context.player.keep_initials(initials);
                return Transition::Pop;
            }
            Some(ActionId::Choose | ActionId::Back) => return Transition::Pop,
            Some(TYPE) => self.is_typing = true,
            _ if self.field.take(event, context) => context.play_sound(Sound::Letter),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let body = column([self.field.node(context, TYPE)]).pad(0, 3);
        page::draw_dialog(self, context, list, (text!("Your initials"), 220), body);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { typing: true, takes_text: self.is_typing, ..Behaviour::DIALOG }
    }
}
