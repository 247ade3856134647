//! The ways in which a player's work could be lost or changed, and is not.

use std::fs;

use super::editor::grid;
use super::*;
use crate::core::Cell;
use crate::kit::snakes::rules::Maze;
use crate::scenes::hand_over_screenshot;
use crate::testing::{Trouble, disk, set_in};

const ONE_LEVEL: &str = "game = 'bricks'\n[[level]]\ngrid = 'R'\n";

impl Home {
    pub fn fill_disk(&self) -> &Self {
        self.disk.set(Trouble::Full(self.path("")));
        self
    }

    pub fn free_disk(&self) -> &Self {
        self.disk.set(Trouble::None);
        self
    }
}

#[test]
fn a_draft_knows_the_version_that_it_came_from_and_a_save_keeps_both() {
    let (home, added) = (Home::new(), format!("{ONE_LEVEL}[[level]]\ngrid = 'Y'\n"));
    home.write("set.toml", ONE_LEVEL).launch("edit ~/set.toml").tap("Space").close();
    home.launch("edit ~/set.toml").shows("unsaved draft").lacks("changed since").close();
    // The draft remembers through a second sitting too.
    home.write("set.toml", &added)
        .launch("edit ~/set.toml")
        .shows("The file has changed since")
        .tap("Enter")
        .close();
    let mut visit = home.launch("edit ~/set.toml");
    visit.shows("The file has changed since").tap("Enter S").shows("changed outside the editor");
    assert_eq!(home.read("set.toml.1~"), added);
    assert!(home.read("set.toml").contains("...G"));
    visit.close().launch("edit ~/set.toml").lacks("unsaved draft");
}

#[test]
fn an_editor_discards_only_its_own_draft() {
    for leave in ["", "Esc", "Right Space Esc D", "Right Space S"] {
        let home = Home::new();
        let [mut busy, mut other] = [(); 2].map(|()| home.launch("edit ~/new.toml"));
        busy.tap("Space Right Space Right Space").close();
        other.tap(leave).close();
        home.launch("edit ~/new.toml").shows("unsaved draft").tap("Enter S");
        // Where the other has saved under the name, this work goes beside it.
        let name = if leave.ends_with('S') { "new-2.toml" } else { "new.toml" };
        assert!(home.read(name).contains("...GGG"), "{leave}");
    }
}

#[test]
fn the_drafts_of_two_editors_are_offered_in_turn() {
    let home = Home::new();
    let [mut one, mut other] = [(); 2].map(|()| home.launch("edit ~/new.toml"));
    one.tap("Space").close();
    other.tap("Tab Space").close();
    assert_eq!(
        grid(home.launch("edit ~/new.toml").tap("D").shows("unsaved draft").tap("Enter")),
        "G"
    );
}

#[test]
fn a_draft_that_has_grown_since_it_was_offered_is_not_discarded() {
    let home = Home::new();
    let mut busy = home.launch("edit ~/new.toml");
    busy.tap("Space").wait(600);
    let mut other = home.launch("edit ~/new.toml");
    busy.tap("Right Space").close();
    other.tap("D").close();
    assert_eq!(grid(home.launch("edit ~/new.toml").tap("Enter")), "GG");
}

#[test]
fn a_score_that_cannot_be_saved_is_added_at_the_next_start_under_its_initials() {
    let home = Home::new();
    fs::create_dir(home.path("scores.bin.lock")).unwrap();
    let mut visit = home.launch("play snake --seed 1");
    visit.crash().tap("J O Enter Enter W").wait(500).send(Event::Closing);
    let error = format!("{:#}", visit.arcade.finish().unwrap_err());
    assert!(
        error.contains("the score (JO's 0 in snake): it is kept for the next start"),
        "{error}"
    );
    assert!(
        error.contains(&format!("cannot lock {}", home.path("scores.bin.lock").display())),
        "{error}"
    );

    home.launch("").shows("Scores cannot be saved").tap("Tab").shows("|1|JO|0|");
    fs::remove_dir(home.path("scores.bin.lock")).unwrap();
    home.launch("")
        .tap("Tab")
        .shows("|1|JO|0|")
        .tap("Esc")
        .shows("Continue|from 0:00")
        .tap("Tab Enter")
        .is_titled("Replay")
        .close();
    assert_eq!(home.scores(), ["snake normal JO 0"]);
}

#[test]
fn a_score_that_can_be_kept_nowhere_is_offered_again_with_its_run() {
    let home = Home::new();
    let mut visit = home.launch("play snake --seed 1");
    visit.crash().home.fill_disk();
    let error = format!("{:#}", visit.tap("Enter").arcade.finish().unwrap_err());
    assert!(error.contains("could not save the score (AAA's 0 in snake): cannot write"), "{error}");
    home.free_disk().launch("resume").until_game_over().tap("Enter");
    assert_eq!(home.scores(), ["snake normal AAA 0"]);
}

