//! News that must not be missed, such as why a link does not open. It stays until it is answered.

use super::{Behaviour, Context, Entrance, Event, Scene, Transition, page};
use crate::audio::Sound;
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Offer};
use crate::store::error_text;
use crate::text::{Message, Text, message, text};
use crate::ui::layout::{column, label};
use crate::ui::widgets::{BODY, QUIET};

pub struct MessageScene {
    heading: Message,
    text: Text,
    advice: Text,
    entrance: Entrance,
}

impl MessageScene {
    pub fn new(heading: Message, text: Text, advice: Text) -> Self {
        Self { heading, text, advice, entrance: Entrance::Asked }
    }

    /// For news that may come in the middle of play.
    pub fn coming_suddenly(self) -> Self {
        Self { entrance: Entrance::Sudden, ..self }
    }

    pub fn refusing(error: &anyhow::Error, context: &mut Context) -> Self {
        context.play_sound(Sound::MenuRefuse);
        let cause = Text::joined([error_text(error), Text::verbatim(".")], "");
        Self::new(
            message!("That cannot be opened"),
            cause,
            text!("Nothing of yours has been changed."),
        )
    }
}

impl Scene for MessageScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        vec![Action::main(text!("OK")), Action::back().offered(Offer::Shortcut)]
    }

    fn handle_event(&mut self, event: Event, _: &mut Context) -> Transition {
        match event.action() {
            Some(ActionId::Choose | ActionId::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        page::draw_backdrop(list, context);
        let body =
            column([label(BODY.centred(), &self.text), label(QUIET.centred(), &self.advice)]);
        page::draw_dialog(
            self,
            context,
            list,
            (self.heading, 300),
            body.gap(5).pad(0, 3).scrolling(),
        );
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { entrance: self.entrance, ..Behaviour::page(self.heading) }
    }
}
