//! The snake, with the acts on its back.

use super::cast;
use super::reactions::{Reactions, TURN_TIME};
use crate::core::{Degrees, Ticks};
use crate::games::parade::rules::{Breed, ParadeGame, Phase, Troupe};
use crate::gfx::{Colour, DrawList, Sprite};
use crate::kit::pixels::along;
use crate::kit::snakes::rules::CELL_SIZE;
use crate::kit::snakes::view::skins::Skin;
use crate::kit::snakes::view::{Face, Pose, draw_daze};
use crate::ui::ViewContext;

const BITE: Ticks = Ticks::millis(120);
/// From the head to the first rider, and from one to the next, in pixels.
const FIRST_SEAT: i32 = 25;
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
    if is_dazed {
        pose.face = Face::Dazed;
    } else if seen.spat.within(age, BITE).or(seen.swallowed.within(age, BITE)).is_some() {
        pose.face = Face::Biting;
    }
    let head = pose.behind_head(0);
    pose.draw_body(list);
    draw_riders(list, &pose, &game.state().troupe, seen, context.reduced_motion);
    if ring.smash_left() > Ticks::ZERO {
        let spin = if context.reduced_motion { 0 } else { age.0 as i32 * 2 };
        for spark in 0..6 {
            list.centred(Sprite::Sparkle, 0, along(head, Degrees(spin + 60 * spark), 12));
        }
    }
    // A dark ground sets the head off from whatever is around it.
    list.disc(head, 18, Colour::Ink);
    pose.draw_head(list);
    if !ring.mouth().is_empty() && !is_dazed {
        list.centred(Sprite::RingBallResting, 0, along(head, ring.walker().heading().into(), 11));
    }
    if is_dazed {
        draw_daze(list, head, along(head, ring.walker().facing().into(), CELL_SIZE / 2), age);
    }
}

/// A rider that has just fired strikes its pose, and leaps.
fn draw_riders(list: &mut DrawList, pose: &Pose, troupe: &Troupe, seen: &Reactions, is_calm: bool) {
    for (place, rider) in troupe.0.iter().enumerate().rev() {
        let turn = seen.riders_acted[place].within(seen.effects.now(), TURN_TIME);
        let leap = if is_calm { 0 } else { seen.riders_acted[place].leap(seen.effects.now(), 6) };
        let seat = pose.behind_head(FIRST_SEAT + SEAT_PITCH * place as i32);
        list.centred(cast::rider_of(rider.act), turn.is_some().into(), seat.moved(0, -3 - leap));
    }
}
