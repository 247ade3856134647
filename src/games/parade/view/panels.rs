//! The side panels: the run on the left, and the three factors and the troupe on the right.

use super::reactions::{Reactions, TURN_TIME};
use super::{FINAL_SECONDS, build, cards, cast};
use crate::core::Score;
use crate::games::parade::names::{boss_name, house_name, house_text};
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::tricks::Factor;
use crate::games::parade::rules::{
    BallMake, Booking, HouseRule, MOST_HEARTS, ParadeGame, ROUNDS_IN_A_NIGHT, Rider, Ring, Round,
    boss,
};
use crate::gfx::{Colour, DrawList, Look, Paint, Rect, Sprite, Style};
use crate::text::{Text, text};
use crate::ui::booth::{BoothColours, Panels};
use crate::ui::layout::{Node, art, column, flow, label, nodes, row, sprite};
use crate::ui::widgets::{self, BODY, CAPTION, QUIET};
use crate::ui::{FIELD, ViewContext, parts, plaques, words};

pub fn in_play<'a>(game: &'a ParadeGame, context: &ViewContext, seen: &'a Reactions) -> Panels<'a> {
    let (ring, mut panels) =
        (game.ring(), Panels { colours: BoothColours::AMBER, ..Panels::default() });
    panels.left.extend([
        hearts_and_purse(game, game.state().round),
        applause(ring),
        time_left(ring),
    ]);
    panels.right.extend([factors(ring, seen, context.look), troupe(game, seen)]);
    let side = if context.look.is_tall() { &mut panels.right } else { &mut panels.left };
    side.extend(ring.house_rules().map(|rule| house_rule(rule).pad(3, 3).on(widgets::plaque)));
    // The crowd gets the room once play has begun.
    if ring.clock().0 == 0 {
        side.push(context.record_plaque());
    }
    panels
}

/// What a player plans by: the next round, the night's boss, and what each act has just earned.
pub fn between_rounds<'a>(game: &'a ParadeGame, look: Look) -> Panels<'a> {
    let (run, next) = (game.state(), game.next_round());
    let mut panels = Panels { colours: BoothColours::AMBER, ..Panels::default() };
    let target = Text::short(run.usual_booking(next).whole_target(run.config.target(next)).0);
    panels.left.extend([
        hearts_and_purse(game, next),
        plaques::figure(text!("TARGET"), target),
        boss_plaque(run.boss_booking(next), next, look),
    ]);
    if !look.is_tall() {
        panels.right.extend(last_round(&run.troupe.riders));
    }
    panels
}

/// When room is short, names go and figures stay.
fn last_round<'a>(riders: &[Rider]) -> Option<Node<'a>> {
    let act = |&rider: &Rider| {
        let picture = sprite(cast::rider_of(rider.act), 0);
        let earned = row([picture, label(CAPTION, cast::last_earned(rider))]).gap(3).centred();
        [label(BODY.centred(), rider.act.name).cut_after(2).optional(), earned]
    };
    let acts = column(riders.iter().flat_map(act));
    // Translators: The heading of what each act earned in the round just played.
    (!riders.is_empty()).then(|| plaques::plaque(text!("EARNED"), acts))
}

fn boss_plaque<'a>(booking: Booking, next: Round, look: Look) -> Node<'a> {
    let when = text!("in round {round}", round = (next.night() + 1) * ROUNDS_IN_A_NIGHT);
    let when = (!next.is_boss() && !look.is_tall()).then(|| label(QUIET.centred(), when));
    let name = booking.boss.map(|boss| label(BODY.centred(), boss_name(boss.kind)));
    let about = booking
        .house
        .filter(|_| !look.is_tall())
        .map(|it| label(QUIET.centred(), house_text(it)).optional());
    plaques::plaque(
        text!("BOSS"),
        column(nodes![when, name, booking.house.map(house_rule), about]).gap(2),
    )
}

fn house_rule<'a>(rule: HouseRule) -> Node<'a> {
    let name = label(Style::small(Colour::Orange).centred(), house_name(rule)).cut_after(2);
    flow([sprite(Sprite::HouseRules, rule as usize), name]).gap(2).centred()
}

fn hearts_and_purse<'a>(game: &ParadeGame, round: Round) -> Node<'a> {
    let (run, last) = (game.state(), game.state().config.last_round());
    let number = round.0 + 1;
    let round = if round > last { number.into() } else { words::fraction(number, last.0 + 1) };
    let purse = row([sprite(Sprite::RingPurse, 0), label(BODY, game.purse().0)]).gap(1).centred();
    let both = flow([row([plaques::hearts(run.hearts, MOST_HEARTS).gap(0), net(game)]), purse])
        .gap(1)
        .centred();
    plaques::plaque(text!("Round {round}", round = round), both)
}

