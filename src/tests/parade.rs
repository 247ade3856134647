//! Parade in the arcade: its lessons, what prizes open, and its recordings.

use super::*;
use crate::audio::Tune;
use crate::catalogue::Engine;
use crate::core::{OptionName, PilotName, RulesVersion, Seed, Ticks, Value};
use crate::games::parade::pilot::PLAIN;
use crate::games::parade::rules::tests::versions::{ENLARGED_NUMBER, REWORDED_NUMBER};
use crate::games::parade::rules::{ActId, ParadeGame};
use crate::runs::{LiveRun, Playback, RunPlan};
use crate::testing::in_project;
use crate::text::Text;

/// A recording of the second rules, by the end of its file's name.
pub fn fixture(name: &str) -> Recording {
    let path = in_project(&format!("tests/fixtures/v2/recordings/parade2-{name}.rec"));
    Recording::read(&disk(), &path, crate::games::ALL).unwrap()
}

/// Plays a recording again as a player's own run, until `is_enough` says so after some tick.
pub fn relive(
    recording: &Recording,
    mut is_enough: impl FnMut(&LiveRun) -> bool,
) -> Option<LiveRun> {
    let plan =
        RunPlan { setup: recording.setup.clone(), ..seeded_plan("parade", None, recording.seed.0) };
    let (mut live, mut inputs) = (LiveRun::new(&plan), recording.inputs.iter().peekable());
    for tick in (0..recording.total_ticks.0).map(Ticks) {
        while let Some(&(_, input)) = inputs.next_if(|(due, _)| *due == tick) {
            live.input(input);
        }
        live.tick(None);
        if is_enough(&live) {
            return Some(live);
        }
    }
    None
}

/// A player's own run, which is a recording's up to the first tick that is wanted.
fn run_until(recording: &Recording, is_wanted: impl Fn(&ParadeGame) -> bool) -> LiveRun {
    let run = relive(recording, |live| is_wanted(rules_of(live.run().engine())));
    run.expect("the recording has no such moment")
}

/// The pause that comes of resuming a run.
pub fn resuming(home: &Home, run: &LiveRun) -> Visit {
    run.recording().write(&disk(), &home.path("recordings/suspended-parade.rec")).unwrap();
    home.launch("resume")
}

/// The pause that comes of resuming a recording from some moment.
pub fn paused_at(home: &Home, name: &str, is_wanted: impl Fn(&ParadeGame) -> bool) -> Visit {
    resuming(home, &run_until(&fixture(name), is_wanted))
}

pub const ON_SEED_1: &str = "play parade --seed 1";

/// For a player with no prizes.
pub fn debut(seed: u32) -> RunPlan {
    let mut plan = seeded_plan("parade", None, seed);
    plan.setup.options.set(OptionName("prizes"), "none");
    plan
}

