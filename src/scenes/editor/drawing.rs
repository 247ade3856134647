//! How the editor looks: the level, the palette, the tools, and what is wrong.

use super::EditorScene;
use super::actions::{
    self, ERASE, ERASER, LAST_BRUSH, NEXT_BRUSH, NEXT_LEVEL, NEXT_TRAY, PAINT, RECTANGLE,
};
use super::tools::Shape;
use crate::core::Cell;
use crate::gfx::{Colour, DrawList, Look, Sprite, Style};
use crate::keys::ActionId;
use crate::levels::{Place, Problem};
use crate::scenes::{Context, page};
use crate::store;
use crate::text::{Message, Text, message, text};
use crate::ui::booth::{Card, Panels};
use crate::ui::layout::{Node, art, column, flow, grid, label, nodes, row, spacer, sprite};
use crate::ui::prompt::{self, Prompt, Tone};
use crate::ui::widgets::{self, BODY, CAPTION, QUIET};
use crate::ui::{FIELD, blink, parts, plaques, words};

impl EditorScene {
    pub(super) fn draw_workbench(&self, list: &mut DrawList, context: &Context) {
        let (look, mut actions) = (list.look, actions::for_drawing(&self.tools, context));
        let prompt = |id: ActionId, label: Text| {
            let action = actions.iter().find(|action| action.id == id);
            action.map(|action| Prompt { label, ..page::prompt_for(action, context) })
        };
        let mut panels = Panels { colours: self.tools.kind.colours, ..Panels::default() };
        if !list.is_dimming() {
            panels.cards.extend(self.remark(look, &prompt));
        }
        if look.is_tall() {
            let tools = prompt::prompts(look, &page::prompts_for(&actions, context));
            panels.left_foot = column([spacer(), self.palette(look, context), tools]).gap(4).grow();
        } else if look.is_roomy() {
            panels.corner =
                actions.pop().map(|leave| page::prompt_for(&leave, context).node(look)).into();
            let tools = page::prompts_for(&actions, context);
            panels.right_foot = column(tools.iter().map(|tool| tool.node(look))).gap(3);
            panels.left_foot = self.palette(look, context);
        } else {
            let turning = [
                (NEXT_BRUSH, text!("Next")),
                (LAST_BRUSH, text!("to the brush before" => "Back")),
                (NEXT_LEVEL, text!("Level")),
            ];
            let turning =
                Vec::from_iter(turning.into_iter().filter_map(|(id, label)| prompt(id, label)));
            panels.left = vec![plaques::plaque(text!("BRUSH"), self.palette(look, context))];
            panels.left_foot = plaques::keys(look, &turning, 0);
            // The list has no room to say that the arrows move.
            actions.retain(|action| !action.is_arrows());
            let keys = page::prompts_for(&actions, context);
            panels.right_foot = plaques::keys(look, &keys, keys.len()).scrolling();
        }
        panels.draw(list, context.age, |list| self.draw_level(list, context));
    }

    fn draw_level(&self, list: &mut DrawList, context: &Context) {
        let (tools, level) = (self.tools.kind.tools, self.history.now().level());
        tools.draw_ground(list, level);
        list.within(FIELD, FIELD.corner(), |list| {
            tools.draw(list, level, context.age);
            let place = |cell: Cell| tools.area_of(level, cell);
            for cell in self.tools.targets() {
                widgets::outline(list, place(cell), Colour::Cyan);
            }
            if let Some(Problem { place: Place::Cell { cell, .. }, .. }) = self.problem {
                for reach in 3..5 {
                    widgets::outline(list, place(cell).inset(-reach, -reach), Colour::Red);
                }
            }
            let glow = if blink(context.age) { Colour::White } else { Colour::Cyan };
            for (reach, colour) in [(0, Colour::Ink), (1, glow), (2, glow), (3, Colour::Ink)] {
                widgets::outline(
                    list,
                    place(self.tools.cursor).inset(1 - reach, 1 - reach),
                    colour,
                );
            }
        });
    }

