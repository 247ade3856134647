//! The files in `tests/fixtures/` are what players have stored. They never change, and always open.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::*;
use crate::catalogue::Values;
use crate::core::{Control, OptionName, Outcome, Rules, RulesVersion, Seat, Ticks};
use crate::games;
use crate::games::bricks::levels::BRICK_FORMAT;
use crate::games::bricks::rules::{self, BricksGame, PowerUp};
use crate::games::parade::rules::{Cursor, Event as ParadeEvent, ParadeGame, Phase, Version};
use crate::runs::{Playback, Recording, Run, RunKind};
use crate::testing::{disk, game, in_project};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/fixtures").join(name)).unwrap()
}

/// The fixture recordings of every format.
pub fn recordings() -> Vec<Recording> {
    let formats = fs::read_dir(in_project("tests/fixtures")).unwrap();
    let paths = formats.flat_map(|format| disk().list(&format.unwrap().path().join("recordings")));
    paths.map(|path| Recording::read(&disk(), &path, games::ALL).unwrap()).collect()
}

/// A recording of format 2, by its name without `.rec`.
fn recording(name: &str) -> Recording {
    let path = in_project(&format!("tests/fixtures/v2/recordings/{name}.rec"));
    Recording::read(&disk(), &path, games::ALL).unwrap()
}

/// Plays a recording, and shows the rules and the events after each tick.
fn each_tick<R: Rules>(recording: &Recording, mut watch: impl FnMut(&R, Vec<R::Event>)) {
    // The setup at the end has the options that were chosen in the lobby.
    let (end, _) = Playback::finish(recording).unwrap();
    let engine = (recording.game.start)(end.setup(), recording.seed);
    let mut game = engine.rules().downcast_ref::<R>().unwrap().clone();
    let mut inputs = recording.inputs.iter().peekable();
    for tick in (0..recording.total_ticks.0).map(Ticks) {
        while let Some(&(_, input)) = inputs.next_if(|(due, _)| *due == tick) {
            game.input(input);
        }
        let mut events = Vec::new();
        game.tick(&mut events);
        watch(&game, events);
    }
    assert_eq!(game.summary(), recording.result.summary);
}

/// Shows each event in a game's recordings, with the rules as they then stand.
fn each_event<R: Rules>(slug: &str, mut watch: impl FnMut(&R, R::Event)) {
    for recording in recordings().iter().filter(|recording| recording.game == game(slug)) {
        each_tick(recording, |game, events| {
            for event in events {
                watch(game, event);
            }
        });
    }
}

fn parade_at_end_of(recording: &Recording) -> ParadeGame {
    let (run, _) = Playback::finish(recording).unwrap();
    run.engine().rules().downcast_ref::<ParadeGame>().unwrap().clone()
}

/// How many kinds of each thing are met in the recordings of Parade under some rules.
fn met_in_parade(rules: u8) -> BTreeMap<&'static str, usize> {
    let (version, mut met) = (Version::of(RulesVersion(rules.into())), BTreeSet::new());
    each_event("parade", |game: &ParadeGame, event| {
        let ring = game.ring();
        match event {
            _ if !std::ptr::eq(game.state().config.version, version) => {}
            ParadeEvent::Acted(place) => met.extend(
                game.state().troupe.riders.get(place).map(|it| ("acts", it.act.id.stored().into())),
            ),
            ParadeEvent::Broke(_, brick) => {
                met.extend([
                    ("bricks", format!("{brick:?}")),
                    ("boards", ring.wall().name().into()),
                ]);
                met.extend(ring.house_rules().map(|rule| ("house rules", rule.stored().into())));
                met.extend(ring.best_ball().map(|ball| ("balls", ball.make.stored().into())));
            }
            ParadeEvent::BossHurt(_) => {
                met.extend(ring.booking().boss.map(|it| ("bosses", it.kind.stored().into())))
            }
            ParadeEvent::Won => {
                met.extend(game.state().config.challenge.map(|it| ("challenges", it.id.into())))
            }
            _ => {}
        }
    });
    let mut counts = BTreeMap::new();
    for (kind, _) in met {
        *counts.entry(kind).or_insert(0) += 1;
    }
    counts
}

