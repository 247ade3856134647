//! A press chooses only on the screen that it was meant for, and is followed until it lifts.

use super::parade::ON_SEED_1;
use super::pointer::{FINGER, steering};
use super::screens::ordinary_home;
use super::*;
use crate::core::Direction;
use crate::runs::Playback;
use crate::scenes::{Contact, Phase, Request};
use crate::testing::set_in;
use crate::ui::booth::field_area;

const OTHER_FINGER: Contact = Contact::Finger(2);
const SWIPE_UP: [(i32, i32); 2] = [(172, 600), (172, 570)];

fn paddle(run: &Recording) -> i32 {
    Playback::finish(run).unwrap().0.engine().slider(crate::core::Seat::FIRST).unwrap()
}

fn phone_at_game_over() -> Visit {
    let mut visit = on_a_phone(Home::new(), "play snake --seed 1");
    visit.stroke(FINGER, &SWIPE_UP).until(|it| it.title() == "Game over");
    visit
}

#[test]
fn a_finger_that_drums_on_through_a_game_over_chooses_nothing_there() {
    let mut visit = phone_at_game_over();
    let save = visit.button("Save");
    for _ in 0..15 {
        visit.stroke(FINGER, &[(save.x, save.y)]).wait(200);
    }
    visit.is_titled("Game over").lacks("Saved as").touch("Save").shows("Saved as AAA");
}

#[test]
fn a_second_tap_does_not_press_what_the_first_has_put_under_the_finger() {
    let mut visit = phone_at_game_over();
    let save = visit.wait(500).button("Save");
    visit.stroke(FINGER, &[(save.x, save.y)]).wait(150).stroke(FINGER, &[(save.x, save.y)]);
    visit.is_titled("Game over").wait(500).stroke(FINGER, &[(save.x, save.y)]).is_titled("Snake");
}

#[test]
fn no_button_takes_the_place_of_pause_at_a_game_over_and_a_skipped_score_can_still_be_saved() {
    let mut visit = on_a_phone(Home::new(), "play snake --seed 1");
    let pause = visit.button("Pause");
    visit.stroke(FINGER, &SWIPE_UP).until_game_over().stroke(FINGER, &[(pause.x, pause.y)]);
    visit.touch("Skip saving").shows("Not saved").touch("More|Initials").type_text("zoe");
    assert_eq!(visit.touch("Save").close().scores(), ["snake normal ZOE 0"]);
}

#[test]
fn in_parades_offer_only_the_main_button_hires() {
    let mut visit = Home::in_a_browser().launch(ON_SEED_1);
    visit.parade_until("Hire an act").on(PHONE, Device::Touch).wait(1000);
    visit.stroke(FINGER, &[(140, 80)]).stroke(FINGER, &[(140, 300), (140, 250)]);
    visit.touch("Snake charmer|Snake charmer|Stunt rider").shows("Hire an act");
    visit.touch("Hire: Stunt rider").lacks("Hire an act");
}

#[test]
fn in_the_editors_fields_letters_are_only_letters() {
    let mut visit = launch("edit ~/new.toml");
    visit.tap("Space Enter").press(Contact::Mouse, "Name").type_text("Big");
    visit.press(Contact::Mouse, "Author");
    for (key, typed) in ["A", "N", "D", "R", "E", "W"].into_iter().zip("Andrew".chars()) {
        visit.tap(key).send(Event::Text(typed));
    }
    visit.tap("Up").paste(" Top").tap("Tab").type_text("s").control("V");
    assert_eq!(visit.arcade.take_requests(), [Request::Paste]);
    let set = set_in(&visit.control("S").home.read("new.toml"));
    assert_eq!((&*set.levels[0].name, &*set.levels[0].author), ("Big Top", "Andrews"));
}

#[test]
fn a_link_waits_for_the_initials_that_are_being_typed() {
    let code = include_str!("../../tests/fixtures/v2/codes.txt").lines().next().unwrap();
    let mut visit = launch("play snake --seed 1");
    visit.crash().tap("J").arcade.receive(Opening::Text(code.into()));
    assert!(visit.wait(500).is_titled("Game over").arcade.has_an_offer());
    visit.tap("O E Enter").until(|it| it.title() == "A challenge");
    assert!(visit.arcade.has_an_offer() && !visit.tap("Esc").arcade.has_an_offer());
    assert_eq!(visit.close().scores(), ["snake normal JOE 0"]);
}