/// The net is a fourth heart, which goes first. Its room is kept, so that nothing moves.
fn net<'a>(game: &ParadeGame) -> Node<'a> {
    let is_up = game.ring().has_net() || game.is_between_rounds();
    let heart = art(8, 8, move |list, area| {
        if is_up {
            list.painted(Sprite::Heart, 0, area.centre(), Paint::Solid(Colour::Sky));
        }
    });
    game.state().config.difficulty.has_net.then_some(heart).into()
}

/// In an ovation the gauge is for the next prize.
fn applause<'a>(ring: &Ring) -> Node<'a> {
    let (earned, goal, colour) = match ring.ovation() {
        None => {
            // The hearts of a boss that applause hurts make one long gauge.
            let (taken, target) = match ring.boss().filter(|boss| !boss.spec.has_guard) {
                Some(boss) => (u64::from(boss::HEARTS - boss.hearts), ring.whole_target()),
                None => (0, ring.target()),
            };
            let mut earned = ring.earned();
            earned += Score(ring.target().0.saturating_mul(taken));
            (earned.min(target), Some(target.0), Colour::Green)
        }
        Some(ovation) => {
            let prize = ring.prizes().get(ovation.prizes_won);
            (
                ring.applause(),
                prize.map(|it| ring.whole_target().0.saturating_mul(it.0)),
                Colour::Gold,
            )
        }
    };
    let caption = match (goal.map(Text::short), ring.ovation()) {
        (Some(target), None) => text!("of {target}", target = target),
        (Some(target), Some(_)) => text!("next {target}", target = target),
        (None, _) => text!("Bravo!"),
    };
    let lines = column([
        plaques::value(Colour::White, Text::short(earned.0)),
        parts::gauge(40, earned.0, goal.unwrap_or(1), colour).pad(2, 0),
        label(QUIET.centred(), caption),
    ]);
    plaques::plaque(text!("APPLAUSE"), lines)
}

fn time_left<'a>(ring: &Ring) -> Node<'a> {
    let (caption, left, whole, (ink, bar)) = match (ring.ovation(), ring.time_left()) {
        (Some(it), _) => (text!("OVATION"), it.left, it.length, (Colour::Cream, Colour::Gold)),
        (None, left) => {
            let colours = if left < FINAL_SECONDS {
                (Colour::Orange, Colour::Red)
            } else {
                (Colour::White, Colour::Sky)
            };
            (text!("TIME LEFT"), left, ring.time_limit(), colours)
        }
    };
    let lines = column([
        plaques::value(ink, text!("{seconds} s", seconds = left.seconds_left())),
        parts::gauge(40, left.0.into(), whole.0.into(), bar).pad(2, 0),
    ]);
    plaques::plaque(caption, lines)
}

/// The three things whose product is the applause a second.
fn factors<'a>(ring: &Ring, seen: &Reactions, look: Look) -> Node<'a> {
    // Translators: Bricks a second, in about six letters.
    let pace = text!("{bricks}/s", bricks = seen.bricks_a_second());
    let values = [pace, Text::short(ring.plain_worth()), cast::times(ring.best_multiplier())];
    let all = Factor::ALL.into_iter().zip(values).map(|(factor, value)| {
        column([cards::factor(factor), plaques::value(cast::factor_colour(factor), value)])
            .centred()
            .grow()
    });
    // Upright they have a whole row, so that the plaques do not move about as the numbers grow.
    let all = if look.is_tall() { row(all).gap(6).wide(FIELD.w - 8) } else { column(all).gap(1) };
    all.pad(3, 3).on(widgets::plaque)
}

/// The balls in the mouth are bright, and those that are out are dark.
fn draw_balls(list: &mut DrawList, area: Rect, ring: &Ring) {
    let out = ring.balls().iter().filter(|ball| ball.kind == BallKind::Own).map(|_| None);
    let balls: Vec<Option<BallMake>> =
        ring.mouth().iter().map(|held| Some(held.make)).chain(out).collect();
    let gaps = balls.len() as i32 - 1;
    let pitch = ((area.w - 10) / gaps.max(1)).min(11);
    for (index, ball) in (0..).zip(balls) {
        let at = area.centre().moved(pitch * index - pitch * gaps / 2, 0);
        match ball.map(cast::ball_picture) {
            Some((sprite, frame)) => list.centred(sprite, frame, at),
            None => list.painted(Sprite::RingTwin, 0, at, Paint::Solid(Colour::Violet)),
        }
    }
}

fn troupe<'a>(game: &'a ParadeGame, seen: &Reactions) -> Node<'a> {
    let (troupe, ring) = (&game.state().troupe, game.ring());
    let riders = (0..troupe.riders.len()).map(|place| {
        let rider = troupe.performing(place);
        let is_acting = seen.riders_acted[place].within(seen.effects.now(), TURN_TIME).is_some();
        let paint = if ring.is_silent(place) { Paint::Dimmed } else { Paint::Own };
        build::badge(rider, is_acting.into(), paint).wide(19)
    });
    let balls = art(56, 11, |list, area| draw_balls(list, area, ring));
    flow([balls].into_iter().chain(riders)).centred().pad(3, 3).on(widgets::plaque)
}
