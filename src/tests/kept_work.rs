//! What the game says is kept, is kept.

use std::fs;

use super::ending_runs::just_won;
use super::*;
use crate::core::Seed;
use crate::store::{Export, Part, RunId, StoredRun};
use crate::testing::{Trouble, score};

const SET: &str = "game = 'bricks'\nname = 'Mine'\n[[level]]\ngrid = 'GG'\n";

impl Home {
    fn mark_read_only(&self, name: &str) -> Vec<u8> {
        let mut permissions = fs::metadata(self.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).unwrap();
        fs::read(self.path(name)).unwrap()
    }
}

impl Visit {
    pub fn export(&mut self) -> Vec<u8> {
        self.arcade.context().player.export().unwrap()
    }

    /// Opens the level list, and narrows it to a name.
    pub fn find_sets(&mut self, name: &str) -> &mut Self {
        self.tap("L").until(|visit| visit.sees("|Levels|")).type_text(name)
    }
}

#[test]
fn a_page_that_is_left_tries_a_failed_save_once_more() {
    let mut visit = launch("play snake --seed 1");
    visit.crash().home.fill_disk();
    visit.tap("J O Enter").ticks(2).home.free_disk();
    visit.arcade.context().player.save_now();
    assert_eq!(visit.home.scores(), ["snake normal JO 0"]);
}

#[test]
fn todays_best_recording_outlives_fifty_runs_and_better_scores_from_other_days() {
    let home = Home::new();
    let earlier_days = (1..=10).map(|day| {
        let (table, entry) = score("snake", "daily", "OLD", 900);
        (table, Entry { seed: Seed(20_261_200 + day), ..entry })
    });
    let mut daily = home.save_scores(earlier_days).launch("play snake --daily");
    // The day's board has no edges to run into, and its ring stands to one side of the start.
    daily.tap("W").wait(600).tap("D").until_game_over().close();
    let today = home.read("recordings/ledger.txt");
    let mut visit = home.launch("play snake --seed 1");
    for _ in 0..55 {
        visit.crash().tap("Enter");
    }
    assert!(visit.close().recording(today.trim()).is_ok());
    assert_eq!(home.read("recordings/ledger.txt").lines().count(), 1 + 55);
}

#[test]
fn a_finished_run_that_the_disk_refused_is_replayed_and_exported() {
    let home = Home::in_a_browser();
    home.disk.set(Trouble::Full(home.path("")));
    let mut visit = home.launch("play sprint --seed 1");
    visit.crash().tap("J O Enter Tab Enter").is_titled("Replay");
    let mut elsewhere = launch("");
    elsewhere.import(&visit.export()).shows("Added 1 score, 1 recording.");
    elsewhere.tap("Enter Right").lacks("Paused").tap("Tab Enter").is_titled("Replay");
}

#[test]
fn an_import_that_the_disk_refuses_adds_nothing_and_names_each_part() {
    let theirs = Home::new();
    theirs.write("settings.toml", "scanlines = true").write("levels/a.toml", SET).reach("snake", 4);
    let export = theirs.launch("play snake --seed 1").crash().tap("Z E D Enter").export();

    let home = Home::new();
    home.disk.set(Trouble::Full(home.path("")));
    let mut visit = home.launch("");
    let report = visit.arcade.context().player.import(&Export::decode(&export).unwrap());
    assert_eq!(report.summary().to_string(), "Nothing was added.");
    let names = Vec::from_iter(report.left_out.iter().map(|why| why.to_string()[..6].to_owned()));
    assert_eq!(names, ["a.toml", "scores", "progre", "settin", "snake-"]);
    visit.shows("Level 1 of 30").tap("Tab").lacks("ZED");
    assert!(!visit.arcade.context().settings().scanlines);

    home.disk.set(Trouble::None);
    visit.import(&export).shows("Added 1 score, progress and prizes, settings, 1 recording, 1");
}

#[test]
fn two_new_sets_that_were_given_one_name_are_both_listed_and_exported() {
    let home = Home::new();
    let [mut one, mut other] = [(); 2].map(|()| home.launch(""));
    one.tap("E Enter");
    other.tap("E Enter");
    one.tap("Space S").shows("-1.toml");
    other.tap("Space Right Space S").shows("-1-2.toml").lacks("changed outside");
    launch("").import(&other.export()).shows("2 level sets");
}

#[test]
fn the_version_that_a_save_sets_aside_is_listed_and_exported() {
    let home = Home::new();
    let mut visit = home.write("levels/mine.toml", SET).launch("edit ~/levels/mine.toml");
    home.write("levels/mine.toml", SET.replace("GG", "R")).write("levels/mine.toml~", SET);
    let export = visit.tap("Space S").shows("mine.toml.1~").export();
    home.launch("").find_sets("Mine").tap("Down").shows("|2|Mine|").shows("an earlier version");
    launch("").import(&export).shows("2 level sets");
    visit.import(&export).shows("All of it was here already");
}