#[test]
fn a_button_answers_while_another_finger_is_down() {
    let mut visit = on_a_phone(Home::new(), "play bricks --seed 1");
    visit.point(OTHER_FINGER, Phase::Down, Point::new(100, 500));
    visit.touch("Fire").lacks("to release the ball").touch("Pause").is_titled("Paused");
}

#[test]
fn painting_ends_when_both_mouse_buttons_are_up() {
    let field = field_area(crate::gfx::Look::WIDE);
    let at = |column: i32| field.corner().moved(24 * column + 12, 34);
    let mut visit = launch("edit ~/new.toml");
    visit.point(Contact::RightButton, Phase::Down, at(0)).point(Contact::Mouse, Phase::Down, at(0));
    visit.point(Contact::Mouse, Phase::Up, at(0)).point(Contact::RightButton, Phase::Up, at(0));
    visit.point(Contact::Mouse, Phase::Move, at(5));
    assert!(visit.tap("S").home.read("new.toml").contains("\nG...."));
    // A mouse has a button for erasing, so its drag paints even if it begins on the same brush.
    visit.stroke(Contact::Mouse, &[0, 2].map(|column| (at(column).x, at(column).y)));
    assert!(visit.tap("S").home.read("new.toml").contains("\nGGG.."));
}

#[test]
fn the_mouse_is_held_in_the_window_only_while_it_steers() {
    let mut visit = launch("play bricks --seed 1");
    assert!(!visit.arcade.holds_mouse());
    assert!(visit.click_at(240, 100).wait(100).arcade.holds_mouse());
    assert!(!visit.tap("Esc").arcade.holds_mouse());
    assert!(!launch("play bricks").tap("P D").wait(100).arcade.holds_mouse());
}

#[test]
fn the_paddle_goes_to_a_finger_that_is_held_still() {
    let mut visit = on_a_phone(Home::new(), "play bricks --seed 1");
    visit.touch("Fire").point(FINGER, Phase::Down, Point::new(104, 500)).wait(900);
    assert!((paddle(&visit.suspended("bricks")) - 100).abs() <= 3);
}

#[test]
fn turning_the_phone_pauses_and_a_browsers_bar_that_comes_and_goes_does_not() {
    let mut visit = on_a_phone(Home::new(), "play snake --wrap");
    visit.stroke(FINGER, &SWIPE_UP).wait(300).arcade.resize(Point::new(390, 664));
    visit.is_titled("Snake").arcade.resize(SIDEWAYS);
    visit.is_titled("Paused");
}

#[test]
fn the_cross_is_a_setting_and_changes_sides_for_a_left_hand() {
    let sides = |settings: &str| {
        let home = Home::new();
        home.write("settings.toml", settings);
        let mut visit = on_a_phone(home, "play parade --seed 1");
        let is_left = visit.touch("Up").button("Up").x < visit.button("Spit").x;
        assert_eq!(steering(&visit.suspended("parade")), [(0, Direction::Up)]);
        is_left
    };
    assert!(sides("touch-cross = true") && !sides("touch-cross = true\nleft-handed = true"));
    for room in [SMALL_PHONE, SIDEWAYS] {
        let mut visit =
            Home::new().write("settings.toml", "touch-cross = true").launch("play snake");
        visit.on(room, Device::Touch).touch("Up").lacks("to start");
    }
    let list = on_a_phone(Home::new(), "play parade").arcade.draw();
    assert!(list.spots().iter().all(|spot| !spot.action.is_steering()));
}

#[test]
fn a_crash_buzzes_unless_the_settings_say_no() {
    for (settings, requests) in [("", vec![Request::Buzz]), ("vibration = false", vec![])] {
        let home = Home::new();
        home.write("settings.toml", settings);
        let mut visit = on_a_phone(home, "play snake");
        visit.stroke(FINGER, &SWIPE_UP).until_game_over();
        assert_eq!(visit.arcade.take_requests(), requests);
    }
}

