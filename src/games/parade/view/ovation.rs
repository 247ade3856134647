//! The ovation: searchlights, a ring of bulbs, roses, and the applause counted up large.

use super::reactions::arc;
use crate::core::{Degrees, Ticks};
use crate::games::parade::rules::Ring;
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite, Style};
use crate::text::{Text, text};
use crate::ui::{FIELD, frame_at, widgets};

/// How long the word stands over the count.
const FANFARE: Ticks = Ticks::millis(1800);
const ROSE_FLIGHT: Ticks = Ticks::millis(1300);
const ROSE_EVERY: Ticks = Ticks::millis(110);

/// The time since the ovation began, if there is one.
pub fn age_of(ring: &Ring) -> Option<Ticks> {
    ring.ovation().map(|ovation| ovation.length - ovation.left)
}

/// Beams that sweep up from the foot of the ring, more with each prize. They are dim, as all else goes over them.
pub fn draw_lights(list: &mut DrawList, ring: &Ring, beat: Ticks) {
    let colours = [Colour::Plum, Colour::Blue, Colour::Leaf, Colour::Brown];
    let prizes = ring.ovation().map_or(0, |ovation| ovation.prizes_won);
    // Each prize lights a beam between the others.
    let feet = [48, 288, 168, 108, 228];
    for (index, (foot, &colour)) in
        (0..).zip(feet.into_iter().zip(colours.iter().cycle())).take(2 + prizes)
    {
        let lean = Degrees(beat.0 as i32 / 3 + 100 * index).sine(130);
        for y in (0..FIELD.h).step_by(2) {
            let rise = FIELD.h - y;
            let middle = Point::new(foot + lean * rise / FIELD.h, y);
            list.fill(Rect::around(middle, 4 + rise / 5, 1), colour);
        }
    }
}

/// The count goes under the snake and the balls, so that it hides neither.
pub fn draw_show(list: &mut DrawList, ring: &Ring, age: Ticks, beat: Ticks) {
    let (across, down) = ((6..FIELD.w).step_by(12), (15..FIELD.h - 12).step_by(12));
    let edges = across.flat_map(|x| [Point::new(x, 3), Point::new(x, FIELD.h - 4)]);
    let sides = down.flat_map(|y| [Point::new(3, y), Point::new(FIELD.w - 4, y)]);
    for (index, at) in edges.chain(sides).enumerate() {
        widgets::bulb(list, at, index / 2, beat);
    }
    if beat > Ticks::ZERO {
        draw_roses(list, age);
    }
    if age < FANFARE {
        draw_sign(list, FIELD.h / 2, text!("OVATION!"));
    }
    let line = match ring.applause().0 / ring.whole_target().0 {
        _ if age < FANFARE => text!("Nothing can hurt you now."),
        ..2 => text!("Twice the target pays fruit"),
        times => text!("{times} times the target!", times = Text::short(times)),
    };
    draw_sign(list, FIELD.h - 35, ring.applause().into());
    list.text(FIELD.row(FIELD.h - 20, 12), Style::small(Colour::Cream).centred().outlined(), line);
}

/// Each letter has a window of its own, so that a count does not jitter as it runs.
fn draw_sign(list: &mut DrawList, y: i32, words: Text) {
    let letters = words.in_language(list.look.language);
    let (pitch, count) = (15, letters.chars().count() as i32);
    let board = Rect::around(Point::new(FIELD.w / 2, y), pitch * count + 7, 24);
    list.rounded(board.inset(-1, -1), Colour::Gold);
    list.rounded(board, Colour::Crimson);
    for (place, letter) in (0..).zip(letters.chars()) {
        let window = board.inset(0, 3).column(4 + pitch * place, pitch - 1);
        list.fill(window, Colour::Ink);
        list.text(
            window,
            Style::large(Colour::Cream).centred(),
            Text::verbatim(letter.to_string()),
        );
    }
}

/// Roses come in arcs from both sides.
fn draw_roses(list: &mut DrawList, age: Ticks) {
    let thrown = age.0 / ROSE_EVERY.0;
    for rose in thrown.saturating_sub(ROSE_FLIGHT.0 / ROSE_EVERY.0)..=thrown {
        let flown = age - Ticks(rose * ROSE_EVERY.0);
        let (reach, from) = (60 + rose as i32 * 47 % 130, 110 + rose as i32 * 31 % 90);
        let (side, landing) =
            if rose.is_multiple_of(2) { (0, reach) } else { (FIELD.w, FIELD.w - reach) };
        let at =
            arc(Point::new(side, from), Point::new(landing, FIELD.h + 4), flown, ROSE_FLIGHT, 70);
        list.centred(Sprite::RingRose, frame_at(flown, Ticks::millis(160)), at);
    }
}