#[test]
fn an_imported_draft_and_favourite_follow_their_set_to_its_new_name() {
    let theirs = Home::new();
    theirs.write("levels/mine.toml", SET).launch("").find_sets("Mine").tap("Tab Enter").close();
    let export = theirs.launch("edit ~/levels/mine.toml").tap("Space").close().launch("").export();

    let (home, local) = (Home::new(), SET.replace("GG", "R").replace("Mine", "Local"));
    let mut visit = home.write("levels/mine.toml", &local).launch("");
    visit.import(&export).tap("Enter E").shows("unsaved draft").tap("Enter S").shows("mine-2.toml");
    assert_eq!(home.read("levels/mine.toml"), local);
    home.launch("").find_sets("Local").tap("Tab").shows("Make it a favourite");
    home.launch("").find_sets("Mine").tap("Tab").shows("Take it off the favourites");
}

#[test]
fn an_imported_draft_of_a_file_that_did_not_come_along_leaves_its_namesake_alone() {
    let theirs = Home::new();
    let export = theirs
        .write("mine.toml", SET)
        .launch("edit ~/mine.toml")
        .tap("Space")
        .close()
        .launch("")
        .export();
    let (home, local) = (Home::new(), SET.replace("GG", "R"));
    let mut visit = home.write("levels/mine.toml", &local).launch("");
    visit.import(&export).tap("Enter E Enter S").shows("mine-2.toml");
    assert_eq!(home.read("levels/mine.toml"), local);
}

#[test]
fn a_second_copy_takes_up_the_firsts_settings_and_its_paused_run() {
    let home = Home::in_a_browser();
    let [mut second, mut exporting] = [(); 2].map(|()| home.launch(""));
    home.launch("play snake --wrap").tap("D").wait(2500).tap("Esc Up Up Enter Left").close();
    second.lacks("Continue").arcade.note_outside_save();
    second.ticks(1).shows("Continue|from 0:02");
    assert_eq!(second.arcade.context().settings().music_volume, 60);

    let mut elsewhere = launch("");
    elsewhere.import(&exporting.export());
    assert_eq!(elsewhere.arcade.context().settings().music_volume, 60);
}

#[test]
fn settings_that_were_changed_while_the_disk_was_full_are_all_saved_later() {
    let home = Home::new();
    home.disk.set(Trouble::Full(home.path("")));
    let mut visit = home.launch("");
    visit.tap("O Left").wait(500).tap("Down Left").wait(500).arcade.note_outside_save();
    visit.wait(500).shows("|60%|").home.disk.set(Trouble::None);
    let settings = visit.close().launch("").arcade.context().settings().clone();
    assert_eq!((settings.music_volume, settings.effects_volume), (60, 70));
}

#[test]
fn no_save_replaces_a_file_that_is_marked_read_only() {
    let home = Home::new();
    home.write("set.toml", SET).write("settings.toml", "# Mine");
    home.save_scores([score("snake", "normal", "JO", 3)]);
    let names = ["set.toml", "settings.toml", "scores.bin"];
    let before = names.map(|name| home.mark_read_only(name));

    home.launch("edit ~/set.toml").tap("Space S").says("it is read-only").shows("Unsaved").close();
    home.launch("").tap("O Left").wait(500).says("it is read-only").close();
    home.launch("play snake --seed 1").crash().shows("Not on disk yet").says("it is read-only");
    assert_eq!(names.map(|name| fs::read(home.path(name)).unwrap()), before);
    home.launch("").tap("Tab").shows("|2|JO|0|");
}

#[test]
fn a_read_only_suspended_run_goes_on_beside_its_file_and_is_offered_once() {
    let home = just_won();
    let before = home.mark_read_only("recordings/suspended-parade.rec");
    assert_eq!(home.launch("resume").take_the_encore().close().paused_at().len(), 1);
    assert_eq!(home.launch("resume").tap("Down Enter X").close().paused_at(), [0; 0]);
    assert_eq!(fs::read(home.path("recordings/suspended-parade.rec")).unwrap(), before);
}

#[test]
fn an_export_names_its_limit_when_it_is_written_and_when_it_is_read() {
    let mut export = Export::default();
    for number in 0..100_000 {
        export.add(Part::Levels, &number.to_string(), Vec::new()).unwrap();
    }
    let error = export.add(Part::Levels, "one more", Vec::new()).unwrap_err();
    assert_eq!(error.to_string(), "the export would pass the limit of 100,000 files");

    let mut bytes = export.encode().unwrap();
    assert!(Export::decode(&bytes).is_ok());
    bytes[17..21].copy_from_slice(&100_001_u32.to_le_bytes());
    crate::store::tests::reseal(&mut bytes);
    launch("").import(&bytes).shows("more than the limit of").shows("100,000 files");
}

#[test]
fn an_import_reads_the_disk_no_more_for_each_file_when_there_are_more() {
    let reads_to_import = |count: u64| {
        let (mut export, run) = (Export::default(), crate::runs::tests::recording_of("sprint", 1));
        for id in 0..count {
            let name = match id % 2 {
                0 => crate::store::finished_name("sprint", RunId(id)),
                _ => crate::store::suspended_name("sprint", 1),
            };
            let stored = StoredRun { id, ..run.to_stored().unwrap() };
            export.add(Part::Recording, &name, stored.encode().unwrap()).unwrap();
        }
        let mut visit = launch("");
        visit.import(&export.encode().unwrap()).shows(&format!("Added {count} recordings"));
        visit.home.disk.files_looked_at()
    };
    assert!(reads_to_import(100) <= 10 * reads_to_import(10));
}
