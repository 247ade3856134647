//! Scales the frame by any amount with no GPU, and only where it has changed.
//!
//! A pixel that straddles two of the frame's mixes them by how much it covers of each. The rest are
//! copies, so the picture stays crisp and every stroke keeps its weight.

use std::ops::Range;

use crate::gfx::Rect;
use crate::platform::fit::{Fit, SCANLINE_SHADE};

/// A pixel, with a byte for each channel in any order.
type Pixel = [u8; 4];

/// The sum of a pixel's weights at full brightness.
const WHOLE: u16 = 256;

/// What one column or row of the output is made from: two of the frame's, which may be the same.
#[derive(Clone, Copy)]
struct Tap {
    from: [usize; 2],
    weights: [u16; 2],
}

pub struct Scaler {
    frame_width: usize,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
}

impl Scaler {
    pub fn new(fit: Fit) -> Self {
        Self {
            frame_width: fit.picture.x as usize,
            columns: taps(fit.picture.x, fit.place.w, false),
            rows: taps(fit.picture.y, fit.place.h, fit.scanlines),
        }
    }

    /// The part of the output that depends on an area of the frame. Shrunk far, there may be none.
    pub fn reach(&self, area: Rect) -> Rect {
        let across = reach(&self.columns, area.x..area.right());
        let down = reach(&self.rows, area.y..area.bottom());
        Rect::new(across.start, down.start, across.end - across.start, down.end - down.start)
    }

    /// Draws a part of the output into `target`, which starts at its corner and has `pitch` bytes a row.
    pub fn draw(&self, frame: &[Pixel], part: Rect, target: &mut [u8], pitch: usize) {
        let columns = &self.columns[part.x as usize..part.right() as usize];
        // Each of the frame's rows is widened once. Neighbours never share a slot.
        let mut widened = [(); 2].map(|()| (usize::MAX, vec![Pixel::default(); columns.len()]));
        let rows = &self.rows[part.y as usize..part.bottom() as usize];
        for (tap, line) in rows.iter().zip(target.chunks_mut(pitch)) {
            for row in tap.from {
                let (held, pixels) = &mut widened[row % 2];
                if std::mem::replace(held, row) != row {
                    widen(&frame[row * self.frame_width..], columns, pixels);
                }
            }
            let [upper, lower] = tap.from.map(|row| widened[row % 2].1.as_flattened());
            let line = &mut line[..upper.len()];
            if tap.weights[0] == WHOLE {
                line.copy_from_slice(upper);
            } else {
                for ((byte, &upper), &lower) in line.iter_mut().zip(upper).zip(lower) {
                    *byte = mix(upper, lower, tap.weights);
                }
            }
        }
    }
}

fn mix(one: u8, other: u8, weights: [u16; 2]) -> u8 {
    // The weights sum to 256 at most, so nothing wraps. Saying so lets a debug build vectorise too.
    let part = |byte: u8, weight: u16| u16::from(byte).wrapping_mul(weight);
    (part(one, weights[0]).wrapping_add(part(other, weights[1])) / WHOLE) as u8
}

fn widen(row: &[Pixel], columns: &[Tap], widened: &mut [Pixel]) {
    for (pixel, tap) in widened.iter_mut().zip(columns) {
        let (left, right) = (row[tap.from[0]], row[tap.from[1]]);
        *pixel = left;
        if left != right {
            for channel in 0..left.len() {
                pixel[channel] = mix(left[channel], right[channel], tap.weights);
            }
        }
    }
}

/// The taps along one axis. Lengths are in a unit that makes a pixel of the frame `scaled` long,
/// and a pixel of the output `own` long.
fn taps(own: i32, scaled: i32, scanlines: bool) -> Vec<Tap> {
    // The foot of each row, as at a whole scale.
    let scanline = if scanlines { scaled / 3 } else { 0 };
    let tap = |index: i32| {
        let (start, end) = (index * own, (index + 1) * own);
        let first = start / scaled;
        let border = (first + 1) * scaled;
        let share = |length: i32| (length.max(0) * i32::from(WHOLE) / own) as u16;
        let beyond = share(end - border);
        let shaded = share(end.min(border) - start.max(border - scanline));
        let lost = shaded * u16::from(SCANLINE_SHADE) / u16::from(u8::MAX);
        Tap {
            from: [first, first + i32::from(end > border)].map(|at| at as usize),
            weights: [WHOLE - beyond - lost, beyond],
        }
    };
    (0..scaled).map(tap).collect()
}

