//! Our own level format: one TOML file for a set.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::Spanned;

use super::error::Fault;
use super::grid::Picture;
use super::identity::Fingerprint;
use super::text::{name_or, printable};
use super::{AnySet, LONGEST_NAME, LevelSet, MOST_LEVELS};
use crate::games::Ticks;
use crate::games::bricks::Level;
use crate::games::snake::Maze;

#[derive(Deserialize)]
struct Header {
    game: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetFile<Entry> {
    #[serde(rename = "game")]
    _game: IgnoredAny,
    #[serde(default)]
    name: String,
    #[serde(default = "Vec::new")]
    level: Vec<Spanned<Entry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct BricksEntry {
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    time_attack: Option<u32>,
    power_ups: Option<bool>,
    #[serde(default)]
    ufo: bool,
    #[serde(default)]
    extra_life: bool,
    grid: Spanned<String>,
    drops: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SnakeEntry {
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    goal: Option<Spanned<u32>>,
    #[serde(default)]
    wrap: bool,
    grid: Spanned<String>,
}

/// `unnamed` is the name for a set that gives itself none.
pub fn read_set(source: &str, unnamed: String) -> Result<AnySet, Fault> {
    let Header { game } = parse(source)?;
    match game.get_ref().trim().to_lowercase().as_str() {
        "bricks" => read_levels(source, unnamed, bricks_level).map(AnySet::Bricks),
        "snake" => read_levels(source, unnamed, snake_level).map(AnySet::Snake),
        other => {
            let cause = format!("unknown game {other:?}; use \"bricks\" or \"snake\"");
            Err(Fault::at(game.span().start, cause))
        }
    }
}

fn parse<T: DeserializeOwned>(source: &str) -> Result<T, Fault> {
    toml::from_str(source).map_err(|error| {
        let cause = error.message().replace("field `", "key `").replace("u32", "a whole number");
        Fault::at(error.span().map_or(0, |span| span.start), cause.replace('\n', "; "))
    })
}

fn read_levels<Entry: DeserializeOwned, L: Fingerprint>(
    source: &str,
    unnamed: String,
    read_level: fn(&Entry, &str, usize) -> Result<L, Fault>,
) -> Result<LevelSet<L>, Fault> {
    let file: SetFile<Entry> = parse(source)?;
    if file.level.is_empty() {
        return Err(Fault::at(0, "no levels; begin each with [[level]]"));
    }
    if let Some(extra) = file.level.get(MOST_LEVELS) {
        return Err(Fault::too_many_levels(extra.span().start));
    }
    let levels = (file.level.iter().enumerate())
        .map(|(index, entry)| read_level(entry.get_ref(), source, index + 1))
        .collect::<Result<Vec<L>, Fault>>()?;
    Ok(LevelSet::new(name_or(&file.name, || unnamed), levels))
}

fn bricks_level(entry: &BricksEntry, source: &str, number: usize) -> Result<Level, Fault> {
    let picture = Picture { text: &entry.grid, source };
    let bricks = picture.bricks()?;
    let loot = entry.drops.as_ref().map(|text| Picture { text, source }.loot(&bricks));
    let level = Level {
        name: name_or(&entry.name, || format!("Level {number}")),
        author: printable(&entry.author, LONGEST_NAME),
        bricks,
        loot: loot.transpose()?.unwrap_or_default(),
        time_attack: entry.time_attack.map(Ticks::seconds),
        power_ups: entry.power_ups.unwrap_or(true),
        ufo: entry.ufo,
        extra_life: entry.extra_life,
    };
    if level.has_something_to_break() { Ok(level) } else { Err(picture.fault("nothing to break")) }
}

fn snake_level(entry: &SnakeEntry, source: &str, number: usize) -> Result<Maze, Fault> {
    let picture = Picture { text: &entry.grid, source };
    let mut maze = Maze {
        name: name_or(&entry.name, || format!("Maze {number}")),
        author: printable(&entry.author, LONGEST_NAME),
        wrap: entry.wrap,
        ..picture.maze()?
    };
    if let Some(goal) = &entry.goal {
        maze.goal = *goal.get_ref();
        if maze.goal == 0 {
            return Err(Fault::at(goal.span().start, "the goal must be at least 1"));
        }
    }
    if maze.reachable_floor().len() < 2 {
        return Err(picture.fault("the start is walled in, with no room for food"));
    }
    Ok(maze)
}
