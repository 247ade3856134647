//! The effects and the sound of each event.

use super::panels::combo_colour;
use super::pieces::brick_colours;
use super::wall::Light;
use super::{BricksView, bosses};
use crate::audio::{Cue, Sound};
use crate::core::{Outcome, Rules, Ticks};
use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{
    Attack, Brick, BrickHit, BricksGame, Event, HitResult, LossCause, Meeting, PADDLE_TOP, Phase,
    PowerUp, Slot,
};
use crate::gfx::{Colour, Point};
use crate::kit::pixels::point_of;
use crate::text::{Text, message, text};
use crate::ui::effects::Burst;
use crate::ui::{FIELD, words};

/// How long an explosion takes to pass from one brick to the next.
const LINK_TIME: Ticks = Ticks::millis(60);
/// No brick flashes more than three times a second, however many balls hit it.
const FLASH_REST: Ticks = Ticks::millis(340);
pub const FOE_DEATH: Ticks = Ticks::millis(720);

impl BricksView {
    pub(super) fn react_to(&mut self, event: Event, game: &BricksGame) -> Option<Cue> {
        let now = self.effects.now();
        let active = game.playfield().active_paddle();
        let paddle = Point::new(active.x().round(), PADDLE_TOP);
        let sound = match event {
            Event::BrickStruck(hit) if hit.link == 0 => {
                return Some(self.show_hit(hit));
            }
            Event::BrickStruck(hit) => {
                self.delayed_hits.push((now + Ticks(LINK_TIME.0 * hit.link), hit));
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
                self.effects.chips(point_of(at), 2, &[Colour::Amber]);
                Sound::Wall
            }
            Event::PaddleHit | Event::Grabbed => {
                (self.streak, self.paddle_hit[active.seat().index()]) = (0, Some(now));
                if event == Event::Grabbed { Sound::Grab } else { Sound::Paddle }
            }
            Event::Passed(seat) => {
                let at =
                    Point::new(game.playfield().paddles()[seat.index()].x().round(), PADDLE_TOP);
                self.effects.burst(at.moved(0, -6), Burst::Sparkle);
                self.announce(at, message!("Pass!"), Colour::Lime);
                return Some(Cue::climbing(Sound::Bat, game.playfield().passes()));
            }
            Event::BallEarned(at) => {
                self.effects.confetti(point_of(at));
                self.announce(point_of(at), message!("A new ball!"), Colour::Gold);
                Sound::StarEaten
            }
            Event::BrickLaid(at) => {
                self.effects.burst(point_of(at), Burst::Sparkle);
                Sound::Shield
            }
            Event::BrickMended(at) => {
                self.effects.chips(point_of(at), 3, &[Colour::Peach, Colour::White]);
                Sound::Mended
            }
            Event::Met(Meeting::Bumped(slot)) => {
                self.flash(slot);
                return Some(self.climb(Sound::Bumper));
            }
            Event::Met(Meeting::Sent { from, to }) => {
                self.effects.burst(point_of(from), Burst::Sparkle);
                self.effects.burst(point_of(to), Burst::Sparkle);
                Sound::Portal
            }
            Event::NetHit(at) => {
                self.effects.chips(point_of(at), 6, &[Colour::Cyan, Colour::White]);
                Sound::Net
            }
            Event::BallFetched(from) => {
                self.effects.burst(point_of(from), Burst::Sparkle);
                self.announce(paddle, message!("Ball fetched back"), Colour::Cyan);
                Sound::BallFetched
            }
            Event::ComboRose(multiplier) => {
                let words = text!("Combo ×{multiplier}!", multiplier = multiplier.0);
                self.announce(paddle, words, combo_colour(multiplier));
                return Some(Cue::climbing(Sound::ComboRose, multiplier.0 - 2));
            }
            Event::ComboEnded => {
                self.announce(paddle, message!("Combo over"), Colour::Mist);
                Sound::ComboEnded
            }
            Event::PowerUpCaught(power_up) => return self.show_catch(power_up, paddle),
            Event::PowerUpEnded(_) => Sound::PowerEnded,
            Event::HelpSent(capsule) => {
                let at = point_of(capsule.position);
                self.effects.confetti(at);
                self.effects.float(at.moved(0, 36), message!("A little help!"), Colour::Cyan);
                Sound::StarAppeared
            }
            Event::LifeGained => {
                self.announce(paddle, message!("Extra life!"), Colour::Pink);
                Sound::ExtraLife
            }
            Event::LasersFired => Sound::Laser,
            Event::TimeAttackWarning => {
                self.time_attack_warned = Some(now);
                Sound::Alarm
            }
            Event::Descended => Sound::Descent,
            Event::UfoHit(at) | Event::BossWounded(at, _) => {
                if !self.is_within(FLASH_REST, self.foe_hit) {
                    self.foe_hit = Some(now);
                }
                self.effects.chips(point_of(at), 14, &[Colour::Cyan, Colour::White, Colour::Sky]);
                let points = event.points();
                self.effects.float(point_of(at).moved(0, 22), points, Colour::Cream);
                self.effects.shake();
                if game.playfield().boss().is_some() { Sound::BossHurt } else { Sound::UfoHit }
            }
            Event::ArmourHit(at) => {
                self.effects.chips(point_of(at), 3, &[Colour::Silver]);
                Sound::IronBrick
            }
            Event::BossWarned(_) => Sound::BossWarning,
            Event::BossAttacked(Attack::Slam | Attack::Pincers) => {
                for target in game.playfield().boss()?.targets() {
                    self.effects.chips(point_of(target.centre), 16, &[Colour::Gold, Colour::White]);
                }
                self.effects.shake();
                Sound::BossSlam
            }
            Event::BossAttacked(Attack::Bombs) => Sound::Bomb,
            Event::BossAttacked(_) => Sound::BossThrow,
            Event::BossOpened => {
                let at = point_of(game.playfield().boss()?.weak_point(Ticks::ZERO).centre);
                self.effects.float(at.moved(0, 36), message!("Now!"), Colour::Gold);
                Sound::BossOpen
            }
            Event::BossEnraged => {
                let name = bosses::look(game.playfield().boss()?.kind()).name;
                let words = text!("{boss} grows angrier!", boss = name);
                self.effects.float(FIELD.centre(), words, Colour::Orange);
                Sound::BossEnraged
            }
            Event::UfoDestroyed | Event::BossBeaten(_) => {
                self.foe_beaten = Some(now);
                Sound::UfoDestroyed
            }
            Event::BombWarning => Sound::BombWarning,
            Event::BombDropped => Sound::Bomb,
            Event::BombLanded(at) => {
                self.effects.burst(point_of(at), Burst::Blast);
                Sound::BombLanded
            }
            Event::BallLost(at) => {
                let splash = Point::new(point_of(at).x, FIELD.h - 2);
                self.effects.chips(splash, 8, &[Colour::White, Colour::Red]);
                Sound::BallLost
            }
            Event::LifeLost(loss) => {
                (self.streak, self.loss) = (0, Some(loss));
                if loss != LossCause::Floor {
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
            Event::BonusAwarded(bonus) => {
                self.bonus = Some((now, bonus));
                Sound::Tally
            }
            Event::MovedOn => {
                self.moved_on = true;
                Sound::VerdictLost
            }
            Event::LevelCleared if self.foe_beaten.is_some() => return None,
            Event::LevelCleared => Sound::LevelCleared,
        };
        Some(sound.into())
    }

    /// Makes words rise from the paddle. Words that come close together stand one over another.
    fn announce(&mut self, paddle: Point, words: impl Into<Text>, colour: Colour) {
        const LINES: i32 = 5;
        let line = match self.announced {
            Some((moment, line)) if self.since(moment) < Ticks::millis(400) => (line + 1) % LINES,
            _ => 0,
        };
        self.announced = Some((self.effects.now(), line));
        self.effects.float(paddle.moved(0, -8 - 14 * line), words, colour);
    }

    fn show_catch(&mut self, power_up: PowerUp, paddle: Point) -> Option<Cue> {
        let (colour, sound) = match power_up {
            // What comes of these two speaks for them.
            PowerUp::LuckyDip | PowerUp::Life => return None,
            PowerUp::Coin(worth) => {
                self.announce(paddle, words::gain(power_up.points()), Colour::Gold);
                return Some(Cue::climbing(Sound::Coin, worth.into()));
            }
            PowerUp::Freeze => (Colour::Orange, Sound::Freeze),
            PowerUp::Blackout => (Colour::Orange, Sound::Blackout),
            _ if power_up.is_curse() => (Colour::Orange, Sound::PowerDown),
            _ => (Colour::Cyan, Sound::PowerUp),
        };
        self.announce(paddle, Piece::Drop(power_up).name(), colour);
        self.effects.chips(paddle, 10, &[colour, Colour::White]);
        Some(sound.into())
    }

    fn flash(&mut self, slot: Slot) {
        if !self.flashes.iter().any(|&(_, lit)| lit == slot) {
            self.flashes.push((self.effects.now(), slot));
        }
    }

    fn climb(&mut self, sound: Sound) -> Cue {
        self.streak += 1;
        Cue::climbing(sound, self.streak - 1)
    }

    fn show_hit(&mut self, hit: BrickHit) -> Cue {
        let (at, colours) = (point_of(hit.at), brick_colours(hit.was));
        self.effects.chips(at, if hit.is_gone() { 9 } else { 3 }, &colours);
        self.flash(hit.slot);
        let points = Event::BrickStruck(hit).points();
        if points.0 > 0 {
            let colour = combo_colour(hit.multiplier);
            self.effects.float(at.moved(0, 12), points, colour);
        }
        let sound = match hit.was {
            _ if hit.was_rainbow => Sound::RainbowBrick,
            Brick::Red => Sound::RedBrick,
            Brick::Yellow => Sound::YellowBrick,
            Brick::Steel => Sound::SteelBrick,
            Brick::Painted(_) => Sound::PaintedBrick,
            Brick::Green | Brick::Charge | Brick::Rainbow => Sound::GreenBrick,
            Brick::Granite => Sound::GraniteBrick,
            Brick::Iron => Sound::IronBrick,
            Brick::Jester => Sound::JesterBrick,
            Brick::Veiled => Sound::VeiledBrick,
            Brick::Mending(_) => Sound::MendingBrick,
            Brick::Sprout => Sound::Sprout,
        };
        match hit.result {
            // Only a sponge ball leaves such a brick whole.
            HitResult::Withstood if hit.was.is_breakable() => Sound::Grab.into(),
            HitResult::Withstood => sound.into(),
            HitResult::Exploded => {
                self.effects.burst(at, Burst::Blast);
                self.effects.shake();
                Cue::climbing(Sound::Explosion, hit.link)
            }
            HitResult::Weakened | HitResult::Destroyed => self.climb(sound),
        }
    }

    /// Carries on with whatever an earlier event set going.
    pub(super) fn update_effects(&mut self, game: &BricksGame, cues: &mut Vec<Cue>) {
        let now = self.effects.now();
        let playfield = game.playfield();
        if self.since(self.level_began) == Ticks(1) {
            self.new_piece = Piece::new_in(game.set(), game.level());
            let sound = match (playfield.ufo(), playfield.boss()) {
                (Some(_), _) => Sound::UfoArrives,
                (_, Some(_)) => Sound::BossArrives,
                _ => Sound::LevelBegan,
            };
            cues.push(sound.into());
        }
        let is_dark = game.phase() == Phase::Playing && playfield.powers().has(PowerUp::Blackout);
        let light = self.light.stepped(is_dark);
        if light != self.light && !self.is_within(Light::STEP_TIME, self.light_changed) {
            (self.light, self.light_changed) = (light, Some(now));
        }
        self.flashes.retain(|&(hit, _)| now - hit < FLASH_REST);
        let reached: Vec<_> = self.delayed_hits.extract_if(.., |(due, _)| *due <= now).collect();
        cues.extend(reached.into_iter().map(|(_, hit)| self.show_hit(hit)));

        let foe = match (playfield.ufo(), playfield.boss()) {
            (Some(ufo), _) => Some((ufo.bounds(), [Colour::Cyan, Colour::Sky, Colour::White])),
            (_, boss) => {
                boss.map(|it| (it.weak_point(Ticks::ZERO), bosses::look(it.kind()).colours))
            }
        };
        if let (Some(moment), Some((body, colours))) = (self.foe_beaten, foe)
            && self.since(moment) <= FOE_DEATH
        {
            self.wreck(point_of(body.centre), colours, self.since(moment));
        } else if matches!(game.phase(), Phase::AfterLevel(_) | Phase::Over(Outcome::Won))
            && !self.moved_on
        {
            self.effects.celebrate();
        }
    }

    /// Sets off small blasts all over the sinking hull, and then one that takes it apart.
    fn wreck(&mut self, home: Point, colours: [Colour; 3], dying_for: Ticks) {
        let hull = home.moved(0, sinking(dying_for));
        let blasts =
            if dying_for == FOE_DEATH { 7 } else { u32::from(dying_for.0.is_multiple_of(24)) };
        for _ in 0..blasts {
            let at = self.effects.near(hull, Point::new(24, 10));
            self.effects.burst(at, Burst::Blast);
            self.effects.chips(at, 10, &colours);
            self.effects.shake();
        }
    }
}

/// How many pixels the wreck has dropped.
pub fn sinking(dying_for: Ticks) -> i32 {
    dying_for.share(FOE_DEATH, 60).pow(2) / 90
}
