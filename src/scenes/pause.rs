//! The pause menu, and the question that Q asks.

use std::sync::Arc;

use super::end_run::EndRunScene;
use super::help::HelpScene;
use super::keyboard::ByPosition;
use super::menu::{self, Press};
use super::settings::SettingsScene;
use super::title::TitleScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::Sound;
use crate::gfx::{Colour, DrawList, Style};
use crate::keys::{Action, Key};
use crate::runs::{Recording, RunKind, RunPlan};
use crate::ui::widgets::{self, Hint, QUIET};
use crate::ui::{Bands, List};

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Settings,
    Title,
}

const ITEMS: [(Item, &str); 4] = [
    (Item::Resume, "Resume"),
    (Item::Restart, "Restart"),
    (Item::Settings, "Settings"),
    (Item::Title, "Title"),
];

const MENU: List = List::new(19, Bands::None).spaced().opening();

pub struct PauseScene {
    /// The run as it was suspended, if it is one that is kept.
    paused: Option<Arc<Recording>>,
    /// What a restart plays.
    plan: RunPlan,
    chosen: usize,
    /// Q lies next to the steering keys, so it takes two presses to quit.
    asks_to_quit: bool,
}

impl PauseScene {
    pub fn new(paused: Option<Arc<Recording>>, plan: RunPlan, asks_to_quit: bool) -> Self {
        Self { paused, plan, chosen: 0, asks_to_quit }
    }

    /// A level on trial must not lose the editor that lies under it.
    fn items(&self) -> &'static [(Item, &'static str)] {
        if self.plan.kind == RunKind::Trial { &ITEMS[..1] } else { &ITEMS }
    }

    fn choose(&self, context: &mut Context) -> Transition {
        context.play_sound(Sound::MenuChoose);
        match self.items()[self.chosen].0 {
            Item::Resume => Transition::Pop,
            Item::Restart => {
                EndRunScene::before_restart(self.paused.as_ref(), self.plan.clone(), context)
            }
            Item::Settings => Transition::push(SettingsScene::default()),
            Item::Title => Transition::replace(TitleScene::on(self.plan.game)),
        }
    }
}

impl Scene for PauseScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let quits = event == Event::KeyDown(context.settings().keys.key(Action::Quit));
        // A key that was held for steering when the pause began must not run through the menu.
        let (Some(press), false) = (Press::of(event), matches!(event, Event::KeyRepeat(_))) else {
            return Transition::Stay;
        };
        // The menu's keys come first, so that no binding can take them away.
        let asked = std::mem::take(&mut self.asks_to_quit);
        match press {
            _ if quits && asked => return Transition::Quit,
            Press::Move(direction) => {
                self.chosen = menu::step(self.chosen, self.items().len(), direction);
                context.play_sound(Sound::MenuMove);
            }
            Press::Select(item) => self.chosen = item,
            Press::Choose => return self.choose(context),
            Press::Back => return Transition::Pop,
            Press::Other(_) if quits => self.asks_to_quit = true,
            Press::Other(HelpScene::KEY) => {
                return Transition::push(HelpScene::about(self.plan.game, context));
            }
            Press::Other(_) => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let heading = if self.asks_to_quit { "QUIT?" } else { "PAUSED" };
        let inside = widgets::dialog(list, (210, 168), 16, heading, context.age);
        let (items, menu) = (self.items(), inside.inset(36, 0).below(20));
        MENU.draw(list, menu, items.len(), Some(self.chosen), |list, index, row| {
            let colour = if index == self.chosen { Colour::White } else { Colour::Mist };
            list.text(row, Style::large(colour).centred(), items[index].1);
        });

        let quit = context.view().key(Action::Quit);
        let (upper, lower) = (inside.row(106, 14), inside.row(123, 14));
        if self.asks_to_quit {
            let fate = if self.plan.kind.is_kept() {
                "A run in progress is kept for later."
            } else {
                "This run is not kept."
            };
            list.text(upper, QUIET.centred(), fate);
            widgets::hints(
                list,
                lower,
                &[Hint::new([quit], "again to quit"), Hint::new([Key::ESCAPE], "Resume")],
            );
        } else {
            widgets::hints(
                list,
                upper,
                &[Hint::new([Key::UP, Key::DOWN], "Move"), Hint::new([Key::ENTER], "Choose")],
            );
            let help = context.hint(HelpScene::KEY, "Help");
            widgets::hints(
                list,
                lower,
                &[Hint::new([Key::ESCAPE], "Resume"), help, Hint::new([quit], "Quit")],
            );
        }
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Paused"),
            letters: &[HelpScene::KEY],
            by_position: ByPosition::MenuSteeringAndQuit,
            overlay: true,
            restful: true,
            ..Behaviour::default()
        }
    }
}
