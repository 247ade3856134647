//! The last moments before a round's last crash, shown again slowly.

use std::collections::VecDeque;

use crate::core::Ticks;
use crate::games::duel::rules::{DuelGame, Phase};
use crate::gfx::{Colour, DrawList, Rect, Sprite, Style};
use crate::kit::snakes::rules::{Board, Event};
use crate::kit::snakes::view::{BoardView, Plot, pick_ups};
use crate::text::text;
use crate::ui::{FIELD, ViewContext};

/// The crash itself stays in sight for this long first.
const DELAY: Ticks = Ticks::millis(550);
const LENGTH: Ticks = Ticks::millis(1700);
/// When it has all been shown.
pub const END: Ticks = Ticks(DELAY.0 + LENGTH.0);
const STEPS_SHOWN: u32 = 4;

#[derive(Default)]
pub struct SlowReplay {
    /// The board at each of the latest ticks in which the snakes were moving, the oldest first.
    boards: VecDeque<Board>,
    /// The time since the round ended.
    age: Ticks,
}

impl SlowReplay {
    pub fn follow(&mut self, game: &DuelGame, events: &[Event]) {
        let board = game.board();
        if events.contains(&Event::BoardLaid) {
            *self = Self::default();
        }
        if game.round_result().is_some() {
            self.age.advance();
        } else if game.phase() == Phase::Running && !board.is_about_to_crash() {
            self.boards.push_back(board.clone());
            let most = (STEPS_SHOWN * board.step_length().0) as usize;
            self.boards.drain(..self.boards.len().saturating_sub(most));
        }
    }

    /// The board to show in place of the game's own. A round that was skipped has no crash to show.
    fn board(&self, game: &DuelGame) -> Option<&Board> {
        let has_crash = !game.round_result()?.crashes.is_empty();
        let place = (self.age - DELAY).share(LENGTH, self.boards.len() as i32);
        self.boards.get(place as usize).filter(|_| has_crash && (DELAY..END).contains(&self.age))
    }

    /// Says whether there was anything to draw.
    pub fn draw(&self, list: &mut DrawList, game: &DuelGame, context: &ViewContext) -> bool {
        let Some(board) = self.board(game) else { return false };
        BoardView::default().draw(list, board, context, |_| {});
        let turning = if context.reduced_motion { Ticks::ZERO } else { self.age };
        for crash in game.round_result().iter().flat_map(|result| &result.crashes) {
            let at = Plot::of(board.maze()).centre_of(crash.from);
            pick_ups::draw_ring(list, at, 22, turning, Colour::White);
        }
        draw_film_edges(list);
        true
    }
}

/// Sprocket holes down both sides say that this is not play.
fn draw_film_edges(list: &mut DrawList) {
    for x in [0, FIELD.w - 7] {
        list.fill(FIELD.column(x, 7), Colour::Ink);
        for y in (3..FIELD.h).step_by(10) {
            list.fill(Rect::new(x + 2, y, 3, 5), Colour::Mist);
        }
    }
    let tag = Rect::new(12, FIELD.h / 2 - 6, 120, 12);
    list.centred(Sprite::Pointer, 1, tag.column(0, 8).centre());
    list.text(tag.after(11), Style::small(Colour::Cream).outlined(), text!("REPLAY"));
}
