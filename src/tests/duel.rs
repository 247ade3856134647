use super::*;

#[test]
fn the_lobby_offers_a_friend_three_rivals_and_the_arenas() {
    let mut visit = launch("play duel");
    for who in ["Player 2", "Easy rival", "Fair rival", "Fierce rival", "Player 2"] {
        visit.shows(&format!("Against: {who}")).tap("H");
    }
    visit.shows("Arena: Open").tap("O").shows("Arena: Dodgems");
}

#[test]
fn two_players_have_a_set_of_keys_each_and_a_rematch_is_one_key() {
    let mut visit = launch("play duel --seed 1");
    visit.tap("Enter");
    for round in 1..=3 {
        visit
            .until(|visit| visit.sees(&format!("|ROUND|{round}|")) && visit.sees("|3|Player 1|"))
            .tap("Right");
        if round < 3 {
            visit
                .until(|visit| visit.sees("Spots wins the round"))
                .shows("Stripes ran into a wall.");
        }
    }
    visit.until_game_over().shows("SPOTS WINS THE MATCH!").shows("|Spots|3|Stripes|0|");
    assert_eq!(visit.tap("Enter").shows("|3|Player 1|").close().scores(), [""; 0]);
}

#[test]
fn the_second_players_keys_can_be_rebound() {
    let mut visit =
        Home::new().write("settings.toml", "key-right-2 = 'L'").launch("play duel --seed 1");
    visit
        .shows("|↑|←|↓|L|Steer|")
        .tap("Space L")
        .until(|visit| visit.sees("Stripes ran into a wall."));
}

#[test]
fn against_the_computer_both_sets_of_keys_steer_the_player() {
    let mut visit = launch("play duel --rival fierce --seed 1");
    visit.tap("Space Left").wait(2800).shows("You ran into a wall.");
    visit.until_game_over().shows("YOUR RIVAL WINS").shows("Beat the computer");
}
