//! The shop between rounds: three cards, the troupe on its snake, and what fruit buys.

use super::choices::choice;
use super::clicks::Routes;
use super::{cards, cast, shop_words, snake};
use crate::core::{Cell, Direction, Ticks};
use crate::games::parade::rules::{Cursor, ParadeGame, Phase, RunState, Shop, ShopItem};
use crate::gfx::{Colour, Look, Point, Rect, Sprite};
use crate::kit::snakes::rules::{CELL_SIZE, Snake};
use crate::kit::snakes::view::Pose;
use crate::text::{Text, text};
use crate::ui::layout::{Node, art, column, grid, label, nodes, row, spacer, sprite};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, QUIET};
use crate::ui::{FIELD, ViewContext, frame_at, prompt};

const SNAKE_LENGTH: i32 = 17;
/// From the snake's head to the first rider's seat, and from each seat to the next.
const HEAD_TO_FIRST_RIDER: i32 = 28;
const SEAT_PITCH: i32 = 36;
const SEAT_HEIGHT: i32 = 42;
/// The least width beside the field that holds a button with an act's name.
const SIDE_FOR_BUTTONS: i32 = 120;

pub fn menu<'a>(
    game: &'a ParadeGame,
    shop: &Shop,
    context: &'a ViewContext,
    age: Ticks,
) -> Node<'a> {
    let (run, look) = (game.state(), context.look);
    let (routes, price) = (Routes::in_shop(shop, &run.troupe), shop.hire_price(run));
    let cards = shop.cards.iter().enumerate().map(|(index, &act)| {
        let card = cards::offer(
            look,
            act,
            run,
            shop.card_price(index, run),
            shop.cursor.card() == Some(index),
        );
        card.target(
            routes
                .to(|place| matches!(place, Cursor::Card(it) | Cursor::Holding(it) if it == index)),
        )
    });
    let cards = if look.is_tall() {
        column(cards.map(Node::grow)).gap(4)
    } else {
        row(cards.map(Node::grow)).gap(4)
    };
    let items = shop.items.iter().map(|&item| {
        let button =
            choice(item_face(item, shop, run), shop.cursor == Cursor::Item(item)).pad(2, 2);
        // One tap leaves, once that loses no free hire.
        let leaves = item == ShopItem::Leave && price.0 > 0;
        button
            .target(if leaves {
                routes.out()
            } else {
                routes.to(|place| place == Cursor::Item(item))
            })
            .named(shop_words::item_name(item, shop))
    });
    let wares = column([
        cards.pad(1, if look.is_tall() { 2 } else { 1 }).grow(),
        troupe(game, shop.cursor, &routes, context, age),
        // The caption keeps its room when it is empty, so that the cards hold still.
        column([label(BODY.centred(), shop_words::caption(game, shop))])
            .or_blank()
            .centred()
            .at_least(if look.is_tall() { 30 } else { 20 }),
        grid(shop.items.len(), 3, items),
    ]);
    let heading = match (shop.hires, price.0) {
        (0, _) => text!("Hire an act"),
        (_, 0) => text!("Hire another, free"),
        _ => text!("Anything else?"),
    };
    let prompts = (context.prompting && !has_buttons_beside(look))
        .then(|| prompt::prompts(look, &shop_words::prompts(shop, run, context)));
    column(nodes![label(HEADING.centred(), heading), wares.gap(1).scrolling().grow(), prompts])
        .gap(if look.is_tall() { 2 } else { 1 })
}

/// A phone on its side has no height to spare for the buttons, but has room beside the field.
fn has_buttons_beside(look: Look) -> bool {
    look.is_roomy() && !look.is_tall() && look.area.w - FIELD.w >= 2 * SIDE_FOR_BUTTONS
}

