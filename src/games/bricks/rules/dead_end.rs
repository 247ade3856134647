//! Telling when a level cannot be finished, so that the player may move on.

use super::wall::{ALL_ROWS, SHIELD_ROWS};
use super::{Brick, COLUMNS, Fitting, Slot, Wall};
use crate::core::Ticks;

/// After this long with no lasting harm done, a level may as well be sealed.
pub const STALEMATE: Ticks = Ticks::seconds(30);

#[derive(Clone, Debug, Default)]
pub struct DeadEnd {
    is_sealed: bool,
    stalled_for: Ticks,
}

impl DeadEnd {
    /// Starts afresh, after the wall has changed.
    pub(super) fn reset(&mut self, wall: &Wall) {
        *self = Self { is_sealed: wall.sealed_in() == wall.breakable_left(), ..Self::default() };
    }

    pub(super) fn tick(&mut self) {
        self.stalled_for.advance();
    }

    /// Whether granite keeps the ball from every brick that is left to break.
    pub fn is_sealed(&self) -> bool {
        self.is_sealed
    }

    pub fn is_reached(&self) -> bool {
        self.is_sealed || self.stalled_for >= STALEMATE
    }
}

impl Wall {
    /// How many breakable bricks no ball can get to, whatever else it breaks, and no charge either.
    pub fn sealed_in(&self) -> usize {
        if !self.bricks().any(|(_, brick)| brick == Brick::Granite) {
            return 0;
        }
        let slides = |row| self.sliding_rows().any(|(sliding, _)| sliding == row);
        let whole_row = |row| (0..COLUMNS).map(move |column| Slot { column, row });
        let mut is_open = [[false; COLUMNS]; ALL_ROWS];
        let mut frontier: Vec<Slot> = whole_row(ALL_ROWS - 1).collect();
        while let Some(slot @ Slot { column, row }) = frontier.pop() {
            let is_barred = self.get(slot) == Some(Brick::Granite) && !slides(row);
            if is_barred || std::mem::replace(&mut is_open[row][column], true) {
                continue;
            }
            let beside =
                [column.wrapping_sub(1), column + 1].into_iter().filter(|&it| it < COLUMNS);
            frontier.extend(beside.map(|column| Slot { column, row }));
            let over =
                [row - 1, row + 1].into_iter().filter(|it| (SHIELD_ROWS..ALL_ROWS).contains(it));
            frontier.extend(over.map(|row| Slot { column, row }));
            if let Some(&(_, portal @ Fitting::Portal(_))) =
                self.fittings.iter().find(|it| it.0 == slot)
            {
                frontier.extend(self.fittings.iter().filter(|it| it.1 == portal).map(|it| it.0));
            }
        }
        let is_charge = |slot: &Slot| self.get(*slot) == Some(Brick::Charge);
        let open = self.bricks().map(|it| it.0).filter(|slot| is_open[slot.row][slot.column]);
        let mut lit: Vec<Slot> = open.filter(is_charge).collect();
        while let Some(charge) = lit.pop() {
            for slot in self.around(charge) {
                if !is_open[slot.row][slot.column] && is_charge(&slot) {
                    lit.push(slot);
                }
                is_open[slot.row][slot.column] = true;
            }
        }
        let is_sealed = |&(slot, brick): &(Slot, Brick)| {
            brick.is_breakable() && slot.level_row().is_some() && !is_open[slot.row][slot.column]
        };
        self.bricks().filter(is_sealed).count()
    }
}
