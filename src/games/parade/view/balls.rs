//! Balls in the air, with their trails and multipliers.

use super::cast::{HEAT_COLOURS, heat};
use crate::core::{Degrees, Ticks, sort_by_key};
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::{Ball, Multiplier, Ring};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite, Style};
use crate::kit::pixels::{along, point_of};
use crate::text::Text;
use crate::ui::FIELD;
use crate::ui::widgets::BODY;

/// Only the highest multipliers are written beside their balls.
const MOST_TAGS: usize = 3;

pub fn draw(list: &mut DrawList, ring: &Ring) {
    let moving = || ring.balls().iter().filter(|ball| ball.is_moving());
    for ball in moving().filter(|ball| ball.kind == BallKind::Own && !ball.is_spent()) {
        draw_trail(list, ball);
    }
    for ball in moving() {
        let at = point_of(ball.at);
        match ball.kind {
            BallKind::Own => {}
            BallKind::Twin => list.centred(Sprite::RingTwin, 0, at),
            BallKind::Knife => {
                list.centred(Sprite::RingKnife, (ball.heading().0 + 112) as usize / 45, at)
            }
        }
    }
    // A ring sets the snake's own balls off from their twins.
    for ball in moving().filter(|ball| ball.kind == BallKind::Own) {
        let (at, heat) = (point_of(ball.at), heat(ball.multiplier));
        list.disc(at, 15, Colour::Ink);
        list.disc(at, 13, HEAT_COLOURS[heat]);
        list.disc(at, 11, Colour::Ink);
        list.centred(Sprite::RingBall, heat, at);
    }
    let mut tagged = Vec::from_iter(
        ring.balls()
            .iter()
            .filter(|it| it.kind == BallKind::Own && it.multiplier > Multiplier::NONE),
    );
    sort_by_key(&mut tagged, |ball| std::cmp::Reverse(ball.multiplier));
    for ball in tagged.into_iter().take(MOST_TAGS) {
        let at = point_of(ball.at);
        let tag = Point::new(at.x.clamp(12, FIELD.w - 12), at.y + if at.y < 20 { 13 } else { -13 });
        let words = ball.multiplier.to_string();
        let tag =
            Rect::around(tag, list.font(BODY).width(&words) + 4, list.font(BODY).height() + 2);
        list.rounded(tag, Colour::Ink);
        list.text(
            tag,
            Style::small(HEAT_COLOURS[heat(ball.multiplier)]).centred(),
            Text::verbatim(words),
        );
    }
}

/// A trail grows with the multiplier, and is of fire behind a ball that will burn or explode.
fn draw_trail(list: &mut DrawList, ball: &Ball) {
    const COLOURS: [Colour; 4] = [Colour::Lilac, Colour::Amber, Colour::Sky, Colour::Magenta];
    let heat = heat(ball.multiplier);
    let colour = if ball.burns + ball.charges > 0 { Colour::Orange } else { COLOURS[heat] };
    let (back, dabs) = (Degrees(ball.heading().0 + 180), 2 + heat as i32);
    let flown = ball.since_bounce.share(Ticks::millis(140), 4 * dabs);
    for dab in (1..=dabs).rev().filter(|dab| 4 * dab <= flown) {
        list.disc(along(point_of(ball.at), back, 4 + 4 * dab), 8 - 5 * dab / dabs, colour);
    }
}
