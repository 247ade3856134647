//! Someone else's run. It is played back first, and then offered to race or to watch.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::daily::medal_sprite;
use super::end_run::EndRunScene;
use super::message::MessageScene;
use super::replay::{self, ReplayScene};
use super::{Behaviour, Context, Event, Scene, Transition, page};
use crate::catalogue::Game;
use crate::core::{Background, Ticks};
use crate::gfx::{Colour, DrawList, Sprite, Style};
use crate::keys::{Action, ActionId};
use crate::runs::{Playback, Recording, RunKind, RunPlan, describe_result};
use crate::text::{Text, message, text};
use crate::ui::layout::{Node, column, flow, label, row, sprite};
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::{ViewContext, frame_at};

enum State {
    Checking(Background<Result<Playback>>),
    /// It plays on behind the offer.
    Checked(Box<Playback>),
}

pub struct ChallengeScene {
    run: Arc<Recording>,
    state: State,
}

impl ChallengeScene {
    pub fn new(run: Recording, context: &Context) -> Self {
        let run = Arc::new(run);
        let steps = Playback::open_in_steps(Arc::clone(&run));
        let check = Background::start(context.player.host.runner.as_ref(), steps);
        Self { run, state: State::Checking(check) }
    }

    fn heading(&self) -> Text {
        match self.run.initials {
            _ if self.run.kind == RunKind::Show => text!("The autopilot challenges you"),
            Some(initials) => {
                text!("{player} challenges you", player = Text::verbatim(initials.to_string()))
            }
            None => text!("A friend challenges you"),
        }
    }

    fn offer(&self, context: &Context) -> Node<'_> {
        let (run, booth) = (&self.run, &self.run.game.booth);
        let picture = sprite(booth.picture, frame_at(context.age, Ticks::millis(170)));
        let picture = picture.pad(3, 6).on(|list, area| list.rounded(area, Colour::Ink));
        let sign = run.medal().map_or(Sprite::ChequeredFlag, |medal| medal_sprite(Some(medal)));
        let result = label(Style::large(Colour::White), describe_result(run.game, &run.result));
        let terms = column([
            flow([label(CAPTION, booth.name), label(QUIET, run.terms())]).gap(6),
            label(BODY, text!("To beat:")),
            row([result, sprite(sign, 0)]).gap(6),
        ]);
        let promise = text!("You get the very same game, with their ghost beside you.");
        let offer = row([picture, terms.gap(3).centred().grow()]).gap(8);
        column([offer, label(QUIET.centred(), promise)]).gap(6).pad(0, 3).scrolling()
    }
}

impl Scene for ChallengeScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        match self.state {
            State::Checking(_) => vec![Action::leave(text!("Cancel"))],
            State::Checked(_) => vec![
                Action::main(text!("Race it")).or(replay::RACE_KEY),
                replay::watch_action(text!("Watch it")),
                Action::leave(text!("Not now")),
            ],
        }
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match (event.action(), &self.state) {
            (Some(ActionId::Back), _) => Transition::Pop,
            (Some(ActionId::Choose), State::Checked(_)) => {
                EndRunScene::before_new_run(RunPlan::race(Arc::clone(&self.run)), context)
            }
            (Some(replay::WATCH), State::Checked(playback)) => {
                Transition::push(ReplayScene::of(playback.copy_at(playback.beginning())))
            }
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        match &mut self.state {
            State::Checked(playback) if playback.is_at_end() => playback.seek(playback.beginning()),
            State::Checked(playback) => playback.tick(&mut Vec::new()),
            State::Checking(check) => {
                let broke_down = || Err(anyhow!("the game hit a fault in it"));
                match check.poll().or_else(|| check.has_ended().then(broke_down)) {
                    Some(Ok(playback)) => self.state = State::Checked(playback.into()),
                    Some(Err(error)) => {
                        let error = error.context(text!("This run does not play back"));
                        return Transition::replace(MessageScene::refusing(&error, context));
                    }
                    None => {}
                }
            }
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let State::Checked(playback) = &self.state else {
            page::draw_backdrop(list, context);
            let heading = (text!("Checking the run…"), 220);
            page::draw_dialog(self, context, list, heading, Node::default());
            return;
        };
        if !list.look.is_tall() {
            let view = ViewContext { reduced_motion: true, ..context.view(list.look) };
            list.dim_if(true, |list| playback.run().engine().draw(&view, list, &|_| {}));
        }
        page::draw_dialog(self, context, list, (self.heading(), 290), self.offer(context));
    }

    fn behaviour(&self) -> Behaviour {
        let is_checked = matches!(self.state, State::Checked(_));
        Behaviour {
            stage: is_checked.into(),
            takes_paste: true,
            is_an_offer: true,
            restful: false,
            ..Behaviour::page(if is_checked {
                message!("A challenge")
            } else {
                message!("Checking")
            })
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.run.game)
    }
}
