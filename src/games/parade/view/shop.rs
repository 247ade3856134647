//! The shop between rounds: three cards, the troupe on its snake, and what fruit buys.

use super::clicks::Clicks;
use super::{cast, panels, snake};
use crate::core::{Cell, Direction, Ticks};
use crate::games::parade::rules::{
    ActSpec, Cursor, FAMILY_SIZE, MOST_HEARTS, MOST_RIDERS, ParadeGame, Shop, ShopItem, Stars,
    Troupe, boss,
};
use crate::gfx::{Click, Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::keys::{Action, KeySet};
use crate::kit::keys::SHOOT_KEY;
use crate::kit::snakes::rules::{CELL_SIZE, Snake};
use crate::kit::snakes::view::Pose;
use crate::text::{Text, message, text};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, Hint, Keycap, LINE, QUIET};
use crate::ui::{FIELD, LOCAL_FIELD, ViewContext, frame_at};

const CARD: Rect = Rect::new(7, 33, 104, 112);
const CARD_PITCH: i32 = 109;
/// The cell of the troupe's snake's head.
const HEAD: Cell = Cell::new(19, 12);
const SEAT_PITCH: i32 = 34;

pub fn sideways(context: &ViewContext, label: impl Into<Text>) -> Hint {
    Hint::new([Direction::Left, Direction::Right].map(|way| key(context, way)), label)
}

fn key(context: &ViewContext, way: Direction) -> Keycap {
    context.key(Action::Steer(KeySet::SECOND, way))
}

pub fn draw_button(
    list: &mut DrawList,
    area: Rect,
    label: impl Into<Text>,
    is_chosen: bool,
    is_possible: bool,
) -> Rect {
    list.rounded(area, if is_chosen { Colour::White } else { Colour::Violet });
    list.fill(area.inset(1, 1), if is_chosen { Colour::Indigo } else { Colour::Night });
    list.text(area, if is_possible { BODY } else { QUIET }.centred(), label)
}

pub fn draw(
    list: &mut DrawList,
    game: &ParadeGame,
    shop: &Shop,
    context: &ViewContext,
    age: Ticks,
) {
    let (run, next) = (game.state(), game.next_round());
    let clicks = Clicks::new(shop.cursor, run.troupe.0.len(), context);
    list.fill(FIELD, Colour::Night);
    // A stray tap must not hire.
    list.spot(FIELD, Click::default());
    list.within(FIELD, FIELD.corner(), |list| {
        let area = LOCAL_FIELD;
        list.text(area.row(4, 12), HEADING.centred(), message!("Hire an act"));
        let round = cast::round_name(next);
        let target = panels::short(run.config.target(next));
        let coming = if next.is_boss() {
            text!(
                "Next: {round}. {times} × {target} applause.",
                round = round,
                times = boss::HEARTS,
                target = target
            )
        } else {
            text!("Next: {round}. {target} applause.", round = round, target = target)
        };
        list.text(area.row(18, LINE), QUIET.centred(), coming);
        for (index, &act) in shop.cards.iter().enumerate() {
            let is_chosen = card_at(shop.cursor) == Some(index);
            let card = CARD.moved(CARD_PITCH * index as i32, 0);
            draw_card(list, card, act, &run.troupe, is_chosen);
            list.spot(card, clicks.to(|place| place == Cursor::Card(index)));
        }
        draw_troupe(list, game, shop.cursor, &clicks, context, age);
        widgets::paragraph(
            list,
            area.inset(20, 0).row(196, 2 * LINE),
            BODY,
            caption(shop, &run.troupe),
        );
        for (index, item) in ShopItem::ALL.into_iter().enumerate() {
            let button = CARD.moved(CARD_PITCH * index as i32, 0).row(184, 16);
            let (price, is_chosen) = (shop.price(item, run).0, shop.cursor == Cursor::Item(index));
            let label = match item {
                ShopItem::Reroll => text!("New cards: {price}", price = price),
                ShopItem::Heart if run.hearts == MOST_HEARTS => {
                    text!("Hearts full: {price}", price = price)
                }
                ShopItem::Heart => text!("A heart: {price}", price = price),
                ShopItem::Nothing => text!("Hire nobody"),
            };
            let words = draw_button(list, button, label, is_chosen, shop.can_buy(item, run));
            list.spot(button, clicks.to(|place| place == Cursor::Item(index)));
            if price > 0 {
                list.centred(Sprite::RingPurse, 0, Point::new(words.right() + 6, words.centre().y));
            }
        }
        if context.prompting {
            widgets::hints(list, area.foot(19), &hints(shop, &run.troupe, context));
        }
    });
}

