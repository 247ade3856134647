//! Parade in the arcade: its lessons, what prizes open, and its recordings.

use super::*;
use crate::audio::Tune;
use crate::catalogue::Engine;
use crate::core::{OptionName, PilotName, RulesVersion, Seed, Value};
use crate::games::parade::pilot::PLAIN;
use crate::games::parade::rules::tests::versions::{ENLARGED_NUMBER, REWORDED_NUMBER};
use crate::games::parade::rules::{ActId, ParadeGame};
use crate::runs::{Playback, RunPlan};

pub const ON_SEED_1: &str = "play parade --seed 1";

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

fn pool_of(recording: &Recording) -> Vec<ActId> {
    let (run, _) = Playback::finish(recording).unwrap();
    rules_of(run.engine()).state().pool.iter().map(|act| act.id).collect()
}

fn with_prizes(feats: &[&str]) -> Home {
    let home = Home::new();
    home.change_progress(|progress| {
        for feat in feats {
            progress.win_prize(feat);
        }
    });
    home
}

#[test]
fn a_newcomer_is_prompted_as_each_thing_is_needed_and_one_who_has_beaten_a_boss_is_not() {
    let mut visit = launch(ON_SEED_1);
    visit.is_titled("Parade").shows("Earn 600 applause").lacks("Difficulty").lacks("|Snake|");
    visit.tap("D").shows("|Space|Spit a ball|").wait(2500).shows("A bump only stops you");
    for prompt in ["to bat it back", "Batted!", "Eat the ball"] {
        launch(ON_SEED_1).parade_until(prompt);
    }
    with_prizes(&["opening-night"]).launch(ON_SEED_1).tap("D").lacks("Spit a ball");
}

