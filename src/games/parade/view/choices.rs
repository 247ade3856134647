//! The questions between rounds that have two answers: which board, and whether to make a headliner.

use super::cards::house_line;
use super::{cards, cast};
use crate::core::Direction;
use crate::games::parade::names::reward_name;
use crate::games::parade::rules::{ActSpec, Board, Booking, Brick, Cells, ParadeGame};
use crate::gfx::{Colour, DrawList, Rect, Sprite, Style};
use crate::keys::{ActionId, KeySet, Moves};
use crate::kit::keys::SHOOT_KEY;
use crate::kit::snakes::rules::{COLUMNS, ROWS};
use crate::text::{Text, text};
use crate::ui::ViewContext;
use crate::ui::layout::{Node, art, column, grid, label, nodes, row, sprite};
use crate::ui::prompt::{self, Prompt, Tone};
use crate::ui::widgets::{BODY, CAPTION, HEADING, QUIET};

/// The side of a cell in a board's miniature.
const MINIATURE_CELL: i32 = 5;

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

/// The move that chooses one of two answers.
fn move_to(is_chosen: bool) -> Moves {
    Moves::along(if is_chosen { &[] } else { &[Direction::Left] })
}

/// One of two answers, which a tap gives at once.
pub fn answer<'a>(words: Text, is_chosen: bool) -> Node<'a> {
    choice(label(BODY.centred(), words), is_chosen)
        .target(ActionId::Flick(move_to(is_chosen).pressing(&SHOOT_KEY)))
}

/// The keys for a question. A finger gets only the button that goes on, if it needs one.
fn keys<'a>(context: &ViewContext, go: Text, needs_button: bool) -> Option<Node<'a>> {
    let go = Prompt { tone: Tone::Main, ..context.button(&SHOOT_KEY, go) };
    let all = match context.look.is_roomy() {
        true => Vec::from_iter(needs_button.then_some(go)),
        false => vec![sideways(context, text!("Choose")), go],
    };
    context.prompting.then(|| prompt::prompts(context.look, &all))
}

pub fn boards<'a>(
    game: &ParadeGame,
    daring: Booking,
    dares: bool,
    context: &ViewContext,
) -> Node<'a> {
    let (run, round) = (game.state(), game.next_round());
    let card = |booking: Booking, is_chosen: bool| {
        let board = booking.board(run.config);
        let name = label(CAPTION.centred(), Text::of_level(board.name));
        let picture = art(COLUMNS * MINIATURE_CELL, ROWS * MINIATURE_CELL, move |list, area| {
            draw_miniature(list, area, &board, round.theme())
        });
        let rule = booking
            .house
            .map_or_else(|| label(QUIET.centred(), text!("The usual rules")), house_line);
        let reward = booking.reward.map(|it| {
            label(
                Style::small(Colour::Lime).centred(),
                text!("Reward: {reward}", reward = reward_name(it, run.ball_on_sale(1))),
            )
        });
        let words = column(nodes![name, rule, reward]).gap(5);
        let face = match context.look.is_tall() {
            true => row([picture, words.centred().grow()]),
            false => column([picture, words]),
        };
        choice(face.gap(5), is_chosen).pad(6, 6).target(ActionId::Flick(move_to(is_chosen)))
    };
    let both = [card(run.usual_booking(round), !dares), card(daring, dares)];
    let both = if context.look.is_tall() { column(both).gap(8) } else { grid(2, 6, both) };
    let body = column([label(HEADING.centred(), text!("Choose a board")), both.scrolling()]).gap(8);
    column(nodes![body.centred().grow(), keys(context, text!("Play this board"), true)]).gap(3)
}

fn draw_miniature(list: &mut DrawList, area: Rect, board: &Board, theme: usize) {
    let floor = Rect::around(area.centre(), COLUMNS * MINIATURE_CELL, ROWS * MINIATURE_CELL);
    list.fill(floor.inset(-1, -1), Colour::Ink);
    for (cell, brick) in Cells::ALL.iter().filter_map(|cell| Some((cell, board.brick(cell)?))) {
        let colour = match brick {
            Brick::Plain => cast::plain_colours(theme)[cast::band_of(cell)][0],
            Brick::Crate => Colour::Amber,
            Brick::Cracker => Colour::Red,
            Brick::Post => Colour::Slate,
            Brick::Balloon => Colour::Blue,
            Brick::Bell | Brick::Gift => Colour::Gold,
            Brick::Safe => Colour::Steel,
            Brick::Brazier => Colour::Orange,
            Brick::Mirror => Colour::Cyan,
        };
        let corner = floor.corner().moved(cell.x * MINIATURE_CELL, cell.y * MINIATURE_CELL);
        list.fill(Rect::new(corner.x, corner.y, MINIATURE_CELL - 1, MINIATURE_CELL - 1), colour);
    }
}

pub fn fusion<'a>(
    game: &ParadeGame,
    headliner: &'static ActSpec,
    accepts: bool,
    context: &ViewContext,
) -> Node<'a> {
    let troupe = &game.state().troupe;
    let mut fused = troupe.clone();
    fused.fuse(headliner);
    let places = troupe.partners_for(headliner).into_iter().flatten();
    let partners = places.map(|place| cards::rider(troupe, place, false));
    let result = fused.place_of(headliner.id).map(|place| cards::rider(&fused, place, true));
    let body = column(nodes![
        label(HEADING.centred(), text!("A headliner is born")),
        grid(2, 4, partners),
        sprite(Sprite::Pointer, Direction::Down as usize),
        result,
        label(
            QUIET.centred(),
            text!("It takes one seat, and still counts as two for their families.")
        ),
    ]);
    let answers =
        grid(2, 8, [answer(text!("Not now"), !accepts), answer(text!("Fuse them"), accepts)]);
    let all = column([body.gap(4).scrolling(), answers]).gap(6).centred().grow();
    column(nodes![all, keys(context, text!("Go"), false)]).gap(3)
}