fn reach(taps: &[Tap], span: Range<i32>) -> Range<i32> {
    let start = taps.partition_point(|tap| tap.from[1] < span.start as usize);
    start as i32..taps.partition_point(|tap| tap.from[0] < span.end as usize) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{SCREEN, enlarge};

    const WHITE: Pixel = [u8::MAX; 4];

    fn frame(pixel: impl Fn(i32, i32) -> Pixel) -> Vec<Pixel> {
        (0..SCREEN.w * SCREEN.h).map(|at| pixel(at % SCREEN.w, at / SCREEN.w)).collect()
    }

    fn noise(x: i32, y: i32) -> Pixel {
        crc32fast::hash(&(y * SCREEN.w + x).to_le_bytes()).to_le_bytes()
    }

    fn fit(width: i32, height: i32, scanlines: bool) -> Fit {
        Fit { picture: SCREEN.size(), place: Rect::new(0, 0, width, height), scanlines }
    }

    fn repair(output: &mut [Pixel], frame: &[Pixel], area: Rect, fit: Fit) {
        let scaler = Scaler::new(fit);
        let part = scaler.reach(area);
        let target = output[(part.y * fit.place.w + part.x) as usize..].as_flattened_mut();
        scaler.draw(frame, part, target, 4 * fit.place.w as usize);
    }

    fn scaled(frame: &[Pixel], fit: Fit) -> Vec<Pixel> {
        let mut output = vec![Pixel::default(); (fit.place.w * fit.place.h) as usize];
        repair(&mut output, frame, SCREEN, fit);
        output
    }

    #[test]
    fn at_a_whole_scale_every_pixel_is_a_square() {
        assert!(
            scaled(&frame(noise), fit(1440, 810, false)) == enlarge(&frame(noise), SCREEN.w, 3)
        );
    }

    #[test]
    fn every_stroke_has_the_same_weight_and_at_most_one_soft_pixel_at_each_side() {
        let strokes = frame(|x, _| if x % 4 == 1 { WHITE } else { Pixel::default() });
        let output = scaled(&strokes, fit(1366, 768, false));
        let row: Vec<u32> = output[..1366].iter().map(|pixel| pixel[0].into()).collect();
        let strokes: Vec<_> = row.split(|&light| light == 0).filter(|it| !it.is_empty()).collect();
        assert_eq!(strokes.len(), 120);
        for stroke in strokes {
            assert!(stroke.iter().sum::<u32>().abs_diff(255 * 1366 / 480) <= 3, "{stroke:?}");
            assert!(stroke[1..stroke.len() - 1].iter().all(|&light| light == 255), "{stroke:?}");
        }
    }

    #[test]
    fn every_row_has_a_scanline_of_the_same_weight() {
        let output = scaled(&frame(|_, _| WHITE), fit(1366, 768, true));
        let mut weights = [0; 270];
        for (line, pixel) in output.iter().step_by(1366).enumerate() {
            weights[line * 270 / 768] += 255 - pixel[0];
        }
        assert!(weights.iter().all(|weight| (66..=69).contains(weight)), "{weights:?}");
    }

    #[test]
    fn scaling_only_what_changed_leaves_no_seam() {
        let areas =
            [Rect::new(0, 0, 16, 10), Rect::new(208, 130, 48, 20), Rect::new(464, 260, 16, 10)];
        let is_changed =
            |x, y| areas.iter().any(|area| !area.intersection(Rect::new(x, y, 1, 1)).is_empty());
        let after = frame(|x, y| if is_changed(x, y) { WHITE } else { noise(x, y) });
        for (width, height) in [(1366, 768), (1280, 720), (700, 394), (320, 180), (50, 29)] {
            let fit = fit(width, height, width > 960);
            let mut output = scaled(&frame(noise), fit);
            for area in areas {
                repair(&mut output, &after, area, fit);
            }
            assert!(output == scaled(&after, fit), "{fit:?}");
        }
    }
}
