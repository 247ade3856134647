//! The picture and the sound that answer each event.

use super::pieces::{brick_colours, power_up_name};
use super::{BricksView, point};
use crate::audio::{Cue, Sound};
use crate::core::{Outcome, Ticks};
use crate::games::bricks::rules::{
    Brick, BricksGame, Damage, Effect, Event, LossCause, PADDLE_TOP, Phase,
};
use crate::gfx::{Colour, Point};
use crate::ui::LOCAL_FIELD;
use crate::ui::effects::Burst;

/// How long an explosion takes to pass from one brick to the next.
const LINK_TIME: Ticks = Ticks::millis(60);
/// No brick flashes more than three times a second, however many balls hit it.
const FLASH_REST: Ticks = Ticks::millis(340);
pub const UFO_DEATH: Ticks = Ticks::millis(720);

impl BricksView {
    pub(super) fn answer(&mut self, event: Event, game: &BricksGame) -> Option<Cue> {
        let now = self.effects.now();
        let paddle = Point::new(game.playfield().paddle().x().round(), PADDLE_TOP);
        let sound = match event {
            Event::BrickStruck(damage) if damage.link == 0 => {
                return Some(self.show_damage(damage));
            }
            Event::BrickStruck(damage) => {
                self.doomed.push((now + Ticks(LINK_TIME.0 * damage.link), damage));
                return None;
            }
            Event::LevelBegan => {
                let effects = std::mem::take(&mut self.effects);
                *self = Self { effects, level_began: now, ..Self::default() };
                return None;
            }
            Event::Released => {
                self.under_way = true;
                Sound::Release
            }
            Event::EdgeHit(at) => {
                self.effects.chips(point(at), 2, &[Colour::Amber]);
                Sound::Wall
            }
            Event::PaddleHit | Event::Grabbed => {
                (self.streak, self.paddle_hit) = (0, Some(now));
                if event == Event::Grabbed { Sound::Grab } else { Sound::Paddle }
            }
            Event::BrickLaid(at) => {
                self.effects.burst(point(at), Burst::Sparkle);
                Sound::Shield
            }
            Event::PowerUpCaught(power_up) => {
                let helps = power_up.is_helpful();
                let colour = if helps { Colour::Cyan } else { Colour::Orange };
                self.effects.float(paddle.moved(0, -8), power_up_name(power_up), colour);
                self.effects.chips(paddle, 10, &[colour, Colour::White]);
                if helps { Sound::PowerUp } else { Sound::PowerDown }
            }
            Event::PowerUpEnded(_) => Sound::PowerEnded,
            Event::HelpSent(capsule) => {
                self.effects.confetti(point(capsule.position));
                self.effects.float(
                    point(capsule.position).moved(0, 36),
                    "A little help!",
                    Colour::Cyan,
                );
                Sound::StarAppeared
            }
            Event::LifeGained => {
                self.effects.float(paddle.moved(0, -16), "Extra life!", Colour::Pink);
                Sound::ExtraLife
            }
            Event::LasersFired => Sound::Laser,
            Event::TimeAttackWarning => {
                self.time_attack_warned = Some(now);
                Sound::Alarm
            }
            Event::Descended => Sound::Descent,
            Event::UfoHit(at) => {
                if !self.is_within(FLASH_REST, self.ufo_hit) {
                    self.ufo_hit = Some(now);
                }
                self.effects.chips(point(at), 14, &[Colour::Cyan, Colour::White, Colour::Sky]);
                self.effects.float(
                    point(at).moved(0, 22),
                    event.points().to_string(),
                    Colour::Cream,
                );
                self.effects.shake();
                Sound::UfoHit
            }
            Event::UfoDestroyed => {
                self.ufo_destroyed = Some(now);
                Sound::UfoDestroyed
            }
            Event::BombWarning => Sound::BombWarning,
            Event::BombDropped => Sound::Bomb,
            Event::BombLanded(at) => {
                self.effects.burst(point(at), Burst::Blast);
                Sound::BombLanded
            }
            Event::BallLost(at) => {
                let splash = Point::new(point(at).x, LOCAL_FIELD.h - 2);
                self.effects.chips(splash, 8, &[Colour::White, Colour::Red]);
                Sound::BallLost
            }
            Event::LifeLost(loss) => {
                (self.streak, self.loss) = (0, Some(loss));
                if loss == LossCause::Bomb {
                    self.effects.burst(paddle, Burst::Blast);
                }
                self.effects.shake();
                Sound::LifeLost
            }
            Event::Overrun => {
                self.overrun = true;
                self.effects.shake();
                Sound::Crash
            }
            Event::LevelCleared if self.ufo_destroyed.is_some() => return None,
            Event::LevelCleared => Sound::LevelCleared,
        };
        Some(sound.into())
    }

