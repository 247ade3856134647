//! A recording in format 1, which knows only rules 1 of four games.

use serde::Deserialize;

use super::levels::{BrickLevel, Maze, Set};
use super::{Figures, words};
use crate::core::Fields;
use crate::store::{DecodeError, StoredCourse, StoredRun};

// A value is stored as its place in one of these lists.
const ORIGINS: [&str; 3] = ["ordinary", "daily", "show"];
const SPEEDS: [u8; 3] = [100, 75, 50];
const OUTCOMES: [&str; 3] = ["unfinished", "won", "lost"];
const RIVALS: [&str; 4] = ["human", "easy", "fair", "fierce"];

/// What each of the 13 buttons did in each game. Where it did nothing, its presses are left out.
///
/// They are four ways of steering, the same for the second seat, release, shoot, hard, wrap and
/// obstacles.
const CONTROLS: [(&str, &str); 4] = [
    ("snake", "up right down left - - - - - - option:hard option:wrap option:obstacles"),
    ("sprint", "up right down left - - - - - - - - -"),
    ("duel", "up right down left up right down left release shoot option:rival - option:arena"),
    ("bricks", "- right - left - - - - release shoot - - -"),
];
const BUTTONS: u8 = 13;
const SECOND_SEATS_BUTTONS: std::ops::Range<u8> = 4..8;

#[derive(Deserialize)]
pub struct Run {
    id: u64,
    origin: u8,
    slowest: u8,
    seed: u32,
    setup: Setup,
    /// The ticks since the input before, and twice the button's code, plus one if it went down.
    inputs: Vec<(u32, u8)>,
    total_ticks: u32,
    variant: String,
    outcome: u8,
    score: u32,
    play_ticks: u32,
    figures: Figures,
}

#[derive(Deserialize)]
enum Setup {
    Classic { layouts: Set<Maze>, chosen: u32, hard: bool, wrap: bool },
    Sprint,
    Mazes { set: Set<Maze>, span: (u32, u32), hard: bool, wrap: bool },
    Duel { arenas: Set<Maze>, chosen: u32, rival: u8 },
    Bricks { set: Set<BrickLevel>, span: (u32, u32) },
}

fn value<T: Copy>(list: &[T], code: u8) -> Result<T, DecodeError> {
    list.get(usize::from(code)).copied().ok_or_else(|| DecodeError::impossible("an unknown code"))
}

pub fn recording((rules, run): (u32, Run)) -> Result<StoredRun, DecodeError> {
    match rules {
        0 => return Err(DecodeError::impossible("rules version 0")),
        1 => {}
        newer => return Err(DecodeError::Newer(format!("rules {newer}"))),
    }
    let (game, options, course) = run.setup.by_name()?;
    let is_partial = |course: &StoredCourse| {
        course.in_turn && (course.span.0 > 0 || course.span.1 as usize + 1 < course.levels.len())
    };
    let kind = match value(&ORIGINS, run.origin)? {
        "ordinary" if course.as_ref().is_some_and(is_partial) => "practice",
        kind => kind,
    };
    let mut stored = StoredRun {
        id: run.id,
        game: game.into(),
        rules,
        kind: kind.into(),
        speed: value(&SPEEDS, run.slowest)?,
        seed: run.seed,
        options: options.into_iter().map(|(name, value)| (name.into(), value.into())).collect(),
        course,
        setup_extras: Fields::default(),
        controls: Vec::new(),
        inputs: Vec::new(),
        total_ticks: run.total_ticks,
        table: words(&run.variant),
        outcome: value(&OUTCOMES, run.outcome)?.into(),
        score: run.score.into(),
        play_ticks: run.play_ticks,
        figures: run.figures.by_name(),
        notes: Fields::default(),
    };
    add_inputs(&mut stored, run.inputs)?;
    Ok(stored)
}

fn add_inputs(run: &mut StoredRun, inputs: Vec<(u32, u8)>) -> Result<(), DecodeError> {
    let names = CONTROLS.into_iter().filter(|&(game, _)| game == run.game);
    let mut places = Vec::new();
    for (button, name) in (0..BUTTONS).zip(names.flat_map(|(_, names)| names.split(' '))) {
        for is_down in [false, true] {
            let did_something = name != "-" && (is_down || !name.starts_with("option:"));
            places.push(did_something.then_some(run.controls.len() as u16));
            let seat = SECOND_SEATS_BUTTONS.contains(&button).into();
            run.controls.extend(did_something.then(|| (seat, name.into(), is_down)));
        }
    }
    let mut waited: u32 = 0;
    for (gap, code) in inputs {
        waited = waited.saturating_add(gap);
        run.inputs.extend(value(&places, code)?.map(|place| (std::mem::take(&mut waited), place)));
    }
    Ok(())
}

type NamedSetup = (&'static str, Vec<(&'static str, &'static str)>, Option<StoredCourse>);

impl Setup {
    fn by_name(self) -> Result<NamedSetup, DecodeError> {
        let switches = |hard: bool, wrap: bool| {
            hard.then_some(("hard", "on"))
                .into_iter()
                .chain(wrap.then_some(("wrap", "on")))
                .collect()
        };
        Ok(match self {
            Self::Classic { layouts, chosen, hard, wrap } => {
                // `--board` made a set of its own, whose tables were named as the layouts' are.
                let course = StoredCourse { id: "layouts".into(), ..layouts.one_chosen(chosen)? };
                ("snake", switches(hard, wrap), Some(course))
            }
            Self::Sprint => ("sprint", Vec::new(), None),
            Self::Mazes { set, span, hard, wrap } => {
                ("snake", switches(hard, wrap), Some(set.in_turn(span)?))
            }
            Self::Duel { arenas, chosen, rival } => {
                ("duel", vec![("rival", value(&RIVALS, rival)?)], Some(arenas.one_chosen(chosen)?))
            }
            Self::Bricks { set, span } => ("bricks", Vec::new(), Some(set.in_turn(span)?)),
        })
    }
}
