//! The pause menu, and the question that Q asks.

use super::help::HelpScene;
use super::menu::{self, Press};
use super::play::PlayScene;
use super::settings::SettingsScene;
use super::title::TitleScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::Sound;
use crate::gfx::{Colour, DrawList, Rect, Style};
use crate::keys::Action;
use crate::view::FIELD;
use crate::view::widgets::{self, HEADING, Hint, QUIET};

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

pub struct PauseScene {
    ticket: Ticket,
    chosen: usize,
    /// Q lies next to the steering keys, so it takes two presses to quit.
    asks_to_quit: bool,
}

impl PauseScene {
    pub fn new(ticket: Ticket, asks_to_quit: bool) -> Self {
        Self { ticket, chosen: 0, asks_to_quit }
    }

    /// A level on trial must not lose the editor that lies under it.
    fn items(&self) -> &'static [(Item, &'static str)] {
        if self.ticket.trial { &ITEMS[..1] } else { &ITEMS }
    }

    fn choose(&self, context: &mut Context) -> Transition {
        context.play(Sound::MenuChoose);
        match self.items()[self.chosen].0 {
            Item::Resume => Transition::Pop,
            Item::Restart => Transition::replace(PlayScene::new(self.ticket.clone(), context)),
            Item::Settings => Transition::push(SettingsScene::default()),
            Item::Title => Transition::replace(TitleScene::default()),
        }
    }
}

impl Scene for PauseScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let quits = event == Event::KeyDown(context.settings.keys.key(Action::Quit));
        // A key that was held for steering when the pause began must not run through the menu.
        let Some(press) = Press::of(event).filter(|_| matches!(event, Event::KeyDown(_))) else {
            return Transition::Stay;
        };
        // The menu's keys come first, so that no binding can take them away.
        let asked = std::mem::take(&mut self.asks_to_quit);
        match press {
            _ if quits && asked => return Transition::Quit,
            Press::Move(direction) => {
                self.chosen = menu::step(self.chosen, self.items().len(), direction);
                context.play(Sound::MenuMove);
            }
            Press::Choose => return self.choose(context),
            Press::Back => return Transition::Pop,
            Press::Other(_) if quits => self.asks_to_quit = true,
            Press::Other(HelpScene::KEY) => {
                return Transition::push(HelpScene::about(context.game));
            }
            Press::Other(_) => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let panel = Rect::around(FIELD.centre(), 210, 168);
        widgets::marquee(list, panel, context.age);
        let inside = panel.inset(14, 14);
        list.text(
            inside.row(2, 12),
            HEADING.centred(),
            if self.asks_to_quit { "QUIT?" } else { "PAUSED" },
        );
        for (index, (_, name)) in self.items().iter().enumerate() {
            let row = inside.inset(36, 0).row(22 + 19 * index as i32, 18);
            if index == self.chosen {
                widgets::highlight(list, row);
            }
            let colour = if index == self.chosen { Colour::White } else { Colour::Mist };
            list.text(row, Style::large(colour).centred(), name);
        }

        let quit = context.layout.name(context.settings.keys.key(Action::Quit));
        let (upper, lower) = (inside.row(108, 14), inside.row(125, 14));
        if self.asks_to_quit {
            let fate = if self.ticket.is_earnest() {
                "A run in progress is kept for later."
            } else {
                "This run is not kept."
            };
            list.text(upper, QUIET.centred(), fate);
            widgets::hints(
                list,
                lower,
                &[Hint::new([quit], "again to quit"), Hint::new(["Esc"], "Resume")],
            );
        } else {
            widgets::hints(
                list,
                upper,
                &[Hint::new(["↑", "↓"], "Move"), Hint::new(["Enter"], "Choose")],
            );
            let help = context.hint(HelpScene::KEY, "Help");
            widgets::hints(
                list,
                lower,
                &[Hint::new(["Esc"], "Resume"), help, Hint::new([quit], "Quit")],
            );
        }
    }

    fn manner(&self) -> Manner {
        Manner { title: Some("Paused"), overlay: true, restful: true, ..Manner::default() }
    }
}
