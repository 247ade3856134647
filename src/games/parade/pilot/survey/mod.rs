//! Measures Parade's balance, for `scripts/bench parade`. The program itself holds none of this.

mod cheats;
pub mod trials;

use std::ops::Range;

use self::cheats::Cheat;
use self::trials::{
    DRUMMING, Trial, first_pool, fresh, full_pool, newest, percent, pilot_named, trials,
};
use super::{CIRCLING, PLAIN, RALLYING};
use crate::core::{PilotName, Rules, Seed};
use crate::games::parade::rules::{
    ActId, ActSpec, Family, HouseRule, Round, RunConfig, RunState, Stars,
};

/// The targets and the acts were tuned on seeds below this.
const FIRST_SEED: u32 = 100_000;

pub fn seeds(count: u32) -> Range<u32> {
    FIRST_SEED..FIRST_SEED + count
}

/// The tenth, fiftieth and ninetieth percentiles of something over some runs.
fn spread<'a>(runs: impl Iterator<Item = &'a Trial>, measure: impl Fn(&Trial) -> u64) -> [u64; 3] {
    let mut values = Vec::from_iter(runs.map(measure));
    values.sort_unstable();
    [10, 50, 90].map(|percent| values.get(values.len() * percent / 100).copied().unwrap_or(0))
}

fn report(label: &str, runs: &[Trial]) {
    let shares = [
        percent(runs, |run| run.has_won_first_round),
        percent(runs, |run| run.has_passed_night(1)),
        percent(runs, Trial::is_won),
    ];
    let (wins, losses) =
        (|| runs.iter().filter(|run| run.is_won()), || runs.iter().filter(|run| !run.is_won()));
    let at_bosses = losses().filter(|run| run.game.state().round.is_boss()).count();
    let nights = runs.iter().filter(|run| run.has_passed_night(1)).count();
    println!(
        "{label}, {} runs: first round, first night ({nights} runs), won: {shares:?}%",
        runs.len()
    );
    println!("  bosses end {at_bosses} of {} lost runs", losses().count());
    println!("  scores of wins {:?}", spread(wins(), |run| run.game.summary().score.0));
    println!(
        "  seconds of wins {:?}",
        spread(wins(), |run| run.game.summary().time.whole_seconds().into())
    );
    println!("  fruit earned in wins {:?}", spread(wins(), |run| run.income.into()));
    println!("  fruit left in wins {:?}", spread(wins(), |run| run.game.purse().0.into()));
}

fn trials_with(name: PilotName, config: RunConfig, count: u32) -> Vec<Trial> {
    let start = |seed| RunState::new(config, full_pool(), Seed(seed));
    seeds(count).map(|seed| Trial::play(pilot_named(name, seed), start(seed), None)).collect()
}

/// How far each of the simple pilots gets.
pub fn first_nights() {
    for (label, pool) in [("all acts", full_pool()), ("the first acts", first_pool())] {
        for name in [CIRCLING, PilotName::FALLIBLE, PLAIN, DRUMMING, RALLYING] {
            report(&format!("{}, {label}", name.0), &trials(name, &pool, seeds(400), None));
        }
    }
}

/// How the expert does at the lowest and the highest difficulty, and with no acts.
pub fn expert() {
    for difficulty in [&newest().difficulties[0], &newest().difficulties[5]] {
        let config = RunConfig { difficulty, ..RunConfig::standard(newest()) };
        report(
            &format!("Difficulty {}", difficulty.level),
            &trials_with(PilotName::EXPERT, config, 30),
        );
    }
    let runs = trials(PilotName::EXPERT, &full_pool(), seeds(20), Some(&[]));
    let furthest = runs.iter().map(|run| run.game.state().round.0 + 1).max().unwrap_or(0);
    println!("No acts: {}% won, and at best round {furthest}", percent(&runs, Trial::is_won));
}

