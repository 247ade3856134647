//! Chips, bursts, floating words and shake. Each has a fixed budget, and the oldest make way.

use std::collections::VecDeque;

use super::{FIELD, frame_at};
use crate::core::{Chance, Purpose, Seed, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite, Style};
use crate::text::Text;

const MOST_CHIPS: usize = 240;
const MOST_BURSTS: usize = 24;
const MOST_WORDS: usize = 10;
const CHIP_LIFE: Ticks = Ticks::millis(550);
const WORD_LIFE: Ticks = Ticks::millis(750);
const BURST_FRAME: Ticks = Ticks::millis(55);
/// Shaking a fine pattern makes it flicker, so a shake is one jolt there and back, then a rest.
const JOLTS: [Point; 2] = [Point::new(2, 1), Point::new(-1, 0)];
const JOLT_TIME: Ticks = Ticks::millis(60);
const SHAKE_REST: Ticks = Ticks::seconds(1);
/// How fast a chip gains speed, in pixels a second, each second.
const GRAVITY: i32 = 420;

#[derive(Clone, Copy)]
pub enum Burst {
    Blast,
    Sparkle,
}

struct Chip {
    /// The chip's first velocity, in pixels a second.
    velocity: Point,
    colour: Colour,
}

/// Things that were spawned somewhere and live for a while, the oldest first.
struct Pool<T> {
    items: VecDeque<(Ticks, Point, T)>,
    most: usize,
    life: Ticks,
}

impl<T> Pool<T> {
    fn new(most: usize, life: Ticks) -> Self {
        Self { items: VecDeque::with_capacity(most), most, life }
    }

    fn spawn(&mut self, now: Ticks, at: Point, item: T) {
        if self.items.len() == self.most {
            self.items.pop_front();
        }
        self.items.push_back((now, at, item));
    }

    /// Each living item with its age.
    fn living(&self, now: Ticks) -> impl Iterator<Item = (Ticks, Point, &T)> {
        let aged = self.items.iter().map(move |(born, at, item)| (now - *born, *at, item));
        aged.filter(|(age, ..)| *age < self.life)
    }
}

pub struct Effects {
    now: Ticks,
    chance: Chance,
    chips: Pool<Chip>,
    bursts: Pool<Burst>,
    words: Pool<(Text, Style)>,
    last_shake: Option<Ticks>,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            now: Ticks::ZERO,
            chance: Chance::new(Seed(0), Purpose::DECORATION, &[]),
            chips: Pool::new(MOST_CHIPS, CHIP_LIFE),
            bursts: Pool::new(MOST_BURSTS, Ticks(BURST_FRAME.0 * 6)),
            words: Pool::new(MOST_WORDS, WORD_LIFE),
            last_shake: None,
        }
    }
}

impl Effects {
    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn tick(&mut self) {
        self.now.advance();
    }

    /// A random point within `reach` of another.
    pub fn near(&mut self, at: Point, reach: Point) -> Point {
        at.moved(self.chance.between(-reach.x, reach.x), self.chance.between(-reach.y, reach.y))
    }

    pub fn chips(&mut self, at: Point, count: usize, colours: &[Colour]) {
        for &colour in colours.iter().cycle().take(count) {
            let from = self.near(at, Point::new(7, 3));
            let velocity = self.near(Point::new((from.x - at.x) * 7, -65), Point::new(40, 60));
            self.chips.spawn(self.now, from, Chip { velocity, colour });
        }
    }

    pub fn burst(&mut self, at: Point, burst: Burst) {
        self.bursts.spawn(self.now, at, burst);
    }

    pub fn confetti(&mut self, at: Point) {
        self.burst(at, Burst::Sparkle);
        let colours = [Colour::Gold, Colour::Pink, Colour::Cyan, Colour::Lime, Colour::White];
        self.chips(at, 15, &colours);
    }

    /// Throws confetti all over the field, if it is called every tick.
    pub fn celebrate(&mut self) {
        if self.now.0.is_multiple_of(20) {
            let at = self.near(FIELD.centre().moved(0, -30), Point::new(140, 70));
            self.confetti(at);
        }
    }

    pub fn float(&mut self, at: Point, words: impl Into<Text>, colour: Colour) {
        self.float_in(at, words, Style::small(colour));
    }

    pub fn float_in(&mut self, at: Point, words: impl Into<Text>, style: Style) {
        self.words.spawn(self.now, at, (words.into(), style));
    }

    pub fn shake(&mut self) {
        if self.last_shake.is_none_or(|last| self.now - last > SHAKE_REST) {
            self.last_shake = Some(self.now);
        }
    }

    /// Draws into the field, in its own coordinates and shaken if need be.
    pub fn in_field(
        &self,
        list: &mut DrawList,
        reduced_motion: bool,
        draw: impl FnOnce(&mut DrawList),
    ) {
        let shake = if reduced_motion { None } else { self.last_shake };
        let jolt = shake.and_then(|began| JOLTS.get(frame_at(self.now - began, JOLT_TIME)));
        list.within(FIELD, jolt.copied().unwrap_or_default(), draw);
    }

    pub fn draw(&self, list: &mut DrawList, reduced_motion: bool) {
        self.draw_particles(list, reduced_motion);
        self.draw_words(list, reduced_motion);
    }

    pub fn draw_words(&self, list: &mut DrawList, reduced_motion: bool) {
        let mut shown: Vec<(Rect, Text)> = Vec::new();
        for (age, at, (words, style)) in self.words.living(self.now) {
            let rise = if reduced_motion { 8 } else { 4 + age.share(WORD_LIFE, 14) };
            let font = list.font(*style);
            let width = font.width_in(list.look.language, words);
            let mut place = Rect::around(at.moved(0, -rise), width, font.height());
            place.x = place.x.min(FIELD.w - place.w - 2).max(2);
            place.y = place.y.max(2);
            // Words that would cover others show once if they are the same, and else stand clear above.
            let meets =
                |place: Rect, other: Rect| !place.inset(-1, -1).intersection(other).is_empty();
            if shown.iter().any(|(other, same)| meets(place, *other) && same == words) {
                continue;
            }
            while let Some((other, _)) = shown.iter().find(|(other, _)| meets(place, *other)) {
                place.y = other.y - place.h - 2;
            }
            if place.y >= 2 {
                list.text(place, style.outlined(), words);
                shown.push((place, words.clone()));
            }
        }
    }

    pub fn draw_particles(&self, list: &mut DrawList, reduced_motion: bool) {
        if reduced_motion {
            return;
        }
        for (age, at, burst) in self.bursts.living(self.now) {
            match (burst, frame_at(age, BURST_FRAME)) {
                (Burst::Blast, frame) => list.centred(Sprite::Blast, frame, at),
                (Burst::Sparkle, frame) => list.centred(Sprite::Sparkle, frame * 2 / 3, at),
            }
        }
        for (age, from, chip) in self.chips.living(self.now) {
            let (ticks, second) = (age.0 as i32, Ticks::PER_SECOND as i32);
            let fall = GRAVITY * ticks / second / 2;
            let at = from
                .moved(chip.velocity.x * ticks / second, (chip.velocity.y + fall) * ticks / second);
            let size = 2 - age.share(CHIP_LIFE, 3) / 2;
            list.fill(Rect::around(at, size, size), chip.colour);
        }
    }
}
