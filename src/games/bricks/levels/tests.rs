//! The sets of bricks that come with the game.

use std::collections::HashSet;

use crate::catalogue::BuiltInSet;
use crate::core::Ticks;
use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{BossKind, Brick, BrickLevel, COLUMNS, ROWS, Wall, World};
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
fn the_tour_is_three_worlds_of_ten_named_levels_and_each_ends_in_its_own_boss() {
    let (tour, levels) = (TOUR.read(), levels_of(TOUR));
    assert_eq!((&*tour.id, &*tour.name, tour.levels.len()), ("tour", "Tour", 30));
    assert_eq!(tour.levels.iter().map(|level| &level.name).collect::<HashSet<_>>().len(), 30);
    for ((levels, world), boss) in levels.chunks(10).zip(&World::ALL[1..]).zip(BossKind::ALL) {
        assert!(levels.iter().all(|level| level.world == *world));
        assert!(!levels[..9].iter().any(BrickLevel::has_a_foe) && levels[9].boss == Some(boss));
    }
}

#[test]
fn the_tour_brings_in_one_piece_at_a_time_and_never_goes_four_levels_without() {
    let (tour, mut known, mut last) = (TOUR.read(), HashSet::new(), 0);
    for (index, level) in tour.levels.iter().enumerate() {
        let special = Piece::all_in(level).filter(|piece| !piece.is_in_the_carnival());
        let new = special.filter(|piece| known.insert(piece.family())).count();
        assert_eq!(new, usize::from(Piece::new_in(&tour, index).is_some()), "{}", level.name);
        if new > 0 || BrickLevel::of(level).has_a_foe() {
            last = index;
        }
        assert!(index - last < 3, "{}", level.name);
    }
}

#[test]
fn granite_seals_nothing_in_on_the_tour() {
    assert!(levels_of(TOUR).iter().all(|level| Wall::new(level).sealed_in() == 0));
}
