//! Duel: each side's panel, the countdown, the closing walls and how a round ended.

use super::RIVALS;
use super::rules::{COUNTDOWN_BEAT, DuelGame, Phase, RING_WARNING, ROUNDS_TO_WIN, Rival, Verdict};
use crate::audio::{Cue, Intensity};
use crate::core::{Seat, Ticks};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::keys::{Key, KeySet};
use crate::kit::snakes::rules::{Event, Hazard};
use crate::kit::snakes::view::skins::Skin;
use crate::kit::snakes::view::{BoardView, Plot, Pose};
use crate::ui::hud::{self, BoothColours, Column};
use crate::ui::widgets::{self, BODY, HEADING, Hint, QUIET};
use crate::ui::{Ending, LOCAL_FIELD, View, ViewContext, blink};

#[derive(Default)]
pub struct DuelView(BoardView);

/// Each snake is named for its pattern, which needs no colour to tell.
fn snake_name(seat: Seat) -> &'static str {
    match seat {
        Seat::FIRST => "Spots",
        _ => "Stripes",
    }
}

fn who_steers(game: &DuelGame, seat: Seat) -> &'static str {
    match (seat, game.rival()) {
        (Seat::FIRST, Rival::Human) => "Player 1",
        (Seat::FIRST, _) => "You",
        (_, Rival::Human) => RIVALS[0].label,
        (_, Rival::Computer(strength)) => RIVALS[1 + strength as usize].label,
    }
}

/// Against the computer the player is addressed. Otherwise each snake is named.
fn subject(game: &DuelGame, seat: Seat) -> &'static str {
    match (seat, game.rival()) {
        (_, Rival::Human) => snake_name(seat),
        (Seat::FIRST, _) => "You",
        _ => "Your rival",
    }
}

fn wins(game: &DuelGame, winner: Seat, what: &str) -> String {
    let who = subject(game, winner);
    format!("{who} {} the {what}", if who == "You" { "win" } else { "wins" })
}

fn cause(game: &DuelGame, verdict: &Verdict) -> String {
    let outcome =
        if verdict.winner.is_some() { "The longer snake wins." } else { "The lengths are equal." };
    match verdict.crashes[..] {
        [crash] => {
            let deed = match crash.hazard {
                Hazard::Wall => "ran into a wall",
                Hazard::ClosingWall => "got caught by the closing walls",
                Hazard::OwnBody => "ran out of room",
                Hazard::OtherBody | Hazard::HeadOn => "ran into the other snake",
            };
            format!("{} {deed}.", subject(game, crash.seat))
        }
        [crash, _] if crash.hazard == Hazard::HeadOn => format!("Head on! {outcome}"),
        _ => format!("Both crashed. {outcome}"),
    }
}

impl View<DuelGame> for DuelView {
    fn react(&mut self, game: &DuelGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.0.react(game.board(), events, cues);
    }

    fn draw(&self, game: &DuelGame, context: &ViewContext, list: &mut DrawList) {
        let age = self.0.effects.now();
        draw_panels(list, game, context, age);
        let messages = |list: &mut DrawList| match (game.phase(), game.verdict()) {
            (Phase::Lobby, _) if context.prompting => draw_goal(list),
            (Phase::Countdown(left), _) => draw_countdown(list, game, left),
            (Phase::Review(_), Some(verdict)) => draw_verdict(list, game, verdict),
            _ => {}
        };
        self.0.draw(
            list,
            game.board(),
            context,
            |list| draw_ring_warning(list, game, age),
            messages,
        );
    }

    fn draw_ghost(game: &DuelGame, list: &mut DrawList) {
        Pose::of(game.board(), Seat::FIRST, Ticks::ZERO).draw_faintly(list);
    }

    fn ending(&self, game: &DuelGame) -> Ending {
        let winner = game.verdict().and_then(|verdict| verdict.winner).unwrap_or(Seat::FIRST);
        Ending {
            headline: wins(game, winner, "match!").to_uppercase(),
            cause: game.verdict().map(|verdict| cause(game, verdict)).unwrap_or_default(),
            hold: Ticks::millis(1200),
        }
    }

    fn intensity(&self, game: &DuelGame) -> Intensity {
        let most_wins = game.board().seats().map(|seat| game.wins(seat)).max();
        Intensity::at_share(most_wins.unwrap_or(0), ROUNDS_TO_WIN)
    }

