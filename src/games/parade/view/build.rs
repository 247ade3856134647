//! A troupe as a list, with each act's name and what it earned.

use super::cast;
use crate::catalogue::Telling;
use crate::core::{Fields, Score};
use crate::games::parade::rules::{ActSpec, MOST_RIDERS, NEWEST, Stars, Version};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite};
use crate::text::{Text, text};
use crate::ui::layout::{Node, art, column, flow, label, nodes, row, sprite};
use crate::ui::parts;
use crate::ui::widgets::{BODY, CAPTION, QUIET};

/// Only so many of the last lost hearts are told.
const MOST_LOSSES: usize = 8;

/// An act in a list. Results of the first rules do not say what it earned.
#[derive(Clone, Copy)]
pub struct Billed {
    pub act: &'static ActSpec,
    pub stars: Stars,
    pub earned: Option<Score>,
}

/// An act's sprite, with a dot for each star.
pub fn badge<'a>(act: &ActSpec, stars: Stars, frame: usize, paint: Paint) -> Node<'a> {
    let picture = cast::rider_of(act);
    art(15, 17, move |list, area| {
        let centre = area.centre();
        list.painted(picture, frame, centre.moved(0, -1), paint);
        draw_dots(list, centre.moved(0, 7), stars.0 as i32);
    })
}

fn draw_dots(list: &mut DrawList, centre: Point, count: i32) {
    let (pitch, size) = if count > 4 { (2, 1) } else { (4, 2) };
    for dot in 0..count {
        let corner = centre.moved(pitch * dot - (pitch * count - size) / 2, 0);
        list.fill(Rect::new(corner.x, corner.y, size, 2), Colour::Gold);
    }
}

/// The acts, in as many columns as there is room for. A bar shows each one's earnings against the best's.
pub fn list<'a>(acts: &[Billed]) -> Node<'a> {
    let most = acts.iter().filter_map(|it| it.earned).max().unwrap_or_default();
    let cell = |&Billed { act, stars, earned }: &Billed| {
        let earnings = earned.map(|earned| {
            let bar = parts::gauge(24, earned.0, most.0, cast::family_colour(act.family));
            row([bar.grow(), label(CAPTION.right(), Text::short(earned.0)).wide(30)]).gap(2)
        });
        let words = column(nodes![label(BODY, act.name).cut(), earnings]).centred();
        row([badge(act, stars, 0, Paint::Own), words.grow()]).gap(2).pad(3, 0).wide(102)
    };
    flow(acts.iter().map(cell)).gap(0).centred()
}

/// A run's build as its figures have it. Anything in them that this version does not know is left out.
pub fn build_of(figures: &Fields, telling: Telling) -> Node<'static> {
    let billed = |(place, id): (usize, &String)| {
        let number = |name| figures.numbers(name).get(place).and_then(|&it| u64::try_from(it).ok());
        Some(Billed {
            act: Version::of(NEWEST).all_acts().find(|act| act.id.stored() == id)?,
            stars: Stars(number("stars")?.min(Stars::MOST.0 as u64) as usize),
            earned: number("earned").map(Score),
        })
    };
    let acts = figures.texts("acts").iter().enumerate().filter_map(billed).take(MOST_RIDERS);
    let losses = (telling == Telling::WithLosses).then(|| losses(figures));
    let both = column(nodes![list(&Vec::from_iter(acts)), losses]).gap(3).centred();
    if both.is_nothing() { both } else { parts::card(both) }
}

/// Where each heart went.
fn losses(figures: &Fields) -> Node<'static> {
    let line = |(&round, cause): (&i64, &String)| {
        let words = match cause.as_str() {
            // Translators: Each of these four says in which round a heart was lost, and to what.
            "time" => text!("{round}: missed", round = round),
            "bite" => text!("{round}: bitten", round = round),
            "fire" => text!("{round}: burnt", round = round),
            _ => text!("{round}: bumped", round = round),
        };
        row([sprite(Sprite::Heart, 1), label(BODY, words).grow()]).gap(1).wide(63)
    };
    let all = figures.numbers("lost_in").iter().zip(figures.texts("lost_to"));
    let lines = flow(all.clone().skip(all.len().saturating_sub(MOST_LOSSES)).map(line)).centred();
    column(nodes![
        (!lines.is_nothing()).then(|| label(QUIET.centred(), text!("Hearts lost, by round"))),
        lines
    ])
}
