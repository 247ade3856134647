//! The cursor, the brushes, and the shapes that they paint.

use crate::games::Direction;
use crate::games::bricks::{Brick, PowerUp};
use crate::games::snake::Cell;
use crate::store::draft::{BLANK, Craft, Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Symbol(u8),
    Drop(PowerUp),
    /// Moves the start.
    Start,
    /// Adds a start, for a duel.
    SecondStart,
    /// Finishes a pair of portals, or begins the next.
    Portal,
    Eraser,
}

pub fn palette(craft: Craft) -> Vec<Brush> {
    match craft {
        Craft::Bricks => b"GYRWM?12345678"
            .map(Brush::Symbol)
            .into_iter()
            .chain(PowerUp::ALL.map(Brush::Drop))
            .collect(),
        Craft::Snake => vec![Brush::Symbol(b'#'), Brush::Start, Brush::Portal, Brush::SecondStart],
    }
}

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
    pub craft: Craft,
    pub cursor: Cell,
    pub brush: usize,
    pub mirror: Mirror,
    /// A shape being stretched from its first corner to the cursor.
    pub stretching: Option<(Shape, Cell)>,
}

impl Tools {
    pub fn new(craft: Craft) -> Self {
        Self { craft, cursor: Cell::new(3, 3), brush: 0, mirror: Mirror::Off, stretching: None }
    }

    pub fn brush(&self) -> Brush {
        palette(self.craft)[self.brush]
    }

    /// A free cursor goes round the edges. One that is drawing stops there.
    pub fn move_cursor(&mut self, direction: Direction, drawing: bool) {
        let ((columns, rows), next) = (self.craft.size(), self.cursor.toward(direction));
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
        let (to, (columns, rows)) = (self.cursor, self.craft.size());
        let between =
            |at: i32, one: i32, other: i32| (one.min(other)..=one.max(other)).contains(&at);
        let in_box = self
            .craft
            .cells()
            .filter(|cell| between(cell.x, from.x, to.x) && between(cell.y, from.y, to.y));
        let on_edge =
            |cell: &Cell| [from.x, to.x].contains(&cell.x) || [from.y, to.y].contains(&cell.y);
        let drawn: Vec<Cell> = match shape {
            Shape::Block => in_box.collect(),
            Shape::Frame => in_box.filter(on_edge).collect(),
            Shape::Line => line(from, to),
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

    /// Paints the targets, which ends any shape.
    pub fn stroke(&mut self, brush: Brush, sheet: &mut Sheet) {
        let is_start = matches!(brush, Brush::Start | Brush::SecondStart);
        let targets = if is_start { vec![self.cursor] } else { self.targets() };
        targets.into_iter().for_each(|cell| paint(sheet, self.craft.index(cell), brush));
        self.stretching = None;
    }
}

fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs().max(dy.abs()).max(1);
    let along = |delta: i32, step: i32| (2 * delta * step + steps).div_euclid(2 * steps);
    (0..=steps).map(|step| Cell::new(from.x + along(dx, step), from.y + along(dy, step))).collect()
}

fn paint(sheet: &mut Sheet, index: usize, brush: Brush) {
    let ends = |letter: &u8| sheet.cells.iter().filter(|&cell| cell == letter).count();
    let letter_with = |count| (b'A'..=b'Z').find(|letter| ends(letter) == count);
    let old = sheet.cells[index];
    let symbol = match brush {
        Brush::Symbol(symbol) => symbol,
        Brush::Eraser => BLANK,
        Brush::Start | Brush::SecondStart => b'@',
        Brush::Portal if old.is_ascii_uppercase() => old,
        Brush::Portal => letter_with(1).or(letter_with(0)).unwrap_or(old),
        Brush::Drop(power_up) => {
            sheet.drops[index] = power_up.letter() as u8;
            if old == BLANK { b'G' } else { old }
        }
    };
    if brush == Brush::Start {
        sheet.cells.iter_mut().filter(|cell| **cell == b'@').for_each(|cell| *cell = BLANK);
    }
    sheet.cells[index] = symbol;
    if !Brick::from_symbol(symbol).is_some_and(Brick::is_breakable) {
        sheet.drops[index] = BLANK;
    }
}
