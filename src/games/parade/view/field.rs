//! The ring. The dangers, the head and the balls go on top of all that is only for show.

use super::reactions::{HOP_TIME, Reactions};
use super::{balls, cast, snake};
use crate::core::{Degrees, Ticks};
use crate::games::parade::rules::{
    Boss, Brick, Cells, Flyer, FoodKind, ParadeGame, Phase, Ring, Round, boss, dangers,
};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::kit::pixels::along;
use crate::kit::snakes::rules::CELL_SIZE;
use crate::kit::snakes::view::centre_of;
use crate::text::text;
use crate::ui::widgets::BODY;
use crate::ui::{FIELD, ViewContext, frame_at};

const FLINCH: Ticks = Ticks::millis(120);
const BLAST_FRAME: Ticks = Ticks::millis(55);
const SWEEP_TIME: Ticks = Ticks::millis(200);

/// Draws the floor in the screen's coordinates, as the floor does not shake.
pub fn draw_floor(list: &mut DrawList, round: Round) {
    list.tile(Sprite::RingFloor, round.theme(), FIELD, Paint::Own);
    list.centred(Sprite::RingEmblem, round.theme(), FIELD.centre());
}

pub fn draw(list: &mut DrawList, game: &ParadeGame, context: &ViewContext, seen: &Reactions) {
    let (ring, age) = (game.ring(), seen.effects.now());
    // Played fast, whatever flickers would flash.
    let beat = if context.fast_forward || context.reduced_motion { Ticks::ZERO } else { age };
    for cell in ring.wall().coming().iter() {
        list.centred(Sprite::RingComing, 0, centre_of(cell));
    }
    for &cell in ring.trail() {
        list.fill(Rect::around(centre_of(cell), 2, 2), Colour::Amber);
    }
    draw_bricks(list, ring, game.state().round);
    draw_blasts(list, seen, context.reduced_motion);
    // Once a round is over, its fire is out and its fruit is in the purse.
    let is_over = matches!(game.phase(), Phase::Tally { .. } | Phase::CurtainCall { .. });
    if !is_over {
        draw_dangers(list, ring, beat);
    }
    (context.ghost)(list);
    if matches!(game.phase(), Phase::Ready | Phase::Playing) {
        draw_guide(list, ring);
    }
    if let Some(boss) = ring.boss() {
        draw_boss(list, boss, seen, beat);
    }
    seen.effects.draw(list, context.reduced_motion);
    if !is_over {
        draw_litter(list, ring, seen, beat);
    }
    snake::draw(list, game, context, seen);
    if let Some(boss) = ring.boss() {
        draw_boss_sign(list, boss, ring);
    }
    balls::draw(list, ring);
}

fn draw_bricks(list: &mut DrawList, ring: &Ring, round: Round) {
    let wall = ring.wall();
    for (cell, brick) in wall.standing().iter().filter_map(|cell| Some((cell, wall.brick(cell)?))) {
        let frame =
            if brick == Brick::Plain { round.theme() } else { wall.is_cracked(cell).into() };
        list.centred(cast::brick_sprite(brick), frame, centre_of(cell));
    }
}

/// Blasts and sweeps are in cool colours, as neither can hurt.
fn draw_blasts(list: &mut DrawList, seen: &Reactions, is_calm: bool) {
    let now = seen.effects.now();
    for &(cell, since) in &seen.blasts {
        if !is_calm && let Some(age) = since.within(now, Ticks(6 * BLAST_FRAME.0)) {
            list.centred(Sprite::RingBlast, frame_at(age, BLAST_FRAME), centre_of(cell));
        }
    }
    let (since, cells) = seen.swept;
    if since.within(now, SWEEP_TIME).is_some() {
        for cell in cells.iter() {
            list.painted(Sprite::Sparkle, 1, centre_of(cell), Paint::Solid(Colour::Lilac));
        }
    }
}

/// The stripes gain their marks as the fire comes nearer.
fn draw_dangers(list: &mut DrawList, ring: &Ring, beat: Ticks) {
    let (burning, soon) =
        (ring.dangers().burning(), ring.dangers().within(Ticks(dangers::WARNING.0 / 2)));
    for cell in (ring.dangers().marked() - burning).iter() {
        let is_marked = (cell.x + cell.y) % if soon.has(cell) { 2 } else { 4 } == 0;
        list.centred(Sprite::RingWarning, is_marked.into(), centre_of(cell));
    }
    for cell in (burning - ring.solid()).iter() {
        let frame = frame_at(beat, Ticks::millis(170)) + (cell.x + cell.y) as usize;
        list.centred(Sprite::RingFire, frame, centre_of(cell));
    }
}

