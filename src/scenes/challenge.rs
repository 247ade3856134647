//! Someone else's run. It is played back first, and then offered to race or to watch.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::daily::medal_sprite;
use super::end_run::EndRunScene;
use super::menu::Press;
use super::message::MessageScene;
use super::replay::ReplayScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::Game;
use crate::core::{Background, Ticks};
use crate::gfx::{Colour, DrawList, Sprite, Style};
use crate::keys::Key;
use crate::runs::{Playback, Recording, RunPlan, describe_result};
use crate::ui::widgets::{self, BODY, CAPTION, Hint, LINE, QUIET};
use crate::ui::{ViewContext, fairground, frame_at};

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
        Self {
            run,
            state: State::Checking(Background::start(context.player.host.runner.as_ref(), steps)),
        }
    }

    fn draw_offer(&self, list: &mut DrawList, context: &Context) {
        let (run, booth) = (&self.run, &self.run.game.booth);
        let player = run.player().map_or("A friend".into(), |player| player.to_string());
        let inside =
            widgets::dialog(list, (290, 142), 16, format!("{player} challenges you"), context.age);
        let (picture, text) = (inside.column(4, 76).row(20, 56), inside.after(88));
        list.rounded(picture, Colour::Ink);
        list.centred(booth.picture, frame_at(context.age, Ticks::millis(170)), picture.centre());
        let name = list.text(text.row(22, LINE), CAPTION, booth.name);
        list.text(text.after(name.w + 6).row(22, LINE), QUIET, run.terms());
        list.text(text.row(38, LINE), BODY, "To beat:");
        let result = list.text(
            text.row(52, 12),
            Style::large(Colour::White),
            describe_result(run.game, &run.result),
        );
        let sign = run.medal().map_or(Sprite::ChequeredFlag, |medal| medal_sprite(Some(medal)));
        list.centred(sign, 0, result.column(result.w + 4, 20).centre());
        let terms = "You get the very same game, with their ghost beside you.";
        list.text(inside.row(81, LINE), QUIET.centred(), terms);
        let hints = [
            Hint::new([Key::ENTER], "Race it"),
            context.hint(ReplayScene::WATCH, "Watch it"),
            Hint::new([Key::ESCAPE], "Not now"),
        ];
        widgets::hints(list, inside.foot(14), &hints);
    }
}

impl Scene for ChallengeScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let (transition, sound) = match (Press::of(event), &self.state) {
            (Some(Press::Back), _) => (Transition::Pop, Sound::MenuBack),
            (Some(Press::Choose | Press::Other(ReplayScene::RACE)), State::Checked(_)) => {
                let race = RunPlan::race(Arc::clone(&self.run));
                (EndRunScene::before_new_run(race, context), Sound::MenuChoose)
            }
            (Some(Press::Other(ReplayScene::WATCH)), State::Checked(playback)) => {
                let replay = ReplayScene::of(playback.copy_at(playback.beginning()));
                (Transition::push(replay), Sound::MenuChoose)
            }
            _ => return Transition::Stay,
        };
        context.play_sound(sound);
        transition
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
                        let error = error.context("This run does not play back");
                        return Transition::replace(MessageScene::refusing(&error, context));
                    }
                    None => {}
                }
            }
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        if let State::Checked(playback) = &self.state {
            let view = ViewContext { reduced_motion: true, ..context.view() };
            list.dim_if(true, |list| playback.run().engine().draw(&view, list));
            return self.draw_offer(list, context);
        }
        list.dim_if(true, |list| fairground::draw(list, context.age, true));
        let inside = widgets::dialog(list, (220, 68), 16, "Checking the run…", context.age);
        widgets::hints(list, inside.foot(14), &[Hint::new([Key::ESCAPE], "Cancel")]);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some(if let State::Checked(_) = self.state {
                "A challenge"
            } else {
                "Checking"
            }),
            letters: &[ReplayScene::WATCH, ReplayScene::RACE],
            takes_paste: true,
            music: Some(Music::of(Tune::Title)),
            ..Behaviour::default()
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.run.game)
    }
}
