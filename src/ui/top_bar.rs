//! The bar at the top of every screen, with the best score since launch.

use super::layout::{Node, column, label, nodes, row, spacer, sprite};
use super::widgets::QUIET;
use crate::core::Score;
use crate::gfx::{Colour, DrawList, Look, Rect, Sprite, Style};
use crate::text::{Text, text};

const WIDE_HEIGHT: i32 = 16;

/// What the top bar says to the left of the best score.
#[derive(Clone, Debug)]
pub enum TopBar {
    Words(Text),
    /// A run's score and time, and its lead over a ghost.
    Run {
        score: Score,
        time: Option<Text>,
        lead: Option<i64>,
    },
}

/// Upright, the bar is high enough to hold a button.
pub fn area(look: Look) -> Rect {
    look.area.row(0, if look.is_tall() { look.finger.max(28) + 4 } else { WIDE_HEIGHT })
}

pub fn room_below(look: Look) -> Rect {
    look.area.below(area(look).h)
}

/// `best` is the best score since launch, and `corner` goes before all else.
pub fn draw(list: &mut DrawList, bar: &TopBar, best: Score, is_muted: bool, corner: Node) {
    let look = list.look;
    let pair = |name, value| {
        if look.is_tall() { column([name, value]).centred() } else { row([name, value]).gap(5) }
    };
    let reading = |name: Text, value: Text, colour| {
        pair(label(QUIET, name), label(Style::large(colour), value))
    };
    let digits = |score: Score| {
        if score.0 < 10_000 { Text::verbatim(format!("{score:05}")) } else { score.into() }
    };
    let mut parts = vec![corner];
    match bar {
        TopBar::Words(words) => {
            parts.push(label(QUIET, words).cut_after(if look.is_tall() { 2 } else { 1 }).grow())
        }
        TopBar::Run { score, time, lead } => {
            parts.push(reading(text!("SCORE"), digits(*score), Colour::White).grow());
            let clock = |time| reading(text!("TIME"), time, Colour::White).grow();
            parts.extend(time.clone().map(clock));
            parts.push(match *lead {
                Some(gap @ ..0) => {
                    reading(text!("BEHIND"), Score(gap.unsigned_abs()).into(), Colour::Orange)
                        .grow()
                }
                Some(0) => reading(text!("EVEN"), Text::NONE, Colour::White).grow(),
                Some(lead) => {
                    reading(text!("AHEAD"), Score(lead.unsigned_abs()).into(), Colour::Lime).grow()
                }
                None if look.is_tall() => Node::default(),
                None => spacer().wide(0),
            });
        }
    }
    // Translators: The highest score since the game was started.
    let caption = if look.is_tall() { text!("HI") } else { text!("HI SINCE LAUNCH") };
    let (caption, best) =
        (label(QUIET.right(), caption), label(Style::large(Colour::Gold).right(), digits(best)));
    let muted = is_muted.then(|| sprite(Sprite::Muted, 0));
    parts.extend(nodes![muted, pair(caption, best)]);
    list.fill(area(look), Colour::Ink);
    row(parts)
        .gap(6)
        .pad(if look.is_tall() { 4 } else { 7 }, if look.is_tall() { 2 } else { 0 })
        .draw(list, area(look));
}
