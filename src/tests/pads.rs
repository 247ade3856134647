//! The arcade with gamepads, alone and among keys.

use super::*;
use crate::core::{Control, Direction, Input, Seat};
use crate::keys::{PadButton, PadChange, PadEvent, PadId, PadStyle};
use crate::scenes::Request;

fn button(name: &str) -> PadButton {
    use PadButton::*;
    let ways = Direction::ALL.map(|way| (format!("{way:?}"), Way(way)));
    let others = [A, B, X, Y, LeftShoulder, RightShoulder, RightTrigger, Start];
    let mut all = ways.into_iter().chain(others.map(|it| (format!("{it:?}"), it)));
    all.find(|(known, _)| known == name).unwrap().1
}

impl Visit {
    fn pad_does(&mut self, pad: usize, change: PadChange) -> &mut Self {
        self.arcade.take_pad(PadEvent { pad: PadId(pad), style: PadStyle::PlayStation, change });
        self
    }

    pub(super) fn with_pads(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |visit, pad| visit.pad_does(pad, PadChange::Connected))
    }

    /// Presses each button in turn, for one tick.
    pub(super) fn push(&mut self, pad: usize, names: &str) -> &mut Self {
        for button in names.split_whitespace().map(button) {
            self.pad_does(pad, PadChange::Down(button))
                .ticks(1)
                .pad_does(pad, PadChange::Up(button));
        }
        self
    }

    fn rumbles(&mut self) -> Vec<usize> {
        let pad =
            |request| if let Request::Rumble(PadId(pad)) = request { Some(pad) } else { None };
        self.arcade.take_requests().into_iter().filter_map(pad).collect()
    }

    /// Closes the window, and gives the turns of the run that was suspended.
    fn turns(&mut self, game: &str) -> Vec<(u8, Direction)> {
        self.close();
        let runs = self.arcade.context().player.suspended_in(crate::testing::game(game));
        let turn = |&(_, input): &(Ticks, Input)| match input {
            Input { seat: Seat(seat), control: Control::Steer(way), is_down: true } => {
                Some((seat, way))
            }
            _ => None,
        };
        runs[0].inputs.iter().filter_map(turn).collect()
    }
}

#[test]
fn a_pad_alone_goes_from_the_title_to_a_signed_score_and_its_prompts_are_its_own() {
    let mut visit = launch("");
    visit.with_pads(1).push(0, "Right Left").shows("|✕|").shows("|△|More|").lacks("Enter");
    visit.push(0, "A").is_titled("Snake").shows("|✚|").push(0, "X").shows("|▢|Hard|On|");
    visit.push(0, "Up").until_game_over().shows("Choose your initials");
    visit
        .push(0, "Up A Up Up A Down")
        .shows("|✕|Save|")
        .push(0, "A")
        .wait(100)
        .shows("Saved as BC.");
    assert_eq!(visit.rumbles(), [0]);
    visit.push(0, "B").is_titled("Pixel Carnival").tap("Right").shows("|Enter|");
}

#[test]
fn a_recording_is_the_same_by_pad_as_by_keys() {
    let (mut by_keys, mut by_pad) =
        (launch("play bricks --seed 1"), launch("play bricks --seed 1"));
    by_keys.tap("A Space D").wait(300).close();
    by_pad.with_pads(1).push(0, "Left A Right").wait(300).close();
    let inputs = |visit: &mut Visit| {
        visit.arcade.context().player.suspended_in(crate::testing::game("bricks"))[0].inputs.clone()
    };
    assert_eq!(inputs(&mut by_pad), inputs(&mut by_keys));
    assert_eq!(inputs(&mut by_pad).len(), 6);
}

#[test]
fn a_held_direction_repeats_in_a_menu_but_not_into_the_next_screen() {
    let mut visit = launch("");
    visit
        .tap("O")
        .with_pads(1)
        .pad_does(0, PadChange::Down(button("Left")))
        .wait(390)
        .shows("|60%|");
    visit.wait(250).shows("|30%|").push(0, "B").heard();
    assert_eq!(visit.wait(1000).heard(), []);
}

#[test]
fn a_button_that_is_still_being_drummed_chooses_nothing_on_a_game_over() {
    let mut visit = launch("play snake --seed 1");
    visit.with_pads(1).push(0, "Up");
    for _ in 0..40 {
        visit.push(0, "A").wait(120);
    }
    visit.is_titled("Game over").shows("Next letter");
}

#[test]
fn two_who_have_a_pad_each_are_not_asked_if_they_are_alone() {
    let mut visit = launch("play duel --seed 1");
    visit.with_pads(2).push(0, "Left").shows("Alone?").push(1, "A").lacks("Alone?");
}

