//! Everything inside the field that is over its backdrop.

use super::pieces::draw_capsule;
use super::reactions::{FOE_DEATH, sinking};
use super::wall::FLASH_TIME;
use super::{BricksView, bosses, pair};
use crate::core::{Seat, Ticks};
use crate::games::bricks::rules::{
    Boss, BricksGame, DANGER_LINE, NET_LINE, PADDLE_TOP, Paddle, Phase, Playfield, PowerUp,
    TIME_ATTACK_WARNING, Ufo, VANISHING_TIME,
};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite};
use crate::kit::pixels::point_of;
use crate::ui::{FIELD, ViewContext, blink, frame_at, widgets};

const SQUASH_TIME: Ticks = Ticks::millis(110);
const ENTRANCE: Ticks = Ticks::millis(900);
/// The net blinks for this long before it goes.
const NETS_LAST_MOMENTS: Ticks = Ticks::seconds(2);

impl BricksView {
    pub(super) fn draw_pieces(
        &self,
        list: &mut DrawList,
        game: &BricksGame,
        context: &ViewContext,
    ) {
        let (playfield, reduced_motion) = (game.playfield(), context.reduced_motion);
        self.draw_danger_line(list, playfield);
        (context.ghost)(list);
        self.draw_wall(list, playfield, context);
        if let Some(ufo) = playfield.ufo() {
            self.draw_ufo(list, ufo, reduced_motion);
        }
        if let Some(boss) = playfield.boss() {
            self.draw_boss(list, boss, playfield, reduced_motion);
        }
        self.draw_net(list, playfield);
        // The paddle that a ball is next due to stays in sight where the two cross.
        let mut paddles = Vec::from_iter(playfield.paddles());
        if playfield.active_paddle().seat() == Seat::SECOND {
            paddles.reverse();
        }
        for paddle in paddles {
            self.draw_paddle(list, game, paddle, context);
        }
        self.effects.draw(list, reduced_motion);
        let is_cleared = matches!(game.phase(), Phase::AfterLevel(_)) || self.bonus.is_some();
        if is_cleared || self.foe_beaten.is_some() {
            return;
        }
        // What the player must watch comes last, so that no effect can hide it.
        for capsule in playfield.capsules() {
            draw_capsule(list, capsule.power_up, point_of(capsule.position));
        }
        for &laser in playfield.lasers() {
            list.centred(Sprite::Laser, 0, point_of(laser));
        }
        for bomb in playfield.bombs() {
            list.centred(Sprite::Bomb, 0, point_of(bomb.centre));
        }
        self.draw_balls(list, playfield, reduced_motion);
    }

    fn draw_danger_line(&self, list: &mut DrawList, playfield: &Playfield) {
        if playfield.until_time_attack().is_some_and(|left| left <= TIME_ATTACK_WARNING) {
            let colour = if self.overrun { Colour::Red } else { Colour::Wine };
            for x in (2..FIELD.w).step_by(8) {
                list.fill(Rect::new(x, DANGER_LINE, 4, 1), colour);
            }
        }
    }

    /// How far the UFO or the boss is from its place, and in what paint. `None` once its wreck is gone.
    fn foes_pose(&self, reduced_motion: bool) -> Option<(Point, Paint)> {
        let dying_for = self.foe_beaten.map(|moment| self.since(moment));
        let to_fly = if reduced_motion {
            0
        } else {
            100 - self.since(self.level_began).share(ENTRANCE, 100)
        };
        let swoop = Point::new(-to_fly * to_fly / 45, to_fly * (100 - to_fly) / 40);
        let struck = !reduced_motion && self.is_within(FLASH_TIME + FLASH_TIME, self.foe_hit);
        let paint = if struck { Paint::Solid(Colour::White) } else { Paint::Own };
        match dying_for {
            None => Some((swoop, paint)),
            Some(time) if time < FOE_DEATH => Some((swoop.moved(0, sinking(time)), paint)),
            Some(_) => None,
        }
    }

    fn draw_ufo(&self, list: &mut DrawList, ufo: &Ufo, reduced_motion: bool) {
        let Some((offset, paint)) = self.foes_pose(reduced_motion) else { return };
        let centre = point_of(ufo.bounds().centre) + offset;
        if ufo.is_about_to_bomb() && self.foe_beaten.is_none() {
            for y in (centre.y + 20..PADDLE_TOP - 4).step_by(6) {
                list.fill(Rect::new(centre.x, y, 1, 2), Colour::Crimson);
            }
            list.centred(Sprite::Bomb, 0, centre.moved(0, 13));
        }
        list.painted(Sprite::Ufo, frame_at(self.effects.now(), Ticks::millis(200)), centre, paint);
    }

