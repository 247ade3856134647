//! Prompts, which say how a thing is done with the device in hand: by its keys, or as a button.

use super::layout::{Node, art, column, flow, label, nodes, row};
use super::widgets::{self, BODY};
use crate::core::Direction;
use crate::gfx::{Colour, DrawList, Look, Rect, Style};
use crate::keys::{ActionId, PadButton, PadStyle};
use crate::text::Text;

/// A key under the name that the player's keyboard gives it, with what a click on it does.
#[derive(Clone)]
pub struct Keycap {
    pub name: String,
    pub action: Option<ActionId>,
}

impl Keycap {
    pub fn of_pad(style: PadStyle, button: PadButton) -> Self {
        Self { name: style.name(button).into(), action: None }
    }

    /// Some arms of a pad's cross, or the whole of it.
    pub fn of_cross(style: PadStyle, ways: &[Direction]) -> Vec<Self> {
        if ways.len() == Direction::ALL.len() {
            return vec![Self { name: PadStyle::CROSS.into(), action: None }];
        }
        ways.iter().map(|&way| Self::of_pad(style, PadButton::Way(way))).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Main,
    Ordinary,
    Back,
}

#[derive(Clone)]
pub struct Prompt {
    /// What pressing the whole prompt does. With `None` it only tells.
    pub action: Option<ActionId>,
    pub keys: Vec<Keycap>,
    pub label: Text,
    pub tone: Tone,
}

impl Prompt {
    /// Words alone, such as how to steer with a finger.
    pub fn advice(label: impl Into<Text>) -> Self {
        Self { action: None, keys: Vec::new(), label: label.into(), tone: Tone::Ordinary }
    }

    pub fn node<'a>(&self, look: Look) -> Node<'a> {
        self.node_with(look, Node::default())
    }

    /// The prompt, with something more after its label.
    pub fn node_with<'a>(&self, look: Look, more: Node<'a>) -> Node<'a> {
        let keys = self.keys.iter().filter(|_| !look.is_touch()).map(|cap| {
            let node = keycap(look, &cap.name, false);
            match cap.action {
                Some(action) if self.action.is_none() && !look.is_roomy() => node.target(action),
                _ => node,
            }
        });
        match self.action {
            Some(action) if look.is_roomy() => {
                let style = match self.tone {
                    Tone::Main => Style::large(Colour::White),
                    Tone::Ordinary | Tone::Back => BODY,
                };
                let words = label(style.centred(), &self.label).or_smaller();
                let face = flow(nodes![row(keys).gap(1), words, more]).gap(4).centred();
                let sides = if self.tone == Tone::Main { 14 } else { 7 };
                button(self.tone, row([face.grow()]), action).pad(sides, 3).named(&self.label)
            }
            action => {
                // A label that goes under its keys must be nearer to them than to the next prompt's.
                let line =
                    flow([flow(keys).gap(1), label(BODY, &self.label), more]).gap(3).close_lines();
                match action {
                    Some(action) => line.target(action).named(&self.label),
                    None => line,
                }
            }
        }
    }
}

/// Prompts side by side, in as many lines as they need. Buttons share the width.
pub fn prompts<'a>(look: Look, prompts: &[Prompt]) -> Node<'a> {
    if !look.is_roomy() {
        return flow(prompts.iter().map(|prompt| prompt.node(look))).gap(8).centred();
    }
    let node = |prompt: &Prompt| prompt.node(look).centred().grow();
    match prompts {
        // A long screen has room to give the main button a line of its own.
        [others @ .., main] if others.len() > 1 && main.tone == Tone::Main && look.is_long() => {
            column([flow(others.iter().map(node)).gap(4), main.node(look)]).gap(4)
        }
        _ => flow(prompts.iter().map(node)).gap(4),
    }
}

/// A painted board with a lit edge, as the booths have.
pub fn button<'a>(tone: Tone, face: Node<'a>, action: ActionId) -> Node<'a> {
    face.gap(4)
        .centred()
        .pad(7, 4)
        .on(move |list, area| draw_button(list, area, tone))
        .target(action)
}

fn draw_button(list: &mut DrawList, area: Rect, tone: Tone) {
    use Colour::*;
    let [edge, shade, face, shine] = match tone {
        Tone::Main => [Gold, Wine, Crimson, Red],
        Tone::Ordinary => [Amber, Dusk, Indigo, Violet],
        Tone::Back => [Violet, Ink, Midnight, Dusk],
    };
    list.rounded(area.inset(-1, -1), Ink);
    list.rounded(area, edge);
    let inside = area.inset(1, 1);
    list.rounded(inside, shade);
    list.rounded(inside.row(0, inside.h - 2), face);
    list.fill(inside.inset(2, 0).row(1, 1), shine);
}

/// A key. One that is down sinks and lights up.
pub fn keycap<'a>(look: Look, name: &str, is_down: bool) -> Node<'a> {
    let (name, size) = (name.to_owned(), widgets::keycap_size(look, name));
    art(size.x, size.y + 1, move |list, area| {
        let place = Rect::around(area.centre(), size.x, size.y + 1);
        widgets::keycap(list, place.corner(), &name, is_down);
    })
}
