//! How Brick Carnival looks and sounds.

pub mod bosses;
mod field;
mod messages;
pub mod paddles;
mod pair;
mod panels;
mod pieces;
mod reactions;
mod wall;
pub mod worlds;

use std::collections::VecDeque;

use self::wall::Light;
use crate::audio::{Cue, Intensity, Tune};
use crate::core::{Outcome, Rules, Ticks};
use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{
    BrickHit, BricksGame, Event, LevelBonus, LossCause, Phase, Slot,
};
use crate::gfx::{Colour, DrawList, Point, Rect};
use crate::kit::pixels::point_of;
use crate::text::message;
use crate::ui::booth::Panels;
use crate::ui::effects::Effects;
use crate::ui::{Ending, FIELD, View, ViewContext};

pub use pieces::{brick_colours, draw_emblem, draw_piece};

/// The lobby's options stand clear of the paddle and the ball on it.
const LOBBY_LIFT: i32 = 22;
const TRAIL_LENGTH: usize = 6;
const TRAIL_SPACING: u32 = 3;
/// With more balls than this, trails would be a fog.
const MOST_TRAILS: usize = 12;

#[derive(Default)]
pub struct BricksView {
    effects: Effects,
    level_began: Ticks,
    /// Whether a ball has been served in this level.
    under_way: bool,
    /// Bricks that a chain has destroyed, each shown until the blast reaches it.
    delayed_hits: Vec<(Ticks, BrickHit)>,
    /// When bricks and bumpers were last hit.
    flashes: Vec<(Ticks, Slot)>,
    /// Where the balls lately were, the latest first.
    trails: VecDeque<Vec<Point>>,
    /// Bricks damaged since the ball last met the paddle.
    streak: u32,
    /// When each seat's paddle was last hit.
    paddle_hit: [Option<Ticks>; 2],
    time_attack_warned: Option<Ticks>,
    foe_hit: Option<Ticks>,
    foe_beaten: Option<Ticks>,
    /// What this level is the first of its set to have.
    new_piece: Option<Piece>,
    light: Light,
    light_changed: Option<Ticks>,
    /// When words last rose from the paddle, and on which line.
    announced: Option<(Ticks, i32)>,
    bonus: Option<(Ticks, LevelBonus)>,
    moved_on: bool,
    /// What took the last life.
    loss: Option<LossCause>,
    overrun: bool,
}

impl BricksView {
    fn since(&self, moment: Ticks) -> Ticks {
        self.effects.now() - moment
    }

    fn is_within(&self, span: Ticks, moment: Option<Ticks>) -> bool {
        moment.is_some_and(|moment| self.since(moment) < span)
    }

    fn record_trails(&mut self, game: &BricksGame) {
        if self.effects.now().0.is_multiple_of(TRAIL_SPACING) {
            let balls = game.playfield().balls();
            let leaves_trail = game.phase() == Phase::Playing && balls.len() <= MOST_TRAILS;
            let flying = balls.iter().filter(|ball| leaves_trail && ball.held_at.is_none());
            self.trails.push_front(flying.map(|ball| point_of(ball.position)).collect());
            self.trails.truncate(TRAIL_LENGTH);
        }
    }
}

impl View<BricksGame> for BricksView {
    fn react(&mut self, game: &BricksGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.effects.tick();
        for &event in events {
            cues.extend(self.react_to(event, game));
        }
        self.update_effects(game, cues);
        self.record_trails(game);
    }

    fn age(&self) -> Ticks {
        self.effects.now()
    }

    fn panels<'a>(&'a self, game: &'a BricksGame, context: &'a ViewContext) -> Panels<'a> {
        let cards = Vec::from_iter(messages::card(self, game, context));
        Panels { cards, lobby_lift: LOBBY_LIFT, ..panels::of(game, context, self.effects.now()) }
    }

    fn draw_field(&self, game: &BricksGame, context: &ViewContext, list: &mut DrawList) {
        let age = self.effects.now();
        match self.light.shown(context) {
            Light::Out => list.fill(FIELD, Colour::Ink),
            light => list.dim_if(light == Light::Dim, |list| {
                let world = game.layout().world;
                worlds::draw_backdrop(list, world, game.level(), age, context.reduced_motion)
            }),
        }
        self.effects
            .in_field(list, context.reduced_motion, |list| self.draw_pieces(list, game, context));
    }

    fn draw_ghost(game: &BricksGame, list: &mut DrawList) {
        for paddle in game.playfield().paddles() {
            let body = Rect::around(point_of(paddle.bounds().centre), paddle.width(), 7);
            list.rounded(body, Colour::Mist);
            list.fill(body.inset(1, 1), Colour::Violet);
        }
    }

    fn ending(&self, game: &BricksGame) -> Ending {
        let won = game.phase() == Phase::Over(Outcome::Won);
        let boss = game.playfield().boss().map(|boss| bosses::look(boss.kind()));
        let cause = match self.loss {
            _ if won && self.foe_beaten.is_some() => {
                boss.map_or(message!("The UFO is down, and the fair is saved."), |boss| boss.defeat)
            }
            _ if won && game.has_moved_on() => message!("You reached the end of the set."),
            _ if won => message!("Every level is cleared."),
            _ if self.moved_on => message!("You moved on without clearing a level."),
            _ if self.overrun => message!("The bricks reached your paddle."),
            Some(LossCause::Bomb) => message!("A bomb took your last life."),
            Some(LossCause::Crushed) => message!("A blow from above took your last life."),
            Some(LossCause::Floor) | None => message!("Your last ball fell."),
        };
        let (headline, hold) =
            if won { (message!("VICTORY!"), 2000) } else { (message!("GAME OVER"), 800) };
        Ending { headline: headline.into(), cause: cause.into(), hold: Ticks::millis(hold) }
    }

    fn tune(&self, game: &BricksGame) -> Option<Tune> {
        worlds::tune(game.layout().world)
    }

    fn intensity(&self, game: &BricksGame) -> Intensity {
        let at_first = game.layout().breakable_count();
        let broken = at_first.saturating_sub(game.playfield().wall().breakable_left());
        let by_bricks = Intensity::at_share(broken as u32, at_first as u32);
        if game.layout().has_a_foe() || game.lives() == 1 { Intensity::Full } else { by_bricks }
    }

    fn is_urgent(&self, game: &BricksGame) -> bool {
        game.playfield().until_time_attack() == Some(Ticks::ZERO)
    }
}
