//! The leader chooses a guest to remove.

use super::{leads, members};
use crate::core::Direction;
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Offer};
use crate::party::messages::{MemberCard, MemberId, Order};
use crate::scenes::{Behaviour, Context, Event, Scene, Transition, menu, page};
use crate::text::text;
use crate::ui::layout::{column, grid, label, nodes, spacer};
use crate::ui::parts;
use crate::ui::widgets::QUIET;

#[derive(Default)]
pub struct RemoveScene {
    /// The guests as they were when it opened, so that none moves under a finger.
    others: Vec<MemberCard>,
    chosen: usize,
}

impl RemoveScene {
    pub fn new(context: &Context) -> Self {
        let Some(guest) = &context.guest else { return Self::default() };
        let own: Option<MemberId> = guest.own_card().map(|card| card.id);
        let others = guest.roster.members.iter().filter(|card| Some(card.id) != own);
        Self { others: others.copied().collect(), chosen: 0 }
    }
}

impl Scene for RemoveScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        vec![
            Action::arrows(&[Direction::Left, Direction::Right], text!("Move")),
            Action::main(text!("Remove")).offered(Offer::KeysOnly),
            Action::leave(text!("Cancel")),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let removed = match event.action() {
            Some(ActionId::Move(way)) => {
                self.chosen = menu::step(self.chosen, self.others.len().max(1), way);
                return Transition::Stay;
            }
            Some(ActionId::Choose) => self.others.get(self.chosen),
            Some(ActionId::Open(index)) => self.others.get(index),
            Some(ActionId::Back) => None,
            _ => return Transition::Stay,
        };
        if let Some((card, guest)) = removed.zip(context.guest.as_mut()) {
            guest.order(Order::Remove(card.id));
        }
        Transition::Pop
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if leads(context) { Transition::Stay } else { Transition::Pop }
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let look = list.look;
        let rows = self.others.iter().enumerate().map(|(index, card)| {
            let cells = nodes![members::badge(card), spacer()];
            parts::list_row(look, index == self.chosen, cells).target(ActionId::Open(index))
        });
        let note =
            label(QUIET.centred(), text!("This also locks the room, as they have its link."));
        let body = column([grid(4, 2, rows).scrolling(), note]).gap(5);
        page::draw_dialog(self, context, list, (text!("Remove a guest"), 290), body);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::DIALOG
    }
}
