//! Duel's side panels: a plaque for each snake, the walls' clock and the evening's tally.

use super::words::{CAPTIONS, keys_of, who_steers};
use crate::core::{Seat, Ticks};
use crate::games::duel::rules::{DuelGame, ROUNDS_TO_WIN};
use crate::gfx::{Colour, DrawList, Paint, Rect, Sprite};
use crate::kit::snakes::view::skins::Skin;
use crate::kit::snakes::view::{Pose, twists};
use crate::text::{Text, message, text};
use crate::ui::ViewContext;
use crate::ui::hud::{self, BoothColours, Column};
use crate::ui::widgets::{BODY, QUIET};

pub fn draw(list: &mut DrawList, game: &DuelGame, context: &ViewContext, age: Ticks) {
    let (mut left, mut right) = hud::booth(list, BoothColours::PURPLE, age);
    let (board, is_party) = (game.board(), game.players().len() > 2);
    for seat in board.seats() {
        let column = if seat.0.is_multiple_of(2) { &mut left } else { &mut right };
        draw_snake(list, column, game, seat, context);
    }
    if !is_party && !board.is_twisted() {
        left.figure(list, message!("ROUND"), game.round() + 1);
    }
    left.lines(
        list,
        message!("WALLS"),
        &[text!("in {seconds} s", seconds = game.until_ring().seconds_left())],
    );
    twists::draw_plaque(list, &mut left, board.twists());
    if let Some(wins) = context.matches_won.get(..game.players().len()) {
        right.figure(list, message!("MATCHES"), Text::joined(wins.iter().copied(), "-"));
    }
    if game.lone_rival().is_some() {
        right.record(list, context);
    }
    let steering = |seat| match keys_of(game, seat) {
        Some(set) if !is_party && context.watching_keys.is_none() => {
            vec![context.steering(set, message!("Steer"))]
        }
        _ => Vec::new(),
    };
    left.hints(list, &steering(Seat::FIRST));
    right.keys(list, context, board.seats().nth(1).map(steering).unwrap_or_default());
}

/// A snake's plaque. With more than two snakes, a person's keys replace their name and length.
fn draw_snake(
    list: &mut DrawList,
    column: &mut Column,
    game: &DuelGame,
    seat: Seat,
    context: &ViewContext,
) {
    let is_party = game.players().len() > 2;
    let area = column.plaque(list, CAPTIONS[seat.index()], if is_party { 43 } else { 53 });
    list.dim_if(!game.board().is_living(seat), |list| {
        Pose::draw_portrait(list, Skin::of(seat), area.row(0, 16).centre())
    });
    let mut label = who_steers(game, seat);
    if is_party
        && context.watching_keys.is_none()
        && let Some(set) = keys_of(game, seat)
    {
        let keys = set.actions().map(|action| context.key(action).name).join(" ");
        if BODY.font.width(&keys) <= area.w {
            label = Text::verbatim(keys);
        }
    }
    list.text(area.row(18, 10), BODY.centred(), label);
    if !is_party {
        let length = text!("Length {length}", length = game.board().snake_of(seat).length());
        list.text(area.row(28, 10), QUIET.centred(), length);
    }
    draw_rounds_won(list, area.foot(14), game.wins(seat));
}

fn draw_rounds_won(list: &mut DrawList, area: Rect, won: u32) {
    for round in 0..ROUNDS_TO_WIN {
        let paint = if round < won { Paint::Own } else { Paint::Solid(Colour::Indigo) };
        list.painted(Sprite::Star, 0, area.centre().moved(17 * (round as i32 - 1), 0), paint);
    }
}
