//! Boards of other sizes, and a maze that no duel can be fought in.

use super::*;
use crate::core::{Course, Order, PilotName, Seed};
use crate::gfx::{Colour, Palette, SCREEN};
use crate::kit::snakes::rules::Maze;
use crate::kit::snakes::view::Plot;
use crate::runs::{LiveRun, Playback, RunPlan, Simulation};
use crate::testing::{game, set_in};
use crate::ui::FIELD;

const BOXED_IN: &str = "game = 'snake'\n[[level]]\ngrid = '''\n@....\n..###\n..#@#\n..###\n'''\n";

#[test]
fn a_board_of_any_size_is_drawn_whole_inside_a_fence() {
    for (columns, rows) in [(2, 2), (6, 6), (23, 17), (25, 18), (64, 2), (3, 64), (64, 64)] {
        let maze = Maze::open(columns, rows);
        let plot = Plot::of(&maze);
        let area = plot.area.moved(FIELD.x, FIELD.y);
        assert_eq!(area.intersection(FIELD), area);
        let is_inside = |cell| plot.area_of(cell).intersection(plot.area) == plot.area_of(cell);
        assert!(maze.cells().all(is_inside));

        let mut setup = game("snake").standard_setup();
        setup.options.set(games::snake::rules::BOARD, format!("{columns}x{rows}"));
        let plan = RunPlan { seed: Some(Seed(1)), ..RunPlan::new(game("snake"), setup) };
        let home = Home::new();
        let recording = LiveRun::new(&plan).recording();
        recording.write(&disk(), &home.path("a.rec")).unwrap();
        let picture = home.launch("play --ghost ~/a.rec").wait(300).tap("W").picture();
        let is = |x: i32, y: i32, colours: &[Colour]| {
            let field = crate::ui::booth::field_area(crate::gfx::Look::WIDE);
            let pixel = picture.0[((field.y + y) * SCREEN.w + field.x + x) as usize];
            colours.iter().any(|colour| colour.rgb(Palette::Standard) == pixel)
        };
        let (middle, fence) = (area.centre(), [Colour::Gold, Colour::Amber, Colour::Brown]);
        let beside = [area.x - 1, area.right()].map(|x| is(x, middle.y, &fence));
        let over = [area.y - 1, area.bottom()].map(|y| is(middle.x, y, &fence));
        assert_eq!([beside, over], [[true; 2]; 2], "{columns}x{rows}");
        let shows = |colour| {
            (area.y..area.bottom()).any(|y| (area.x..area.right()).any(|x| is(x, y, &[colour])))
        };
        assert!(shows(Colour::Red) && shows(Colour::Lime), "no apple or head on {columns}x{rows}");
    }
}

#[test]
fn a_duel_skips_a_maze_with_a_start_that_is_walled_in_and_snake_plays_it() {
    let home = Home::new();
    home.write("a.toml", format!("{BOXED_IN}[[level]]\nname = 'Roomy'\ngrid = '@......@'"));
    let refusal = home.try_launch("play duel --levels ~/a.toml", NEW_YEAR).err().unwrap();
    assert!(refusal.to_string().ends_with("maze 1 has a start with no room for a duel"));
    let mut visit = home.launch("play duel --levels ~/a.toml --level 2");
    visit.shows("|Arena|Roomy|").tap("O").shows("|Arena|Roomy|");
    home.launch("play snake --levels ~/a.toml").is_titled("Snake");
}

#[test]
fn a_set_whose_arenas_are_renumbered_by_that_gets_tables_of_its_own() {
    let (arenas, roomy) = (game("duel").levels.as_ref().unwrap(), "[[level]]\ngrid = '@......@'");
    for (first, suffix) in [(BOXED_IN, "-cut"), ("game = 'snake'\n[[level]]\ngrid = '@'\n", "")] {
        let set = set_in(&format!("{first}{roomy}"));
        assert_eq!(arenas.course_from(&set, 1).unwrap().set.id, format!("{}{suffix}", set.id));
    }
}

#[test]
fn the_editor_warns_of_a_start_that_is_walled_in_and_still_plays_the_maze() {
    let mut visit = Home::new().write("a.toml", BOXED_IN).launch("edit ~/a.toml");
    visit.shows("Duel skips this maze: a start is walled in").tap("P").is_titled("Snake");
}

#[test]
fn a_recorded_duel_with_a_start_that_is_walled_in_still_plays() {
    let setup = game("duel").setup_with(Some(Course::new(set_in(BOXED_IN), Order::OneChosen)));
    let plan = RunPlan::new(game("duel"), setup);
    let recording = Simulation::new(&plan, PilotName::EXPERT, Seed(1)).play_out();
    let read = Recording::from_stored(recording.to_stored().unwrap(), games::ALL).unwrap();
    assert_eq!(Playback::finish(&read).unwrap().0.result(), recording.result);
}
