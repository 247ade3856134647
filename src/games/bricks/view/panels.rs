//! The side panels of Brick Carnival.

use super::bosses;
use super::pieces::draw_emblem;
use crate::core::{Direction, Rules, Ticks};
use crate::games::bricks::rules::{
    BOSS_HEALTH, BricksGame, Combo, HITS_FOR_A_STEP, LIVES, Multiplier, PowerUp, Powers, Timer,
    UFO_HEALTH,
};
use crate::gfx::{Colour, DrawList, Style};
use crate::keys::{Action, KeySet};
use crate::kit::keys::{RELEASE_KEY, SHOOT_KEY};
use crate::text::{Message, Text, message, text};
use crate::ui::hud::{self, BoothColours, Column};
use crate::ui::widgets::{self, CAPTION, Hint, QUIET};
use crate::ui::{ViewContext, blink, words};

/// A power-up blinks for this long before it ends.
const LAST_MOMENTS: Ticks = Ticks::seconds(3);
const TIMER_ROW: i32 = 9;
/// With more timers than this, they stand in two columns.
const MOST_WIDE_TIMERS: usize = 8;

pub fn moving(context: &ViewContext, label: Message) -> Hint {
    let key = |way| context.key(Action::Steer(KeySet::FIRST, way));
    Hint::new([key(Direction::Left), key(Direction::Right)], label)
}

pub fn draw(list: &mut DrawList, game: &BricksGame, context: &ViewContext, age: Ticks) {
    let playfield = game.playfield();
    let (mut left, mut right) = hud::booth(list, BoothColours::RED, age);
    left.lives(list, game.lives(), LIVES);
    left.figure(
        list,
        message!("LEVEL"),
        words::fraction(game.level() + 1, game.set().levels.len()),
    );
    left.record(list, context);
    if let Some(combo) = playfield.combo() {
        draw_combo(list, &mut left, combo);
    }
    match playfield.until_time_attack() {
        // Translators: The bricks come down a row with every hit.
        Some(Ticks::ZERO) => left.lines(list, message!("DESCENT"), &[text!("Every hit!")]),
        Some(time) => left.lines(
            list,
            message!("DESCENT"),
            &[text!("in {seconds} s", seconds = time.seconds_left())],
        ),
        None => {}
    }
    if let Some(ufo) = playfield.ufo() {
        draw_health(list, &mut right, message!("UFO"), ufo.health(), UFO_HEALTH);
    }
    if let Some(boss) = playfield.boss() {
        let caption = bosses::look(boss.kind()).caption;
        draw_health(list, &mut right, caption, boss.health(), BOSS_HEALTH);
    }
    if !game.layout().has_a_foe() || !playfield.powers().timers().is_empty() {
        draw_timers(list, &mut right, playfield.powers(), age);
    }
    let hints = [
        moving(context, message!("Move")),
        context.hint(&RELEASE_KEY, message!("Release")),
        context.hint(&SHOOT_KEY, message!("shoot" => "Fire")),
    ];
    right.keys(list, context, hints.into());
}

/// Draws the multiplier, over a gauge of the hits toward the next.
fn draw_combo(list: &mut DrawList, column: &mut Column, combo: Combo) {
    let (area, multiplier) = (column.plaque(list, message!("COMBO"), 19), combo.multiplier());
    let colour = combo_colour(multiplier);
    list.text(
        area.row(0, 12),
        Style::large(colour).centred(),
        Text::verbatim(format!("×{}", multiplier.0)),
    );
    let is_full = multiplier == Multiplier::HIGHEST;
    let hits = if is_full { HITS_FOR_A_STEP } else { combo.hits() % HITS_FOR_A_STEP };
    let gauge = area.inset(2, 0).row(14, 4);
    widgets::bar(list, gauge, hits as i32 * gauge.w / HITS_FOR_A_STEP as i32, colour);
}

pub fn combo_colour(multiplier: Multiplier) -> Colour {
    use Colour::*;
    [White, Lime, Cyan, Cyan, Pink, Pink, Orange, Gold][multiplier.0 as usize - 1]
}

/// Draws one block for each hit that a foe can still take.
fn draw_health(list: &mut DrawList, column: &mut Column, caption: Message, health: u32, full: u32) {
    let area = column.plaque(list, caption, 8).inset(1, 1);
    let pitch = (area.w + 1) / full as i32;
    for index in 0..full {
        let block = area.column(index as i32 * pitch, pitch - 1);
        widgets::bar(list, block, if index < health { block.w } else { 0 }, Colour::Cyan);
    }
}

/// Draws a bar for each power-up in force. One with several timers shows the next to end, and a count.
fn draw_timers(list: &mut DrawList, column: &mut Column, powers: &Powers, age: Ticks) {
    let next_to_end = |kind| powers.timers().iter().find(|timer| timer.power_up == kind);
    let timers: Vec<&Timer> = PowerUp::ALL.into_iter().filter_map(next_to_end).collect();
    let across = timers.len().div_ceil(MOST_WIDE_TIMERS).max(1);
    let area = column.plaque(
        list,
        message!("POWER"),
        TIMER_ROW * timers.len().div_ceil(across).max(1) as i32,
    );
    if timers.is_empty() {
        list.text(area, QUIET.centred(), message!("power-up" => "None"));
    }
    let (columns, width) = (across as i32, area.w / across as i32);
    for (index, timer) in (0..).zip(timers) {
        let row =
            area.row(index / columns * TIMER_ROW, TIMER_ROW).column(index % columns * width, width);
        draw_emblem(list, timer.power_up, row.column(0, 7).centre());
        let count = powers.timers().iter().filter(|other| other.power_up == timer.power_up).count();
        if count > 1 {
            list.text(row.column(7, 6), CAPTION, count.min(9));
        }
        let gauge = row.after(13).inset(1, 2);
        let lit = timer.left > LAST_MOMENTS || blink(age);
        let colour = if timer.power_up.is_curse() { Colour::Red } else { Colour::Sky };
        let filled = if lit { timer.left.share(timer.full, gauge.w - 1) + 1 } else { 0 };
        widgets::bar(list, gauge, filled, colour);
    }
}