/// Where a spit would go, and which way it would glance.
fn draw_guide(list: &mut DrawList, ring: &Ring) {
    if ring.mouth().is_empty() {
        return;
    }
    let (walker, clear) = (ring.walker(), Cells::ALL - ring.solid() - ring.walker().covered());
    let free =
        ring.head().onward(walker.facing()).take_while(|&cell| clear.has(cell)).count() as i32;
    let (from, heading) = (centre_of(ring.head()), walker.facing().into());
    let reach = free * CELL_SIZE + 4;
    let mut dot = |at, colour| list.fill(Rect::around(at, 2, 2), colour);
    for far in (CELL_SIZE..reach).step_by(7) {
        dot(along(from, heading, far), Colour::Mist);
    }
    let (bounce, glance) = (along(from, heading, reach), walker.side().glance(heading));
    for far in 0..6 {
        dot(along(bounce, glance, 7 * far), Colour::Gold);
    }
}

/// A point on an arc between two others.
fn arc(from: Point, to: Point, age: Ticks, span: Ticks, height: i32) -> Point {
    let rise = Degrees(age.share(span, 180)).sine(height);
    from.moved(age.share(span, to.x - from.x), age.share(span, to.y - from.y) - rise)
}

fn draw_boss(list: &mut DrawList, boss: &Boss, seen: &Reactions, beat: Ticks) {
    let mut at = centre_of(boss.centre);
    if let Some(from) = boss.leapt_from {
        list.disc(at, 14, Colour::Ink);
        at = arc(
            centre_of(from),
            at.moved(0, -14),
            dangers::WARNING - boss.winding_up,
            dangers::WARNING,
            44,
        );
    } else if beat > Ticks::ZERO && seen.boss_struck.within(beat, FLINCH).is_some() {
        at = at.moved(0, -1);
    }
    let frame = match boss {
        Boss { is_open: true, .. } | Boss { hearts: 0, .. } => 3,
        _ if boss.winding_up > Ticks::ZERO => 2,
        _ => frame_at(beat, Ticks::millis(400)) % 2,
    };
    list.centred(cast::boss_sprite(boss.kind), frame, at);
}

/// A sign with a boss's hearts, or that its guard is down. It hangs on the boss, so that it hides no floor.
fn draw_boss_sign(list: &mut DrawList, boss: &Boss, ring: &Ring) {
    if boss.leapt_from.is_some() || boss.hearts == 0 {
        return;
    }
    let (font, words) =
        (list.font(BODY), if boss.is_open { text!("HIT ME!") } else { text!("Tiring") });
    let width = (font.width(&words.in_language(list.language)) + 6).max(42);
    let sign = Rect::around(centre_of(boss.centre).moved(0, 16), width, font.height() + 4);
    list.rounded(sign, if boss.is_open { Colour::Lime } else { Colour::Ink });
    if boss.is_open {
        list.text(sign, Style::small(Colour::Ink).centred(), words);
    } else if ring.earned() >= ring.target() {
        list.text(sign, Style::small(Colour::White).centred(), words);
    } else {
        for heart in 0..boss::HEARTS {
            list.centred(
                Sprite::Heart,
                usize::from(heart >= boss.hearts),
                sign.centre().moved(11 * heart as i32 - 11, 0),
            );
        }
    }
}

/// Food and resting balls. What has just hopped is seen on its way.
fn draw_litter(list: &mut DrawList, ring: &Ring, seen: &Reactions, beat: Ticks) {
    let glint = frame_at(beat, Ticks::millis(400));
    let mut draw = |what, at: Point| match what {
        Flyer::Food(FoodKind::Fruit) => list.centred(Sprite::Apple, 0, at),
        Flyer::Food(FoodKind::Popcorn) => list.centred(Sprite::RingPopcorn, 0, at),
        Flyer::Ball => {
            list.centred(Sprite::RingBallResting, glint, at.moved(0, -(glint as i32 % 2)))
        }
        Flyer::Pie => {
            list.disc(at, 8, Colour::Amber);
            list.disc(at, 6, Colour::Cream);
        }
    };
    let now = seen.effects.now();
    let hops = || seen.hops.iter().filter(|hop| now - hop.began < HOP_TIME);
    let foods = ring.foods().iter().map(|food| (Flyer::Food(food.kind), food.cell));
    for (what, cell) in foods.chain(ring.resting_balls().map(|ball| (Flyer::Ball, ball.cell()))) {
        if !hops().any(|hop| (hop.what, hop.to) == (what, cell)) {
            draw(what, centre_of(cell));
        }
    }
    for hop in hops() {
        draw(hop.what, arc(centre_of(hop.from), centre_of(hop.to), now - hop.began, HOP_TIME, 8));
    }
}
