//! A boss, its sign, and what its antics put in the ring.

use super::cast;
use super::reactions::{Reactions, arc};
use crate::core::Ticks;
use crate::games::parade::rules::{Boss, Ring, boss, dangers};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite, Style};
use crate::kit::pixels::point_of;
use crate::kit::snakes::rules::CELL_SIZE;
use crate::kit::snakes::view::centre_of;
use crate::text::text;
use crate::ui::frame_at;
use crate::ui::widgets::{self, BODY};

/// The pool of light takes in the middle of every lit cell.
const POOL_RADIUS: i32 = CELL_SIZE * 7 / 2;
const FLINCH: Ticks = Ticks::millis(120);

/// A beam from the boss, and its pool on the floor, which is brighter while the head is in it.
pub fn draw_spotlight(list: &mut DrawList, ring: &Ring) {
    let Some((boss, (centre, _))) = ring.boss().and_then(|boss| Some((boss, boss.spotlight()?)))
    else {
        return;
    };
    let (lamp, pool) = (centre_of(boss.centre), centre_of(centre));
    let height = pool.y - lamp.y;
    for down in (0..height).step_by(2) {
        let middle = lamp.moved((pool.x - lamp.x) * down / height, down);
        list.fill(Rect::around(middle, 2 * POOL_RADIUS * down / height, 1), Colour::Violet);
    }
    let [glow, light] = match ring.is_in_spotlight() {
        true => [Colour::Brown, Colour::Amber],
        false => [Colour::Cocoa, Colour::Brown],
    };
    list.disc(pool, 2 * POOL_RADIUS + 2, Colour::Cream);
    list.disc(pool, 2 * POOL_RADIUS, glow);
    for down in (-POOL_RADIUS..POOL_RADIUS).step_by(2) {
        let width = 2 * (POOL_RADIUS.pow(2) - down.pow(2)).isqrt() * 9 / 10;
        list.fill(Rect::around(pool.moved(0, down * 9 / 10), width, 1), light);
    }
}

pub fn draw(list: &mut DrawList, ring: &Ring, seen: &Reactions, beat: Ticks) {
    let Some(boss) = ring.boss() else { return };
    let mut at = centre_of(boss.centre);
    if let Some(from) = boss.leapt_from {
        list.disc(at, 14, Colour::Ink);
        let flown = dangers::WARNING - boss.winding_up;
        at = arc(centre_of(from), at.moved(0, -14), flown, dangers::WARNING, 44);
    } else if beat > Ticks::ZERO && seen.boss_struck.within(beat, FLINCH).is_some() {
        at = at.moved(0, -1);
    }
    let frame = match boss {
        Boss { is_open: true, .. } | Boss { hearts: 0, .. } => 3,
        _ if boss.winding_up > Ticks::ZERO => 2,
        _ => frame_at(beat, Ticks::millis(400)) % 2,
    };
    list.centred(cast::boss_sprite(boss.spec.kind), frame, at);
    if let Some(stolen) = ring.antics().stolen {
        let (sprite, frame) = cast::ball_picture(stolen.make);
        list.disc(at.moved(17, -12), 13, Colour::Ink);
        list.centred(sprite, frame, at.moved(17, -12));
    }
}

/// What goes over the snake: the boss's sign, and a shell.
pub fn draw_over(list: &mut DrawList, ring: &Ring, beat: Ticks) {
    if let Some(boss) = ring.boss().filter(|boss| boss.leapt_from.is_none() && boss.hearts > 0) {
        draw_sign(list, boss, ring);
    }
    if let Some(shell) = ring.antics().shell {
        list.disc(point_of(shell.at), 17, Colour::Lime);
        list.disc(point_of(shell.at), 15, Colour::Ink);
        list.centred(Sprite::RingShell, frame_at(beat, Ticks::millis(200)), point_of(shell.at));
    }
}

/// A sign with a boss's hearts, or that its guard is down. It hangs on the boss, so that it hides no floor.
fn draw_sign(list: &mut DrawList, boss: &Boss, ring: &Ring) {
    let (font, words) =
        (list.font(BODY), if boss.is_open { text!("HIT ME!") } else { text!("Tiring") });
    let width = (font.width_in(list.look.language, &words) + 6).max(42);
    let sign = Rect::around(centre_of(boss.centre).moved(0, 16), width, font.height() + 4);
    list.rounded(sign, if boss.is_open { Colour::Lime } else { Colour::Ink });
    if boss.is_open {
        list.text(sign, Style::small(Colour::Ink).centred(), words);
    } else if ring.earned() >= ring.target() {
        list.text(sign, Style::small(Colour::White).centred(), words);
    } else {
        for heart in 0..boss::HEARTS {
            let at = Point::new(sign.centre().x + 11 * heart as i32 - 11, sign.centre().y - 1);
            list.centred(Sprite::Heart, usize::from(heart >= boss.hearts), at);
        }
        let bar = sign.foot(3).inset(2, 0);
        let hurt = u128::from(ring.earned().0) * bar.w as u128 / u128::from(ring.target().0);
        widgets::bar(list, bar, bar.w - hurt as i32, Colour::Red);
    }
}
