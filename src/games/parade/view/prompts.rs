//! The words over the ring: a round's banner, a mishap, the payout and the curtain call.

use super::cast;
use super::lessons::Lessons;
use super::panels::short;
use super::reactions::Reactions;
use super::shop::{choice, sideways};
use crate::core::{Direction, Rules, Ticks};
use crate::games::parade::feats::OPENING_NIGHT;
use crate::games::parade::rules::{
    BossKind, Breed, Mishap, ParadeGame, Payout, Phase, RunConfig, TALLY,
};
use crate::gfx::Colour;
use crate::keys::{ActionId, Moves};
use crate::kit::keys::SHOOT_KEY;
use crate::text::{Message, Text, message, plural, text};
use crate::ui::booth::Card;
use crate::ui::layout::{Node, column, flow, grid, label, nodes};
use crate::ui::widgets::{self, BODY, HEADING, QUIET};
use crate::ui::{FIELD, ViewContext, parts, plaques};

/// How long the ring is left in view before the payout covers it.
const LAST_LOOK: Ticks = Ticks::millis(750);
/// What each difficulty from 1 adds.
const HARDSHIPS: [Message; 5] = [
    message!("Higher targets."),
    message!("Higher targets, and dearer hearts."),
    message!("Higher targets, dearer hearts, and stray fire."),
    message!("Higher targets, dearer hearts, fire, and a quicker snake."),
    message!("All the hardships, and a bump costs a heart."),
];

pub fn card<'a>(
    game: &ParadeGame,
    context: &ViewContext,
    lessons: &Lessons,
    seen: &Reactions,
) -> Option<Card<'a>> {
    let (middle, low) = (FIELD.h / 2, FIELD.h * 2 / 3);
    Some(match *game.phase() {
        Phase::Ready if game.ring().clock() == Ticks::ZERO => {
            Card::advice(low, banner(game, context))
        }
        Phase::Ready if context.prompting => Card::advice(
            FIELD.h * 3 / 4,
            plaques::strip(context.look, Text::NONE, &context.how_to_start(true)),
        ),
        Phase::Playing if context.prompting && !(context.has_prize)(OPENING_NIGHT.id) => {
            lessons.card(game.ring(), context)?
        }
        Phase::Dazed { .. } => {
            let words = match seen.mishap {
                None => text!("Boxed in! No harm done."),
                Some(Mishap::OwnBody) => text!("You bit yourself: -1 heart"),
                Some(Mishap::Fire) => text!("Burnt: -1 heart"),
                Some(Mishap::Bump) => text!("Bump: -1 heart"),
            };
            Card::at(
                if game.ring().head().y < 9 { low } else { FIELD.h - low },
                plaques::shout(words, Colour::Gold),
            )
        }
        Phase::Tally { payout, left } if TALLY - left > LAST_LOOK => {
            Card::at(middle, receipt(game, payout))
        }
        Phase::CurtainCall { encore } => {
            Card::at(middle, curtain_call(context, encore, seen.effects.now()))
        }
        _ => return None,
    })
}

fn banner<'a>(game: &ParadeGame, context: &ViewContext) -> Node<'a> {
    let (run, ring) = (game.state(), game.ring());
    let target = short(ring.target());
    let mut lines = match ring.boss().map(|boss| boss.kind) {
        None => vec![text!("Earn {target} applause before the band stops.", target = target)],
        Some(kind) => {
            let pattern = match kind {
                BossKind::Cannon => text!("He fires straight down, and when hurt, across too."),
                BossKind::Jack => text!("He leaps to where you are heading."),
                BossKind::Carousel => text!("Her spokes of fire go round clockwise."),
            };
            vec![
                text!("Earn {target} applause, then hit the boss. Three times!", target = target),
                pattern,
            ]
        }
    };
    if game.is_in_lobby() {
        let RunConfig { version, difficulty, snake } = run.config;
        if difficulty.level == 0 && !(context.has_prize)(OPENING_NIGHT.id) {
            lines.push(text!("Spit balls at the bricks to earn it."));
            lines.push(text!("Bricks only stop you. Biting yourself costs a heart."));
        }
        if snake.breed != Breed::Garter {
            lines.push(cast::snake_text(snake, version));
        }
        if difficulty.level > 0 {
            lines.push(HARDSHIPS[difficulty.level - 1].into());
        }
    }
    let name =
        flow([label(QUIET, cast::round_name(run.round)), label(HEADING, cast::ring_name(ring))]);
    let how =
        context.prompting.then(|| plaques::prompt_line(context.look, &context.how_to_start(false)));
    let lines = column(lines.into_iter().map(|line| label(BODY.centred(), line)));
    parts::plaque(column(nodes![name.gap(8).centred(), lines, how]).gap(3)).pad(10, 4)
}

fn receipt<'a>(game: &ParadeGame, payout: Payout) -> Node<'a> {
    let Payout { is_won, fruit, fruit_for_time, applause_for_time } = payout;
    let fruit_gain = |count: u32| plural!("+{count} fruit", "+{count} fruit", count = count);
    let (heading, first) = if is_won {
        let applause = Text::joined([Text::verbatim("+"), short(applause_for_time)], "");
        let spare = text!("{seconds} s to spare", seconds = game.ring().time_left().seconds_left());
        (text!("BRAVO!"), (spare, Text::joined([fruit_gain(fruit_for_time.0), applause], ", ")))
    } else {
        (text!("THE BAND STOPS"), (text!("Not enough applause"), text!("-1 heart")))
    };
    plaques::receipt(heading, [first, (text!("Fruit gathered"), fruit_gain(fruit.0))])
}

fn curtain_call<'a>(context: &ViewContext, encore: bool, age: Ticks) -> Node<'a> {
    let answer = |words: Text, is_chosen: bool| {
        let moves = Moves::along(if is_chosen { &[] } else { &[Direction::Left] });
        choice(label(BODY.centred(), words), is_chosen)
            .target(ActionId::Flick(moves.pressing(&SHOOT_KEY)))
    };
    let keys = [sideways(context, text!("Choose")), context.button(&SHOOT_KEY, text!("Go"))];
    let board = column(nodes![
        label(HEADING.centred(), text!("THE SHOW IS A HIT!")),
        label(
            BODY.centred(),
            text!("You have won. Stay for an endless encore, and score until your hearts run out?")
        ),
        grid(2, 8, [answer(text!("Take a bow"), !encore), answer(text!("Encore!"), encore)]),
        (context.prompting && !context.look.is_roomy())
            .then(|| plaques::prompt_line(context.look, &keys)),
    ]);
    let width = if context.look.is_tall() { FIELD.w - 16 } else { 250 };
    board.gap(6).pad(18, 15).wide(width).on(move |list, area| widgets::marquee(list, area, age))
}
