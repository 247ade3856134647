//! The fair at night: the living backdrop of the title, and of everything that stands before it.

use super::{frame_at, widgets};
use crate::core::{Chance, Degrees, Purpose, Seed, Ticks};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, SCREEN, Sprite};

/// The heights of the sights with the sky over them, and of the ground before them.
const SKYLINE: i32 = 222;
const FOREGROUND: i32 = 48;
const GONDOLAS: i32 = 8;
const FIREWORK_INTERVAL: Ticks = Ticks::millis(1300);
const FIREWORK_CLIMB: Ticks = Ticks::millis(600);
const FIREWORK_BLOOM: Ticks = Ticks::millis(1300);

fn scatter(what: u32, index: u32) -> Chance {
    Chance::new(Seed(what), Purpose::DECORATION, &[index])
}

fn on_circle(centre: Point, radius: i32, angle: i32) -> Point {
    centre.moved(Degrees(angle).cosine(radius), Degrees(angle).sine(radius))
}

pub fn draw(list: &mut DrawList, age: Ticks, reduced_motion: bool) {
    draw_down_to(list, list.look.area.h - FOREGROUND, age, reduced_motion);
}

/// Draws the fair with the ground beginning at `ground`. The sky is as high as that leaves it.
pub fn draw_down_to(list: &mut DrawList, ground: i32, age: Ticks, reduced_motion: bool) {
    use Colour::{Dusk, Indigo, Midnight, Night, Plum};
    let screen = list.look.area;
    // The sights stand on this, and are placed from its top.
    let skyline = screen.row(ground - SKYLINE, SKYLINE);
    let bands = [(48, Midnight), (84, Dusk), (122, Indigo), (156, Plum)];
    let bands = bands.map(|(top, colour)| (top * ground / SKYLINE, colour));
    sky(list, screen, &[&[(0, Night)], &bands[..]].concat());
    stars(list, screen.row(18, ground / 2), 70, age, [Colour::Violet, Colour::Mist]);
    list.centred(Sprite::Moon, 0, Point::new(screen.w - 28, 38 + list.look.finger / 2));
    for (start, y, pace) in [(420, 42, 150), (90, 24, 210), (250, 108, 110)] {
        let x = (start + frame_at(age, Ticks(pace)) as i32) % (screen.w + 64) - 64;
        list.sprite(Sprite::Cloud, 0, Point::new(x, y * ground / SKYLINE));
    }
    if !reduced_motion {
        let latest = frame_at(age, FIREWORK_INTERVAL) as u32;
        for index in latest.saturating_sub(1)..=latest {
            firework(list, index, age - Ticks(index * FIREWORK_INTERVAL.0));
        }
    }
    list.tile(Sprite::Coaster, 0, skyline.row(112, 64), Paint::Own);
    list.tile(Sprite::Trees, 0, skyline.row(166, 22), Paint::Own);
    list.fill(screen.below(skyline.y + 188), Midnight);
    wheel(list, skyline.corner().moved(54, 94), 48, age, true);
    let big_top = Point::new(screen.w - 124, skyline.y + 66);
    list.sprite(Sprite::BigTop, 0, big_top);
    list.sprite(Sprite::Pennant, frame_at(age, Ticks::millis(170)), big_top.moved(64, 2));
    list.tile(Sprite::Ground, 0, screen.row(ground, 34), Paint::Own);
}

/// Draws bands of colour, each from its own height down, dithered into one another.
pub fn sky(list: &mut DrawList, area: Rect, bands: &[(i32, Colour)]) {
    let blend = Sprite::Dither.height();
    for (index, &(top, colour)) in bands.iter().enumerate() {
        let bottom = bands.get(index + 1).map_or(area.h, |next| next.0);
        list.fill(area.row(top, bottom - top), colour);
        if top > 0 {
            list.tile(Sprite::Dither, 0, area.row(top - blend, blend), Paint::Solid(colour));
        }
    }
}

/// Draws twinkling stars. `colours` are a star's at rest and at its brightest.
pub fn stars(list: &mut DrawList, area: Rect, count: u32, age: Ticks, colours: [Colour; 2]) {
    let mut chance = scatter(1, 0);
    for _ in 0..count {
        let at = area.corner().moved(chance.between(0, area.w), chance.between(0, area.h));
        let beat = (frame_at(age, Ticks::millis(400)) + chance.below(12) as usize) % 12;
        if beat == 0 {
            list.fill(Rect::around(at, 3, 1), colours[0]);
            list.fill(Rect::around(at, 1, 3), colours[0]);
        }
        list.dot(at, colours[usize::from(beat < 4)]);
    }
}

