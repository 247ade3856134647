//! The ring. The dangers, the head and the balls go on top of all that is only for show.

use super::cast::{self, HEAT_COLOURS, heat};
use super::reactions::{HOP_TIME, Reactions, TURN_TIME};
use crate::core::{Degrees, Ticks};
use crate::games::parade::rules::ball::Kind;
use crate::games::parade::rules::{
    Ball, Boss, Breed, Brick, Cells, Flyer, FoodKind, Multiplier, ParadeGame, Phase, Ring, Round,
    Troupe, boss, dangers,
};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::kit::geometry::{Fixed, Vector};
use crate::kit::snakes::rules::CELL_SIZE;
use crate::kit::snakes::view::skins::Skin;
use crate::kit::snakes::view::{Face, Pose, centre_of, draw_daze};
use crate::ui::{FIELD, LOCAL_FIELD, ViewContext, frame_at};

const BITE: Ticks = Ticks::millis(120);
const BLAST_FRAME: Ticks = Ticks::millis(55);
const SWEEP_TIME: Ticks = Ticks::millis(200);
/// Only the highest multipliers are written beside their balls.
const MOST_TAGS: usize = 3;
/// From the head to the first rider, and from one to the next, in pixels.
const FIRST_SEAT: i32 = 25;
const SEAT_PITCH: i32 = 14;

pub fn point_of(place: Vector) -> Point {
    Point::new(place.x.round(), place.y.round())
}

fn along(from: Point, heading: Degrees, pixels: i32) -> Point {
    from + point_of(Vector::along(heading, Fixed::px(pixels)))
}

/// In the screen's coordinates, as the floor does not shake.
pub fn draw_floor(list: &mut DrawList, round: Round) {
    list.tile(Sprite::RingFloor, round.look(), FIELD, Paint::Own);
    list.centred(Sprite::RingEmblem, round.look(), FIELD.centre());
}

pub fn pose(game: &ParadeGame, age: Ticks) -> Pose<'_> {
    let walker = game.ring().walker();
    let progress = walker.since_step.share(walker.step, CELL_SIZE);
    Pose::new(&walker.snake, cast::skin_of(game.standing().terms.breed), progress, age)
}

pub fn draw(list: &mut DrawList, game: &ParadeGame, context: &ViewContext, seen: &Reactions) {
    let (ring, age) = (game.ring(), seen.effects.now());
    // Played fast, whatever flickers would flash.
    let beat = if context.fast_forward || context.reduced_motion { Ticks::ZERO } else { age };
    ring.wall()
        .coming()
        .iter()
        .for_each(|cell| list.centred(Sprite::RingComing, 0, centre_of(cell)));
    ring.trail()
        .iter()
        .for_each(|&cell| list.fill(Rect::around(centre_of(cell), 2, 2), Colour::Amber));
    draw_bricks(list, ring, game.standing().round);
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
    ring.boss().into_iter().for_each(|boss| draw_boss(list, boss, seen, beat));
    seen.effects.draw(list, context.reduced_motion);
    if !is_over {
        draw_litter(list, ring, seen, beat);
    }
    draw_snake(list, game, context, seen);
    ring.boss().into_iter().for_each(|boss| draw_boss_sign(list, boss, ring));
    draw_balls(list, ring);
}

fn draw_bricks(list: &mut DrawList, ring: &Ring, round: Round) {
    let wall = ring.wall();
    for (cell, brick) in wall.standing().iter().filter_map(|cell| Some((cell, wall.brick(cell)?))) {
        let frame = if brick == Brick::Plain { round.look() } else { wall.is_cracked(cell).into() };
        list.centred(cast::brick_sprite(brick), frame, centre_of(cell));
    }
}

/// In cool colours, as none of it can hurt.
fn draw_blasts(list: &mut DrawList, seen: &Reactions, is_calm: bool) {
    let now = seen.effects.now();
    for &(cell, since) in seen.blasts.iter().filter(|_| !is_calm) {
        if let Some(age) = since.within(now, Ticks(6 * BLAST_FRAME.0)) {
            list.centred(Sprite::RingBlast, frame_at(age, BLAST_FRAME), centre_of(cell));
        }
    }
    let (since, cells) = seen.swept;
    for cell in cells.iter().filter(|_| since.within(now, SWEEP_TIME).is_some()) {
        list.painted(Sprite::Sparkle, 1, centre_of(cell), Paint::Solid(Colour::Lilac));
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
    (CELL_SIZE..reach).step_by(7).for_each(|far| dot(along(from, heading, far), Colour::Mist));
    let (bounce, glance) = (along(from, heading, reach), walker.side().glance(heading));
    (0..6).for_each(|far| dot(along(bounce, glance, 7 * far), Colour::Gold));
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
    } else if beat > Ticks::ZERO && seen.boss_struck.within(beat, BITE).is_some() {
        at = at.moved(0, -1);
    }
    let frame = match boss {
        Boss { is_open: true, .. } | Boss { hearts: 0, .. } => 3,
        _ if boss.winding_up > Ticks::ZERO => 2,
        _ => frame_at(beat, Ticks::millis(400)) % 2,
    };
    list.centred(cast::boss_sprite(boss.kind), frame, at);
}

