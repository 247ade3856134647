//! What tells a pair apart: a colour and a shape for each, on its paddle and round the ball that is due to it.

use crate::core::{Direction, Seat};
use crate::games::bricks::rules::{BricksGame, PASSES_FOR_A_BALL, Partner};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::text::text;
use crate::ui::layout::{Node, art, column, label, nodes, row};
use crate::ui::widgets::{BODY, QUIET};
use crate::ui::{ViewContext, parts, plaques};

/// A ring for the first seat, and a diamond for the second.
pub fn draw_mark(list: &mut DrawList, seat: Seat, centre: Point) {
    list.centred(Sprite::PairMarks, seat.index(), centre);
}

pub fn draw_paddle(list: &mut DrawList, seat: Seat, body: Rect) {
    use Sprite::*;
    let sprites = match seat {
        Seat::FIRST => [PaddleLeft, PaddleMiddle, PaddleRight],
        _ => [SecondPaddleLeft, SecondPaddleMiddle, SecondPaddleRight],
    };
    super::paddles::draw_with(list, sprites, body);
    list.disc(body.centre(), 9, Colour::Ink);
    draw_mark(list, seat, body.centre());
}

/// Who has each paddle, and with one ball left, how near the passes are to bringing another.
pub fn plaque<'a>(game: &BricksGame, context: &ViewContext) -> Option<Node<'a>> {
    let partner = game.partner()?;
    let line = |seat: Seat| {
        let who = match (partner, seat) {
            (Partner::Computer, Seat::FIRST) => text!("You"),
            (Partner::Computer, _) => text!("Computer"),
            (Partner::Person, _) => context
                .controller_name(seat, &[Direction::Left, Direction::Right])
                .unwrap_or_else(|| text!("Player {number}", number = seat.index() + 1)),
        };
        let who = context.guest_name(seat).unwrap_or(who);
        let mark = art(13, 13, move |list, area| draw_mark(list, seat, area.centre()));
        row([mark, label(BODY, who).cut_after(2).grow()]).gap(2)
    };
    let playfield = game.playfield();
    let passes = (playfield.balls().len() == 1).then(|| {
        let block =
            |pass| parts::gauge(3, (pass < playfield.passes()).into(), 1, Colour::Lime).grow();
        column([
            row((0..PASSES_FOR_A_BALL).map(block)).gap(1).pad(1, 1),
            label(QUIET.centred(), text!("to a new ball")),
        ])
    });
    Some(plaques::plaque(
        text!("PASSES"),
        column(nodes![line(Seat::FIRST), line(Seat::SECOND), passes]),
    ))
}
