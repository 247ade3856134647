//! A game's collection: the pieces that have been found, and the feat that opens each of the rest.

use super::menu::{self, Press};
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::{Exhibit, Feat, Game};
use crate::core::Ticks;
use crate::gfx::{Click, Colour, DrawList, Paint, Rect};
use crate::keys::Key;
use crate::text::text;
use crate::ui::frame_at;
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, Hint, LINE, QUIET};

const ROW_HEIGHT: i32 = 25;
const PITCH: i32 = 22;
const LABEL_WIDTH: i32 = 62;
const CARD_WIDTH: i32 = 176;

/// None for a game that has no collection.
pub fn exhibits(game: &Game) -> Vec<Exhibit> {
    game.rewards.collection.as_ref().map(|it| (it.exhibits)()).unwrap_or_default()
}

/// The feat that is still to be done for it.
fn lock_on(exhibit: &Exhibit, context: &Context) -> Option<&'static Feat> {
    exhibit.opened_by.filter(|feat| !context.progress().has_prize(feat.id))
}

/// Such as `13 of 42`.
pub fn tally(exhibits: &[Exhibit], context: &Context) -> String {
    let found = exhibits.iter().filter(|it| lock_on(it, context).is_none());
    text!("{won} of {all}", won = found.count(), all = exhibits.len()).to_string()
}

pub struct CollectionScene {
    title: &'static str,
    exhibits: Vec<Exhibit>,
    /// The row, and the place in it.
    chosen: (usize, usize),
}

impl CollectionScene {
    pub fn of(game: &Game) -> Option<Self> {
        let title = game.rewards.collection.as_ref()?.title.english();
        Some(Self { title, exhibits: exhibits(game), chosen: (0, 0) })
    }

    fn rows(&self) -> impl Iterator<Item = &[Exhibit]> {
        self.exhibits.chunk_by(|one, next| one.group == next.group)
    }
}

fn draw_card(list: &mut DrawList, context: &Context, exhibit: &Exhibit, area: Rect) {
    let (lock, inside) = (lock_on(exhibit, context), area.inset(8, 8));
    list.rounded(area, Colour::Dusk);
    let paint = if lock.is_some() { Paint::Solid(Colour::Violet) } else { Paint::Own };
    list.painted(exhibit.picture, 0, inside.row(2, 36).centre(), paint);
    list.text(inside.row(44, 12), HEADING.centred(), exhibit.name);
    widgets::paragraph(list, inside.row(62, 3 * LINE), BODY, &exhibit.text);
    let Some(feat) = exhibit.opened_by else { return };
    list.fill(inside.row(98, 1), Colour::Indigo);
    let caption = if lock.is_some() { "TO OPEN IT" } else { "OPENED BY" };
    list.text(inside.row(106, LINE), CAPTION.centred(), format!("{caption}: {}", feat.name));
    widgets::paragraph(list, inside.row(120, 3 * LINE), QUIET, feat.how);
}

impl Scene for CollectionScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let lengths = Vec::from_iter(self.rows().map(<[Exhibit]>::len));
        match Press::of(event) {
            Some(Press::Select(item)) => {
                self.chosen = menu::place_in_rows(item, &lengths);
                context.play_sound(Sound::MenuMove);
            }
            Some(Press::Back) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Some(Press::Move(way)) => {
                self.chosen = menu::step_in_rows(self.chosen, &lengths, way);
                context.play_sound(Sound::MenuMove);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let hints = [
            Hint::new([Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN], "Look"),
            Hint::new([Key::ESCAPE], "Back"),
        ];
        let heading = format!("{}: {}", self.title, tally(&self.exhibits, context));
        let area = menu::page(list, context, &heading, &hints);
        let mut items = 0..;
        for (index, exhibits) in self.rows().enumerate() {
            let row = area.row(2 + index as i32 * ROW_HEIGHT, PITCH);
            let style = if index == self.chosen.0 { BODY } else { QUIET };
            list.text(row.column(2, LABEL_WIDTH - 4), style, exhibits[0].group);
            for ((place, exhibit), item) in exhibits.iter().enumerate().zip(&mut items) {
                let cell = row.column(LABEL_WIDTH + PITCH * place as i32, PITCH - 1);
                let is_chosen = (index, place) == self.chosen;
                list.spot(cell, Click::item(item));
                list.rounded(cell, if is_chosen { Colour::White } else { Colour::Dusk });
                list.fill(cell.inset(1, 1), Colour::Dusk);
                let (frame, paint) = match lock_on(exhibit, context) {
                    Some(_) => (0, Paint::Solid(Colour::Violet)),
                    None if is_chosen => (frame_at(context.age, Ticks::millis(340)), Paint::Own),
                    None => (0, Paint::Own),
                };
                list.painted(exhibit.icon, frame, cell.centre(), paint);
                if is_chosen {
                    draw_card(list, context, exhibit, area.after(area.w - CARD_WIDTH).inset(0, 2));
                }
            }
        }
    }

    fn behaviour(&self) -> Behaviour {
        let music = Some(Music::of(Tune::Title));
        Behaviour { title: Some(self.title), restful: true, music, ..Behaviour::default() }
    }
}
