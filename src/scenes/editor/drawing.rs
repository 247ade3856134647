//! How the editor looks: the level, the palette, the keys, and what is wrong.

use super::tools::{Mirror, Shape};
use super::{
    AUTOPILOT, BRUSH_BACK, ERASE, EditorScene, LINE, MIRROR, PLAY, RECTANGLE, REDO, SAVE, UNDO,
};
use crate::core::Cell;
use crate::gfx::{Click, Colour, DrawList, Rect, Style};
use crate::keys::Key;
use crate::levels::{Place, Problem};
use crate::scenes::Context;
use crate::scenes::sharing::COPY;
use crate::store;
use crate::ui::hud::{self, Column};
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{FIELD, LOCAL_FIELD, blink};

impl EditorScene {
    pub(super) fn draw_workbench(&self, list: &mut DrawList, context: &Context) {
        let (kind, level) = (self.tools.kind, self.history.now().level());
        let (mut left, right) = hud::booth(list, kind.colours, context.age);
        self.draw_palette(list, context, &mut left);
        left.hints(
            list,
            &[
                context.hint(Key::TAB, "Next"),
                context.hint(BRUSH_BACK, "Back"),
                Hint::new([Key::PAGE_DOWN], "Level"),
            ],
        );
        right.hints(list, &self.keys(context));

        kind.tools.draw_ground(list, level);
        list.within(FIELD, FIELD.corner(), |list| {
            kind.tools.draw(list, level, context.age);
            let place = |cell: Cell| kind.tools.area_of(level, cell);
            for cell in self.tools.targets() {
                widgets::outline(list, place(cell), Colour::Cyan);
            }
            if let Some(Problem { place: Place::Cell { cell, .. }, .. }) = self.problem {
                (3..5).for_each(|reach| {
                    widgets::outline(list, place(cell).inset(-reach, -reach), Colour::Red)
                });
            }
            let glow = if blink(context.age) { Colour::White } else { Colour::Cyan };
            for (reach, colour) in [(0, Colour::Ink), (1, glow), (2, glow), (3, Colour::Ink)] {
                widgets::outline(
                    list,
                    place(self.tools.cursor).inset(1 - reach, 1 - reach),
                    colour,
                );
            }
            if !list.is_dimming() {
                self.draw_remarks(list, context, place(self.tools.cursor));
            }
        });
    }

    fn keys(&self, context: &Context) -> Vec<Hint> {
        let mirror = match self.tools.mirror {
            Mirror::Off => "No mirror",
            Mirror::LeftRight => "2 halves",
            Mirror::FourWays => "4 corners",
        };
        let keys = [
            (Key::SPACE, "Paint"),
            (ERASE, "Erase"),
            (LINE, "Line"),
            (RECTANGLE, "Box"),
            (MIRROR, mirror),
            (UNDO, "Undo"),
            (REDO, "Redo"),
            (PLAY, "Play it"),
            (AUTOPILOT, "Autopilot"),
            (SAVE, "Save"),
            (COPY, "Copy code"),
            (Key::ENTER, "Menu"),
            (Key::ESCAPE, "Leave"),
        ];
        let moving = Hint::new([Key::UP, Key::LEFT, Key::DOWN, Key::RIGHT], "Move");
        [moving].into_iter().chain(keys.map(|(key, label)| context.hint(key, label))).collect()
    }

