//! The mouse and fingers, and the buttons that a touch screen is offered.

use super::screens::ordinary_home;
use super::*;
use crate::core::{Control, Direction, Input};
use crate::gfx::{Rect, SCREEN};
use crate::runs::Playback;
use crate::scenes::{Contact, Phase, Pointer};

/// Where the field lies in a desktop's window.
const FIELD: Rect = Rect::new(72, 17, 336, 252);
pub const FINGER: Contact = Contact::Finger(1);

impl Visit {
    pub(super) fn point(&mut self, contact: Contact, phase: Phase, at: Point) -> &mut Self {
        self.arcade.point(Pointer { contact, phase, at });
        self
    }

    pub(super) fn stroke(&mut self, contact: Contact, path: &[(i32, i32)]) -> &mut Self {
        let at = |index: usize| Point::new(path[index].0, path[index].1);
        self.point(contact, Phase::Down, at(0));
        (1..path.len()).for_each(|index| _ = self.point(contact, Phase::Move, at(index)));
        self.point(contact, Phase::Up, at(path.len() - 1)).ticks(1)
    }

    pub(super) fn click_at(&mut self, x: i32, y: i32) -> &mut Self {
        self.stroke(Contact::Mouse, &[(x, y)])
    }

    #[track_caller]
    pub(super) fn place_of(&self, text: &str) -> Point {
        let list = self.arcade.draw();
        let label = list.labels().iter().find(|label| !label.dimmed && label.text == text);
        label.unwrap_or_else(|| panic!("{text:?} is not in {}", self.screen())).place.centre()
    }

    /// Clicks on each of some words in turn, with `|` between them.
    #[track_caller]
    pub(super) fn click(&mut self, texts: &str) -> &mut Self {
        for text in texts.split('|') {
            let at = self.wait(400).place_of(text);
            self.click_at(at.x, at.y);
        }
        self
    }

    /// The middle of the first button whose name begins so.
    #[track_caller]
    pub(super) fn button(&self, name: &str) -> Point {
        let list = self.arcade.draw();
        let spot = list.spots().iter().find(|spot| spot.name.starts_with(name));
        spot.unwrap_or_else(|| panic!("no button {name:?} is on {}", self.screen())).area.centre()
    }

    /// Presses each of some buttons in turn, with `|` between their names, and rests before each.
    #[track_caller]
    pub(super) fn press(&mut self, contact: Contact, names: &str) -> &mut Self {
        for name in names.split('|') {
            let at = self.wait(500).button(name);
            self.stroke(contact, &[(at.x, at.y)]);
        }
        self
    }

    #[track_caller]
    pub(super) fn touch(&mut self, names: &str) -> &mut Self {
        self.press(FINGER, names)
    }

    /// Ends the launch, and gives the run that it left.
    pub(super) fn suspended(&mut self, game: &str) -> Recording {
        self.close().recording(&format!("suspended-{game}.rec")).unwrap()
    }
}

pub fn steering(run: &Recording) -> Vec<(u8, Direction)> {
    let way = |&(_, input): &(_, Input)| match input.control {
        Control::Steer(way) if input.is_down => Some((input.seat.0, way)),
        _ => None,
    };
    run.inputs.iter().filter_map(way).collect()
}

#[test]
fn a_game_is_played_to_a_saved_score_with_the_mouse_alone() {
    let mut visit = launch("");
    visit.click("Sprint").is_titled("Pixel Carnival").click("Sprint").is_titled("Sprint");
    visit.stroke(Contact::Mouse, &[(200, 150), (202, 120)]).until_game_over();
    let slot = visit.place_of("A");
    visit.click_at(slot.x, slot.y - 15).click_at(slot.x + 48, slot.y + 15).click("Save");
    // The seed is a random one, so there may have been food on the way.
    let scores = visit.click("More|Scores").is_titled("Scores").close().scores();
    assert!(matches!(&scores[..], [only] if only.starts_with("sprint normal BA ")), "{scores:?}");
}