    fn show_damage(&mut self, damage: Damage) -> Cue {
        let (at, colours) = (point(damage.at), brick_colours(damage.was));
        let stands = matches!(damage.effect, Effect::Withstood | Effect::Weakened);
        self.effects.chips(at, if stands { 3 } else { 9 }, &colours);
        if !self.flashes.iter().any(|&(_, slot)| slot == damage.slot) {
            self.flashes.push((self.effects.now(), damage.slot));
        }
        if damage.effect == Effect::Withstood {
            return Sound::SteelBrick.into();
        }
        self.effects.float(
            at.moved(0, 12),
            Event::BrickStruck(damage).points().to_string(),
            Colour::White,
        );
        if damage.effect == Effect::Exploded {
            self.effects.burst(at, Burst::Blast);
            self.effects.shake();
            return Cue::climbing(Sound::Explosion, damage.link);
        }
        let sound = match damage.was {
            _ if damage.was_rainbow => Sound::RainbowBrick,
            Brick::Red => Sound::RedBrick,
            Brick::Yellow => Sound::YellowBrick,
            Brick::Steel => Sound::SteelBrick,
            Brick::Painted(_) => Sound::PaintedBrick,
            Brick::Green | Brick::Charge | Brick::Rainbow => Sound::GreenBrick,
        };
        self.streak += 1;
        Cue::climbing(sound, self.streak - 1)
    }

    /// Carries on with whatever an earlier event set going.
    pub(super) fn follow_through(&mut self, game: &BricksGame, cues: &mut Vec<Cue>) {
        let now = self.effects.now();
        if self.since(self.level_began) == Ticks(1) {
            cues.push(
                if game.playfield().ufo().is_some() {
                    Sound::UfoArrives
                } else {
                    Sound::LevelBegan
                }
                .into(),
            );
        }
        self.flashes.retain(|&(hit, _)| now - hit < FLASH_REST);
        let reached: Vec<_> = self.doomed.extract_if(.., |(due, _)| *due <= now).collect();
        cues.extend(reached.into_iter().map(|(_, damage)| self.show_damage(damage)));

        if let Some((moment, ufo)) = self.ufo_destroyed.zip(game.playfield().ufo())
            && self.since(moment) <= UFO_DEATH
        {
            self.wreck_ufo(point(ufo.bounds().centre), self.since(moment));
        } else if matches!(game.phase(), Phase::AfterLevel(_) | Phase::Over(Outcome::Won)) {
            self.effects.celebrate();
        }
    }

    /// Small blasts all over the sinking hull, and then one that takes it apart.
    fn wreck_ufo(&mut self, home: Point, dying_for: Ticks) {
        let hull = home.moved(0, ufo_sinking(dying_for));
        let blasts =
            if dying_for == UFO_DEATH { 7 } else { u32::from(dying_for.0.is_multiple_of(24)) };
        for _ in 0..blasts {
            let at = self.effects.near(hull, Point::new(24, 10));
            self.effects.burst(at, Burst::Blast);
            self.effects.chips(at, 10, &[Colour::Cyan, Colour::Sky, Colour::White]);
            self.effects.shake();
        }
    }
}

/// How many pixels the wreck has dropped.
pub fn ufo_sinking(dying_for: Ticks) -> i32 {
    dying_for.share(UFO_DEATH, 60).pow(2) / 90
}
