use super::*;
use crate::core::{Control, Direction, Ticks};
use crate::games;
use crate::runs::{Playback, Recording, RunKind};
use crate::testing::disk;

/// Steers a snake by the keyboard, tick for tick as in a recording.
fn suspended(home: &Home, game: &str) -> Recording {
    home.recording(&format!("suspended-{game}.rec")).unwrap()
}

#[test]
fn quitting_closing_or_leaving_suspends_a_run_and_the_title_offers_it_paused() {
    for leave in ["Q Q", "", "Esc Up Enter"] {
        let mut visit = launch("play snake --wrap --seed 1");
        let home = visit.tap("D").ticks(719).tap(leave).close();
        assert_eq!(suspended(&home, "snake").result.summary.time, Ticks(720));
        let mut visit = home.launch("");
        visit.shows("Continue|from 0:03").tap("C").is_titled("Paused").shows("|TIME|0:03|");
        assert_eq!(suspended(&visit.close(), "snake").result.summary.time, Ticks(720));
    }
}

#[test]
fn each_game_keeps_its_own_run_and_an_unstarted_one_displaces_none() {
    let home = launch("play snake --wrap").tap("D").wait(2000).close();
    home.launch("play bricks").tap("P").wait(1000).close();
    home.launch("play snake").wait(3000).close();
    home.launch("")
        .shows("Continue|from 0:01")
        .tap("Left")
        .lacks("Continue")
        .tap("Left Left")
        .shows("Continue|from 0:02");
    home.launch("resume snake").is_titled("Paused").tap("Enter").is_titled("Snake");
    assert!(Home::new().try_launch("resume", NEW_YEAR).is_err());
}

#[test]
fn a_kill_costs_at_most_a_second_of_play() {
    let mut visit = launch("play snake --wrap");
    visit.tap("D").wait(5900);
    assert_eq!(suspended(&visit.kill(), "snake").result.summary.time, Ticks::seconds(5));
}

#[test]
fn a_kill_at_the_initials_does_not_lose_the_score() {
    let mut visit = launch("play snake --seed 1");
    visit.crash();
    let home = visit.kill();
    home.launch("resume").until_game_over().shows("You ran into a wall.").tap("Enter").close();
    assert_eq!(home.scores(), ["snake normal AAA 0"]);
    home.launch("").lacks("Continue");
}

#[test]
fn a_run_that_two_copies_resume_is_scored_once() {
    let home = launch("play snake --hard --seed 1").tap("W").wait(200).close();
    let [mut one, mut other] = [(); 2].map(|()| home.launch("resume"));
    one.tap("Enter").until_game_over().tap("O N E Enter").close();
    // This one ends in another table.
    other.tap("Enter").wait(1250).tap("H").until_game_over().shows("scored already").close();
    assert_eq!(home.scores(), ["snake hard ONE 0"]);
    home.launch("").lacks("Continue").tap("Tab Enter").tap("End").shows("Hard speed");
}

#[test]
fn a_key_that_was_down_at_the_suspension_is_not_stuck() {
    let home = launch("play bricks").tap("P").down("A").wait(50).close();
    let mut visit = home.launch("resume");
    let before = visit.tap("Enter").find(crate::gfx::Sprite::PaddleLeft);
    assert_eq!(visit.wait(1500).find(crate::gfx::Sprite::PaddleLeft), before);
}

#[test]
fn a_replay_opens_from_the_game_over_screen_the_table_a_file_and_a_drop() {
    let mut visit = launch("play snake --seed 1");
    visit.crash().tap("Enter V").is_titled("Replay").tap("Esc").is_titled("Game over");
    visit.tap("Tab Enter").is_titled("Replay").wait(3000).shows("THE END");
    let home = visit.close();
    let file = format!("recordings/{}", home.read("recordings/ledger.txt").trim());
    home.launch(&format!("replay ~/{file}"))
        .is_titled("Replay")
        .tap("Esc")
        .is_titled("Pixel Carnival");
    home.launch("")
        .drop_file(&file)
        .wait(100)
        .is_titled("A challenge")
        .tap("V")
        .is_titled("Replay");
}

