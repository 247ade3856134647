//! The games' help pages, in which each piece stands beside its picture.

use super::menu::{self, Press};
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::Sound;
use crate::catalogue::{Game, HelpPage};
use crate::core::Ticks;
use crate::gfx::{Align, DrawList};
use crate::keys::Key;
use crate::ui::widgets::{BODY, CAPTION, Hint, QUIET};
use crate::ui::{Bands, Columns, List, frame_at};

const COLUMNS: Columns<2> = Columns([(52, 66, Align::Left), (122, 282, Align::Left)]);

pub struct HelpScene {
    page: usize,
}

impl HelpScene {
    pub const KEY: Key = Key::letter('H');

    pub fn about(game: &Game, context: &Context) -> Self {
        let is_its_first =
            |page: &&HelpPage| game.help.first().is_some_and(|own| own.name == page.name);
        Self { page: context.games().help_pages().iter().position(is_its_first).unwrap_or(0) }
    }
}

impl Scene for HelpScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match Press::of(event) {
            Some(Press::Move(direction)) => {
                self.page = menu::step(self.page, context.games().help_pages().len(), direction);
                context.play_sound(Sound::MenuMove);
            }
            Some(Press::Back | Press::Choose | Press::Other(Self::KEY)) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let hints = [
            Hint::new([Key::LEFT, Key::RIGHT], "Page"),
            context.hint(Key::ESCAPE, "Back"),
            context.hint(Key::MUTE, "Mute"),
            context.hint(Key::F11, "Full screen"),
            context.hint(Key::F12, "Screenshot"),
        ];
        let area = menu::page(list, context, "Help", &hints);
        let page = context.games().help_pages()[self.page];
        menu::tabs(list, area.row(-2, 12), page.name.english());
        let (items, frame) = ((page.items)(), frame_at(context.age, Ticks::millis(340)));
        let rows = List::new((152 / items.len() as i32).min(28), Bands::Alternate);
        rows.draw(list, area.below(15), items.len(), None, |list, index, row| {
            let item = &items[index];
            (item.icon)(list, row.column(10, 30).centre(), frame);
            COLUMNS.draw(list, row, [(CAPTION, item.name), (BODY, item.text)]);
        });
        menu::footnote(list, area, QUIET, page.tip.english());
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Help"),
            letters: &[Self::KEY],
            restful: true,
            ..Behaviour::default()
        }
    }
}
