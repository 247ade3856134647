//! The picture and the sound that answer each event, and what the view remembers of them.

use std::collections::VecDeque;

use super::FINAL_SECONDS;
use super::cast::{self, HEAT_COLOURS, heat};
use crate::audio::{Cue, Sound};
use crate::core::{Cell, Degrees, Score, Ticks};
use crate::games::parade::names::fruit_gain;
use crate::games::parade::rules::{
    Applause, Brick, Cells, Event, FIRST_SEAT, Flyer, MOST_RIDERS, Mishap, Multiplier, ParadeGame,
    Phase,
};
use crate::gfx::{Colour, Point, Style};
use crate::kit::pixels::point_of;
use crate::kit::snakes::view::centre_of;
use crate::text::{Text, text};
use crate::ui::effects::{Burst, Effects};
use crate::ui::{FIELD, ViewContext};

pub const HOP_TIME: Ticks = Ticks::millis(220);
pub const TURN_TIME: Ticks = Ticks::millis(340);
/// Applause that comes in a flurry is shown as one figure, which would otherwise be many and hide the balls.
const FLURRY: Ticks = Ticks::millis(600);
const BIG_FLURRY: u64 = 10;
/// The bricks a second are counted over this time.
const PACE_SPAN: Ticks = Ticks::seconds(4);
const REMINDER_REST: Ticks = Ticks::seconds(8);
const CHEER_EVERY: Ticks = Ticks::millis(1100);
const MOST_HOPS: usize = 16;
const MOST_BLASTS: usize = 12;

#[derive(Clone, Copy)]
pub struct Hop {
    pub what: Flyer,
    pub from: Cell,
    pub to: Cell,
    pub began: Ticks,
}

/// A point on an arc between two others.
pub fn arc(from: Point, to: Point, age: Ticks, span: Ticks, height: i32) -> Point {
    let rise = Degrees(age.share(span, 180)).sine(height);
    from.moved(age.share(span, to.x - from.x), age.share(span, to.y - from.y) - rise)
}

/// When something last happened.
#[derive(Clone, Copy, Default)]
pub struct Since(Option<Ticks>);

impl Since {
    /// The time since it happened, if it is less than `span`.
    pub fn within(self, now: Ticks, span: Ticks) -> Option<Ticks> {
        self.0.map(|then| now - then).filter(|&age| age < span)
    }

    /// The height of a leap that began then and lasts [`TURN_TIME`].
    pub fn leap(self, now: Ticks, height: i32) -> i32 {
        self.within(now, TURN_TIME).map_or(0, |age| Degrees(age.share(TURN_TIME, 180)).sine(height))
    }
}

#[derive(Default)]
pub struct Reactions {
    pub effects: Effects,
    pub hops: VecDeque<Hop>,
    pub blasts: VecDeque<(Cell, Since)>,
    pub riders_acted: [Since; MOST_RIDERS],
    pub spat: Since,
    pub cracked: Since,
    pub swallowed: Since,
    pub raised: Since,
    pub boss_struck: Since,
    pub swept: (Since, Cells),
    pub breathed: (Since, Cells),
    pub mishap: Option<Mishap>,
    pub is_netted: bool,
    /// The run's best multiplier, as it was before this tick.
    best: Option<Multiplier>,
    refused: Since,
    snubbed: Since,
    /// When each of the latest bricks scored, by the round's clock.
    scored: Vec<Ticks>,
    cue_shown: Since,
    applause_shown: Since,
    /// The applause that is still to be shown: where the last came, and the points of all.
    unshown: Option<(Cell, Multiplier, u64)>,
}

impl Reactions {
    pub fn follow(&mut self, game: &ParadeGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.effects.tick();
        for &event in events {
            if let Some(cue) = self.react_to(event, game)
                && !cues.contains(&cue)
            {
                cues.push(cue);
            }
        }
        self.best = Some(game.best_multiplier());
        let clock = game.ring().clock();
        self.scored.retain(|&then| then <= clock && clock - then < PACE_SPAN);
        self.show_flurry(game.ring().target());
        let left = game.ring().time_left();
        match game.phase() {
            Phase::Playing if game.ring().ovation().is_some() => self.cheer_on(game, cues),
            Phase::Playing if left <= FINAL_SECONDS && left.0.is_multiple_of(Ticks::PER_SECOND) => {
                cues.push(Sound::BandTick.into())
            }
            Phase::Tally { payout, .. } if payout.is_won => self.effects.celebrate(),
            Phase::CurtainCall { .. } => self.effects.celebrate(),
            _ => {}
        }
    }

