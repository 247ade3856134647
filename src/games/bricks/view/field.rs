//! Everything inside the field, from the backdrop to the balls.

use super::pieces::{brick_sprite, draw_capsule};
use super::reactions::{UFO_DEATH, ufo_sinking};
use super::{BricksView, panels, point};
use crate::core::Ticks;
use crate::games::bricks::rules::{
    BRICK_HEIGHT, BRICK_WIDTH, Brick, BricksGame, DANGER_LINE, PADDLE_TOP, Phase, Playfield,
    PowerUp, TIME_ATTACK_WARNING, Ufo, Wall,
};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite};
use crate::ui::{FIELD, LOCAL_FIELD, ViewContext, blink, fairground, frame_at, hud};

const FLASH_TIME: Ticks = Ticks::millis(60);
const SQUASH_TIME: Ticks = Ticks::millis(110);
const DROP_TIME: Ticks = Ticks::millis(70);
const DROP_HEIGHT: i32 = 8;
const UFO_ENTRANCE: Ticks = Ticks::millis(900);

/// The fair, far off and unlit, so that nothing in it can be taken for a piece of the game.
pub fn draw_backdrop(list: &mut DrawList, level: usize, age: Ticks) {
    // The left edges of the big top and the small tent, and the hub of the wheel.
    let (top, tent, hub) = [(14, 152, 268), (214, 20, 140), (112, 262, 52)][level % 3];
    list.within(FIELD, FIELD.corner(), |list| {
        fairground::sky(list, LOCAL_FIELD, &[(0, Colour::Night), (140, Colour::Midnight)]);
        fairground::stars(list, LOCAL_FIELD.row(0, 170), 40, age, [Colour::Dusk, Colour::Indigo]);
        fairground::wheel(list, Point::new(hub, 186), 36, age, false);
        list.sprite(Sprite::FarTop, 0, Point::new(top, 150));
        list.sprite(Sprite::FarTent, 0, Point::new(tent, 194));
        list.tile(
            Sprite::Trees,
            0,
            LOCAL_FIELD.row(LOCAL_FIELD.h - 26, 22),
            Paint::Solid(Colour::Night),
        );
        list.fill(LOCAL_FIELD.row(LOCAL_FIELD.h - 4, 4), Colour::Night);
    });
}

impl BricksView {
    pub(super) fn draw_field(&self, list: &mut DrawList, game: &BricksGame, context: &ViewContext) {
        let (playfield, calm) = (game.playfield(), context.reduced_motion);
        self.draw_danger_line(list, playfield);
        (context.ghost)(list);
        self.draw_wall(list, playfield.wall(), context);
        if let Some(ufo) = playfield.ufo() {
            self.draw_ufo(list, ufo, calm);
        }
        self.draw_paddle(list, game, context);
        self.effects.draw(list, calm);
        self.draw_messages(list, game, context);
        if matches!(game.phase(), Phase::AfterLevel(_)) || self.ufo_destroyed.is_some() {
            return;
        }
        // What the player must watch comes last, so that no effect can hide it.
        for capsule in playfield.capsules() {
            draw_capsule(list, capsule.power_up, point(capsule.position));
        }
        for &laser in playfield.lasers() {
            list.centred(Sprite::Laser, 0, point(laser));
        }
        for bomb in playfield.ufo().into_iter().flat_map(Ufo::bombs) {
            list.centred(Sprite::Bomb, 0, point(bomb.centre));
        }
        self.draw_balls(list, playfield, calm);
    }

    fn draw_danger_line(&self, list: &mut DrawList, playfield: &Playfield) {
        if playfield.until_time_attack().is_some_and(|left| left <= TIME_ATTACK_WARNING) {
            let colour = if self.overrun { Colour::Red } else { Colour::Wine };
            for x in (2..LOCAL_FIELD.w).step_by(8) {
                list.fill(Rect::new(x, DANGER_LINE, 4, 1), colour);
            }
        }
    }

    fn draw_wall(&self, list: &mut DrawList, wall: &Wall, context: &ViewContext) {
        let calm = context.reduced_motion;
        let pulse =
            if context.fast_forward { 0 } else { frame_at(self.effects.now(), Ticks::millis(250)) };
        let doomed = self.doomed.iter().map(|(_, damage)| (damage.slot, damage.was));
        for (slot, brick) in wall.bricks().chain(doomed) {
            let home = point(wall.bounds(slot).centre);
            // The lowest rows land first, and each row from the left.
            let delay =
                Ticks(((LOCAL_FIELD.h - home.y).max(0) / 2) as u32 + 2 * slot.column as u32);
            // A long fall would scroll the whole wall past the eye, which flickers.
            let age = if calm { delay + DROP_TIME } else { self.since(self.level_began) };
            if age < delay {
                continue;
            }
            let lift = DROP_HEIGHT - (age - delay).share(DROP_TIME, DROP_HEIGHT);
            let shown =
                if context.fast_forward { Brick::Yellow } else { wall.rainbow_colour(slot) };
            let (sprite, frame) = brick_sprite(brick, shown, pulse);
            list.centred(sprite, frame, home.moved(0, -lift));
        }
        for &(hit, slot) in &self.flashes {
            if !calm && self.since(hit) < FLASH_TIME {
                let place =
                    Rect::around(point(wall.bounds(slot).centre), BRICK_WIDTH, BRICK_HEIGHT);
                list.rounded(Rect { w: place.w - 1, h: place.h - 1, ..place }, Colour::Cream);
            }
        }
    }

