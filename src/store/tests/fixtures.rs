//! The files in `tests/fixtures/` are what players have stored. They never change, and always open.

use std::collections::BTreeSet;

use super::*;
use crate::games::bricks::{BricksGame, Event};
use crate::games::{Game, Ticks};

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

#[test]
fn the_recordings_together_use_every_power_up_and_kind_of_brick() {
    let (mut power_ups, mut bricks, mut events) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for path in files_in(&fixture("recordings")) {
        let recording = Recording::read(&path).unwrap();
        let Setup::Bricks(setup) = recording.setup else { continue };
        let (mut game, mut inputs) =
            (BricksGame::new(setup, recording.seed), recording.inputs.into_iter().peekable());
        for tick in (0..recording.length.0).map(Ticks) {
            while let Some((_, input)) = inputs.next_if(|(due, _)| *due == tick) {
                game.input(input);
            }
            game.tick(&mut events);
        }
    }
    for event in events {
        match event {
            Event::PowerUpCaught(power_up) => power_ups.insert(power_up.letter()),
            Event::BrickStruck(damage) => {
                bricks.insert(if damage.was_rainbow { '?' } else { damage.was.symbol().into() })
            }
            _ => false,
        };
    }
    assert_eq!(String::from_iter(power_ups), "BEFGMRST");
    assert_eq!(String::from_iter(bricks), "12345678?GMRWY");
}

#[test]
fn the_settings_of_format_1_read_whole() {
    let (_, settings, problems) = SettingsFile::load(fixture("settings.toml"));
    let mut keys = crate::keys::Bindings::default();
    for (action, letter) in crate::keys::Action::all().into_iter().zip("IJKLWASDBNZXCU".chars()) {
        keys.bind(action, crate::keys::Key::at(letter));
    }
    let expected = Settings {
        music_volume: 40,
        effects_volume: 90,
        fullscreen: true,
        scale: Some(3),
        scanlines: true,
        reduced_motion: true,
        colour_blind: true,
        speed: Speed::ThreeQuarters,
        keys,
    };
    assert_eq!((settings, problems), (expected, vec![]));
}

#[test]
fn the_progress_of_format_1_reads_whole() {
    // Read from a copy, as a file that fails to load is moved aside.
    let folder = TempDir::new().unwrap();
    fs::copy(fixture("progress.bin"), folder.path().join("copy")).unwrap();
    assert_eq!(
        Progress::load(&folder.path().join("copy")).unwrap().reached(GameId::Bricks, "carnival"),
        2
    );
}
