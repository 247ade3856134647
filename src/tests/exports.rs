//! Taking everything elsewhere in one file, and two copies of the game that share their files.

use super::*;
use crate::scenes::Request;
use crate::store::{Export, Part};
use crate::testing::{Trouble, in_project, score};

const SET: &str = "game = 'bricks'\n[[level]]\ngrid = 'GG'\n";

/// A player with a score and its recording, a suspended run, progress, a set, a draft and settings.
fn lived_in(home: Home) -> Home {
    home.write("levels/mine.toml", SET).reach("snake", 4);
    home.write(
        "settings.toml",
        "scanlines = true\nmusic-volume = 20\nscale = 3\nkey-up = 'W'\nkey-wrap = 'Y'",
    );
    home.launch("play sprint --seed 1").crash().tap("J O Enter").close();
    home.launch("play snake --seed 1 --wrap").tap("D").wait(3000).close();
    home.launch("edit ~/levels/mine.toml").tap("Space").close()
}

fn export_of(home: &Home) -> Vec<u8> {
    home.launch("").arcade.context().player.export().unwrap()
}

impl Visit {
    pub fn import(&mut self, export: &[u8]) -> &mut Self {
        self.arcade.receive(Opening::Upload("theirs.export".into(), export.into()));
        self
    }

    #[track_caller]
    fn has_all_of_that_life(&mut self) {
        self.shows("Level 5 of 30").shows("from 0:03").tap("Right Tab Enter").is_titled("Replay");
        self.tap("Esc Esc L").until(|it| it.sees("|mine|")).tap("Esc E").shows("unsaved draft");
    }
}

#[test]
fn an_import_adds_everything_keeps_what_was_there_and_adds_nothing_the_second_time() {
    let export = export_of(&lived_in(Home::new()));
    let home = Home::new();
    home.write("levels/mine.toml", SET.replace("GG", "R"))
        .write("settings.toml", "music-volume = 90");
    let mut visit =
        home.save_scores([score("snake", "normal", "ME", 7)]).reach("bricks", 2).launch("");
    visit.import(&export).shows("Added 1 score, progress and prizes, settings, 2 recordings, 1");
    visit.import(&export).shows("All of it was here already").close();

    assert_eq!(home.scores(), ["snake normal ME 7", "sprint normal JO 0"]);
    assert_eq!(
        [home.read("levels/mine.toml"), home.read("levels/mine-2.toml")],
        [&SET.replace("GG", "R"), SET]
    );
    let mut visit = home.launch("");
    let settings = visit.arcade.context().player.settings.clone();
    assert_eq!((settings.scanlines, settings.music_volume, settings.scale), (true, 90, None));
    assert!(settings.keys.binding_of(key("Y")).is_some());
    visit.has_all_of_that_life();
    home.launch("").tap("Left Left").shows("Level 3 of 30");
}

#[test]
fn the_fixture_export_opens_whole() {
    let export = std::fs::read(in_project("tests/fixtures/v2/everything.export")).unwrap();
    launch("").import(&export).is_titled("Imported").tap("Enter").has_all_of_that_life();
}

#[test]
fn the_settings_export_to_a_file_or_a_download_and_a_dropped_export_is_imported() {
    let home = lived_in(Home::new());
    home.launch("")
        .tap("O Up Up Enter")
        .shows("Export saved as")
        .tap("Down Enter")
        .shows("Drop the");
    let export = std::fs::read(home.path("exports/carnival-1.export")).unwrap();
    Home::new().write("a", export).launch("").drop_file("a").shows("Added 1 score");

    let mut visit = Home::in_a_browser().launch("");
    let requests =
        visit.tap("O").lacks("Window scale").tap("Up Up Enter Down Enter").arcade.take_requests();
    assert!(matches!(&requests[..], [Request::Download { .. }, Request::Upload]), "{requests:?}");
}

#[test]
fn what_a_full_disk_would_not_take_is_in_the_export() {
    let home = Home::new();
    home.disk.set(Trouble::Full(home.path("")));
    let mut visit = home.launch("play sprint --seed 1");
    visit
        .crash()
        .tap("J O Enter R Left Enter T D")
        .wait(3000)
        .tap("Esc Up Enter E Enter Space Esc");
    let export = visit.send(Event::FocusLost).arcade.context().player.export().unwrap();
    launch("").import(&export).shows("Added 1 score, 2 recordings, 1 draft");
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_the_rest_goes_in_and_no_name_leaves_the_folder() {
    let mut export = Export::decode(&export_of(&lived_in(Home::new()))).unwrap();
    let recording = std::fs::read(in_project("tests/fixtures/v2/recordings/sprint.rec")).unwrap();
    export.add(Part::Recording, "bad.rec", b"junk".into()).unwrap();
    export.add(Part::Recording, "ledger.txt", recording.clone()).unwrap();
    export.add(Part::Recording, "../../out.rec", recording).unwrap();
    export
        .add(Part::Draft, "d", format!("# An unsaved draft of /etc/../far.toml\n{SET}#").into())
        .unwrap();
    let home = Home::new();
    let mut visit = home.launch("");
    visit
        .import(&export.encode().unwrap())
        .is_titled("Imported in part")
        .shows("bad.rec was left out");
    visit.shows("1 more").shows("Added 1 score").tap("Enter E Enter S");
    assert!(home.path("levels/far.toml").exists() && home.path("recordings/-..-out.rec").exists());
    launch("").import(&export.encode().unwrap()[..90]).shows("theirs.export").shows("cut short");
}

#[test]
fn a_copy_of_the_game_shows_anothers_score_and_puts_back_its_own_if_that_was_written_over() {
    let home = Home::in_a_browser();
    let mut first = home.launch("play sprint --seed 1");
    first.crash().tap("J O Enter R Left").lacks("|ZED|");
    let other = Home::new();
    other.save_scores([score("snake", "normal", "ZED", 5)]);
    home.write("scores.bin", std::fs::read(other.path("scores.bin")).unwrap());
    first.arcade.note_outside_save();
    first.ticks(1).shows("|ZED|");
    assert_eq!(home.scores(), ["snake normal ZED 5", "sprint normal JO 0"]);
}

#[test]
fn a_browser_has_nothing_to_quit_to_but_the_title() {
    let mut visit = Home::in_a_browser().launch("play snake --wrap");
    visit.tap("D").wait(1000).tap("Q Q").shows("Paused").lacks("Quit").tap("Q").shows("TOP FIVE");
}

#[test]
#[ignore = "makes target/everything.export, like the fixture"]
fn write_an_export() {
    std::fs::write(in_project("target/everything.export"), export_of(&lived_in(Home::new())))
        .unwrap();
}
