//! The desktop asks before it opens a port.

use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Key, PadButton};
use crate::party::Link;
use crate::scenes::{Behaviour, Context, Event, Request, Scene, Transition, page};
use crate::text::{message, text};
use crate::ui::layout::{column, label};
use crate::ui::widgets::{BODY, QUIET};

const PASTE: ActionId = ActionId::Own("paste");

pub struct DoorScene;

fn host(context: &mut Context) -> Transition {
    let hosting = context.player.host.network.host(context.games());
    let Some(hosting) = context.or_refuse(hosting) else { return Transition::Stay };
    let link = Link { site: hosting.local_site(), invitation: hosting.link().invitation };
    let room = super::join(link, true, None, context);
    context.hosting = Some(hosting);
    Transition::Replace(room)
}

impl Scene for DoorScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        let paste = Action::new(PASTE, Key::letter('V'), text!("Paste a link"));
        vec![
            Action::main(text!("Host")),
            paste.or_shortcut('V', false).on_pad(&[PadButton::X]),
            Action::back(),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match event.action() {
            Some(ActionId::Choose) => return host(context),
            Some(ActionId::Back) => return Transition::Pop,
            Some(PASTE) => context.requests.push(Request::Paste),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        page::draw_backdrop(list, context);
        let offer = text!("Up to eight play together, from phones, browsers and this game.");
        let caution =
            text!("Hosting opens a port to your local network. Only those with your link get in.");
        let body = column([label(BODY.centred(), offer), label(QUIET.centred(), caution)]);
        page::draw_dialog(
            self,
            context,
            list,
            (text!("Party"), 300),
            body.gap(5).pad(0, 3).scrolling(),
        );
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { takes_paste: true, ..Behaviour::page(message!("Host a party")) }
    }
}
