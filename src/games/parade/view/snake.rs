//! The snake, with the acts on its back.

use super::cast;
use super::reactions::{Reactions, TURN_TIME};
use crate::core::{Degrees, Ticks};
use crate::games::parade::rules::{Breed, ParadeGame, Phase, Whip};
use crate::gfx::{Colour, DrawList, Paint, Sprite};
use crate::kit::pixels::along;
use crate::kit::snakes::rules::CELL_SIZE;
use crate::kit::snakes::view::skins::Skin;
use crate::kit::snakes::view::{Face, Pose, draw_daze};
use crate::ui::{ViewContext, frame_at};

const BITE: Ticks = Ticks::millis(120);
/// How long a crack takes to run from the head to the tail.
const LASH: Ticks = Ticks::millis(200);
/// From the head to the first rider, and from one to the next, in pixels.
const HEAD_TO_FIRST_RIDER: i32 = 25;
const SEAT_PITCH: i32 = 14;

pub fn pose(game: &ParadeGame, age: Ticks) -> Pose<'_> {
    let walker = game.ring().walker();
    let progress = walker.since_step.share(walker.step, CELL_SIZE);
    Pose::new(&walker.snake, cast::skin_of(game.state().config.snake.breed), progress, age)
}

/// The Garter wears the skin that the player has put on.
pub fn skin(game: &ParadeGame, context: &ViewContext) -> Skin {
    match (game.state().config.snake.breed, Skin::among(context.outfits)) {
        (Breed::Garter, Some(worn)) => worn,
        (breed, _) => cast::skin_of(breed),
    }
}

pub fn draw(list: &mut DrawList, game: &ParadeGame, context: &ViewContext, seen: &Reactions) {
    let (ring, age) = (game.ring(), seen.effects.now());
    let mut pose = pose(game, age);
    pose.skin = skin(game, context);
    pose.bulges = Vec::from_iter(
        seen.swallowed.within(age, Ticks::seconds(1)).map(|since| since.0 as i32 / 2),
    );
    let is_dazed = seen.mishap.is_some() || matches!(game.phase(), Phase::Dazed { .. });
    if is_dazed || ring.whip().is_limp() {
        pose.face = Face::Dazed;
    } else if seen.spat.within(age, BITE).or(seen.swallowed.within(age, BITE)).is_some() {
        pose.face = Face::Biting;
    }
    let head = pose.behind_head(0);
    if let Some(since) = seen.cracked.within(age, LASH) {
        draw_crack(list, &mut pose, since, context.reduced_motion);
    }
    list.dim_if(matches!(ring.whip(), Whip::Limp(_)), |list| pose.draw_body(list));
    draw_riders(list, &pose, game, seen, context);
    // Words go over the body, which would hide them, and under the head.
    seen.effects.draw_words(list, context.reduced_motion);
    if ring.is_smashing() {
        let spin = if context.reduced_motion { 0 } else { age.0 as i32 * 2 };
        for spark in 0..6 {
            list.centred(Sprite::Sparkle, 0, along(head, Degrees(spin + 60 * spark), 12));
        }
    }
    // A dark ground sets the head off from whatever is around it, and a rim from the riders.
    if !game.state().troupe.riders.is_empty() {
        list.disc(head, 22, Colour::Cream);
    }
    list.disc(head, 18, Colour::Ink);
    pose.draw_head(list);
    if let Some(held) = ring.mouth().last()
        && !is_dazed
    {
        let (sprite, frame) = cast::ball_picture(held.make);
        list.centred(sprite, frame, along(head, ring.walker().heading().into(), 11));
    }
    if is_dazed {
        draw_daze(list, head, along(head, ring.walker().facing().into(), CELL_SIZE / 2), age);
    }
}

/// A crack outlines the body, and sends a wave down it.
fn draw_crack(list: &mut DrawList, pose: &mut Pose, since: Ticks, is_calm: bool) {
    let length = pose.snake.segments().len() as i32 * CELL_SIZE;
    let wave = since.share(LASH, length);
    for back in (0..length).step_by(5) {
        let swell = if is_calm { 0 } else { (14 - (back - wave).abs() / 2).max(0) };
        list.disc(pose.behind_head(back), 16 + swell, Colour::White);
    }
    pose.bulges.push(wave);
}

/// A rider that has just fired strikes its pose, and leaps. One that counts double has a halo.
fn draw_riders(
    list: &mut DrawList,
    pose: &Pose,
    game: &ParadeGame,
    seen: &Reactions,
    context: &ViewContext,
) {
    let (ring, now) = (game.ring(), seen.effects.now());
    for (place, rider) in game.state().troupe.riders.iter().enumerate().rev() {
        let turn = seen.riders_acted[place].within(now, TURN_TIME);
        let leap = if context.reduced_motion { 0 } else { seen.riders_acted[place].leap(now, 6) };
        let seat = pose.behind_head(HEAD_TO_FIRST_RIDER + SEAT_PITCH * place as i32).moved(0, -3);
        // Each seat is a saddle in its family's colour, so that it can be aimed for.
        if ring.is_cued(place) {
            list.disc(seat.moved(0, 3), 21, Colour::White);
        }
        list.disc(seat.moved(0, 3), 16, Colour::Ink);
        list.disc(seat.moved(0, 3), 14, cast::family_colour(rider.act.family));
        let paint = if ring.is_silent(place) { Paint::Dimmed } else { Paint::Own };
        list.painted(cast::rider_of(rider.act), turn.is_some().into(), seat.moved(0, -leap), paint);
        if ring.antics().asleep[place] {
            list.centred(
                Sprite::RingAsleep,
                frame_at(seen.beat(context), Ticks::millis(500)),
                seat.moved(4, -10),
            );
        }
    }
}
