//! Painting with a mouse or a finger.

use super::EditorScene;
use super::history::State;
use crate::catalogue::Brush;
use crate::core::Cell;
use crate::gfx::Point;
use crate::scenes::pointer::Gesture;
use crate::scenes::{Contact, Context};
use crate::ui::booth;

/// From a press to its lift. One undo takes all of it back.
#[derive(Clone, Copy)]
pub struct Drag {
    /// With none it erases.
    brush: Option<Brush>,
    from: Cell,
    is_in_history: bool,
}

impl EditorScene {
    pub(super) fn follow_gesture(&mut self, gesture: Gesture, context: &Context) {
        match gesture {
            // Two fingers are a pinch, and no stroke.
            Gesture::Press(Contact::Finger(_), _) if self.drag.is_some() => {
                let has_painted = self.drag.take().is_some_and(|drag| drag.is_in_history);
                if has_painted {
                    self.history.undo();
                }
            }
            Gesture::Press(contact, at) => {
                if let Some(cell) = self.cell_at(at, context) {
                    self.begin_drag(contact, cell);
                }
            }
            Gesture::Move(at) if context.is_pointing => {
                if let Some(cell) = self.cell_at(at, context) {
                    self.move_to(cell);
                }
            }
            Gesture::Lift => {
                if let Some(drag) = self.drag.take()
                    && self.tools.stretching.is_some()
                {
                    self.stroke(drag.brush);
                }
            }
            _ => {}
        }
    }

    fn cell_at(&self, at: Point, context: &Context) -> Option<Cell> {
        let field = booth::field_area(context.look(true));
        let (kind, level) = (self.tools.kind, self.history.now().level());
        let ((columns, rows), at) = (kind.format.size, at.moved(-field.x, -field.y));
        let mut cells = (0..rows).flat_map(|y| (0..columns).map(move |x| Cell::new(x, y)));
        cells.find(|&cell| kind.tools.area_of(level, cell).contains(at))
    }

    /// A finger has no second button, so its stroke that begins on its own brush erases.
    fn begin_drag(&mut self, contact: Contact, cell: Cell) {
        let (brush, level) = (self.tools.brush(), self.history.now().level());
        let is_finger = matches!(contact, Contact::Finger(_));
        let is_painted = is_finger && self.tools.stretching.is_none() && {
            let mut painted = level.clone();
            self.tools.kind.tools.paint(&mut painted, cell, Some(brush));
            painted == *level
        };
        let brush =
            (contact != Contact::RightButton && !is_painted && !self.is_erasing).then_some(brush);
        self.drag = Some(Drag { brush, from: cell, is_in_history: false });
        self.tools.cursor = cell;
        self.dab();
    }

    /// A shape that is dragged out starts where the drag did.
    fn move_to(&mut self, cell: Cell) {
        let from = self.tools.cursor;
        if cell == from {
            return;
        }
        if let (Some(drag), Some((_, corner))) = (self.drag, &mut self.tools.stretching)
            && cell != drag.from
        {
            *corner = drag.from;
        }
        for dot in Point::new(from.x, from.y).line_to(Point::new(cell.x, cell.y)).skip(1) {
            self.tools.cursor = Cell::new(dot.x, dot.y);
            self.dab();
        }
    }

    fn dab(&mut self) {
        let Some(drag) = self.drag.as_mut().filter(|_| self.tools.stretching.is_none()) else {
            return;
        };
        let paint = |state: &mut State| self.tools.stroke(drag.brush, state.level_mut());
        if drag.is_in_history {
            self.history.amend(paint);
        } else {
            drag.is_in_history = self.history.change(paint);
        }
    }
}
