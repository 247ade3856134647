//! The twists in words and icons, and as an option to choose among.

use super::vignettes;
use crate::catalogue::Mix;
use crate::gfx::{DrawList, Point, Sprite};
use crate::kit::snakes::rules::{Twist, Twists};
use crate::text::{Message, Text, message, text};
use crate::ui::layout::{Node, art, flow};
use crate::ui::plaques;

/// The choice among some twists, by their names.
pub const fn mix(names: &'static [&'static str]) -> Mix {
    Mix {
        names,
        label: |name| shown(name, |twist| Twist::LABELS[twist as usize]),
        term,
        about: |name| shown(name, about),
        draw_icon: |list, name, at| {
            if let Some(twist) = Twist::named(name) {
                draw_icon(list, twist, at);
            }
        },
        draw_picture: |list, name, area, age| {
            if let Some(twist) = Twist::named(name) {
                vignettes::draw(list, twist, area, age);
            }
        },
    }
}

/// How the twist of this name reads within a list.
pub fn term(name: &str) -> Text {
    shown(name, |twist| Twist::TERMS[twist as usize])
}

/// A twist that only a newer version has is shown by its stored name.
fn shown(name: &str, words: fn(Twist) -> Message) -> Text {
    Twist::named(name).map_or_else(|| Text::verbatim(name.to_owned()), |twist| words(twist).into())
}

pub fn about(twist: Twist) -> Message {
    match twist {
        Twist::Walls => message!("Every second fruit leaves a wall."),
        Twist::Hoops => message!("Eat one of a pair, and come out of the other."),
        Twist::Flip => message!("A meal swaps head and tail."),
        Twist::Runaway => message!("Fruit moves and bounces."),
        Twist::Mirror => message!("A twin moves with you, and is deadly."),
        Twist::Keys => message!("Fruit is locked until you fetch the key."),
        Twist::Dark => message!("You see only near your head and the fruit."),
        Twist::Statues => message!("A meal leaves your shape in stone for a while."),
        Twist::Gaps => message!("Every other segment is a gap that you can cross."),
        Twist::Feast => message!("Five fruit at once."),
        Twist::Rush => message!("Each meal makes you faster, up to a limit."),
        Twist::Dodgems => message!("Keep your head clear of the bumper cars."),
    }
}

pub fn draw_icon(list: &mut DrawList, twist: Twist, centre: Point) {
    list.centred(Sprite::TwistIcons, twist as usize, centre);
}

/// Draws a plaque of the twists' icons, if there are any twists.
pub fn icon<'a>(twist: Twist) -> Node<'a> {
    art(14, 14, move |list, area| draw_icon(list, twist, area.centre()))
}

/// The twists that are in play, if any are.
pub fn plaque<'a>(twists: Twists) -> Node<'a> {
    let icons = flow(twists.iter().map(icon)).centred().at_most(84);
    if icons.is_nothing() { icons } else { plaques::plaque(text!("TWISTS"), icons) }
}
