//! The shop between rounds: three cards, the troupe on its snake, and what fruit buys.

use super::clicks::Routes;
use super::{cast, panels, snake};
use crate::core::{Cell, Direction, Ticks};
use crate::games::parade::rules::{
    ActSpec, Cursor, FAMILY_SIZE, MOST_HEARTS, MOST_RIDERS, ParadeGame, Shop, ShopItem, Stars,
    Troupe, boss,
};
use crate::gfx::{Colour, DrawList, Look, Paint, Point, Rect, Sprite, Style};
use crate::keys::{ActionId, KeySet, Moves};
use crate::kit::keys::SHOOT_KEY;
use crate::kit::snakes::rules::{CELL_SIZE, Snake};
use crate::kit::snakes::view::Pose;
use crate::text::{Text, plural, text};
use crate::ui::layout::{Node, art, column, flow, grid, label, nodes, row, spacer, sprite};
use crate::ui::prompt::{self, Prompt, Tone};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, QUIET};
use crate::ui::{ViewContext, frame_at};

const SNAKE_LENGTH: i32 = 17;
/// From the snake's head to the first rider's seat, and from each seat to the next.
const FIRST_SEAT: i32 = 28;
const SEAT_PITCH: i32 = 36;

pub fn sideways(context: &ViewContext, label: Text) -> Prompt {
    context.steering(KeySet::SECOND, &[Direction::Left, Direction::Right], label)
}

/// One of some answers, in a frame that is lit if it is the chosen one.
pub fn choice(face: Node, is_chosen: bool) -> Node {
    let framed = face.pad(4, 3).on(move |list, area| {
        list.rounded(area, if is_chosen { Colour::White } else { Colour::Violet });
        list.fill(area.inset(1, 1), if is_chosen { Colour::Indigo } else { Colour::Night });
    });
    framed.chosen(is_chosen)
}

pub fn menu<'a>(
    game: &'a ParadeGame,
    shop: &Shop,
    context: &'a ViewContext,
    age: Ticks,
) -> Node<'a> {
    let (run, next, look) = (game.state(), game.next_round(), context.look);
    let routes = Routes::from(shop.cursor, run.troupe.0.len());
    let (round, target) = (cast::round_name(next), panels::short(run.config.target(next)));
    let coming = match next.is_boss() {
        true => text!(
            "Next: {round}. {times} × {target} applause.",
            round = round,
            times = boss::HEARTS,
            target = target
        ),
        false => text!("Next: {round}. {target} applause.", round = round, target = target),
    };
    let cards = shop.cards.iter().enumerate().map(|(index, &act)| {
        let card = card(look, act, &run.troupe, card_at(shop.cursor) == Some(index));
        card.target(ActionId::Flick(routes.to(|place| place == Cursor::Card(index))))
    });
    let cards =
        if look.is_tall() { column(cards.map(Node::grow)).gap(4) } else { grid(3, 5, cards) };
    let items = ShopItem::ALL.into_iter().enumerate().map(|(index, item)| {
        let price = shop.price(item, run).0;
        let words = match item {
            ShopItem::Reroll => text!("New cards: {price}", price = price),
            ShopItem::Heart if run.hearts == MOST_HEARTS => {
                text!("Hearts full: {price}", price = price)
            }
            ShopItem::Heart => text!("A heart: {price}", price = price),
            ShopItem::Nothing => text!("Hire nobody"),
        };
        let words = label(if shop.can_buy(item, run) { BODY } else { QUIET }.centred(), words);
        let face =
            row(nodes![words, (price > 0).then(|| sprite(Sprite::RingPurse, 0))]).gap(2).centred();
        let moves = routes.to(|place| place == Cursor::Item(index));
        choice(face, shop.cursor == Cursor::Item(index)).target(ActionId::Flick(moves))
    });
    let wares = column([
        cards.pad(1, 2).grow(),
        troupe(game, shop.cursor, &routes, context, age),
        label(BODY.centred(), caption(game, shop)).at_least(20),
        grid(3, 4, items),
    ]);
    let heading = flow([label(HEADING, text!("Hire an act")), label(QUIET.centred(), coming)])
        .gap(8)
        .centred();
    let prompts =
        context.prompting.then(|| prompt::prompts(look, &prompts(shop, &run.troupe, context)));
    column(nodes![heading, wares.gap(1).scrolling().grow(), prompts]).gap(3)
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

fn card<'a>(look: Look, act: &'static ActSpec, troupe: &Troupe, is_chosen: bool) -> Node<'a> {
    let (rider, hired, colour) =
        (troupe.preview(act), troupe.once_hired(act).stars, cast::family_colour(act.family));
    let kin = troupe.count_of(act.family);
    let note = match troupe.place_of(act) {
        Some(_) => label(Style::small(Colour::Lime), text!("Better")),
        None if (1..FAMILY_SIZE).contains(&kin) => label(
            Style::small(colour),
            text!("{place} of {all}", place = kin + 1, all = FAMILY_SIZE),
        ),
        None => Node::default(),
    };
    let family = label(Style::small(colour), cast::family_name(act.family));
    let stars = art(28, 10, move |list, area| draw_stars(list, area.centre(), hired, rider.stars));
    let (portrait, about) = (sprite(cast::portrait_of(rider.act), 0), cast::card_text(rider));
    let face = if look.is_tall() {
        let kind = row([family, note, spacer(), stars]).gap(6);
        row([
            portrait.wide(36),
            column([label(HEADING, act.name), label(BODY, about), kind]).gap(2).centred().grow(),
        ])
        .gap(6)
    } else {
        let picture = row([portrait.grow(), note]);
        let words = [label(CAPTION.centred(), act.name), label(BODY.centred(), about)];
        column([row([family.grow(), stars]), picture].into_iter().chain(words)).gap(1)
    };
    let framed = face.pad(4, 3).on(move |list, area| {
        if is_chosen {
            list.rounded(area.inset(-1, -1), Colour::White);
        }
        list.rounded(area, if is_chosen { colour } else { Colour::Violet });
        list.fill(area.inset(1, 1), if is_chosen { Colour::Dusk } else { Colour::Midnight });
    });
    framed.chosen(is_chosen)
}

