use proptest::prelude::*;

use super::*;
use crate::core::Speed;
use crate::games;
use crate::gfx::Sprite;
use crate::keys::Key;
use crate::store::Settings;
use crate::testing::{in_project, seeded};

#[test]
fn settings_apply_at_once_and_are_remembered() {
    let mut visit = launch("");
    visit.tap("O Left Down Right Down Enter Down Right Right Right Down Enter Down Enter Down Enter Down Enter Down Left");
    let expected = Settings {
        music_volume: 60,
        effects_volume: 90,
        fullscreen: true,
        scale: Some(3),
        whole_scales: true,
        scanlines: true,
        reduced_motion: true,
        colour_blind: true,
        speed: Speed(75),
        ..Settings::new(games::ALL.bindings())
    };
    assert_eq!(
        (visit.arcade.context().player.settings.clone(), visit.arcade.ambience().music_volume),
        (expected.clone(), 60)
    );
    visit.wait(300);
    assert_eq!(visit.kill().launch("").arcade.context().player.settings, expected);
}

#[test]
fn the_command_lines_scale_and_full_screen_are_not_remembered() {
    let home = launch("--scale 5 --fullscreen").tap("O Left").close();
    assert_eq!(
        home.launch("").arcade.context().player.settings,
        Settings { music_volume: 60, ..Settings::new(games::ALL.bindings()) }
    );
}

#[test]
fn a_rebound_key_plays_and_is_named_in_the_prompts() {
    let mut visit = launch("play bricks");
    visit.tap("Esc Up Up Enter Tab Down Enter J Esc Esc").shows("|J|D|Move|");
    let before = visit.find(Sprite::PaddleLeft);
    assert_eq!(visit.tap("A A").find(Sprite::PaddleLeft), before);
    assert_ne!(visit.tap("J J").find(Sprite::PaddleLeft), before);
}

#[test]
fn a_key_that_is_taken_is_swapped_a_fixed_one_is_refused_and_all_can_be_reset() {
    let mut visit = launch("");
    visit.tap("O Tab Enter P").shows("Release had P, and now has W.");
    visit
        .tap("Enter M")
        .shows("M has a fixed job")
        .tap("Enter")
        .shows("Enter has a fixed job")
        .tap("Esc");
    visit.tap("Tab Up Up Up Enter").shows("The keys are reset.");
    assert_eq!(
        visit.arcade.context().player.settings.clone(),
        Settings::new(games::ALL.bindings())
    );
}

#[test]
fn a_bad_line_is_named_on_screen_and_the_file_is_left_as_it_is() {
    let home = Home::new();
    let text = "music-volume = loud\nscanlines = true\n";
    let mut visit = home.write("settings.toml", text).launch("");
    assert!(
        visit
            .shows("line 1: music-volume must be from 0 to 100")
            .wait(1000)
            .arcade
            .context()
            .settings()
            .scanlines
    );
    assert_eq!(visit.close().read("settings.toml"), text);
}

#[test]
fn a_slowed_run_takes_longer_and_has_a_table_of_its_own() {
    let mut visit = Home::new().write("settings.toml", "speed = 50").launch("play snake --seed 1");
    visit
        .tap("W")
        .wait(2100)
        .shows("|TIME|0:01|")
        .until_game_over()
        .shows("|Seconds|1.27|")
        .tap("Enter");
    assert_eq!(visit.home.scores(), ["snake normal+50% AAA 0"]);
}

#[test]
fn no_setting_but_speed_changes_a_games_result() {
    let changed = "music-volume = 0\neffects-volume = 10\nscale = 4\nfullscreen = true\nscanlines = true\n\
        reduced-motion = true\ncolour-blind = true";
    for game in ["bricks", "sprint", "duel --rival easy"] {
        let [plain, changed] = ["", changed].map(|settings| {
            let mut visit = Home::new()
                .write("settings.toml", settings)
                .launch(&format!("play {game} --autopilot --seed 4"));
            visit.until_game_over().screen()
        });
        assert_eq!(plain, changed);
    }
}

#[test]
fn the_screensaver_waits_only_while_a_replay_is_playing() {
    let mut visit = launch("");
    assert!(!visit.arcade.is_watched());
    assert!(!visit.wait(60_000).arcade.is_watched(), "in a demo");
    let run = std::fs::read(in_project("tests/fixtures/v2/recordings/sprint.rec")).unwrap();
    let mut visit = Home::new().write("a.rec", run).launch("replay ~/a.rec");
    assert!(visit.arcade.is_watched());
    assert!(!visit.tap("Enter").arcade.is_watched(), "paused");
    assert!(visit.tap("Enter").arcade.is_watched());
    assert!(!visit.tap("End").arcade.is_watched(), "at the end");
}

fn any_key() -> impl Strategy<Value = &'static str> {
    prop::sample::select(Key::named().map(|(_, name)| name).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_rebinding_locks_the_player_out_of_the_menus(keys in prop::collection::vec(any_key(), 14)) {
        let mut visit = launch("");
        visit.tap("O Tab");
        for name in keys {
            visit.tap("Enter").tap(name);
            if visit.sees("|Esc|Cancel|") {
                visit.tap("Esc");
            }
            visit.tap("Down");
        }
        visit.tap("Esc Enter Esc").is_titled("Paused").tap("Down Down Enter").is_titled("Settings");
        let settings = visit.arcade.context().player.settings.clone();
        prop_assert_eq!(visit.close().launch("").arcade.context().player.settings.clone(), settings);
    }

    #[test]
    fn no_run_of_keys_panics(keys in prop::collection::vec((prop_oneof![any_key(), common_key(), common_key()], 0..400_u32), 150)) {
        let mut visit = launch("");
        for (name, millis) in keys {
            visit.tap(name).wait(millis).screen();
        }
        visit.close();
    }
}

fn common_key() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        "Enter Esc Space Up Down Left Right Tab E L P V G C R".split(' ').collect::<Vec<_>>(),
    )
}
