//! Going on with a suspended run, and choosing which when a game has several.

use std::sync::Arc;

use super::confirm::discard_action;
use super::end_run::EndRunScene;
use super::{Behaviour, Context, Event, Scene, Start, Transition, menu, page};
use crate::catalogue::Game;
use crate::core::Direction;
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Key};
use crate::runs::Recording;
use crate::text::text;
use crate::ui::layout::{column, label, long_list, nodes};
use crate::ui::widgets::{BODY, CAPTION};
use crate::ui::{parts, words};

const END: ActionId = ActionId::Own("end");

pub struct SuspendedScene {
    game: &'static Game,
    /// The game's suspended runs, the latest first. Never empty.
    runs: Vec<Arc<Recording>>,
    chosen: usize,
}

impl SuspendedScene {
    /// Goes on with a game's run, or asks which if it has several.
    pub fn open(game: &'static Game, context: &mut Context) -> Transition {
        context.player.reload();
        let runs = context.player.suspended_in(game);
        match &runs[..] {
            [] => Transition::Stay,
            [only] => Transition::Play(Start::Resumed(Arc::clone(only))),
            _ => Transition::push(Self { game, runs, chosen: 0 }),
        }
    }
}

impl Scene for SuspendedScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        vec![
            Action::arrows(&[Direction::Up, Direction::Down], text!("Move")),
            Action::main(text!("Continue")).or(Key::letter('C')),
            discard_action(END, text!("End it")),
            Action::back(),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let run = &self.runs[self.chosen];
        match event.action() {
            Some(ActionId::Choose) => return Transition::Play(Start::Resumed(Arc::clone(run))),
            Some(END) => return EndRunScene::for_listed_run(run, context),
            Some(ActionId::Back) => return Transition::Pop,
            Some(ActionId::Select(run)) => self.chosen = run,
            Some(ActionId::Move(way)) => {
                self.chosen = menu::step(self.chosen, self.runs.len(), way)
            }
            _ => {}
        }
        Transition::Stay
    }

    /// A run may have been ended here, or played on by another copy of the game.
    fn update(&mut self, context: &mut Context) -> Transition {
        let runs = context.player.suspended_in(self.game);
        if runs.is_empty() {
            return Transition::Pop;
        }
        (self.chosen, self.runs) = (self.chosen.min(runs.len() - 1), runs);
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let rows = long_list(self.runs.len(), Some(self.chosen), |index| {
            let (run, summary) = (&self.runs[index], self.runs[index].result.summary);
            let cells = nodes![
                label(BODY, run.name()).cut().grow(),
                label(CAPTION.right(), summary.score),
                label(BODY.right(), words::clock(summary.time)).wide(36),
            ];
            parts::marked_row(index == self.chosen, cells)
                .target(parts::look_or_choose(index, self.chosen))
        });
        let heading = (text!("Continue which run?"), 300);
        page::draw_dialog(self, context, list, heading, column([rows.gap(1)]));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::DIALOG
    }
}
