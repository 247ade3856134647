//! The side panels: the run on the left, and the balls and the troupe on the right.

use super::FINAL_SECONDS;
use super::cast::{self, HEAT_COLOURS, heat};
use super::reactions::{Reactions, TURN_TIME};
use crate::core::Score;
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::{MOST_HEARTS, Multiplier, ParadeGame, Phase, Ring, Round};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::text::{Text, text};
use crate::ui::booth::{BoothColours, Panels};
use crate::ui::layout::{Node, art, column, flow, label, row, sprite};
use crate::ui::widgets::{BODY, QUIET};
use crate::ui::{ViewContext, parts, plaques, words};

/// A score in few letters, such as `950`, `12000` or `340k`.
pub fn short(Score(points): Score) -> Text {
    match points {
        ..100_000 => points.into(),
        // Translators: Thousands, in a letter or two.
        100_000..100_000_000 => text!("{thousands}k", thousands = points / 1000),
        _ => text!("{millions}M", millions = points / 1_000_000),
    }
}

pub fn of<'a>(game: &'a ParadeGame, context: &ViewContext, seen: &'a Reactions) -> Panels<'a> {
    let (ring, mut panels) =
        (game.ring(), Panels { colours: BoothColours::AMBER, ..Panels::default() });
    panels.left.push(hearts_and_purse(game));
    if !matches!(game.phase(), Phase::Shop(_)) {
        panels.left.extend([applause(ring), time_left(ring)]);
        panels.right.extend([balls(ring, seen, context.reduced_motion), troupe(game, seen)]);
    }
    if context.look.is_tall() { &mut panels.right } else { &mut panels.left }
        .push(context.record_plaque());
    panels
}

fn hearts_and_purse<'a>(game: &ParadeGame) -> Node<'a> {
    let (run, number) = (game.state(), game.state().round.0 + 1);
    let round = if run.round.is_encore() {
        number.into()
    } else {
        words::fraction(number, Round::LAST.0 + 1)
    };
    let purse = row([sprite(Sprite::RingPurse, 0), label(BODY, game.purse().0)]).gap(2).centred();
    let both = flow([plaques::hearts(run.hearts, MOST_HEARTS), purse]).gap(12).centred();
    plaques::plaque(text!("Round {round}", round = round), both)
}

fn applause<'a>(ring: &Ring) -> Node<'a> {
    let (earned, target) = (ring.earned().min(ring.target()), ring.target());
    let lines = column([
        plaques::value(Colour::White, short(earned)),
        parts::gauge(40, earned.0, target.0, Colour::Green).pad(2, 0),
        label(QUIET.centred(), text!("of {target}", target = short(target))),
    ]);
    plaques::plaque(text!("APPLAUSE"), lines)
}

fn time_left<'a>(ring: &Ring) -> Node<'a> {
    let left = ring.time_left();
    let (ink, bar) = if left < FINAL_SECONDS {
        (Colour::Orange, Colour::Red)
    } else {
        (Colour::White, Colour::Sky)
    };
    let gauge = parts::gauge(30, left.0.into(), ring.time_limit().0.into(), bar).grow();
    let lines = column([
        plaques::value(ink, text!("{seconds} s", seconds = left.seconds_left())),
        row([sprite(Sprite::RingNote, 0), gauge]).gap(2).pad(1, 0),
    ]);
    plaques::plaque(text!("TIME LEFT"), lines)
}

/// The balls, the best multiplier in the air with bulbs that light as it grows, and a brick's worth.
fn balls<'a>(ring: &'a Ring, seen: &'a Reactions, is_calm: bool) -> Node<'a> {
    let best = ring.best_multiplier();
    let multiplier = art(56, 16, move |list, area| {
        let leap = if is_calm { 0 } else { seen.raised.leap(seen.effects.now(), 2) };
        list.text(
            area.moved(0, -leap),
            Style::large(HEAT_COLOURS[heat(best)]).centred(),
            cast::times(best),
        );
        for bulb in 0..heat(best) as i32 {
            for x in [area.x + 3, area.right() - 4] {
                list.centred(Sprite::Bulb, 0, Point::new(x, area.bottom() - 3 - 5 * bulb));
            }
        }
    });
    let worth = match seen.last_applause {
        Some(applause) => label(QUIET.centred(), text!("brick: {worth}", worth = applause.worth)),
        None => art(0, 10, |_, _| {}),
    };
    plaques::plaque(
        text!("BALLS"),
        column([art(56, 10, |list, area| draw_balls(list, area, ring)), multiplier, worth]),
    )
}

/// The balls in the mouth are bright, and those that are out are dark.
fn draw_balls(list: &mut DrawList, area: Rect, ring: &Ring) {
    let out = ring.balls().iter().filter(|ball| ball.kind == BallKind::Own).map(|_| None);
    let balls: Vec<Option<Multiplier>> =
        ring.mouth().iter().copied().map(Some).chain(out).collect();
    let gaps = balls.len() as i32 - 1;
    let pitch = ((area.w - 10) / gaps.max(1)).min(11);
    for (index, ball) in (0..).zip(balls) {
        let at = area.centre().moved(pitch * index - pitch * gaps / 2, 0);
        match ball {
            Some(multiplier) => list.centred(Sprite::RingBall, heat(multiplier), at),
            None => list.painted(Sprite::RingTwin, 0, at, Paint::Solid(Colour::Violet)),
        }
    }
}

fn troupe<'a>(game: &ParadeGame, seen: &Reactions) -> Node<'a> {
    let troupe = &game.state().troupe;
    let riders = (0..troupe.0.len()).map(|place| {
        let rider = troupe.performing(place);
        let is_acting = seen.riders_acted[place].within(seen.effects.now(), TURN_TIME).is_some();
        art(19, 17, move |list, area| {
            list.centred(cast::rider_of(rider.act), is_acting.into(), area.row(0, 14).centre());
            let stars = rider.stars.0 as i32;
            for star in 0..stars {
                list.fill(area.column(10 - 2 * stars + 4 * star, 2).row(15, 2), Colour::Gold);
            }
        })
    });
    let riders = flow(riders).centred();
    if riders.is_nothing() { riders } else { plaques::plaque(text!("ACTS"), riders) }
}
