//! What a sound file in our own format reads as.

use super::*;
use crate::core::{Cell, Ticks};

#[test]
fn a_grid_of_bricks_reads_cell_for_cell() {
    use Brick::*;
    let set = bricks_in("game = 'bricks'\n[[level]]\ngrid = '''\n.\nGYRWM?18'''");
    let [first, second, ..] = set.levels[0].bricks;
    assert_eq!(first, [None; 14]);
    let expected = [Green, Yellow, Red, Steel, Charge, Rainbow, Painted(0), Painted(7)];
    assert_eq!(second[..8], expected.map(Some));
    assert_eq!(second[8..], [None; 6]);
}

#[test]
fn options_are_read_and_those_left_out_take_their_defaults() {
    let options = |it: &BrickLevel| (it.time_attack, it.power_ups, it.ufo, it.extra_life);
    let set = bricks_in(BRICKS);
    assert_eq!(options(&set.levels[0]), (Some(Ticks::seconds(10)), true, false, false));
    assert_eq!(options(&set.levels[1]), (None, false, true, true));
    assert_eq!((set.warnings.len(), set.skipped), (0, 0));
}

#[test]
fn a_drops_grid_fixes_what_those_bricks_drop() {
    let drops = bricks_in(BRICKS).levels[0].drops;
    assert_eq!(drops[1][2..4], [BrickDrop::Fixed(PowerUp::Expand), BrickDrop::Chance]);
}

#[test]
fn a_maze_reads_with_its_walls_start_portals_and_options() {
    let maze = &mazes_in(SNAKE).levels[0];
    assert_eq!((maze.start, maze.goal, maze.wrap), (Cell::new(3, 2), 7, true));
    assert_eq!(maze.tile(Cell::new(1, 1)), Some(Tile::Wall));
    let portal = Tile::Portal { letter: 'A', twin: Cell::new(14, 2) };
    assert_eq!(maze.tile(Cell::new(6, 1)), Some(portal));
}

#[test]
fn a_level_with_no_name_takes_its_number() {
    let names: Vec<String> = bricks_in(BRICKS).levels.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Big top", "Level 2"]);
}

#[test]
fn only_a_set_with_no_name_takes_its_files() {
    let name = |file: &str| {
        let file = crate::levels::read(file.as_bytes(), "holiday", &games::ALL.level_formats());
        file.unwrap().set.unwrap().name.clone()
    };
    assert_eq!(name(BRICKS), "Café set");
    assert_eq!(name(&edited(BRICKS, "name = \"Café set\"", "")), "holiday");
    assert_eq!(name(&lbreakout_set()), "holiday");
    assert_eq!(bricks_in(&lbreakout_set()).name, "Untitled");
}

#[test]
fn names_are_cut_to_fit_and_lose_their_control_characters() {
    let name = |typed: &str| bricks_in(&edited(BRICKS, "Café set", typed)).name;
    assert_eq!(name(r"a\u001b[2J\nb"), "a[2Jb");
    assert_eq!(name(&"é".repeat(500)), "é".repeat(60));
}

#[test]
fn of_two_starts_the_first_in_reading_order_is_the_solo_one_unless_the_other_is_a_2() {
    let maze = |row: &str| mazes_in(&format!("game = 'snake'\n[[level]]\ngrid = '{row}'"));
    let starts = |row| (maze(row).levels[0].start.x, maze(row).levels[0].second_start.unwrap().x);
    assert_eq!([starts("@.@"), starts("@.2"), starts("2.@")], [(0, 2), (0, 2), (2, 0)]);
    assert!(maze("@.@").id == maze("@.2").id && maze("@.@").id != maze("2.@").id);
}

#[test]
fn a_number_or_a_switch_in_quotes_reads_as_it_does_without() {
    let quoted = edited(&edited(SNAKE, "= 7", "= \"7\""), "= true", "= ' True '");
    assert_eq!(mazes_in(&quoted), mazes_in(SNAKE));
    assert_eq!(bricks_in(&edited(BRICKS, "= 10", "= ' 10'")), bricks_in(BRICKS));
    for wrong in ["'seven'", "'-7'", "'7.5'", "''", "'4294967296'"] {
        assert_refused(&edited(SNAKE, "7", wrong), (6, 8), "a whole number");
    }
}