fn firework(list: &mut DrawList, index: u32, age: Ticks) {
    use Colour::*;
    let mut chance = scatter(2, index);
    let x =
        if index.is_multiple_of(2) { chance.between(375, 430) } else { chance.between(100, 165) };
    let centre =
        Point::new(x * list.look.area.w / SCREEN.w, chance.between(36, 50) + list.look.finger);
    let ramp = chance.pick(&[
        [Cream, Gold, Amber, Brown],
        [White, Pink, Magenta, Plum],
        [White, Cyan, Sky, Blue],
        [Cream, Lime, Green, Leaf],
    ]);
    if age < FIREWORK_CLIMB {
        let rocket = centre.moved(0, 90 - age.share(FIREWORK_CLIMB, 90));
        list.fill(Rect::new(rocket.x, rocket.y, 1, 4), ramp[2]);
        list.dot(rocket, ramp[0]);
        return;
    }
    let bloom = (age - FIREWORK_CLIMB).share(FIREWORK_BLOOM, 100);
    let radius = 24 - 24 * (100 - bloom).pow(3) / 1_000_000;
    let centre = centre.moved(0, bloom * bloom / 1400);
    for (trail, shade) in (0..4).zip(&ramp[(bloom / 25) as usize..]) {
        for spoke in 0..18 {
            let reach = if spoke % 2 == 0 { radius } else { radius * 2 / 3 };
            list.dot(on_circle(centre, (reach - 2 * trail).max(0), spoke * 20), *shade);
        }
    }
}

/// Draws a turning wheel, either `lit` or as a far silhouette.
pub fn wheel(list: &mut DrawList, hub: Point, radius: i32, age: Ticks, lit: bool) {
    use Colour::{Dusk, Lilac, Mist, Violet};
    let [spokes, rim, legs] = if lit { [Violet, Lilac, Mist] } else { [Dusk; 3] };
    let turn = (frame_at(age, Ticks(28)) % 360) as i32;
    for spoke in 0..2 * GONDOLAS {
        list.line(hub, on_circle(hub, radius, turn + spoke * 180 / GONDOLAS), spokes);
    }
    let circles = [(radius, rim), (radius - 5, spokes), (radius / 2, spokes)];
    for &(radius, colour) in &circles[..if lit { 3 } else { 1 }] {
        let quarter =
            Vec::from_iter((0..=90).map(|angle| on_circle(Point::default(), radius, angle)));
        for run in quarter.chunk_by(|one, next| one.y == next.y) {
            let (near, far) = (run[run.len() - 1], run[0]);
            for (x, y) in [(near.x, near.y), (near.x, -near.y), (-far.x, near.y), (-far.x, -near.y)]
            {
                list.fill(Rect::new(hub.x + x, hub.y + y, far.x - near.x + 1, 1), colour);
            }
        }
    }
    for (foot, dx) in [(-1, 0), (-1, 1), (1, 0), (1, 1)] {
        list.line(hub.moved(dx - 1, 0), hub.moved(foot * radius * 2 / 3 + dx, radius * 2), legs);
    }
    list.disc(hub, 9, if lit { Colour::Red } else { Dusk });
    for index in 0..2 * GONDOLAS {
        let angle = turn + index * 180 / GONDOLAS;
        if lit {
            widgets::bulb(list, on_circle(hub, radius, angle), index as usize, age);
            list.dot(on_circle(hub, radius / 2, angle), Colour::Cream);
        }
        if index % 2 == 0 {
            let paint = if lit { Paint::Own } else { Paint::Solid(Dusk) };
            let seat = on_circle(hub, radius, angle).moved(0, 6);
            list.painted(Sprite::Gondolas, index as usize / 2, seat, paint);
        }
    }
    if lit {
        widgets::bulb(list, hub, 1, Ticks::ZERO);
    }
}

/// Draws paper that flutters down the whole screen.
pub fn confetti(list: &mut DrawList, age: Ticks) {
    use Colour::{Cyan, Gold, Lime, Pink, Red, White};
    let (mut chance, screen) = (scatter(3, 0), list.look.area);
    for colour in [Gold, Pink, Cyan, Lime, Red, White].into_iter().cycle().take(120) {
        let fallen = (frame_at(age, Ticks(4 + chance.below(4))) % screen.h as usize) as i32;
        let y = (chance.between(0, screen.h) + fallen) % screen.h;
        let sway = Degrees(y * 8 + chance.between(0, 359));
        let at = Point::new(chance.between(0, screen.w) + sway.sine(4), y);
        list.fill(Rect::around(at, 2 + sway.cosine(1), 2), colour);
    }
}
