//! What lies under the thumbs on a touch screen, which is nothing but steering and firing.

use super::Steered;
use crate::core::Direction;
use crate::gfx::{Colour, Look, Paint, Sprite, Style};
use crate::keys::{ActionId, Binding, KeySet};
use crate::scenes::Context;
use crate::text::{Text, text};
use crate::ui::booth::Panels;
use crate::ui::layout::{Node, art, column, label, row, spacer, sprite};
use crate::ui::prompt::{self, Tone};
use crate::ui::widgets::QUIET;

impl Steered<'_> {
    pub fn add_thumb_controls(
        &self,
        panels: &mut Panels,
        look: Look,
        is_in_lobby: bool,
        context: &Context,
    ) {
        let (controls, settings) = (&self.game.controls, context.settings());
        let (ways, people) = (controls.directions, self.people.len());
        let has_cross = settings.touch_cross && people == 1;
        // A lobby's buttons leave a short screen room for the cross or for the plaques.
        if is_in_lobby && !look.is_long() {
            if !has_cross {
                return;
            }
            panels.left.clear();
            panels.right.clear();
        }
        let steering = match self.slides() {
            _ if has_cross => cross(look, ways),
            _ if !look.is_tall() => Node::default(),
            true if people == 1 => advice(ways, text!("Drag to move")),
            false if people == 1 => advice(ways, text!("Swipe to steer")),
            _ => {
                let own = |player: usize| advice(ways, text!("Player {number}", number = player));
                row((1..=people.min(2)).map(own)).grow()
            }
        };
        let firing = controls
            .main_button()
            // Two thumbs need all the room, and a tap fires too.
            .filter(|_| controls.has_buttons_in_play && people == 1)
            // A slider's button is what starts its game.
            .filter(|_| !is_in_lobby || self.slides())
            .map(|(key, word)| {
                let face = row([label(Style::large(Colour::White).centred(), word).or_smaller()]);
                let button = prompt::button(Tone::Main, face, ActionId::Hold(Binding::Press(key)));
                let button = button.at_least(look.finger * 2);
                if look.is_tall() {
                    column([spacer(), button.wide(look.finger * 5 / 2)])
                } else {
                    button
                }
            });
        let mut feet = [steering, (has_cross && look.is_tall()).then(spacer).into(), firing.into()];
        // On its side, a phone has the lobby's buttons at the right.
        if settings.left_handed && (look.is_tall() || !is_in_lobby) {
            feet.reverse();
        }
        if look.is_tall() {
            // The pad shows where a thumb hides nothing. It is no button, as all the page takes swipes.
            let pad = row(feet).pad(4, 4).grow().on(|list, area| {
                list.rounded(area, Colour::Ink);
                list.rounded(area.inset(1, 1), Colour::Night);
            });
            panels.left_foot = if is_in_lobby { pad.optional() } else { pad };
        } else {
            [panels.left_foot, _, panels.right_foot] = feet;
        }
    }
}

fn advice<'a>(ways: &'static [Direction], words: Text) -> Node<'a> {
    let arrows = art(60, 60, move |list, area| {
        list.disc(area.centre(), 16, Colour::Indigo);
        for &way in ways {
            let (dx, dy) = way.delta();
            for (reach, colour) in [(15, Colour::Violet), (21, Colour::Indigo), (27, Colour::Dusk)]
            {
                let at = area.centre().moved(dx * reach, dy * reach);
                list.painted(Sprite::Pointer, way as usize, at, Paint::Solid(colour));
            }
        }
    });
    column([arrows.optional(), label(QUIET.centred(), words)]).gap(2).centred().grow()
}

/// Buttons for the ways that a game steers, set as a diamond, or as a keyboard's on a short screen.
fn cross<'a>(look: Look, ways: &[Direction]) -> Node<'a> {
    let arm = |way: Direction| {
        let name =
            [text!("Up"), text!("Right"), text!("Down"), text!("Left")][way as usize].clone();
        let face = row([sprite(Sprite::Pointer, way as usize)]);
        let button = prompt::button(
            Tone::Ordinary,
            face,
            ActionId::Hold(Binding::Steer(KeySet::FIRST, way)),
        );
        let width = if look.is_tall() { look.finger * 3 / 2 } else { look.finger };
        Node::from(ways.contains(&way).then(|| button.wide(width).named(name)))
    };
    let [up, right, down, left] =
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left].map(arm);
    let rows = match look.is_tall() && !look.is_long() {
        true => vec![up, row([left, down, right]).gap(2).centred()],
        false => vec![up, row([left, right]).gap(2).centred(), down],
    };
    column(rows).gap(2).centred()
}
