//! The title's row of booths. The chosen one is always whole, and the others narrow to make room.

use crate::catalogue::Game;
use crate::core::{Direction, Ticks};
use crate::gfx::{Click, DrawList, Font, Point, Rect, Sprite};
use crate::scenes::{Context, menu};
use crate::ui::widgets::{self, BODY, CAPTION, QUIET};
use crate::ui::{frame_at, in_sight};

const ROW: Rect = Rect::new(2, 136, 360, 94);
const PLACES: usize = 6;
const WHOLE: i32 = 90;

/// With more games than places, the row scrolls and pointers say which way the others are.
pub fn draw(list: &mut DrawList, context: &Context, chosen: usize, has_pointer: bool) {
    let games = context.games().games();
    let shown = in_sight(games.len(), chosen, PLACES);
    let count = shown.len() as i32;
    let chosen_width = WHOLE.max(ROW.w / count);
    let mut place = ROW.column(0, 0);
    for index in shown.clone() {
        let width =
            if index == chosen { chosen_width } else { (ROW.w - chosen_width) / (count - 1) };
        place = place.column(place.w, width);
        let stall = draw_booth(list, context, games[index], index == chosen, place);
        list.spot(stall, Click::look(index, index == chosen));
        if index == chosen && has_pointer {
            widgets::chooser(list, Point::new(stall.centre().x, stall.y - 8), context.age);
        }
    }
    let pointers = [
        (shown.start > 0, Direction::Left, ROW.x + 2),
        (shown.end < games.len(), Direction::Right, ROW.right() - 2),
    ];
    for (_, way, x) in pointers.into_iter().filter(|&(has_more, ..)| has_more) {
        menu::pointer(list, Point::new(x, ROW.centre().y), way);
    }
}

/// Both ends of a stall, and as much of its middle as there is room for.
fn draw_stall(list: &mut DrawList, sprite: Sprite, stall: Rect, part: Rect) {
    let half = part.w / 2;
    for (side, x) in
        [(part.column(0, half), stall.x), (part.after(half), stall.right() - sprite.width())]
    {
        list.within(side, Point::default(), |list| list.sprite(sprite, 0, Point::new(x, stall.y)));
    }
}

/// The chosen booth has its lights on and its picture moving. Returns where the stall stands.
fn draw_booth(
    list: &mut DrawList,
    context: &Context,
    game: &Game,
    chosen: bool,
    place: Rect,
) -> Rect {
    let booth = &game.booth;
    let stall =
        Rect::around(place.centre(), booth.stall.width().min(place.w - 2), booth.stall.height());
    list.dim_if(!chosen, |list| draw_stall(list, booth.stall, stall, stall.row(0, 17)));
    // The awning and the counter below the sign keep their colours either way.
    draw_stall(list, booth.stall, stall, stall.below(17));
    let frame = if chosen { frame_at(context.age, Ticks::millis(170)) } else { 0 };
    let corner = stall.corner().moved(10 - (booth.stall.width() - stall.w) / 2, 34);
    list.within(stall.inset(8, 0), Point::default(), |list| {
        list.dim_if(!chosen, |list| list.sprite(booth.picture, frame, corner));
    });
    let sign = stall.inset(6, 0).row(4, 10);
    let first_word = booth
        .name
        .english()
        .split(' ')
        .next()
        .filter(|_| Font::Small.width(booth.name.english()) > sign.w);
    list.text(
        sign,
        if chosen { BODY } else { QUIET }.centred(),
        first_word.unwrap_or(booth.name.english()),
    );
    if !context.player.suspended_in(game).is_empty() {
        let badge = Rect::around(stall.centre().moved(0, 37), 44, 12);
        widgets::plaque(list, badge);
        list.text(badge, CAPTION.centred(), "Paused");
    }
    for index in (0..9).filter(|_| chosen) {
        for y in [-2, 31] {
            widgets::bulb(
                list,
                stall.corner().moved(8 + 9 * index, y),
                index as usize,
                context.age,
            );
        }
    }
    stall
}
