//! The ring. The dangers, the head and the balls go on top of all that is only for show.

use super::reactions::{HOP_TIME, Reactions, arc};
use super::{balls, bosses, cast, ovation, scenery, snake, weather};
use crate::core::{Direction, Ticks};
use crate::games::parade::rules::{
    BallMake, Brick, Cells, Flyer, FoodKind, HouseRule, ParadeGame, Phase, Ring, Round, dangers,
};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite};
use crate::kit::pixels::along;
use crate::kit::snakes::rules::CELL_SIZE;
use crate::kit::snakes::view::centre_of;
use crate::ui::{ViewContext, frame_at};

const BLAST_FRAME: Ticks = Ticks::millis(55);
const WARNED_WITHIN: i32 = 7;
const SWEEP_TIME: Ticks = Ticks::millis(200);

fn is_dark(game: &ParadeGame) -> bool {
    game.ring().has_rule(HouseRule::LightsOut) && *game.phase() == Phase::Playing
}

/// Draws what is behind the ring, which does not shake.
pub fn draw_backdrop(list: &mut DrawList, game: &ParadeGame) {
    list.dim_if(is_dark(game), |list| scenery::draw(list, game.state().round));
}

pub fn draw(list: &mut DrawList, game: &ParadeGame, context: &ViewContext, seen: &Reactions) {
    let (ring, beat) = (game.ring(), seen.beat(context));
    let is_in_play = matches!(game.phase(), Phase::Ready | Phase::Playing);
    let ovation = if is_in_play { ovation::age_of(ring) } else { None };
    if ovation.is_some() {
        ovation::draw_lights(list, ring, beat);
    }
    bosses::draw_spotlight(list, ring);
    if let Some(way) = ring.wind() {
        weather::draw_wind(list, way, beat);
    }
    let lit = if is_dark(game) { weather::lit_cells(ring) } else { Cells::ALL };
    // An outline is a warning, and far from the head it would only be clutter.
    let near_head = Cells::around(ring.head(), WARNED_WITHIN);
    for cell in (ring.wall().coming() & lit & near_head).iter() {
        list.centred(Sprite::RingComing, 0, centre_of(cell));
    }
    for &cell in ring.trail() {
        list.fill(Rect::around(centre_of(cell), 2, 2), Colour::Amber);
    }
    draw_bricks(list, ring, game.state().round, lit);
    draw_blasts(list, seen, context.reduced_motion);
    // Once a round is over, its fire is out and its fruit is gone.
    let is_over = matches!(game.phase(), Phase::Tally { .. } | Phase::CurtainCall { .. });
    if !is_over {
        draw_dangers(list, ring, beat);
    }
    if let Some(age) = ovation {
        ovation::draw_show(list, ring, age, beat);
    }
    (context.ghost)(list);
    if is_in_play {
        draw_guide(list, ring);
        balls::draw_path(list, ring);
    }
    bosses::draw(list, ring, seen, beat);
    seen.effects.draw_particles(list, context.reduced_motion);
    if !is_over {
        draw_litter(list, ring, seen, beat);
    }
    snake::draw(list, game, context, seen);
    bosses::draw_over(list, ring, beat);
    balls::draw(list, ring);
}

fn draw_bricks(list: &mut DrawList, ring: &Ring, round: Round, lit: Cells) {
    let (wall, best) = (ring.wall(), ring.best_multiplier());
    for (cell, brick) in
        (wall.standing() & lit).iter().filter_map(|cell| Some((cell, wall.brick(cell)?)))
    {
        let frame = match brick {
            Brick::Plain => 3 * round.theme() + cast::band_of(cell),
            Brick::Safe => ring.yields(cell, best).into(),
            _ => wall.is_cracked(cell).into(),
        };
        let at = centre_of(cell);
        list.centred(cast::brick_sprite(brick), frame, at);
        if brick == Brick::Plain && wall.is_cracked(cell) {
            for (dx, dy) in [(-6, -5), (5, -6), (-2, 6), (6, 3)] {
                list.line(at, at.moved(dx, dy), Colour::Ink);
            }
        }
    }
}