    pub fn bricks_a_second(&self) -> u32 {
        (self.scored.len() as u32).div_ceil(PACE_SPAN.whole_seconds())
    }

    /// The age by which things flicker. It stands at zero where flicker would flash, or is not wanted.
    pub fn beat(&self, context: &ViewContext) -> Ticks {
        if context.fast_forward || context.reduced_motion {
            Ticks::ZERO
        } else {
            self.effects.now()
        }
    }

    /// An ovation throws its confetti from the sides, where it hides least. After its last prize it throws it everywhere.
    fn cheer_on(&mut self, game: &ParadeGame, cues: &mut Vec<Cue>) {
        let ring = game.ring();
        if ring.ovation().is_some_and(|it| it.prizes_won == ring.prizes().len()) {
            self.effects.celebrate();
        }
        let now = self.effects.now();
        if now.0.is_multiple_of(40) {
            let x = if now.0.is_multiple_of(80) { 16 } else { FIELD.w - 16 };
            let at = self.effects.near(Point::new(x, FIELD.h / 2), Point::new(10, 100));
            self.effects.confetti(at);
        }
        if now.0.is_multiple_of(CHEER_EVERY.0) {
            cues.push(Sound::CrowdRoars.into());
        }
    }

    fn just_now(&self) -> Since {
        Since(Some(self.effects.now()))
    }

