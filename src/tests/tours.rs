//! The Tours' maps and medals.

use super::*;
use crate::core::{Medal, Medals, Score};
use crate::runs::{ClearedLevel, TourRoute, tables};
use crate::store::Progress;
use crate::testing::{Trouble, game, score};

impl Home {
    pub fn progress(&self) -> Progress {
        let (progress, repaired) = data_in(&disk(), self.folder.path()).progress.load();
        repaired.unwrap();
        progress
    }

    pub fn change_progress(&self, change: impl FnOnce(&mut Progress)) -> &Self {
        let mut progress = self.progress();
        change(&mut progress);
        data_in(&disk(), self.folder.path()).progress.save(&progress).unwrap();
        self
    }

    pub fn reach(&self, slug: &str, level: usize) -> &Self {
        self.change_progress(|progress| progress.reach(&game(slug).id, "tour", level))
    }

    fn medals(&self, level: usize) -> Option<Medals> {
        Some(TourRoute::of(game("snake"))?.record(level, &self.progress())?.medals)
    }
}

const TOUR: &str = "play snake --levels tour --seed 1";

#[test]
fn the_arrows_and_enter_alone_lead_to_each_thing_in_a_booth() {
    for (keys, title) in [
        ("Down", "Snake Tour"),
        ("Left Left Down", "Brick Tour"),
        ("Down Right", "Daily challenge"),
        ("Down Down Enter", "Levels"),
        ("Down Down Enter Down", "Prizes"),
        ("Down Left", "Snake"),
        ("Down Up", "Snake"),
    ] {
        launch("").tap(keys).tap("Enter").is_titled(title);
    }
    let home = launch("play snake --wrap").tap("D").wait(500).close();
    home.launch("").shows("left off: Snake.").tap("Enter").is_titled("Paused");
}

#[test]
fn the_map_offers_the_way_back_to_level_1_only_from_another() {
    let mut visit = Home::new().reach("snake", 3).launch("");
    visit
        .tap("Down Enter")
        .shows("|Home|Level 1|")
        .tap("Home")
        .shows("Play level 1")
        .lacks("|Home|");
}

#[test]
fn the_map_opens_on_the_level_reached_and_plays_any_up_to_it() {
    let home = Home::new();
    let mut visit = home.reach("bricks", 6).launch("");
    visit
        .tap("Left Left")
        .shows("|Brick Tour|Level 7 of 30|")
        .tap("Down Enter")
        .shows("Play level 7");
    visit.tap("Left").shows("Clear the levels before").tap("Enter").is_titled("Brick Tour");
    visit
        .tap("Up")
        .shows("Play level 3")
        .tap("Enter")
        .shows("|LEVEL|3/30|")
        .shows("|PAR 0:21|0:00|");
}

#[test]
fn a_cleared_level_keeps_its_medals_and_its_best() {
    let home = Home::new();
    let mut visit = home.launch(TOUR);
    assert!(visit.clear_mazes(0, 1).shows("|LEVEL 1|2 medals|").heard().contains(&Sound::Medal));
    visit
        .close()
        .launch("")
        .tap("Down Right Enter Home")
        .shows("|Best score ")
        .shows(" of 90 medals");
    let medals = home.medals(0).unwrap();
    assert!(medals.has(Medal::Cleared) && medals.has(Medal::NoLifeLost));
    assert_eq!(home.medals(1), None);
}

#[test]
fn medals_add_up_over_tries_and_par_itself_is_not_under_par() {
    let route = TourRoute::of(game("snake")).unwrap();
    let (stop, home) = (route.stops[0], Home::new());
    let clear = |score, time, lives_lost| {
        let record =
            stop.record_of(ClearedLevel { level: 0, score: Score(score), time, lives_lost });
        home.change_progress(|progress| progress.add_record(&route.game.id, stop.id, record));
        route.record(0, &home.progress()).unwrap()
    };
    assert_eq!(clear(9, stop.par, 1).medals.count(), 1);
    assert_eq!(clear(5, stop.par - Ticks(1), 2).medals.count(), 2);
    let best = clear(7, stop.par + Ticks(99), 0);
    assert_eq!((best.medals.count(), best.score, best.time), (3, Score(9), stop.par - Ticks(1)));
}

#[test]
fn a_life_lost_on_a_level_costs_that_levels_medal_alone() {
    let home = Home::new();
    let mut visit = home.launch(TOUR);
    visit.tap("W").until(|visit| visit.sees("to start")).clear_mazes(0, 2).close();
    assert_eq!(
        [0, 1].map(|level| home.medals(level).unwrap().has(Medal::NoLifeLost)),
        [false, true]
    );
}

#[test]
fn a_changed_level_starts_afresh_and_a_renamed_one_does_not() {
    let route = TourRoute::of(game("snake")).unwrap();
    let mut level = route.set.levels[3].clone();
    level.name = "Another".into();
    assert_eq!(route.stop_at(&level).map(|stop| stop.id), Some(route.stops[3].id));
    level.settings.insert("goal", 99.into());
    assert!(route.stop_at(&level).is_none());
}