impl Visit {
    fn bite_until_over(&mut self) -> &mut Self {
        for _ in 0..4 {
            self.tap("W A S").wait(2000);
        }
        self.until_game_over()
    }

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
    visit.is_titled("Parade").shows("Earn 1800 applause").lacks("Difficulty").lacks("|Snake|");
    visit.tap("D").shows("|Space|Spit a ball|").wait(2500).shows("A bump only stops you");
    for prompt in ["to bat it back", "Batted!", "Eat the ball", "|Space|Whip it|", "own seat"] {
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
    visit.tap("Enter").shows("|EARNED|").tap("Enter").shows("round 2");
}

#[test]
fn prizes_open_acts_snakes_and_difficulties_for_the_next_run_and_not_for_a_days() {
    let home = with_prizes(&["rally", "matinee", "untouched"]);
    let mut visit = home.launch("");
    visit
        .tap("Left")
        .shows("|Programme|30 of 64|")
        .tap("Enter")
        .shows("|Difficulty|0")
        .shows("|Snake|Garter");
    visit.tap("H O").shows("|Difficulty|1").shows("|Snake|Viper").shows("Earn 3600");
    visit.tap("H H O O").shows("|Difficulty|1").shows("|Snake|Viper").tap("D").wait(100).close();
    let run = home.recording("suspended-parade.rec").unwrap();
    assert_eq!(run.table().variant.to_string(), "difficulty 1+viper");
    assert!(pool_of(&run).len() == 24 && pool_of(&run).contains(&ActId::SwordSwallower));

    let home = launch("play parade --daily").tap("D").wait(100).close();
    assert_eq!(pool_of(&home.recording("suspended-parade.rec").unwrap()).len(), 48);
}

#[test]
fn a_race_is_on_the_ghosts_pool_whatever_the_racer_has_opened() {
    let mut friend = launch(ON_SEED_1);
    let ghost = friend
        .play_as(PLAIN, debut(1), |_| false)
        .until_game_over()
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
    visit
        .tap("Right Right Right Right")
        .shows("TO OPEN IT: Opening Night|Beat the first night's boss");
    visit.tap("Down Down Down").shows("|Pie thrower|").shows("OPENED BY: Big Bang");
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

pub fn rules_of(engine: &dyn Engine) -> &ParadeGame {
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
fn the_pause_the_last_screen_and_a_score_each_show_the_build_and_the_programme_counts_it() {
    let home = Home::new();
    let run = fixture("lost");
    let act = format!("|{}|", run.result.figures.texts("acts")[0]);
    let earned = Text::short(run.result.figures.numbers("earned")[0] as u64).to_string();
    let mut visit = paused_at(&home, "lost", |game| {
        game.state().hearts == 1 && game.ring().time_left() == Ticks(1)
    });
    visit.is_titled("Paused").shows(&act).shows("multiplier").tap("Enter").until_game_over();
    visit.shows(&format!("{act}{earned}|")).shows("Out of time: round").tap("A B C Enter");
    let mut visit = visit.close().launch("");
    visit
        .tap("Tab")
        .shows(&format!("{act}{earned}|"))
        .lacks("Out of time")
        .tap("Esc Down Right Enter");

    visit.touch(act.trim_matches('|')).shows("1 run, 0 won");
}

#[test]
fn a_challenge_is_offered_once_its_prize_is_won_and_winning_it_opens_a_rare_act() {
    launch(ON_SEED_1).lacks("|Challenge|");
    let run = fixture("playing-with-fire");
    let home = with_prizes(&["opening-night"]);
    home.launch(ON_SEED_1)
        .shows("|Challenge|None")
        .tap("X")
        .shows("One night, with Fire dancer")
        .shows("Hot floor");
    let mut plan = seeded_plan("parade", None, run.seed.0);
    plan.setup.options.set(OptionName("prizes"), "opening-night");
    plan.setup.options.set(OptionName("challenge"), "playing-with-fire");
    let mut visit =
        home.launch(&format!("play parade --seed {} --challenge playing-with-fire", run.seed.0));
    visit.play_well(plan).until_game_over().shows("Now open: Fire dancer").close();
    assert!(
        home.progress().has_prize("playing-with-fire") && !home.progress().has_prize("matinee")
    );
}

#[test]
fn a_ghost_of_the_first_rules_that_held_every_prize_asks_for_none_of_the_later_ones() {
    let prizes = crate::testing::game("parade")
        .rewards
        .feats
        .iter()
        .filter(|it| it.since == RulesVersion(1));
    let home = with_prizes(&Vec::from_iter(prizes.map(|it| it.id)));
    let ghosts = [("parade-all-prizes", false), ("parade2-wildest", true)];
    for (name, is_practice) in ghosts {
        home.write(
            "ghost.rec",
            std::fs::read(in_project(&format!("tests/fixtures/v2/recordings/{name}.rec"))).unwrap(),
        );
        let mut visit = home.launch("play --ghost ~/ghost.rec");
        assert_eq!(visit.bite_until_over().sees("yet to open"), is_practice, "{name}");
    }
}

#[test]
fn a_run_that_opens_nothing_says_what_to_try_for() {
    launch(ON_SEED_1)
        .bite_until_over()
        .shows("Next to open: Rocketeer. Beat the first")
        .shows("Bit yourself: rounds 1, 1, 1");
}
