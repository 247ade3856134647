//! Pick-ups, which act as they are eaten. Their times are counted in the board's steps.

use super::twists::statues::Stone;
use super::{Board, Event};
use crate::core::{Cell, Chance, Purpose, Seat};

const FIRST_AT: u32 = 10;
const ONE_EVERY: u32 = 32;
/// A pick-up is seen for this long before it can be eaten, so that all may race for it.
const ANNOUNCED_FOR: u32 = 10;
const LIES_FOR: u32 = 54;
/// None appears this near a head.
const LEAST_DISTANCE: i32 = 5;
const STONE_LIFE: u32 = 50;
const ORDER: Purpose = Purpose(23);
const PLACE: Purpose = Purpose(24);

/// A seed deals them by their places here, so the list never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickUp {
    /// The snake takes two steps for each of the others'.
    Dash,
    /// The next crash turns the snake aside, if it has a way to go. It also keeps off one frost.
    Shield,
    /// The snake passes through bodies, eats nothing, and lays segments that others can cross.
    Phantom,
    /// The tail leaves stones behind it.
    StoneTail,
    /// Running into another's body cuts it off there, and takes its length.
    Scissors,
    /// Every other snake stands still.
    Frost,
}

impl PickUp {
    pub const ALL: [Self; 6] =
        [Self::Dash, Self::Shield, Self::Phantom, Self::StoneTail, Self::Scissors, Self::Frost];