#[test]
fn every_write_that_a_full_disk_refused_is_tried_again() {
    let finishes: [fn(&mut Visit) -> Home; 2] =
        [|visit| visit.wait(10_500).home.clone(), Visit::close];
    for finish in finishes {
        let home = Home::new();
        let mut visit = home.fill_disk().launch("play snake --seed 1");
        visit.crash().tap("Enter R Right Enter W").wait(500).tap("Esc Up Up Enter Left").wait(1000);
        hand_over_screenshot(Ok(b"picture".into()), visit.arcade.context());
        visit.wait(1000).home.free_disk();
        finish(&mut visit);

        assert_eq!(home.scores(), ["snake normal AAA 0"]);
        assert!(home.last_recording().unwrap().result.summary.is_over());
        assert_eq!(home.read("screenshots/carnival-1.png"), "picture");
        let mut next = home.launch("");
        // The title opens on the game of the latest recording, and the retry wrote two at once.
        if next.arcade.draw().choice() == "Snake" {
            next.tap("Right");
        }
        next.shows("Continue|from").tap("Left").lacks("Continue");
        assert_eq!(next.arcade.context().player.settings.music_volume, 60);
    }
}

#[test]
fn a_run_that_the_disk_has_not_taken_can_still_be_continued() {
    let mut visit = Home::new().fill_disk().launch("play snake --wrap");
    visit.tap("D").wait(2500).tap("Esc Up Enter C").is_titled("Paused").shows("|TIME|0:02|");
}

#[test]
fn an_editors_work_that_a_full_disk_refuses_is_put_elsewhere_and_printed() {
    let home = Home::new();
    let mut visit = home.launch("edit ~/new.toml");
    home.disk.set(Trouble::Full(home.path("drafts")));
    let error = visit.tap("Space Right Space").arcade.finish().unwrap_err().to_string();
    let copy = disk().list(&home.path("elsewhere")).remove(0);
    assert!(error.contains(copy.to_str().unwrap()) && error.contains("...GG"), "{error}");
    launch("").import(&fs::read(copy).unwrap()).shows("Added 1 draft");

    let error =
        home.fill_disk().launch("edit ~/new.toml").tap("Space").arcade.finish().unwrap_err();
    assert!(error.to_string().contains("...G."), "{error}");
}

#[test]
fn a_draft_that_failed_is_written_once_there_is_room_even_after_its_editor_has_gone() {
    let home = Home::new();
    let mut visit = home.write("other.toml", ONE_LEVEL).fill_disk().launch("edit ~/new.toml");
    visit.tap("Space").drop_file("other.toml");
    visit.is_titled("Levels").home.free_disk();
    visit.wait(10_500);
    assert_eq!(grid(visit.kill().launch("edit ~/new.toml").tap("Enter")), "G");
}

#[test]
fn a_space_after_the_opening_quotes_moves_nothing_when_the_editor_saves() {
    let (home, file) = (
        Home::new(),
        "game = 'bricks'\n[[level]]\ngrid = \"\"\" \nGGG\n\"\"\"\ndrops = \"\"\"\nE\n\"\"\"\n",
    );
    home.write("set.toml", file).launch("edit ~/set.toml").lacks("Not playable").tap("Space S");
    let mut expected = set_in(file).levels[0].clone();
    expected.grids[0][Cell::new(3, 3)] = b'G';
    assert_eq!(set_in(&home.read("set.toml")).levels, [expected]);
}

#[test]
fn a_save_that_would_pass_the_size_limit_is_refused_and_the_work_kept() {
    let home = Home::new();
    let file = format!("#{}\n{ONE_LEVEL}", "-".repeat((4 << 20) - 10 - ONE_LEVEL.len() - 2));
    let mut visit = home.write("big.toml", &file).launch("edit ~/big.toml");
    visit
        .tap("Enter Down Down Down Down Enter Esc S")
        .shows("limit of 4 MiB")
        .shows("Unsaved")
        .close();
    assert!(home.read("big.toml") == file);
    home.launch("edit ~/big.toml").tap("Enter Enter").shows("|UFO|On|");
}

#[test]
fn a_file_that_has_grown_past_the_limit_outside_is_not_replaced() {
    let (home, huge) = (Home::new(), "#".repeat(5 << 20));
    let mut visit = home.write("set.toml", ONE_LEVEL).launch("edit ~/set.toml");
    home.write("set.toml", &huge);
    visit.tap("Space S").shows("not saved");
    assert!(home.read("set.toml") == huge);
}

