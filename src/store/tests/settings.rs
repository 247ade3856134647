use super::*;
use crate::core::{Direction, Speed};
use crate::games;
use crate::keys::{Binding, Key, KeySet};

fn open(bytes: impl AsRef<[u8]>) -> (TempDir, SettingsFile, Settings, Vec<String>) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), bytes).unwrap();
    let (file, settings, problems) = load_settings(folder.path());
    (folder, file, settings, problems)
}

fn load_settings(folder: &Path) -> (SettingsFile, Settings, Vec<String>) {
    let file = data_in(&disk(), folder).settings;
    let (settings, problems) = file.load().unwrap();
    (file, settings, problems)
}

fn save(file: &SettingsFile, settings: &Settings) {
    file.save(&settings.changes_since(&file.load().unwrap().0)).unwrap();
}

fn text_in(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("settings.toml")).unwrap()
}

#[test]
fn a_file_reads_the_same_however_it_is_typed_or_saved() {
    let clean = "music-volume = 30\ncolour-blind = true\nkey-up = \"I\"\n";
    let expected = open(clean).2;
    assert_ne!(expected, Settings::new(games::ALL.bindings()));
    let utf16: Vec<u8> =
        [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let variants = [
        clean.to_uppercase().into_bytes(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        b"# caf\xe9\n  music_volume=30% # quiet\n\ncolor-blind = On\nkey-up = i".to_vec(),
        utf16,
    ];
    for variant in variants {
        let (_, _, settings, problems) = open(&variant);
        assert_eq!(
            (settings, problems),
            (expected.clone(), vec![]),
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn a_bad_line_costs_only_its_own_setting_and_is_named() {
    let cases = [
        ("music-volume = 101", "music-volume must be from 0 to 100"),
        ("speed = 60", "speed must be 50, 75 or 100"),
        ("scale = 0", "scale must be from 1 to 8, or \"auto\""),
        ("scanlines = maybe", "scanlines must be true or false"),
        ("volume = 3", "volume is not a setting"),
        ("[keys", "cannot read \"[keys\""),
        ("key-left = \"Esc\"", "key-left cannot be Esc, which has a fixed job"),
        ("key-left = \"Mouse\"", "key-left must name a key, such as \"W\" or \"Left\""),
        ("key-left = \"I\"", "key-left cannot be I, which key-up has"),
    ];
    let expected = open("key-up = 'I'\nfullscreen = true").2;
    for (line, problem) in cases {
        let (_, _, settings, problems) = open(format!("key-up = 'I'\n{line}\nfullscreen = true"));
        assert_eq!(
            (settings, problems),
            (expected.clone(), vec![format!("settings.toml, line 2: {problem}")])
        );
    }
}

#[test]
fn saving_changes_only_the_lines_of_the_settings_that_changed() {
    let (folder, file, settings, _) = open("# Mine\r\nSpeed = fast\r\nmusic-volume = 10 # shh\r\n");
    save(&file, &Settings { music_volume: 20, scanlines: true, ..settings });
    assert_eq!(
        text_in(&folder),
        "# Mine\r\nSpeed = fast\r\nmusic-volume = 20 # shh\r\nscanlines = true\r\n"
    );
}

#[test]
fn a_key_that_was_only_displaced_keeps_its_place_when_another_changes() {
    let (folder, file, mut settings, _) = open("key-up = 'A'");
    settings.keys.bind(Binding::Steer(KeySet::FIRST, Direction::Up), Key::at('I'));
    save(&file, &settings);
    assert_eq!(open(text_in(&folder)).2, settings);
}

#[test]
fn every_key_that_can_be_bound_is_written_as_valid_toml_and_read_back() {
    for (key, name) in Key::named().filter(|&(key, _)| crate::keys::Bindings::allows(key)) {
        let folder = TempDir::new().unwrap();
        let (file, mut settings, _) = load_settings(folder.path());
        settings.keys.bind(Binding::Quit, key);
        save(&file, &settings);
        assert_eq!(
            text_in(&folder).parse::<toml_edit::DocumentMut>().unwrap()["key-quit"].as_str(),
            Some(name)
        );
        assert_eq!(open(text_in(&folder)).2, settings);
    }
}

#[test]
fn the_settings_of_format_1_read_whole() {
    let (_, _, settings, problems) = open(fixture("v1/settings.toml"));
    let names =
        "up left down right up-2 left-2 down-2 right-2 release shoot hard wrap obstacles quit";
    let mut keys = games::ALL.bindings();
    for (name, letter) in names.split(' ').zip("IJKLWASDBNZXCU".chars()) {
        let binding = keys.all().find(|binding| binding.slug() == name).unwrap();
        keys.bind(binding, Key::at(letter));
    }
    let expected = Settings {
        music_volume: 40,
        effects_volume: 90,
        fullscreen: true,
        scale: Some(3),
        whole_scales: false,
        scanlines: true,
        reduced_motion: true,
        colour_blind: true,
        speed: Speed(75),
        keys,
        ..Settings::new(games::ALL.bindings())
    };
    assert_eq!((settings, problems), (expected, vec![]));
}

#[test]
fn the_settings_that_came_with_format_2_read_whole() {
    let (_, _, settings, problems) = open(fixture("v2/settings.toml"));
    let names = "twists seats up-3 left-3 down-3 right-3 up-4 left-4 down-4 right-4";
    let mut expected = Settings { whole_scales: true, ..Settings::new(games::ALL.bindings()) };
    for (name, letter) in names.split(' ').zip("ZCGVBNIJKL".chars()) {
        let binding = expected.keys.all().find(|binding| binding.slug() == name).unwrap();
        expected.keys.bind(binding, Key::at(letter));
    }
    assert_eq!((settings, problems), (expected, vec![]));
}

#[test]
fn the_settings_for_a_touch_screen_read_whole() {
    let (_, _, settings, problems) = open(fixture("v2/settings-touch.toml"));
    let usual = Settings::new(games::ALL.bindings());
    let expected = Settings { touch_cross: true, left_handed: true, vibration: false, ..usual };
    assert_eq!((settings, problems), (expected, vec![]));
}

#[test]
fn the_language_the_rumble_and_the_keys_for_pick_ups_and_paddles_open_and_are_imported() {
    let file = fixture("v2/settings-language.toml");
    let (_, _, settings, problems) = open(&file);
    let key = |name| settings.keys.key(settings.binding_named(name).unwrap()).us_name().unwrap();
    assert_eq!((settings.language.unwrap().code(), settings.rumble), ("pt-BR", false));
    assert_eq!(([key("key-items"), key("key-paddles")], problems), (["Num7", "Num8"], vec![]));
    let mut elsewhere = Settings::new(settings.keys.defaults());
    assert!(elsewhere.import(&file) && elsewhere == settings);
}