    /// The open tray's brushes, the way to the other trays, and the name of the brush in hand.
    fn palette<'a>(&self, look: Look, context: &Context) -> Node<'a> {
        let (kind, open, trays, age) =
            (self.tools.kind, self.tools.brush().tray, self.tools.trays(), context.age);
        let in_tray =
            kind.tools.brushes().into_iter().enumerate().filter(|(_, brush)| brush.tray == open);
        let slots = in_tray.map(|(index, brush)| {
            let picture = art(27, kind.brush_height, move |list, area| {
                kind.tools.draw_brush(list, brush, area.centre(), age)
            });
            let is_chosen = index == self.tools.brush && !self.is_erasing;
            let slot = if is_chosen || look.is_roomy() {
                parts::tile(is_chosen, picture)
            } else {
                picture
            };
            slot.target(ActionId::Select(index)).named(brush.name)
        });
        let name = label(
            BODY.centred(),
            if self.is_erasing { message!("Eraser") } else { self.tools.brush().name },
        );
        if look.is_roomy() {
            let eraser = parts::tile(self.is_erasing, sprite(Sprite::Eraser, 0))
                .target(ERASER)
                .named(text!("Eraser"));
            let next = (trays > 1).then(|| {
                let face = row([label(BODY.centred(), words::fraction(open + 1, trays))]);
                prompt::button(Tone::Ordinary, face, NEXT_TRAY)
                    .pad(2, 0)
                    .named(text!("More brushes"))
            });
            let tiles = flow(nodes![next, eraser].into_iter().chain(slots)).gap(2).centred();
            return column([name.pad(2, 2).on(widgets::plaque), tiles.scrolling()]).gap(3);
        }
        let tab = |tray: usize| {
            let (face, ink) = if tray == open {
                (Colour::Gold, Colour::Ink)
            } else {
                (Colour::Indigo, Colour::White)
            };
            let number = label(Style::small(ink).centred(), tray + 1).wide(10).at_least(11);
            number.on(move |list, area| list.rounded(area, face)).target(ActionId::Open(tray))
        };
        let tabs = (trays > 1).then(|| row((0..trays).map(tab)).gap(1).centred());
        column(nodes![tabs, grid(2, 0, slots), name]).gap(2)
    }

    /// What the editor has to say, at the edge of the field that is further from the cursor.
    fn remark<'a>(
        &self,
        look: Look,
        prompt: &dyn Fn(ActionId, Text) -> Option<Prompt>,
    ) -> Option<Card<'a>> {
        let (kind, level) = (self.tools.kind, self.history.now().level());
        let cursor = kind.tools.area_of(level, self.tools.cursor);
        let prompts = |all: Vec<(ActionId, Text)>| {
            Vec::from_iter(all.into_iter().filter_map(|(id, label)| prompt(id, label)))
        };
        let node = if let Some((shape, _)) = self.tools.stretching {
            let (words, mut all) = match look.is_touch() {
                true => (text!("Drag to stretch it."), Vec::new()),
                false => (
                    text!("Stretch it, then"),
                    vec![(PAINT, text!("Paint")), (ERASE, text!("Erase"))],
                ),
            };
            all.push((ActionId::Back, text!("Cancel")));
            all.extend((shape == Shape::Frame).then(|| (RECTANGLE, text!("Fill"))));
            plaques::strip(look, words, &prompts(all))
        } else if level.grids[0].is_blank() && self.problem.is_some() {
            let how = match look.is_touch() {
                true => {
                    vec![Prompt::advice(text!("Pick a brush, and drag on the field to paint."))]
                }
                false => {
                    prompts(vec![(NEXT_BRUSH, text!("picks a brush")), (PAINT, text!("paints"))])
                }
            };
            let how =
                Vec::from_iter(how.into_iter().map(|prompt| Prompt { action: None, ..prompt }));
            let banner = plaques::banner(
                text!("An empty level"),
                kind.first_need,
                plaques::prompt_line(look, &how),
            );
            return Some(Card::at(
                if cursor.y > FIELD.h / 3 { 0 } else { FIELD.h * 11 / 20 },
                banner,
            ));
        } else if let Some(problem) = &self.problem {
            plaques::strip(look, text!("Not playable yet: {cause}", cause = &problem.cause), &[])
        } else if let Some(report) = &self.report {
            let [verdict, difficulty] = report.lines();
            parts::plaque(
                column([label(CAPTION.centred(), verdict), label(BODY.centred(), difficulty)])
                    .gap(1),
            )
        } else {
            plaques::strip(look, kind.tools.warning(level)?, &[])
        };
        Some(Card::advice(if cursor.bottom() > FIELD.h * 3 / 4 { 0 } else { FIELD.h }, node))
    }

    pub(super) fn draw_question(
        &self,
        list: &mut DrawList,
        context: &Context,
        question: Text,
        warning: Option<Message>,
    ) {
        let name = label(QUIET.centred(), Text::verbatim(store::name_of(self.file.path()))).cut();
        let body = column(nodes![name, warning.map(|warning| label(CAPTION.centred(), warning))]);
        page::draw_dialog(self, context, list, (question, 280), body.gap(4).pad(0, 3));
    }
}
