use super::*;
use crate::audio::Tune;
use crate::gfx::{Font, Label};
use crate::keys::Layout;
use crate::testing::score;

#[test]
fn a_launch_shows_the_title_with_the_top_five_and_their_initials() {
    let scores = (1..=7).map(|points| score("snake", "normal", &format!("P{points}"), points));
    let mut visit = Home::new().save_scores(scores).launch("");
    visit
        .is_titled("Pixel Carnival")
        .shows("|TOP FIVE|1|P7|7|2|P6|6|3|P5|5|4|P4|4|5|P3|3|")
        .lacks("P2");
    visit.tap("Right").lacks("P7");
}

#[test]
fn enter_plays_the_chosen_game_and_each_scene_names_the_window() {
    for (keys, title) in [
        ("", "Snake"),
        ("D", "Sprint"),
        ("Right D", "Duel"),
        ("A A", "Brick Carnival"),
        ("A", "Parade"),
    ] {
        let mut visit = launch("");
        visit.tap(keys).tap("Enter");
        assert_eq!(visit.arcade.window_title(), format!("{title} - Pixel Carnival"));
    }
    for (keys, title) in [("Tab", "Scores"), ("O", "Settings"), ("H", "Help"), ("L", "Levels")] {
        launch("").tap(keys).is_titled(title).tap("Esc").is_titled("Pixel Carnival");
    }
}

#[test]
fn q_quits_from_the_title() {
    assert!(!launch("").tap("Q").arcade.is_open());
}

#[test]
fn a_wipe_lasts_under_a_fifth_of_a_second_and_swallows_no_key() {
    let mut visit = launch("");
    visit.tap("Tab");
    assert!(!visit.arcade.is_restful() && visit.wait(200).arcade.is_restful());
    launch("").tap("Enter T").shows("Wrapping");
}

#[test]
fn every_saved_score_can_be_paged_to_in_its_own_table() {
    let normal = (1..=25).map(|points| score("snake", "normal", "AB", points));
    let others = [score("snake", "hard+wrap", "HW", 99), score("bricks", "carnival", "BR", 500)];
    let mut visit = Home::new().save_scores(normal.chain(others)).launch("");
    visit.tap("Tab").shows("Snake scores").shows("|1|AB|25|").lacks("|25|AB|1|").lacks("HW");
    visit.tap("PgDn").shows("|11|AB|15|").tap("End").shows("|25|AB|1|").lacks("|1|AB|25|");
    visit.tap("Right").shows("Hard, wrap").shows("|1|HW|99|");
    visit
        .tap("Right")
        .shows("Sprint scores")
        .shows("No scores yet")
        .tap("Right Right")
        .shows("|1|BR|500|");
}

#[test]
fn a_hundred_thousand_scores_load_page_and_take_one_more() {
    let home = Home::new();
    home.write("scores.bin", crate::store::tests::many_scores(100_000));
    let mut visit = home.launch("");
    visit
        .tap("Tab End")
        .shows("|100000|ABC|")
        .tap("Esc Enter")
        .crash()
        .tap("Z Enter")
        .shows("Saved as Z.");
    assert_eq!(home.scores().len(), 100_001);
}

#[test]
fn help_names_every_food_brick_and_power_up() {
    let mut visit = launch("");
    visit.tap("H");
    for page in [
        "Apple,Star,Ice cream,Portal",
        "Dash,Shield,Phantom,Stone tail,Scissors,Frost",
        "Green,Yellow,Red,Rainbow,Charge,Steel,Painted,Bomb",
        "Expand,Shrink,Multiball,Fast ball,Through ball,Grab,Blaster,Rocket ball",
    ] {
        for name in page.split(',') {
            visit.shows(&format!("|{name}|"));
        }
        visit.tap("Right");
    }
}

#[test]
fn prompts_use_the_names_on_a_french_keyboard() {
    let mut visit = launch("play snake");
    let french = [("W", 'z'), ("A", 'q'), ("Q", 'a'), ("Z", 'w')];
    visit.arcade.set_layout(Layout::new(french.map(|(name, typed)| (key(name), typed))));
    visit.shows("|Z|Q|S|D|Steer|").shows("|A|Quit|");
    visit.crash().tap("Q Z W Enter");
    assert!(visit.home.scores()[0].contains(" AWZ "));
}

#[test]
fn m_mutes_and_f11_and_f12_work_anywhere() {
    let mut visit = launch("play bricks");
    assert_eq!(visit.tap("M").arcade.ambience().music_volume, 0);
    assert_eq!(visit.tap("M").arcade.ambience().music_volume, 70);
    assert!(visit.tap("F11").arcade.context().player.settings.fullscreen);
    assert!(visit.tap("F12").arcade.take_screenshot_request());
    assert_eq!(launch("--mute").arcade.ambience().effects_volume, 0);
}

#[test]
fn an_idle_title_shows_the_games_until_any_key_and_keeps_nothing() {
    let mut visit = launch("");
    visit.wait(29_000).lacks("autopilot").wait(2000).shows("Parade, on autopilot");
    visit.wait(20_000).shows("Brick Carnival, on autopilot");
    assert_eq!(visit.arcade.ambience().music.tune, Some(Tune::Title));
    visit
        .wait(20_000)
        .shows("Snake, on autopilot")
        .tap("M")
        .shows("TOP FIVE")
        .shows("|HI SINCE LAUNCH|00000|");
    assert!(!visit.close().path("recordings").exists());
}

#[test]
fn a_damaged_score_file_gives_a_notice_that_blocks_nothing() {
    let home = Home::new();
    home.save_scores([score("snake", "normal", "OLD", 9)]).write("scores.bin", "");
    let mut visit = home.launch("");
    visit.shows("scores.bin was damaged").shows("|1|OLD|9|").tap("Enter").is_titled("Snake");
    visit.wait(10_000).lacks("damaged");
}

#[test]
fn a_notice_hides_no_heading() {
    for keys in ["Tab", "L", "O", "T", "P", "H"] {
        let mut visit = Home::new().write("settings.toml", "no-such-setting = 1").launch("");
        let list = visit.tap(keys).wait(300).arcade.draw();
        let find =
            |wanted: fn(&Label) -> bool| list.labels().iter().find(|it| wanted(it)).unwrap().place;
        let (notice, heading) = (
            find(|it| it.text.contains("no-such-setting")),
            find(|it| it.place.h > Font::Small.height()),
        );
        assert!(notice.inset(-7, -5).intersection(heading).is_empty(), "{keys}");
    }
}

#[test]
fn no_frame_after_a_screens_first_goes_through_the_tables() {
    use crate::store::tests::WALKS;
    super::screens::each_screen(super::screens::ordinary_home, |name, visit| {
        visit.arcade.draw();
        let before = WALKS.get();
        visit.arcade.draw();
        assert_eq!(WALKS.get(), before, "{name}");
    });
    let mut visit = launch("");
    let before = (visit.screen(), WALKS.get()).1;
    assert_eq!((visit.wait(5000).screen(), WALKS.get()).1, before);
    assert!(before > 0);
}