#[test]
fn each_start_keeps_its_role_wherever_the_other_is_painted() {
    let home = Home::new();
    let mut visit = home
        .write("m.toml", "game = 'snake'\n[[level]]\ngrid = '''\n\n\n\n\n...@'''")
        .launch("edit ~/m.toml");
    let mut starts = |keys| {
        let maze = Maze::of(&set_in(&visit.tap(keys).tap("S").home.read("m.toml")).levels[0]);
        (maze.start.y, maze.second_start.unwrap().y)
    };
    assert_eq!(starts("B B B Space"), (4, 3));
    assert_eq!(starts("Down Down Space"), (4, 5));
    assert_eq!(starts("B B Down Space"), (6, 5));
    assert_eq!(starts("Up Up Up Space"), (3, 5));
    assert!(!home.read("m.toml").contains('2'), "an earlier version can read it");
    visit.tap("X").shows("no start");
}

#[test]
fn a_quick_game_never_displaces_a_long_one_and_resume_takes_the_latest() {
    let home = launch("play bricks --levels tour").tap("P").wait(1200).close();
    for quick in ["", "--levels tour --level 2", "--daily", ""] {
        home.launch(&format!("play bricks {quick}")).tap("P").wait(500).close();
    }
    home.launch("resume bricks").shows("|TIME|0:00|").tap("Enter").shows("|LEVEL|1/3|").close();
    let mut visit = home.launch("");
    visit.shows("Continue|5 runs").tap("C");
    for name in ["Brick Carnival", "Daily challenge", "Brick Tour, practice", "Brick Tour"] {
        visit.shows(&format!("|{name}|"));
    }
    visit.tap("Up Enter").shows("|TIME|0:01|").tap("Enter").shows("|LEVEL|1/30|").close();
    home.launch("resume bricks").shows("|TIME|0:01|");
    assert_eq!(home.paused_at().len(), 5);
}

#[test]
fn a_write_that_panics_is_told_of_and_tried_again_and_later_ones_go_on() {
    let home = Home::new();
    let mut visit = home.launch("play snake --wrap");
    visit.tap("D").wait(500).home.disk.set(Trouble::Panic);
    visit.tap("Esc").wait(300).shows("Could not save the run of Snake: the save hit a fault");
    visit.tap("Up Enter Right Enter W").wait(500).tap("Esc").wait(10_000);
    visit.kill().launch("").shows("Continue|from").tap("Right").shows("Continue|from");
}

#[test]
fn a_stale_window_does_not_undo_what_another_has_played_and_a_parting_keeps_both() {
    let home = launch("play snake --wrap --seed 1").tap("D").wait(1000).close();
    let [mut further, mut stale, mut other] = [(); 3].map(|()| home.launch("resume"));
    further.tap("Enter").wait(6200).close();
    stale.close();
    home.launch("").shows("Continue|from 0:06");
    other.tap("Enter").wait(1300).tap("W").wait(2000).close();
    home.launch("").tap("C").shows("|0:03|").tap("Down Enter").shows("|TIME|0:06|");
}

#[test]
fn a_long_wait_between_two_saves_leaves_one_run() {
    let mut visit = launch("play snake --levels tour --seed 1");
    visit.tap("W").until(|visit| visit.sees("to start")).wait(55_000);
    visit.tap("Esc Esc").wait(10_000).tap("W").wait(500).close().launch("").shows("Continue|from");
}

#[test]
fn a_run_that_waits_for_initials_is_not_displaced() {
    let mut visit = launch("play snake --seed 1");
    visit.crash();
    let home = visit.kill().launch("play snake --wrap").tap("D").wait(2000).close();
    home.launch("").tap("C Down Enter").until_game_over().tap("Enter");
    assert_eq!(home.scores(), ["snake normal AAA 0"]);
}

#[test]
fn a_draft_is_found_by_any_path_to_its_file_and_behind_one_whose_file_is_broken() {
    let home = Home::new();
    home.write("levels/other.toml", ONE_LEVEL)
        .launch("edit ~/levels/../new.toml")
        .tap("Space")
        .close();
    home.launch("edit ~/new.toml").shows("unsaved draft");
    home.launch("edit ~/levels/other.toml").tap("Space").close();
    home.write("levels/other.toml", "broken")
        .launch("")
        .tap("E")
        .shows("|new.toml|")
        .shows("other.toml: line 1");
}

#[test]
fn a_second_outage_is_told_of_as_the_first_was() {
    let mut visit = launch("play snake --wrap");
    visit.tap("D");
    for _ in 0..2 {
        visit.home.fill_disk();
        visit.wait(1500).tap("Esc").wait(300).shows("Could not save the run").home.free_disk();
        visit.wait(25_000).lacks("Could not").tap("Esc");
    }
}