#[test]
fn a_click_reaches_every_menu_and_its_items() {
    let mut visit = ordinary_home().reach("snake", 3).launch("");
    visit.click("Snake Tour|2|2").is_titled("Snake").click("Pause|Settings|Scanlines");
    visit.press(Contact::Mouse, "Quieter").shows("60%").press(Contact::Mouse, "Louder|Louder");
    assert!(visit.shows("80%|Effects").arcade.context().player.settings.scanlines);
    visit
        .click("Release")
        .shows("Press the new key")
        .click("Music")
        .shows("|?|")
        .click("Cancel")
        .shows("|P|")
        .click("Back|Title");
    visit
        .click("Daily|Sprint|Sprint")
        .is_titled("Sprint")
        .click("Pause|Title|TOP FIVE")
        .is_titled("Scores");
    visit
        .click("Back|Snake|More|More levels|Carnival")
        .shows("1 of 3")
        .click("Favourite, and more|Edit a copy");
    visit.is_titled("Editor").click("Menu|Add a new level").shows("Level 2 of 4");
    let mut visit = launch("");
    visit.click("Parade|Programme").press(Contact::Mouse, "Juggler").shows("|Juggler|");
    visit
        .click("Back|Snake|More|Prizes · 0 of 67")
        .press(Contact::Mouse, crate::testing::game("sprint").rewards.feats[1].name.english())
        .shows(crate::testing::game("sprint").rewards.feats[1].how.english());
}

#[test]
fn a_swipe_turns_to_the_next_booth_and_a_wheel_moves_through_a_menu() {
    let mut visit = launch("");
    visit.stroke(FINGER, &[(130, 180), (90, 182), (60, 181), (40, 180)]).tap("Enter");
    visit.is_titled("Sprint").tap("Esc");
    visit.stroke(FINGER, &[(240, 100), (240, 113), (240, 126)]).is_titled("Paused");
    visit.point(Contact::Mouse, Phase::Wheel(Direction::Up), Point::default());
    visit.tap("Enter").shows("TOP FIVE");
}

#[test]
fn a_finger_may_just_miss_and_a_press_does_nothing_if_the_screen_has_changed_under_it() {
    let mut visit = launch("");
    let help = visit.place_of("Help").moved(0, 9);
    visit.stroke(Contact::Mouse, &[(help.x, help.y)]).is_titled("Pixel Carnival");
    visit.stroke(FINGER, &[(help.x, help.y)]).is_titled("Help").tap("Esc");
    let daily = visit.place_of("Daily");
    visit
        .point(FINGER, Phase::Down, daily)
        .tap("Tab")
        .point(FINGER, Phase::Up, daily)
        .is_titled("Scores");
}

#[test]
fn one_stroke_makes_each_clear_turn_once_and_two_players_have_half_the_screen_each() {
    let mut visit = launch("play snake --wrap --seed 1");
    let arc = [(100, 400), (100, 385), (101, 370), (112, 360), (125, 358), (140, 358), (140, 372)];
    let run = visit.stroke(FINGER, &arc).wait(500).suspended("snake");
    assert_eq!(steering(&run), [(0, Direction::Up), (0, Direction::Right), (0, Direction::Down)]);

    let mut visit = launch("play duel --seed 1 --rival human");
    visit.stroke(FINGER, &[(240, 120)]).wait(3100);
    let (left, right) = (Point::new(100, 120), Point::new(380, 120));
    visit.point(FINGER, Phase::Down, left).point(Contact::Finger(2), Phase::Down, right);
    visit.point(Contact::Finger(2), Phase::Move, right.moved(0, 20)).point(
        FINGER,
        Phase::Move,
        left.moved(0, -20),
    );
    assert_eq!(
        steering(&visit.wait(200).suspended("duel")),
        [(1, Direction::Down), (0, Direction::Up)]
    );
}

