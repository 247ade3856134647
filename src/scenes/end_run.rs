//! Asks whether a paused run is to be ended or kept, and says what ending it would lose.

use std::sync::Arc;

use super::menu::Press;
use super::play::PlayScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::Sound;
use crate::core::{Score, Ticks};
use crate::gfx::{Colour, DrawList, Style};
use crate::keys::Key;
use crate::runs::{Recording, RunPlan};
use crate::ui::widgets::{self, CAPTION, Hint, LINE, QUIET};
use crate::ui::words;

/// A run with no points that is shorter than this is restarted with no question.
const WORTH_ASKING_AFTER: Ticks = Ticks::seconds(10);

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
    /// No key that plays by default, so that steering through a menu cannot end a run.
    pub const END: Key = Key::letter('X');

    fn ask(run: &Arc<Recording>, next: Next, context: &mut Context) -> Transition {
        let is_scored = context.player.would_be_scored_if_ended(run);
        Transition::push(Self { run: Arc::clone(run), next, is_scored })
    }

    /// Starts a run that the player has chosen, and first asks about a like one that is paused.
    pub fn before_new_run(plan: RunPlan, context: &mut Context) -> Transition {
        match context.player.suspended_like(&plan).cloned() {
            Some(paused) => Self::ask(&paused, Next::NewRun(plan), context),
            None => Transition::replace(PlayScene::chosen(plan, context)),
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
        Transition::replace(PlayScene::again(plan, context))
    }

    pub fn for_listed_run(run: &Arc<Recording>, context: &mut Context) -> Transition {
        Self::ask(run, Next::Nothing, context)
    }

    fn go_on(&self, context: &mut Context) -> Transition {
        context.play_sound(Sound::MenuChoose);
        match &self.next {
            Next::Restart(plan) => Transition::replace(PlayScene::again(plan.clone(), context)),
            Next::NewRun(plan) => Transition::replace(PlayScene::chosen(plan.clone(), context)),
            Next::Nothing => Transition::Pop,
        }
    }
}

impl Scene for EndRunScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match Press::of(event) {
            Some(Press::Other(Self::END)) => {
                context.player.end_suspended_run(&self.run);
                self.go_on(context)
            }
            // Space is a play key, and may be the very press that opened this.
            Some(Press::Choose) if event != Event::KeyDown(Key::SPACE) => self.go_on(context),
            Some(Press::Back) => {
                context.play_sound(Sound::MenuBack);
                Transition::Pop
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (heading, keep, end) = match self.next {
            Next::Restart(_) => {
                ("End this run?", "Keep it for later, and restart", "End it, and restart")
            }
            Next::NewRun(_) => {
                ("You have a paused run", "Keep it, and start another", "End it, and start another")
            }
            Next::Nothing => ("End this run?", "Keep it for later", "End it"),
        };
        let inside = widgets::dialog(list, (270, 152), 16, heading, context.age);
        let (summary, results) = (self.run.result.summary, &self.run.game.results);
        list.text(inside.row(21, LINE), CAPTION.centred(), self.run.name());
        let standing =
            format!("{} {} at {}", results.score_label, summary.score, words::clock(summary.time));
        list.text(inside.row(35, 12), Style::large(Colour::White).centred(), &standing);
        let loss = match self.is_scored {
            true => "If it ends now, it is scored as it stands.",
            false => "If it ends now, it gets no place in the table.",
        };
        list.text(inside.row(53, LINE), QUIET.centred(), loss);
        let hints = [
            Hint::new([Key::ENTER], keep),
            context.hint(Self::END, end),
            Hint::new([Key::ESCAPE], "Back"),
        ];
        for (line, hint) in (0..).zip(hints) {
            widgets::hints(list, inside.row(72 + 17 * line, 14), &[hint]);
        }
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { overlay: true, restful: true, letters: &[Self::END], ..Behaviour::default() }
    }
}
