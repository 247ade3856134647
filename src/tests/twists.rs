//! Choosing twists and the gentle mode, and what becomes of their scores.

use super::*;
use crate::core::Outcome;
use crate::player::Eligibility;
use crate::testing::{game, score, set_in};

fn twists_of(visit: &mut Visit) -> String {
    let run = visit.tap("W").wait(200).suspended("snake");
    run.setup.options.get(crate::kit::snakes::rules::TWIST).into()
}

#[test]
fn the_page_switches_twists_on_and_off_and_the_game_keeps_its_other_options() {
    let mut visit = launch("play snake");
    visit.lacks("TWISTS").tap("T X").is_titled("Twists").shows("Every second fruit leaves a wall.");
    visit.tap("Enter Right Enter Enter Down Left Enter Esc").shows("|Wrapping|").shows("TWISTS");
    assert_eq!(twists_of(&mut visit), "walls,mirror");
}

#[test]
fn the_page_opens_only_before_the_start_of_a_game_whose_options_are_free() {
    launch("play snake").tap("W").wait(100).tap("X").is_titled("Snake");
    for arguments in ["play snake --daily", "play snake --levels tour"] {
        launch(arguments).tap("X").is_titled("Snake");
    }
}

#[test]
fn the_wheel_picks_three_in_place_of_any_others() {
    for (settings, wait) in [("", 5000), ("reduced-motion = true", 0)] {
        let mut visit =
            Home::new().write("settings.toml", settings).launch("play snake --twist all");
        visit.tap("X R").wait(wait).tap("Esc").is_titled("Snake");
        assert_eq!(twists_of(&mut visit).split(',').count(), 3);
    }
}

#[test]
fn a_mix_has_one_table_however_it_is_written() {
    for mix in ["feast,walls", "Walls+FEAST", "walls,feast,walls"] {
        let home = launch(&format!("play snake --hard --twist {mix}")).crash().close();
        assert_eq!(
            home.last_recording().unwrap().table().variant.to_string(),
            "hard+twist:walls,feast"
        );
    }
    let refusal = Home::new().try_launch("play duel --twist flip", NEW_YEAR).err().unwrap();
    assert!(refusal.to_string().contains("some of walls,hoops,runaway"), "{refusal}");
}

#[test]
fn the_mixes_that_were_played_are_gathered_under_one_heading() {
    let home = Home::new();
    let mixed = |mix: &str, points| {
        let (mut table, entry) = score("snake", "normal", "AB", points);
        table.variant.words.push(format!("twist:{mix}"));
        (table, entry)
    };
    let plain = ["normal", "tour"].map(|variant| score("snake", variant, "CD", 1));
    home.save_scores(
        [mixed("flip,dark", 7), mixed("flip,dark", 9), mixed("keys", 3)].into_iter().chain(plain),
    );
    let mut visit = home.launch("");
    visit.tap("Tab Right").shows("|Tour (Classic)|").tap("Right").shows("|Twists|");
    visit.shows("|Normal, flip + dark|2|9|AB|Normal, keys|1|3|AB|");
    visit.tap("Down Enter").shows("|Normal, keys|Place|").tap("Esc Right").shows("Sprint scores");
}

#[test]
fn a_gentle_game_waits_is_not_ranked_earns_nothing_and_is_off_at_the_next_launch() {
    let mut visit = launch("");
    visit.tap("Enter X Up Right Right Enter Esc").shows("|Gentle|");
    visit.tap("W").wait(4000).is_titled("Snake").shows("Which way now?").shows("|UNRANKED|");
    let home = visit.close();
    let plan = crate::runs::RunPlan::of_suspended(&home.recording("suspended-snake.rec").unwrap());
    let mut later = home.launch("");
    assert!(
        !Eligibility::of(
            &plan,
            crate::store::RunId(0),
            Outcome::Unfinished,
            &later.arcade.context().player
        )
        .earns_rewards
    );
    home.launch("play snake").lacks("Gentle");
}

#[test]
fn a_mazes_twists_are_set_in_the_editor_saved_and_announced() {
    let mut visit = launch("edit ~/new.toml --game snake");
    visit.tap("Tab Space Enter Down Down Down Down").shows("|Twists|None|");
    visit.tap("Enter Down Down Enter Down Enter Esc").shows("|Twists|Flip, runaway|").tap("Esc S");
    let home = visit.close();
    assert!(home.read("new.toml").contains("twists = [\"flip\", \"runaway\"]\n"));
    assert_ne!(
        set_in(&home.read("new.toml")).id,
        set_in(&home.read("new.toml").replace("flip", "dark")).id
    );
    home.launch("play snake --levels ~/new.toml").shows("New: Flip.|A meal swaps head and tail.");
}

#[test]
fn the_tour_brings_in_each_twist_alone_across_three_looks_and_ends_with_them_all() {
    use crate::kit::snakes::rules::{Maze, MazeTheme, Twist, Twists};
    let mazes = Vec::from_iter(games::snake::TOUR.read().levels.iter().map(Maze::of));
    for twist in Twist::ALL {
        let first = mazes.iter().find(|maze| maze.twists.has(twist)).unwrap();
        assert_eq!(first.twists, Twists::of([twist]));
    }
    assert!(
        mazes
            .chunks(10)
            .zip(&MazeTheme::ALL[1..])
            .all(|(ten, look)| ten.iter().all(|it| it.look == *look))
    );
    assert_eq!((mazes.len(), mazes[29].twists), (30, Twists::of(Twist::ALL)));
    assert!(game("snake").is_classic(&score("snake", "tour", "AB", 1).0));
}

#[test]
fn a_recording_under_any_mix_replays_to_the_same_result() {
    use crate::core::{PilotName, Seed};
    use crate::runs::{Playback, Recording, Simulation};
    for (seed, mix) in
        (0..).zip(["all", "flip,hoops,gaps", "walls,runaway,keys,statues,dodgems,rush"])
    {
        let mut plan = seeded_plan("snake", None, seed);
        let option = plan.game.option("twist").unwrap();
        plan.setup.options.set(option.name, option.parse(mix).unwrap());
        let stored =
            Simulation::new(&plan, PilotName::FALLIBLE, Seed(seed)).play_out().to_stored().unwrap();
        let (run, _) =
            Playback::finish(&Recording::from_stored(stored, games::ALL).unwrap()).unwrap();
        assert!(run.summary().is_over());
    }
}
