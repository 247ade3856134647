//! How a party's guests are shown: by initials on a colour, with their wins.

use crate::gfx::{Colour, Sprite, Style};
use crate::party::Guest;
use crate::party::messages::{MOST_MEMBERS, MemberCard};
use crate::text::{Text, text};
use crate::ui::layout::{Node, label, row, sprite};
use crate::ui::widgets::CAPTION;

const COLOURS: [Colour; MOST_MEMBERS] = {
    use Colour::*;
    [Green, Pink, Cyan, Gold, Orange, Mist, Lime, Peach]
};

pub fn name(card: &MemberCard) -> Text {
    Text::verbatim(card.name.to_string())
}

pub fn colour(card: &MemberCard) -> Colour {
    COLOURS[usize::from(card.badge.0)]
}

pub fn badge<'a>(card: &MemberCard) -> Node<'a> {
    let (face, ink) = match card.is_away {
        true => (Colour::Indigo, Colour::Mist),
        false => (colour(card), Colour::Ink),
    };
    let letters = label(Style::large(ink).centred(), name(card)).or_smaller();
    letters.pad(2, 1).wide(36).on(move |list, area| list.rounded(area, face))
}

/// A guest's wins, if they have any.
pub fn wins<'a>(card: &MemberCard) -> Node<'a> {
    Node::from(
        (card.wins > 0).then(|| row([sprite(Sprite::Trophy, 0), label(CAPTION, card.wins)]).gap(2)),
    )
}

/// What stands beside a guest's badge in the room.
pub fn remark(card: &MemberCard, guest: &Guest) -> Text {
    let is_own = guest.own_card().is_some_and(|own| own.id == card.id);
    match (is_own, guest.roster.leader == Some(card.id)) {
        _ if card.is_away => text!("Away"),
        (true, true) => text!("You lead"),
        (true, false) => text!("You"),
        (false, true) => text!("Leads"),
        (false, false) => Text::NONE,
    }
}