/// What each act does for the plain pilot as one of its first three hires.
pub fn early_hires() {
    let runs = trials(PLAIN, &full_pool(), seeds(8000), None);
    let wins = runs.iter().filter(|run| run.is_won()).count();
    println!("Any: {} runs, {}% won", runs.len(), 100 * wins / runs.len());
    for act in newest().acts {
        let with_it = || runs.iter().filter(|run| run.first_hires.contains(&act.id));
        let (won, count) = (with_it().filter(|run| run.is_won()).count(), with_it().count());
        let share = 100 * won * runs.len() / (count * wins);
        println!("{}: {count} runs, {share}% of the mean", act.name.english());
    }
}

/// How the plain and the rallying pilot do in each challenge, and under each house rule for a whole run.
pub fn challenges() {
    let standard = RunConfig::standard(newest());
    let challenges = newest().challenges.iter().map(|it| (it.id, standard.in_challenge(it)));
    let rules =
        HouseRule::ALL.map(|rule| (rule.stored(), RunConfig { house: Some(rule), ..standard }));
    for (label, config) in challenges.chain(rules) {
        let won =
            [PLAIN, RALLYING].map(|name| percent(&trials_with(name, config, 100), Trial::is_won));
        println!("{label}: {won:?}% won");
    }
}

/// How the rallying pilot does with one family alone.
pub fn families() {
    use Family::{Acrobats, Daredevils, Feast, Fire, Jugglers};
    for family in [Fire, Jugglers, Acrobats, Feast, Daredevils] {
        let pool = Vec::from_iter(newest().acts.iter().filter(|act| act.family == family));
        println!(
            "{family:?}: {}% won",
            percent(&trials(RALLYING, &pool, seeds(100), None), Trial::is_won)
        );
    }
}

/// How often each cheat passes the second night with the acts that suit it best.
pub fn cheap_wins() {
    for cheat in [Cheat::PointBlank, Cheat::TailChase, Cheat::Hugging] {
        let hires = best_hires(cheat);
        let seeking = |pool: &[&'static ActSpec]| {
            let play = |seed| Trial::play(cheat.pilot(), fresh(pool, seed), Some(&hires));
            Vec::from_iter(seeds(100).map(play))
        };
        let troupe =
            Vec::from_iter(second_night(&hires, 0).troupe.riders.iter().map(|rider| rider.act));
        let handed = Vec::from_iter(seeds(100).map(|seed| handed(cheat, &hires, seed)));
        let passed = [seeking(&full_pool()), seeking(&troupe), handed]
            .map(|runs| percent(&runs, |run| run.has_passed_night(2)));
        println!(
            "{cheat:?} with {hires:?}: seeking them, offered only them, handed them: {passed:?}"
        );
    }
}

/// The seven hires that serve a cheat best, found one by one. Seven is all that come by the second boss.
fn best_hires(cheat: Cheat) -> Vec<ActId> {
    let mut hires = Vec::new();
    for _ in 0..7 {
        let troupe = second_night(&hires, 0).troupe;
        let mut candidates = full_pool();
        candidates
            .retain(|act| troupe.has_room_for(act) && troupe.once_hired(act).stars <= Stars::MOST);
        let merit = |act: &ActId| {
            let hires = [&hires[..], &[*act]].concat();
            let score = |seed| handed(cheat, &hires, seed).game.summary().score.0;
            (0..12).map(|seed| score(seed).isqrt()).sum::<u64>()
        };
        hires.extend(candidates.iter().map(|act| act.id).max_by_key(merit));
    }
    hires
}

/// The start of the second night, with three hearts and these hires.
fn second_night(hires: &[ActId], seed: u32) -> RunState {
    let mut state = RunState { round: Round(4), played: 4, ..fresh(&full_pool(), seed) };
    for &id in hires {
        state.troupe.hire(newest().act(id));
    }
    state
}

/// A cheat's run from the second night, in which it hires nobody more.
fn handed(cheat: Cheat, hires: &[ActId], seed: u32) -> Trial {
    Trial::play(cheat.pilot(), second_night(hires, seed), Some(&[]))
}