#[test]
fn after_a_loss_enter_continues_from_that_level_and_only_a_whole_run_is_ranked() {
    let home = Home::new();
    let mut visit = home.launch(TOUR);
    visit.clear_mazes(0, 1).lose_every_life().tap("Enter").shows("Continue at level 2");
    visit.tap("Enter").shows("|MAZE|2/30|").lose_every_life().shows("Only a run from level 1");
    assert_eq!(home.scores().len(), 1);
    visit.tap("N").shows("|MAZE|1/30|").lose_every_life().lacks("From level 1");
    assert_eq!(home.scores().len(), 2);
    visit.tap("T").is_titled("Snake Tour").tap("Esc").shows("TOP FIVE");
}

#[test]
fn the_last_level_has_an_ending_and_a_leap_to_it_earns_nothing() {
    for has_reached in [true, false] {
        let home = Home::new();
        let mut visit = home
            .reach("snake", if has_reached { 29 } else { 0 })
            .launch(&format!("{TOUR} --level 30"));
        if visit.clear_mazes(29, 1).sees("Snake Tour complete!") {
            visit.tap("Enter").is_titled("The end").wait(2500).tap("Enter");
        }
        assert_eq!(visit.shows("VICTORY!").heard().contains(&Sound::Finale), has_reached);
        visit.close();
        assert_eq!(
            [home.medals(29).is_some(), home.progress().has_prize("grand-tour")],
            [has_reached; 2]
        );
    }
}

#[test]
fn medals_and_prizes_outlive_damage_and_a_save_that_fails() {
    let home = Home::new();
    std::fs::create_dir(home.path("progress.bin.lock")).unwrap();
    let mut visit = home.launch(TOUR);
    visit.clear_mazes(0, 2).wait(300).shows("Could not save the progress").send(Event::Closing);
    assert!(visit.arcade.finish().is_err());
    std::fs::remove_dir(home.path("progress.bin.lock")).unwrap();
    home.launch("").close();
    assert_eq!(disk().list(&home.path("unsaved-progress")), [] as [PathBuf; 0]);

    for damaged in ["progress.bin", "progress.bin.spare"] {
        home.write(damaged, "junk").launch("").shows("was damaged").close();
        assert!(home.medals(1).is_some() && home.progress().has_prize("snack-time"));
    }
}

#[test]
fn what_a_full_disk_cost_comes_back_when_the_run_is_resumed() {
    let home = Home::new();
    home.disk.set(Trouble::Full(home.path("unsaved-progress")));
    std::fs::create_dir(home.path("progress.bin.lock")).unwrap();
    let mut visit = home.launch(TOUR);
    visit.clear_mazes(0, 1).tap("Esc");
    std::fs::remove_dir(visit.kill().path("progress.bin.lock")).unwrap();
    assert_eq!(home.medals(0), None);
    home.launch("resume").close();
    assert!(home.medals(0).is_some());
}

#[test]
fn a_tour_with_its_edges_opened_earns_nothing() {
    let mut plan = seeded_plan("snake", games::snake::TOUR.course().ending_at(0), 1);
    plan.setup.options.set(games::snake::rules::WRAP, "on");
    let home = launch(&format!("{TOUR} --wrap")).play_well(plan).wait(1300).shows("|2/30|").close();
    assert_eq!((home.medals(0), home.progress().reached(&game("snake").id, "tour")), (None, 0));
}

#[test]
fn continuing_after_a_loss_leaves_a_paused_run_waiting() {
    let home = Home::new();
    home.reach("snake", 9).launch(&format!("{TOUR} --level 10")).tap("D").wait(100).close();
    let mut visit = home.launch(TOUR);
    visit.clear_mazes(0, 1).lose_every_life().tap("Enter Enter").shows("|MAZE|2/30|");
    assert_eq!(visit.tap("D").wait(100).close().paused_at().len(), 2);
}

#[test]
fn scores_from_before_the_combo_stay_listed_as_classic_and_levels_stay_reached() {
    let home = Home::new();
    let old = |variant| score("bricks", variant, "OLD", 900);
    home.save_scores(["tour", "theirs#1c291ca3", "carnival"].map(old)).reach("bricks", 17);
    home.launch("").tap("Left Left Down Enter").shows("Level 18 of 30").shows("Play level 18");
    let book = home.book();
    let listed = tables::of(&book, game("bricks"));
    let mut titles =
        Vec::from_iter(listed.iter().map(|it| tables::title(game("bricks"), &it.id).to_string()));
    titles.sort();
    assert_eq!(titles, ["Carnival", "Theirs (Classic)", "Tour (Classic)"]);
}

#[test]
fn a_turn_in_the_rest_after_a_crash_starts_the_next_try_but_a_late_try_to_avoid_it_does_not() {
    for (delay, starts) in [(100, false), (600, true)] {
        let mut visit = launch(TOUR);
        visit.tap("W");
        assert!((0..2400).any(|_| visit.ticks(1).heard().contains(&Sound::Crash)));
        visit.wait(delay).tap("D").wait(1200 - delay);
        assert_eq!(visit.arcade.is_live(), starts, "{delay} ms after the crash");
    }
}