    fn draw_boss(
        &self,
        list: &mut DrawList,
        boss: &Boss,
        playfield: &Playfield,
        reduced_motion: bool,
    ) {
        if let Some((offset, paint)) = self.foes_pose(reduced_motion) {
            let age = if reduced_motion { Ticks::ZERO } else { self.effects.now() };
            bosses::draw(list, boss, offset, age, paint);
            bosses::draw_attack(list, boss, playfield.wall());
        }
    }

    fn draw_net(&self, list: &mut DrawList, playfield: &Playfield) {
        if let Some(net) = playfield.powers().timers().iter().find(|it| it.power_up == PowerUp::Net)
        {
            let is_going = net.left < NETS_LAST_MOMENTS && blink(self.effects.now());
            list.dim_if(is_going, |list| {
                list.tile(Sprite::Net, 0, FIELD.below(NET_LINE), Paint::Own)
            });
        }
    }

    fn draw_paddle(
        &self,
        list: &mut DrawList,
        game: &BricksGame,
        paddle: &Paddle,
        context: &ViewContext,
    ) {
        let (powers, hit) = (game.playfield().powers(), self.paddle_hit[paddle.seat().index()]);
        let squash = i32::from(!context.reduced_motion && self.is_within(SQUASH_TIME, hit));
        let left = paddle.x().round() - paddle.width() / 2;
        let body = Rect::new(left, PADDLE_TOP + 2 * squash, paddle.width(), 9).inset(-squash, 0);
        let lost = matches!(game.phase(), Phase::AfterLostLife(_)) || game.lives() == 0;
        if game.playfield().has_vanished(paddle) {
            return widgets::outline(list, body.inset(1, 1), Colour::Violet);
        }
        let is_fading =
            powers.has(PowerUp::Vanish) && paddle.still_for().0 > VANISHING_TIME.0 * 2 / 3;
        list.dim_if(lost || is_fading, |list| {
            if powers.has(PowerUp::Blaster) {
                for x in [body.x + 3, body.right() - 3] {
                    list.centred(Sprite::Cannon, 0, Point::new(x, body.y - 2));
                }
            }
            if game.playfield().is_pair() {
                pair::draw_paddle(list, paddle.seat(), body);
            } else {
                super::paddles::draw(list, context.outfits, body);
            }
            if powers.has(PowerUp::Freeze) {
                list.rounded(body, Colour::Cyan);
                list.fill(body.inset(2, 0).row(1, 2), Colour::White);
                for x in (3..body.w - 3).step_by(5) {
                    list.fill(body.column(x, 2).row(body.h, 1 + x % 4), Colour::Sky);
                }
            } else if powers.has(PowerUp::Grab) {
                list.fill(body.inset(3, 0).row(0, 2), Colour::Lime);
                for x in (5..body.w - 5).step_by(7) {
                    list.fill(body.column(x, 2).row(2, 1 + x % 3), Colour::Green);
                }
            }
        });
    }

    fn draw_balls(&self, list: &mut DrawList, playfield: &Playfield, reduced_motion: bool) {
        use Colour::*;
        let looks = [
            (PowerUp::Rocket, Sprite::BallFire, [Gold, Orange, Crimson]),
            (PowerUp::Through, Sprite::BallThrough, [Cyan, Sky, Blue]),
            (PowerUp::Sponge, Sprite::BallSponge, [Lime, Green, Leaf]),
            (PowerUp::Dizzy, Sprite::BallDizzy, [Pink, Magenta, Plum]),
        ];
        let look = looks.into_iter().find(|&(power_up, ..)| playfield.powers().has(power_up));
        let (sprite, trail) = look.map_or((Sprite::Ball, [Mist, Lilac, Violet]), |it| (it.1, it.2));
        if !reduced_motion {
            for (age, places) in self.trails.iter().enumerate().rev() {
                for &at in places {
                    list.disc(at, 6 - age as i32 * 2 / 3, trail[age / 2]);
                }
            }
        }
        let is_marked = playfield.is_pair() && playfield.balls().len() <= super::MOST_TRAILS;
        for ball in playfield.balls() {
            if is_marked && ball.held_at.is_none() {
                pair::draw_mark(list, ball.receiver(), point_of(ball.position));
            }
            list.centred(sprite, 0, point_of(ball.position));
        }
    }
}
