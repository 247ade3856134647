//! Balls in the air, with their trails, and the best one's path and multiplier.

use super::cast::{self, HEAT_COLOURS, heat};
use crate::core::{Degrees, Ticks};
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::{Ball, Multiplier, Ring};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite, Style};
use crate::kit::pixels::{along, point_of};
use crate::ui::FIELD;
use crate::ui::widgets::BODY;

/// A dot of the path stands for this many ticks of flight.
const DOT_EVERY: usize = 13;
/// With less flight than this, a ball shows how much it has.
const SHORT_OF_FLIGHT: Ticks = Ticks::seconds(2);

/// Where the best ball goes until its next bounce. The dots are counted from there, so that they stand still.
pub fn draw_path(list: &mut DrawList, ring: &Ring) {
    let Some(&ball) = ring.best_ball() else { return };
    let (path, colour) = (ring.path_of(ball), HEAT_COLOURS[heat(ball.multiplier)]);
    for (index, &at) in path.iter().rev().step_by(DOT_EVERY).enumerate() {
        let size = if index == 0 { 4 } else { 2 };
        list.fill(Rect::around(point_of(at), size, size), colour);
    }
}

pub fn draw(list: &mut DrawList, ring: &Ring) {
    let best = ring.best_multiplier();
    let moving = || ring.balls().iter().filter(|ball| ball.is_moving());
    for ball in moving()
        .filter(|ball| ball.kind == BallKind::Own && !ball.is_spent() && ball.multiplier == best)
    {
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
    for ball in moving().filter(|ball| ball.kind == BallKind::Own) {
        let is_best = ball.multiplier == best;
        draw_own(list, ball, is_best, ring.can_whip() && ring.is_in_reach(ball));
    }
    if let Some(best) = ring.best_ball().filter(|ball| ball.multiplier > Multiplier::NONE) {
        draw_tag(list, best);
    }
    // A stopped ball that would beat any in the air is worth a dash.
    if let Some(prize) =
        ring.resting_balls().filter(|it| it.multiplier > best).max_by_key(|it| it.multiplier)
    {
        draw_tag(list, prize);
        if let Some(grace) = prize.grace() {
            draw_time_left(list, point_of(prize.at), grace);
        }
    }
}

/// A ball that is worth batting glows, the best one brightly. One that a whip would meet has a wider ring too.
fn draw_own(list: &mut DrawList, ball: &Ball, is_best: bool, is_in_reach: bool) {
    let (at, heat) = (point_of(ball.at), heat(ball.multiplier));
    let (size, glow) = if is_best { (19, HEAT_COLOURS[heat]) } else { (15, Colour::Lilac) };
    if is_in_reach {
        list.disc(at, size + 6, Colour::White);
    }
    if ball.has_hit || is_in_reach {
        list.disc(at, size + 2, Colour::Ink);
        list.disc(at, size, glow);
    }
    list.disc(at, 13, Colour::Ink);
    let (sprite, frame) = cast::special_ball_picture(ball.make).unwrap_or((Sprite::RingBall, heat));
    list.centred(sprite, frame, at);
    if ball.left < SHORT_OF_FLIGHT && is_best {
        draw_time_left(list, at, (ball.left, SHORT_OF_FLIGHT));
    }
}

fn draw_time_left(list: &mut DrawList, at: Point, (left, whole): (Ticks, Ticks)) {
    let bar = Rect::around(at.moved(0, 12), 16, 4);
    list.fill(bar, Colour::Ink);
    list.fill(bar.inset(1, 1).column(0, left.share(whole, 14)), Colour::Orange);
}

fn draw_tag(list: &mut DrawList, ball: &Ball) {
    let (at, words, font) = (point_of(ball.at), cast::times(ball.multiplier), list.font(BODY));
    let width = font.width_in(list.look.language, &words) + 4;
    let x = at.x.clamp(width / 2 + 1, FIELD.w - width / 2 - 2);
    let tag = Rect::around(
        Point::new(x, at.y + if at.y < 22 { 20 } else { -17 }),
        width,
        font.height() + 2,
    );
    list.rounded(tag, Colour::Ink);
    list.text(tag, Style::small(HEAT_COLOURS[heat(ball.multiplier)]).centred(), words);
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
