//! A screen tells the truth about the device in hand, and says it in a player's words.

use super::pointer::FINGER;
use super::screens::{each_screen, ordinary_home};
use super::*;
use crate::gfx::Palette;
use crate::keys::Offer;
use crate::runs::{Animation, Playback};

#[test]
fn a_touch_screen_names_no_key() {
    let of_keyboards =
        ["|W|", "|Esc|", "Enter", "|Space|", "|Tab|", "|↑|←|", "any key", "again to quit"];
    each_screen(ordinary_home, |name, visit| {
        for room in [PHONE, SIDEWAYS] {
            let screen = visit.on(room, Device::Touch).screen();
            let named = of_keyboards.iter().find(|words| screen.contains(*words));
            assert_eq!(named, None, "{name}: {screen}");
        }
    });
}

#[test]
fn each_device_is_told_its_own_way_to_start() {
    let mut visit = launch("play snake");
    visit.shows("|W|A|S|D|").on(DESKTOP, Device::Mouse).shows("drag the mouse");
    visit.on(PHONE, Device::Touch).shows("Swipe anywhere to start").tap("H").shows("|W|A|S|D|");
}

#[test]
fn initials_take_one_tap_and_a_phones_own_keyboard() {
    let mut visit = on_a_phone(Home::new(), "play snake --seed 1");
    visit.stroke(FINGER, &[(172, 600), (172, 570)]).until_game_over();
    assert!(!visit.arcade.takes_text());
    visit.touch("Initials").type_text("zox").send(Event::Erase).type_text("ë").touch("Save");
    assert!(!visit.shows("Saved as ZOË").arcade.takes_text());
}

#[test]
fn the_title_and_a_game_over_offer_three_things_and_the_rest_under_more() {
    // The party's ticket is the whole arcade's, and stands beside those of each booth.
    let besides = [crate::keys::ActionId::More, crate::keys::ActionId::Own("party")];
    let offered = |visit: &mut Visit, offer| {
        let all = visit.arcade.actions();
        all.iter().filter(|it| it.offer == offer && !besides.contains(&it.id)).count()
    };
    let mut visit = launch("");
    for _ in games::ALL.iter() {
        assert!(offered(&mut visit, Offer::Drawn) <= 3 && offered(&mut visit, Offer::Prompt) <= 1);
        visit.shows("|Party|With friends|");
        visit.tap("Right");
    }
    visit.shows("Main attraction").tap("Right Enter").crash().tap("Enter");
    assert_eq!(offered(&mut visit, Offer::Prompt), 3);
    visit.tap("Down").shows("|Scores|Tab|Replay|V|").tap("V").is_titled("Replay");
    visit.close().launch("").tap("Enter").is_titled("Sprint");
}

#[test]
fn the_key_that_a_pause_names_for_quitting_quits() {
    let home = Home::new();
    let mut visit = home.write("settings.toml", "key-up = 'Q'").launch("play snake");
    visit.tap("Esc").shows("|W|Quit|").tap("W").shows("again to quit").tap("W");
    assert!(!visit.arcade.is_open());
}

#[test]
fn a_paused_trial_cannot_lose_the_editor() {
    let mut visit = launch("edit carnival");
    visit.tap("P P").wait(200).send(Event::FocusLost).is_titled("Paused").lacks("Quit");
    visit.tap("Q Q").is_titled("Paused").tap("Enter Q").is_titled("Editor");
}

#[test]
fn a_set_with_an_unfinished_level_names_it_plays_the_rest_and_can_be_deleted() {
    let home = Home::new();
    let mut visit = home.launch("");
    visit.tap("E Enter Space Enter Up Up Up Enter S").says("Level 2 is not playable yet");
    visit.tap("Esc").until(|it| it.sees("|Yours|")).lacks("Unplayable").shows("Level 2 is not");
    visit.tap("Enter").is_titled("Brick Carnival").shows("|LEVEL|1/1|").close();

    let mut visit = home.launch("");
    visit.tap("L").until(|it| it.sees("|Levels|")).tap("Home Tab Up Enter").shows("for good");
    visit.tap("Enter").shows("|Yours|").tap("Tab Up Enter X");
    visit.until(|it| it.sees("|Levels|")).shows("Type to find a set|6|");
    assert_eq!(
        std::fs::read_dir(home.path("levels"))
            .unwrap()
            .filter(|it| it.as_ref().unwrap().path().extension() == Some("toml".as_ref()))
            .count(),
        0
    );
}

