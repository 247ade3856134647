use super::*;
use crate::core::{Control, Direction};
use crate::keys::Bindings;

#[test]
fn the_lobby_offers_a_friend_three_rivals_and_the_arenas() {
    let mut visit = launch("play duel");
    for who in ["A person", "Easy rival", "Fair rival", "Fierce rival", "A person"] {
        visit.shows(&format!("|Stripes|{who}|")).tap("H");
    }
    visit.shows("|Arena|Open|").tap("O").shows("|Arena|Dodgems|");
}

#[test]
fn two_players_have_a_set_of_keys_each_and_a_rematch_is_one_key() {
    let mut visit = launch("play duel --seed 1 --items off");
    visit.tap("Enter");
    for round in 1..=3 {
        visit
            .until(|visit| {
                visit.sees(&format!("|ROUND|{round}|")) && visit.sees("|W A S D|↑ ← ↓ →|3|")
            })
            .tap("Right");
        if round < 3 {
            visit
                .until(|visit| visit.sees("Spots wins the round"))
                .shows("Stripes ran into a wall.");
        }
    }
    visit.until_game_over().shows("SPOTS WINS THE MATCH!").shows("|Spots|3|Against|0|");
    assert_eq!(visit.tap("Enter").shows("|W A S D|↑ ← ↓ →|3|").close().scores(), [""; 0]);
}

#[test]
fn the_second_players_keys_can_be_rebound() {
    let mut visit =
        Home::new().write("settings.toml", "key-right-2 = 'L'").launch("play duel --seed 1");
    visit.shows("|↑ ← ↓ L|").tap("Space L").until(|visit| visit.sees("Stripes ran into a wall."));
}

#[test]
fn against_the_computer_both_sets_of_keys_steer_the_player() {
    let mut visit = launch("play duel --rival fierce --seed 1");
    visit.tap("Space Left").wait(2800).shows("You ran into a wall.");
    visit.until_game_over().shows("YOUR RIVAL WINS").shows("Beat the computer");
}

#[test]
fn the_seats_page_shows_a_row_for_each_snake_and_people_take_the_key_sets_in_order() {
    let mut visit = launch("play duel --seed 1");
    visit
        .tap("Y")
        .is_titled("Seats")
        .lacks("Diamonds")
        .tap("Left")
        .shows("|Diamonds|As Stripes|Checks|");
    visit
        .tap("Down Down Right Down Right Down Right Esc")
        .shows("|DIAMONDS|↑ ← ↓ →|")
        .shows("|CHECKS|I J K L|");
    let run = visit.tap("Enter").wait(2000).tap("W Up I G").wait(100).suspended("duel");
    let steers = run
        .inputs
        .iter()
        .filter(|(_, it)| it.is_down && it.control == Control::Steer(Direction::Up));
    let seats = Vec::from_iter(steers.map(|(_, input)| input.seat.0).filter(|&seat| seat != 1));
    assert_eq!(seats, [0, 2, 3]);
}

#[test]
fn the_four_sets_of_keys_clash_with_nothing_and_need_no_number_pad() {
    let keys = Vec::from_iter(games::ALL.bindings().keys());
    let is_own =
        |(place, key): (usize, &Key)| !keys[..place].contains(key) && Bindings::allows(*key);
    assert!(keys.iter().enumerate().all(is_own));
    assert!(keys.iter().all(|key| !key.us_name().unwrap().starts_with("Num")));
    let mut visit =
        Home::new().write("settings.toml", "key-up-4 = '8'").launch("play duel --snakes 4");
    visit.shows("|CHECKS|8 V B N|");
}

#[test]
fn matches_are_tallied_across_an_evening() {
    let mut visit = launch("play duel --snakes 3 --rival fair --seed 1");
    visit.lacks("MATCHES").tap("Enter").until_game_over().lacks("Matches:");
    visit.wait(500).tap("Enter").shows("|MATCHES|0-").until_game_over().shows("Matches: ");
}

#[test]
fn a_match_that_the_autopilot_played_is_not_tallied() {
    let mut visit = launch("play duel --autopilot --rival easy --seed 1");
    visit.until_game_over().wait(500).tap("Enter").is_titled("Duel").lacks("MATCHES");
}