    fn react_to(&mut self, event: Event, game: &ParadeGame) -> Option<Cue> {
        let (ring, now) = (game.ring(), self.just_now());
        let head = centre_of(ring.head());
        let over_head = head.moved(0, -10);

        let sound = match event {
            Event::Stepped | Event::Won => return None,
            Event::SnakePlaced => {
                (self.mishap, self.is_netted) = (None, false);
                Sound::LevelBegan
            }
            Event::Bumped => {
                self.effects.chips(head, 5, &[Colour::Mist]);
                Sound::Bump
            }
            Event::BoxedIn => Sound::Hook,
            Event::Netted => {
                self.is_netted = true;
                self.effects.chips(head, 10, &[Colour::Cyan, Colour::Sky]);
                Sound::BossLeap
            }
            Event::Crashed(mishap) => {
                self.mishap = Some(mishap);
                self.effects.chips(head, 14, &[Colour::White, Colour::Gold]);
                self.effects.shake();
                Sound::Crash
            }
            Event::Ate(_) => {
                self.swallowed = now;
                self.effects.chips(head, 6, &[Colour::Red, Colour::Cream]);
                Sound::Food
            }
            Event::Hopped { what, from, to } => {
                self.hops.push_front(Hop { what, from, to, began: self.effects.now() });
                self.hops.truncate(MOST_HOPS);
                return None;
            }
            Event::Spat => {
                self.spat = now;
                Sound::Spit
            }
            Event::NothingToSpit | Event::CannotAfford => Sound::MenuRefuse,
            Event::Swallowed { .. } => {
                self.swallowed = now;
                Sound::Swallow
            }
            Event::Batted(at, multiplier) => {
                self.effects.chips(point_of(at), 3, &[Colour::Lime]);
                return Some(Cue::climbing(Sound::Bat, pitch_of(multiplier)));
            }
            Event::Cracked => {
                self.cracked = now;
                Sound::WhipSwish
            }
            Event::Whipped(at) => {
                self.cracked = now;
                self.effects.burst(point_of(at), Burst::Sparkle);
                self.effects.chips(point_of(at), 6, &[Colour::White, Colour::Lime]);
                return Some(Cue::climbing(Sound::WhipCrack, pitch_of(ring.best_multiplier())));
            }
            Event::WentLimp => {
                self.effects.float(over_head, text!("Missed!"), Colour::Mist);
                Sound::Limp
            }
            Event::Raised { at, from, to } => return self.raise(point_of(at), from, to),
            Event::MultiplierLost(at) => {
                self.effects.chips(point_of(at), 5, &[Colour::Lilac, Colour::Violet]);
                Sound::StreakLost
            }
            Event::Bounced => Sound::RingWall,
            Event::Rested(_) => Sound::BallRests,
            Event::Chipped(cell) => {
                self.effects.chips(centre_of(cell), 3, &[Colour::Amber, Colour::Brown]);
                Sound::RingChip
            }
            Event::Refused(cell) => {
                if self.refused.within(self.effects.now(), REMINDER_REST).is_none() {
                    self.refused = now;
                    self.effects.float(
                        centre_of(cell),
                        text!(
                            "Needs {multiplier}",
                            multiplier = cast::times(game.state().config.version.safe_opens_at)
                        ),
                        Colour::Cream,
                    );
                }
                Sound::SteelBrick
            }
            Event::Broke(cell, brick) => return Some(self.shatter(cell, brick, game)),
            Event::Applauded(cell, applause) => {
                self.scored.push(ring.clock());
                self.applaud(cell, applause);
                return None;
            }
            Event::Exploded(cell) => {
                self.blasts.push_front((cell, now));
                self.blasts.truncate(MOST_BLASTS);
                Sound::Explosion
            }
            Event::Swept(cells) => {
                self.swept = (now, cells);
                return None;
            }
            Event::Breathed(cells) => {
                self.breathed = (now, cells);
                return None;
            }
            Event::BricksSet => Sound::RingSet,
            Event::CleanSweep => {
                // An ovation has its own signs.
                if ring.ovation().is_none() {
                    let at = Point::new(FIELD.w / 2, FIELD.h / 3);
                    self.effects.float_in(at, text!("Clean sweep!"), Style::large(Colour::Gold));
                }
                Sound::CrowdRoars
            }
            Event::Acted(place) => {
                // A rider that fires all the time finishes each turn, so that it neither flickers nor drones.
                let is_busy = self.riders_acted[place]
                    .within(self.effects.now(), Ticks(2 * TURN_TIME.0))
                    .is_some();
                if is_busy {
                    return None;
                }
                let rider = game.state().troupe.riders.get(place)?;
                self.riders_acted[place] = now;
                return Some(cast::cue_of(rider.act, game.state().config.version));
            }
            Event::Cued(place) => {
                let rider = game.state().troupe.riders.get(place)?;
                if self.cue_shown.within(self.effects.now(), Ticks::seconds(1)).is_none() {
                    self.cue_shown = now;
                    let seat = ring.walker().snake.segments().get(FIRST_SEAT + place)?.cell;
                    let words = text!("{act}!", act = rider.act.name);
                    self.effects.float(
                        centre_of(seat).moved(0, -18),
                        words,
                        cast::family_colour(rider.act.family),
                    );
                }
                Sound::SeatCue
            }
            Event::Snubbed(cell) => {
                if self.snubbed.within(self.effects.now(), Ticks::seconds(2)).is_none() {
                    self.snubbed = now;
                    self.effects.float(centre_of(cell), text!("Bat it first!"), Colour::Cream);
                }
                return None;
            }
            Event::Warned => Sound::Danger,
            Event::Ignited => Sound::Flames,
            Event::BossHit => {
                self.boss_struck = now;
                Sound::BossHit
            }
            Event::BossOpened => Sound::BossOpen,
            Event::BossHurt(cell) => {
                self.effects.burst(centre_of(cell), Burst::Blast);
                self.effects.confetti(centre_of(cell));
                self.effects.shake();
                if ring.boss()?.hearts == 0 {
                    return None;
                }
                Sound::BossHurt
            }
            Event::BossLeapt => Sound::BossLeap,
            Event::BossLanded => {
                self.effects.shake();
                Sound::Descent
            }
            Event::ShellFired => Sound::ShellFired,
            Event::ShellReturned(at) => {
                self.effects.burst(point_of(at), Burst::Sparkle);
                Sound::WhipCrack
            }
            Event::Stolen => {
                self.effects.float(over_head, text!("Stolen!"), Colour::Orange);
                Sound::Hook
            }
            Event::Recovered | Event::Woke => Sound::BossOpen,
            Event::FellAsleep => Sound::Lullaby,
            Event::OvationBegan => {
                self.effects.shake();
                if ring.booking().boss.is_some() { Sound::BossBeaten } else { Sound::OvationBegins }
            }
            Event::OvationPaid(times) => {
                let (step, &(_, fruit)) =
                    ring.prizes().iter().enumerate().find(|(_, it)| it.0 == times)?;
                let at = Point::new(FIELD.w / 2 - 90 + 90 * step as i32, FIELD.h - 50);
                self.effects.confetti(at);
                self.effects.float(at, fruit_gain(fruit.0), Colour::Lime);
                return Some(Cue::climbing(Sound::BatBig, 2 + 2 * step as u32));
            }
            Event::RoundWon if ring.boss().is_some() => Sound::BossBeaten,
            Event::RoundWon => Sound::Applause,
            Event::RoundMissed => Sound::BandStops,
            Event::CursorMoved => Sound::MenuMove,
            Event::Hired(_) | Event::Bought => Sound::Hire,
            Event::Fused(_) => Sound::OvationBegins,
            Event::Dealt => Sound::Shuffle,
            Event::HeartBought => Sound::ExtraLife,
            Event::LetGo => Sound::LetGo,
        };
        Some(sound.into())
    }

