//! The list of languages, each under its own name.

use crate::audio::Sound;
use crate::core::Direction;
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Offer};
use crate::scenes::{Behaviour, Context, Event, Scene, Transition, menu, page};
use crate::text::{Language, Text, text};
use crate::ui::layout::{column, grid, label, nodes};
use crate::ui::parts;
use crate::ui::widgets::{BODY, CAPTION, QUIET};

const COLUMNS: usize = 2;

pub struct LanguageScene {
    chosen: usize,
}

/// The first follows the system or the browser.
fn choices() -> Vec<Option<Language>> {
    [None].into_iter().chain(Language::all().map(Some)).collect()
}

fn in_force(context: &Context) -> Option<Language> {
    context.language_override.or(context.settings().language)
}

impl LanguageScene {
    pub fn new(context: &Context) -> Self {
        Self { chosen: choices().iter().position(|&it| it == in_force(context)).unwrap_or(0) }
    }
}

impl Scene for LanguageScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        vec![
            Action::arrows(&Direction::ALL, text!("Move")),
            Action::main(text!("Choose")).offered(Offer::KeysOnly),
            Action::back(),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let picked = match event.action() {
            Some(ActionId::Move(way)) => {
                let rows = Vec::from_iter(choices().chunks(COLUMNS).map(<[_]>::len));
                self.chosen = menu::step_in_rows(self.chosen, &rows, way);
                return Transition::Stay;
            }
            Some(ActionId::Choose) => self.chosen,
            Some(ActionId::Open(index)) => index,
            Some(ActionId::Back) => return Transition::Pop,
            _ => return Transition::Stay,
        };
        (context.player.settings.language, context.language_override) = (choices()[picked], None);
        context.play_sound(Sound::Option);
        Transition::Pop
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let look = list.look;
        let rows = choices().into_iter().enumerate().map(|(index, language)| {
            let name = match language {
                Some(language) => Text::verbatim(language.name()),
                None if context.is_in_browser() => text!("As the browser"),
                None => text!("As the system"),
            };
            let style = if language == in_force(context) { CAPTION } else { BODY };
            parts::list_row(look, index == self.chosen, nodes![label(style, name).grow()])
                .target(ActionId::Open(index))
        });
        let note =
            text!("All but English are model-translated. No native speaker has checked them.");
        let body =
            column([grid(COLUMNS, 2, rows).scrolling(), label(QUIET.centred(), note)]).gap(5);
        page::draw_dialog(self, context, list, (text!("Language"), 290), body);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::DIALOG
    }
}
