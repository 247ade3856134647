//! Names in any script, however their accents are written.

use super::*;
use crate::core::{Course, Order, PilotName, Seed};
use crate::runs::{Playback, Recording, RunPlan, Simulation};
use crate::testing::{book_of, data_in, disk, game, score};

fn set_in(file: &str, file_stem: &str) -> Arc<LevelSet> {
    crate::levels::read(file.as_bytes(), file_stem, &games::ALL.level_formats())
        .unwrap()
        .set
        .unwrap()
}

#[test]
fn decomposed_accents_give_the_same_set_and_table() {
    let composed = edited(SNAKE, "Doors", "Entrée");
    assert_eq!(set_in(&composed.replace('é', "e\u{301}"), ""), set_in(&composed, ""));
    let unnamed = edited(SNAKE, "name = \"Café mazes\"", "");
    assert_eq!(set_in(&unnamed, "Cafe\u{301} mazes"), set_in(SNAKE, ""));
}

#[test]
fn a_name_that_cannot_be_shown_gives_way_to_the_files_and_still_names_the_table() {
    let file = edited(SNAKE, "Café mazes", "蛇の道");
    let set = set_in(&file, "snake-road");
    assert_eq!((set.name.as_str(), set.id.as_str()), ("snake-road", "蛇の道#f0ab4838"));
    assert_eq!(set_in(&file, "道").name, "蛇の道");
    assert_eq!(set_in(SNAKE, "snake-road").name, "Café mazes");
}

#[test]
fn a_level_whose_letters_cannot_be_shown_goes_by_its_number() {
    let shown = |name| set_in(&edited(SNAKE, "Doors", name), "").levels[0].name.clone();
    assert_eq!([shown("扉"), shown("Doors 🚪")], ["Maze 1", "Doors 🚪"]);
}

#[test]
fn a_score_and_a_recording_that_were_stored_under_a_decomposed_name_keep_their_table() {
    let (old_id, set) = ("cafe-mazes#f0ab4838", set_in(&edited(SNAKE, "é", "e\u{301}"), ""));
    let old = LevelSet { id: old_id.into(), name: "Cafe\u{301} mazes".into(), ..(*set).clone() };
    let setup = game("snake").setup_with(Some(Course::new(Arc::new(old), Order::InTurn)));
    let plan = RunPlan::new(game("snake"), setup);
    let stored = Simulation::new(&plan, PilotName::FALLIBLE, Seed(1)).play_out().to_stored();
    let recording = Recording::from_stored(stored.unwrap(), games::ALL).unwrap();
    Playback::finish(&recording).unwrap();
    assert_eq!(recording.table().variant.to_string(), old_id);

    let folder = tempfile::TempDir::new().unwrap();
    let file = data_in(&disk(), folder.path()).scores;
    for id in [old_id, &set.id] {
        file.save(&book_of([score("snake", id, "ABC", 10)])).unwrap();
    }
    let (book, _) = file.load();
    let listed = book.tables().iter().map(|table| table.id.variant.to_string());
    assert_eq!(listed.collect::<Vec<_>>(), [old_id, "café-mazes#f0ab4838"]);
}
