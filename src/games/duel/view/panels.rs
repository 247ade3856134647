//! Duel's side panels: a plaque for each snake, the walls' clock and the evening's tally.

use super::words::{CAPTIONS, who_steers};
use crate::core::Seat;
use crate::games::duel::rules::{DuelGame, Phase, ROUNDS_TO_WIN};
use crate::gfx::{Colour, Paint, Sprite};
use crate::kit::snakes::view::skins::Skin;
use crate::kit::snakes::view::{Pose, pick_ups, twists};
use crate::text::{Text, text};
use crate::ui::booth::{BoothColours, Panels};
use crate::ui::layout::{Node, art, column, flow, grid, label, nodes};
use crate::ui::widgets::{self, BODY, CAPTION, QUIET};
use crate::ui::{FIELD, ViewContext, plaques};

pub fn of<'a>(game: &DuelGame, context: &ViewContext) -> Panels<'a> {
    let (board, is_party) = (game.board(), game.players().len() > 2);
    let mut panels = Panels { colours: BoothColours::PURPLE, ..Panels::default() };
    let snakes = board.seats().map(|seat| snake_plaque(game, seat, context));
    if context.look.is_tall() {
        panels.left.push(grid(2, 4, snakes).wide(FIELD.w - 2));
    } else {
        for (place, snake) in snakes.enumerate() {
            if place % 2 == 0 { &mut panels.left } else { &mut panels.right }.push(snake);
        }
    }
    if !is_party && !board.is_twisted() && !game.has_pick_ups() {
        panels.left.push(plaques::figure(text!("ROUND"), game.round() + 1));
    }
    let walls = text!("in {seconds} s", seconds = game.until_ring().seconds_left());
    panels.left.extend([plaques::lines(text!("WALLS"), [walls]), twists::plaque(board.twists())]);
    panels.left.extend(pick_up_plaque(game));
    if let Some(wins) = context.matches_won.get(..game.players().len()) {
        panels
            .right
            .push(plaques::figure(text!("MATCHES"), Text::joined(wins.iter().copied(), "-")));
    }
    if game.lone_rival().is_some() {
        panels.right.push(context.record_plaque());
    }
    panels
}

/// Says what the newest pick-up on the floor does.
fn pick_up_plaque<'a>(game: &DuelGame) -> Option<Node<'a>> {
    let kind = game.board().pick_ups().last().filter(|_| game.phase() == Phase::Running)?.kind;
    let icon = art(13, 13, move |list, area| pick_ups::draw_icon(list, kind, area.centre()));
    let name = flow([icon, label(CAPTION, pick_ups::name(kind))]).gap(2).centred();
    let both = flow([name, label(QUIET.centred(), pick_ups::effect(kind))]).gap(5).centred();
    Some(both.pad(3, 3).on(widgets::plaque))
}

/// With more than two snakes there is no room for a length.
fn snake_plaque<'a>(game: &DuelGame, seat: Seat, context: &ViewContext) -> Node<'a> {
    let (is_party, is_out, won) =
        (game.players().len() > 2, !game.board().is_living(seat), game.wins(seat));
    let portrait = art(52, 16, move |list, area| {
        list.dim_if(is_out, |list| Pose::draw_portrait(list, Skin::of(seat), area.centre()))
    });
    let who = who_steers(game, seat, context);
    let length = (!is_party && !context.look.is_tall()).then(|| {
        label(
            QUIET.centred(),
            text!("Length {length}", length = game.board().snake_of(seat).length()),
        )
    });
    let stars = art(50, 15, move |list, area| {
        for round in 0..ROUNDS_TO_WIN {
            let paint = if round < won { Paint::Own } else { Paint::Solid(Colour::Indigo) };
            list.painted(Sprite::Star, 0, area.centre().moved(17 * (round as i32 - 1), 0), paint);
        }
    });
    let pictures =
        flow([portrait, stars]).gap(if context.look.is_tall() { 4 } else { 6 }).centred();
    plaques::plaque(
        CAPTIONS[seat.index()],
        column(nodes![pictures, label(BODY.centred(), who), length]),
    )
}