    fn draw_palette(&self, list: &mut DrawList, context: &Context, column: &mut Column) {
        let (kind, brushes) = (self.tools.kind, self.tools.kind.tools.brushes());
        let (pitch, open, keys) =
            (kind.brush_height, self.tools.brush().tray, self.tools.tray_keys());
        let fullest = brushes.chunk_by(|one, other| one.tray == other.tray).map(<[_]>::len).max();
        let tabs = if keys.is_empty() { 0 } else { 14 };
        let area = column.plaque(
            list,
            "BRUSH",
            tabs + pitch * fullest.unwrap_or(0).div_ceil(2) as i32 + 11,
        );
        for (tray, &key) in keys.iter().enumerate() {
            let tab = area.column(1 + 11 * tray as i32, 11).row(0, 11);
            let (face, ink) = if tray == open {
                (Colour::Gold, Colour::Ink)
            } else {
                (Colour::Indigo, Colour::White)
            };
            list.rounded(Rect { w: tab.w - 1, ..tab }, face);
            list.text(tab, Style::small(ink).centred(), (tray + 1).to_string());
            list.spot(tab, Click::keys([key]));
        }
        list.text(area.foot(9).inset(-2, 0), BODY.centred(), self.tools.brush().name);
        let in_tray = brushes.into_iter().enumerate().filter(|(_, brush)| brush.tray == open);
        for (place, (index, brush)) in (0..).zip(in_tray) {
            let slot = area.column(1 + 28 * (place % 2), 27).row(tabs + pitch * (place / 2), pitch);
            kind.tools.draw_brush(list, brush, slot.centre().moved(1, 0), context.age);
            list.spot(slot, Click::item(index));
            if index == self.tools.brush {
                widgets::outline(list, slot, Colour::White);
            }
        }
    }

    /// At the edge of the field that is further from the cursor.
    fn draw_remarks(&self, list: &mut DrawList, context: &Context, cursor: Rect) {
        let top = |height: i32| {
            if cursor.bottom() > LOCAL_FIELD.h - 60 { 4 } else { LOCAL_FIELD.h - height - 4 }
        };
        let is_blank = self.history.now().level().grids[0].is_blank();
        if let Some((shape, _)) = self.tools.stretching {
            let mut hints = vec![
                context.hint(Key::SPACE, "Paint"),
                context.hint(ERASE, "Erase"),
                context.hint(Key::ESCAPE, "Cancel"),
            ];
            hints.extend((shape == Shape::Frame).then(|| context.hint(RECTANGLE, "Fill")));
            hud::strip(list, top(hud::STRIP_HEIGHT), "Stretch it, then", &hints);
        } else if is_blank && self.problem.is_some() {
            let goal = self.tools.kind.first_need;
            let hints =
                [context.hint(Key::TAB, "picks a brush"), context.hint(Key::SPACE, "paints")];
            let is_low = cursor.y > LOCAL_FIELD.h / 3;
            hud::banner(list, if is_low { 12 } else { 110 }, "An empty level", goal, &hints);
        } else if let Some(problem) = &self.problem {
            let words = format!("Not playable yet: {}", problem.cause);
            hud::strip(list, top(hud::STRIP_HEIGHT), &words, &[]);
        } else if let Some(report) = &self.report {
            let area = LOCAL_FIELD.inset(22, 0).row(top(30), 30);
            widgets::plaque(list, area);
            for (index, line) in (0..).zip(&report.lines()) {
                list.text(
                    area.inset(4, 0).row(4 + 11 * index, 11),
                    Style { colour: [Colour::Gold, Colour::White][index as usize], ..BODY }
                        .centred(),
                    line,
                );
            }
        } else if let Some(warning) = self.tools.kind.tools.warning(self.history.now().level()) {
            hud::strip(list, top(hud::STRIP_HEIGHT), warning, &[]);
        }
    }

    pub(super) fn draw_question(
        &self,
        list: &mut DrawList,
        context: &Context,
        question: &str,
        warning: Option<&str>,
        hints: &[Hint],
    ) {
        let height = if warning.is_some() { 100 } else { 86 };
        let inside = widgets::dialog(list, (280, height), 15, question, context.age);
        list.text(inside.row(19, 10), QUIET.centred(), store::name_of(self.file.path()));
        list.text(inside.row(33, 10), CAPTION.centred(), warning.unwrap_or_default());
        widgets::hints(list, inside.foot(17).row(0, 14), hints);
    }
}