#[test]
fn a_run_that_is_closed_in_the_middle_of_a_shop_goes_on_from_there() {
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
        .shows("|Difficulty|0")
        .shows("|Snake|Garter");
    visit.tap("H O").shows("|Difficulty|1").shows("|Snake|Viper").shows("Earn 900");
    visit.tap("H H O O").shows("|Difficulty|1").shows("|Snake|Viper").tap("D").wait(100).close();
    let run = home.recording("suspended-parade.rec").unwrap();
    assert_eq!(run.table().variant.to_string(), "difficulty 1+viper");
    assert!(pool_of(&run).len() == 14 && pool_of(&run).contains(&ActId::SnakeCharmer));

    let home = launch("play parade --daily").tap("D").wait(100).close();
    assert_eq!(pool_of(&home.recording("suspended-parade.rec").unwrap()).len(), 38);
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
    visit.tap("Esc P").shows("Opens Rocketeer, Knife thrower");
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

fn rules_of(engine: &dyn Engine) -> &ParadeGame {
    engine.rules().downcast_ref().unwrap()
}

fn under(rules: RulesVersion, prizes: &str, seed: u32) -> RunPlan {
    let mut plan = seeded_plan("parade", None, seed);
    plan.setup.rules_version = rules;
    plan.setup.options.set(OptionName("prizes"), prizes);
    plan
}

/// Whether the plain pilot meets the added board, and hires the added act, in the first night.
fn meets_additions(plan: &RunPlan) -> [bool; 2] {
    let seed = plan.seed.unwrap();
    let mut engine = (plan.game.start)(&plan.setup, seed);
    engine.seat_pilots(&plan.setup, Some(PLAIN), seed);
    let (mut met, mut inputs) = ([false; 2], Vec::new());
    while engine.level() < 4 && !engine.summary().is_over() {
        engine.ask_pilots(&mut inputs);
        for input in inputs.drain(..) {
            engine.input(input);
        }
        engine.tick(None);
        let game = rules_of(&*engine);
        met[0] |= game.ring().wall().name() == "Rehearsal";
        met[1] |= game.state().troupe.riders.iter().any(|rider| rider.act.id == ActId::Understudy);
    }
    // A recording stores the figures, which hold the act's id and not its name.
    let figures = engine.figures();
    let Some(Value::Texts(acts)) = figures.get("acts") else { panic!("no acts") };
    assert_eq!(acts.iter().any(|act| &**act == "understudy"), met[1]);
    met
}

#[test]
fn an_act_and_a_board_under_a_higher_number_are_met_there_and_leave_old_recordings_as_they_were() {
    let meets = |rules, prizes| {
        let runs = Vec::from_iter((0..30).map(|seed| meets_additions(&under(rules, prizes, seed))));
        [0, 1].map(|addition| runs.iter().any(|met| met[addition]))
    };
    assert_eq!(meets(ENLARGED_NUMBER, "all"), [true, true]);
    assert_eq!(meets(ENLARGED_NUMBER, "fetch"), [true, false]);
    assert_eq!(meets(RulesVersion(1), "all"), [false, false]);
    traces::assert_parade_is_as_pinned(|_| {});
}

#[test]
fn a_setups_rules_number_gives_its_pool_its_numbers_and_the_snakes_in_its_lobby() {
    let found = [RulesVersion(1), ENLARGED_NUMBER].map(|rules| {
        let mut plan = under(rules, "all", 1);
        for _ in 0..2 {
            plan.game.option("snake").unwrap().advance(&mut plan.setup);
        }
        let engine = (plan.game.start)(&plan.setup, Seed(1));
        let (run, ring) = (rules_of(&*engine).state(), rules_of(&*engine).ring());
        (run.pool.len(), ring.time_limit().whole_seconds(), run.config.snake.breed.stored())
    });
    assert_eq!(found, [(38, 60, "viper"), (39, 75, "garter")]);
}

#[test]
fn rewording_every_act_and_adding_to_the_file_of_boards_breaks_no_recording() {
    traces::assert_parade_is_as_pinned(|recording| recording.setup.rules_version = REWORDED_NUMBER);
    for (_, mut recording) in traces::parade_recordings() {
        recording.setup.rules_version = REWORDED_NUMBER;
        let (run, _) = Playback::finish(&recording).unwrap();
        assert_eq!(run.engine().figures(), recording.result.figures);
        let troupe = &rules_of(run.engine()).state().troupe;
        assert!(troupe.riders.iter().all(|rider| rider.act.name.english() == "Reworded"));
    }
}

#[test]
fn zz_look() {
    let var = |name: &str, or: &str| std::env::var(name).unwrap_or(or.into());
    let seed: u32 = var("SEED", "1").parse().unwrap();
    let mut plan = seeded_plan("parade", None, seed);
    plan.setup.options.set(OptionName("prizes"), &*var("PRIZES", "none"));
    let feats: Vec<&str> = if var("PRIZES", "none") == "all" {
        plan.game.rewards.feats.iter().map(|it| it.id).collect()
    } else {
        vec![]
    };
    let recording =
        crate::runs::Simulation::new(&plan, crate::games::parade::pilot::RALLYING, Seed(seed))
            .play_out();
    let home = with_prizes(&feats);
    let mut visit = home.launch(&format!("play parade --seed {seed}"));
    let mut engine = (plan.game.start)(&plan.setup, Seed(seed));
    std::fs::remove_dir_all("/tmp/look").ok();
    std::fs::create_dir_all("/tmp/look").unwrap();
    let shot = |visit: &mut Visit, name: String| {
        use crate::gfx::Canvas;
        let room = match &*var("SHAPE", "") {
            "tall" => Some(PHONE),
            "small" => Some(SMALL_PHONE),
            "side" => Some(SIDEWAYS),
            _ => None,
        };
        if let Some(room) = room {
            visit.arcade.context().device = Device::Touch;
            let _ = room;
        }
        let list = visit.arcade.draw();
        visit.arcade.context().device = Device::Keyboard;
        std::fs::write(
            format!("/tmp/look/{name}.png"),
            Canvas::of(&list).to_png(visit.arcade.palette(), 1).unwrap(),
        )
        .unwrap();
    };
    match &*var("SHAPE", "") {
        "tall" => {
            visit.on(PHONE, Device::Keyboard);
        }
        "small" => {
            visit.on(SMALL_PHONE, Device::Keyboard);
        }
        "side" => {
            visit.on(SIDEWAYS, Device::Keyboard);
        }
        _ => {}
    }
    let (mut last, mut age, mut next) = (String::new(), 0, 0);
    for tick in 0..recording.total_ticks.0 {
        while next < recording.inputs.len() && recording.inputs[next].0.0 == tick {
            let input = recording.inputs[next].1;
            next += 1;
            engine.input(input);
            visit.make(&plan, input);
        }
        engine.tick(None);
        visit.ticks(1);
        let g = rules_of(&*engine);
        let phase = if g.ring().ovation().is_some() && format!("{:?}", g.phase()) == "Playing" {
            "Ovation".into()
        } else {
            format!("{:?}", g.phase()).split([' ', '(']).next().unwrap().to_owned()
        };
        let key = format!("{:02}-{phase}", g.state().round.0 + 1);
        if key != last {
            (last, age) = (key.clone(), 0);
        }
        age += 1;
        let when: &[u32] = match &*phase {
            "Playing" => &[900, 1900],
            "Ovation" => &[300, 2000],
            "Tally" => &[300],
            "Shop" => &[60, 400],
            _ => &[60],
        };
        if when.contains(&age) {
            shot(&mut visit, format!("{key}-{age}"));
        }
        if age == 1000 && phase == "Playing" && false {
            break;
        }
    }
    visit.until_game_over().wait(600);
    shot(&mut visit, "over".into());
    visit.tap("A B C Enter").wait(600);
    shot(&mut visit, "saved".into());
}