/// Its hearts, or that its guard is down. It hangs on the boss, so that it hides no floor.
fn draw_boss_sign(list: &mut DrawList, boss: &Boss, ring: &Ring) {
    if boss.leapt_from.is_some() || boss.hearts == 0 {
        return;
    }
    let sign = Rect::around(centre_of(boss.centre).moved(0, 16), 42, 11);
    list.rounded(sign, if boss.is_open { Colour::Lime } else { Colour::Ink });
    if boss.is_open {
        list.text(sign, Style::small(Colour::Ink).centred(), "HIT ME!");
    } else if ring.earned() >= ring.sum() {
        list.text(sign, Style::small(Colour::White).centred(), "Tiring");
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

/// The Garter wears the skin that the player has put on.
pub fn skin(game: &ParadeGame, context: &ViewContext) -> Skin {
    let breed = game.standing().terms.breed;
    Skin::among(context.outfits).filter(|_| breed == Breed::Garter).unwrap_or(cast::skin_of(breed))
}

fn draw_snake(list: &mut DrawList, game: &ParadeGame, context: &ViewContext, seen: &Reactions) {
    let (ring, age) = (game.ring(), seen.effects.now());
    let mut pose = pose(game, age);
    pose.skin = skin(game, context);
    pose.bulges = Vec::from_iter(
        seen.swallowed.within(age, Ticks::seconds(1)).map(|since| since.0 as i32 / 2),
    );
    let is_dazed = seen.mishap.is_some() || matches!(game.phase(), Phase::Dazed { .. });
    if is_dazed {
        pose.face = Face::Dazed;
    } else if seen.spat.within(age, BITE).or(seen.swallowed.within(age, BITE)).is_some() {
        pose.face = Face::Biting;
    }
    let head = pose.behind_head(0);
    pose.draw_body(list);
    draw_riders(list, &pose, &game.standing().troupe, seen, context.reduced_motion);
    if ring.smash_left() > Ticks::ZERO {
        let spin = if context.reduced_motion { 0 } else { age.0 as i32 * 2 };
        (0..6).for_each(|spark| {
            list.centred(Sprite::Sparkle, 0, along(head, Degrees(spin + 60 * spark), 12))
        });
    }
    // A dark ground sets the head off from whatever is around it.
    list.disc(head, 20, Colour::Ink);
    pose.draw_head(list);
    if !ring.mouth().is_empty() && !is_dazed {
        list.centred(Sprite::RingBallResting, 0, along(head, ring.walker().heading().into(), 11));
    }
    if is_dazed {
        draw_daze(list, head, along(head, ring.walker().facing().into(), CELL_SIZE / 2), age);
    }
}

/// One that has just fired strikes its pose, and leaps.
fn draw_riders(list: &mut DrawList, pose: &Pose, troupe: &Troupe, seen: &Reactions, is_calm: bool) {
    for (place, rider) in troupe.0.iter().enumerate().rev() {
        let turn = seen.riders_acted[place].within(seen.effects.now(), TURN_TIME);
        let leap =
            turn.filter(|_| !is_calm).map_or(0, |age| Degrees(age.share(TURN_TIME, 180)).sine(6));
        let seat = pose.behind_head(FIRST_SEAT + SEAT_PITCH * place as i32);
        list.centred(cast::rider_of(rider.act), turn.is_some().into(), seat.moved(0, -3 - leap));
    }
}

fn draw_balls(list: &mut DrawList, ring: &Ring) {
    let moving = || ring.balls().iter().filter(|ball| ball.is_moving());
    for ball in moving().filter(|ball| ball.kind == Kind::Own && !ball.is_spent()) {
        draw_trail(list, ball);
    }
    for ball in moving() {
        let at = point_of(ball.at);
        match ball.kind {
            Kind::Own => {}
            Kind::Twin => list.centred(Sprite::RingTwin, 0, at),
            Kind::Knife => {
                list.centred(Sprite::RingKnife, (ball.heading().0 + 112) as usize / 45, at)
            }
        }
    }
    // A ring sets the snake's own balls off from their twins.
    for ball in moving().filter(|ball| ball.kind == Kind::Own) {
        let (at, heat) = (point_of(ball.at), heat(ball.multiplier));
        list.disc(at, 15, Colour::Ink);
        list.disc(at, 13, HEAT_COLOURS[heat]);
        list.disc(at, 11, Colour::Ink);
        list.centred(Sprite::RingBall, heat, at);
    }
    let mut tagged = Vec::from_iter(
        ring.balls().iter().filter(|it| it.kind == Kind::Own && it.multiplier > Multiplier::NONE),
    );
    tagged.sort_by_key(|ball| std::cmp::Reverse(ball.multiplier));
    for ball in tagged.into_iter().take(MOST_TAGS) {
        let at = point_of(ball.at);
        let tag =
            Point::new(at.x.clamp(12, LOCAL_FIELD.w - 12), at.y + if at.y < 20 { 13 } else { -13 });
        let style = Style::small(HEAT_COLOURS[heat(ball.multiplier)]).centred().outlined();
        list.text(Rect::around(tag, 24, 7), style, &ball.multiplier.to_string());
    }
}

/// It grows with the multiplier, and is of fire behind a ball that will burn or explode.
fn draw_trail(list: &mut DrawList, ball: &Ball) {
    const COLOURS: [Colour; 4] = [Colour::Lilac, Colour::Amber, Colour::Sky, Colour::Magenta];
    let heat = heat(ball.multiplier);
    let colour = if ball.burns + ball.charges > 0 { Colour::Orange } else { COLOURS[heat] };
    let (back, dabs) = (Degrees(ball.heading().0 + 180), 2 + heat as i32);
    let flown = ball.since_bounce.share(Ticks::millis(120), 4 * dabs);
    for dab in (1..=dabs).rev().filter(|dab| 4 * dab <= flown) {
        list.disc(along(point_of(ball.at), back, 4 * dab), 7 - 5 * dab / dabs, colour);
    }
}