#[test]
fn the_paddle_chases_the_pointer_by_ordinary_input_and_no_faster_than_a_key() {
    let paddle = |run: &Recording| {
        Playback::finish(run).unwrap().0.engine().slider(crate::core::Seat::FIRST).unwrap()
    };
    let by_key = launch("play bricks --seed 1").tap("P").down("D").wait(300).suspended("bricks");
    let far = Point::new(SCREEN.w + 500, 200);
    let mut visit = launch("play bricks --seed 1");
    visit.click_at(FIELD.centre().x, 100).point(Contact::Mouse, Phase::Move, far).wait(300);
    assert_eq!(paddle(&visit.suspended("bricks")), paddle(&by_key));

    let mut visit = launch("play bricks --seed 1");
    let run = visit
        .on(PHONE, Device::Touch)
        .stroke(FINGER, &[(172, 500)])
        .stroke(FINGER, &[(172, 500), (64, 500)])
        .wait(900)
        .suspended("bricks");
    assert!((paddle(&run) - 60).abs() <= 1 && steering(&run).len() == 1, "{:?}", run.inputs);
}

#[test]
fn a_mouse_that_is_only_bumped_leaves_the_paddle_to_the_keys() {
    let bump = Point::new(FIELD.x + 20, 100);
    let run = launch("play bricks")
        .tap("P")
        .point(Contact::Mouse, Phase::Move, bump)
        .wait(300)
        .suspended("bricks");
    assert_eq!(steering(&run), []);
    let mut visit = launch("play bricks");
    visit
        .click_at(FIELD.centre().x, 100)
        .tap("D")
        .point(Contact::Mouse, Phase::Move, bump)
        .wait(300);
    assert_eq!(steering(&visit.suspended("bricks")), [(0, Direction::Right)]);
}

#[test]
fn parades_offer_is_worked_by_clicks_and_a_stray_one_hires_nobody() {
    let mut visit = Home::new().launch(super::parade::ON_SEED_1);
    visit.parade_until("Hire an act").wait(1000).click_at(240, 24).shows("Hire an act");
    visit
        .click("Skip")
        .shows("|Go on|")
        .click_at(130, 100)
        .click("Hire")
        .shows("Anything else?")
        .click("Go on");
    visit.lacks("Hire an act").shows("to start");
    Playback::finish(&visit.suspended("parade")).unwrap();
}

#[test]
fn the_editor_paints_a_stroke_with_no_gaps_as_one_undo_and_erases_it_two_ways() {
    let at = |column: i32, row: i32| (FIELD.x + 24 * column + 12, FIELD.y + 12 * row + 22);
    let rows = |visit: &mut Visit| {
        let text = visit.tap("S").home.read("new.toml");
        Vec::from_iter(
            text.lines().filter(|it| it.contains('G')).map(|it| it.trim_end_matches('.')),
        )
        .join(" ")
    };
    let mut visit = launch("edit ~/new.toml");
    assert_eq!(rows(visit.stroke(Contact::Mouse, &[at(0, 1), at(5, 1)])), "GGGGGG");
    assert_eq!(rows(visit.stroke(Contact::RightButton, &[at(1, 1)])), "G.GGGG");
    assert_eq!(rows(visit.stroke(FINGER, &[at(3, 1), at(4, 1)])), "G.G..G");
    assert_eq!(rows(visit.click("Undo|Undo")), "GGGGGG");
    assert_eq!(
        rows(visit.click("Undo|Box").stroke(FINGER, &[at(1, 1), at(2, 2), at(3, 3)])),
        ".GGG .G.G .GGG"
    );
}

#[test]
fn the_timeline_is_dragged_and_a_demo_ends_at_a_tap() {
    let home = launch("play snake --wrap --seed 1").tap("D").wait(60_000).close();
    let mut visit = home.launch("replay ~/recordings/suspended-snake.rec");
    visit.stroke(Contact::Mouse, &[(10, 267), (245, 200)]).shows("|0:30|");
    launch("").wait(31_000).shows("on autopilot").click_at(240, 60).shows("TOP FIVE");
}
