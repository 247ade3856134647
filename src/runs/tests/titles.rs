//! What the window calls a table, and what a code's caption calls it.

use super::*;
use crate::core::{OptionName, Speed, Variant};
use crate::testing::set_in;

fn title(slug: &str, words: &str, speed: Speed) -> String {
    let (game, words) = (game(slug), words.split('+').map(String::from).collect());
    tables::title(game, &game.table(Variant { words, speed }, game.rules_version)).to_string()
}

#[test]
fn a_title_has_a_label_for_each_stored_word() {
    for (slug, words, shown) in [
        ("bricks", "qa-bricks#d713bf02", "Qa bricks"),
        ("bricks", "#d713bf02", "Untitled"),
        ("duel", "easy+snakes 3+seat3 fierce", "Easy, three snakes, Diamonds: Fierce rival"),
        ("duel", "fair+my-mazes#1c291ca3-cut+2", "Fair, my mazes, level 2"),
        ("parade", "difficulty 2+python", "Difficulty 2, python"),
        ("snake", "hard+wrap+twist:flip,dark+ring", "Hard, wrap, flip + dark, Ring"),
        ("snake", "tour+hard", "Tour, hard"),
        ("snake", "newer+twist:newest", "Newer, newest"),
    ] {
        assert_eq!(title(slug, words, Speed::FULL), shown);
    }
    assert_eq!(title("sprint", "daily", Speed(75)), "Daily, 75%");
}

#[test]
fn a_runs_terms_have_labels_and_its_caption_keeps_the_stored_words() {
    let duel = game("duel");
    let set = set_in("game = 'snake'\nname = 'QA Mazes'\n[[level]]\ngrid = '.@......@'\n");
    let course = duel.levels.as_ref().unwrap().course_from(&set, 0).unwrap();
    let mut setup = duel.setup_with(Some(course));
    for (option, value) in [("rival", "easy"), ("snakes", "3"), ("seat3", "fierce")] {
        setup.options.set(OptionName(option), value);
    }
    let run = Simulation::new(&RunPlan::new(duel, setup), PilotName::FALLIBLE, Seed(1)).play_out();
    assert_eq!(
        run.terms().to_string(),
        "Easy, three snakes, Diamonds: Fierce rival, QA Mazes, level 1"
    );
    let caption = Captioned::run(&run, 0).unwrap().caption;
    assert!(caption.contains(" · Easy, snakes 3, seat3 fierce, QA Mazes, 1 · "), "{caption}");
}
