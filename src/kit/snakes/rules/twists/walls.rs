//! Every second fruit leaves a wall. It has floor all round it, so it seals nothing off.

use super::Rule;
use crate::core::{Cell, Purpose, Seat};
use crate::kit::snakes::rules::{Board, Event, Food, FoodKind};

const WALL_CELL: Purpose = Purpose(10);

pub(super) const RULE: Rule = Rule { after_meal, ..Rule::PLAIN };

fn after_meal(board: &mut Board, _: Seat, food: Food, events: &mut Vec<Event>) {
    if food.kind != FoodKind::Apple {
        return;
    }
    board.props.fruit_eaten += 1;
    if board.props.fruit_eaten.is_multiple_of(2)
        && let Some(wall) = board.draw_cell(WALL_CELL, suits)
    {
        board.wall_up(|cell| cell == wall, events);
        board.length_limit -= 1;
        events.push(Event::WallRose(wall));
    }
}

/// Beside a car's lane it would make a corridor that the car could block.
fn suits(board: &Board, cell: Cell) -> bool {
    let is_by_a_lane =
        cell.block().any(|near| board.props.cars.iter().any(|car| car.drives_on(near)));
    let mut segments = board.living().flat_map(|seat| board.snake_of(seat).segments());
    board.maze.is_in_the_open(cell) && !is_by_a_lane && segments.all(|it| it.cell != cell)
}
