//! A race's target and its verdict, and the marks on a replay's timeline.

use std::sync::Arc;

use super::*;
use crate::audio::Intensity;
use crate::runs::{Mark, Playback};

/// A friend's recording of a Sprint on seed 1, in a home that has no scores.
fn race_against(play: impl FnOnce(&mut Visit) -> &mut Visit) -> Visit {
    let friend =
        play(&mut launch("play sprint --seed 1")).until_game_over().tap("J O Enter").close();
    let home = Home::new();
    friend.last_recording().unwrap().write(&disk(), &home.path("ghost.rec")).unwrap();
    home.launch("play --ghost ~/ghost.rec")
}

fn win(visit: &mut Visit) -> &mut Visit {
    visit.play_well(seeded_plan("sprint", None, 1))
}

#[test]
fn a_race_shows_its_target_and_ends_with_whose_ghost_and_both_results() {
    let mut visit = race_against(|visit| visit.tap("W"));
    win(visit.shows("|TO BEAT|1 of 8|"))
        .until_game_over()
        .shows("You beat JO's ghost!")
        .shows(" s · Ghost: 1 of 8|");
    assert!(visit.heard().contains(&Sound::VerdictWon));
    assert!(visit.close().progress().has_prize("ghost-buster"));

    let mut visit = race_against(win);
    assert!(!visit.crash().shows("JO's ghost wins.").close().progress().has_prize("ghost-buster"));
    win(&mut race_against(win)).until_game_over().shows("A dead heat with the ghost.");
}

#[test]
fn the_verdict_gives_the_margin() {
    let home = launch("play snake --levels tour --seed 1")
        .clear_mazes(0, 1)
        .lose_every_life()
        .tap("A B Enter")
        .close();
    let points = home.last_recording().unwrap().result.summary.score;
    let mut visit = home.launch("");
    visit
        .tap("Tab G")
        .lose_every_life()
        .shows(&format!("AB's ghost wins. The gap was {points} points."));
    visit.shows("Race again").lacks("Continue at");
}

#[test]
fn a_timeline_marks_each_level_and_each_lost_life() {
    let home =
        launch("play snake --levels tour --seed 1").clear_mazes(0, 2).lose_every_life().close();
    let recording = Arc::new(home.last_recording().unwrap());
    let playback = Playback::open(Arc::clone(&recording)).unwrap();
    let (ticks, marks): (Vec<_>, Vec<_>) = playback.marks().iter().copied().unzip();
    assert_eq!(marks, [&[Mark::LevelCleared; 2][..], &[Mark::LifeLost; 3]].concat());
    assert!(ticks.is_sorted() && ticks[4] == recording.total_ticks);
}

#[test]
fn the_music_builds_with_the_run() {
    let mut visit = launch("play sprint --autopilot --seed 1");
    let mut steps = Vec::new();
    while !visit.sees("|8/8|") {
        steps.push(visit.arcade.ambience().music.intensity);
        visit.ticks(8);
    }
    steps.dedup();
    assert_eq!(steps, [Intensity::Calm, Intensity::Lively, Intensity::Full]);
}

#[test]
fn to_lose_sooner_than_a_ghost_wins_no_prize() {
    let mut visit = launch("play snake --seed 1");
    visit
        .tap("A")
        .until_game_over()
        .tap("Enter G")
        .crash()
        .shows("You beat AAA's ghost! It was a tie, but for 0.40 s.");
    assert!(!visit.close().progress().has_prize("ghost-buster"));
}
