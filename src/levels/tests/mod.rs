//! Level files as people write them, save them and get them wrong.

mod as_saved;
mod identity;
mod lbreakout;
mod mangled;
mod names;
mod own_format;
mod refusals;

use super::*;
use crate::core::Level;
use crate::games;
use crate::games::bricks::rules::{Brick, BrickDrop, BrickLevel, PowerRules, PowerUp};
use crate::kit::snakes::rules::{Maze, Tile};

const BRICKS: &str = r#"game = "bricks"
name = "Café set"

[[level]]
name = "Big top"
author = "AB"       # optional
time-attack = 10
grid = """
..............
..RRYYGGYYRR..
....MMMMMM....
W..??.18.??..W
"""
drops = """
..............
..E........S..
"""

[[level]]
power-ups = false
ufo = true
extra-life = true
grid = """
G.............
"""
"#;

const SNAKE: &str = r#"game = "snake"
name = "Café mazes"

[[level]]
name = "Doors"
goal = 7
wrap = true
grid = """
........................
.###..A.................
.#.@..........A.........
"""
"#;

/// One level in LBreakout's format. The rows that are not given are empty.
fn lbreakout_level(title: &str, bricks: &[&str], bonuses: &[&str]) -> String {
    let grid = |rows: &[&str]| -> String {
        (0..18).map(|row| format!("{:.<14}\n", rows.get(row).unwrap_or(&""))).collect()
    };
    format!("Level:\nZoé\n{title}\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
}

fn lbreakout_set() -> String {
    let first = lbreakout_level("One", &["abc#", "..*dk"], &["+?"]);
    format!("Version: 1.00\n{first}{}", lbreakout_level("Two", &["", "xv!"], &["", "5"]))
}

/// A file's set, as its game takes it.
#[derive(Debug, PartialEq)]
struct Set<L> {
    id: String,
    name: String,
    levels: Vec<L>,
    warnings: Vec<String>,
    skipped: usize,
}

fn read(file: &[u8]) -> Result<LevelFile, LevelError> {
    super::read(file, "", &games::ALL.level_formats())
}

#[track_caller]
fn typed<L>(file: &str, game: &str, of: fn(&Level) -> L) -> Set<L> {
    let LevelFile { format, set, warnings, skipped } = read(file.as_bytes()).unwrap();
    assert_eq!(format.game, game);
    let LevelSet { id, name, levels } = Arc::unwrap_or_clone(set.unwrap());
    Set { id, name, levels: levels.iter().map(of).collect(), warnings, skipped }
}

#[track_caller]
fn bricks_in(file: &str) -> Set<BrickLevel> {
    typed(file, "bricks", BrickLevel::of)
}

#[track_caller]
fn mazes_in(file: &str) -> Set<Maze> {
    typed(file, "snake", Maze::of)
}

/// `file` with the first `old` in it replaced, which must be there.
#[track_caller]
fn edited(file: &str, old: &str, new: &str) -> String {
    assert!(file.contains(old), "no {old:?} to edit");
    file.replacen(old, new, 1)
}

#[track_caller]
fn assert_refused(file: &str, line_and_column: (usize, usize), cause: &str) {
    let error = read(file.as_bytes()).map(drop).expect_err("the file should be refused");
    assert!(error.cause.contains(cause), "{error}");
    assert_eq!((error.line, error.column), line_and_column, "{error}");
}
