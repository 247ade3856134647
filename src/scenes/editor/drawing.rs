//! How the editor looks: the level, the palette, the keys, and what is wrong.

use super::tools::{self, Brush, Mirror, Shape};
use super::{
    AUDITION, BRUSH_BACK, ERASE, EditorScene, LINE, MIRROR, PLAY, RECTANGLE, REDO, SAVE, UNDO,
};
use crate::games::bricks::Brick;
use crate::games::snake::Cell;
use crate::gfx::{Colour, DrawList, Rect, Sprite, Style};
use crate::keys::Key;
use crate::scenes::Context;
use crate::store::draft::{BLANK, Craft};
use crate::view::bricks::{brick_name, power_up_name};
use crate::view::hud::{self, Column, Livery};
use crate::view::widgets::{self, BODY, HEADING, Hint, QUIET};
use crate::view::{COURT, FIELD, blink, sheet, snake};

fn brush_name(brush: Brush) -> &'static str {
    match brush {
        Brush::Symbol(symbol) => Brick::from_symbol(symbol).map_or("Obstacle", brick_name),
        Brush::Drop(power_up) => power_up_name(power_up),
        Brush::Start => "Start",
        Brush::SecondStart => "Duel start",
        Brush::Portal => "Portal",
        Brush::Eraser => "Eraser",
    }
}

fn outline(list: &mut DrawList, area: Rect, colour: Colour) {
    for edge in [area.row(0, 1), area.row(area.h - 1, 1), area.column(0, 1), area.after(area.w - 1)]
    {
        list.fill(edge, colour);
    }
}

impl EditorScene {
    pub(super) fn draw_workbench(&self, list: &mut DrawList, context: &Context) {
        let (craft, level) = (self.tools.craft, self.history.now().sheet());
        let (mut left, right) = hud::booth(
            list,
            if craft == Craft::Bricks { Livery::Red } else { Livery::Green },
            context.age,
        );
        self.draw_palette(list, context, &mut left);
        left.hints(
            list,
            &[
                context.hint(Key::TAB, "Next"),
                context.hint(BRUSH_BACK, "Back"),
                Hint::new(["PgDn"], "Level"),
            ],
        );
        right.hints(list, &self.keys(context));

        match craft {
            Craft::Snake => snake::draw_lawn(list, level.wrap),
            Craft::Bricks => list.fill(FIELD, Colour::Night),
        }
        list.within(FIELD, FIELD.corner(), |list| {
            sheet::draw(list, craft, level, context.age);
            let place = |cell: Cell| sheet::place(craft, level, cell);
            for cell in self.tools.targets() {
                outline(list, place(cell), Colour::Cyan);
            }
            if let Some(cell) = self.proof.as_ref().err().and_then(|problem| problem.cell) {
                (3..5).for_each(|reach| {
                    outline(list, place(cell).inset(-reach, -reach), Colour::Red)
                });
            }
            let glow = if blink(context.age) { Colour::White } else { Colour::Cyan };
            for (reach, colour) in [(0, Colour::Ink), (1, glow), (2, glow), (3, Colour::Ink)] {
                outline(list, place(self.tools.cursor).inset(1 - reach, 1 - reach), colour);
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
            (AUDITION, "Autopilot"),
            (SAVE, "Save"),
            (Key::ENTER, "Menu"),
            (Key::ESCAPE, "Leave"),
        ];
        let moving = Hint::new(["↑", "←", "↓", "→"], "Move");
        [moving].into_iter().chain(keys.map(|(key, label)| context.hint(key, label))).collect()
    }

    fn draw_palette(&self, list: &mut DrawList, context: &Context, column: &mut Column) {
        let (craft, brushes) = (self.tools.craft, tools::palette(self.tools.craft));
        let pitch = if craft == Craft::Bricks { 12 } else { 21 };
        let area = column.plaque(list, "BRUSH", pitch * brushes.len().div_ceil(2) as i32 + 11);
        list.text(area.row(area.h - 9, 9), BODY.centred(), brush_name(self.tools.brush()));
        for (index, brush) in (0..).zip(brushes) {
            let slot =
                Rect::new(area.x + 1 + 28 * (index % 2), area.y + pitch * (index / 2), 27, pitch);
            let symbol = match brush {
                Brush::Symbol(symbol) => symbol,
                Brush::Start => b'@',
                Brush::Portal => b'A',
                Brush::Drop(_) | Brush::SecondStart | Brush::Eraser => BLANK,
            };
            sheet::draw_symbol(list, craft, symbol, slot.centre().moved(1, 0), context.age);
            match brush {
                Brush::Drop(power_up) => {
                    sheet::draw_drop(list, power_up.letter() as u8, slot.centre().moved(1, 0))
                }
                Brush::SecondStart => {
                    sheet::draw_start(list, Sprite::RivalHead, slot.centre().moved(1, 0))
                }
                _ => {}
            }
            if index as usize == self.tools.brush {
                outline(list, slot, Colour::White);
            }
        }
    }

    /// At the edge of the field that is further from the cursor.
    fn draw_remarks(&self, list: &mut DrawList, context: &Context, cursor: Rect) {
        let top =
            |height: i32| if cursor.bottom() > COURT.h - 60 { 4 } else { COURT.h - height - 4 };
        let is_blank = self.history.now().sheet().cells.iter().all(|&cell| cell == BLANK);
        if let Some((shape, _)) = self.tools.stretching {
            let mut hints = vec![
                context.hint(Key::SPACE, "Paint"),
                context.hint(ERASE, "Erase"),
                context.hint(Key::ESCAPE, "Cancel"),
            ];
            hints.extend((shape == Shape::Frame).then(|| context.hint(RECTANGLE, "Fill")));
            hud::strip(list, top(hud::STRIP_HEIGHT), "Stretch it, then", &hints);
        } else if is_blank && self.proof.is_err() {
            let goal = match self.tools.craft {
                Craft::Bricks => "It has nothing to break yet.",
                Craft::Snake => "It has no start yet.",
            };
            let hints =
                [context.hint(Key::TAB, "picks a brush"), context.hint(Key::SPACE, "paints")];
            let is_low = cursor.y > COURT.h / 3;
            hud::banner(list, if is_low { 12 } else { 110 }, "An empty level", goal, &hints);
        } else if let Err(problem) = &self.proof {
            let words = format!(
                "Not playable yet: {}",
                problem.cause.replace("mark it with @", "paint one")
            );
            hud::strip(list, top(hud::STRIP_HEIGHT), &words, &[]);
        } else if let Some(audition) = &self.audition {
            let area = COURT.inset(22, 0).row(top(30), 30);
            widgets::plaque(list, area);
            for (index, line) in (0..).zip(audition.report()) {
                list.text(
                    area.inset(4, 0).row(4 + 11 * index, 11),
                    Style { colour: [Colour::Gold, Colour::White][index as usize], ..BODY }
                        .centred(),
                    line,
                );
            }
        }
    }

    pub(super) fn draw_question(
        &self,
        list: &mut DrawList,
        context: &Context,
        question: &str,
        hints: &[Hint],
    ) {
        let panel = Rect::around(FIELD.centre(), 280, 86);
        widgets::marquee(list, panel, context.age);
        let inside = panel.inset(14, 15);
        list.text(inside.row(0, 12), HEADING.centred(), question);
        let file = self.file.path().file_name().unwrap_or_default().to_string_lossy();
        list.text(inside.row(19, 10), QUIET.centred(), &file);
        widgets::hints(list, inside.row(inside.h - 16, 14), hints);
    }
}
