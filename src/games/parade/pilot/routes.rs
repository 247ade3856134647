//! Finding a way across the ring, and what a spit would meet.

use crate::core::Direction;
use crate::games::parade::rules::{Cells, Ring};

/// The floor that is not under the snake.
fn free_floor(ring: &Ring) -> Cells {
    Cells::ALL - ring.solid() - ring.walker().covered()
}

/// The steps that nothing is in the way of, straight on first.
pub fn open_ways(ring: &Ring) -> impl Iterator<Item = Direction> {
    let ahead = ring.walker().heading() as usize;
    [0, 1, 3]
        .map(|turn| Direction::ALL[(ahead + turn) % 4])
        .into_iter()
        .filter(|&way| ring.obstacle(way).is_none())
}

/// Whether a step leads to floor enough for the snake to go on in.
pub fn has_room(ring: &Ring, way: Direction) -> bool {
    let (to, snake) = (Cells::one(ring.head().toward(way)), &ring.walker().snake);
    let tail = snake.segments().iter().rev().take(2).map(|segment| segment.cell).collect();
    let room = (free_floor(ring) | to | tail).reached_from(to);
    !(room & tail).is_empty()
        && snake.length() as usize == snake.segments().len()
        && room.count() > 3
        || room.without_dead_ends().count() > snake.length()
}

/// The first step toward the nearest goal, by floor that is not marked. It leaves marked floor first.
pub fn toward(ring: &Ring, goals: Cells) -> Option<Direction> {
    let mut ways = Vec::from_iter(open_ways(ring).filter(|&way| has_room(ring, way)));
    if ways.is_empty() {
        ways.extend(open_ways(ring));
    }
    let (head, floor, marked) = (ring.head(), free_floor(ring), ring.dangers().marked());
    let search = |goals: Cells, floor: Cells| {
        let grow = |&near: &Cells| Some(near.grown() & floor).filter(|&grown| grown != near);
        let mut rings = std::iter::successors(Some(goals & floor), grow);
        rings.find_map(|near| ways.iter().copied().find(|&way| near.has(head.toward(way))))
    };
    let safe = floor - marked;
    let best = if marked.has(head) { None } else { search(goals, safe) };
    best.or_else(|| search(safe, floor)).or(ways.first().copied())
}

/// A step into a brick, or else toward one.
pub fn smashing(ring: &Ring) -> Option<Direction> {
    let (bricks, marked) = (ring.wall().breakable(), ring.dangers().marked());
    let into = open_ways(ring).find(|&way| (bricks - marked).has(ring.head().toward(way)));
    into.or_else(|| toward(ring, bricks.grown()))
}

/// What is worth spitting at: a boss whose guard is down, and otherwise the bricks too.
pub fn targets(ring: &Ring) -> Cells {
    match ring.boss() {
        Some(boss) if boss.is_open => boss.solid(),
        boss => {
            let held =
                ring.mouth().last().map(|it| it.multiplier).unwrap_or(ring.best_multiplier());
            let bricks = ring.wall().breakable().iter().filter(|&cell| ring.yields(cell, held));
            boss.map_or(Cells::NONE, |boss| boss.solid()) | bricks.collect()
        }
    }
}

/// The cells from which a spit one way would meet a target that is from 3 to `range` cells off.
pub fn in_line(ring: &Ring, targets: Cells, way: Direction, range: usize) -> Cells {
    let floor = Cells::ALL - ring.solid();
    let back =
        std::iter::successors(Some(targets), |cells| Some(cells.shifted(way.opposite()) & floor));
    back.take(range + 1).skip(3).fold(Cells::NONE, |all, cells| all | cells)
}
