//! Duel's field: the countdown, the closing walls and how a round ended.

mod panels;
mod words;

use self::words::{cause, who_steers, wins_the_match, wins_the_round};
use super::rules::{COUNTDOWN_BEAT, DuelGame, Phase, RING_WARNING, ROUNDS_TO_WIN, RoundResult};
use crate::audio::{Cue, Intensity};
use crate::core::{Seat, Ticks};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::keys::Key;
use crate::kit::snakes::rules::Event;
use crate::kit::snakes::view::{BoardView, Plot, Pose};
use crate::text::{Text, message, text};
use crate::ui::widgets::{self, BODY, HEADING, Hint};
use crate::ui::{Ending, LOCAL_FIELD, View, ViewContext, blink, hud};

#[derive(Default)]
pub struct DuelView(BoardView);

impl View<DuelGame> for DuelView {
    fn react(&mut self, game: &DuelGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.0.react(game.board(), events, cues);
    }

    fn draw(&self, game: &DuelGame, context: &ViewContext, list: &mut DrawList) {
        let age = self.0.effects.now();
        panels::draw(list, game, context, age);
        let messages = |list: &mut DrawList| match (game.phase(), game.round_result()) {
            (Phase::Lobby, _) if context.prompting => draw_goal(list, game),
            (Phase::Countdown(left), _) => draw_countdown(list, game, left),
            (Phase::Review(_), Some(result)) => draw_round_result(list, game, result),
            _ => {}
        };
        let warning = |list: &mut DrawList| draw_ring_warning(list, game, age);
        self.0.draw(list, game.board(), context, warning, messages);
    }

    fn draw_ghost(game: &DuelGame, list: &mut DrawList) {
        Pose::of(game.board(), Seat::FIRST, Ticks::ZERO).draw_faintly(list);
    }

    fn ending(&self, game: &DuelGame) -> Ending {
        let winner = game.round_result().and_then(|result| result.winner).unwrap_or(Seat::FIRST);
        Ending {
            headline: wins_the_match(game, winner),
            cause: game.round_result().map_or(Text::NONE, |result| cause(game, result)),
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

fn draw_goal(list: &mut DrawList, game: &DuelGame) {
    let start = Hint::new([Key::ENTER], message!("to start"));
    let goal = if game.players().len() > 2 {
        message!("Outlast the other snakes. Win three rounds.")
    } else {
        message!("Outlast the other snake. Win three rounds.")
    };
    hud::strip(list, 3, goal, &[start]);
}

fn draw_countdown(list: &mut DrawList, game: &DuelGame, left: Ticks) {
    hud::countdown(list, LOCAL_FIELD.centre(), left.0.div_ceil(COUNTDOWN_BEAT.0));
    for seat in game.board().seats() {
        let snake = game.board().snake_of(seat);
        let head = plot(game).centre_of(snake.head());
        if let Some(way) = snake.next_heading() {
            let (dx, dy) = way.delta();
            list.centred(Sprite::Pointer, way as usize, head + Point::new(dx * 17, dy * 17));
        }
        let mut tag = Rect::around(head.moved(0, if head.y < 36 { 28 } else { -28 }), 60, 8);
        tag.x = tag.x.clamp(0, LOCAL_FIELD.w - tag.w);
        list.text(tag, Style::small(Colour::Cream).centred().outlined(), who_steers(game, seat));
    }
}

/// Says how a round ended, clear of the crash, which is what the players want to see.
fn draw_round_result(list: &mut DrawList, game: &DuelGame, result: &RoundResult) {
    let crash_is_high =
        result.crashes.iter().any(|crash| plot(game).centre_of(crash.from).y < LOCAL_FIELD.h / 2);
    let area =
        Rect::around(LOCAL_FIELD.centre().moved(0, if crash_is_high { 84 } else { -84 }), 230, 38);
    widgets::plaque(list, area);
    let headline = result.winner.map_or(text!("A draw"), |winner| wins_the_round(game, winner));
    list.text(area.row(6, 12), HEADING.centred(), headline);
    list.text(area.row(23, 10), BODY.centred(), cause(game, result));
}

fn draw_ring_warning(list: &mut DrawList, game: &DuelGame, age: Ticks) {
    if game.phase() == Phase::Running && game.until_ring() <= RING_WARNING {
        let colour = if blink(age) { Colour::Red } else { Colour::Crimson };
        for cell in game.board().maze().cells().filter(|&cell| game.is_closing(cell)) {
            let square = plot(game).area_of(cell);
            list.fill(square, Colour::Cocoa);
            list.tile(Sprite::Hatching, 0, square, Paint::Solid(colour));
        }
    }
}
