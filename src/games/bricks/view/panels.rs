//! The side panels of Brick Carnival.

use super::bosses;
use super::pieces::draw_emblem;
use crate::core::{Rules, Ticks};
use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{
    BOSS_HEALTH, BricksGame, Combo, HITS_FOR_A_STEP, LIVES, Multiplier, PowerUp, Powers, Timer,
    UFO_HEALTH,
};
use crate::gfx::{Colour, Look};
use crate::text::{Message, Text, message, text};
use crate::ui::booth::{BoothColours, Panels};
use crate::ui::layout::{Node, art, column, grid, label, nodes, row};
use crate::ui::widgets::QUIET;
use crate::ui::{ViewContext, blink, parts, plaques, words};

/// A power-up blinks for this long before it ends.
const LAST_MOMENTS: Ticks = Ticks::seconds(3);
/// With more timers than this, they stand in two columns.
const MOST_WIDE_TIMERS: usize = 8;
const MOST_NAMED_TIMERS: usize = 3;

pub fn of<'a>(game: &BricksGame, context: &ViewContext, age: Ticks) -> Panels<'a> {
    let playfield = game.playfield();
    let descent = playfield.until_time_attack().map(|time| match time {
        Ticks::ZERO => text!("Every hit!"),
        time => text!("in {seconds} s", seconds = time.seconds_left()),
    });
    let left = nodes![
        plaques::lives(game.lives(), LIVES),
        plaques::figure(text!("LEVEL"), words::fraction(game.level() + 1, game.set().levels.len())),
        context.record_plaque(),
        playfield.combo().map(combo_plaque),
        descent.map(|when| plaques::lines(text!("DESCENT"), [when])),
    ];
    let has_timers = !game.layout().has_a_foe() || !playfield.powers().timers().is_empty();
    let right = nodes![
        playfield.ufo().map(|ufo| health(message!("UFO"), ufo.health(), UFO_HEALTH)),
        playfield.boss().map(|boss| health(
            bosses::look(boss.kind()).caption,
            boss.health(),
            BOSS_HEALTH
        )),
        super::pair::plaque(game, context),
        has_timers.then(|| timers(playfield.powers(), context.look, age)),
    ];
    Panels { colours: BoothColours::RED, left, right, ..Panels::default() }
}

/// The multiplier, over a gauge of the hits toward the next.
fn combo_plaque<'a>(combo: Combo) -> Node<'a> {
    let (multiplier, colour) = (combo.multiplier(), combo_colour(combo.multiplier()));
    let hits = if multiplier == Multiplier::HIGHEST {
        HITS_FOR_A_STEP
    } else {
        combo.hits() % HITS_FOR_A_STEP
    };
    let gauge = parts::gauge(40, hits.into(), HITS_FOR_A_STEP.into(), colour).pad(2, 0);
    plaques::plaque(
        text!("COMBO"),
        column([plaques::value(colour, Text::verbatim(format!("×{}", multiplier.0))), gauge]),
    )
}

pub fn combo_colour(multiplier: Multiplier) -> Colour {
    use Colour::*;
    [White, Lime, Cyan, Cyan, Pink, Pink, Orange, Gold][multiplier.0 as usize - 1]
}

/// One block for each hit that a foe can still take.
fn health<'a>(caption: Message, health: u32, full: u32) -> Node<'a> {
    let block = |index| parts::gauge(3, (index < health).into(), 1, Colour::Cyan).grow();
    plaques::plaque(caption, row((0..full).map(block)).gap(1).pad(1, 1))
}

/// A bar for each power-up in force. One with several timers shows the next to end, and a count.
fn timers<'a>(powers: &Powers, look: Look, age: Ticks) -> Node<'a> {
    let next_to_end = |kind| powers.timers().iter().find(|timer| timer.power_up == kind);
    let timers: Vec<&Timer> = PowerUp::ALL.into_iter().filter_map(next_to_end).collect();
    if timers.is_empty() {
        return plaques::plaque(
            text!("POWER"),
            label(QUIET.centred(), text!("power-ups" => "None")),
        );
    }
    let across =
        if look.is_tall() { timers.len().min(4) } else { timers.len().div_ceil(MOST_WIDE_TIMERS) };
    let bars = timers.iter().map(|timer| {
        let power_up = timer.power_up;
        let count =
            powers.timers().iter().filter(|other| other.power_up == power_up).count().min(9);
        let emblem = art(13, 9, move |list, area| {
            draw_emblem(list, power_up, area.column(0, 7).centre());
            if count > 1 {
                list.letter(area.after(7).centre(), Colour::Gold, char::from(b'0' + count as u8));
            }
        });
        let is_lit = timer.left > LAST_MOMENTS || blink(age);
        let colour = if power_up.is_curse() { Colour::Red } else { Colour::Sky };
        let left = if is_lit { timer.left.0.max(timer.full.0 / 20) } else { 0 };
        let width = if look.is_tall() { 24 } else { 10 };
        let bar = parts::gauge(width, left.into(), timer.full.0.into(), colour).pad(1, 0).grow();
        let is_named = !look.is_tall() && timers.len() <= MOST_NAMED_TIMERS;
        let name = is_named.then(|| label(QUIET.centred(), Piece::Drop(power_up).name()));
        column(nodes![name, row([emblem, bar])])
    });
    plaques::plaque(text!("POWER"), grid(across, 0, bars))
}