/// The snake, with its riders from its head back.
fn troupe<'a>(
    game: &'a ParadeGame,
    cursor: Cursor,
    routes: &Routes,
    context: &'a ViewContext,
    age: Ticks,
) -> Node<'a> {
    let troupe = &game.state().troupe;
    let riders = (0..troupe.0.len()).rev().map(|place| {
        let (rider, is_chosen) = (troupe.performing(place), rider_at(cursor) == Some(place));
        let lift = if cursor == Cursor::Carrying(place) { 6 } else { 0 };
        let picture = art(SEAT_PITCH, 42, move |list, area| {
            let seat = area.centre().moved(0, 1);
            let at = seat.moved(0, -9 - lift);
            if is_chosen {
                widgets::outline(list, Rect::around(at, 18, 20), Colour::White);
            }
            list.centred(
                cast::rider_of(rider.act),
                if is_chosen { frame_at(age, Ticks::millis(340)) } else { 0 },
                at,
            );
            draw_stars(list, seat.moved(0, 12), troupe.0[place].stars, rider.stars);
            list.fill(
                Rect::around(seat.moved(0, 18), 22, 1),
                cast::family_colour(rider.act.family),
            );
        });
        let moves = routes.to(|it| rider_at(it) == Some(place));
        picture.target(ActionId::Flick(moves)).named(rider.act.name).chosen(is_chosen)
    });
    let head = art(
        FIRST_SEAT - SEAT_PITCH / 2 + CELL_SIZE / 2,
        if troupe.0.is_empty() { 20 } else { 42 },
        |_, _| {},
    );
    let seats =
        row([spacer()].into_iter().chain(riders).chain([head])).wide(SNAKE_LENGTH * CELL_SIZE);
    seats.on(move |list, area| {
        let snake =
            Snake::lying(Cell::new(SNAKE_LENGTH - 1, 0), Direction::Right, SNAKE_LENGTH as _);
        let corner = Point::new(area.x, area.centre().y + 1 - CELL_SIZE / 2);
        list.within(area.inset(-8, -8), corner, |list| {
            Pose::new(&snake, snake::skin(game, context), CELL_SIZE, age).draw(list)
        });
    })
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
fn caption(game: &ParadeGame, shop: &Shop) -> Text {
    let troupe = &game.state().troupe;
    if let Cursor::Item(item) = shop.cursor
        && let short @ 1.. =
            shop.price(ShopItem::ALL[item], game.state()).0.saturating_sub(game.purse().0)
    {
        return plural!(
            "You need {count} more fruit.",
            "You need {count} more fruit.",
            count = short
        );
    }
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

/// The keys to move by, or else a button for each move that no tap on a thing makes.
fn prompts(shop: &Shop, troupe: &Troupe, context: &ViewContext) -> Vec<Prompt> {
    use Direction::{Down, Left, Right, Up};
    let is_roomy = context.look.is_roomy();
    let keys = |ways: &[Direction], label| {
        (!is_roomy).then(|| context.steering(KeySet::SECOND, ways, label))
    };
    let step = |way, label| {
        let action = Some(ActionId::Flick(Moves::along(&[way])));
        Some(Prompt { action, ..context.steering(KeySet::SECOND, &[way], label) })
    };
    let press = |label| Some(Prompt { tone: Tone::Main, ..context.button(&SHOOT_KEY, label) });
    let choosing = || keys(&[Left, Right], text!("Choose"));
    let all = match shop.cursor {
        Cursor::Card(card) => {
            let below = if troupe.0.is_empty() {
                text!("Spend fruit")
            } else {
                text!("Your acts, and spend fruit")
            };
            let hire = if is_roomy {
                text!("Hire: {act}", act = shop.cards[card].name)
            } else {
                text!("Hire")
            };
            vec![choosing(), keys(&[Down], below), press(hire)]
        }
        Cursor::Rider(_) => {
            vec![choosing(), keys(&[Up, Down], text!("Cards or fruit")), press(text!("Pick up"))]
        }
        Cursor::Carrying(_) => {
            vec![
                keys(&[Left, Right], text!("Move")),
                step(Down, text!("Let it go")),
                press(text!("Put down")),
            ]
        }
        Cursor::Parting(_) => vec![step(Up, text!("Keep it")), press(text!("Let it go for good"))],
        Cursor::Crowded(_) => {
            vec![keys(&[Left, Right], text!("Choose an act to replace")), step(Up, text!("Back"))]
        }
        Cursor::Replacing { .. } => {
            vec![choosing(), step(Up, text!("Back")), press(text!("Replace this act"))]
        }
        Cursor::Item(item) => {
            let verb = if ShopItem::ALL[item] == ShopItem::Nothing {
                text!("Go on")
            } else {
                text!("Buy")
            };
            vec![choosing(), keys(&[Up], text!("Back")), press(verb)]
        }
    };
    all.into_iter().flatten().collect()
}
