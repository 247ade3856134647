//! The picture and the sound that answer each event.

use super::panels::combo_colour;
use super::pieces::brick_colours;
use super::wall::Light;
use super::{BricksView, bosses};
use crate::audio::{Cue, Sound};
use crate::core::{Outcome, Rules, Ticks};
use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{
    Attack, Brick, BricksGame, Damage, Effect, Event, LossCause, Meeting, PADDLE_TOP, Phase,
    PowerUp, Slot,
};
use crate::gfx::{Colour, Point};
use crate::kit::pixels::point_of;
use crate::ui::LOCAL_FIELD;
use crate::ui::effects::Burst;

/// How long an explosion takes to pass from one brick to the next.
const LINK_TIME: Ticks = Ticks::millis(60);
/// No brick flashes more than three times a second, however many balls hit it.
const FLASH_REST: Ticks = Ticks::millis(340);
pub const FOE_DEATH: Ticks = Ticks::millis(720);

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
                self.effects.chips(point_of(at), 2, &[Colour::Amber]);
                Sound::Wall
            }
            Event::PaddleHit | Event::Grabbed => {
                (self.streak, self.paddle_hit) = (0, Some(now));
                if event == Event::Grabbed { Sound::Grab } else { Sound::Paddle }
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
                [from, to]
                    .into_iter()
                    .for_each(|at| self.effects.burst(point_of(at), Burst::Sparkle));
                Sound::Portal
            }
            Event::NetHit(at) => {
                self.effects.chips(point_of(at), 6, &[Colour::Cyan, Colour::White]);
                Sound::Net
            }
            Event::BallFetched(from) => {
                self.effects.burst(point_of(from), Burst::Sparkle);
                self.announce(paddle, "Ball fetched back", Colour::Cyan);
                Sound::BallFetched
            }
            Event::ComboRose(multiplier) => {
                self.announce(
                    paddle,
                    &format!("Combo ×{}!", multiplier.0),
                    combo_colour(multiplier),
                );
                return Some(Cue::climbing(Sound::ComboRose, multiplier.0 - 2));
            }
            Event::ComboEnded => {
                self.announce(paddle, "Combo over", Colour::Mist);
                Sound::ComboEnded
            }
            Event::PowerUpCaught(power_up) => return self.show_catch(power_up, paddle),
            Event::PowerUpEnded(_) => Sound::PowerEnded,
            Event::HelpSent(capsule) => {
                self.effects.confetti(point_of(capsule.position));
                self.effects.float(
                    point_of(capsule.position).moved(0, 36),
                    "A little help!",
                    Colour::Cyan,
                );
                Sound::StarAppeared
            }
            Event::LifeGained => {
                self.announce(paddle, "Extra life!", Colour::Pink);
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
                self.effects.float(
                    point_of(at).moved(0, 22),
                    event.points().to_string(),
                    Colour::Cream,
                );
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
                self.effects.float(at.moved(0, 36), "Now!", Colour::Gold);
                Sound::BossOpen
            }
            Event::BossEnraged => {
                let name = bosses::look(game.playfield().boss()?.kind()).name;
                self.effects.float(
                    LOCAL_FIELD.centre(),
                    format!("{name} grows angrier!"),
                    Colour::Orange,
                );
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
                let splash = Point::new(point_of(at).x, LOCAL_FIELD.h - 2);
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
            Event::Tallied(tally) => {
                self.tally = Some((now, tally));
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

    /// Words that rise from the paddle. Those that come close together stand one over another.
    fn announce(&mut self, paddle: Point, words: &str, colour: Colour) {
        const LINES: i32 = 5;
        let follows = self.is_within(Ticks::millis(400), self.announced.map(|(moment, _)| moment));
        let line = self.announced.filter(|_| follows).map_or(0, |(_, line)| (line + 1) % LINES);
        self.announced = Some((self.effects.now(), line));
        self.effects.float(paddle.moved(0, -8 - 14 * line), words, colour);
    }

    fn show_catch(&mut self, power_up: PowerUp, paddle: Point) -> Option<Cue> {
        let (colour, sound) = match power_up {
            // What comes of these two speaks for them.
            PowerUp::LuckyDip | PowerUp::Life => return None,
            PowerUp::Coin(worth) => {
                self.announce(paddle, &format!("+{}", power_up.points()), Colour::Gold);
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

    fn show_damage(&mut self, damage: Damage) -> Cue {
        let (at, colours) = (point_of(damage.at), brick_colours(damage.was));
        self.effects.chips(at, if damage.is_gone() { 9 } else { 3 }, &colours);
        self.flash(damage.slot);
        let points = Event::BrickStruck(damage).points();
        if points.0 > 0 {
            self.effects.float(
                at.moved(0, 12),
                points.to_string(),
                combo_colour(damage.multiplier),
            );
        }
        let sound = match damage.was {
            _ if damage.was_rainbow => Sound::RainbowBrick,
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
        match damage.effect {
            // Only a sponge ball leaves such a brick whole.
            Effect::Withstood if damage.was.is_breakable() => Sound::Grab.into(),
            Effect::Withstood => sound.into(),
            Effect::Exploded => {
                self.effects.burst(at, Burst::Blast);
                self.effects.shake();
                Cue::climbing(Sound::Explosion, damage.link)
            }
            Effect::Weakened | Effect::Destroyed => self.climb(sound),
        }
    }

    /// Carries on with whatever an earlier event set going.
    pub(super) fn follow_through(&mut self, game: &BricksGame, cues: &mut Vec<Cue>) {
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
        let light = self
            .light
            .stepped(game.phase() == Phase::Playing && playfield.powers().has(PowerUp::Blackout));
        if light != self.light && !self.is_within(Light::STEP_TIME, self.light_changed) {
            (self.light, self.light_changed) = (light, Some(now));
        }
        self.flashes.retain(|&(hit, _)| now - hit < FLASH_REST);
        let reached: Vec<_> = self.doomed.extract_if(.., |(due, _)| *due <= now).collect();
        cues.extend(reached.into_iter().map(|(_, damage)| self.show_damage(damage)));

        let ufo =
            playfield.ufo().map(|ufo| (ufo.bounds(), [Colour::Cyan, Colour::Sky, Colour::White]));
        let boss = playfield
            .boss()
            .map(|it| (it.weak_point(Ticks::ZERO), bosses::look(it.kind()).colours));
        if let Some((moment, (body, colours))) = self.foe_beaten.zip(ufo.or(boss))
            && self.since(moment) <= FOE_DEATH
        {
            self.wreck(point_of(body.centre), colours, self.since(moment));
        } else if matches!(game.phase(), Phase::AfterLevel(_) | Phase::Over(Outcome::Won))
            && !self.moved_on
        {
            self.effects.celebrate();
        }
    }

    /// Small blasts all over the sinking hull, and then one that takes it apart.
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