/// Blasts, sweeps and the acts' fire are in cool colours, as none of them can hurt.
fn draw_blasts(list: &mut DrawList, seen: &Reactions, is_calm: bool) {
    let now = seen.effects.now();
    for &(cell, since) in &seen.blasts {
        if !is_calm && let Some(age) = since.within(now, Ticks(6 * BLAST_FRAME.0)) {
            list.centred(Sprite::RingBlast, frame_at(age, BLAST_FRAME), centre_of(cell));
        }
    }
    let (since, cells) = seen.breathed;
    if since.within(now, SWEEP_TIME).is_some() {
        for cell in cells.iter() {
            list.centred(Sprite::RingBlueFire, (cell.x + cell.y) as usize, centre_of(cell));
        }
    }
    let (since, cells) = seen.swept;
    if since.within(now, SWEEP_TIME).is_some() {
        for cell in cells.iter() {
            list.painted(Sprite::Sparkle, 1, centre_of(cell), Paint::Solid(Colour::Sky));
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
    draw_border(list, ring.dangers().marked() - burning);
    for cell in (burning - ring.solid()).iter() {
        let frame = frame_at(beat, Ticks::millis(170)) + (cell.x + cell.y) as usize;
        list.centred(Sprite::RingFire, frame, centre_of(cell));
    }
}

/// A line round marked floor, which shows where stripes are lost among bright bricks.
fn draw_border(list: &mut DrawList, cells: Cells) {
    for way in Direction::ALL {
        let (dx, dy) = way.delta();
        let (width, height) = if dx == 0 { (CELL_SIZE, 2) } else { (2, CELL_SIZE) };
        for cell in (cells - cells.shifted(way.opposite())).iter() {
            let edge = centre_of(cell).moved(dx * (CELL_SIZE / 2 - 1), dy * (CELL_SIZE / 2 - 1));
            list.fill(Rect::around(edge, width, height), Colour::Red);
        }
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

/// Food and resting balls. What has just hopped is seen on its way.
fn draw_litter(list: &mut DrawList, ring: &Ring, seen: &Reactions, beat: Ticks) {
    let glint = frame_at(beat, Ticks::millis(400));
    let mut draw = |what, make, at: Point| match what {
        Flyer::Food(FoodKind::Fruit) => list.centred(Sprite::Apple, 0, at),
        Flyer::Food(FoodKind::Popcorn) => list.centred(Sprite::RingPopcorn, 0, at),
        Flyer::Ball | Flyer::Loot => {
            let (sprite, frame) =
                cast::special_ball_picture(make).unwrap_or((Sprite::RingBallResting, glint));
            list.centred(sprite, frame, at.moved(0, -(glint as i32 % 2)));
        }
        Flyer::Pie => {
            list.disc(at, 8, Colour::Amber);
            list.disc(at, 6, Colour::Cream);
        }
    };
    let now = seen.effects.now();
    let hops = || seen.hops.iter().filter(|hop| now - hop.began < HOP_TIME);
    let foods =
        ring.foods().iter().map(|food| (Flyer::Food(food.kind), BallMake::Plain, food.cell));
    let balls = ring.resting_balls().map(|ball| (Flyer::Ball, ball.make, ball.cell()));
    for (what, make, cell) in foods.chain(balls) {
        if !hops().any(|hop| (hop.what, hop.to) == (what, cell)) {
            draw(what, make, centre_of(cell));
        }
    }
    for hop in hops() {
        let make = ring.resting_balls().find(|ball| ball.cell() == hop.to).map(|ball| ball.make);
        let at = arc(centre_of(hop.from), centre_of(hop.to), now - hop.began, HOP_TIME, 8);
        draw(hop.what, make.unwrap_or_default(), at);
    }
}
