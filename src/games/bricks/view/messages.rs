//! The words over the field: a level's introduction, its warnings and its bonus.

use super::panels::moving;
use super::pieces::draw_piece;
use super::{BricksView, bosses};
use crate::core::{Score, Ticks};
use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{
    BricksGame, DeadEnd, LevelBonus, Phase, Stance, TIME_ATTACK_WARNING,
};
use crate::gfx::{Colour, DrawList, Rect};
use crate::kit::keys::RELEASE_KEY;
use crate::text::{Text, message, plural, text};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING};
use crate::ui::{LOCAL_FIELD, ViewContext, blink, frame_at, hud, words};

const BANNER_TOP: i32 = 156;
const STRIP_TOP: i32 = 192;
/// When the bonus's figures start to count up, and how long they take.
const COUNT_DELAY: Ticks = Ticks::millis(600);
const COUNT_TIME: Ticks = Ticks::millis(450);

pub fn draw(view: &BricksView, list: &mut DrawList, game: &BricksGame, context: &ViewContext) {
    let (playfield, now) = (game.playfield(), view.effects.now());
    if let Some((moment, bonus)) = view.bonus {
        return draw_bonus(list, bonus, view.since(moment));
    }
    match game.phase() {
        Phase::Serving if context.prompting && view.under_way => hud::strip(
            list,
            STRIP_TOP,
            Text::NONE,
            &[context.hint(&RELEASE_KEY, message!("to release the ball"))],
        ),
        Phase::Serving if context.prompting => {
            draw_introduction(list, game, context, view.new_piece, now)
        }
        Phase::AfterLevel(_) if view.moved_on => {
            hud::shout(list, 110, message!("MOVING ON"), Colour::Mist)
        }
        Phase::AfterLevel(_) => hud::shout(list, 110, message!("LEVEL CLEARED!"), Colour::Gold),
        Phase::Playing if game.may_move_on() => {
            let is_sealed = playfield.dead_end().is_some_and(DeadEnd::is_sealed);
            let cause =
                if is_sealed { message!("Granite seals in the rest.") } else { message!("Stuck?") };
            hud::strip(
                list,
                STRIP_TOP,
                cause,
                &[context.hint(&RELEASE_KEY, message!("to move on"))],
            );
        }
        Phase::Playing if view.is_within(TIME_ATTACK_WARNING, view.time_attack_warned) => {
            let colour = if blink(now) { Colour::Orange } else { Colour::Gold };
            hud::shout(list, 160, message!("THE BRICKS ARE COMING DOWN!"), colour);
        }
        Phase::Playing => {
            if let Some((Stance::Warning(attack), _)) = playfield.boss().map(|boss| boss.stance()) {
                hud::shout(list, 140, bosses::advice(attack), Colour::Orange);
            }
        }
        _ => {}
    }
}

fn draw_introduction(
    list: &mut DrawList,
    game: &BricksGame,
    context: &ViewContext,
    new_piece: Option<Piece>,
    age: Ticks,
) {
    let level = game.layout();
    let goal = match level.boss {
        Some(boss) => bosses::look(boss).goal,
        None if level.ufo => message!("Hit the UFO five times, and dodge its bombs."),
        None => message!("Break the bricks, and keep the ball up."),
    };
    let hints = [
        moving(context, message!("to move")),
        context.hint(&RELEASE_KEY, message!("to release the ball")),
    ];
    // The new piece hangs under the banner, and the two must leave the ball in sight.
    let top = BANNER_TOP - if new_piece.is_some() { 6 } else { 0 };
    hud::banner(list, top, Text::verbatim(level.name.clone()), goal, &hints);
    if let Some(piece) = new_piece {
        let row = LOCAL_FIELD.row(top + hud::BANNER_HEIGHT - 1, 25);
        hud::new_thing_card(list, row, 34, piece.family(), piece.about(), |list, card| {
            draw_piece(list, piece, card.column(4, 26).centre(), frame_at(age, Ticks::millis(340)))
        });
    }
}

fn draw_bonus(list: &mut DrawList, bonus: LevelBonus, age: Ticks) {
    let panel = Rect::around(LOCAL_FIELD.centre(), 168, 56);
    widgets::plaque(list, panel);
    list.text(panel.row(6, 12), HEADING.centred(), message!("LEVEL CLEARED!"));
    let counted = |Score(points)| (age - COUNT_DELAY).share(COUNT_TIME, points as i32);
    let lives = plural!("{count} life", "{count} lives", count = bonus.lives);
    let lines = [
        (text!("Time {time}", time = Text::verbatim(words::clock(bonus.time))), bonus.for_time()),
        (lives, bonus.for_lives()),
    ];
    for (index, (what, points)) in (0..).zip(lines) {
        let row = panel.inset(22, 0).row(25 + 12 * index, 11);
        list.text(row, BODY, what);
        list.text(row, CAPTION.right(), words::gain(counted(points)));
    }
}
