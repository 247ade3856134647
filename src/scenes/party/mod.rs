//! A party's screens, and the ways into one and out of it.

mod contest;
mod door;
mod initials;
mod members;
mod options;
mod qr_code;
mod remove;
mod results;
mod room;

use self::door::DoorScene;
use self::room::RoomScene;
use super::message::MessageScene;
use super::{Behaviour, Context, Request, Scene, Transition};
use crate::keys::{Action, ActionId};
use crate::party::messages::{Role, is_a_name};
use crate::party::{Guest, Invitation, Link, Manner};
use crate::store::Initials;
use crate::text::{Message, Text, message, text};

pub use contest::ContestScene;

const LEAVE: ActionId = ActionId::Own("leave");
const TITLE: Message = message!("Party");
const CUT_OFF: Message = message!("No word from the host. Trying again…");

/// What the title's ticket does, which depends on where the game is running.
pub fn from_the_title(context: &mut Context) -> Transition {
    match context.player.host.network.own_site() {
        Some(site) => {
            let link = Link { site, invitation: Invitation::random() };
            Transition::Replace(join(link, true, None, context))
        }
        None if context.is_in_browser() => Transition::push(MessageScene::new(
            TITLE,
            text!("To host a party, choose Party in the desktop game, or run: carnival host --lan"),
            text!("Friends then join by its link or its QR code, with nothing to install."),
        )),
        None => Transition::push(DoorScene),
    }
}

/// A page can join only the host that serves it, so it goes to any other's.
pub fn follow_link(link: Link, context: &mut Context) -> Box<dyn Scene> {
    if context.is_in_browser()
        && context.player.host.network.own_site().as_ref() != Some(&link.site)
    {
        context.requests.push(Request::Visit(link.to_string()));
        let site = Text::verbatim(link.site.to_string());
        return Box::new(MessageScene::new(
            TITLE,
            text!("Going to {site}", site = site),
            Text::NONE,
        ));
    }
    join(link, false, None, context)
}

pub fn join(
    link: Link,
    opens: bool,
    name: Option<Initials>,
    context: &mut Context,
) -> Box<dyn Scene> {
    leave(context);
    let name = name.or(context.scores().last_initials);
    let name = name.filter(|&name| name != Initials::NONE && is_a_name(name));
    let manner = Manner { name, role: Role::Person, pilot: None, opens };
    let network = context.player.host.network.clone();
    context.guest = Some(Guest::new(link, manner, context.games(), network));
    Box::new(RoomScene::default())
}

/// Leaves the party, if the player is at one, and ends it if it is hosted here.
pub fn leave(context: &mut Context) {
    if let Some(mut guest) = context.guest.take() {
        guest.leave();
        for recording in guest.take_recordings() {
            context.player.keep_party_run(recording);
        }
    }
    context.hosting = None;
}

fn leave_action(context: &Context) -> Action {
    let (label, question) = match context.hosting {
        Some(_) => (text!("End the party"), text!("You are the host. This ends it for everyone.")),
        None => (text!("Leave the party"), text!("This gives up your place, and your wins.")),
    };
    Action::keyless(LEAVE, label).discarding(question)
}

fn to_the_title(context: &Context) -> Transition {
    let pick = context.guest.as_ref().and_then(Guest::pick);
    Transition::Title(pick.map_or(context.games().games()[0], |pick| pick.game()))
}

fn leads(context: &Context) -> bool {
    context.guest.as_ref().is_some_and(Guest::leads)
}

fn page_behaviour(title: Message) -> Behaviour {
    Behaviour { is_at_party: true, watched: true, ..Behaviour::page(title) }
}
