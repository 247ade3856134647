//! The side panels and banners of Brick Carnival.

use crate::core::{Direction, Rules, Ticks};
use crate::games::bricks::rules::{
    BricksGame, LIVES, POWER_UP_TIME, PowerUp, Powers, UFO_HEALTH, Ufo,
};
use crate::gfx::{Colour, DrawList, Rect};
use crate::keys::{Action, KeySet};
use crate::kit::keys::{RELEASE_KEY, SHOOT_KEY};
use crate::ui::hud::{self, BoothColours, Column};
use crate::ui::widgets::{self, CAPTION, Hint, QUIET};
use crate::ui::{ViewContext, blink};

/// A power-up blinks for this long before it ends.
const LAST_MOMENTS: Ticks = Ticks::seconds(3);
const TIMER_ROW: i32 = 9;

fn moving(context: &ViewContext, label: &str) -> Hint {
    Hint::new(
        [Direction::Left, Direction::Right]
            .map(|way| context.key(Action::Steer(KeySet::FIRST, way))),
        label,
    )
}

pub fn draw(list: &mut DrawList, game: &BricksGame, context: &ViewContext, age: Ticks) {
    let playfield = game.playfield();
    let (mut left, mut right) = hud::booth(list, BoothColours::RED, age);
    left.lives(list, game.lives(), LIVES);
    left.figure(list, "LEVEL", &format!("{}/{}", game.level() + 1, game.level_count()));
    left.record(list, context);
    match playfield.until_time_attack() {
        Some(Ticks::ZERO) => left.lines(list, "DESCENT", &["Every hit!"]),
        Some(time) => left.lines(list, "DESCENT", &[&format!("in {} s", time.seconds_left())]),
        None => {}
    }
    if let Some(ufo) = playfield.ufo() {
        let area = right.plaque(list, "UFO", 8);
        draw_health(list, area.inset(1, 1), ufo);
    }

    if playfield.ufo().is_none() || !playfield.powers().timers().is_empty() {
        draw_timers(list, &mut right, playfield.powers(), age);
    }
    let hints = [
        moving(context, "Move"),
        context.hint(&RELEASE_KEY, "Release"),
        context.hint(&SHOOT_KEY, "Fire"),
    ];
    right.keys(list, context, hints.into());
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
pub fn draw_prompt(list: &mut DrawList, game: &BricksGame, context: &ViewContext, under_way: bool) {
    let release = context.hint(&RELEASE_KEY, "to release the ball");
    if under_way {
        return hud::strip(list, 192, "", &[release]);
    }
    let level = game.layout();
    let goal = if level.ufo {
        "Hit the UFO five times, and dodge its bombs."
    } else {
        "Break the bricks, and keep the ball up."
    };
    hud::banner(list, 156, &level.name, goal, &[moving(context, "to move"), release]);
}
