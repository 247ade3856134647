//! The wall in play: its bricks and fittings, and what a blackout leaves of them.

use super::BricksView;
use super::pieces::{brick_sprite, fitting_sprite};
use crate::core::Ticks;
use crate::games::bricks::rules::{
    BRICK_HEIGHT, BRICK_WIDTH, Brick, Fitting, Playfield, Slot, Wall,
};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite};
use crate::kit::pixels::point_of;
use crate::ui::{FIELD, ViewContext, frame_at};

pub const FLASH_TIME: Ticks = Ticks::millis(60);
const KICK_TIME: Ticks = Ticks::millis(170);
const DROP_TIME: Ticks = Ticks::millis(70);
const DROP_HEIGHT: i32 = 8;
/// In the dark, the first few balls light the bricks within so many pixels.
const LAMPS: usize = 4;
const LAMP_REACH: i32 = 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    #[default]
    Full,
    Dim,
    Out,
}

impl Light {
    /// The light changes by one step at a time, and this seldom, however fast curses come and go.
    pub const STEP_TIME: Ticks = Ticks::millis(350);

    pub fn stepped(self, is_blacked_out: bool) -> Self {
        match (self, is_blacked_out) {
            (Self::Full, true) | (Self::Out, false) => Self::Dim,
            (_, true) => Self::Out,
            (_, false) => Self::Full,
        }
    }

    /// The light to draw. Pools of light that follow the balls are motion, so a still picture only dims.
    pub fn shown(self, context: &ViewContext) -> Self {
        if self == Self::Out && (context.reduced_motion || context.fast_forward) {
            Self::Dim
        } else {
            self
        }
    }
}

impl BricksView {
    pub(super) fn draw_wall(
        &self,
        list: &mut DrawList,
        playfield: &Playfield,
        context: &ViewContext,
    ) {
        let (wall, light) = (playfield.wall(), self.light.shown(context));
        let lamps =
            Vec::from_iter(playfield.balls().iter().take(LAMPS).map(|it| point_of(it.position)));
        let is_lit = |centre: Point| {
            let brick = Rect::around(centre, BRICK_WIDTH, BRICK_HEIGHT);
            light != Light::Out || lamps.iter().any(|&lamp| brick.distance_to(lamp) < LAMP_REACH)
        };
        list.dim_if(light != Light::Full, |list| {
            if light != Light::Out {
                draw_rails(list, wall);
            }
            self.draw_bricks(list, wall, context, is_lit);
            self.draw_fittings(list, wall, context);
        });
        for &(hit, slot) in &self.flashes {
            let is_due =
                self.since(hit) < FLASH_TIME && !wall.fittings(Ticks::ZERO).any(|it| it.0 == slot);
            if is_due && !context.reduced_motion && light == Light::Full {
                let place =
                    Rect::around(point_of(wall.bounds(slot).centre), BRICK_WIDTH, BRICK_HEIGHT);
                list.rounded(Rect { w: place.w - 1, h: place.h - 1, ..place }, Colour::Cream);
            }
        }
    }

    fn draw_bricks(
        &self,
        list: &mut DrawList,
        wall: &Wall,
        context: &ViewContext,
        is_lit: impl Fn(Point) -> bool,
    ) {
        let pulse =
            if context.fast_forward { 0 } else { frame_at(self.effects.now(), Ticks::millis(250)) };
        let delayed_hits = self.delayed_hits.iter().map(|(_, hit)| (hit.slot, hit.was));
        let visible = wall.bricks().filter(|&(_, brick)| wall.can_be_seen(brick));
        for (slot, brick) in visible.chain(delayed_hits) {
            let home = point_of(wall.bounds(slot).centre);
            // The lowest rows land first, and each row from the left.
            let delay = Ticks(((FIELD.h - home.y).max(0) / 2) as u32 + 2 * slot.column as u32);
            // A long fall would scroll the whole wall past the eye, which flickers.
            let landed = delay + DROP_TIME;
            let age = if context.reduced_motion { landed } else { self.since(self.level_began) };
            if age < delay {
                continue;
            }
            let lift = DROP_HEIGHT - (age - delay).share(DROP_TIME, DROP_HEIGHT);
            let shown =
                if context.fast_forward { Brick::Yellow } else { wall.rainbow_colour(slot) };
            let (sprite, frame) = brick_sprite(brick, shown, pulse);
            // A sliding brick can be at both sides at once.
            let beyond = if home.x < FIELD.w / 2 { FIELD.w } else { -FIELD.w };
            for at in [home, home.moved(beyond, 0)].into_iter().filter(|&at| is_lit(at)) {
                list.centred(sprite, frame, at.moved(0, -lift));
            }
        }
    }

    fn draw_fittings(&self, list: &mut DrawList, wall: &Wall, context: &ViewContext) {
        let is_still = context.reduced_motion || context.fast_forward;
        let swirl = if is_still { 0 } else { frame_at(self.effects.now(), Ticks::millis(170)) };
        for (slot, fitting, at) in wall.fittings(Ticks::ZERO) {
            let is_kicking =
                |&(kick, kicker): &(Ticks, Slot)| kicker == slot && self.since(kick) < KICK_TIME;
            let (sprite, frame) = fitting_sprite(fitting, swirl);
            let is_lit =
                fitting == Fitting::Bumper && !is_still && self.flashes.iter().any(is_kicking);
            list.centred(sprite, frame + usize::from(is_lit), point_of(at));
        }
    }
}

/// Draws the arrows that show in a sliding row's gaps.
fn draw_rails(list: &mut DrawList, wall: &Wall) {
    for (row, way) in wall.sliding_rows() {
        let y = point_of(wall.home_of(Slot { column: 0, row })).y;
        let start = wall.shift(row, Ticks::ZERO).rem_euclid(BRICK_WIDTH) - BRICK_WIDTH / 2;
        for x in (start..FIELD.w + 3).step_by(BRICK_WIDTH as usize) {
            let (frame, paint) = (usize::from(way > 0), Paint::Solid(Colour::Violet));
            list.painted(Sprite::SlideArrow, frame, Point::new(x, y - 1), paint);
        }
    }
}
