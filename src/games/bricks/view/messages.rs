//! The words over the field: a level's introduction, its warnings and its bonus.

use super::pieces::draw_piece;
use super::{BricksView, bosses};
use crate::core::{Direction, Score, Ticks};
use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{
    BricksGame, DeadEnd, LevelBonus, Partner, Phase, Stance, TIME_ATTACK_WARNING,
};
use crate::gfx::Colour;
use crate::keys::{Device, KeySet};
use crate::kit::keys::RELEASE_KEY;
use crate::text::{Text, plural, text};
use crate::ui::booth::Card;
use crate::ui::layout::{Node, art, column, nodes};
use crate::ui::prompt::Prompt;
use crate::ui::{FIELD, ViewContext, blink, frame_at, plaques, words};

/// How far down the field advice stands: under the bricks, and over the paddle.
const ADVICE_Y: i32 = 190;
/// When the bonus's figures start to count up, and how long they take.
const COUNT_DELAY: Ticks = Ticks::millis(600);
const COUNT_TIME: Ticks = Ticks::millis(450);

pub fn card<'a>(view: &BricksView, game: &BricksGame, context: &ViewContext) -> Option<Card<'a>> {
    let (playfield, now, look) = (game.playfield(), view.effects.now(), context.look);
    let shout = |y, words: Text, colour| Card::at(y, plaques::shout(words, colour));
    let middle = FIELD.h / 2;
    if let Some((moment, bonus)) = view.bonus {
        return Some(Card::at(middle, bonus_receipt(bonus, view.since(moment))));
    }
    Some(match game.phase() {
        Phase::Serving if context.prompting && view.under_way => {
            Card::advice(ADVICE_Y, plaques::strip(look, Text::NONE, &[how_to_release(context)]))
        }
        Phase::Serving if context.prompting => {
            Card::advice(ADVICE_Y, introduction(game, context, view.new_piece, now))
        }
        Phase::AfterLevel(_) if view.moved_on => shout(middle, text!("MOVING ON"), Colour::Mist),
        Phase::AfterLevel(_) => shout(middle, text!("LEVEL CLEARED!"), Colour::Gold),
        Phase::Playing if game.may_move_on() => {
            let is_sealed = playfield.dead_end().is_some_and(DeadEnd::is_sealed);
            let cause =
                if is_sealed { text!("Granite seals in the rest.") } else { text!("Stuck?") };
            Card::advice(
                ADVICE_Y,
                plaques::strip(look, cause, &[context.button(&RELEASE_KEY, text!("Move on"))]),
            )
        }
        Phase::Playing if view.is_within(TIME_ATTACK_WARNING, view.time_attack_warned) => {
            let colour = if blink(now) { Colour::Orange } else { Colour::Gold };
            shout(FIELD.h * 2 / 3, text!("THE BRICKS ARE COMING DOWN!"), colour)
        }
        Phase::Playing => match playfield.boss()?.stance() {
            (Stance::Warning(attack), _) => {
                shout(FIELD.h * 3 / 5, bosses::advice(attack).into(), Colour::Orange)
            }
            _ => return None,
        },
        _ => return None,
    })
}

fn how_to_release(context: &ViewContext) -> Prompt {
    match context.look.device {
        Device::Keyboard | Device::Pad(_) => {
            Prompt { action: None, ..context.button(&RELEASE_KEY, text!("to release the ball")) }
        }
        Device::Mouse => Prompt::advice(text!("Click to release the ball.")),
        Device::Touch => Prompt::advice(text!("Tap to release the ball.")),
    }
}

fn introduction<'a>(
    game: &BricksGame,
    context: &ViewContext,
    new_piece: Option<Piece>,
    age: Ticks,
) -> Node<'a> {
    let level = game.layout();
    let goal = match level.boss {
        None if game.partner().is_some() && !level.ufo => {
            text!("Return the ball that wears your mark. Each pass raises the combo.")
        }
        Some(boss) => bosses::look(boss).goal.into(),
        None if level.ufo => text!("Hit the UFO five times, and dodge its bombs."),
        None => text!("Break the bricks, and keep the ball up."),
    };
    let moving = match context.look.device {
        Device::Touch if game.partner() == Some(Partner::Person) => {
            Prompt::advice(text!("Each of you drags on your own side."))
        }
        _ if game.partner() == Some(Partner::Person) => {
            Prompt::advice(text!("Paddles slide past each other."))
        }
        Device::Keyboard | Device::Pad(_) => {
            context.steering(KeySet::FIRST, &[Direction::Left, Direction::Right], text!("to move"))
        }
        Device::Mouse => Prompt::advice(text!("The paddle follows the mouse.")),
        Device::Touch => Prompt::advice(text!("Drag anywhere to move.")),
    };
    let how = plaques::prompt_line(context.look, &[moving, how_to_release(context)]);
    let piece = new_piece.map(|piece| {
        let frame = frame_at(age, Ticks::millis(340));
        let picture = art(26, 19, move |list, area| draw_piece(list, piece, area.centre(), frame));
        plaques::new_thing(picture, piece.family(), piece.about())
    });
    column(nodes![plaques::banner(context.level_name(&level.name), goal, how), piece]).gap(1)
}

fn bonus_receipt<'a>(bonus: LevelBonus, age: Ticks) -> Node<'a> {
    let counted = |Score(points)| words::gain((age - COUNT_DELAY).share(COUNT_TIME, points as i32));
    let lines = [
        (text!("Time {time}", time = words::clock(bonus.time)), counted(bonus.for_time())),
        (plural!("{count} life", "{count} lives", count = bonus.lives), counted(bonus.for_lives())),
    ];
    plaques::receipt(text!("LEVEL CLEARED!"), lines, Node::default()).wide(190)
}
