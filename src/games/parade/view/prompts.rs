//! The words over the ring: a round's banner, a mishap, the payout and the curtain call.

use super::build::{self, Billed};
use super::cards::house_line;
use super::cast;
use super::choices::{answer, sideways};
use super::lessons::Lessons;
use super::reactions::Reactions;
use crate::core::{Rules, Ticks};
use crate::games::parade::feats::{self, OPENING_NIGHT};
use crate::games::parade::names::{
    antic_text, boss_name, fruit_gain, house_name, house_text, reward_name,
};
use crate::games::parade::rules::{
    Boss, BossKind, Breed, Mishap, ParadeGame, Payout, Phase, RunConfig,
};
use crate::gfx::{Colour, Look};
use crate::kit::keys::SHOOT_KEY;
use crate::text::{Message, Text, message, text};
use crate::ui::booth::Card;
use crate::ui::layout::{Node, column, flow, grid, label, nodes};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, QUIET};
use crate::ui::{FIELD, ViewContext, parts, plaques};

/// How long the ring is left in view before the payout covers it.
const LAST_LOOK: Ticks = Ticks::millis(400);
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
                None if seen.is_netted => text!("The net saves you, once a round."),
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
        Phase::Tally { payout, left } if game.state().config.version.tally - left > LAST_LOOK => {
            Card::at(middle, receipt(game, payout, context.look))
        }
        Phase::CurtainCall { encore } => {
            Card::at(middle, curtain_call(context, encore, seen.effects.now()))
        }
        _ => return None,
    })
}

fn banner<'a>(game: &ParadeGame, context: &ViewContext) -> Node<'a> {
    let (run, ring) = (game.state(), game.ring());
    let target = Text::short(ring.target().0);
    let mut lines = match ring.boss() {
        None => vec![text!("Earn {target} applause before the band stops.", target = target)],
        Some(boss) => boss_lines(boss, target).into(),
    };
    if game.is_in_lobby() {
        lines.extend(lobby_lines(run.config, (context.has_prize)(OPENING_NIGHT.id)));
    }
    let title = match run.config.challenge {
        Some(challenge) => feats::with_id(challenge.id).name.into(),
        None => cast::round_name(run.round),
    };
    let name = flow([label(QUIET, title), label(HEADING, cast::ring_name(ring))]);
    let how =
        context.prompting.then(|| plaques::prompt_line(context.look, &context.how_to_start(false)));
    let lines = column(lines.into_iter().map(|line| label(BODY.centred(), line)));
    let rules = column(ring.house_rules().map(house_line));
    // A first run meets its boss in the first shop, when there is something to do about it.
    let is_told = run.round.place_in_night() == 0
        && (run.played > 0 || (context.has_prize)(OPENING_NIGHT.id));
    let tonight = is_told.then(|| boss_announcement(game));
    parts::plaque(column(nodes![name.gap(8).centred(), lines, rules, tonight, how]).gap(3))
        .pad(10, 4)
}

fn boss_lines(boss: &Boss, target: Text) -> [Text; 2] {
    if !boss.spec.has_guard {
        let goal =
            text!("Every {target} applause takes one of the boss's three hearts.", target = target);
        return [goal, antic_text(boss.spec.kind)];
    }
    let pattern = match boss.spec.kind {
        BossKind::Cannon => text!("He fires straight down, and when hurt, across too."),
        BossKind::Jack => text!("He leaps to where you are heading."),
        _ => text!("Her spokes of fire go round clockwise."),
    };
    [text!("Earn {target} applause, then hit the boss. Three times!", target = target), pattern]
}

fn lobby_lines(config: RunConfig, has_beaten_a_boss: bool) -> Vec<Text> {
    let (RunConfig { version, difficulty, snake, challenge, .. }, mut lines) = (config, Vec::new());
    if let Some(challenge) = challenge {
        let acts = Text::joined(challenge.acts.iter().map(|&(id, _)| version.act(id).name), ", ");
        lines.push(text!("One night, with {acts}. A pause shows their cards.", acts = acts));
    } else if difficulty.level == 0 && !has_beaten_a_boss {
        lines.push(text!("Spit balls at the bricks, and bat them back with your body."));
        lines.push(text!("Do not bite yourself."));
    } else if snake.breed != Breed::Garter {
        lines.push(cast::snake_text(snake, version));
    } else if version.whip.is_some() {
        lines.push(text!("With an empty mouth, whip a glowing ball as it reaches you."));
    }
    let hardships = difficulty.level.checked_sub(1).map(|level| Text::from(HARDSHIPS[level]));
    let lacks_net = version.difficulties[0].has_net && !difficulty.has_net;
    lines.push(Text::joined(hardships.into_iter().chain(lacks_net.then(|| text!("No net."))), " "));
    lines
}

fn boss_announcement<'a>(game: &ParadeGame) -> Node<'a> {
    let booking = game.state().boss_booking(game.state().round);
    let (Some(boss), Some(rule)) = (booking.boss, booking.house) else { return Node::default() };
    let words = text!(
        "Tonight's boss: {boss}, with {rule}",
        boss = boss_name(boss.kind),
        rule = house_name(rule)
    );
    column([label(CAPTION.centred(), words), label(QUIET.centred(), house_text(rule))])
}

/// What the round paid, and what each act earned in it.
fn receipt<'a>(game: &ParadeGame, payout: Payout, look: Look) -> Node<'a> {
    let (ring, mut lines) = (game.ring(), Vec::new());
    if !payout.is_won {
        lines.push((text!("Not enough applause"), text!("-1 heart")));
    } else if ring.ovation().is_none() {
        let applause =
            Text::joined([Text::verbatim("+"), Text::short(payout.applause_for_time.0)], "");
        let spare = text!("{seconds} s to spare", seconds = ring.time_left().seconds_left());
        lines.push((spare, Text::joined([fruit_gain(payout.fruit_for_time.0), applause], ", ")));
    }
    let fruit = [
        (text!("Target met"), payout.wage),
        (text!("Ovation"), payout.fruit_for_ovation),
        (text!("Fruit gathered"), payout.fruit),
    ];
    lines.extend(
        fruit.into_iter().filter(|(_, pay)| pay.0 > 0).map(|(what, pay)| (what, fruit_gain(pay.0))),
    );
    lines.extend(
        payout
            .reward
            .map(|reward| (text!("Reward"), reward_name(reward, game.state().ball_on_sale(0)))),
    );
    let heading = match payout.is_won {
        true => text!("BRAVO! {applause}", applause = Text::short(ring.applause().0)),
        false => text!("THE BAND STOPS"),
    };
    let (troupe, earned) = (&game.state().troupe, game.earned_this_round());
    let billed = |place| Billed { rider: troupe.performing(place), earned: Some(earned[place]) };
    let acts = build::list(&Vec::from_iter((0..troupe.riders.len()).map(billed)), look);
    plaques::receipt(heading, lines, acts).at_most(if look.is_tall() { FIELD.w } else { 232 })
}

fn curtain_call<'a>(context: &ViewContext, encore: bool, age: Ticks) -> Node<'a> {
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
