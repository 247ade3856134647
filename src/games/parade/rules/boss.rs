//! The three bosses. Applause lowers a boss's guard, and a ball then takes one of its hearts.

use super::dangers::{self, Dangers};
use super::{Cells, Event};
use crate::core::{Cell, Direction, Ticks};
use crate::kit::snakes::rules::{COLUMNS, ROWS};

pub const HEARTS: u32 = 3;
/// How long a boss waits before its first attack, and after it is hurt.
const RESPITE: Ticks = Ticks::seconds(2);
/// The attacks that a boss makes for each heart before its guard can come down.
const LEAST_ATTACKS: u32 = 2;
const ROLL_STEP: Ticks = Ticks::millis(250);
/// The lowest row where a landing leaves the snake's own lane clear.
const LOWEST_LANDING: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossKind {
    /// Rolls along the top after the head, and fires straight down.
    Cannon,
    /// Leaps at the head.
    Jack,
    /// Stands in the middle, and burns spokes that go round clockwise.
    Carousel,
}

/// A boss under one version of the rules.
#[derive(Clone, Copy, Debug)]
pub struct BossSpec {
    pub kind: BossKind,
    /// The row where the boss starts.
    pub row: i32,
    /// The time between its attacks, by the number of hearts that it has lost.
    pub rest_millis: [u32; HEARTS as usize],
}

#[derive(Clone, Copy, Debug)]
pub struct Boss {
    pub kind: BossKind,
    /// The boss fills this cell and the eight around.
    pub centre: Cell,
    pub hearts: u32,
    pub is_open: bool,
    /// Where the boss leapt from, while it is in the air.
    pub leapt_from: Option<Cell>,
    /// The time until the attack that the boss has announced.
    pub winding_up: Ticks,
    rest_millis: [u32; HEARTS as usize],
    until_attack: Ticks,
    attacks: u32,
    attacks_owed: u32,
}

/// What a boss needs to know to aim and to move.
pub(super) struct Surroundings {
    pub head: Cell,
    pub heading: Direction,
    /// The cells of the snake and the balls, which a boss never moves onto.
    pub occupied: Cells,
}

impl Boss {
    pub(super) fn new(BossSpec { kind, row, rest_millis }: BossSpec) -> Self {
        Self {
            kind,
            centre: Cell::new(COLUMNS / 2, row),
            hearts: HEARTS,
            is_open: false,
            leapt_from: None,
            winding_up: Ticks::ZERO,
            rest_millis,
            until_attack: RESPITE,
            attacks: 0,
            attacks_owed: LEAST_ATTACKS,
        }
    }

    /// The cells where the boss stands or will land.
    pub fn place(&self) -> Cells {
        Cells::around(self.centre, 1)
    }

    pub fn solid(&self) -> Cells {
        if self.leapt_from.is_some() { Cells::NONE } else { self.place() }
    }

    pub(super) fn hurt(&mut self) {
        (self.hearts, self.is_open) = (self.hearts - 1, false);
        self.attacks_owed = LEAST_ATTACKS;
        self.give_respite();
    }

    /// Whether enough applause would lower the boss's guard now.
    pub fn can_be_opened(&self) -> bool {
        self.attacks_owed == 0 && self.winding_up == Ticks::ZERO && !self.is_open
    }

    pub(super) fn give_respite(&mut self) {
        self.until_attack = self.until_attack.max(RESPITE);
    }

    /// Says whether the boss has moved. `surroundings` is slow, and is called only when needed.
    pub(super) fn tick(
        &mut self,
        clock: Ticks,
        surroundings: impl Fn() -> Surroundings,
        dangers: &mut Dangers,
        events: &mut Vec<Event>,
    ) -> bool {
        self.winding_up.count_down();
        let is_at_ease = self.winding_up == Ticks::ZERO;
        if self.leapt_from.is_some() {
            let lands = is_at_ease && (self.place() & surroundings().occupied).is_empty();
            if lands {
                self.leapt_from = None;
                events.push(Event::BossLanded);
            }
            return lands;
        }
        if self.until_attack.count_down() {
            let cells = self.attack(&surroundings(), events);
            dangers.announce(cells, events);
            return false;
        }
        self.kind == BossKind::Cannon
            && is_at_ease
            && clock.0.is_multiple_of(ROLL_STEP.0)
            && self.roll(&surroundings())
    }

    fn roll(&mut self, surroundings: &Surroundings) -> bool {
        let x =
            self.centre.x + (surroundings.head.x.clamp(1, COLUMNS - 2) - self.centre.x).signum();
        let to = Cell::new(x, self.centre.y);
        let moves = to != self.centre && (Cells::around(to, 1) & surroundings.occupied).is_empty();
        if moves {
            self.centre = to;
        }
        moves
    }

    /// Begins an attack, and gives its cells. Each lost heart makes attacks sooner and wider.
    fn attack(&mut self, surroundings: &Surroundings, events: &mut Vec<Event>) -> Cells {
        let anger = (HEARTS - self.hearts) as usize;
        (self.until_attack, self.winding_up) =
            (Ticks::millis(self.rest_millis[anger]), dangers::WARNING);
        (self.attacks, self.attacks_owed) = (self.attacks + 1, self.attacks_owed.saturating_sub(1));
        match self.kind {
            BossKind::Cannon => {
                let shot = self.spoke((0, 1));
                let row = Cells::between(
                    Cell::new(0, surroundings.head.y),
                    Cell::new(COLUMNS, surroundings.head.y),
                );
                if anger == 0 { shot } else { (shot | row) - self.place() }
            }
            BossKind::Jack => {
                let ahead = surroundings
                    .head
                    .onward(surroundings.heading)
                    .nth(2)
                    .unwrap_or(surroundings.head);
                let landing =
                    Cell::new(ahead.x.clamp(1, COLUMNS - 2), ahead.y.clamp(1, LOWEST_LANDING));
                self.leapt_from = Some(std::mem::replace(&mut self.centre, landing));
                events.push(Event::BossLeapt);
                let cross =
                    Direction::ALL.map(|way| Cells::lane(landing, way, [0, 6, COLUMNS][anger]));
                cross.into_iter().fold(Cells::around(landing, 2), |all, arm| all | arm)
            }
            BossKind::Carousel => {
                const CLOCKWISE: [(i32, i32); 8] =
                    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
                let spokes = (0..8).step_by(if anger == 0 { 4 } else { 2 });
                let ways = spokes.map(|spoke| CLOCKWISE[(spoke + self.attacks as usize) % 8]);
                ways.fold(Cells::NONE, |all, way| all | self.spoke(way))
            }
        }
    }

    /// A strip three cells wide, from the boss out to the wall.
    fn spoke(&self, (dx, dy): (i32, i32)) -> Cells {
        let line =
            (2..ROWS).map(|far| Cell::new(self.centre.x + dx * far, self.centre.y + dy * far));
        Cells::from_iter(line).grown() - self.place()
    }
}