    /// Each doubling of a multiplier gets a flourish.
    fn raise(&mut self, at: Point, from: Multiplier, to: Multiplier) -> Option<Cue> {
        if self.raised.within(self.effects.now(), TURN_TIME).is_none() {
            self.raised = self.just_now();
        }
        // Only a run's new best throws confetti, as a wild build would bury the ring in it.
        let doubling = |multiplier: Multiplier| (multiplier.0 / 5).checked_ilog2();
        if doubling(to) > self.best.and_then(doubling) {
            self.effects.confetti(at);
        } else if heat(to) > heat(from) {
            self.effects.burst(at, Burst::Sparkle);
        }
        doubling(to)
            .filter(|_| doubling(to) > doubling(from))
            .map(|step| Cue::climbing(Sound::BatBig, step))
    }

    fn shatter(&mut self, cell: Cell, brick: Brick, game: &ParadeGame) -> Cue {
        let plain = cast::plain_colours(game.state().round.theme());
        let (sound, colours) = match brick {
            Brick::Balloon => (Sound::RingPop, [Colour::Sky, Colour::Blue]),
            Brick::Bell => (Sound::RingBell, [Colour::Gold, Colour::Amber]),
            Brick::Gift => (Sound::RingGift, [Colour::Gold, Colour::Magenta]),
            Brick::Safe => (Sound::RingSafe, [Colour::Gold, Colour::Cream]),
            Brick::Mirror => (Sound::RingMirror, [Colour::Cyan, Colour::Silver]),
            Brick::Plain => (Sound::RingBreak, plain[cast::band_of(cell)]),
            _ => (Sound::RingBreak, [Colour::Amber, Colour::Brown]),
        };
        let is_busy = self.unshown.is_some();
        self.effects.chips(centre_of(cell), if is_busy { 1 } else { 5 }, &colours);
        let step =
            if sound == Sound::RingBreak { pitch_of(game.ring().best_multiplier()) } else { 0 };
        Cue::climbing(sound, step)
    }

    fn applaud(&mut self, cell: Cell, applause: Applause) {
        let Applause { worth, multiplier } = applause;

        if self.applause_shown.within(self.effects.now(), FLURRY).is_some()
            || self.unshown.is_some()
        {
            let so_far = self.unshown.map_or(0, |(.., points)| points);
            self.unshown = Some((cell, multiplier, applause.points().saturating_add(so_far)));
        } else if multiplier > Multiplier::NONE {
            self.show(
                cell,
                multiplier,
                Text::joined([Text::short(worth), cast::times(multiplier)], ""),
            );
        } else {
            self.show(cell, multiplier, Text::short(worth));
        }
    }

    /// A flurry that is a good part of the target is shown large.
    fn show_flurry(&mut self, target: Score) {
        let is_due = self.applause_shown.within(self.effects.now(), FLURRY).is_none();
        if is_due && let Some((cell, multiplier, points)) = self.unshown.take() {
            let style = if points >= target.0 / BIG_FLURRY { Style::large } else { Style::small };
            let words = Text::joined([Text::verbatim("+"), Text::short(points)], "");
            self.applause_shown = self.just_now();
            self.effects.float_in(centre_of(cell), words, style(HEAT_COLOURS[heat(multiplier)]));
        }
    }

    fn show(&mut self, cell: Cell, multiplier: Multiplier, words: Text) {
        self.applause_shown = self.just_now();
        self.effects.float(centre_of(cell), words, HEAT_COLOURS[heat(multiplier)]);
    }
}

/// A step of the scale for a multiplier. The first few bats are a step each, and later a doubling is two.
fn pitch_of(multiplier: Multiplier) -> u32 {
    u64::from(multiplier.0).pow(2).ilog2()
}