#[test]
fn a_list_is_dragged_and_flung_and_a_drag_chooses_nothing() {
    let home = Home::new();
    home.save_scores((1..=60).map(|points| crate::testing::score("snake", "normal", "AB", points)));
    let mut visit = on_a_phone(home, "");
    visit.touch("Scores").wait(500).shows("|1|AB|60|").point(
        FINGER,
        Phase::Down,
        Point::new(140, 400),
    );
    for y in (200..400).rev().step_by(20) {
        visit.point(FINGER, Phase::Move, Point::new(140, y)).wait(16);
    }
    let offset = |visit: &Visit| visit.arcade.draw().scrolled().unwrap().offset;
    let dragged = offset(visit.point(FINGER, Phase::Up, Point::new(140, 219)));
    assert_eq!(dragged, 181);
    assert!(offset(visit.wait(1000).is_titled("Scores").lacks("|1|AB|60|")) > dragged + 100);
}

#[test]
fn a_browser_keeps_its_ctrl_and_the_desktop_may_bind_it() {
    Home::in_a_browser().launch("").tap("O Tab Enter LCtrl").shows("The browser keeps");
    launch("").tap("O Tab Enter LCtrl").shows("|Up|LCtrl|");
    let home = Home::in_a_browser();
    home.write("settings.toml", "key-up = 'LCtrl'").launch("").tap("O").shows("|Up|W|");
}

#[test]
fn a_browsers_back_pauses_or_closes_a_screen_and_leaves_only_from_the_title() {
    let mut visit = Home::in_a_browser().launch("");
    assert!(!visit.arcade.can_go_back());
    visit.tap("H").arcade.go_back();
    assert!(!visit.shows("TOP FIVE").arcade.can_go_back());
    visit.tap("Enter D").wait(200).arcade.go_back();
    assert!(visit.is_titled("Paused").arcade.can_go_back());
}

#[test]
fn a_thumb_that_fires_on_slowly_through_a_game_over_chooses_nothing_there() {
    let mut visit = on_a_phone(ordinary_home(), "play bricks --seed 1");
    let (fire, mut taps_after) = (visit.button("Fire"), 0);
    for _ in 0..2000 {
        let scale = visit.arcade.draw().look.area.w;
        visit.stroke(FINGER, &[(fire.x * scale / 344, fire.y * scale / 344)]).wait(600);
        taps_after += i32::from(visit.title() == "Game over");
        if taps_after == 6 {
            break;
        }
    }
    visit.is_titled("Game over").shows("Play again").lacks("Copied");
    assert!(taps_after == 6 && !visit.arcade.take_requests().iter().any(|it| *it != Request::Buzz));
}

#[test]
fn a_thumb_that_spits_on_does_not_hold_up_parades_offer_or_hire_in_it() {
    let mut visit = Home::in_a_browser().launch(ON_SEED_1);
    let spit = visit.parade_until("Target met").on(PHONE, Device::Touch).button("Spit, whip");
    for _ in 0..20 {
        let scale = visit.arcade.draw().look.area.w;
        visit.stroke(FINGER, &[(spit.x * scale / 344, spit.y * scale / 344)]).wait(500);
    }
    visit
        .shows("Hire an act")
        .shows("|Hire: ")
        .wait(500)
        .touch("New cards|Buy|Buy|Buy")
        .shows("You need");
}

#[test]
fn a_pinch_in_the_editor_paints_nothing() {
    let mut visit = on_a_phone(Home::new(), "edit ~/new.toml");
    let at = field_area(visit.arcade.draw().look).corner().moved(100, 60);
    visit.point(FINGER, Phase::Down, at).point(OTHER_FINGER, Phase::Down, at.moved(60, 0));
    visit.point(FINGER, Phase::Move, at.moved(-60, 0)).point(FINGER, Phase::Up, at);
    visit.point(OTHER_FINGER, Phase::Up, at).shows("An empty level");
}

#[test]
fn swipes_and_taps_win_what_keys_win_on_each_phone() {
    for room in [PHONE, SMALL_PHONE, SIDEWAYS] {
        let start = |arguments| {
            let mut visit = Home::in_a_browser().launch(arguments);
            visit.on(room, Device::Touch);
            visit
        };
        start("play sprint --seed 1")
            .play_well(seeded_plan("sprint", None, 1))
            .until_game_over()
            .shows("FINISHED!");
        start("play snake --levels tour --seed 1").clear_mazes(0, 3).shows("|4/30|");
        start(ON_SEED_1)
            .parade_until("BRAVO!")
            .until(|it| it.sees("Hire an act"))
            .touch("Hire: |Go on")
            .shows("round 2");
    }
}
