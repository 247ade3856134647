//! The side panels and banners of Brick Carnival.

use crate::games::bricks::{BricksGame, LIVES, POWER_UP_TIME, PowerUp, Powers, UFO_HEALTH, Ufo};
use crate::games::{Button, Direction, Ticks};
use crate::gfx::{Colour, DrawList, Rect};
use crate::keys::Action;
use crate::view::hud::{self, Column, Livery};
use crate::view::widgets::{self, CAPTION, Hint, QUIET};
use crate::view::{Look, blink};

/// A power-up blinks for this long before it ends.
const LAST_MOMENTS: Ticks = Ticks::seconds(3);
const TIMER_ROW: i32 = 9;

fn moving(look: &Look, label: &str) -> Hint {
    Hint::new([Direction::Left, Direction::Right].map(|way| look.key(Action::steer(way))), label)
}

pub fn draw(list: &mut DrawList, game: &BricksGame, look: &Look, age: Ticks) {
    let court = game.court();
    let (mut left, mut right) = hud::booth(list, Livery::Red, age);
    left.lives(list, game.lives(), LIVES);
    left.figure(list, "LEVEL", &format!("{}/{}", game.level() + 1, game.course().set.levels.len()));
    left.stake(list, look);
    match court.until_time_attack() {
        Some(Ticks::ZERO) => left.lines(list, "DESCENT", &["Every hit!"]),
        Some(time) => left.lines(list, "DESCENT", &[&format!("in {} s", time.seconds_left())]),
        None => {}
    }
    if let Some(ufo) = court.ufo() {
        let area = right.plaque(list, "UFO", 8);
        draw_health(list, area.inset(1, 1), ufo);
    }

    if court.ufo().is_none() || !court.powers().timers().is_empty() {
        draw_timers(list, &mut right, court.powers(), age);
    }
    let hints = [
        moving(look, "Move"),
        look.hint(Button::Release, "Release"),
        look.hint(Button::Shoot, "Fire"),
    ];
    right.keys(list, look, hints.into());
}

/// One block for each hit that the UFO can still take.
fn draw_health(list: &mut DrawList, area: Rect, ufo: &Ufo) {
    let pitch = (area.w + 1) / UFO_HEALTH as i32;
    for index in 0..UFO_HEALTH {
        let block = area.column(index as i32 * pitch, pitch - 1);
        widgets::bar(list, block, if index < ufo.health() { block.w } else { 0 }, Colour::Cyan);
    }
}

/// A bar for each kind in force. Where E or S has several timers, it counts them and shows the next to end.
fn draw_timers(list: &mut DrawList, column: &mut Column, powers: &Powers, age: Ticks) {
    let next_to_end = |kind| powers.timers().iter().find(|timer| timer.power_up == kind);
    let timers: Vec<_> = PowerUp::ALL.into_iter().filter_map(next_to_end).collect();
    let area = column.plaque(list, "POWER", TIMER_ROW * timers.len().max(1) as i32);
    if timers.is_empty() {
        list.text(area, QUIET.centred(), "None");
    }
    for (index, timer) in (0..).zip(timers) {
        let row = area.row(index * TIMER_ROW, TIMER_ROW);
        let count = powers.timers().iter().filter(|other| other.power_up == timer.power_up).count();
        let tally = if count > 1 { count.min(9).to_string() } else { String::new() };
        list.text(row.column(1, 12), CAPTION, &format!("{}{tally}", timer.power_up.letter()));
        let gauge = row.after(13).inset(1, 2);
        let lit = timer.left > LAST_MOMENTS || blink(age);
        let colour = if timer.power_up.is_helpful() { Colour::Sky } else { Colour::Red };
        widgets::bar(
            list,
            gauge,
            if lit { timer.left.share(POWER_UP_TIME, gauge.w - 1) + 1 } else { 0 },
            colour,
        );
    }
}

/// Introduces a level, or only names the key once the level is `under_way`.
pub fn draw_prompt(list: &mut DrawList, game: &BricksGame, look: &Look, under_way: bool) {
    let release = look.hint(Button::Release, "to release the ball");
    if under_way {
        return hud::strip(list, 192, "", &[release]);
    }
    let level = game.course().level(game.level());
    let goal = if level.ufo {
        "Hit the UFO five times, and dodge its bombs."
    } else {
        "Break the bricks, and keep the ball up."
    };
    hud::banner(list, 156, &level.name, goal, &[moving(look, "to move"), release]);
}
