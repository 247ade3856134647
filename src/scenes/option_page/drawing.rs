//! How a page of options looks: moving pictures for a mix, and otherwise a list.

use super::{Item, OptionPageScene, PICTURES_IN_A_ROW};
use crate::catalogue::Mix;
use crate::core::Ticks;
use crate::gfx::{Colour, DrawList, Look, Rect, Sprite, Style};
use crate::keys::ActionId;
use crate::scenes::{Context, page};
use crate::text::{Text, text};
use crate::ui::layout::{Node, art, column, grid, label, row};
use crate::ui::parts;
use crate::ui::widgets::{self, QUIET};

/// The moment at which the pictures stand under reduced motion, but for the chosen one.
const STILL: Ticks = Ticks::millis(740);

impl OptionPageScene {
    pub(super) fn draw_page(&self, list: &mut DrawList, context: &Context) {
        let (look, items) = (list.look, self.rows().concat());
        let mut nodes = Vec::from_iter(
            (0..items.len()).map(|index| self.node(look, index, items[index], context)),
        );
        let body = match self.mix() {
            Some((_, mix)) => {
                let buttons =
                    row(nodes.split_off(mix.names.len()).into_iter().map(Node::grow)).gap(3);
                let pictures = grid(if look.is_tall() { 2 } else { PICTURES_IN_A_ROW }, 2, nodes);
                column([pictures.pad(1, 1).scrolling(), buttons.pad(1, 0)]).gap(3)
            }
            None => column([column(nodes).gap(2).scrolling()])
                .pad(if look.is_tall() { 0 } else { 70 }, 0),
        };
        let about = match self.item() {
            Item::Picture(name) => self.mix().map_or(Text::NONE, |(_, mix)| (mix.about)(name)),
            Item::Spin => text!("Let the wheel pick three."),
            Item::Clear => text!("Back to the plain game."),
            Item::Option(option) => option.help.map_or(Text::NONE, Text::from),
        };
        let about = label(QUIET.centred(), about).at_least(if look.is_tall() { 20 } else { 0 });
        let body = column([body.centred().grow(), about]).gap(1);
        if look.is_tall() {
            page::draw_sheet(self, context, list, self.page.heading.into(), body);
        } else {
            page::draw_page(self, context, list, self.page.heading, body);
        }
    }

    fn node<'a>(&self, look: Look, index: usize, item: Item, context: &Context) -> Node<'a> {
        let (is_chosen, setup) = (index == self.chosen, &self.plan.setup);
        let face = match (item, self.mix()) {
            (Item::Option(option), None) => {
                let cells = parts::name_and_value(option.label, option.value_label(setup));
                return parts::list_row(look, is_chosen, cells)
                    .at_least(21)
                    .target(ActionId::Open(index));
            }
            (Item::Picture(name), Some((_, mix))) => {
                let age = if context.settings().reduced_motion && !is_chosen {
                    STILL
                } else {
                    context.age
                };
                let picture = art(Mix::PICTURE.x, Mix::PICTURE.y, move |list, area| {
                    list.fill(area, Colour::Ink);
                    (mix.draw_picture)(
                        list,
                        name,
                        Rect::around(area.centre(), Mix::PICTURE.x, Mix::PICTURE.y),
                        age,
                    )
                });
                column([picture, switch((mix.label)(name), self.is_in_mix(name))])
            }
            (Item::Option(option), _) => {
                switch(option.label.into(), setup.options.is_on(option.name))
            }
            (Item::Spin, _) => switch(text!("Spin the wheel"), false),
            (Item::Clear | Item::Picture(_), _) => switch(text!("None"), false),
        };
        let framed = column([face.grow()]).on(move |list, area| {
            if is_chosen && !look.is_touch() {
                widgets::outline(list, area.inset(-1, -1), Colour::White);
            }
        });
        framed.target(ActionId::Open(index)).chosen(is_chosen)
    }
}

/// A name that is lit and ticked while it is on.
fn switch<'a>(name: Text, is_on: bool) -> Node<'a> {
    let (face, ink) =
        if is_on { (Colour::Gold, Colour::Ink) } else { (Colour::Indigo, Colour::White) };
    label(Style::small(ink).centred(), name).pad(12, 0).on(move |list, area| {
        list.fill(area, face);
        if is_on {
            list.centred(Sprite::Tick, 0, area.column(3, 9).centre());
        }
    })
}
