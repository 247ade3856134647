//! Sprint's drawn seeds, and the edition of the tables that they rank in.

use super::*;
use crate::core::{Edition, Seed};
use crate::games::sprint::GAME;
use crate::runs::{daily, tables};
use crate::store::StoredRun;
use crate::testing::score;

fn titles(home: &Home) -> Vec<String> {
    let book = home.book();
    tables::of(&book, &GAME)
        .iter()
        .map(|table| tables::title(&GAME, &table.id).to_string())
        .collect()
}

fn lose(arguments: &str) -> Home {
    launch(arguments).crash().close()
}

#[test]
fn a_fair_seed_ranks_in_the_new_edition_whether_drawn_or_given_and_any_other_in_the_classic() {
    assert_eq!(titles(&lose("play sprint")), ["Normal"]);
    assert_eq!(titles(&lose("play sprint --daily")), ["Daily"]);
    let fair = GAME.results.draw_seed(Seed(9));
    assert_eq!(titles(&lose(&format!("play sprint --seed {}", fair.0))), ["Normal"]);
    let home = lose("play sprint --seed 9");
    assert_eq!(titles(&home), ["Normal (Classic)"]);
    assert_eq!(home.last_recording().unwrap().seed, Seed(9));
}

#[test]
fn a_recording_from_before_the_edition_stays_classic_even_on_a_fair_seed() {
    let recording = lose("play sprint").last_recording().unwrap();
    assert_eq!(recording.table().edition, Edition(2));
    let old = StoredRun { notes: Default::default(), ..recording.to_stored().unwrap() };
    assert_eq!(Recording::from_stored(old, games::ALL).unwrap().table().edition, Edition::FIRST);
}

#[test]
fn a_streak_goes_on_from_days_whose_seed_was_the_date_itself() {
    let (table, entry) = score("sprint", "daily", "OLD", 3);
    let home = Home::new();
    home.launch("play sprint --daily").play_well(daily_plan("sprint")).until_game_over().close();
    home.save_scores([(table, Entry { seed: Seed(20_261_231), ..entry })]);
    let book = home.book();
    assert_eq!(daily::DailyHistory::of(&book, &GAME).streak(daily::Day::at((NEW_YEAR.now)())), 2);
}

#[test]
fn the_best_possible_time_shows_from_the_start_and_a_win_is_graded_against_it() {
    launch("play sprint --seed 1").shows("|PERFECT|5.60 s|");
    launch("play sprint --seed 1 --autopilot")
        .until_game_over()
        .shows("Grade A, against a perfect 5.60 s.");
}
