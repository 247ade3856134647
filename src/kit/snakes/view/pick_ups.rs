//! How pick-ups look, on the floor and on a snake, and what each is called.

use super::{Plot, Pose};
use crate::core::{Degrees, Seat, Ticks};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite};
use crate::kit::snakes::rules::{Board, PickUp, Power};
use crate::text::{Message, message};
use crate::ui::{FIELD, blink, frame_at};

/// A pick-up or a power blinks for its last so many steps.
const LAST_STEPS: u32 = 9;

pub fn name(kind: PickUp) -> Message {
    match kind {
        PickUp::Dash => message!("pick-up" => "Dash"),
        PickUp::Shield => message!("pick-up" => "Shield"),
        PickUp::Phantom => message!("pick-up" => "Phantom"),
        PickUp::StoneTail => message!("pick-up" => "Stone tail"),
        PickUp::Scissors => message!("pick-up" => "Scissors"),
        PickUp::Frost => message!("pick-up" => "Frost"),
    }
}

/// What a pick-up does, in a few words.
pub fn effect(kind: PickUp) -> Message {
    match kind {
        PickUp::Dash => message!("Twice the speed."),
        PickUp::Shield => message!("Turns one crash aside."),
        PickUp::Phantom => message!("Pass through bodies."),
        PickUp::StoneTail => message!("Leave a wall behind."),
        PickUp::Scissors => message!("Bite off a rival's tail."),
        PickUp::Frost => message!("The others stand still."),
    }
}

/// What the other snakes can do about it.
pub fn answer(kind: PickUp) -> Message {
    match kind {
        // Translators: This and the next five tell a player what to do when a rival has the pick-up.
        PickUp::Dash => message!("Turn away, and let it overshoot."),
        PickUp::Shield => message!("It cannot save a snake that is boxed in."),
        PickUp::Phantom => message!("It eats nothing, and you can cross its thread."),
        PickUp::StoneTail => message!("It stops its maker too, and soon crumbles."),
        PickUp::Scissors => message!("Face it: a head cannot be cut."),
        PickUp::Frost => message!("Pick your turn as you wait. A shield keeps it off."),
    }
}

pub fn draw_icon(list: &mut DrawList, kind: PickUp, at: Point) {
    list.centred(Sprite::PickUps, kind as usize, at);
}

/// A pick-up on its token. One that is only announced is a shadow in a turning ring.
pub fn draw_lying(list: &mut DrawList, board: &Board, age: Ticks) {
    let plot = Plot::of(board.maze());
    for lying in board.pick_ups() {
        let at = plot.centre_of(lying.cell);
        if !plot.fits_sprites() {
            list.disc(
                at,
                plot.cell_size,
                if lying.is_ripe() { Colour::Cyan } else { Colour::Violet },
            );
        } else if lying.is_ripe() {
            list.dim_if(lying.steps_left() < LAST_STEPS && blink(age), |list| {
                draw_token(list, lying.kind, at)
            });
        } else {
            draw_ring(list, at, 11, age, Colour::Cream);
            list.painted(Sprite::PickUps, lying.kind as usize, at, Paint::Dimmed);
        }
    }
}

pub fn draw_token(list: &mut DrawList, kind: PickUp, at: Point) {
    for (size, colour) in [(21, Colour::Ink), (19, Colour::Cream), (17, Colour::Indigo)] {
        list.disc(at, size, colour);
    }
    draw_icon(list, kind, at);
}

pub fn draw_ring(list: &mut DrawList, centre: Point, radius: i32, age: Ticks, colour: Colour) {
    let turned = (frame_at(age, Ticks::millis(50)) % 36) as i32 * 5;
    for dot in 0..12 {
        let angle = Degrees(turned + 30 * dot);
        list.fill(
            Rect::around(centre.moved(angle.cosine(radius), angle.sine(radius)), 2, 2),
            colour,
        );
    }
}

/// What a snake wears: ice while it is frozen, and over its head its power with the time that that has left.
pub fn draw_worn(list: &mut DrawList, board: &Board, seat: Seat, pose: &Pose, age: Ticks) {
    let head = pose.behind_head(0);
    if board.is_frozen(seat) {
        let plot = Plot::of(board.maze());
        for segment in pose.snake.segments().iter().skip(1).step_by(2) {
            draw_icon(list, PickUp::Frost, plot.centre_of(segment.cell));
        }
    }
    let Some(Power { kind, steps_left }) = board.power_of(seat) else { return };
    if kind == PickUp::Shield {
        draw_ring(list, head, 11, age, Colour::Cyan);
    }
    // It is on the side that the snake is not heading for, so that it hides nothing of the way ahead.
    let (across, down) = pose.snake.next_heading().map_or((1, 0), |way| way.delta());
    let aside = |at: i32| if at < 24 { 16 } else { -16 };
    let at = if down == 0 {
        head.moved(-6 * across, aside(head.y))
    } else {
        head.moved(aside(head.x), -6 * down)
    };
    let at = Point::new(at.x.clamp(7, FIELD.w - 8), at.y.clamp(7, FIELD.h - 10));
    list.dim_if(steps_left < LAST_STEPS && blink(age), |list| draw_icon(list, kind, at));
    let bar = Rect::around(at.moved(0, 8), 14, 3);
    list.fill(bar, Colour::Ink);
    list.fill(
        bar.inset(1, 1).column(0, (12 * steps_left).div_ceil(kind.steps()) as i32),
        Colour::Cream,
    );
}
