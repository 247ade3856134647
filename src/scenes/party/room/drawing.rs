//! How the room looks.

use super::{RoomScene, link_for_friends};
use crate::core::{Direction, Ticks};
use crate::gfx::{Colour, DrawList, Look, Sprite, Style};
use crate::keys::ActionId;
use crate::party::messages::MOST_MEMBERS;
use crate::party::{Guest, Pick};
use crate::scenes::party::qr_code::QrCode;
use crate::scenes::party::{CUT_OFF, members, options};
use crate::scenes::{Context, page};
use crate::text::{Text, text};
use crate::ui::layout::{Node, column, grid, label, nodes, row, spacer, sprite};
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::{frame_at, parts};

const INVITATION_WIDTH: i32 = 146;
/// Upright, the code stands beside its link, and is this large.
const TALL_CODE: i32 = 106;

impl RoomScene {
    pub(super) fn draw_room(&self, context: &Context, list: &mut DrawList) {
        let Some(guest) = context.guest.as_ref().filter(|guest| guest.own_card().is_some()) else {
            page::draw_backdrop(list, context);
            page::draw_dialog(
                self,
                context,
                list,
                (text!("Joining the party"), 220),
                Node::default(),
            );
            return;
        };
        let look = list.look;
        let event = Node::from(guest.pick().map(|pick| next_event(pick, guest, context)));
        let (invitation, members) = (self.invitation(guest, context, look), roster(guest, look));
        let body = if look.is_tall() {
            let parts = column([event, status(guest), members, invitation]).gap(6);
            column([parts.scrolling()]).centred()
        } else {
            let side = column([column([event, status(guest), members]).gap(4).scrolling()]);
            row([invitation.wide(INVITATION_WIDTH), side.centred().grow()]).gap(8)
        };
        page::draw_page(self, context, list, text!("Party"), body);
    }

    fn invitation<'a>(&'a self, guest: &Guest, context: &Context, look: Look) -> Node<'a> {
        let link = link_for_friends(guest, context);
        let has_page = context.hosting.as_ref().is_none_or(|hosting| hosting.has_page());
        let site = link.site.to_string();
        let advice = match has_page {
            _ if guest.roster.is_locked => text!("The room is locked."),
            true => text!("Scan to join, or go to"),
            false => text!(
                "This build has no page inside, so only the desktop game can join. For phones, \
                install a package or run scripts/host."
            ),
        };
        let words = column([
            label(QUIET.centred(), advice),
            label(BODY.centred(), Text::verbatim(site.trim_start_matches("http://").to_owned()))
                .cut_after(2),
            label(CAPTION.centred(), Text::verbatim(format!("#{}", link.invitation))),
        ]);
        let code = match has_page {
            _ if guest.roster.is_locked => sprite(Sprite::Padlock, 0),
            true => self.qr_code.get_or_init(|| QrCode::of(link)).node(),
            false => return words.gap(3).centred(),
        };
        if look.is_tall() {
            row([code.wide(TALL_CODE).at_least(TALL_CODE), words.gap(3).centred().grow()]).gap(4)
        } else {
            column([code.grow(), words.gap(1)]).gap(2)
        }
    }
}

fn next_event<'a>(pick: &Pick, guest: &Guest, context: &Context) -> Node<'a> {
    let picture = sprite(pick.game().booth.picture, frame_at(context.age, Ticks::millis(170)));
    let picture = picture.pad(2, 2).on(|list, area| list.rounded(area, Colour::Ink));
    let arrow = |way| guest.leads().then(|| parts::arrow(way, ActionId::Move(way)));
    let name = label(Style::large(Colour::White).centred(), pick.event.name).or_smaller().grow();
    let name = row(nodes![arrow(Direction::Left), name, arrow(Direction::Right)]);
    let blurb = label(QUIET.centred(), pick.event.blurb).grow();
    let summary = label(CAPTION.centred(), options::summary(pick));
    // Every event's card is as high, so that nothing under it moves as the leader looks through them.
    let summary = summary.or_blank().at_least(10);
    parts::card(column([name, row([picture, blurb]).gap(5), summary]).gap(2))
}

fn status<'a>(guest: &Guest) -> Node<'a> {
    let leader = guest.roster.members.iter().find(|card| Some(card.id) == guest.roster.leader);
    let words = match leader {
        _ if guest.is_cut_off() => return label(Style::small(Colour::Orange).centred(), CUT_OFF),
        _ if guest.leads() => text!("Start when your friends are in."),
        Some(card) => {
            text!("{leader} picks the event, and starts it.", leader = members::name(card))
        }
        None => text!("Nobody leads just now."),
    };
    label(BODY.centred(), words)
}

/// A phone shows only as many empty places as fill a row.
fn roster<'a>(guest: &Guest, look: Look) -> Node<'a> {
    let cards = &guest.roster.members;
    let places = if look.is_roomy() { cards.len().next_multiple_of(2) } else { MOST_MEMBERS };
    let place = |index: usize| {
        let cells = cards.get(index).map_or(
            nodes![label(QUIET.centred(), Text::verbatim("· · ·")).grow()],
            |card| {
                let remark =
                    row([label(BODY, members::remark(card, guest)).cut(), spacer()]).grow();
                nodes![members::badge(card), remark, members::wins(card)]
            },
        );
        row(cells)
            .gap(4)
            .pad(2, 2)
            .at_least(18)
            .on(|list, area| list.rounded(area, Colour::Midnight))
    };
    grid(2, 2, (0..places).map(place))
}