#[test]
fn the_recordings_together_meet_everything_in_parades_first_rules() {
    assert_eq!(
        met_in_parade(1),
        [("acts", 38), ("balls", 1), ("boards", 33), ("bosses", 3), ("bricks", 9)].into()
    );
}

#[test]
fn the_recordings_together_meet_everything_in_parades_second_rules() {
    let all = [
        ("acts", 60),
        ("balls", 6),
        ("boards", 42),
        ("bosses", 6),
        ("bricks", 9),
        ("challenges", 10),
        ("house rules", 13),
    ];
    assert_eq!(met_in_parade(2), all.into());
}

#[test]
fn a_parade_of_the_second_rules_is_recorded_doing_all_that_can_be_done_between_rounds() {
    let (mut done, mut before) = (BTreeSet::new(), None::<ParadeGame>);
    each_tick(&recording("parade2-shopping"), |game: &ParadeGame, events| {
        let Some(before) = before.replace(game.clone()) else { return };
        done.insert(match (before.phase(), events.first()) {
            (Phase::Fusion { accepts, .. }, Some(ParadeEvent::Fused(_) | ParadeEvent::Dealt)) => {
                format!("fuse {accepts}")
            }
            (Phase::BoardChoice { dares, .. }, Some(ParadeEvent::SnakePlaced)) => {
                format!("dare {dares}")
            }
            (Phase::Shop(shop), Some(_))
                if before.state().troupe != game.state().troupe
                    || before.purse() != game.purse() =>
            {
                match shop.cursor {
                    Cursor::Item(item) => format!("{item:?}"),
                    Cursor::Card(_) if shop.hires > 0 => "second hire".into(),
                    cursor => format!("{cursor:?}").split(['(', ' ']).next().unwrap().into(),
                }
            }
            _ => return,
        });
    });
    let all = "Ball, Card, Carrying, Heart, Holding, Parting, Replacing, Reroll, Starring, \
        dare false, dare true, fuse false, fuse true, second hire";
    assert_eq!(Vec::from_iter(done).join(", "), all);
    assert!(before.unwrap().state().round.is_encore());
}

#[test]
fn parade_is_recorded_with_no_prizes_a_few_and_all_as_a_daily_and_as_a_race() {
    for (name, kind, prizes, acts) in [
        ("parade-no-prizes", RunKind::Ordinary, "none", 12),
        ("parade-few-prizes", RunKind::Ordinary, "rally,fetch,untouched,matinee", 16),
        ("parade-all-prizes", RunKind::Ordinary, "all", 38),
        ("parade-daily", RunKind::Daily, "all", 38),
        ("parade-race", RunKind::Race, "none", 12),
        ("parade2-lost", RunKind::Ordinary, "none", 23),
        ("parade2-daily", RunKind::Daily, "all", 48),
    ] {
        let run = recording(name);
        let pool = parade_at_end_of(&run).state().pool.len();
        let found = (run.kind, run.setup.options.get(OptionName("prizes")), pool);
        assert_eq!(found, (kind, prizes, acts), "{name}");
        assert!(run.result.summary.is_over(), "{name}");
    }
}

/// What the keys choose depends on what the prizes have opened, so a replay must open the same.
#[test]
fn parades_lobby_is_recorded_going_past_its_last_open_difficulty_and_snake() {
    for (name, presses, table) in [
        ("parade-few-prizes", 3 + 3, "difficulty 1+viper"),
        ("parade-all-prizes", 7 + 5, "difficulty 1+python"),
    ] {
        let run = recording(name);
        let changes = run.inputs.iter().filter(|(_, it)| matches!(it.control, Control::Change(_)));
        assert_eq!((changes.count(), run.table().variant.to_string()), (presses, table.into()));
    }
}

