//! Letters on other keyboards, and keys that are pressed with Ctrl or Cmd.

use super::editor::grid;
use super::*;
use crate::keys::Layout;
use crate::scenes::Chord;

const GERMAN: [&str; 2] = ["YZ", "zy"];
const FRENCH: [&str; 2] = ["QAWZM", "aqzw,"];

impl Visit {
    /// The US letters of some positions, and what the keyboard has there.
    fn with_keyboard(&mut self, [positions, printed]: [&str; 2]) -> &mut Self {
        let semicolon = positions.contains('M').then_some((key(";"), 'm'));
        self.arcade.set_layout(Layout::new(
            positions.chars().map(Key::at).zip(printed.chars()).chain(semicolon),
        ));
        self.ticks(1)
    }

    fn chord(&mut self, name: &str, with_system_key: bool, with_shift: bool) -> &mut Self {
        self.send(Event::Chord(Chord {
            key: key(name),
            with_system_key,
            with_shift,
            is_repeat: false,
        }))
    }
}

#[test]
fn the_key_that_is_printed_z_undoes() {
    for (keyboard, undo, redo) in [(GERMAN, "Y", "Z"), (FRENCH, "W", "Y")] {
        let mut visit = launch("edit ~/new.toml");
        visit.with_keyboard(keyboard).shows("|Z|Undo|").tap("Space Right Space").tap(undo);
        assert_eq!(grid(&mut visit), "G");
        assert_eq!(grid(visit.tap(redo)), "GG");
    }
}

#[test]
fn steering_stays_by_position_and_a_letter_that_clashes_with_it_keeps_its_own() {
    let mut visit = launch("");
    visit.with_keyboard(FRENCH).tap("/").shows("|Quit|A|").tap("Esc A A").shows("one UFO");
    assert_eq!(visit.tap(";").arcade.ambience().music_volume, 0);
    visit.down("Q");
    assert!(!visit.arcade.is_open());

    let mut visit = Home::new().write("settings.toml", "key-up = ';'").launch("play snake");
    visit.with_keyboard(FRENCH).tap(";").lacks("to start");
    assert_ne!(visit.arcade.ambience().music_volume, 0);
    assert_eq!(visit.tap("M").arcade.ambience().music_volume, 0);
}

#[test]
fn the_usual_shortcuts_work_in_the_editor_and_no_others_do() {
    for with_system_key in [false, true] {
        let mut visit = launch("edit ~/new.toml");
        visit.with_keyboard(GERMAN).tap("Space Right Space").chord("X", with_system_key, false);
        visit.chord("S", with_system_key, false).lacks("Unsaved");
        assert_eq!(grid(visit.chord("Y", with_system_key, false)), "G");
        assert_eq!(grid(visit.chord("Y", with_system_key, true)), "GG");
    }
}

#[test]
fn a_system_shortcut_is_no_play_key_unless_the_system_key_is_one() {
    let mut visit = launch("play snake");
    visit.chord("M", true, false).chord("H", true, false).chord("W", true, false);
    assert_ne!(
        visit.wait(100).shows("to start").shows("|Normal|").arcade.ambience().music_volume,
        0
    );
    visit.chord("W", false, false).wait(100).lacks("to start");
    let mut visit = Home::new().write("settings.toml", "key-shoot = 'LSuper'").launch("play snake");
    visit.chord("W", true, false).wait(100).lacks("to start");
}

#[test]
fn late_steering_on_colemak_does_not_leave_the_game_over_panel() {
    let mut visit = launch("play snake --seed 1");
    visit
        .with_keyboard(["SDR", "rsp"])
        .crash()
        .shows("P restarts")
        .tap("Enter S")
        .shows("|P|Restart");
    visit.tap("R").shows("TOP FIVE");
}
