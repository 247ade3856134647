use super::*;
use crate::audio::Sound;
use crate::testing::{folders_in, score};

/// A snake that has run into the top wall with no points.
fn lost(home: &Home) -> Visit {
    let mut visit = home.launch("play snake --seed 1");
    visit.crash();
    visit
}

#[test]
fn the_message_gives_the_score_length_seconds_and_the_key_that_restarts() {
    let mut visit = lost(&Home::new());
    visit
        .shows("You ran into a wall.")
        .shows("|Score|0|Length|1|Seconds|1.27|")
        .shows("R restarts");
    visit
        .tap("Enter")
        .shows("|R|Restart from title|")
        .tap("R")
        .shows("TOP FIVE")
        .shows("|1|AAA|0|");
}

#[test]
fn a_sprint_closes_with_its_length_and_hundredths() {
    let mut visit = launch("play sprint --autopilot --seed 1");
    visit.until_game_over().shows("FINISHED!").shows("|Length|8|Seconds|");
    let screen = visit.screen();
    let seconds = screen.split("|Seconds|").nth(1).unwrap().split('|').next().unwrap();
    assert_eq!(seconds.split_once('.').unwrap().1.len(), 2);
}

#[test]
fn a_death_holds_on_its_cause_before_the_panel_comes() {
    let mut visit = launch("play snake --seed 1");
    assert!(visit.tap("W").wait(1400).heard().contains(&Sound::Crash));
    visit.is_titled("Snake").wait(800).is_titled("Game over");
}

#[test]
fn initials_are_saved_for_good_and_offered_the_next_time() {
    let home = Home::new();
    lost(&home).tap("J 4 M X Enter").shows("Saved.").tap("Tab").shows("|1|J4M|0|").shows("NEW");
    let mut visit = lost(&home);
    visit.shows("|J|4|M|").tap("K").lacks("|4|M|").tap("Enter Enter").is_titled("Snake");
    assert_eq!(home.scores(), ["snake normal J4M 0", "snake normal K 0"]);
    assert_ne!(visit.arcade.ambience().music_volume, 0);
}

#[test]
fn initials_can_be_entered_with_arrows_and_backspace() {
    for (keys, initials) in [
        ("Up Right Up Up Right Down Down", "BC9"),
        ("X Y Z Bksp Bksp Q", "XQ"),
        ("Bksp Bksp Bksp", "---"),
    ] {
        let home = Home::new();
        lost(&home).tap(keys).tap("Enter");
        assert_eq!(home.scores(), [format!("snake normal {initials} 0")]);
    }
}

#[test]
fn escape_skips_saving() {
    assert_eq!(lost(&Home::new()).tap("Esc").shows("Not saved.").close().scores(), [""; 0]);
}

#[test]
fn a_key_held_or_hammered_through_a_death_does_nothing() {
    for name in ["W", "Enter", "Esc"] {
        let mut visit = launch("play snake --seed 1");
        visit.tap("W").wait(1400);
        for _ in 0..25 {
            visit.tap(name).wait(150);
        }
        for _ in 0..25 {
            visit.send(Event::KeyRepeat(key(name))).wait(150);
        }
        visit.is_titled("Game over").shows("|A|A|A|").shows("Type your initials");
    }
}

#[test]
fn closing_the_window_saves_under_the_initials_shown_even_before_the_panel() {
    assert_eq!(lost(&Home::new()).tap("B O").close().scores(), ["snake normal BO 0"]);
    assert_eq!(
        launch("play snake --seed 1").tap("W").wait(1400).close().scores(),
        ["snake normal AAA 0"]
    );
}

#[test]
fn a_new_record_is_celebrated_and_a_lesser_score_is_not() {
    for (rival, is_record) in [(10, true), (99_999, false)] {
        let home = Home::new();
        let mut visit = home
            .save_scores([score("bricks", "carnival", "OLD", rival)])
            .launch("play bricks --seed 1");
        while visit.title() != "Game over" {
            visit.tap("P").wait(300);
        }
        assert_eq!(
            (visit.sees("NEW RECORD!"), visit.heard().contains(&Sound::Record)),
            (is_record, is_record)
        );
    }
}

#[test]
fn a_save_that_fails_is_told_of_and_tried_again() {
    let home = Home::new();
    std::fs::create_dir(home.path("scores.bin.lock")).unwrap();
    let mut visit = lost(&home);
    visit
        .tap("Enter")
        .shows("Not on disk yet")
        .shows("Could not save the score")
        .tap("Enter")
        .is_titled("Snake");
    std::fs::remove_dir(home.path("scores.bin.lock")).unwrap();
    visit.wait(10_500);
    assert_eq!(home.scores(), ["snake normal AAA 0"]);
}

#[test]
fn a_data_folder_that_is_a_file_costs_only_the_saving() {
    let home = Home::new();
    home.write("file", "mine");
    let mut visit = home.launch_in(folders_in(&home.path("file")), "play snake", NEW_YEAR).unwrap();
    visit.shows("Scores cannot be saved").crash().tap("Enter").shows("Not on disk yet");
    assert_eq!(visit.home.read("file"), "mine");
}

#[test]
fn the_autopilot_and_later_starts_do_not_enter_the_tables() {
    let mut visit = launch("play sprint --autopilot");
    assert_eq!(
        visit
            .until_game_over()
            .shows("do not enter the tables")
            .shows("|HI|00000|")
            .close()
            .scores(),
        [""; 0]
    );
    let mut visit = launch("play bricks --level 2");
    while visit.title() != "Game over" {
        visit.tap("P").wait(300);
    }
    assert_eq!(visit.shows("Practice does not enter").close().scores(), [""; 0]);
}