#[test]
fn a_parade_is_recorded_doing_all_that_a_shop_allows_and_playing_its_encore_out() {
    let run = recording("parade-shopping");
    let (mut done, mut before) = (BTreeSet::new(), None::<ParadeGame>);
    each_tick(&run, |game: &ParadeGame, events| {
        let Some(before) = before.replace(game.clone()) else { return };
        let Phase::Shop(shop) = before.phase() else { return };
        let has_changed_troupe = game.state().troupe != before.state().troupe;
        done.insert(match (shop.cursor, events.first()) {
            (Cursor::Carrying(_), _) if has_changed_troupe => "reorder",
            (Cursor::Replacing { .. }, Some(ParadeEvent::Hired(_))) => "replace",
            (_, Some(ParadeEvent::Hired(_))) => "hire",
            (_, Some(ParadeEvent::SnakePlaced)) => "hire nobody",
            (_, Some(ParadeEvent::LetGo)) => "let go",
            (_, Some(ParadeEvent::Dealt)) => "reroll",
            (_, Some(ParadeEvent::HeartBought)) => "heart",
            (_, Some(ParadeEvent::CannotAfford)) => "refusal",
            _ => return,
        });
    });
    let all = ["reorder", "replace", "hire", "hire nobody", "let go", "reroll", "heart", "refusal"];
    assert_eq!(done, all.into());
    let end = parade_at_end_of(&run);
    assert!(end.state().round.is_encore() && end.state().hearts_bought > 1);
    assert_eq!((end.summary().outcome, end.state().hearts), (Outcome::Won, 0));
}

/// Resumes a suspended Parade of format 2, as far as its pause screen and through it.
fn resume_parade(name: &str) -> Visit {
    let home = Home::new();
    home.write("recordings/suspended-parade.rec", fixture(&format!("v2/recordings/{name}.rec")));
    let mut visit = home.launch("resume");
    visit.is_titled("Paused").tap("Enter");
    visit
}

#[test]
fn a_parade_that_was_suspended_with_an_act_picked_up_goes_on_from_there() {
    resume_parade("parade-offer-suspended").shows("Hire an act").shows("Put down");
}

#[test]
fn a_suspended_race_of_parade_still_has_its_ghost() {
    let ghost = recording("parade-race-suspended").ghost.unwrap();
    assert_eq!(ghost.inputs, recording("parade-no-prizes").inputs);
    resume_parade("parade-race-suspended").shows("|TO BEAT|");
}

#[test]
fn each_event_of_a_party_is_recorded() {
    let mut played = recordings();
    played.retain(|recording| recording.kind == RunKind::Party);
    let events = played.iter().filter_map(|it| it.game.party_event(&it.setup.options));
    let names = BTreeSet::from_iter(events.map(|event| event.name.english()));
    assert_eq!(names.len(), games::ALL.iter().map(|game| game.party.len()).sum::<usize>());
}

#[test]
fn a_duel_between_two_people_is_recorded_to_its_end() {
    let run = recording("duel-people");
    let people = (run.game.controls.people)(&run.setup.options);
    assert!(people == [Seat::FIRST, Seat::SECOND] && run.result.summary.is_over());
    for seat in people {
        assert!(run.inputs.iter().filter(|(_, input)| input.seat == seat).count() > 20);
    }
}