#[test]
fn names_that_were_made_for_machines_stay_off_the_screen() {
    let home = Home::new();
    let tables = [("bricks", "qa-bricks#d713bf02"), ("duel", "easy+snakes 3+seat3 fierce")];
    home.save_scores(tables.map(|(game, variant)| crate::testing::score(game, variant, "AB", 1)));
    let mut visit = home.launch("");
    visit.tap("Right Right Tab").lacks("seat3").shows("Diamonds");
    visit.tap("Right").shows("|Qa bricks ").lacks("#");
    launch("").shows("|Bricks|").tap("Left Left").shows("|Brick Carnival|");
}

#[test]
fn a_replay_leaves_out_the_wait_before_the_first_move() {
    let mut visit = launch("play snake --seed 1");
    visit.wait(5000).crash().tap("Enter V").until(|it| it.sees("THE END"));
    visit.tap("Enter").wait(2400).shows("|TIME|0:01|").tap("Home").wait(2400).shows("|TIME|0:01|");
    visit.tap("Enter").click_at(0, 268).tap("Enter").wait(2400).shows("|TIME|0:01|");
}

#[test]
fn a_tours_pause_leads_to_its_map_and_keeps_the_run() {
    let mut visit = launch("play snake --levels tour");
    visit.tap("D").wait(200).tap("Esc Up Up Enter").is_titled("Snake Tour");
    visit.tap("Esc").shows("|Continue|");
}

#[test]
fn a_notice_covers_no_heading_and_no_button() {
    for (room, device) in [(DESKTOP, Device::Keyboard), (PHONE, Device::Touch)] {
        let mut visit = launch("play snake --seed 1");
        visit
            .crash()
            .tap("Enter")
            .on(room, device)
            .arcade
            .context()
            .refuse(crate::text::Text::verbatim("A notice"));
        let (list, notice) = (visit.arcade.draw(), visit.place_of("A notice"));
        assert!(list.spots().iter().all(|spot| spot.area.distance_to(notice) > 7));
        assert!((visit.place_of("GAME OVER").y - notice.y).abs() > 12);
    }
}

#[test]
fn a_gif_has_the_players_palette() {
    let run = launch("play snake --seed 1").crash().close().last_recording().unwrap();
    let playback = Playback::open(run.into()).unwrap();
    for palette in [Palette::Standard, Palette::ColourBlind] {
        let animation =
            Animation::leading_to(&playback, playback.recording().total_ticks, Ticks::seconds(1));
        let gif =
            animation.steps(1, palette, games::ALL.bindings()).flatten().next().unwrap().unwrap();
        let decoder = gif::Decoder::new(&gif[..]).unwrap();
        let colours = decoder.global_palette().unwrap().as_chunks::<3>().0;
        assert!(colours.contains(&crate::gfx::Colour::Green.rgb(palette)));
    }
}

#[test]
fn a_screen_reader_is_told_what_is_chosen() {
    let mut visit = launch("");
    assert_eq!(visit.tap("Left").arcade.draw().choice(), "Parade");
    assert_eq!(visit.tap("O Down").arcade.draw().choice(), "Effects 80%");
}

#[test]
fn a_copy_of_a_friends_set_is_not_called_mine_twice() {
    let home = Home::new();
    let set = "game = 'snake'\nname = 'My mazes'\n[[level]]\ngrid = '@'";
    let code = home.write("a.toml", set).launch("edit ~/a.toml").tap("C").copied();
    launch("").paste(&code).tap("Tab Down Down Enter").shows("· My mazes|").lacks("My My");
}