/// The stars that a family or a coach adds are pale.
fn draw_stars(list: &mut DrawList, centre: Point, hired: Stars, stars: Stars) {
    let places = stars.max(Stars::MOST).0;
    for star in 0..places {
        let paint = if (hired.0..stars.0).contains(&star) {
            Paint::Solid(Colour::White)
        } else {
            Paint::Own
        };
        let at = centre.moved(7 * star as i32 - 7 * (places as i32 - 1) / 2, 0);
        list.painted(Sprite::RingStar, usize::from(star >= stars.0), at, paint);
    }
}

fn draw_card(
    list: &mut DrawList,
    area: Rect,
    act: &'static ActSpec,
    troupe: &Troupe,
    is_chosen: bool,
) {
    let rider = troupe.preview(act);
    let area = area.moved(0, if is_chosen { -2 } else { 0 });
    let colour = cast::family_colour(act.family);
    if is_chosen {
        list.rounded(area.inset(-1, -1), Colour::White);
    }
    list.rounded(area, if is_chosen { colour } else { Colour::Violet });
    list.fill(area.inset(1, 1), if is_chosen { Colour::Dusk } else { Colour::Midnight });
    let inside = area.inset(4, 3);
    list.text(inside.row(0, LINE), Style::small(colour), cast::family_name(act.family));
    draw_stars(
        list,
        inside.after(inside.w - 28).row(0, LINE).centre(),
        troupe.once_hired(act).stars,
        rider.stars,
    );
    list.centred(cast::portrait_of(rider.act), 0, inside.row(12, 34).centre());
    let kin = troupe.count_of(act.family);
    if troupe.place_of(act).is_some() {
        list.text(inside.row(12, LINE), Style::small(Colour::Lime).right(), message!("Better"));
    } else if (1..FAMILY_SIZE).contains(&kin) {
        list.text(
            inside.row(12, LINE),
            Style::small(colour),
            // Translators: How many acts of a family would ride, of those that earn a star.
            text!("{acts} of {needed}", acts = kin + 1, needed = FAMILY_SIZE),
        );
    }
    list.text(inside.row(50, LINE), CAPTION.centred(), act.name);
    widgets::paragraph(list, inside.row(63, 4 * LINE), BODY, cast::card_text(rider));
}

fn draw_troupe(
    list: &mut DrawList,
    game: &ParadeGame,
    cursor: Cursor,
    clicks: &Clicks,
    context: &ViewContext,
    age: Ticks,
) {
    let snake = Snake::lying(HEAD, Direction::Right, 17);
    let pose = Pose::new(&snake, snake::skin(game, context), CELL_SIZE, age);
    pose.draw(list);
    let troupe = &game.state().troupe;
    for place in 0..troupe.0.len() {
        let seat = pose.behind_head(SEAT_PITCH * place as i32 + 28);
        let rider = troupe.performing(place);
        let is_chosen = rider_at(cursor) == Some(place);
        let lift = if cursor == Cursor::Carrying(place) { 7 } else { 0 };
        let at = seat.moved(0, -9 - lift);
        list.spot(Rect::around(at, 26, 28), clicks.to(|it| rider_at(it) == Some(place)));
        if is_chosen {
            widgets::outline(list, Rect::around(at, 18, 20), Colour::White);
        }
        let frame = if is_chosen { frame_at(age, Ticks::millis(340)) } else { 0 };
        list.centred(cast::rider_of(rider.act), frame, at);
        draw_stars(list, seat.moved(0, 12), troupe.0[place].stars, rider.stars);
        list.fill(Rect::around(seat.moved(0, 18), 22, 1), cast::family_colour(rider.act.family));
    }
}

