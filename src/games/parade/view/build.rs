//! A troupe as a list, with each act's name and what it earned.

use super::cards::house_line;
use super::cast;
use crate::catalogue::BuildDetail;
use crate::core::{Fields, Score};
use crate::games::parade::rules::{
    Loss, MOST_RIDERS, Mishap, NEWEST, Rider, Stars, Troupe, Version,
};
use crate::gfx::{Colour, DrawList, Look, Paint, Point, Rect, Sprite, Style};
use crate::text::{Message, Text, message, text};
use crate::ui::layout::{Node, art, column, flow, grid, label, nodes, row, sprite};
use crate::ui::parts;
use crate::ui::widgets::{BODY, CAPTION};

/// An act in a list. Results of the first rules do not say what it earned.
#[derive(Clone, Copy)]
pub struct Billed {
    pub rider: Rider,
    pub earned: Option<Score>,
}

/// An act's sprite, with a dot for each star.
pub fn badge<'a>(Rider { act, stars, .. }: Rider, frame: usize, paint: Paint) -> Node<'a> {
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
pub fn list<'a>(acts: &[Billed], look: Look) -> Node<'a> {
    let most = acts.iter().filter_map(|it| it.earned).max().unwrap_or_default();
    let (width, figure_width) = if look.has_large_text() { (150, 42) } else { (102, 30) };
    let cell = |&Billed { rider, earned }: &Billed| {
        let act = rider.act;
        let earnings = earned.map(|earned| {
            let bar = parts::gauge(24, earned.0, most.0, cast::family_colour(act.family));
            row([bar.grow(), label(CAPTION.right(), Text::short(earned.0)).wide(figure_width)])
                .gap(2)
        });
        let words = column(nodes![label(BODY, act.name).cut_after(2), earnings]).centred();
        row([badge(rider, 0, Paint::Own), words.grow()]).gap(2).pad(3, 0).wide(width)
    };
    flow(acts.iter().map(cell)).gap(0).centred()
}

/// A run's build as its figures have it. Anything in them that the rules do not know is left out.
pub fn build_of(figures: &Fields, look: Look, detail: BuildDetail) -> Node<'static> {
    let version =
        Version::of(if let BuildDetail::WithCards(rules) = detail { rules } else { NEWEST });
    let (mut troupe, mut earnings) = (Troupe::new(version.troupe), Vec::new());
    for (place, id) in figures.texts("acts").iter().enumerate().take(MOST_RIDERS) {
        let number = |name| figures.numbers(name).get(place).and_then(|&it| u64::try_from(it).ok());
        if let Some(act) = version.all_acts().find(|act| act.id.stored() == id) {
            let stars = number("stars").unwrap_or(1).clamp(1, Stars::MOST.0 as u64);
            troupe.riders.push(Rider::new(act, Stars(stars as usize)));
            earnings.push(number("earned").map(Score));
        }
    }
    let billed = |(place, earned)| Billed { rider: troupe.performing(place), earned };
    let acts = Vec::from_iter(earnings.into_iter().enumerate().map(billed));
    let all = match detail {
        BuildDetail::Build => list(&acts, look),
        BuildDetail::WithLosses => column([list(&acts, look), losses(figures)]),
        BuildDetail::WithCards(_) => {
            let rules = figures.texts("house").iter().filter_map(|id| version.house_rule(id));
            column([with_cards(&acts, look), column(rules.map(house_line))])
        }
    };
    if all.is_nothing() { all } else { parts::card(all.gap(3).centred()) }
}

/// The acts, each with what it does.
fn with_cards<'a>(acts: &[Billed], look: Look) -> Node<'a> {
    let cell = |&Billed { rider, earned }: &Billed| {
        let name = label(Style::small(cast::family_colour(rider.act.family)), rider.act.name);
        let heading = row(nodes![name.grow(), earned.map(|it| label(CAPTION, Text::short(it.0)))]);
        let words = column([heading, label(BODY, cast::card_text(rider))]);
        row([badge(rider, 0, Paint::Own), words.grow()]).gap(2)
    };
    grid(if look.is_tall() { 1 } else { 2 }, 5, acts.iter().map(cell))
}

/// Where each heart went, by cause.
fn losses(figures: &Fields) -> Node<'static> {
    let causes = [
        (None, message!("Out of time")),
        (Some(Mishap::OwnBody), message!("Bit yourself")),
        (Some(Mishap::Fire), message!("Burnt")),
        (Some(Mishap::Bump), message!("Bumped")),
    ];
    let line = |(mishap, cause): (Option<Mishap>, Message)| {
        let id = Loss::stored_cause(mishap);
        let all = figures.numbers("lost_in").iter().zip(figures.texts("lost_to"));
        let rounds = Vec::from_iter(all.filter(|(_, it)| *it == id).map(|(&round, _)| round));
        let listed = Text::joined(rounds.iter().copied(), ", ");
        let words = match rounds.len() {
            1 => text!("{cause}: round {round}", cause = cause, round = listed),
            _ => text!("{cause}: rounds {rounds}", cause = cause, rounds = listed),
        };
        let line = row([sprite(Sprite::Heart, 1), label(BODY, words).cut_after(2).grow()]).gap(2);
        (!rounds.is_empty()).then_some(line)
    };
    column(causes.into_iter().filter_map(line))
}
