//! The sets of bricks that come with the game.

use std::collections::HashSet;

use crate::catalogue::BuiltInSet;
use crate::core::Ticks;
use crate::games::bricks::rules::{Brick, BrickLevel, COLUMNS, ROWS};
use crate::games::bricks::{CARNIVAL, TOUR};

fn levels_of(set: BuiltInSet) -> Vec<BrickLevel> {
    set.read().levels.iter().map(BrickLevel::of).collect()
}

fn has(level: &BrickLevel, is_wanted: impl Fn(Brick) -> bool) -> bool {
    level.bricks.iter().flatten().flatten().any(|&brick| is_wanted(brick))
}

fn for_each_carnival_level<T>(property: impl Fn(&BrickLevel) -> T) -> Vec<T> {
    levels_of(CARNIVAL).iter().map(property).collect()
}

/// The length of the unbroken line of charges that takes in the cell at `index`.
fn fuse_length(line: &[Option<Brick>], index: usize) -> usize {
    let is_fuse = |cell: &&Option<Brick>| **cell == Some(Brick::Charge);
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
    for level in &levels_of(CARNIVAL) {
        assert!(!level.extra_life && !has(level, |brick| matches!(brick, Brick::Painted(_))));
    }
}

#[test]
fn charges_lie_in_lines_of_six() {
    for level in levels_of(CARNIVAL).iter().chain(&levels_of(TOUR)) {
        for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |it| (row, it))) {
            if level.bricks[row][column] == Some(Brick::Charge) {
                let across = fuse_length(&level.bricks[row], column);
                let down = fuse_length(&level.bricks.map(|cells| cells[column]), row);
                assert_eq!(across.max(down), 6, "{}, row {row}, column {column}", level.name);
            }
        }
    }
}

#[test]
fn the_tour_has_thirty_named_levels_with_a_ufo_on_every_tenth_and_some_extra_lives() {
    let (tour, levels) = (TOUR.read(), levels_of(TOUR));
    assert_eq!((&*tour.id, &*tour.name, tour.levels.len()), ("tour", "Tour", 30));
    assert_eq!(tour.levels.iter().map(|level| &level.name).collect::<HashSet<_>>().len(), 30);
    let ufo_levels = (1..).zip(&levels).filter(|(_, level)| level.ufo);
    assert_eq!(ufo_levels.map(|(number, _)| number).collect::<Vec<_>>(), [10, 20, 30]);
    assert!(levels.iter().any(|level| level.extra_life));
}