pub fn buttons_beside<'a>(game: &ParadeGame, context: &ViewContext) -> Node<'a> {
    match game.phase() {
        Phase::Shop(shop) if context.prompting && has_buttons_beside(context.look) => {
            let prompts = shop_words::prompts(shop, game.state(), context);
            column(prompts.iter().map(|prompt| prompt.node(context.look))).gap(4)
        }
        _ => Node::default(),
    }
}

/// An item's name, over its picture and its price.
fn item_face<'a>(item: ShopItem, shop: &Shop, run: &RunState) -> Node<'a> {
    let style = if shop.can_buy(item, run) { BODY } else { QUIET };
    let (picture, frame) = match item {
        ShopItem::Leave => return label(style.centred(), shop_words::item_name(item, shop)),
        ShopItem::Reroll => (Sprite::ShopIcons, 0),
        ShopItem::Hold => (Sprite::ShopIcons, 1),
        ShopItem::Star => (Sprite::ShopIcons, 3),
        ShopItem::Ball => cast::ball_picture(shop.ball.unwrap_or_default()),
        ShopItem::Heart => (Sprite::Heart, 0),
    };
    let name = label(style.centred(), shop_words::short_name(item, shop));
    let price = match shop.least_price(item, run) {
        _ if !shop.has(item, run) => label(QUIET, Text::verbatim("-")),
        price if price.0 == 0 => label(CAPTION, text!("Free")),
        price => cards::price(price, style),
    };
    column([name, row([sprite(picture, frame), price]).gap(3).centred()]).centred()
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
    let in_reach = cursor.rider().map_or(0..0, |place| troupe.reach_of(place));
    let riders = (0..troupe.riders.len()).rev().map(|place| {
        let (rider, is_chosen) = (troupe.performing(place), cursor.rider() == Some(place));
        let is_in_reach = in_reach.contains(&place);
        let lift = if cursor == Cursor::Carrying(place) { 6 } else { 0 };
        let picture = art(SEAT_PITCH, SEAT_HEIGHT, move |list, area| {
            let seat = area.centre().moved(0, 1);
            let at = seat.moved(0, -9 - lift);
            if is_chosen || is_in_reach {
                let colour = if is_chosen { Colour::White } else { Colour::Gold };
                widgets::outline(list, Rect::around(at, 18, 20), colour);
            }
            list.centred(
                cast::rider_of(rider.act),
                if is_chosen { frame_at(age, Ticks::millis(340)) } else { 0 },
                at,
            );
            cards::draw_stars(list, seat.moved(0, 12), troupe.riders[place].stars, rider.stars);
            list.fill(
                Rect::around(seat.moved(0, 18), 22, 1),
                cast::family_colour(rider.act.family),
            );
        });
        // Upright there is no side panel to say what each act has earned.
        let earned =
            context.look.is_tall().then(|| label(CAPTION.centred(), cast::last_earned(rider)));
        let picture = column(nodes![picture, earned]).wide(SEAT_PITCH);
        picture
            .target(routes.to(|it| it.rider() == Some(place)))
            .named(rider.act.name)
            .chosen(is_chosen)
    });
    let head = art(
        HEAD_TO_FIRST_RIDER - SEAT_PITCH / 2 + CELL_SIZE / 2,
        if troupe.riders.is_empty() { 20 } else { SEAT_HEIGHT },
        |_, _| {},
    );
    let seats =
        row([spacer()].into_iter().chain(riders).chain([head])).wide(SNAKE_LENGTH * CELL_SIZE);
    seats.on(move |list, area| {
        let snake =
            Snake::lying(Cell::new(SNAKE_LENGTH - 1, 0), Direction::Right, SNAKE_LENGTH as _);
        let corner = Point::new(area.x, area.y + area.h.min(SEAT_HEIGHT) / 2 + 1 - CELL_SIZE / 2);
        list.within(area.inset(-8, -8), corner, |list| {
            Pose::new(&snake, snake::skin(game, context), CELL_SIZE, age).draw(list)
        });
    })
}
