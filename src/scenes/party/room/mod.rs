//! The room between events: how to invite, who is here, the tally, and what is next.

mod drawing;

use std::cell::OnceCell;

use super::initials::InitialsScene;
use super::options::OptionsScene;
use super::qr_code::QrCode;
use super::remove::RemoveScene;
use super::{LEAVE, TITLE, leads, leave_action, page_behaviour, to_the_title};
use crate::audio::Sound;
use crate::core::Direction;
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Key, Offer, PadButton};
use crate::party::messages::Order;
use crate::party::{Guest, Link, Pick};
use crate::scenes::settings::SettingsScene;
use crate::scenes::{Behaviour, Context, Event, Request, Scene, Swipes, Transition, menu, sharing};
use crate::text::{message, text};

const OPTIONS: ActionId = ActionId::Own("options");
const INITIALS: ActionId = ActionId::Own("initials");
const LOCK: ActionId = ActionId::Own("lock");
const REMOVE: ActionId = ActionId::Own("remove");
const SETTINGS: ActionId = ActionId::Own("settings");

#[derive(Default)]
pub struct RoomScene {
    qr_code: OnceCell<QrCode>,
    /// How many were in the room at the last tick. It is 0 until the host has answered.
    members: usize,
}

/// A desktop that hosts reaches itself by another address than its friends do.
fn link_for_friends<'a>(guest: &'a Guest, context: &'a Context) -> &'a Link {
    context.hosting.as_ref().map_or(&guest.link, |hosting| hosting.link())
}

fn turn_pick(way: Direction, guest: &mut Guest, all: &[Pick]) {
    let now = guest.pick().map(|pick| pick.event.name);
    let place = all.iter().position(|pick| Some(pick.event.name) == now).unwrap_or(0);
    guest.choose(&all[menu::step(place, all.len(), way)]);
}

impl Scene for RoomScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let Some(guest) = context.guest.as_ref().filter(|guest| guest.own_card().is_some()) else {
            return vec![Action::leave(text!("Cancel"))];
        };
        let under_more =
            |id, key, label| Action::new(id, Key::letter(key), label).offered(Offer::UnderMore);
        let initials = Action::new(INITIALS, Key::letter('I'), text!("Initials"));
        let mut actions = Vec::new();
        if guest.leads() {
            let lock = if guest.roster.is_locked {
                text!("Unlock the room")
            } else {
                text!("Lock the room")
            };
            actions.extend([
                Action::arrows(&[Direction::Left, Direction::Right], text!("Event")),
                Action::main(text!("Start")),
                initials.offered(Offer::UnderMore),
                under_more(LOCK, 'L', lock),
            ]);
            if guest.pick().is_some_and(OptionsScene::has_rows) {
                let options = Action::new(OPTIONS, Key::letter('E'), text!("Options"));
                actions.push(options.on_pad(&[PadButton::X]));
            }
            if guest.roster.members.len() > 1 {
                actions.push(under_more(REMOVE, 'R', text!("Remove a guest")));
            }
        } else {
            actions.push(initials.on_pad(&[PadButton::X]));
        }
        actions.extend([
            sharing::copy_action(if context.is_touch() {
                text!("Invite")
            } else {
                text!("Copy link")
            }),
            under_more(SETTINGS, 'O', text!("Settings")),
            leave_action(context).offered(Offer::UnderMore),
            Action::more(),
            Action::leave(text!("Leave")).offered(Offer::Shortcut),
        ]);
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let games = context.games();
        let link = context.guest.as_ref().map(|it| link_for_friends(it, context).to_string());
        let (Some(action), Some(guest), Some(link)) = (event.action(), &mut context.guest, link)
        else {
            return Transition::Stay;
        };
        match action {
            ActionId::Back if guest.own_card().is_some() => return Transition::Do(LEAVE),
            ActionId::Back | LEAVE => return to_the_title(context),
            ActionId::Choose => guest.order(Order::Start(None)),
            ActionId::Move(way) if way.delta().1 == 0 => turn_pick(way, guest, &Pick::all(games)),
            LOCK => guest.order(Order::Lock(!guest.roster.is_locked)),
            OPTIONS if leads(context) => return Transition::push(OptionsScene::default()),
            REMOVE => return Transition::push(RemoveScene::new(context)),
            INITIALS => return Transition::push(InitialsScene::new(context)),
            SETTINGS => return Transition::push(SettingsScene::default()),
            sharing::COPY_CODE => {
                context.requests.push(Request::Copy(link));
                context.once_copied = Some(text!("Copied. Whoever has this link can join."));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        let members = context.guest.as_ref().map_or(0, |guest| guest.roster.members.len());
        if (1..members).contains(&std::mem::replace(&mut self.members, members)) {
            context.play_sound(Sound::Hire);
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.draw_room(context, list);
    }

    fn behaviour(&self) -> Behaviour {
        let title = if self.members > 0 { TITLE } else { message!("Joining") };
        Behaviour { swipes: Swipes::TurnPages, ..page_behaviour(title) }
    }
}