fn card_at(cursor: Cursor) -> Option<usize> {
    match cursor {
        Cursor::Card(card) | Cursor::Crowded(card) | Cursor::Replacing { card, .. } => Some(card),
        _ => None,
    }
}

fn rider_at(cursor: Cursor) -> Option<usize> {
    match cursor {
        Cursor::Rider(rider)
        | Cursor::Carrying(rider)
        | Cursor::Parting(rider)
        | Cursor::Replacing { rider, .. } => Some(rider),
        Cursor::Card(_) | Cursor::Crowded(_) | Cursor::Item(_) => None,
    }
}

/// A sentence about what the cursor is on.
fn caption(shop: &Shop, troupe: &Troupe) -> Text {
    let Cursor::Card(card) = shop.cursor else {
        return match rider_at(shop.cursor).map(|place| troupe.performing(place)) {
            Some(rider) if matches!(shop.cursor, Cursor::Parting(_)) => {
                text!("Let the {act} go? It pays nothing back.", act = rider.act.name)
            }
            Some(rider) => {
                text!("{act}: {card}", act = rider.act.name, card = cast::card_text(rider))
            }
            None if matches!(shop.cursor, Cursor::Crowded(_)) => {
                text!("Whose place should it take?")
            }
            None => text!("Buy before you hire: hiring starts the next round."),
        };
    };
    let act = shop.cards[card];
    match (troupe.place_of(act), act.family) {
        (Some(place), _) => text!("Now: {card}", card = cast::card_text(troupe.performing(place))),
        _ if troupe.0.len() == MOST_RIDERS => {
            text!(
                "Six acts ride at most, so this one would replace another. Three of a family each gain a star."
            )
        }
        (None, family) if troupe.count_of(family) > 0 => {
            text!(
                "Three acts of the {family} family each gain a star.",
                family = cast::family_name(family)
            )
        }
        _ => Text::NONE,
    }
}

fn hints(shop: &Shop, troupe: &Troupe, context: &ViewContext) -> Vec<Hint> {
    let press = |label| context.hint(&SHOOT_KEY, label);
    let (up, down) = (key(context, Direction::Up), key(context, Direction::Down));
    let choosing =
        |more: Hint, label| vec![sideways(context, message!("Choose")), more, press(label)];
    match shop.cursor {
        Cursor::Card(_) if troupe.0.is_empty() => {
            choosing(Hint::new([down], message!("Spend fruit")), message!("Hire"))
        }
        Cursor::Card(_) => {
            choosing(Hint::new([down], message!("Your acts, and spend fruit")), message!("Hire"))
        }
        Cursor::Rider(_) => {
            choosing(Hint::new([up, down], message!("Cards or fruit")), message!("Pick up"))
        }
        Cursor::Carrying(_) => {
            vec![
                sideways(context, message!("Move")),
                Hint::new([down], message!("Let it go")),
                press(message!("Put down")),
            ]
        }
        Cursor::Parting(_) => {
            vec![Hint::new([up], message!("Keep it")), press(message!("Let it go for good"))]
        }
        Cursor::Crowded(_) => {
            vec![
                sideways(context, message!("Choose an act to replace")),
                Hint::new([up], message!("Back")),
            ]
        }
        Cursor::Replacing { .. } => {
            choosing(Hint::new([up], message!("Back")), message!("Replace this act"))
        }
        Cursor::Item(item) => choosing(
            Hint::new([up], message!("Back")),
            if ShopItem::ALL[item] == ShopItem::Nothing {
                message!("Go on")
            } else {
                message!("Buy")
            },
        ),
    }
}
