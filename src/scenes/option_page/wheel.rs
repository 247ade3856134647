//! The wheel that picks three of a mix, with a spin for each.

use crate::audio::{Cue, Sound};
use crate::catalogue::Mix;
use crate::core::{Chance, Degrees, Purpose, Seed, Ticks};
use crate::gfx::{Colour, DrawList, Look, Point, Sprite};
use crate::ui::layout::{Node, art, column, label, row};
use crate::ui::parts;
use crate::ui::widgets::{BODY, CAPTION};

const PICKS: usize = 3;
const SPIN_TIME: Ticks = Ticks::millis(800);
/// A spin, and the rest after it.
const TURN_TIME: Ticks = Ticks::millis(1150);
const RADIUS: i32 = 56;
const ICON_RADIUS: i32 = 42;

pub struct Wheel {
    mix: &'static Mix,
    /// The places on it at which it stops, all different.
    stops: Vec<usize>,
    age: Ticks,
}

impl Wheel {
    pub fn spun(mix: &'static Mix, seed: Seed) -> Self {
        let mut stops = Vec::from_iter(0..mix.names.len());
        Chance::new(seed, Purpose::DECORATION, &[]).shuffle(&mut stops);
        stops.truncate(PICKS);
        Self { mix, stops, age: Ticks::ZERO }
    }

    pub fn picks(&self) -> impl Iterator<Item = &'static str> {
        self.stops.iter().map(|&stop| self.mix.names[stop])
    }

    pub fn is_done(&self) -> bool {
        self.age.0 >= TURN_TIME.0 * (PICKS as u32 + 1)
    }

    /// A click for each peg that passes, and a note at each stop.
    pub fn tick(&mut self) -> Option<Cue> {
        let peg = |wheel: &Self| (wheel.turned() + wheel.slice() / 2) / wheel.slice();
        let before = (self.picked(), peg(self));
        self.age.advance();
        if self.picked() > before.0 {
            return Some(Cue::climbing(Sound::StarEaten, before.0 as u32));
        }
        (peg(self) != before.1).then_some(Sound::MenuMove.into())
    }

    fn picked(&self) -> usize {
        (((self.age + TURN_TIME - SPIN_TIME).0 / TURN_TIME.0) as usize).min(self.stops.len())
    }

    /// In degrees.
    fn slice(&self) -> i32 {
        360 / self.mix.names.len() as i32
    }

    /// The degrees that it has turned. Each spin slows to its stop.
    fn turned(&self) -> i32 {
        (0..).zip(&self.stops).fold(0, |so_far, (spin, &stop)| {
            let way = 180 + (stop as i32 * self.slice() - so_far - 180).rem_euclid(360);
            let left = 100 - (self.age - Ticks(spin * TURN_TIME.0)).share(SPIN_TIME, 100);
            so_far + way - way * left * left / 10_000
        })
    }

    /// The wheel, and beside it a card for each pick so far.
    pub fn node(&self, look: Look) -> Node<'_> {
        let side = 2 * RADIUS + 14;
        let wheel = art(side, side, |list, area| self.draw(list, area.centre().moved(0, 3)));
        let card = |(place, name): (usize, &'static str)| {
            let icon =
                art(16, 16, move |list, area| (self.mix.draw_icon)(list, name, area.centre()));
            let words = column([
                label(CAPTION, (self.mix.label)(name)),
                label(BODY, (self.mix.about)(name)),
            ]);
            let card = parts::card(row([icon, words.centred().grow()]).gap(4));
            Node::from((place < self.picked()).then_some(card)).or_blank().at_least(46)
        };
        let cards = column(self.picks().enumerate().map(card)).gap(3);
        if look.is_tall() { column([wheel, cards]) } else { row([wheel, cards.grow()]) }.gap(8)
    }

    fn draw(&self, list: &mut DrawList, hub: Point) {
        for (inset, colour) in [(-3, Colour::Brown), (-2, Colour::Gold), (0, Colour::Dusk)] {
            list.disc(hub, 2 * (RADIUS - inset), colour);
        }
        let on_wheel = |degrees: i32, radius| {
            let angle = Degrees(degrees - self.turned() - 90);
            hub + Point::new(angle.cosine(radius), angle.sine(radius))
        };
        for (place, name) in (0..).zip(self.mix.names) {
            let middle = place * self.slice();
            list.line(hub, on_wheel(middle + self.slice() / 2, RADIUS - 1), Colour::Violet);
            (self.mix.draw_icon)(list, name, on_wheel(middle, ICON_RADIUS));
        }
        list.disc(hub, 16, Colour::Crimson);
        list.disc(hub, 8, Colour::Gold);
        list.centred(Sprite::Chooser, 0, hub.moved(0, -RADIUS - 3));
    }
}
