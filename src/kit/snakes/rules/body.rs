//! One snake: its segments, its queued turns and its growth.

use std::collections::VecDeque;

use crate::core::{Cell, Direction};

const MOST_QUEUED_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub cell: Cell,
    /// The heading with which the head came into this cell; none at the start.
    pub entered: Option<Direction>,
    /// Whether a head can cross this segment.
    pub is_gap: bool,
}

#[derive(Clone, Debug)]
pub struct Snake {
    /// The segments, head first. There is always one.
    segments: VecDeque<Segment>,
    /// What the last step took off the tail, which the view still has to glide away from.
    vacated: Option<Segment>,
    turns: VecDeque<Direction>,
    growth: u32,
    has_gaps: bool,
    /// Whether every segment that it lays is a gap.
    is_phantom: bool,
}

impl Snake {
    pub fn new(start: Cell) -> Self {
        let segments = VecDeque::from([Segment { cell: start, entered: None, is_gap: false }]);
        Self {
            segments,
            vacated: None,
            turns: VecDeque::new(),
            growth: 0,
            has_gaps: false,
            is_phantom: false,
        }
    }

    /// A snake in a straight line. What would lie past the first row or column is still to grow.
    pub fn lying(head: Cell, heading: Direction, length: u32) -> Self {
        let behind = head.onward(heading.opposite()).take_while(|cell| cell.x >= 0 && cell.y >= 0);
        let cells = [head].into_iter().chain(behind).take(length as usize);
        let segments: VecDeque<_> =
            cells.map(|cell| Segment { cell, entered: Some(heading), is_gap: false }).collect();
        Self { growth: length - segments.len() as u32, segments, ..Self::new(head) }
    }

    pub fn segments(&self) -> &VecDeque<Segment> {
        &self.segments
    }

    pub fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    pub fn head(&self) -> Cell {
        self.segments[0].cell
    }

    /// The way that the last step went.
    pub fn heading(&self) -> Option<Direction> {
        self.segments[0].entered
    }

    /// The way that the next step will go.
    pub fn next_heading(&self) -> Option<Direction> {
        self.turns.front().copied().or(self.heading())
    }

    /// The snake's length, with growth that is still to come.
    pub fn length(&self) -> u32 {
        self.segments.len() as u32 + self.growth
    }

    /// The cell that the next step will free, unless the snake is growing or its tail is a gap.
    pub fn leaving(&self) -> Option<Cell> {
        let tail = self.segments.back()?;
        (self.growth == 0 && !tail.is_gap).then_some(tail.cell)
    }

    /// Queues a turn, unless it repeats or reverses the heading that it would follow.
    pub fn steer(&mut self, direction: Direction) {
        let last = self.turns.back().copied().or(self.heading());
        let is_turn = last.is_none_or(|last| direction != last && direction != last.opposite());
        if is_turn && self.turns.len() < MOST_QUEUED_TURNS {
            self.turns.push_back(direction);
        }
    }

    pub fn forget_turns(&mut self) {
        self.turns.clear();
    }

    pub fn grow(&mut self, segments: u32) {
        self.growth += segments;
    }

    pub fn has_gaps(&self) -> bool {
        self.has_gaps
    }

    /// Makes every other segment that the snake lays from now on a gap.
    pub fn leave_gaps(&mut self) {
        self.has_gaps = true;
    }

    pub(super) fn set_phantom(&mut self, is_phantom: bool) {
        self.is_phantom = is_phantom;
    }

    /// Takes off the solid segment on a cell and all behind it, and returns them.
    pub(super) fn cut_at(&mut self, cell: Cell) -> VecDeque<Segment> {
        let place = self.segments.iter().position(|it| it.cell == cell && !it.is_gap);
        (self.vacated, self.growth) = (None, 0);
        self.segments.split_off(place.unwrap_or(self.segments.len()).max(1))
    }

    /// Makes the tail the head, facing away from the body.
    pub fn flip(&mut self) {
        let mut ahead = self.heading();
        for segment in &mut self.segments {
            let way = std::mem::replace(&mut ahead, segment.entered);
            segment.entered = way.map(Direction::opposite);
        }
        self.segments.make_contiguous().reverse();
        self.turns.clear();
        self.vacated = None;
    }

    /// A copy of the snake turned half round, with each cell where `across` puts it.
    pub fn turned(&self, across: impl Fn(Cell) -> Cell) -> Self {
        let turn = |segment: &Segment| Segment {
            cell: across(segment.cell),
            entered: segment.entered.map(Direction::opposite),
            ..*segment
        };
        Self {
            segments: self.segments.iter().map(turn).collect(),
            vacated: self.vacated.as_ref().map(turn),
            turns: self.turns.iter().map(|way| way.opposite()).collect(),
            ..*self
        }
    }

    /// The ways that the snake may go next, with straight on first.
    pub fn ways_on(&self) -> impl Iterator<Item = Direction> + use<> {
        Direction::onward_from(self.heading())
    }

    pub fn advance(&mut self, to: Cell) {
        let entered = self.next_heading();
        self.turns.pop_front();
        let is_gap = self.is_phantom || self.has_gaps && !self.segments[0].is_gap;
        self.segments.push_front(Segment { cell: to, entered, is_gap });
        self.vacated = if self.growth > 0 { None } else { self.segments.pop_back() };
        self.growth = self.growth.saturating_sub(1);
    }
}
