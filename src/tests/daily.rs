//! The daily challenge: its screen, its medals and its streak.

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::core::Seed;
use crate::runs::daily::{Day, Targets};
use crate::testing::{game, score};

fn on(now: fn() -> jiff::Timestamp) -> Calendar {
    Calendar { now, ..NEW_YEAR }
}

fn win_sprint(home: &Home, calendar: Calendar) -> Visit {
    let mut visit = home.try_launch("", calendar).unwrap();
    let plan = Day::at((calendar.now)()).challenge(game("sprint")).unwrap();
    visit.tap("T");
    let is_on_sprint = visit.arcade.draw().choice() == "Sprint";
    visit
        .tap(if is_on_sprint { "" } else { "Down" })
        .down("Enter")
        .play_well(plan)
        .until_game_over();
    visit
}

/// A score from before there were targets.
pub fn old_score(slug: &'static str, date: u32, points: u32) -> (TableId, Entry) {
    let (table, entry) = score(slug, "daily", "OLD", points);
    (table, Entry { seed: Seed(date), ..entry })
}

#[test]
fn the_screen_gives_the_date_the_time_left_and_each_games_challenge_and_targets() {
    let mut visit = launch("");
    visit.tap("T").shows("|Friday 1 January 2027|Next in 12 h 00 min|");
    visit.shows(
        "|Snake|Ring layout, wrapping, gaps + dodgems|15 pts|55 pts|140 pts|Not played yet|",
    );
    visit
        .shows("|Sprint|The best possible time is")
        .shows("|Brick Carnival|Regatta, then ")
        .lacks("Duel");
}

#[test]
fn the_setup_and_the_targets_are_pinned_to_the_date_and_cannot_be_changed() {
    launch("play snake --daily").tap("H T O").shows("|Normal|Wrapping|Ring|FOR BRONZE|15 pts|");
    launch("play bricks --daily").shows("|LEVEL|1/3|").shows("|Regatta|");
    let seeds = ["snake", "sprint"].map(|slug| daily_plan(slug).seed);
    assert_eq!(seeds, [Some(Seed(20_270_101)), Some(Seed(1_020_270_101))]);
    let targets = ["sprint", "bricks"].map(|slug| {
        Targets::of(&daily_plan(slug)).unwrap().0.map(|it| it.label().to_string()).join(" ")
    });
    assert_eq!(targets, ["8.53 s 5.87 s 5.33 s", "8300 pts 14100 pts Win in 2:45"]);
    assert!(Day::at((NEW_YEAR.now)()).challenge(game("duel")).is_none());
}

#[test]
fn a_streak_needs_a_medal_and_days_earned_before_there_were_any_stay() {
    let home = Home::new();
    home.save_scores([old_score("sprint", 20_261_228, 1), old_score("sprint", 20_261_230, 1)]);
    win_sprint(&home, on(|| "2026-12-31T00:01:00Z".parse().unwrap()))
        .shows(" medal!")
        .shows("2-day")
        .close();
    let mut visit = home.launch("");
    visit
        .tap("Left")
        .lacks("streak")
        .tap("Right")
        .shows("2-day streak")
        .tap("T Enter")
        .crash()
        .shows("No daily medal. For bronze: ");
    visit.tap("R").shows("2-day streak").close();
    win_sprint(&home, NEW_YEAR).shows("3-day").tap("R").shows(" today|").close();
    assert!(home.progress().has_prize("regular"));
    assert!(home.scores().iter().all(|row| row.starts_with("sprint daily ")));
}

#[test]
fn a_daily_that_is_ended_from_the_list_counts_toward_the_streaks_prize() {
    let home = Home::new();
    home.save_scores([old_score("sprint", 20_261_230, 1), old_score("sprint", 20_261_231, 1)]);
    // It is killed between its last move and its game over.
    let mut visit = home.launch("");
    visit.tap("Right T").down("Enter").play_well(daily_plan("sprint"));
    visit.kill();
    home.launch("play sprint").tap("D").wait(200).close();
    assert!(!home.progress().has_prize("regular"));
    home.launch("").tap("C Down X").shows("it is scored as it stands").tap("X").close();
    assert!(home.progress().has_prize("regular"));
}

#[test]
fn days_rank_apart_and_after_midnight_the_new_day_is_offered() {
    static IS_PAST_MIDNIGHT: AtomicBool = AtomicBool::new(false);
    let calendar = on(|| match IS_PAST_MIDNIGHT.load(Ordering::Relaxed) {
        false => "2026-12-31T23:59:59Z".parse().unwrap(),
        true => (NEW_YEAR.now)(),
    });
    let home = Home::new();
    home.save_scores([old_score("snake", 20_261_230, 500), old_score("snake", 20_261_231, 7)]);
    let [mut visit, mut looking] = [(); 2].map(|()| home.try_launch("", calendar).unwrap());
    looking.tap("T").shows("Today's best 7");
    visit.tap("T Enter");
    IS_PAST_MIDNIGHT.store(true, Ordering::Relaxed);
    looking.ticks(1).shows("1 January").lacks("Today's best");
    visit.tap("W A S D").until_game_over().shows("short of the day's best, 7.").lacks("500");
    visit.tap("Tab").shows("|1|OLD|7|").shows("|2|OLD|").shows("|1|OLD|500|");
    visit
        .tap("Esc")
        .shows("The new day's challenge")
        .tap("Enter")
        .shows("A new day")
        .shows("|Wrapping|Ring|");
}

#[test]
fn a_race_is_never_a_daily() {
    for slug in ["sprint", "bricks"] {
        let home = launch(&format!("play {slug} --daily")).tap("W P").wait(500).close();
        let mut visit = home.launch(&format!("play --ghost ~/recordings/suspended-{slug}.rec"));
        visit.shows("A race does not count for the daily");
        while visit.title() != "Game over" {
            visit.tap("W P").wait(300);
        }
        assert!(visit.lacks("medal").close().scores().iter().all(|row| !row.contains("daily")));
    }
}
