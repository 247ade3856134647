//! Level files as people write them, save them and get them wrong.

mod as_saved;
mod built_in;
mod identity;
mod lbreakout;
mod mangled;
mod own_format;
mod refusals;

use super::*;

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

#[track_caller]
fn bricks_in(file: &str) -> LevelSet<Level> {
    match read(file.as_bytes()) {
        Ok(AnySet::Bricks(set)) => set,
        other => panic!("not a set of bricks: {other:?}"),
    }
}

#[track_caller]
fn mazes_in(file: &str) -> LevelSet<Maze> {
    match read(file.as_bytes()) {
        Ok(AnySet::Snake(set)) => set,
        other => panic!("not a set of mazes: {other:?}"),
    }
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