    fn draw_ufo(&self, list: &mut DrawList, ufo: &Ufo, calm: bool) {
        let (now, home) = (self.effects.now(), point(ufo.bounds().centre));
        let dying_for = self.ufo_destroyed.map(|moment| self.since(moment));
        if dying_for.is_some_and(|time| time >= UFO_DEATH) {
            return;
        }
        let to_fly =
            if calm { 0 } else { 100 - self.since(self.level_began).share(UFO_ENTRANCE, 100) };
        let swoop = Point::new(-to_fly * to_fly / 45, to_fly * (100 - to_fly) / 40);
        let centre = (home + swoop).moved(0, dying_for.map_or(0, ufo_sinking));
        if ufo.is_about_to_bomb() && dying_for.is_none() {
            for y in (centre.y + 20..PADDLE_TOP - 4).step_by(6) {
                list.fill(Rect::new(centre.x, y, 1, 2), Colour::Crimson);
            }
            list.centred(Sprite::Bomb, 0, centre.moved(0, 13));
        }
        let struck = !calm && self.is_within(FLASH_TIME + FLASH_TIME, self.ufo_hit);
        let paint = if struck { Paint::Solid(Colour::White) } else { Paint::Own };
        list.painted(Sprite::Ufo, frame_at(now, Ticks::millis(200)), centre, paint);
    }

    fn draw_paddle(&self, list: &mut DrawList, game: &BricksGame, context: &ViewContext) {
        let (paddle, powers) = (game.playfield().paddle(), game.playfield().powers());
        let squash =
            i32::from(!context.reduced_motion && self.is_within(SQUASH_TIME, self.paddle_hit));
        let left = paddle.x().round() - paddle.width() / 2;
        let body = Rect::new(left, PADDLE_TOP + 2 * squash, paddle.width(), 9).inset(-squash, 0);
        let lost = matches!(game.phase(), Phase::AfterLostLife(_)) || game.lives() == 0;
        list.dim_if(lost, |list| {
            if powers.has(PowerUp::Blaster) {
                for x in [body.x + 3, body.right() - 3] {
                    list.centred(Sprite::Cannon, 0, Point::new(x, body.y - 2));
                }
            }
            super::paddles::draw(list, context.outfits, body);
            if powers.has(PowerUp::Grab) {
                list.fill(body.inset(3, 0).row(0, 2), Colour::Lime);
                for x in (5..body.w - 5).step_by(7) {
                    list.fill(body.column(x, 2).row(2, 1 + x % 3), Colour::Green);
                }
            }
        });
    }

    fn draw_balls(&self, list: &mut DrawList, playfield: &Playfield, calm: bool) {
        use Colour::*;
        let (sprite, trail) = if playfield.powers().has(PowerUp::Rocket) {
            (Sprite::BallFire, [Gold, Orange, Crimson])
        } else if playfield.powers().has(PowerUp::Through) {
            (Sprite::BallThrough, [Cyan, Sky, Blue])
        } else {
            (Sprite::Ball, [Mist, Lilac, Violet])
        };
        for (age, places) in self.trails.iter().enumerate().rev().filter(|_| !calm) {
            for &at in places {
                list.disc(at, 6 - age as i32 * 2 / 3, trail[age / 2]);
            }
        }
        for ball in playfield.balls() {
            list.centred(sprite, 0, point(ball.position));
        }
    }

    fn draw_messages(&self, list: &mut DrawList, game: &BricksGame, context: &ViewContext) {
        match game.phase() {
            Phase::Serving if context.prompting => {
                panels::draw_prompt(list, game, context, self.under_way)
            }
            Phase::AfterLevel(_) => hud::shout(list, 110, "LEVEL CLEARED!", Colour::Gold),
            Phase::Playing if self.is_within(TIME_ATTACK_WARNING, self.time_attack_warned) => {
                let colour = if blink(self.effects.now()) { Colour::Orange } else { Colour::Gold };
                hud::shout(list, 160, "THE BRICKS ARE COMING DOWN!", colour);
            }
            _ => {}
        }
    }
}
