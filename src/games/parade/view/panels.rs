//! The side panels: the run on the left, and the balls and the troupe on the right.

use super::FINAL_SECONDS;
use super::cast::{self, HEAT_COLOURS, heat};
use super::reactions::{Reactions, TURN_TIME};
use crate::core::Score;
use crate::games::parade::rules::ball::BallKind;
use crate::games::parade::rules::{MOST_HEARTS, Multiplier, ParadeGame, Phase, Ring, Round};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::keys::KeySet;
use crate::kit::keys::SHOOT_KEY;
use crate::text::{Text, message, text};
use crate::ui::ViewContext;
use crate::ui::hud::{self, BoothColours, Column};
use crate::ui::widgets::{self, BODY, LINE, QUIET};

const AMBER_STRIPES: BoothColours = BoothColours(4);

/// A score in few letters, such as `950`, `12000` or `340k`.
pub fn short(Score(points): Score) -> Text {
    match points {
        ..100_000 => points.into(),
        // Translators: Thousands, in a letter or two.
        100_000..100_000_000 => text!("{thousands}k", thousands = points / 1000),
        _ => text!("{millions}M", millions = points / 1_000_000),
    }
}

pub fn draw(list: &mut DrawList, game: &ParadeGame, context: &ViewContext, seen: &Reactions) {
    let ring = game.ring();
    let (mut left, mut right) = hud::booth(list, AMBER_STRIPES, seen.effects.now());
    let is_in_shop = matches!(game.phase(), Phase::Shop(_));
    draw_hearts_and_purse(list, &mut left, game);
    if !is_in_shop {
        draw_applause(list, &mut left, ring);
        draw_time_left(list, &mut left, ring);
        let area = right.plaque(list, message!("BALLS"), 37);
        draw_balls(list, area.row(0, 10), ring);
        draw_multiplier(list, area.below(12), ring, seen, context.reduced_motion);
        draw_troupe(list, &mut right, game, seen);
    }
    left.record(list, context);
    let keys = [
        context.steering(KeySet::FIRST, message!("Steer")),
        context.hint(&SHOOT_KEY, message!("Spit")),
    ];
    right.keys(list, context, if is_in_shop { Vec::new() } else { keys.into() });
}

fn draw_hearts_and_purse(list: &mut DrawList, column: &mut Column, game: &ParadeGame) {
    let run = game.state();
    let round = run.round.0 + 1;
    let caption = if run.round.is_encore() {
        text!("Round {round}", round = round)
    } else {
        text!("Round {round}/{rounds}", round = round, rounds = Round::LAST.0 + 1)
    };
    let area = column.plaque(list, caption, 20);
    for heart in 0..MOST_HEARTS {
        let at = area.row(0, LINE).centre().moved(11 * heart as i32 - 11, 0);
        list.centred(Sprite::Heart, usize::from(heart >= run.hearts), at);
    }
    let purse = list.text(area.row(11, LINE).moved(5, 0), BODY.centred(), game.purse().0);
    list.centred(Sprite::RingPurse, 0, Point::new(purse.x - 7, purse.centre().y - 1));
}

fn draw_applause(list: &mut DrawList, column: &mut Column, ring: &Ring) {
    let area = column.plaque(list, message!("APPLAUSE"), 30);
    let earned = ring.earned().min(ring.target());
    hud::figure(list, area.row(0, 12), short(earned));
    let gauge = area.inset(2, 0).row(14, 4);
    let filled = u128::from(earned.0) * gauge.w as u128 / u128::from(ring.target().0);
    widgets::bar(list, gauge, filled as i32, Colour::Green);
    // Translators: Under the applause so far: how much is needed.
    let target = text!("of {target}", target = short(ring.target()));
    list.text(area.row(20, LINE), QUIET.centred(), target);
}

fn draw_time_left(list: &mut DrawList, column: &mut Column, ring: &Ring) {
    let (area, left) = (column.plaque(list, message!("TIME LEFT"), 19), ring.time_left());
    let colour = if left < FINAL_SECONDS { Colour::Orange } else { Colour::White };
    list.text(
        area.row(0, 12),
        Style::large(colour).centred(),
        text!("{seconds} s", seconds = left.seconds_left()),
    );
    let gauge = area.inset(2, 0).row(14, 4).after(9);
    list.sprite(Sprite::RingNote, 0, gauge.corner().moved(-10, -4));
    widgets::bar(
        list,
        gauge,
        left.share(ring.time_limit(), gauge.w),
        if left < FINAL_SECONDS { Colour::Red } else { Colour::Sky },
    );
}

/// The best multiplier in the air, with bulbs that light as it grows, and the last brick's worth.
fn draw_multiplier(list: &mut DrawList, area: Rect, ring: &Ring, seen: &Reactions, is_calm: bool) {
    let best = ring.best_multiplier();
    let leap = if is_calm { 0 } else { seen.raised.leap(seen.effects.now(), 2) };
    let figure = area.row(2, 12);
    list.text(
        figure.moved(0, -leap),
        Style::large(HEAT_COLOURS[heat(best)]).centred(),
        cast::times(best),
    );
    for bulb in 0..heat(best) as i32 {
        for x in [area.x + 3, area.right() - 4] {
            list.centred(Sprite::Bulb, 0, Point::new(x, area.y + 12 - 5 * bulb));
        }
    }
    // Translators: What the last brick was worth.
    let worth = seen.last_applause.map(|applause| text!("brick: {worth}", worth = applause.worth));
    list.text(area.row(16, LINE - 1), QUIET.centred(), worth.unwrap_or(Text::NONE));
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

fn draw_troupe(list: &mut DrawList, column: &mut Column, game: &ParadeGame, seen: &Reactions) {
    let troupe = &game.state().troupe;
    let riders = Vec::from_iter((0..troupe.0.len()).map(|place| troupe.performing(place)));
    if riders.is_empty() {
        return;
    }
    let area = column.plaque(list, message!("ACTS"), 18 * riders.len().div_ceil(3) as i32 - 2);
    for (place, rider) in riders.iter().enumerate() {
        let cell =
            area.column(1 + 19 * (place as i32 % 3), 17).row(18 * (place as i32 / 3) - 1, 14);
        let is_acting = seen.riders_acted[place].within(seen.effects.now(), TURN_TIME).is_some();
        list.centred(cast::rider_of(rider.act), is_acting.into(), cell.centre());
        for star in 0..rider.stars.0 as i32 {
            list.fill(
                Rect::new(
                    cell.x + 9 - 2 * rider.stars.0 as i32 + 4 * star,
                    cell.bottom() + 1,
                    2,
                    2,
                ),
                Colour::Gold,
            );
        }
    }
}