#[test]
fn the_recordings_together_use_every_piece_boss_and_setting_of_bricks() {
    use rules::{BossKind, Event, Meeting, Pace, PowerRules};
    let (mut power_ups, mut pieces, mut seen) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    each_event("bricks", |game: &BricksGame, event| {
        let level = game.layout();
        match event {
            Event::PowerUpCaught(it) => {
                _ = power_ups.insert((it.letter(), level.power_rules as u8))
            }
            Event::BrickStruck(hit) => {
                pieces.insert(if hit.was_rainbow { b'?' } else { hit.was.symbol() });
            }
            Event::LevelCleared => {
                pieces.extend(level.fittings.iter().flatten().flatten().map(|it| it.symbol()));
                seen.push(format!("{:?}", level.pace));
            }
            Event::Met(Meeting::Bumped(_) | Meeting::Sent { .. })
            | Event::BossBeaten(_)
            | Event::BallFetched(_)
            | Event::MovedOn => seen.push(format!("{event:?}")),
            _ => {}
        }
    });
    let under = |rules: PowerRules| PowerUp::ALL.map(|it| (it.letter(), rules as u8));
    assert_eq!(
        power_ups,
        [PowerRules::Own, PowerRules::LBreakout].into_iter().flat_map(under).collect()
    );
    assert_eq!(pieces, BRICK_FORMAT.grids[0].symbols.iter().copied().collect());
    let names = ["Bumped", "Sent", "BallFetched", "MovedOn"].map(String::from).into_iter();
    let bosses = BossKind::ALL.map(|boss| format!("{boss:?}"));
    for name in names.chain(bosses).chain(Pace::ALL.map(|pace| format!("{pace:?}"))) {
        assert!(seen.iter().any(|it| it.contains(&name)), "none has {name}");
    }
}

#[test]
fn the_recordings_together_have_every_pick_up_eaten_and_a_round_skipped() {
    use crate::games::duel::rules::DuelGame;
    use crate::kit::snakes::rules::Event;
    let mut seen = BTreeSet::new();
    each_event("duel", |game: &DuelGame, event| {
        seen.extend(match event {
            Event::PickedUp(_, kind) => Some(format!("{kind:?}")),
            Event::Cut(..) => Some("a cut".into()),
            Event::Shielded(_) => Some("a save".into()),
            Event::Ate(..) if game.board().is_divided() => Some("a divided arena".into()),
            Event::Moved(_) if game.is_hurried() => Some("a hurry".into()),
            _ => None,
        });
    });
    each_tick(&recording("duel3-skipped"), |game: &DuelGame, _| {
        seen.extend(
            game.round_result().filter(|it| it.crashes.is_empty()).map(|_| "a skip".into()),
        );
    });
    let all = "Dash, Frost, Phantom, Scissors, Shield, StoneTail, a cut, a divided arena, a hurry, a save, a skip";
    assert_eq!(Vec::from_iter(seen).join(", "), all);
}

#[test]
fn a_pair_is_recorded_passing_earning_a_ball_and_beating_the_ufo_and_a_boss() {
    use rules::Event;
    let mut seen = [false; 4];
    each_event("bricks", |game: &BricksGame, event| match event {
        Event::Passed(_) => seen[0] = true,
        Event::BallEarned(_) => seen[1] = true,
        Event::UfoDestroyed => seen[2] |= game.playfield().is_pair(),
        Event::BossBeaten(_) => seen[3] |= game.playfield().is_pair(),
        _ => {}
    });
    assert_eq!(seen, [true; 4]);
}

#[test]
fn the_recordings_together_use_every_game_version_of_its_rules_and_value_of_an_option() {
    let recordings = recordings();
    let ends: Vec<Run> = recordings.iter().map(|it| Playback::finish(it).unwrap().0).collect();
    for game in games::ALL.iter() {
        let setups = || ends.iter().filter(|run| run.game() == game).map(Run::setup);
        for rules in (1..=game.rules_version.0).map(RulesVersion) {
            assert!(
                setups().any(|setup| setup.rules_version == rules),
                "{game:?} has none of {rules:?}"
            );
        }
        for option in game.options {
            if let Values::Mix(mix) = &option.values {
                let is_used =
                    |name| setups().any(|it| it.options.list(option.name).any(|it| it == name));
                assert!(
                    mix.names.iter().all(|&name| is_used(name)),
                    "{game:?} lacks some of its mix"
                );
            }
            for value in option.names() {
                assert!(
                    setups().any(|setup| setup.options.get(option.name) == value),
                    "{game:?} has none with {value}"
                );
            }
        }
    }
}

