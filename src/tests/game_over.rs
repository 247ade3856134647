use super::*;
use crate::audio::Sound;
use crate::gfx::Sprite;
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
        .shows("|1|· · ·|2|")
        .tap("Tab")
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
fn initials_are_saved_for_good_and_used_at_once_the_next_time_unless_others_are_put() {
    let home = Home::new();
    lost(&home)
        .tap("J 4 M X Enter")
        .shows("Saved as J4M.")
        .tap("Tab")
        .shows("|1|J4M|0|")
        .shows("NEW");
    let mut visit = lost(&home);
    assert_eq!(home.scores(), ["snake normal J4M 0"; 2]);
    visit.shows("Saved as J4M.").tap("I X Esc").shows("Saved as J4M.");
    visit.tap("I").shows("|J|4|M|").tap("K").lacks("|4|M|").tap("Enter Enter").is_titled("Snake");
    assert_eq!(home.scores(), ["snake normal J4M 0", "snake normal K 0"]);
    assert_ne!(visit.arcade.ambience().music_volume, 0);
    assert_eq!(visit.close().last_recording().unwrap().initials.unwrap().to_string(), "K");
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
    for name in ["W", "Space", "Esc"] {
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
        let course = games::snake::TOUR.course().ending_at(2);
        let (table, entry) = score("snake", "tour", "OLD", rival);
        let table = games::snake::GAME.table(table.variant, games::snake::GAME.rules_version);
        let mut visit =
            home.save_scores([(table, entry)]).launch("play snake --levels tour --seed 1");
        visit.play_well(seeded_plan("snake", course, 1)).wait(1300).lose_every_life();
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
        .ticks(1)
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
            .shows("|HI SINCE LAUNCH|00000|")
            .close()
            .scores(),
        [""; 0]
    );
    let mut visit = launch("play bricks --level 2");
    while visit.title() != "Game over" {
        visit.tap("P").wait(300);
    }
    assert_eq!(visit.shows("Only a run from level 1").close().scores(), [""; 0]);
}

#[test]
fn from_a_death_to_steering_takes_under_two_seconds_however_enter_is_hammered() {
    let cases = [("snake --seed 1", "W", Sound::Crash), ("sprint", "W", Sound::Crash)];
    for ((arguments, start, death), pace) in
        cases.into_iter().flat_map(|it| [20, 100, 250, 330].map(|pace| (it, pace)))
    {
        let home = Home::new();
        for _initials_are_known in [false, true] {
            let mut visit = home.launch(&format!("play {arguments}"));
            visit.tap(start);
            while !visit.heard().contains(&death) {
                visit.ticks(1);
            }
            let died = visit.arcade.context().age;
            while !visit.tap("Enter").sees("to start") && !visit.wait(pace).sees("to start") {}
            assert!(
                visit.arcade.context().age - died < Ticks::seconds(2),
                "{arguments} at {pace} ms"
            );
            visit.tap("Enter Enter D").wait(100).lacks("to start").close();
        }
    }
}

#[test]
fn steering_after_a_death_never_replaces_the_initials() {
    for (settings, keys) in [("", "W A S D"), ("key-up = 'I'\nkey-left = 'J'", "I J S D")] {
        let home = Home::new();
        home.write("settings.toml", settings).save_scores([score("snake", "normal", "JO", 3)]);
        let mut visit = home.launch("play snake --seed 1");
        visit.tap("Up").wait(1400);
        for key in keys.split(' ').cycle().take(12) {
            visit.tap(key).wait(333);
        }
        visit.tap("Enter").is_titled("Snake").close();
        assert_eq!(home.scores(), ["snake normal JO 3", "snake normal JO 0"]);
    }
}

#[test]
fn the_panel_says_how_near_the_record_the_run_came() {
    lost(Home::new().save_scores([score("snake", "normal", "JO", 48)]))
        .shows("48 points short of the record, 48.");
}

#[test]
fn a_first_loss_is_not_celebrated_for_want_of_anything_better() {
    let mut visit = launch("play sprint --seed 1");
    visit
        .play_until(seeded_plan("sprint", None, 1), |visit| {
            visit.sees("|4/8|") || visit.sees("|5/8|")
        })
        .until_game_over();
    assert_eq!((visit.sees("RECORD!"), visit.find(Sprite::Trophy)), (false, None));
    assert!(visit.heard().contains(&Sound::GameOver));
}

#[test]
fn other_initials_on_a_score_that_waits_for_the_disk_reach_the_next_start() {
    let home = Home::new();
    home.save_scores([score("snake", "normal", "JO", 3)]);
    std::fs::remove_file(home.path("scores.bin.lock")).unwrap();
    std::fs::create_dir(home.path("scores.bin.lock")).unwrap();
    let mut visit = lost(&home);
    visit.tap("I A B Enter");
    std::fs::remove_dir(visit.kill().path("scores.bin.lock")).unwrap();
    home.launch("").close();
    assert_eq!(home.scores(), ["snake normal JO 3", "snake normal AB 0"]);
}

#[test]
fn one_enter_that_comes_too_soon_still_plays_again_unless_initials_are_wanted() {
    let home = Home::new();
    for title in ["Game over", "Snake"] {
        home.launch("play snake --seed 1")
            .tap("W")
            .wait(1500)
            .tap("Enter")
            .wait(1500)
            .is_titled(title)
            .close();
    }
}
