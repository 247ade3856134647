//! The sets of bricks that come with the game.

use std::collections::HashSet;

use super::*;
use crate::games::Ticks;
use crate::games::bricks::{Brick, COLUMNS, ROWS};

fn has(level: &Level, is_wanted: impl Fn(Brick) -> bool) -> bool {
    level.bricks.iter().flatten().flatten().any(|&brick| is_wanted(brick))
}

fn for_each_carnival_level<T>(property: impl Fn(&Level) -> T) -> Vec<T> {
    carnival().levels.iter().map(property).collect()
}

/// The length of the unbroken line of magenta that takes in the cell at `index`.
fn fuse_length(line: &[Option<Brick>], index: usize) -> usize {
    let is_fuse = |cell: &&Option<Brick>| **cell == Some(Brick::Magenta);
    let (before, from) = line.split_at(index);
    before.iter().rev().take_while(is_fuse).count() + from.iter().take_while(is_fuse).count()
}

#[test]
fn the_carnivals_second_level_brings_rainbow_bricks() {
    let rainbows = for_each_carnival_level(|level| has(level, |brick| brick == Brick::Rainbow));
    assert_eq!(rainbows, [false, true, true]);
}

#[test]
fn the_carnivals_third_level_brings_the_ufo_and_has_no_power_ups() {
    assert_eq!(for_each_carnival_level(|level| level.ufo), [false, false, true]);
    assert_eq!(for_each_carnival_level(|level| level.power_ups), [true, true, false]);
}

#[test]
fn the_carnivals_bricks_descend_after_ten_fifteen_and_thirty_seconds() {
    let starts = [10, 15, 30].map(|seconds| Some(Ticks::seconds(seconds)));
    assert_eq!(for_each_carnival_level(|level| level.time_attack), starts);
}

#[test]
fn the_carnival_has_no_painted_bricks_and_no_extra_lives() {
    for level in &carnival().levels {
        assert!(!level.extra_life && !has(level, |brick| matches!(brick, Brick::Painted(_))));
    }
}

#[test]
fn magenta_bricks_lie_in_lines_of_six() {
    for level in carnival().levels.iter().chain(&brick_tour().levels) {
        for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |it| (row, it))) {
            if level.bricks[row][column] == Some(Brick::Magenta) {
                let across = fuse_length(&level.bricks[row], column);
                let down = fuse_length(&level.bricks.map(|cells| cells[column]), row);
                assert_eq!(across.max(down), 6, "{}, row {row}, column {column}", level.name);
            }
        }
    }
}

#[test]
fn the_tour_has_thirty_named_levels_with_a_ufo_on_every_tenth_and_some_extra_lives() {
    let tour = brick_tour();
    assert_eq!((&*tour.id, &*tour.name, tour.levels.len()), ("tour", "Tour", 30));
    assert_eq!(tour.levels.iter().map(|level| &level.name).collect::<HashSet<_>>().len(), 30);
    let ufo_levels = (1..).zip(&tour.levels).filter(|(_, level)| level.ufo);
    assert_eq!(ufo_levels.map(|(number, _)| number).collect::<Vec<_>>(), [10, 20, 30]);
    assert!(tour.levels.iter().any(|level| level.extra_life));
}
