//! The cursor, the brushes, and the shapes that they paint.

use crate::catalogue::{Brush, LevelKind};
use crate::core::{Cell, Direction, Level};
use crate::gfx::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Line,
    Frame,
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    Off,
    LeftRight,
    FourWays,
}

pub struct Tools {
    pub kind: &'static LevelKind,
    pub cursor: Cell,
    pub brush: usize,
    pub mirror: Mirror,
    /// A shape being stretched from its first corner to the cursor.
    pub stretching: Option<(Shape, Cell)>,
}

impl Tools {
    pub fn new(kind: &'static LevelKind) -> Self {
        Self { kind, cursor: Cell::new(3, 3), brush: 0, mirror: Mirror::Off, stretching: None }
    }

    pub fn brush(&self) -> Brush {
        self.kind.tools.brushes()[self.brush]
    }

    pub fn trays(&self) -> usize {
        self.kind.tools.brushes().last().map_or(0, |brush| brush.tray) + 1
    }

    /// Takes a tray's first brush, or its next if it is open already.
    pub fn open_tray(&mut self, tray: usize) {
        let brushes = self.kind.tools.brushes();
        let is_in_tray = |&index: &usize| brushes.get(index).is_some_and(|it| it.tray == tray);
        let next = Some(self.brush + 1).filter(is_in_tray);
        self.brush = next.or((0..brushes.len()).find(is_in_tray)).unwrap_or(self.brush);
    }

    /// A free cursor goes round the edges. One that is drawing stops there.
    pub fn move_cursor(&mut self, direction: Direction, drawing: bool) {
        let ((columns, rows), next) = (self.kind.format.size, self.cursor.toward(direction));
        self.cursor = if drawing || self.stretching.is_some() {
            Cell::new(next.x.clamp(0, columns - 1), next.y.clamp(0, rows - 1))
        } else {
            Cell::new(next.x.rem_euclid(columns), next.y.rem_euclid(rows))
        };
    }

    pub fn next_mirror(&mut self) {
        self.mirror = match self.mirror {
            Mirror::Off => Mirror::LeftRight,
            Mirror::LeftRight => Mirror::FourWays,
            Mirror::FourWays => Mirror::Off,
        };
    }

    /// Begins a shape. Asked for again, a frame and a block turn into each other.
    pub fn stretch(&mut self, shape: Shape) {
        self.stretching = match (self.stretching, shape) {
            (Some((Shape::Frame, corner)), Shape::Frame) => Some((Shape::Block, corner)),
            (stretching, _) => Some((shape, stretching.map_or(self.cursor, |(_, corner)| corner))),
        };
    }

    /// The cells that a stroke would touch now, with their mirror images.
    pub fn targets(&self) -> Vec<Cell> {
        let (shape, from) = self.stretching.unwrap_or((Shape::Block, self.cursor));
        let (to, (columns, rows)) = (self.cursor, self.kind.format.size);
        let between = |one: i32, other: i32| one.min(other)..=one.max(other);
        let in_box =
            between(from.y, to.y).flat_map(|y| between(from.x, to.x).map(move |x| Cell::new(x, y)));
        let on_edge =
            |cell: &Cell| [from.x, to.x].contains(&cell.x) || [from.y, to.y].contains(&cell.y);
        let drawn: Vec<Cell> = match shape {
            Shape::Block => in_box.collect(),
            Shape::Frame => in_box.filter(on_edge).collect(),
            Shape::Line => {
                let dots = Point::new(from.x, from.y).line_to(Point::new(to.x, to.y));
                dots.map(|dot| Cell::new(dot.x, dot.y)).collect()
            }
        };
        let flips: &[(bool, bool)] = match self.mirror {
            Mirror::Off => &[(false, false)],
            Mirror::LeftRight => &[(false, false), (true, false)],
            Mirror::FourWays => &[(false, false), (true, false), (false, true), (true, true)],
        };
        let flipped = |cell: Cell, (across, down): (bool, bool)| {
            Cell::new(
                if across { columns - 1 - cell.x } else { cell.x },
                if down { rows - 1 - cell.y } else { cell.y },
            )
        };
        drawn
            .into_iter()
            .flat_map(|cell| flips.iter().map(move |&flip| flipped(cell, flip)))
            .collect()
    }

    /// Paints the targets, or with no brush erases them. That ends any shape.
    pub fn stroke(&mut self, brush: Option<Brush>, level: &mut Level) {
        let is_single = brush.is_some_and(|brush| brush.is_single);
        let targets = if is_single { vec![self.cursor] } else { self.targets() };
        for cell in targets {
            self.kind.tools.paint(level, cell, brush);
        }
        self.stretching = None;
    }
}