    fn is_urgent(&self, game: &DuelGame) -> bool {
        game.until_ring() <= Ticks::seconds(3)
    }
}

fn plot(game: &DuelGame) -> Plot {
    Plot::of(game.board().maze())
}

fn draw_side(list: &mut DrawList, column: &mut Column, game: &DuelGame, seat: Seat) {
    let area = column.plaque(list, &snake_name(seat).to_uppercase(), 53);
    Pose::draw_portrait(list, Skin::of(seat), area.row(0, 16).centre());
    list.text(area.row(18, 10), BODY.centred(), who_steers(game, seat));
    list.text(
        area.row(28, 10),
        QUIET.centred(),
        &format!("Length {}", game.board().snake_of(seat).length()),
    );
    for round in 0..ROUNDS_TO_WIN {
        let paint = if round < game.wins(seat) { Paint::Own } else { Paint::Solid(Colour::Indigo) };
        list.painted(
            Sprite::Star,
            0,
            area.row(39, 14).centre().moved(17 * (round as i32 - 1), 0),
            paint,
        );
    }
}

fn draw_panels(list: &mut DrawList, game: &DuelGame, context: &ViewContext, age: Ticks) {
    let (mut left, mut right) = hud::booth(list, BoothColours::PURPLE, age);
    draw_side(list, &mut left, game, Seat::FIRST);
    draw_side(list, &mut right, game, Seat::SECOND);
    left.figure(list, "ROUND", &(game.round() + 1).to_string());
    left.lines(list, "WALLS", &[&format!("in {} s", game.until_ring().seconds_left())]);
    if game.rival() != Rival::Human {
        right.record(list, context);
    }
    if context.watching_keys.is_none() {
        left.hints(list, &[context.steering(KeySet::FIRST, "Steer")]);
    }
    let second = (game.rival() == Rival::Human).then(|| context.steering(KeySet::SECOND, "Steer"));
    right.keys(list, context, second.into_iter().collect());
}

fn draw_goal(list: &mut DrawList) {
    let start = Hint::new([Key::ENTER], "to start");
    hud::strip(list, 3, "Outlast the other snake. Win three rounds.", &[start]);
}

fn draw_countdown(list: &mut DrawList, game: &DuelGame, left: Ticks) {
    hud::countdown(list, LOCAL_FIELD.centre(), left.0.div_ceil(COUNTDOWN_BEAT.0));
    for seat in game.board().seats() {
        let snake = game.board().snake_of(seat);
        let (head, way) = (plot(game).centre_of(snake.head()), snake.next_heading());
        if let Some((way, (dx, dy))) = way.map(|way| (way, way.delta())) {
            list.centred(Sprite::Pointer, way as usize, head + Point::new(dx * 17, dy * 17));
        }
        let mut tag = Rect::around(head.moved(0, if head.y < 36 { 28 } else { -28 }), 60, 8);
        tag.x = tag.x.clamp(0, LOCAL_FIELD.w - tag.w);
        list.text(tag, Style::small(Colour::Cream).centred().outlined(), who_steers(game, seat));
    }
}

/// Stands clear of the crash, which is what the players want to see.
fn draw_verdict(list: &mut DrawList, game: &DuelGame, verdict: &Verdict) {
    let crash_is_high =
        verdict.crashes.iter().any(|crash| plot(game).centre_of(crash.from).y < LOCAL_FIELD.h / 2);
    let area =
        Rect::around(LOCAL_FIELD.centre().moved(0, if crash_is_high { 84 } else { -84 }), 230, 38);
    widgets::plaque(list, area);
    let headline = verdict.winner.map_or("A draw".into(), |winner| wins(game, winner, "round"));
    list.text(area.row(6, 12), HEADING.centred(), &headline);
    list.text(area.row(23, 10), BODY.centred(), &cause(game, verdict));
}

fn draw_ring_warning(list: &mut DrawList, game: &DuelGame, age: Ticks) {
    if game.phase() == Phase::Running && game.until_ring() <= RING_WARNING {
        let colour = if blink(age) { Colour::Red } else { Colour::Crimson };
        for cell in game.board().maze().cells().filter(|&cell| game.rings_before(cell) == 0) {
            let square = plot(game).area_of(cell);
            list.fill(square, Colour::Cocoa);
            list.tile(Sprite::Hatching, 0, square, Paint::Solid(colour));
        }
    }
}