    pub fn steps(self) -> u32 {
        match self {
            Self::Dash => 15,
            Self::Shield => 75,
            Self::Phantom => 38,
            Self::StoneTail => 22,
            Self::Scissors => 60,
            Self::Frost => 9,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LyingPickUp {
    pub kind: PickUp,
    pub cell: Cell,
    pub age: u32,
}

impl LyingPickUp {
    pub fn is_ripe(self) -> bool {
        self.age >= ANNOUNCED_FOR
    }

    pub fn steps_left(self) -> u32 {
        ANNOUNCED_FOR + LIES_FOR - self.age
    }
}

/// What a snake has eaten, while that lasts. A new one takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power {
    pub kind: PickUp,
    pub steps_left: u32,
}

#[derive(Clone, Debug, Default)]
pub struct PickUps {
    pub(super) are_on: bool,
    pub lying: Vec<LyingPickUp>,
    powers: [Option<Power>; 4],
    /// For each seat, the steps for which it is still frozen.
    frozen: [u32; 4],
}

impl Board {
    pub fn with_pick_ups(mut self) -> Self {
        self.pick_ups.are_on = true;
        self
    }

    pub fn pick_ups(&self) -> &[LyingPickUp] {
        &self.pick_ups.lying
    }

    pub fn power_of(&self, seat: Seat) -> Option<Power> {
        if self.is_living(seat) { self.pick_ups.powers[seat.index()] } else { None }
    }

    pub fn has_power(&self, seat: Seat, kind: PickUp) -> bool {
        self.pick_ups.are_on && self.power_of(seat).is_some_and(|power| power.kind == kind)
    }

    pub fn is_frozen(&self, seat: Seat) -> bool {
        self.pick_ups.frozen[seat.index()] > 0
    }

    /// Whether a head that comes to a cell cuts the body that is there. A head cannot be cut.
    pub(super) fn would_cut(&self, seat: Seat, cell: Cell) -> bool {
        let is_anothers = |owner| owner != seat && self.snake_of(owner).head() != cell;
        self.has_power(seat, PickUp::Scissors)
            && self.lasting_owner_of(cell).is_some_and(is_anothers)
    }

    pub(super) fn cut(&mut self, seat: Seat, cell: Cell, events: &mut Vec<Event>) {
        let Some(victim) = self.owner_of(cell) else { return };
        let lost = self.snake_mut(victim).cut_at(cell);
        for segment in lost.iter().filter(|segment| !segment.is_gap) {
            self.covered[self.maze.index(segment.cell)] = None;
        }
        self.snake_mut(seat).grow(lost.len() as u32);
        events.extend(lost.iter().map(|segment| Event::Cut(victim, segment.cell)));
    }

    /// Follows a snake's move: its tail may leave a stone, and its head may eat a pick-up.
    pub(super) fn follow_move(&mut self, seat: Seat, events: &mut Vec<Event>) {
        if self.has_power(seat, PickUp::StoneTail)
            && let Some(tail) = self.snake_of(seat).vacated()
            && self.can_hold_stone(tail.cell)
        {
            self.props.stones.push(Stone { cell: tail.cell, crumbles_at: self.steps + STONE_LIFE });
        }
        let head = self.snake_of(seat).head();
        let found = self.pick_ups.lying.iter().position(|it| it.cell == head && it.is_ripe());
        if let Some(place) = found
            && !self.has_power(seat, PickUp::Phantom)
        {
            let kind = self.pick_ups.lying.remove(place).kind;
            events.push(Event::PickedUp(seat, kind));
            self.empower(seat, kind, events);
        }
    }

    /// No stone is laid on anything, or just ahead of a head, which would leave no time to turn.
    fn can_hold_stone(&self, cell: Cell) -> bool {
        let is_ahead = |seat| {
            let snake = self.snake_of(seat);
            snake.next_heading().and_then(|way| self.maze.step(snake.head(), way)) == Some(cell)
        };
        self.is_vacant(cell) && !self.has_food_at(cell) && !self.living().any(is_ahead)
    }

    pub(super) fn empower(&mut self, seat: Seat, kind: PickUp, events: &mut Vec<Event>) {
        if kind != PickUp::Frost {
            return self.set_power(seat, Some(Power { kind, steps_left: kind.steps() }));
        }
        for other in Vec::from_iter(self.living().filter(|&other| other != seat)) {
            if self.has_power(other, PickUp::Shield) {
                self.use_up_shield(other, events);
            } else {
                self.pick_ups.frozen[other.index()] = kind.steps();
            }
        }
    }

    pub(super) fn use_up_shield(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.set_power(seat, None);
        events.push(Event::Shielded(seat));
    }

    fn set_power(&mut self, seat: Seat, power: Option<Power>) {
        self.pick_ups.powers[seat.index()] = power;
        let is_phantom = self.has_power(seat, PickUp::Phantom);
        self.snake_mut(seat).set_phantom(is_phantom);
    }

    /// Ages the powers and the pick-ups by a step, and lays a new one when it is due.
    pub(super) fn age_pick_ups(&mut self, events: &mut Vec<Event>) {
        for seat in self.seats() {
            let frozen = &mut self.pick_ups.frozen[seat.index()];
            *frozen = frozen.saturating_sub(1);
            match &mut self.pick_ups.powers[seat.index()] {
                None => {}
                Some(Power { steps_left: 1, .. }) => {
                    self.set_power(seat, None);
                    events.extend(self.is_living(seat).then_some(Event::PowerEnded(seat)));
                }
                Some(power) => power.steps_left -= 1,
            }
        }
        for lying in &mut self.pick_ups.lying {
            lying.age += 1;
        }
        self.pick_ups.lying.retain(|lying| lying.steps_left() > 0);
        if self.steps % ONE_EVERY == FIRST_AT {
            self.lay_pick_up(self.steps / ONE_EVERY, events);
        }
    }

    /// Each round deals all the kinds in an order of its own. A divided board takes its sides in turn.
    fn lay_pick_up(&mut self, nth: u32, events: &mut Vec<Event>) {
        let (supply, mut kinds) = (&self.food_supply, PickUp::ALL);
        let mut chance = Chance::new(supply.seed, ORDER, &[supply.food_key]);
        chance.shuffle(&mut kinds);
        let seats = self.snakes.len() as u32;
        let side = supply.sides.get(((chance.below(seats) + nth) % seats) as usize).cloned();
        let suits = |board: &Self, cell: Cell| {
            let is_far = |seat| board.snake_of(seat).head().distance_to(cell) >= LEAST_DISTANCE;
            board.maze.is_in_the_open(cell)
                && board.living().all(is_far)
                && side.as_ref().is_none_or(|side| side.contains(&cell))
        };
        if let Some(cell) = self.pick_cell(PLACE, suits) {
            let kind = kinds[nth as usize % kinds.len()];
            self.pick_ups.lying.push(LyingPickUp { kind, cell, age: 0 });
            events.push(Event::PickUpAnnounced(cell));
        }
    }
}
