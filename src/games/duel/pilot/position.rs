//! The board as a rival sees it: where each snake can step, and which cells each reaches first.

use std::collections::VecDeque;

use crate::core::{Cell, Direction, Seat};
use crate::games::duel::rules::DuelGame;
use crate::kit::snakes::rules::{Board, Event, PickUp};

/// The distance that is assumed to food which cannot be reached first.
pub const FAR: i32 = 30;
/// The distance within which a pick-up is better than food.
const WORTH_A_DETOUR: i32 = 12;

#[derive(Clone, Copy)]
pub struct Head {
    pub cell: Cell,
    heading: Direction,
    pub length: i32,
}

/// The cells that one snake reaches before any other.
#[derive(Clone, Copy)]
pub struct Territory {
    pub cells: i32,
    pub steps_to_food: i32,
}

#[derive(Clone)]
pub struct Position<'a> {
    pub game: &'a DuelGame,
    board: &'a Board,
    pub me: Seat,
    /// Each snake's head, by seat.
    heads: Vec<Head>,
    /// Where it is worth going.
    pub foods: Vec<Cell>,
    /// For each cell, the first step on which a head may enter it. This is known only for two
    /// snakes, no twists and no power that changes a step. Otherwise the board is asked, and it knows
    /// only the next step.
    free_from: Option<Vec<i32>>,
    /// How many steps have been imagined.
    step: i32,
}

impl<'a> Position<'a> {
    pub fn new(game: &'a DuelGame, board: &'a Board, me: Seat) -> Self {
        let (mut heads, mut free_from) = (Vec::new(), vec![0; board.maze().tiles.len()]);
        for snake in board.seats().map(|seat| board.snake_of(seat)) {
            let (length, heading) = (snake.length() as i32, snake.heading());
            heads.push(Head {
                cell: snake.head(),
                heading: heading.unwrap_or(Direction::Up),
                length,
            });
            for (behind, segment) in (0..).zip(snake.segments()) {
                free_from[board.maze().index(segment.cell)] = length - behind;
            }
        }
        for stone in &board.props().stones {
            free_from[board.maze().index(stone.cell)] =
                (stone.crumbles_at - board.steps()) as i32 + 1;
        }
        // A shield and a stone tail change no next step.
        let moves_oddly = |seat| {
            let odd = [PickUp::Dash, PickUp::Phantom, PickUp::Scissors];
            board.is_frozen(seat) || odd.into_iter().any(|kind| board.has_power(seat, kind))
        };
        let is_plain = heads.len() == 2 && !board.is_twisted() && !board.seats().any(moves_oddly);
        let (foods, free_from) = (goals(board, me), is_plain.then_some(free_from));
        Self { game, board, me, heads, foods, free_from, step: 0 }
    }

    /// Whether steps beyond the next can be imagined.
    pub fn is_predictable(&self) -> bool {
        self.free_from.is_some()
    }

    pub fn head(&self, seat: Seat) -> Head {
        self.heads[seat.index()]
    }

    pub fn opponents(&self) -> impl Iterator<Item = Seat> {
        self.board.living().filter(|&seat| seat != self.me)
    }

    /// How much longer the rival is than its longest opponent.
    pub fn lead(&self) -> i32 {
        let longest = self.opponents().map(|seat| self.head(seat).length).max();
        self.head(self.me).length - longest.unwrap_or(0)
    }

    /// How many cells the rival needs to be safe.
    pub fn room_needed(&self) -> i32 {
        2 * self.head(self.me).length
    }

    /// The ways that a snake may go: straight on, right, and left.
    pub fn ways(&self, seat: Seat) -> [Direction; 3] {
        [0, 1, 3].map(|turns| Direction::ALL[(self.head(seat).heading as usize + turns) % 4])
    }

    /// Where a snake's next step ends, unless it is fatal.
    pub fn destination(&self, seat: Seat, way: Direction) -> Option<Cell> {
        self.enter(seat, self.head(seat).cell, way, self.step + 1)
    }

    fn enter(&self, seat: Seat, from: Cell, way: Direction, step: i32) -> Option<Cell> {
        let (game, board) = (self.game, self.board);
        let Some(free_from) = &self.free_from else { return board.arrival(seat, from, way).ok() };
        let cell = board.maze().step(from, way)?;
        let steps_to_ring =
            || (game.until_ring().0 / game.pace() + board.since_step().0) / board.step_length().0;
        let is_closed = game.rings_before(cell) == 0 && step >= steps_to_ring() as i32;
        (free_from[board.maze().index(cell)] <= step && !is_closed).then_some(cell)
    }

