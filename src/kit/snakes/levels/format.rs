//! What a maze is in a level file, and the [`Maze`] that it is played as.

use crate::core::{Cell, Grid, Level};
use crate::kit::snakes::rules::{
    BOARD_SIDES, COLUMNS, DEFAULT_GOAL, Maze, MazeTheme, ROWS, Tile, Twist, Twists,
};
use crate::levels::{GridFormat, LevelFormat, Place, Problem, Setting, SettingKind};
use crate::text::{Text, message, plural, text};

pub const WALL: u8 = b'#';
/// Marks a start. Where there are two, the first in reading order is the first snake's.
pub const START: u8 = b'@';
/// Marks a second start that comes before the first in reading order.
pub const SECOND_START: u8 = b'2';
pub const MORE_STARTS: [u8; 2] = *b"34";

const GOAL: Setting =
    Setting::new("goal", message!("Foods to eat"), SettingKind::Count { default: DEFAULT_GOAL });
// Translators: Whether the edges of the board lead to the opposite side.
const WRAP: Setting =
    Setting::new("wrap", message!("Wrapping"), SettingKind::Switch { default: false });
const TWISTS: Setting = Setting {
    labels: &Twist::LABELS,
    terms: &Twist::TERMS,
    ..Setting::new("twists", message!("Twists"), SettingKind::Mix(&Twist::NAMES))
};
const LOOK: Setting = Setting {
    labels: &[message!("Lawn"), message!("Garden"), message!("Circus"), message!("Ice")],
    ..Setting::new(
        "look",
        message!("appearance" => "Look"),
        SettingKind::Choice(&["lawn", "garden", "circus", "ice"]),
    )
};

pub const MAZE_FORMAT: LevelFormat = LevelFormat {
    game: "snake",
    noun: "Maze",
    counted: |count| plural!("{count} maze", "{count} mazes", count = count),
    size: (COLUMNS, ROWS),
    other_sides: Some(BOARD_SIDES),
    grids: &[GridFormat {
        key: "grid",
        symbols: b"#@234ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        legend: ". # @ 2 3 4 or a letter",
    }],
    settings: &[GOAL, WRAP, TWISTS, LOOK],
    check,
    fingerprint,
    import: None,
};

/// The first snake's start, and then any others for the second.
fn starts(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.find(START).chain(grid.find(SECOND_START))
}

/// Gives a second start its own symbol, so that each start keeps its role whatever is painted.
pub fn name_the_starts(grid: &mut Grid) {
    if let [_, second] = grid.find(START).collect::<Vec<_>>()[..] {
        grid[second] = SECOND_START;
    }
}

/// Writes both starts alike where their order says which is which, as every version can read that.
pub fn simplify_the_starts(grid: &mut Grid) {
    if let [first, second] = starts(grid).collect::<Vec<_>>()[..]
        && grid[first] == START
        && (first.y, first.x) < (second.y, second.x)
    {
        grid[second] = START;
    }
}

fn check(level: &Level) -> Result<(), Problem> {
    let grid = &level.grids[0];
    let at = |cell, cause: Text| Err(Problem::new(Place::Cell { grid: 0, cell }, cause));
    for (cell, symbol) in grid.cells().filter(|(_, symbol)| symbol.is_ascii_uppercase()) {
        let letter = || Text::verbatim(char::from(symbol).to_string());
        match grid.find(symbol).take(3).collect::<Vec<_>>()[..] {
            [_, _] => {}
            [_, _, third] => {
                return at(
                    third,
                    text!("portal {letter} has more than two ends", letter = letter()),
                );
            }
            _ => return at(cell, text!("portal {letter} has no twin", letter = letter())),
        }
    }
    if grid.find(START).next().is_none() {
        Err(Problem::new(Place::WholeLevel, message!("no start; paint one, or mark it with @")))
    } else if let Some(third) = starts(grid).nth(2) {
        at(third, text!("more than two starts; mark a third with 3, and a fourth with 4"))
    } else if let Some(again) = MORE_STARTS.into_iter().find_map(|it| grid.find(it).nth(1)) {
        at(again, text!("this start is marked twice"))
    } else if GOAL.get(level) == Some(0) {
        Err(Problem::new(Place::Setting(GOAL.key), message!("the goal must be at least 1")))
    } else if Maze::of(level).reachable_floor().len() < 2 {
        Err(Problem::new(
            Place::WholeLevel,
            message!("the start is walled in, with no room for food"),
        ))
    } else {
        Ok(())
    }
}

fn fingerprint(level: &Level, bytes: &mut Vec<u8>) {
    let mut grid = level.grids[0].clone();
    simplify_the_starts(&mut grid);
    bytes.extend(grid.symbols());
    bytes.extend(GOAL.get(level).unwrap_or(DEFAULT_GOAL).to_le_bytes());
    bytes.push(WRAP.is_on(level).into());
    // A maze with no twist keeps the id that it had before there were any.
    if let Some(twists @ 1..) = TWISTS.get(level) {
        bytes.extend(twists.to_le_bytes());
    }
}

impl Twists {
    pub fn named_by(level: &Level) -> Self {
        Self(TWISTS.get(level).unwrap_or(0))
    }
}

impl Maze {
    /// The maze of a level that has passed its format's check.
    pub fn of(level: &Level) -> Self {
        let grid = &level.grids[0];
        let tile = |(cell, symbol): (Cell, u8)| match symbol {
            WALL => Tile::Wall,
            b'A'..=b'Z' => {
                let twin = grid.find(symbol).find(|&other| other != cell);
                twin.map_or(Tile::Floor, |twin| Tile::Portal { letter: symbol.into(), twin })
            }
            _ => Tile::Floor,
        };
        let ((columns, rows), mut starts) = (grid.size(), starts(grid));
        Self {
            name: level.name.clone(),
            columns,
            rows,
            tiles: grid.cells().map(tile).collect(),
            start: starts.next().unwrap_or(Cell::new(0, 0)),
            second_start: starts.next(),
            more_starts: MORE_STARTS.into_iter().flat_map(|it| grid.find(it)).collect(),
            goal: GOAL.get(level).unwrap_or(DEFAULT_GOAL),
            wrap: WRAP.is_on(level),
            twists: Twists::named_by(level),
            look: MazeTheme::ALL[LOOK.get(level).unwrap_or(0) as usize],
        }
    }
}
