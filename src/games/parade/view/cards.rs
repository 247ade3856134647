//! An act's card, and a house rule's line.

use super::cast;
use crate::games::parade::names::{house_name, house_text};
use crate::games::parade::rules::tricks::Factor;
use crate::games::parade::rules::{
    ActSpec, FAMILY_SIZE, Fruit, HouseRule, RunState, Stars, Troupe,
};
use crate::gfx::{Colour, DrawList, Look, Paint, Point, Sprite, Style};
use crate::text::{Text, text};
use crate::ui::layout::{Node, art, column, flow, label, nodes, row, spacer, sprite};
use crate::ui::widgets::{BODY, CAPTION, HEADING, QUIET};
use crate::ui::words;

/// The stars that a family or a coach adds are pale.
pub fn draw_stars(list: &mut DrawList, centre: Point, hired: Stars, stars: Stars) {
    let places = stars.max(Stars::MOST).0;
    let pitch = if places > 4 { 5 } else { 7 };
    for star in 0..places {
        let paint = if (hired.0..stars.0).contains(&star) {
            Paint::Solid(Colour::White)
        } else {
            Paint::Own
        };
        let at = centre.moved(pitch * star as i32 - pitch * (places as i32 - 1) / 2, 0);
        list.painted(Sprite::RingStar, usize::from(star >= stars.0), at, paint);
    }
}

fn stars<'a>(hired: Stars, stars: Stars) -> Node<'a> {
    art(if stars.0 > 3 { 30 } else { 22 }, 10, move |list, area| {
        draw_stars(list, area.centre(), hired, stars)
    })
}

/// The factors that an act raises, each by its picture and its name.
fn factors<'a>(act: &ActSpec) -> impl Iterator<Item = Node<'a>> {
    Factor::ALL.into_iter().filter(|&factor| act.raises(factor)).map(factor)
}

pub fn factor<'a>(factor: Factor) -> Node<'a> {
    let name = match factor {
        Factor::Bricks => text!("BRICKS"),
        Factor::Worth => text!("WORTH"),
        // Translators: The multiplier, in about six letters.
        Factor::Multiplier => text!("MULT"),
    };
    let name = label(Style::small(cast::factor_colour(factor)), name);
    row([sprite(Sprite::FactorIcons, factor as usize), name]).gap(2).centred()
}

pub fn price<'a>(price: Fruit, style: Style) -> Node<'a> {
    row([label(style, price.0), sprite(Sprite::RingPurse, 0)]).centred()
}

fn framed<'a>(face: Node<'a>, act: &ActSpec, is_chosen: bool) -> Node<'a> {
    let (colour, is_special) =
        (cast::family_colour(act.family), act.is_rare || act.made_of.is_some());
    let edge = if is_chosen {
        colour
    } else if is_special {
        Colour::Amber
    } else {
        Colour::Violet
    };
    face.pad(4, 3).on(move |list, area| {
        if is_chosen {
            list.rounded(area.inset(-1, -1), Colour::White);
        }
        list.rounded(area, edge);
        list.fill(area.inset(1, 1), if is_chosen { Colour::Dusk } else { Colour::Midnight });
    })
}

/// An act that rides.
pub fn rider<'a>(troupe: &Troupe, place: usize, is_lit: bool) -> Node<'a> {
    let rider = troupe.performing(place);
    let name = label(if is_lit { HEADING } else { CAPTION }, rider.act.name);
    let marks =
        flow(factors(rider.act).chain([stars(troupe.riders[place].stars, rider.stars)])).gap(3);
    let words = column([name, label(BODY, cast::card_text(rider)), marks]).gap(2).centred();
    framed(row([sprite(cast::portrait_of(rider.act), 0), words.grow()]).gap(4), rider.act, is_lit)
}

/// An act on offer, at a price that may be nothing.
pub fn offer<'a>(
    look: Look,
    act: &'static ActSpec,
    run: &RunState,
    cost: Fruit,
    is_chosen: bool,
) -> Node<'a> {
    let (troupe, colour) = (&run.troupe, cast::family_colour(act.family));
    let (rider, kin) = (troupe.preview(act), troupe.count_of(act.family));
    let partner = run.partner_of(act).map(|(partner, _)| partner);
    let is_matched = partner.is_some_and(|partner| troupe.place_of(partner.id).is_some());
    let is_riding = troupe.place_of(act.id).is_some();
    let gain = is_riding.then(|| {
        row([label(Style::small(Colour::Lime), words::gain(1)), sprite(Sprite::RingStar, 0)])
    });
    let rarity = (act.is_rare && !is_riding).then(|| label(BODY, text!("Rare")));
    // Translators: On an act's card, it names the act with which that one can fuse.
    let hint = partner.map(|partner| {
        let style = if is_matched { Style::small(Colour::Lime) } else { QUIET };
        label(style.centred(), text!("Pairs with {act}", act = partner.name))
    });
    let cost = (cost.0 > 0).then(|| price(cost, if cost <= run.purse { BODY } else { QUIET }));
    let pin = (run.held == Some(act)).then(|| sprite(Sprite::ShopIcons, 1));
    let is_joining = !is_riding && (1..FAMILY_SIZE).contains(&kin);
    let count = is_joining.then(|| words::fraction(kin + 1, FAMILY_SIZE));
    let family = Text::joined([cast::family_name(act.family).into()].into_iter().chain(count), " ");
    let family = label(Style::small(colour), family);
    let stars = stars(troupe.once_hired(act).stars, rider.stars);
    let (portrait, about) = (sprite(cast::portrait_of(act), 0), cast::card_text(rider));
    let face = if look.is_tall() {
        let name =
            row(nodes![label(HEADING, act.name).or_smaller().grow(), pin, cost, stars]).gap(3);
        let kind = row(factors(act).chain(nodes![family, gain, rarity])).gap(6);
        row([
            portrait.wide(36),
            column([name, label(BODY, about), flow(nodes![kind, hint]).gap(6)])
                .gap(2)
                .centred()
                .grow(),
        ])
        .gap(6)
    } else {
        let side = |marks| column([marks]).or_blank().centred().wide(32);
        let left = column(nodes![pin, cost]).gap(1);
        let picture = row([side(left), portrait, side(gain.into())]).centred();
        let marks = flow(factors(act).chain(rarity)).gap(4).close_lines().centred();
        let lines = [
            label(CAPTION.centred(), act.name),
            label(BODY.centred(), about),
            spacer(),
            // The shop's caption names the partner too.
            Node::from(hint).optional(),
            marks,
        ];
        column([row([family.grow(), stars]), picture].into_iter().chain(lines)).gap(1)
    };
    framed(face, act, is_chosen).chosen(is_chosen)
}

/// A house rule's picture and name, and what it does.
pub fn house_line<'a>(rule: HouseRule) -> Node<'a> {
    let words = text!("{name}: {text}", name = house_name(rule), text = house_text(rule));
    row([sprite(Sprite::HouseRules, rule as usize), label(Style::small(Colour::Orange), words)])
        .gap(4)
        .centred()
}