#[test]
fn a_run_that_format_1_suspended_goes_on_under_its_own_rules_and_verifies_once_saved_again() {
    let (home, old) = (Home::new(), fixture("v1/recordings/keys-snake-suspended.rec"));
    let before = home
        .write("recordings/suspended-snake.rec", &old)
        .recording("suspended-snake.rec")
        .unwrap();
    home.launch("resume").is_titled("Paused").tap("Enter").wait(1300).close();
    let after = home.recording("suspended-snake.rec").unwrap();
    assert!(after.total_ticks > before.total_ticks && after.inputs.starts_with(&before.inputs));
    assert_eq!((after.id, &after.setup), (before.id, &before.setup));
    Playback::finish(&after).unwrap();
    assert_eq!(fs::read(home.path("recordings/suspended-snake.rec.v1")).unwrap(), old);
}

#[test]
fn a_draft_of_format_1_is_offered_and_the_file_that_it_may_not_know_is_kept() {
    let home = Home::new();
    let (path, file) = (home.path("new.toml"), "game = 'bricks'\n[[level]]\ngrid = 'R'\n");
    let name = format!("drafts/{:08x}.toml", crc32fast::hash(path.as_os_str().as_encoded_bytes()));
    let draft = file.replace('R', "GG");
    home.write("new.toml", file)
        .write(&name, format!("# An unsaved draft of {}\n{draft}", path.display()));
    home.launch("").tap("E").shows("may have changed since").tap("Enter S").close();
    assert_eq!([home.read("new.toml"), home.read("new.toml.1~")], [&draft, file]);
    assert!(!home.path(&name).exists());
}

#[test]
fn the_progress_and_the_draft_of_format_2_read_whole() {
    let home = Home::new();
    home.write("progress.bin", fixture("v2/progress.bin"))
        .write("drafts/0.toml", fixture("v2/draft.toml"));
    home.launch("").tap("L").shows("|Snake Tour|2 of 30|").shows("|Carnival|3 of 3|");
    home.launch("")
        .tap("E")
        .shows("unsaved draft")
        .tap("Enter")
        .shows("Unsaved · Level 1 of 1 · Kept");
}

#[test]
fn the_prizes_of_challenges_a_favourite_file_and_an_encore_come_out_of_an_export_whole() {
    let home = launch("").import(&fixture("v2/challenges-and-pairs.export")).close();
    let progress = home.progress();
    let challenges = "playing-with-fire one-wheel feeding-time second-sight double-act bear-garden \
        great-escape motley-crew rush-hour all-stars";
    for id in challenges.split(' ') {
        assert!(
            progress.has_prize(id) && game("parade").rewards.feats.iter().any(|it| it.id == id)
        );
    }
    assert_eq!(home.book().entries().filter(|(_, it)| it.is_provisional()).count(), 1);
    assert_eq!(home.paused_at().len(), 2);
    home.launch("").find_sets("Mine").tap("Tab").shows("Take it off the favourites");
}

#[test]
fn the_medals_prizes_choices_and_daily_scores_of_format_2_read_whole() {
    let home = Home::new();
    home.write("progress.bin", fixture("v2/progress-prizes.bin"))
        .write("scores.bin", fixture("v2/scores-daily.bin"));
    let mut visit = home.launch("");
    visit.tap("Down Enter Home").shows("|Best score 5, best time 0:10|").shows("|2 of 90 medals|");
    visit
        .tap("Esc Up Right")
        .shows("|Gold today|")
        .tap("P Left")
        .shows("Wearing the candy snake skin");
    visit.tap("Esc L").shows("set|6|Carnival|3 levels|Duel arenas|8 mazes|Snake Tour|2 of 30|");
    let signed = recording("keys-sprint-daily");
    assert_eq!((signed.initials.unwrap().to_string(), signed.has_fair_seed), ("JO".into(), true));
}
