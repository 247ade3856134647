use super::*;
use crate::core::{Course, Order};
use crate::testing::set_in;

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
    home.write("levels/a.toml", "game = 'bricks'\n[[level]]\ngrid = 'GZ'")
        .write("levels/b.toml", MINE);
    let mut visit = picker(home.write("lbreakout/Theirs", lbreakout_set()));
    visit.shows("|Snake Tour|30 mazes|Duel arenas|8 mazes|Brick Tour|30 levels|Carnival|3 levels|");
    visit.shows("|a.toml|Unplayable|Mine|2 levels|Theirs|1 level|");
    visit.tap("Down Down Down Down").shows("line 3, column 10: unknown cell");
    visit.tap("Down Right").shows("2 of 2: Two").shows("|Yours|");
    visit.tap("Down").shows("|LBreakout · By AB|").lacks("healing");
    visit.tap("Enter").is_titled("Brick Carnival").shows("Healing");
}

#[test]
fn a_level_that_was_reached_can_be_practised_in_a_later_launch() {
    let home = Home::new();
    picker(&home).tap("Right").shows("Not reached yet.").tap("Enter").is_titled("Levels");

    home.launch("play snake --levels tour --seed 1").clear_mazes(0, 1).shows("|MAZE|2/30|").close();
    let mut visit = picker(&home);
    visit.shows("|Snake Tour|2 of 30|").tap("Right").shows("Not reached yet.").tap("Left");
    visit.shows("Only a run from level 1").tap("Enter").shows("|MAZE|2/30|");
}

#[test]
fn the_autopilot_opens_no_level() {
    let mut visit = launch("play snake --levels tour --autopilot");
    let home = visit.until(|visit| visit.sees("|MAZE|2/30|")).close();
    picker(&home).shows("|Snake Tour|30 mazes|").lacks("Reached");
}

#[test]
fn a_dropped_level_file_opens_and_a_bad_one_is_explained() {
    let mut visit = launch("");
    visit.home.write("good.toml", MINE).write("bad.toml", "game = 'chess'");
    visit.drop_file("bad.toml");
    visit.shows("unknown game").tap("Enter").is_titled("Pixel Carnival");
    visit.drop_file("good.toml");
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

/// Sets called `Set 0` to `Set 119`.
fn home_with_many_sets() -> Home {
    let home = Home::new();
    for number in 0..120 {
        home.write(
            &format!("levels/{number:03}.toml"),
            MINE.replace("Mine", &format!("Set {number}")),
        );
    }
    home
}

#[test]
fn typing_finds_a_set_by_its_name_or_its_author() {
    let home = home_with_many_sets();
    home.write("lbreakout/Theirs", lbreakout_set()).write("lbreakout/Theirs.copy", lbreakout_set());
    let mut visit = picker(&home);
    visit
        .shows("Type to find a set|127|")
        .type_text("t 117")
        .shows("|t 117|1|Set 117|2 levels|1 of 2: One|");
    visit.tap("Bksp").shows("|Set 11|").shows("|Set 119|").lacks("Tour");
    visit.type_text("zz").shows("No set has").tap("Enter Tab Down Right").is_titled("Levels");
    visit.tap("Esc").shows("|127|").type_text("ab").shows("|Theirs|").tap("Enter").shows("Healing");
}

#[test]
fn favourites_come_first_and_then_the_sets_played_last() {
    let home = home_with_many_sets();
    for name in ["set 70", "set 80"] {
        picker(&home).type_text(name).tap("Enter").close();
    }
    picker(&home).type_text("set 90").tap("Tab").shows("Make it a favourite").tap("Enter").close();
    let mut visit = picker(&home);
    visit.shows("|126|Set 90|2 levels|Set 80|2 levels|Set 70|2 levels|Snake Tour|");
    picker(&visit.tap("Home Tab Enter").close()).shows("|126|Set 80|").lacks("Set 90");
}

#[test]
fn a_players_set_remembers_the_level_reached_and_its_best_score() {
    let level = "[[level]]\ngoal = 1\ngrid = '@'\n";
    let text = format!("game = 'snake'\nname = 'Lawns'\n{}", level.repeat(3));
    let home = Home::new();
    let mut visit =
        home.write("levels/a.toml", &text).launch("play snake --levels ~/levels/a.toml --seed 1");
    let course = Course::new(set_in(&text), Order::InTurn).ending_at(0);
    visit.play_well(seeded_plan("snake", course, 1)).wait(1500).lose_every_life().tap("J O Enter");
    visit.shows("Continue at level 2").close();
    let mut visit = picker(&home);
    visit.type_text("law").shows("|Lawns|2 of 3|").shows("Reached level 2 · Best 1 by JO");
    visit.tap("Tab Down Down Enter").shows("|MAZE|1/3|");
}

#[test]
fn a_set_from_elsewhere_can_be_kept_beside_another_of_its_file_name() {
    let mut visit = launch("");
    let home = visit.home.write("gift.toml", MINE).write("levels/gift.toml", "mine").clone();
    visit.drop_file("gift.toml");
    visit.tap("Tab Down Down Enter").is_titled("Editor").tap("Esc");
    visit.shows("Not kept yet").tap("Tab Enter").until(|visit| visit.sees("|Yours|"));
    assert_eq!([home.read("levels/gift.toml"), home.read("levels/gift-2.toml")], ["mine", MINE]);
}
