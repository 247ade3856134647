//! How a page of options looks: moving pictures for a mix, and otherwise a list.

use super::{Item, OptionPageScene, PICTURES_IN_A_ROW, SPIN};
use crate::catalogue::Mix;
use crate::core::Ticks;
use crate::gfx::{Click, Colour, DrawList, Rect, Sprite, Style};
use crate::keys::Key;
use crate::scenes::{Context, menu};
use crate::text::Text;
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{Bands, List};

const ROWS: List = List::new(22, Bands::Every).spaced().opening();
const CARD_HEIGHT: i32 = Mix::PICTURE.y + 11;
const BUTTON_HEIGHT: i32 = 13;
/// The moment at which the pictures stand under reduced motion, but for the chosen one.
const STILL: Ticks = Ticks::millis(740);

impl OptionPageScene {
    pub(super) fn draw_page(&self, list: &mut DrawList, context: &Context) {
        let hints = match self.mix() {
            Some(_) => vec![
                Hint::new([Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN], "Move"),
                Hint::new([Key::ENTER], "On or off"),
                context.hint(SPIN, "Spin the wheel"),
                Hint::new([Key::ESCAPE], "Done"),
            ],
            None => vec![
                Hint::new([Key::UP, Key::DOWN], "Move"),
                Hint::new([Key::LEFT, Key::RIGHT, Key::ENTER], "Change"),
                Hint::new([Key::ESCAPE], "Done"),
            ],
        };
        let area = menu::page(list, context, self.page.heading.english(), &hints);
        match self.mix() {
            Some((_, mix)) => self.draw_pictures(list, context, area.moved(0, -4), mix),
            None => self.draw_list(list, area.inset(70, 0).below(20)),
        }
        let about = match self.item() {
            Item::Picture(name) => self.mix().map_or(Text::NONE, |(_, mix)| (mix.about)(name)),
            Item::Spin => "Let the wheel pick three.".into(),
            Item::Clear => "Back to the plain game.".into(),
            Item::Option(option) => option.help.map_or(Text::NONE, Text::from),
        };
        menu::footnote(list, area.moved(0, 2), QUIET, &about.to_string());
    }

    fn draw_list(&self, list: &mut DrawList, area: Rect) {
        let items = self.rows().concat();
        ROWS.draw(list, area, items.len(), Some(self.chosen), |list, index, row| {
            if let Item::Option(option) = items[index] {
                list.text(row.after(14), BODY, option.label);
                list.text(row.inset(8, 0), CAPTION.right(), option.value_label(&self.plan.setup));
            }
        });
    }

    fn draw_pictures(&self, list: &mut DrawList, context: &Context, area: Rect, mix: &Mix) {
        let (rows, pitch) = (self.rows(), area.w / PICTURES_IN_A_ROW as i32);
        let height = (rows.len() as i32 - 1) * CARD_HEIGHT + BUTTON_HEIGHT + 2;
        let top = (area.h - 12 - height) / 2;
        let places = (0..).zip(&rows).flat_map(|(y, row)| {
            let margin = (area.w - pitch * row.len() as i32) / 2;
            let line = area.row(top + y * CARD_HEIGHT, CARD_HEIGHT - 1);
            (0..)
                .zip(row)
                .map(move |(x, &it)| (line.column(margin + 1 + x * pitch, Mix::PICTURE.x), it))
        });
        for (index, (place, item)) in places.enumerate() {
            let is_chosen = index == self.chosen;
            let is_still = context.settings().reduced_motion && !is_chosen;
            let button = place.row(2, BUTTON_HEIGHT);
            let drawn = match item {
                Item::Picture(name) => {
                    let age = if is_still { STILL } else { context.age };
                    (mix.draw_picture)(list, name, place.row(0, Mix::PICTURE.y), age);
                    let label = place.below(Mix::PICTURE.y);
                    draw_button(list, label, &(mix.label)(name).to_string(), self.is_in_mix(name));
                    place
                }
                Item::Spin => draw_button(list, button, "Spin the wheel", false),
                Item::Clear => draw_button(list, button, "None", false),
                Item::Option(option) => draw_button(
                    list,
                    button,
                    option.label.english(),
                    self.plan.setup.options.is_on(option.name),
                ),
            };
            if is_chosen {
                widgets::outline(list, drawn.inset(-1, -1), Colour::White);
            }
            list.spot(drawn, Click::item(index).then(Key::ENTER));
        }
    }
}

/// One that is on is lit and ticked. Returns its area.
fn draw_button(list: &mut DrawList, area: Rect, label: &str, is_on: bool) -> Rect {
    let (face, ink) =
        if is_on { (Colour::Gold, Colour::Ink) } else { (Colour::Indigo, Colour::White) };
    list.fill(area, face);
    list.text(area, Style::small(ink).centred(), label);
    if is_on {
        list.centred(Sprite::Tick, 0, area.column(3, 9).centre());
    }
    area
}
