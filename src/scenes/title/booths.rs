//! A game's booth on the title. The chosen one has its lights on and its picture moving.

use crate::catalogue::Game;
use crate::core::Ticks;
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite, Style};
use crate::scenes::Context;
use crate::text::{Text, text};
use crate::ui::layout::label;
use crate::ui::widgets::{self, BODY, CAPTION, QUIET};
use crate::ui::{frame_at, parts};

/// The height of a stall's sign, under which its awning begins.
const SIGN: i32 = 17;

/// Draws both ends of a stall, and as much of its middle as there is room for.
fn draw_stall(list: &mut DrawList, sprite: Sprite, stall: Rect, part: Rect) {
    let half = part.w / 2;
    for (side, x) in
        [(part.column(0, half), stall.x), (part.after(half), stall.right() - sprite.width())]
    {
        list.within(side, Point::default(), |list| list.sprite(sprite, 0, Point::new(x, stall.y)));
    }
}

/// Draws a booth in the middle of a place, narrowed to fit it.
pub fn draw(list: &mut DrawList, context: &Context, game: &Game, is_chosen: bool, place: Rect) {
    let (booth, age) = (&game.booth, context.age);
    let stall =
        Rect::around(place.centre(), booth.stall.width().min(place.w - 2), booth.stall.height());
    let is_lit = is_chosen || booth.is_main_attraction;
    list.dim_if(!is_chosen, |list| draw_stall(list, booth.stall, stall, stall.row(0, SIGN)));
    // The awning and the counter below the sign keep their colours either way.
    draw_stall(list, booth.stall, stall, stall.below(SIGN));
    let frame = if is_lit { frame_at(age, Ticks::millis(170)) } else { 0 };
    let corner = stall.corner().moved(10 - (booth.stall.width() - stall.w) / 2, 34);
    list.within(stall.inset(8, 0), Point::default(), |list| {
        list.dim_if(!is_lit, |list| list.sprite(booth.picture, frame, corner));
    });
    let sign = stall.inset(4, 0).row(4, 10);
    let has_room = BODY.font.width_in(list.look.language, &Text::from(booth.name)) <= sign.w - 4;
    list.text(
        sign,
        if is_chosen { BODY } else { QUIET }.centred(),
        if has_room { booth.name } else { booth.short_name },
    );
    if is_chosen {
        for (index, x) in (8..stall.w - 4).step_by(9).enumerate() {
            for y in [-2, 31] {
                widgets::bulb(list, stall.corner().moved(x, y), index, age);
            }
        }
    }
    let badge = if !context.player.suspended_in(game).is_empty() {
        parts::plaque(label(CAPTION.centred(), text!("Paused"))).pad(6, 1)
    } else if booth.is_main_attraction {
        let ribbon = label(Style::small(Colour::Ink).centred(), text!("Main attraction"));
        ribbon.pad(2, 1).on(|list, area| {
            list.rounded(area.inset(-1, -1), Colour::Ink);
            list.rounded(area, Colour::Gold);
        })
    } else {
        return;
    };
    let on_the_counter =
        |size: Point| Point::new(stall.centre().x - size.x / 2, stall.bottom() - size.y - 2);
    badge.draw_at(list, Point::new(place.w - 2, place.h), on_the_counter);
}
