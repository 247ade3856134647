//! Asks whether a paused run is to be ended or kept, and says what ending it would lose.

use std::sync::Arc;

use super::confirm::discard_action;
use super::{Behaviour, Context, Event, Scene, Start, Transition, page};
use crate::core::{Score, Ticks};
use crate::gfx::{Colour, DrawList, Style};
use crate::keys::{Action, ActionId};
use crate::runs::{Recording, RunPlan};
use crate::text::text;
use crate::ui::layout::{column, label};
use crate::ui::widgets::{CAPTION, QUIET};
use crate::ui::words;

/// A run with no points that is shorter than this is restarted with no question.
const WORTH_ASKING_AFTER: Ticks = Ticks::seconds(10);
const END: ActionId = ActionId::Own("end");

/// What follows either answer.
enum Next {
    Restart(RunPlan),
    NewRun(RunPlan),
    Nothing,
}

pub struct EndRunScene {
    run: Arc<Recording>,
    next: Next,
    is_scored: bool,
}

impl EndRunScene {
    fn ask(run: &Arc<Recording>, next: Next, context: &mut Context) -> Transition {
        let is_scored = context.player.would_be_scored_if_ended(run);
        Transition::push(Self { run: Arc::clone(run), next, is_scored })
    }

    /// Starts a run that the player has chosen, and first asks about a like one that is paused.
    pub fn before_new_run(plan: RunPlan, context: &mut Context) -> Transition {
        match context.player.suspended_like(&plan).cloned() {
            Some(paused) => Self::ask(&paused, Next::NewRun(plan), context),
            None => Transition::Play(Start::Chosen(plan)),
        }
    }

    /// Starts again from the pause menu, and first asks if the paused run has something to lose.
    pub fn before_restart(
        paused: Option<&Arc<Recording>>,
        plan: RunPlan,
        context: &mut Context,
    ) -> Transition {
        if let Some(run) = paused {
            let summary = run.result.summary;
            if summary.score > Score(0) || summary.time >= WORTH_ASKING_AFTER {
                return Self::ask(run, Next::Restart(plan), context);
            }
            context.player.end_suspended_run(run);
        }
        Transition::Play(Start::Again(plan))
    }

    pub fn for_listed_run(run: &Arc<Recording>, context: &mut Context) -> Transition {
        Self::ask(run, Next::Nothing, context)
    }

    fn go_on(&self) -> Transition {
        match &self.next {
            Next::Restart(plan) => Transition::Play(Start::Again(plan.clone())),
            Next::NewRun(plan) => Transition::Play(Start::Chosen(plan.clone())),
            Next::Nothing => Transition::Pop,
        }
    }
}

impl Scene for EndRunScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        let (keep, end) = match self.next {
            Next::Restart(_) => (text!("Keep it, and restart"), text!("End it, and restart")),
            Next::NewRun(_) => {
                (text!("Keep it, and start another"), text!("End it, and start another"))
            }
            Next::Nothing => (text!("Keep it for later"), text!("End it")),
        };
        // Space is a play key, and may be the very press that opened this.
        vec![Action::main(keep).without_space(), discard_action(END, end), Action::back()]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match event.action() {
            Some(END) => {
                context.player.end_suspended_run(&self.run);
                self.go_on()
            }
            Some(ActionId::Choose) => self.go_on(),
            Some(ActionId::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let heading = match self.next {
            Next::NewRun(_) => text!("You have a paused run"),
            Next::Restart(_) | Next::Nothing => text!("End this run?"),
        };
        let summary = self.run.result.summary;
        // Translators: Such as "Score 120 at 1:07".
        let standing = text!(
            "{what} {score} at {time}",
            what = self.run.game.results.score_label,
            score = summary.score,
            time = words::clock(summary.time),
        );
        let loss = match self.is_scored {
            true => text!("If it ends now, it is scored as it stands."),
            false => text!("If it ends now, it gets no place in the table."),
        };
        let body = column([
            label(CAPTION.centred(), self.run.name()).cut(),
            label(Style::large(Colour::White).centred(), standing),
            label(QUIET.centred(), loss),
            label(QUIET.centred(), text!("If you keep it, it waits under Continue.")),
        ]);
        page::draw_dialog(self, context, list, (heading, 270), body.gap(4).pad(0, 4));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::DIALOG
    }
}
