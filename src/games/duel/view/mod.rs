//! Duel's field: the countdown, the closing walls and how a round ended.

mod panels;
mod slow_replay;
mod words;

use self::slow_replay::SlowReplay;
use self::words::{cause, who_steers, wins_the_match, wins_the_round};
use super::rules::{
    COUNTDOWN_BEAT, Contestant, DuelGame, Phase, RING_WARNING, ROUNDS_TO_WIN, RoundResult,
};
use crate::audio::{Cue, Intensity};
use crate::catalogue::{HelpItem, HelpPage};
use crate::core::{Seat, Ticks};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::keys::{Controller, Key};
use crate::kit::keys::{RELEASE_KEY, SHOOT_KEY};
use crate::kit::snakes::rules::{Event, PickUp};
use crate::kit::snakes::view::{BoardView, Plot, Pose, pick_ups};
use crate::text::{Text, message, text};
use crate::ui::booth::{Card, Panels};
use crate::ui::prompt::{Keycap, Prompt, Tone};
use crate::ui::{Ending, FIELD, View, ViewContext, blink, plaques};

pub const PICK_UPS_HELP: HelpPage = HelpPage {
    name: message!("Duel's pick-ups"),
    items: || {
        let item = |kind| {
            let about = Text::joined([pick_ups::effect(kind), pick_ups::answer(kind)], " ");
            HelpItem::new(pick_ups::name(kind), about, move |list, at, _| {
                pick_ups::draw_token(list, kind, at)
            })
        };
        PickUp::ALL.map(item).into()
    },
    tip: message!("Each acts as you eat it. A turning ring shows where the next will land."),
};

#[derive(Default)]
pub struct DuelView {
    board: BoardView,
    replay: SlowReplay,
}

impl View<DuelGame> for DuelView {
    fn react(&mut self, game: &DuelGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.board.react(game.board(), events, cues);
        self.replay.follow(game, events);
    }

    fn age(&self) -> Ticks {
        self.board.effects.now()
    }

    fn draw_field(&self, game: &DuelGame, context: &ViewContext, list: &mut DrawList) {
        if self.replay.draw(list, game, context) {
            return;
        }
        self.board
            .draw(list, game.board(), context, |list| draw_ring_warning(list, game, self.age()));
        if let Phase::Countdown(_) = game.phase() {
            draw_starters(list, game, context);
        }
    }

    fn panels<'a>(&'a self, game: &'a DuelGame, context: &'a ViewContext) -> Panels<'a> {
        let mut panels = panels::of(game, context);
        panels.cards.extend(match (game.phase(), game.round_result()) {
            (Phase::Lobby, _) if context.prompting => Some(goal_card(game, context)),
            (Phase::Countdown(left), _) => {
                Some(Card::at(FIELD.h / 2, plaques::countdown(left.0.div_ceil(COUNTDOWN_BEAT.0))))
            }
            (Phase::Review(_), Some(result)) => Some(result_card(game, result, context)),
            (Phase::Running, _) if game.is_hurried() => Some(hurry_card(context)),
            _ => None,
        });
        panels
    }

    fn draw_ghost(game: &DuelGame, list: &mut DrawList) {
        Pose::of(game.board(), Seat::FIRST, Ticks::ZERO).draw_faintly(list);
    }

    fn ending(&self, game: &DuelGame) -> Ending {
        let winner = game.round_result().and_then(|result| result.winner).unwrap_or(Seat::FIRST);
        Ending {
            headline: wins_the_match(game, winner),
            cause: game.round_result().map_or(Text::NONE, |result| cause(game, result)),
            hold: slow_replay::END + Ticks::millis(300),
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

fn goal_card<'a>(game: &DuelGame, context: &ViewContext) -> Card<'a> {
    let mut start = Prompt { tone: Tone::Main, ..context.button(&RELEASE_KEY, text!("Start")) };
    if context.look.device.pad_style().is_none() {
        start.keys = vec![Keycap { name: context.layout.name(Key::ENTER), action: None }];
    }
    let goal = match game.players().len() {
        2 => text!("Outlast the other snake. Win three rounds."),
        _ => text!("Outlast the other snakes. Win three rounds."),
    };
    let people = game.players().iter().filter(|&&it| it == Contestant::Person).count();
    let how = if context.look.is_touch() && people > 1 {
        text!("Each of you swipes on your own side.")
    } else if context.has_pads {
        text!("A press on a pad takes a seat.")
    } else {
        Text::NONE
    };
    let pads = context.controllers.iter().filter(|(_, it)| matches!(it, Controller::Pad(_)));
    let is_unset = people == 2 && game.players().len() == 2 && pads.count() < 2;
    let alone = if is_unset { text!("Alone? Make Stripes a rival.") } else { Text::NONE };
    Card::advice(0, plaques::strip(context.look, Text::joined([goal, how, alone], " "), &[start]))
}

/// Says who steers each snake, and which way it will set off.
fn draw_starters(list: &mut DrawList, game: &DuelGame, context: &ViewContext) {
    for seat in game.board().seats() {
        let snake = game.board().snake_of(seat);
        let head = plot(game).centre_of(snake.head());
        if let Some(way) = snake.next_heading() {
            let (dx, dy) = way.delta();
            list.centred(Sprite::Pointer, way as usize, head + Point::new(dx * 17, dy * 17));
        }
        let is_own = context.own_seat == Some(seat);
        let style = if is_own { Style::large(Colour::Gold) } else { Style::small(Colour::Cream) };
        let (style, words) = (style.centred().outlined(), who_steers(game, seat, context));
        let width = list.font(style).width_in(list.look.language, &words);
        let mut tag = Rect::around(head.moved(0, if head.y < 36 { 28 } else { -28 }), width, 8);
        tag.x = tag.x.min(FIELD.w - tag.w - 2).max(2);
        list.text(tag, style, words);
    }
}

/// Says how a round ended, clear of the crash, which is what the players want to see.
fn result_card<'a>(game: &DuelGame, result: &RoundResult, context: &ViewContext) -> Card<'a> {
    let crash_is_high =
        result.crashes.iter().any(|crash| plot(game).centre_of(crash.from).y < FIELD.h / 2);
    let headline = result.winner.map_or(text!("A draw"), |winner| wins_the_round(game, winner));
    let y = FIELD.h * if crash_is_high { 5 } else { 1 } / 6;
    let can_skip = context.prompting && game.has_skipping();
    let skip = can_skip.then(|| plaques::prompt_line(context.look, &[skip_prompt(context)]));
    Card::advice(y, plaques::banner(headline, cause(game, result), skip.into()))
}

fn skip_prompt(context: &ViewContext) -> Prompt {
    context.button(&SHOOT_KEY, text!("Skip"))
}

fn hurry_card<'a>(context: &ViewContext) -> Card<'a> {
    let skip = Vec::from_iter(context.prompting.then(|| skip_prompt(context)));
    Card::advice(FIELD.h, plaques::strip(context.look, text!("Only computers are left."), &skip))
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
