//! The prize shelf, and what is worn from it.

use super::*;
use crate::core::{Course, Order};
use crate::gfx::Sprite;
use crate::testing::set_in;

#[test]
fn a_feat_is_announced_once_and_its_prize_is_kept() {
    let home = Home::new();
    for is_new in [true, false] {
        let mut visit = home.launch("play sprint --seed 1");
        visit.play_well(seeded_plan("sprint", None, 1));
        assert_eq!(
            [visit.sees("|PRIZE!|Finisher|"), visit.heard().contains(&Sound::Prize)],
            [is_new; 2]
        );
        assert_eq!(visit.until_game_over().screen().to_lowercase().contains("prize"), is_new);
        visit.close();
    }
    let mut visit = home.launch("");
    visit.tap("P").shows("|Finisher|Won|Reach length 8.|");
    visit.tap("Up").shows("|Snack Time|Not won yet|Eat 10 pieces");
}

#[test]
fn the_autopilot_and_a_players_own_levels_win_no_prizes() {
    let home = launch("play sprint --autopilot").until_game_over().close();
    let text = "game = 'snake'\n[[level]]\ngoal = 12\ngrid = '@'";
    let course = Course::new(set_in(text), Order::InTurn);
    let mut visit = home.write("a.toml", text).launch("play snake --levels ~/a.toml --seed 1");
    visit.play_well(seeded_plan("snake", Some(course), 1)).until_game_over().shows("VICTORY!");
    visit.close().launch("").tap("P").shows("|Prizes: 0 of 67|");
}

#[test]
fn an_outfit_is_worn_once_it_is_won_and_one_of_a_kind_at_a_time() {
    let home = Home::new();
    let wear = |keys| home.launch("").tap(keys).tap("Enter").close();
    let shows = |game, sprite: Sprite| home.launch(&format!("play {game}")).find(sprite).is_some();
    wear("Left Left P Left");
    assert!(shows("bricks", Sprite::PaddleLeft));
    home.change_progress(|progress| {
        ["ringmaster", "saucer-down", "grand-tour"]
            .into_iter()
            .for_each(|feat| progress.win_prize(feat));
    });
    wear("Left Left P Left");
    wear("P Left");
    assert!(shows("bricks", Sprite::GoldenPaddleLeft));
    wear("Left Left P Left Left Left Left");
    assert!(shows("bricks", Sprite::SaucerPaddleLeft));
    wear("Left Left P Left Left Left Left");
    assert!(shows("bricks", Sprite::PaddleLeft));
    assert!(
        home.launch("play snake --seed 1").tap("W").wait(100).find(Sprite::RoyalHead).is_some()
    );
}
