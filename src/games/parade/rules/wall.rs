//! The bricks that stand, and the deliveries that bring broken ones back.

use std::sync::Arc;

use super::{Board, Brick, Cells};
use crate::core::{Cell, Chance};

/// Deliveries begin once one brick in this many is missing.
const SHORTAGE: u32 = 4;

#[derive(Clone, Debug)]
pub struct Wall {
    board: Arc<Board>,
    /// Every brick that is in place, with the posts.
    standing: Cells,
    cracked: Cells,
    coming: Cells,
}

impl Wall {
    pub fn new(board: Board) -> Self {
        let standing = board.breakable | board.posts;
        Self { board: Arc::new(board), standing, cracked: Cells::NONE, coming: Cells::NONE }
    }

    pub fn name(&self) -> &'static str {
        self.board.name
    }

    pub(super) fn safes(&self) -> Cells {
        self.board.safes
    }

    pub fn standing(&self) -> Cells {
        self.standing
    }

    pub fn breakable(&self) -> Cells {
        self.standing & self.board.breakable
    }

    /// How much of the board is left, not counting safes.
    pub(super) fn percent_left(&self) -> u32 {
        let all = self.board.breakable - self.board.safes;
        (100 * (all & self.standing).count()).checked_div(all.count()).unwrap_or(100)
    }

    pub fn coming(&self) -> Cells {
        self.coming
    }

    pub fn brick(&self, cell: Cell) -> Option<Brick> {
        if self.standing.has(cell) { self.board.brick(cell) } else { None }
    }

    pub fn is_cracked(&self, cell: Cell) -> bool {
        self.cracked.has(cell)
    }

    pub(super) fn crack(&mut self, cell: Cell) {
        self.cracked.add(cell);
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.standing.remove(cell);
        self.cracked.remove(cell);
    }

    /// Sets the announced bricks that have `room`, and cut none of `floor` off from the head.
    pub(super) fn deliver(&mut self, room: Cells, floor: Cells, head: Cell) -> Cells {
        let reach = |floor: Cells| floor.reached_from(Cells::one(head));
        let (before, mut reached) = (self.standing, reach(floor));
        let wanted = std::mem::take(&mut self.coming) & room;
        // An outer brick that is refused may fit once the one behind it is in.
        loop {
            let so_far = self.standing;
            for cell in (wanted - so_far).iter() {
                let rest = reached - Cells::one(cell);
                if reach(rest) == rest {
                    self.standing.add(cell);
                    reached = rest;
                }
            }
            if self.standing == so_far {
                return self.standing - before;
            }
        }
    }

    /// Announces the next delivery.
    pub(super) fn order(&mut self, room: Cells, most: usize, mut chance: Chance) {
        let missing = self.board.breakable - self.standing;
        if missing.count() * SHORTAGE >= self.board.breakable.count() {
            let mut places = Vec::from_iter((missing & room).iter());
            let count = places.len().min(most);
            let draw = |_| places.swap_remove(chance.below(places.len() as u32) as usize);
            self.coming = (0..count).map(draw).collect();
        }
    }
}
