//! A rival among several snakes, or under twists. It asks the board itself what a move would do.

use std::collections::VecDeque;

use super::DECISIVE;
use crate::core::{Direction, Seat};
use crate::games::duel::rules::{DuelGame, Strength};
use crate::kit::snakes::rules::{Board, Event};

/// The distance to food that cannot be reached first.
const FAR: i32 = 30;

pub fn worth(game: &DuelGame, me: Seat, way: Direction, strength: Strength) -> i32 {
    let board = game.board();
    let Ok(cell) = board.destination_of(me, way) else { return -DECISIVE };
    let exposure = i32::from(game.is_closing(cell));
    if strength == Strength::Easy {
        // A hoop is eaten where the head goes in.
        let entry = board.maze().step(board.snake_of(me).head(), way).unwrap_or(cell);
        let food = board.foods().iter().map(|food| food.cell.distance_to(entry)).min();
        return -food.unwrap_or(FAR) - 8 * exposure;
    }
    let others = || board.living().filter(move |&seat| seat != me);
    let meets = |seat, way| board.destination_of(seat, way) == Ok(cell);
    let risk = i32::from(others().any(|seat| board.safe_ways(seat).any(|way| meets(seat, way))));
    let carries_on = |seat| {
        let way = board.safe_ways(seat).find(|&way| !meets(seat, way));
        Some((seat, way.or(board.snake_of(seat).heading())?))
    };
    let (turns, mut events) =
        (Vec::from_iter(others().filter_map(carries_on).chain([(me, way)])), Vec::new());
    let after = board.foresee(&turns, &mut events);
    if !after.is_living(me) {
        return -DECISIVE / 2;
    }
    let has_eaten = events.iter().any(|event| matches!(event, Event::Ate(seat, _) if *seat == me));
    let enough = 2 * board.snake_of(me).length() as i32;
    let alone = survey(&after, &[me], enough);
    let hunger = |food| if has_eaten { 0 } else { food + 1 };
    let prudence = 100 * alone.cells.min(enough) - 300 * risk - 20 * exposure;
    if strength == Strength::Fair {
        return prudence - hunger(alone.food);
    }
    let all = Vec::from_iter(after.living().filter(|&seat| seat != me).chain([me]));
    let own = survey(&after, &all, i32::MAX);
    4 * prudence + 60 * own.cells.min(enough) + own.cells - 6 * hunger(own.food) - 400 * exposure
}

struct Survey {
    cells: i32,
    /// Steps to the nearest food.
    food: i32,
}

/// What the last of `seats` gets to before the others. It stops once it has food and `enough` cells.
fn survey(board: &Board, seats: &[Seat], enough: i32) -> Survey {
    let (mut found, maze) = (Survey { cells: 0, food: FAR }, board.maze());
    let mut seen = vec![false; maze.tiles.len()];
    let mut frontier =
        VecDeque::from_iter(seats.iter().map(|&it| (board.snake_of(it).head(), it, 0)));
    while let Some((cell, seat, distance)) = frontier.pop_front() {
        if Some(&seat) == seats.last() {
            found.cells += 1;
            if board.foods().iter().any(|food| food.cell == cell) {
                found.food = found.food.min(distance);
            }
            if found.cells >= enough && found.food < FAR {
                break;
            }
        }
        for next in Direction::ALL.into_iter().filter_map(|way| board.arrival(seat, cell, way).ok())
        {
            if !std::mem::replace(&mut seen[maze.index(next)], true) {
                frontier.push_back((next, seat, distance + 1));
            }
        }
    }
    found
}
