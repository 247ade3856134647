//! What a game gets from its entry alone, and what becomes of its files where it is unknown.

use super::*;
use crate::catalogue::{Catalogue, Game, GameOption};
use crate::core::{RulesVersion, Score, Value};
use crate::games;
use crate::runs::Playback;

impl Home {
    /// The same folder, opened by a version whose list ends with another game.
    fn with(&self, game: &'static Game) -> Self {
        let list: Vec<_> = games::ALL.iter().chain([game]).collect();
        Self { games: Catalogue::new(list.leak()), ..self.clone() }
    }
}

fn home() -> Home {
    Home::new().with(&tiny_game::GAME)
}

#[test]
fn it_gets_a_booth_a_help_page_a_key_and_a_daily_challenge() {
    let mut visit = home().launch("");
    visit.tap("Left").shows("|Coconut Shy|").shows("Throw as often");
    visit
        .tap("H")
        .shows("|Coconuts|Coconut|Hit it.|")
        .tap("Esc O Up Up Up Up Up Up Up Up Up Up Up Up Up Up Up Up")
        .shows("|Throw|Z|");
    visit.tap("Esc T").shows("The usual nuts").tap("Enter").shows("|FOR BRONZE|10 pts|");
    visit.tap("Z").shows("|PRIZE!|First Throw|");
    home()
        .write("settings.toml", "key-throw = 'J'")
        .launch("play coconut")
        .tap("J")
        .shows("|SCORE|00010|");
}

#[test]
fn the_title_has_room_for_five_booths_and_scrolls_to_more() {
    let seven: Vec<_> =
        games::ALL.iter().chain([&tiny_game::GAME, &tiny_game::UNDER_RULES_1]).collect();
    let mut visit = Home { games: Catalogue::new(seven.leak()), ..Home::new() }.launch("");
    visit.shows("|Snake|Sprint|Duel|Bricks|Parade|").lacks("Coconut");
    visit.tap("Left").shows(".|Duel|Bricks|Parade|").shows("|Coconut Shy|").lacks("Sprint");
}

#[test]
fn its_options_give_its_lobby_its_flags_and_the_names_of_its_tables() {
    let home = home();
    let mut visit = home.launch("play coconut");
    visit.shows("|H|Long|Off|O|Nut|Big|").tap("H O").shows("|H|Long|On|O|Nut|Small|");
    visit.tap("Z Z H").lacks("Long").until_game_over().shows("|Score|20|Throws|2|Seconds|4.00|");
    visit.tap("A Enter Tab").shows("Coconut Shy scores").shows("|Long, small|").close();
    home.launch("play coconut --nut small").tap("Enter").until_game_over().tap("I B Enter").close();
    assert_eq!(home.scores(), ["coconut long+small A 20", "coconut normal+small B 10"]);
    let error = home.try_launch("play snake --long", NEW_YEAR).err().unwrap();
    assert_eq!(error.to_string(), "--long does not apply to snake");
}

#[test]
fn its_runs_are_suspended_resumed_replayed_and_raced() {
    let home = home().launch("play coconut --long").tap("Z Z").wait(1500).close();
    let mut visit = home.launch("resume coconut");
    visit.shows("|SCORE|00020|").tap("Enter").wait(1300).tap("Z").until_game_over();
    visit.tap("Enter V").is_titled("Replay").tap("End").shows("|SCORE|00030|");
    visit.tap("G Z").wait(100).shows("|BEHIND|10|").close();
    let recording = home.last_recording().unwrap();
    assert!(
        matches!(recording.result.figures.get("at"), Some(Value::Numbers(at)) if at.len() == 3)
    );
    home.launch("play coconut --autopilot").until_game_over().shows("|Throws|2|");
}

#[test]
fn left_out_of_the_list_its_scores_survive_a_save_and_its_recordings_are_newer() {
    let home = home();
    home.launch("play coconut").tap("Z").until_game_over().tap("C Enter Enter Z").wait(500).close();
    let name = format!("recordings/{}", home.read("recordings/ledger.txt").trim());

    let without = Home { games: games::ALL, ..home.clone() };
    without
        .launch("play snake --seed 1")
        .crash()
        .tap("I S Enter Tab Left")
        .lacks("Coconut")
        .close();
    for file in [&name, "recordings/suspended-coconut.rec"] {
        let error = without.try_launch(&format!("replay ~/{file}"), NEW_YEAR).err().unwrap();
        assert!(
            format!("{error:#}")
                .contains("from a newer version of the game (the game \"coconut\")")
        );
    }
    assert_eq!(home.scores(), ["coconut normal C 10", "snake normal S 0"]);
    home.launch("").tap("Left").shows("Continue|from").tap("Tab Enter").is_titled("Replay");
}

#[test]
fn a_run_plays_under_the_rules_that_it_began_with_and_each_has_its_edition_of_the_table() {
    let newer = home();
    let older = newer.with(&tiny_game::UNDER_RULES_1);
    older
        .launch("play coconut")
        .tap("Z Z")
        .until_game_over()
        .tap("O Enter Enter Z")
        .wait(500)
        .close();
    let of_rules_1 = newer.last_recording().unwrap();

    // The suspended run ends under rules 1, and the next one begins under rules 2.
    let mut visit = newer.launch("resume");
    visit.tap("Enter").wait(1300).tap("Z Z").until_game_over().shows("|Score|3|").tap("I R Enter");
    visit.tap("Enter Z Z").until_game_over().shows("|Score|20|").tap("I N Enter");
    visit.tap("Tab").shows("|Normal|").shows("|1|N|20|").lacks("|O|");
    visit.tap("Right").shows("|Normal (Classic)|").shows("|1|R|3|").shows("|2|O|2|");
    visit.tap("Esc R").shows("|1|N|20|2|· · ·|").close();
    let of_rules_2 = newer.last_recording().unwrap();

    for (recording, rules, score) in [(of_rules_1, 1, 2), (of_rules_2, 2, 20)] {
        let (run, _) = Playback::finish(&recording).unwrap();
        assert_eq!(
            (run.setup().rules_version, run.summary().score),
            (RulesVersion(rules), Score(score))
        );
    }
    assert!(
        format!("{:#}", older.last_recording().unwrap_err())
            .contains("newer version of the game (rules 2)")
    );
}

#[test]
fn the_entries_agree_with_one_another() {
    let games = home().games;
    let keys = games.bindings();
    assert!(
        keys.all().all(|binding| keys.binding_of(keys.key(binding)) == Some(binding)),
        "a default key is taken twice"
    );
    assert_eq!(games.level_kinds().iter().filter(|kind| kind.is_default).count(), 1);
    for game in games.iter() {
        assert!(
            game.id.slug().bytes().all(|letter| letter.is_ascii_lowercase()),
            "it is part of file names"
        );
        assert!(std::ptr::eq(games.find(game.id.slug()).unwrap(), game));
        for (option, other) in
            game.options.iter().flat_map(|it| games.iter().map(move |other| (it, other)))
        {
            let kind = |option: &GameOption| std::mem::discriminant(&option.values);
            assert!(
                other.option(option.name.0).is_none_or(|twin| kind(twin) == kind(option)),
                "they share a flag"
            );
        }
        if let Some(levels) = &game.levels {
            assert_eq!(games.owner_of(levels.kind.format).0.id.slug(), levels.kind.format.game);
            for set in levels.listed.iter().chain([&levels.standard]) {
                assert!(
                    set.read().levels.iter().all(|level| (levels.why_unplayable)(level).is_none())
                );
            }
        }
    }
}
