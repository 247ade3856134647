//! Parade in the arcade: its lessons, what prizes open, and its recordings.

use super::*;
use crate::audio::Tune;
use crate::core::{Input, OptionName, PilotName, Seat, Seed, Value};
use crate::games::parade::pilot::{PLAIN, ParadePilot};
use crate::games::parade::rules::tests::SPIT;
use crate::games::parade::rules::{Act, ParadeGame, Phase};
use crate::runs::{LiveRun, Playback, RunPlan};
use crate::testing::in_project;

pub const ON_SEED_1: &str = "play parade --seed 1";
const WILD_SEED: u32 = 1;

/// For a player with no prizes.
pub fn debut(seed: u32) -> RunPlan {
    let mut plan = seeded_plan("parade", None, seed);
    plan.setup.options.set(OptionName("prizes"), "none");
    plan
}

impl Visit {
    /// On seed 1, for a player with no prizes.
    pub fn parade_until(&mut self, text: &str) -> &mut Self {
        self.play_as(PLAIN, debut(1), |visit| visit.sees(text)).shows(text)
    }
}

fn pool_of(recording: &Recording) -> Vec<Act> {
    let (run, _) = Playback::finish(recording).unwrap();
    run.engine().rules().downcast_ref::<ParadeGame>().unwrap().state().pool.to_vec()
}

fn with_prizes(feats: &[&str]) -> Home {
    let home = Home::new();
    home.change_progress(|progress| feats.iter().for_each(|feat| _ = progress.win_prize(feat)));
    home
}

#[test]
fn a_newcomer_is_prompted_as_each_thing_is_needed_and_one_who_has_beaten_a_boss_is_not() {
    let mut visit = launch(ON_SEED_1);
    visit.is_titled("Parade").shows("Earn 600 applause").lacks("Difficulty").lacks("Snake:");
    visit.tap("D").shows("|Space|to spit a ball|").wait(2500).shows("A bump only stops you");
    for prompt in ["to bat it back", "Batted!", "Eat the ball"] {
        launch(ON_SEED_1).parade_until(prompt);
    }
    with_prizes(&["opening-night"]).launch(ON_SEED_1).tap("D").lacks("to spit");
}

#[test]
fn a_run_that_is_closed_in_the_middle_of_an_offer_goes_on_from_there() {
    let mut visit = launch(ON_SEED_1);
    let before = visit.parade_until("Hire an act").tap("Down Enter Up Right").wait(20_000).screen();
    let mut visit = visit.close().launch("resume");
    assert_eq!(visit.is_titled("Paused").tap("Enter").screen(), before);
    visit.tap("Enter").shows("round 2").shows("|ACTS|");
}

#[test]
fn prizes_open_acts_snakes_and_difficulties_for_the_next_run_and_not_for_a_days() {
    let home = with_prizes(&["rally", "matinee", "untouched"]);
    let mut visit = home.launch("");
    visit
        .tap("Left")
        .shows("|Programme|16 of 42|")
        .tap("Enter")
        .shows("Difficulty: 0")
        .shows("Snake: Garter");
    visit.tap("H O").shows("Difficulty: 1").shows("Snake: Viper").shows("Earn 900");
    visit.tap("H H O O").shows("Difficulty: 1").shows("Snake: Viper").tap("D").wait(100).close();
    let run = home.recording("suspended-parade.rec").unwrap();
    assert_eq!(run.table().variant.to_string(), "difficulty 1+viper");
    assert!(pool_of(&run).len() == 14 && pool_of(&run).contains(&Act::SnakeCharmer));

    let home = launch("play parade --daily").tap("D").wait(100).close();
    assert_eq!(pool_of(&home.recording("suspended-parade.rec").unwrap()), Act::ALL);
}

#[test]
fn a_race_is_on_the_ghosts_pool_whatever_the_racer_has_opened() {
    let mut friend = launch(ON_SEED_1);
    let ghost = friend
        .play_as(PLAIN, debut(1), |_| false)
        .until_game_over()
        .shows("Now open: ")
        .close()
        .last_recording()
        .unwrap();
    assert!(matches!(ghost.result.figures.get("acts"), Some(Value::Texts(acts)) if acts.len() > 2));
    let home = with_prizes(&["rally", "fetch"]);
    ghost.write(&disk(), &home.path("ghost.rec")).unwrap();
    home.launch("play --ghost ~/ghost.rec")
        .play_as(PLAIN, debut(1), |_| false)
        .until_game_over()
        .shows("A dead heat");
}

#[test]
fn the_programme_and_the_shelf_each_say_what_opens_what() {
    let mut visit = with_prizes(&["big-bang"]).launch("");
    visit.tap("Left Down Right Enter").is_titled("Programme").shows("|Fire-eater|").lacks("OPEN");
    visit.tap("Right Right").shows("|Dragon|").shows("OPENED BY: Big Bang");
    visit.tap("Right Right").shows("TO OPEN IT: Opening Night|Beat Baron Boom");
    visit.tap("Esc P").shows("Opens Rocketeer and Knife thrower");
}

#[test]
fn each_night_and_its_boss_have_their_own_tune() {
    let tunes = std::cell::RefCell::new(Vec::new());
    launch("play parade --seed 2").play_as(PilotName::EXPERT, debut(2), |visit| {
        tunes.borrow_mut().extend(visit.arcade.ambience().music.tune);
        false
    });
    let mut tunes = tunes.take();
    tunes.dedup();
    use Tune::{Parade, ParadeBoss, ParadeMidnight, ParadeMidway};
    assert_eq!(tunes, [Parade, ParadeBoss, ParadeMidway, ParadeBoss, ParadeMidnight, ParadeBoss]);
}

/// The expert hires only the acts that fill the ring, and stays for one round of the encore.
#[test]
#[ignore = "makes target/parade-wildest.rec, like the fixture that the benchmark plays"]
fn record_the_wildest_build() {
    use Act::{BubbleBlower, FireworkMaker, Juggler, Magician, PlateSpinner, Triplets};
    let wanted = [Juggler, Triplets, Magician, BubbleBlower, FireworkMaker, PlateSpinner];
    let (plan, mut inputs) = (seeded_plan("parade", None, WILD_SEED), Vec::new());
    let (mut live, mut pilot) =
        (LiveRun::new(&plan), ParadePilot::named(PilotName::EXPERT, Seed(WILD_SEED)));
    while live.run().engine().level() < 13 {
        let game: &ParadeGame = live.run().engine().rules().downcast_ref().unwrap();
        assert!(!live.summary().is_over());
        match game.phase() {
            Phase::CurtainCall { .. } => {
                (0..Ticks::PER_SECOND).for_each(|_| live.tick(None));
                inputs.extend(Input::tap(Seat::FIRST, SPIT));
            }
            _ => pilot.act_wanting(Some(&wanted), game, &mut inputs),
        }
        inputs.drain(..).for_each(|input| live.input(input));
        live.tick(None);
    }
    live.recording().write(&disk(), &in_project("target/parade-wildest.rec")).unwrap();
}
