//! The house rules that are seen in the ring itself: the dark and the wind.

use crate::core::Ticks;
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::{Cells, Ring};
use crate::gfx::{Colour, DrawList, Rect};
use crate::ui::FIELD;

/// The cells that are lit with the lights out.
pub fn lit_cells(ring: &Ring) -> Cells {
    let balls = ring.balls().iter().filter(|ball| ball.kind == BallKind::Own);
    let near_balls = balls.fold(Cells::NONE, |all, ball| all | Cells::around(ball.cell(), 1));
    (near_balls | Cells::around(ring.head(), 2).grown()).grown()
}

/// Streaks that drift the wind's way. Held still, each is an arrow.
pub fn draw_wind(list: &mut DrawList, way: i32, beat: Ticks) {
    for streak in 0..9 {
        let x = (streak * 113 + way * (beat.0 % 100_000) as i32 / 2).rem_euclid(FIELD.w);
        let tip = FIELD.corner().moved(x, 20 + streak * 27);
        list.fill(Rect::around(tip.moved(-way * 9, 0), 18, 1), Colour::Slate);
        for barb in [-2, 2] {
            list.line(tip, tip.moved(-way * 3, barb), Colour::Slate);
        }
    }
}
