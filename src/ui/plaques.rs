//! The plaques that a game's view hangs beside its field, and the cards that it shows over it.

use super::layout::{Node, column, flow, label, nodes, row, sprite};
use super::prompt::{Prompt, Tone};
use super::widgets::{self, BODY, CAPTION, HEADING, QUIET};
use super::{FIELD, parts};
use crate::gfx::{Colour, Look, Sprite, Style};
use crate::text::{Text, text};

/// Something under a caption.
pub fn plaque<'a>(caption: impl Into<Text>, body: Node<'a>) -> Node<'a> {
    let contents = column([label(CAPTION.centred(), caption), body]).gap(1).centred();
    contents.pad(3, 3).on(widgets::plaque)
}

/// A value in the large font, or in the small one if that is all that fits.
pub fn value<'a>(colour: Colour, value: impl Into<Text>) -> Node<'a> {
    label(Style::large(colour).centred(), value).or_smaller()
}

pub fn figure<'a>(caption: impl Into<Text>, figure: impl Into<Text>) -> Node<'a> {
    plaque(caption, value(Colour::White, figure))
}

/// Some words, each on its own line.
pub fn lines<'a>(caption: impl Into<Text>, words: impl IntoIterator<Item = Text>) -> Node<'a> {
    plaque(caption, column(words.into_iter().map(|line| label(BODY.centred(), line))))
}

pub fn hearts<'a>(lives: u32, of: u32) -> Node<'a> {
    let heart = |index| sprite(Sprite::Heart, usize::from(index >= lives));
    flow((0..of.max(lives)).map(heart)).gap(2).centred()
}

pub fn lives<'a>(lives: u32, of: u32) -> Node<'a> {
    plaque(text!("LIVES"), hearts(lives, of))
}

/// A fraction over a gauge.
pub fn progress<'a>(caption: impl Into<Text>, done: u32, goal: u32) -> Node<'a> {
    let gauge = parts::gauge(40, done.into(), goal.into(), Colour::Green).pad(2, 0);
    plaque(caption, column([value(Colour::White, super::words::fraction(done, goal)), gauge]))
}

/// A list of keys, of which all but the last `kept` go when there is too little room.
pub fn keys<'a>(look: Look, prompts: &[Prompt], kept: usize) -> Node<'a> {
    let first_kept = prompts.len().saturating_sub(kept);
    let line = |(index, prompt): (usize, &Prompt)| {
        if index < first_kept { prompt.node(look).optional() } else { prompt.node(look) }
    };
    column(prompts.iter().enumerate().map(line)).gap(1).pad(2, 3).on(widgets::plaque)
}

/// Prompts in a line, as a card has them.
pub fn prompt_line<'a>(look: Look, prompts: &[Prompt]) -> Node<'a> {
    flow(prompts.iter().map(|prompt| prompt.node(look))).gap(6).centred()
}

/// Tells the player what to do.
pub fn banner<'a>(title: impl Into<Text>, goal: impl Into<Text>, prompts: Node<'a>) -> Node<'a> {
    let lines = [label(HEADING.centred(), title).cut(), label(QUIET.centred(), goal), prompts];
    parts::plaque(column(lines).gap(3)).pad(12, 5)
}

/// Some words and prompts, on one line if they fit.
pub fn strip<'a>(look: Look, words: impl Into<Text>, prompts: &[Prompt]) -> Node<'a> {
    let is_button = |prompt: &Prompt| look.is_tall() && prompt.tone == Tone::Main;
    let prompts = prompts
        .iter()
        .map(|it| if is_button(it) { it.node(look).wide(FIELD.w / 2) } else { it.node(look) });
    parts::plaque(
        flow([label(CAPTION.centred(), words)].into_iter().chain(prompts)).gap(8).centred(),
    )
}

/// Introduces a thing by its picture and some words.
pub fn new_thing<'a>(picture: Node<'a>, name: impl Into<Text>, about: impl Into<Text>) -> Node<'a> {
    let heading = label(CAPTION, text!("New: {name}.", name = name.into()));
    parts::plaque(row(nodes![picture, flow([heading, label(BODY, about)]).gap(4)]).gap(5).centred())
        .pad(5, 3)
}

/// A few large words with no board behind them.
pub fn shout<'a>(words: impl Into<Text>, colour: Colour) -> Node<'a> {
    label(Style::large(colour).centred().outlined(), words)
}

pub fn countdown<'a>(beats_left: u32) -> Node<'a> {
    label(HEADING.centred(), beats_left).wide(26).at_least(24).on(widgets::plaque)
}

/// A heading over some things, each with what it pays, and anything else under them.
pub fn receipt<'a>(
    heading: impl Into<Text>,
    lines: impl IntoIterator<Item = (Text, Text)>,
    foot: Node<'a>,
) -> Node<'a> {
    let line = |(what, pay)| row([label(BODY, what).grow(), label(CAPTION.right(), pay)]).gap(16);
    let lines = [label(HEADING.centred(), heading)].into_iter().chain(lines.into_iter().map(line));
    parts::plaque(column([column(lines).gap(2), foot]).gap(6)).pad(14, 6)
}
