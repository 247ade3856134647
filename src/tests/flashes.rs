//! WCAG 2.3.1, measured on rendered frames.
//!
//! A flash is a pair of opposing changes of a tenth of full luminance. Where there are more than
//! three in a second, those that happen together may cover at most a quarter of any area that is a
//! third of the screen each way.

use std::collections::HashMap;

use super::accessibility::{luminance, pixels_in};
use super::*;
use crate::gfx::{Colour, DrawCommand, Palette, Rect, SCREEN, Sprite};
use crate::platform::desktop::Picture;

const FRAME_RATE: usize = 60;
const AREA: Rect = Rect::new(0, 0, SCREEN.w / 3, SCREEN.h / 3);

#[derive(Clone, Copy, Default)]
struct Pixel {
    extreme: f32,
    rising: bool,
    /// The frames in which it last turned, the oldest first. Seven are more than three flashes.
    turns: [Option<usize>; 7],
}

/// The largest share of an area that flashes too often, and all in one frame and direction.
fn worst_share(frames: impl Iterator<Item = Picture>) -> f32 {
    let colours = Colour::ALL.iter().map(|colour| colour.rgb(Palette::Standard));
    let table: HashMap<[u8; 3], f32> = colours.map(|rgb| (rgb, luminance(rgb))).collect();
    let (mut pixels, mut worst) = (vec![Pixel::default(); pixels_in(SCREEN).count()], 0);
    for (frame, picture) in frames.enumerate() {
        let (mut last, mut flashing) = (([0; 3], 0.0), Vec::new());
        for (at, (pixel, rgb)) in (0..).zip(pixels.iter_mut().zip(picture.0)) {
            last = if last.0 == rgb { last } else { (rgb, table[&rgb]) };
            let onward = if pixel.rising { last.1 - pixel.extreme } else { pixel.extreme - last.1 };
            if onward > 0.0 {
                pixel.extreme = last.1;
            } else if onward <= -0.1 && last.1.min(pixel.extreme) < 0.8 {
                pixel.turns.rotate_left(1);
                (pixel.extreme, pixel.rising, pixel.turns[6]) =
                    (last.1, !pixel.rising, Some(frame));
                if pixel.turns[0].is_some_and(|first| frame - first < FRAME_RATE) {
                    flashing.push((Rect::new(at % SCREEN.w, at / SCREEN.w, 1, 1), pixel.rising));
                }
            }
        }
        for (index, rising) in (0..81).flat_map(|index| [(index, true), (index, false)]) {
            let area = AREA.moved(index % 9 * 40, index / 9 * 22);
            let counts =
                |&&(dot, way): &&(Rect, bool)| way == rising && !area.intersection(dot).is_empty();
            worst = worst.max(flashing.iter().filter(counts).count());
        }
    }
    worst as f32 / (AREA.w * AREA.h) as f32
}

#[track_caller]
fn assert_within_the_limit(visit: &mut Visit, seconds: usize) {
    let share = worst_share((0..seconds * FRAME_RATE).map(|_| visit.ticks(4).picture()));
    println!("{share} of an area flashes");
    assert!(share < 0.25);
}

#[test]
fn the_meter_passes_three_flashes_a_second_and_catches_five() {
    let strobe = |frames_each: usize| {
        let colour = move |frame: usize| {
            [Colour::Ink, Colour::Gold][frame / frames_each % 2].rgb(Palette::Standard)
        };
        worst_share((0..80).map(|frame| Picture(vec![colour(frame); pixels_in(SCREEN).count()])))
    };
    assert_eq!((strobe(10), strobe(6)), (0.0, 1.0));
}

#[test]
fn parades_wildest_build_keeps_within_the_limit_in_an_ovation() {
    let mut visit = super::screens::wildest_parade(&Home::new());
    visit.shows("|OVATION|");
    assert_within_the_limit(&mut visit, 12);
}

#[test]
fn six_headliners_with_their_fire_and_blasts_keep_within_the_limit_in_an_ovation() {
    let recording = include_bytes!("../../tests/fixtures/v2/recordings/parade2-all-stars.rec");
    let mut visit = Home::new().write("stars.rec", recording).launch("replay ~/stars.rec");
    visit.tap("End Left Left").shows("|OVATION|");
    assert_within_the_limit(&mut visit, 6);
}

#[test]
fn rainbow_bricks_chains_and_256_balls_keep_within_the_limit() {
    let home = Home::new();
    home.write("worst.toml", include_str!("../../benches/worst-case.toml"));
    let (mut visit, mut most_balls) =
        (home.launch("play bricks --levels ~/worst.toml --autopilot --seed 1"), 0);
    let share = worst_share((0..16 * FRAME_RATE).map(|_| {
        let is_ball = |command: &&DrawCommand| matches!(command, DrawCommand::Blit { from, .. } if *from == Sprite::Ball.frame(0));
        most_balls = most_balls.max(visit.ticks(4).arcade.draw().commands().iter().filter(is_ball).count());
        visit.picture()
    }));
    println!("{share} of an area flashes, with up to {most_balls} balls");
    assert!(most_balls == 256 && share < 0.25);
}

#[test]
fn blackouts_that_come_and_go_keep_within_the_limit() {
    let mut visit = super::screens::blacked_out(&Home::new());
    assert_within_the_limit(&mut visit, 12);
}

#[test]
fn a_wall_of_sliding_rows_and_the_last_boss_keep_within_the_limit() {
    let home = Home::new();
    let rows = ["5.5.5.5.5.5.5>", "<.3.3.3.3.3.3."].repeat(9).join("\n");
    home.write("a.toml", format!("game = 'bricks'\n[[level]]\ngrid = '''{rows}'''"));
    for levels in ["~/a.toml", "tour --level 30"] {
        let mut visit = home.launch(&format!("play bricks --levels {levels} --autopilot --seed 1"));
        assert_within_the_limit(&mut visit, 8);
    }
}
