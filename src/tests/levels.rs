use super::*;
use crate::core::Seed;
use crate::games;
use crate::runs::{LiveRun, RunPlan};
use crate::testing::game;

const MINE: &str = "game = 'bricks'\nname = 'Mine'\n[[level]]\nname = 'One'\ngrid = 'G'\n[[level]]\nname = 'Two'\ngrid = 'R'";

pub fn lbreakout_set() -> String {
    format!("Level:\nAB\nHealing\nBricks:\nxx\n{}Bonus:\n{}", "..\n".repeat(17), "..\n".repeat(18))
}

fn picker(home: &Home) -> Visit {
    let mut visit = home.launch("");
    visit.tap("L").until(|visit| visit.sees("|Levels|"));
    visit
}

#[test]
fn the_picker_lists_built_in_own_and_imported_sets_and_a_bad_file_hides_none() {
    let home = Home::new();
    home.write("levels/a.toml", "game = 'bricks'\n[[level]]\ngrid = 'GX'")
        .write("levels/b.toml", MINE);
    let mut visit = picker(home.write("lbreakout/Theirs", lbreakout_set()));
    visit.shows("|Snake Tour|1 of 20|Duel arenas|Built in|Brick Tour|1 of 30|Carnival|1 of 3|");
    visit.shows("|a.toml|Unplayable|Mine|Yours|Theirs|LBreakout|");
    visit.tap("Down Down Down Down").shows("line 3, column 10: unknown cell");
    visit.tap("Down Right").shows("2 of 2: Two").tap("Down").shows("Approximated: healing");
    visit.tap("Enter").is_titled("Brick Carnival").shows("Healing");
}

#[test]
fn a_level_that_was_reached_can_be_practised_in_a_later_launch() {
    let home = Home::new();
    picker(&home).tap("Right").shows("Not reached yet.").tap("Enter").is_titled("Levels");

    // The keys of a run that clears the first maze, as the autopilot pressed them.
    let setup = game("snake").setup_with(Some(games::snake::TOUR.course()));
    let mut live = LiveRun::new(&RunPlan {
        seed: Some(Seed(1)),
        ..RunPlan::new(game("snake"), setup).for_autopilot()
    });
    while live.run().engine().level() == 0 {
        live.tick(None);
    }
    let mut visit = home.launch("play snake --levels tour --seed 1");
    super::recordings::press_as_recorded(&mut visit, &live.recording());
    visit.wait(1500).shows("|MAZE|2/20|").close();

    let mut visit = picker(&home);
    visit
        .tap("Right Right")
        .shows("Not reached yet.")
        .tap("Left")
        .shows("Practice")
        .tap("Enter")
        .shows("|MAZE|2/20|");
}

#[test]
fn the_autopilot_opens_no_level() {
    let mut visit = launch("play snake --levels tour --autopilot");
    let home = visit.until(|visit| visit.sees("|MAZE|2/20|")).close();
    picker(&home).shows("|Snake Tour|1 of 20|");
}

#[test]
fn a_dropped_level_file_opens_and_a_bad_one_is_explained() {
    let mut visit = launch("");
    let home = visit.home.write("good.toml", MINE).write("bad.toml", "game = 'chess'").clone();
    visit.arcade.drop_file(home.path("bad.toml"));
    visit.is_titled("Pixel Carnival").shows("unknown game");
    visit.arcade.drop_file(home.path("good.toml"));
    visit.shows("1 of 2: One").tap("Enter").is_titled("Brick Carnival");
}

#[test]
fn an_edited_set_has_a_score_table_of_its_own() {
    let home = Home::new();
    for grid in ["@", "@", "@#"] {
        let mut visit = home
            .write("m.toml", format!("game = 'snake'\n[[level]]\ngrid = '{grid}'"))
            .launch("play snake --levels ~/m.toml");
        for _ in 0..2 {
            visit.tap("W").wait(1500);
        }
        visit.crash().tap("Enter");
    }
    let mut tables = home.scores();
    assert_eq!(tables.len(), 3);
    tables.dedup();
    assert_eq!(tables.len(), 2);
}