#[test]
fn a_replay_pauses_changes_speed_and_seeks_both_ways() {
    let home = launch("play snake --wrap --seed 1").tap("D").wait(60_000).close();
    let mut visit = home.launch("replay ~/recordings/suspended-snake.rec");
    visit
        .wait(1100)
        .shows("|TIME|0:01|")
        .tap("Space")
        .wait(5000)
        .shows("PAUSED")
        .shows("|TIME|0:01|");
    visit.tap("Right Right").shows("|TIME|0:07|").tap("Left").shows("|TIME|0:04|");
    visit.tap("Up Up Up Up Space").shows("SPEED 8×").wait(2000).shows("|TIME|0:20|");
    visit.tap("Down Down Down Down Down Down").shows("SPEED 1/4×").wait(4000).shows("|TIME|0:21|");
    visit.tap("End").shows("|TIME|1:00|").shows("THE END").tap("Home").shows("|TIME|0:00|");
}

#[test]
fn a_replay_lights_each_key_as_it_is_pressed() {
    let home = launch("play snake --wrap --seed 1").tap("D").wait(1000).tap("W").wait(1000).close();
    let mut playback = Playback::open(suspended(&home, "snake").into()).unwrap();
    let pressed_at = |playback: &mut Playback, millis| {
        playback.seek(Ticks::millis(millis));
        playback.pressed(Ticks::millis(120))
    };
    assert_eq!(pressed_at(&mut playback, 600), []);
    assert_eq!(pressed_at(&mut playback, 1050), [Control::Steer(Direction::Up)]);
}

#[test]
fn a_ghost_is_raced_on_its_own_seed_and_options_with_the_gap_in_the_top_bar() {
    let home = Home::new();
    let mut visit = home.launch("play bricks --seed 5");
    while visit.title() != "Game over" {
        visit.tap("P").wait(300);
    }
    visit.wait(600).tap("Enter R Tab G").is_titled("Brick Carnival").shows("|EVEN|");
    // Served from the far wall, the ball takes longer to reach a brick than the ghost's did.
    visit
        .wait(3000)
        .shows("|EVEN|")
        .down("A")
        .wait(600)
        .up("A")
        .tap("P")
        .until(|visit| visit.sees("BEHIND"));

    let home = launch("play snake --seed 9").tap("T O O D").wait(500).close();
    let mut visit = home.launch("play --ghost ~/recordings/suspended-snake.rec");
    visit.tap("T O").shows("|Wrapping|Corners|").tap("D").wait(300);
    assert_eq!(suspended(&visit.close(), "snake-2").seed.0, 9);
}

#[test]
fn after_a_panic_the_run_so_far_is_kept_to_its_very_last_tick() {
    let mut visit = launch("play snake --wrap --seed 1");
    let path = visit.tap("D").ticks(299).arcade.salvage().unwrap();
    let recording = Recording::read(&disk(), &path, games::ALL).unwrap();
    assert_eq!(recording.result.summary.time, Ticks(300));
    Playback::finish(&recording).unwrap();
    // The slot stops short of the fault, so that continuing does not walk into it at once.
    assert_eq!(suspended(&visit.kill(), "snake").result.summary.time, Ticks(240));
}

#[test]
fn a_suspended_race_goes_on_against_its_ghost_and_is_filed_without_it() {
    let home = launch("play snake --wrap --seed 9").tap("D").wait(9000).close();
    home.launch("play --ghost ~/recordings/suspended-snake.rec").tap("W").wait(500).close();
    let mut visit = home.launch("resume snake");
    visit.shows("|EVEN|").tap("Down Enter").shows("|EVEN|").tap("T").shows("|Wrapping|");

    let home = launch("play sprint --seed 9").crash().tap("Esc").close();
    let ghost = format!("play --ghost ~/recordings/{}", home.read("recordings/ledger.txt"));
    home.launch(&ghost).tap("W").wait(500).close();
    home.launch("resume").tap("Enter").until_game_over().tap("Enter").close();
    let filed = home.last_recording().unwrap();
    assert_eq!((filed.kind, filed.ghost), (RunKind::Race, None));
}
