//! A run ends only by its own game over, or by a choice that names what is lost.

use super::*;
use crate::core::Outcome;
use crate::testing::in_project;

/// A home whose suspended Parade has just won its last round.
pub fn just_won() -> Home {
    let home = Home::new();
    let run = std::fs::read(in_project("tests/fixtures/v2/parade-just-won.rec")).unwrap();
    home.write("recordings/suspended-parade.rec", run);
    home
}

impl Home {
    /// The play time of each run that a new launch offers, in whole seconds, the latest first.
    pub fn paused_at(&self) -> Vec<u32> {
        let mut visit = self.launch("");
        let runs = visit.arcade.context().player.suspended().iter();
        runs.map(|run| run.result.summary.time.whole_seconds()).collect()
    }

    fn outcomes(&self) -> Vec<(Outcome, bool)> {
        let row = |(_, it): (_, &Entry)| (it.result.summary.outcome, it.is_provisional());
        self.book().entries().map(row).collect()
    }
}

impl Visit {
    /// From the pause over a Parade that has just been won, into its encore.
    pub fn take_the_encore(&mut self) -> &mut Self {
        self.tap("Enter").until(|visit| visit.sees("Encore")).wait(1500);
        self.tap("Enter").wait(1500).tap("Enter").wait(1500).tap("D").wait(500)
    }
}

#[test]
fn a_win_is_scored_whatever_follows_it() {
    let home = just_won().launch("resume").take_the_encore().tap("Esc").wait(100).home.clone();
    assert_eq!((home.outcomes(), home.paused_at().len()), (vec![(Outcome::Won, true)], 1));
    home.launch("").tap("Tab Enter").is_titled("Replay");

    let mut visit = home.launch("resume");
    visit.tap("Down Enter").shows("it is scored as it stands").tap("X D").wait(300).close();
    assert_eq!((home.outcomes(), home.paused_at()), (vec![(Outcome::Won, false)], vec![0]));
}

#[test]
fn a_won_run_that_is_ended_without_being_resumed_is_scored() {
    let home = just_won().launch("").tap("Down Enter").shows("paused run").tap("X").close();
    assert_eq!((home.outcomes(), home.paused_at()), (vec![(Outcome::Won, false)], vec![]));
}

#[test]
fn the_end_of_an_encore_takes_the_place_of_its_win_and_is_not_measured_against_it() {
    let mut visit = just_won().launch("resume");
    visit.take_the_encore();
    for _ in 0..100 {
        if visit.title() != "Game over" {
            let keys = if visit.sees("|Reroll|") { "Right Enter" } else { "Enter W" };
            visit.tap(keys).wait(2000);
        }
    }
    let home = visit.wait(600).shows("NEW RECORD!").lacks("The last was").tap("J O Enter").close();
    assert_eq!((home.outcomes(), home.paused_at()), (vec![(Outcome::Won, false)], vec![]));
    assert!(home.scores()[0].contains(" JO "));
}

fn paused_after(millis: u32) -> Visit {
    let mut visit = launch("play snake --wrap --seed 1");
    visit.tap("D").wait(millis).tap("Esc");
    visit
}

#[test]
fn a_restart_asks_and_play_keys_do_not_answer() {
    let mut visit = paused_after(12_000);
    visit.tap("Down Space").shows("End this run?|Snake|Score 0 at 0:12|");
    visit.tap("Space Down Space W A S D").shows("End this run?").tap("Esc").shows("PAUSED");
    assert_eq!(visit.tap("Enter Enter D").wait(1500).close().paused_at(), [1, 12]);

    let home = paused_after(12_000).tap("Down Enter X D").wait(1500).close();
    assert_eq!(home.paused_at(), [1]);
    assert_eq!(home.last_recording().unwrap().result.summary.time.whole_seconds(), 12);
}

#[test]
fn a_restart_with_nothing_to_lose_does_not_ask() {
    assert_eq!(paused_after(2000).tap("Down Enter").shows("to start").close().paused_at(), [0; 0]);
}

#[test]
fn an_imported_run_waits_beside_a_like_one_whichever_is_continued() {
    let export = paused_after(5000).arcade.context().player.export().unwrap();
    for choice in ["Enter", "Down Enter"] {
        let mut visit = paused_after(3000);
        visit.import(&export).tap("Enter C").tap(choice).tap("Enter").wait(11_200);
        let mut paused = visit.close().paused_at();
        paused.sort();
        assert!(paused == [3, 15] || paused == [5, 13], "{paused:?}");
    }
}

#[test]
fn enter_on_a_paused_booth_continues_and_a_new_run_is_beside_it() {
    let home = paused_after(3000).close();
    home.launch("").shows("Continue|from 0:03|↓|New run").tap("Enter").is_titled("Paused");
    let mut visit = home.launch("");
    visit.tap("Down Enter").shows("You have a paused run|Snake|Score 0 at 0:03");
    assert_eq!(visit.tap("Enter T D").wait(1500).close().paused_at(), [1, 3]);
}

#[test]
fn a_run_is_ended_from_the_list_after_a_question() {
    let home = paused_after(3000).close().launch("play snake --wrap").tap("D").wait(1500).close();
    let mut visit = home.launch("");
    visit.tap("Enter Down X").shows("at 0:03").tap("Enter").shows("|0:03|");
    visit.tap("X X").lacks("|0:03|").shows("|0:01|");
    assert_eq!(visit.close().paused_at(), [1]);
    visit = home.launch("play snake --wrap");
    visit.tap("D").wait(2500).tap("Esc Up Enter Enter X X X X").ticks(1).shows("|Play|");
}

#[test]
fn ending_one_of_two_copies_of_a_run_keeps_the_other() {
    let home = paused_after(1000).close();
    let [mut one, mut other] = [(); 2].map(|()| home.launch("resume"));
    one.tap("Enter").wait(6200).close();
    other.tap("Enter").wait(1300).tap("W").wait(2000).close();
    assert_eq!(home.launch("").tap("C X X").close().paused_at(), [6]);
}

#[test]
fn a_paused_run_outlives_the_import_of_another_ending_of_it() {
    let mut here = launch("play snake --seed 1");
    let start = here.tap("D").wait(200).tap("Esc").export();
    let mut there = launch("");
    there.import(&start).tap("Enter C").ticks(1).tap("Enter").wait(1300);
    there.tap("S").wait(400).tap("A").wait(1000).tap("Esc");
    let (further, waiting) = (there.export(), there.home.paused_at());
    let ending = here.tap("Enter").until_game_over().tap("J O Enter").export();

    assert_eq!(there.import(&ending).close().paused_at(), waiting);
    assert_eq!(here.import(&further).close().paused_at(), waiting);
    // A mere beginning of the scored run does not wait.
    assert_eq!(launch("").import(&start).import(&ending).close().paused_at(), [0; 0]);
}

#[test]
fn the_question_says_that_a_win_is_scored_even_if_it_has_not_been_resumed() {
    just_won().launch("").tap("Down Enter").shows("it is scored as it stands");
    paused_after(12_000).tap("Down Enter").shows("it gets no place in the table");
}