#[test]
fn presses_in_a_lobby_take_seats_so_that_pads_and_keys_mix() {
    let mut visit = launch("");
    visit.with_pads(2).tap("Right Right Enter").is_titled("Duel").shows("takes a seat");
    visit.push(1, "A").shows("|W A S D|").shows("|Pad 2|").shows("|Start|");
    visit.push(0, "Down").shows("DIAMONDS").shows("|Pad 1|").tap("I").shows("|I J K L|");
    visit.push(0, "Start").wait(2000).tap("W I Down").push(0, "Left").push(1, "Right");
    use Direction::*;
    assert_eq!(visit.turns("duel"), [(0, Up), (3, Up), (2, Left), (1, Right)]);
}

#[test]
fn the_pad_that_opens_a_lobby_has_the_first_seat_and_keys_have_the_second() {
    let mut visit = launch("");
    visit.with_pads(1).push(0, "Right Right A A").wait(2000).tap("S").push(0, "Up");
    assert_eq!(visit.turns("duel"), [(1, Direction::Down), (0, Direction::Up)]);
}

#[test]
fn a_second_pad_makes_brick_carnival_a_game_for_two_until_that_is_turned_down() {
    let mut visit = launch("play bricks --seed 1");
    visit
        .with_pads(2)
        .push(0, "Left")
        .lacks("PASSES")
        .push(1, "A")
        .shows("|Pad 1|")
        .shows("|Pad 2|");
    visit.push(0, "Y Y").lacks("PASSES").push(1, "Left").lacks("PASSES");
}

#[test]
fn a_pad_cannot_take_a_seat_that_keys_are_playing() {
    let mut visit = launch("play duel --seed 1");
    visit.with_pads(1).tap("Enter").wait(2000).tap("W Up").push(0, "Left");
    assert_eq!(visit.turns("duel"), [(0, Direction::Up), (1, Direction::Up)]);
}

#[test]
fn losing_a_pad_in_play_pauses_and_it_or_the_keys_can_go_on_in_its_seat() {
    for comes_back in [true, false] {
        let mut visit = launch("play duel --seed 1 --snakes 3");
        visit.with_pads(2).push(0, "A A").wait(2000).pad_does(1, PadChange::Lost).is_titled("Duel");
        visit.pad_does(0, PadChange::Lost).ticks(1).is_titled("Paused").shows("disconnected");
        if comes_back {
            visit.with_pads(1).push(0, "Start Up");
        } else {
            visit.tap("Esc I");
        }
        assert_eq!(visit.tap("W").turns("duel"), [(0, Direction::Up), (1, Direction::Up)]);
    }
}

#[test]
fn only_the_pad_of_the_snake_that_crashed_rumbles_and_only_if_the_setting_is_on() {
    for (setting, shaken) in [("true", vec![1]), ("false", vec![])] {
        let home = Home::new();
        let mut visit =
            home.write("settings.toml", format!("rumble = {setting}")).launch("play duel --seed 1");
        visit.with_pads(2).push(0, "A").push(1, "A A Right").wait(3500).shows("wins the round");
        assert_eq!(visit.rumbles(), shaken);
    }
}

#[test]
fn the_editor_asks_for_a_keyboard_and_a_pad_can_leave_it() {
    let mut visit = launch("edit ~/new.toml --game snake");
    visit
        .with_pads(1)
        .push(0, "A")
        .wait(300)
        .is_titled("Editor")
        .shows("needs a keyboard")
        .shows("|Space|");
    visit.push(0, "B").is_titled("Pixel Carnival");
}

#[test]
fn no_two_of_a_games_choices_share_a_button() {
    for game in games::ALL.games() {
        let options = game.options.iter().filter_map(|option| Some(option.key?.button()));
        let keys = options.chain(game.option_pages.iter().map(|page| page.key));
        let mut taken = vec![PadButton::A, PadButton::B, PadButton::Start];
        for key in keys {
            assert!(!taken.contains(&key.on_pad), "{game:?}: {key:?}");
            taken.push(key.on_pad);
        }
    }
}

#[test]
fn a_pad_is_known_by_each_browsers_description_of_it() {
    let styles = [
        "DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)",
        "057e-2009-Pro Controller",
        "Xbox 360 Controller (XInput STANDARD GAMEPAD)",
    ];
    assert_eq!(
        styles.map(PadStyle::of),
        [PadStyle::PlayStation, PadStyle::Nintendo, PadStyle::Xbox]
    );
}