    /// A predictable position after two snakes have stepped, each its way and to its cell.
    pub fn after(&self, steps: [(Seat, Direction, Cell); 2]) -> Self {
        let mut next = self.clone();
        next.step += 1;
        for (seat, heading, cell) in steps {
            let meals = next.foods.extract_if(.., |food| *food == cell).count() as i32;
            let length = self.head(seat).length + meals;
            next.heads[seat.index()] = Head { cell, heading, length };
            if let Some(free_from) = &mut next.free_from {
                free_from[self.board.maze().index(cell)] = next.step + length;
            }
        }
        next
    }

    /// The rival's territory after it steps to `cell`, or `None` if it would crash. Its opponents
    /// keep out of its way, and take their share of the board only if it `is_contested`.
    pub fn territory_after(
        &self,
        way: Direction,
        cell: Cell,
        is_contested: bool,
    ) -> Option<Territory> {
        let enough = if is_contested { i32::MAX } else { self.room_needed() };
        if self.is_predictable() && !is_contested {
            return Some(self.territories(&[(self.me, cell)], enough)[self.me.index()]);
        }
        let (mut turns, mut events) = (vec![(self.me, way)], Vec::new());
        for seat in self.opponents() {
            let mut ways = self.board.safe_ways(seat);
            let aside = ways.find(|&way| self.destination(seat, way) != Some(cell));
            turns.push((seat, aside.unwrap_or(self.head(seat).heading)));
        }
        let board = self.board.foresee(&turns, &mut events);
        if !board.is_living(self.me) {
            return None;
        }
        let next = Position::new(self.game, &board, self.me);
        let mut seats = if is_contested { next.opponents().collect() } else { Vec::new() };
        seats.push(self.me);
        let starts: Vec<_> = seats.into_iter().map(|seat| (seat, next.head(seat).cell)).collect();
        let Territory { cells, steps_to_food } = next.territories(&starts, enough)[self.me.index()];
        let has_eaten = events.iter().any(|event| match *event {
            Event::Ate(seat, _) | Event::PickedUp(seat, _) => seat == self.me,
            Event::Cut(victim, _) => victim != self.me,
            _ => false,
        });
        Some(Territory { cells, steps_to_food: if has_eaten { 0 } else { steps_to_food + 1 } })
    }

    /// Each seat's territory, by a flood from all the starts at once. An earlier start wins a tie.
    /// The flood stops once a snake has food and `enough` cells.
    pub fn territories(&self, starts: &[(Seat, Cell)], enough: i32) -> [Territory; 4] {
        let maze = self.board.maze();
        let mut territories = [Territory { cells: 0, steps_to_food: FAR }; 4];
        let (mut seen, mut frontier) = (vec![false; maze.tiles.len()], VecDeque::new());
        for &(seat, cell) in starts {
            // The board itself shuts a head's cell, unless the head is a gap.
            seen[maze.index(cell)] = self.is_predictable();
            frontier.push_back((seat, cell, 0));
        }
        while let Some((seat, cell, distance)) = frontier.pop_front() {
            let territory = &mut territories[seat.index()];
            territory.cells += 1;
            if self.foods.contains(&cell) {
                territory.steps_to_food = territory.steps_to_food.min(distance);
            }
            if territory.cells >= enough && territory.steps_to_food < FAR {
                break;
            }
            for way in Direction::ALL {
                if let Some(next) = self.enter(seat, cell, way, self.step + distance + 1)
                    && !seen[maze.index(next)]
                {
                    seen[maze.index(next)] = true;
                    frontier.push_back((seat, next, distance + 1));
                }
            }
        }
        territories
    }
}

/// A rival with scissors goes for the others' bodies, and any other for a pick-up that is near, or else for food.
fn goals(board: &Board, me: Seat) -> Vec<Cell> {
    let (mut goals, head) = (Vec::new(), board.snake_of(me).head());
    if board.has_power(me, PickUp::Scissors) {
        for seat in board.living().filter(|&seat| seat != me) {
            goals.extend(board.snake_of(seat).segments().iter().skip(2).map(|it| it.cell));
        }
    } else if board.power_of(me).is_none() {
        let near = board.pick_ups().iter().filter(|it| it.cell.distance_to(head) <= WORTH_A_DETOUR);
        goals.extend(near.map(|it| it.cell));
    }
    if goals.is_empty() {
        goals.extend(board.foods().iter().map(|food| food.cell));
    }
    goals
}
