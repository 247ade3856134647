//! The bosses: where each goes, and the floor that it sets on fire.

use super::dangers::{self, Dangers};
use super::{Cells, Event, HouseRule};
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
/// Where the Magpie lands, and where the spotlight falls, each in turn.
const PERCHES: [(i32, i32); 3] = [(12, 2), (4, 6), (19, 6)];
const SPOTS: [(i32, i32); 5] = [(15, 13), (6, 12), (12, 9), (18, 12), (9, 14)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossKind {
    /// Rolls along the top after the head, and fires straight down.
    Cannon,
    /// Leaps at the head.
    Jack,
    /// Stands in the middle, and burns spokes that go round clockwise.
    Carousel,
    /// Flies from perch to perch, and drops fire on the way.
    Magpie,
    /// Stands in the middle, and burns rings round himself.
    Hypnotist,
    /// Lights a patch of floor, and then burns it.
    Limelight,
}

impl BossKind {
    /// The id as recordings, scores and JSON hold it, so it never changes.
    pub fn stored(self) -> &'static str {
        [
            "baron-boom",
            "springheel",
            "madame-carousel",
            "madam-magpie",
            "doctor-mesmer",
            "lord-limelight",
        ][self as usize]
    }
}

/// What a boss does besides burning the floor, which a player can turn to account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Antic {
    /// Lobs a shell, which explodes on the boss if it is batted back.
    Shelling,
    /// Steals a ball, and drops it with a higher multiplier when hit.
    Thieving,
    /// Breaks the bricks round each landing, and they score.
    Trampling,
    /// Puts acts to sleep, until a bat on their seat or a hit on the boss.
    Hypnosis,
    /// Draws the balls in.
    Whirling,
    /// Bricks are worth more while the head is in the spotlight.
    Spotlight,
}

/// A boss under one version of the rules.
#[derive(Debug, PartialEq, Eq)]
pub struct BossSpec {
    pub kind: BossKind,
    /// The row where the boss starts.
    pub row: i32,
    /// The time between its attacks, by the number of hearts that it has lost.
    pub rest_millis: [u32; HEARTS as usize],
    /// Whether applause only lowers a guard, after which a ball has to hit. Otherwise applause hurts.
    pub has_guard: bool,
    pub antic: Option<Antic>,
    /// A seed picks one board and one house rule by their places in these lists.
    pub boards: &'static [&'static str],
    pub house_rules: &'static [HouseRule],
}

/// What a boss has done in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BossMove {
    Rolled,
    Landed,
    Attacked,
}

#[derive(Clone, Copy, Debug)]
pub struct Boss {
    pub spec: &'static BossSpec,
    /// The boss fills this cell and the eight around.
    pub centre: Cell,
    pub hearts: u32,
    pub is_open: bool,
    /// Where the boss leapt from, while it is in the air.
    pub leapt_from: Option<Cell>,
    /// The time until the attack that the boss has announced.
    pub winding_up: Ticks,
    until_attack: Ticks,
    pub(super) attacks: u32,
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
    pub(super) fn new(spec: &'static BossSpec) -> Self {
        Self {
            spec,
            centre: Cell::new(COLUMNS / 2, spec.row),
            hearts: HEARTS,
            is_open: false,
            leapt_from: None,
            winding_up: Ticks::ZERO,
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
        if self.spec.has_guard {
            self.give_respite();
        }
    }

    /// The floor that is lit now, for a boss with a spotlight. Each attack burns it and lights the next.
    pub fn spotlight(&self) -> Option<(Cell, Cells)> {
        let (x, y) = SPOTS[self.attacks as usize % SPOTS.len()];
        let centre = Cell::new(x, y);
        (self.spec.antic == Some(Antic::Spotlight))
            .then(|| (centre, Cells::around(centre, 1).grown().grown()))
    }

    /// Whether enough applause would lower the boss's guard now.
    pub fn can_be_opened(&self) -> bool {
        self.attacks_owed == 0 && self.winding_up == Ticks::ZERO && !self.is_open
    }

    pub(super) fn give_respite(&mut self) {
        self.until_attack = self.until_attack.max(RESPITE);
    }

    /// `surroundings` is slow, and is called only when needed.
    pub(super) fn tick(
        &mut self,
        clock: Ticks,
        surroundings: impl Fn() -> Surroundings,
        dangers: &mut Dangers,
        events: &mut Vec<Event>,
    ) -> Option<BossMove> {
        self.winding_up.count_down();
        let is_at_ease = self.winding_up == Ticks::ZERO;
        if self.leapt_from.is_some() {
            let lands = is_at_ease && (self.place() & surroundings().occupied).is_empty();
            if lands {
                self.leapt_from = None;
                events.push(Event::BossLanded);
            }
            return lands.then_some(BossMove::Landed);
        }
        if self.until_attack.count_down() {
            let cells = self.attack(&surroundings(), events);
            dangers.announce(cells, events);
            return Some(BossMove::Attacked);
        }
        let rolls = self.spec.kind == BossKind::Cannon
            && is_at_ease
            && clock.0.is_multiple_of(ROLL_STEP.0)
            && self.roll(&surroundings());
        rolls.then_some(BossMove::Rolled)
    }

    fn leap_to(&mut self, landing: Cell, events: &mut Vec<Event>) {
        self.leapt_from = Some(std::mem::replace(&mut self.centre, landing));
        events.push(Event::BossLeapt);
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
        let (anger, head, lit) =
            ((HEARTS - self.hearts) as usize, surroundings.head, self.spotlight());
        (self.until_attack, self.winding_up) =
            (Ticks::millis(self.spec.rest_millis[anger]), dangers::WARNING);
        (self.attacks, self.attacks_owed) = (self.attacks + 1, self.attacks_owed.saturating_sub(1));
        let row = Cells::between(Cell::new(0, head.y), Cell::new(COLUMNS, head.y));
        let ahead = head.onward(surroundings.heading).nth(2).unwrap_or(head);
        match self.spec.kind {
            BossKind::Cannon => {
                let shot = self.spoke((0, 1));
                if anger == 0 { shot } else { (shot | row) - self.place() }
            }
            BossKind::Jack => {
                let landing =
                    Cell::new(ahead.x.clamp(1, COLUMNS - 2), ahead.y.clamp(1, LOWEST_LANDING));
                self.leap_to(landing, events);
                let cross =
                    Direction::ALL.map(|way| Cells::lane(landing, way, [0, 6, COLUMNS][anger]));
                cross.into_iter().fold(Cells::around(landing, 2), |all, arm| all | arm)
            }
            BossKind::Magpie => {
                let (x, y) = PERCHES[self.attacks as usize % PERCHES.len()];
                self.leap_to(Cell::new(x, y), events);
                let drops =
                    [0, -6, 6].map(|aside| Cells::around(Cell::new(ahead.x + aside, ahead.y), 1));
                drops[..=anger].iter().fold(self.place(), |all, &drop| all | drop)
            }
            BossKind::Hypnotist => {
                let reach = (head.x - self.centre.x).abs().max((head.y - self.centre.y).abs());
                let ring = |reach| {
                    Cells::around(self.centre, reach) - Cells::around(self.centre, reach - 1)
                };
                let rings = [reach, reach + 3, reach - 3].map(ring);
                rings[..=anger].iter().fold(Cells::NONE, |all, &ring| all | ring) - self.place()
            }
            BossKind::Limelight => {
                let lit = lit.map_or(Cells::NONE, |(_, cells)| cells);
                if anger == 0 { lit } else { (lit | row) - self.place() }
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
