//! Measures Parade's balance, for `scripts/bench parade`. The program itself holds none of this.

mod cheats;
pub mod trials;

use std::ops::Range;

use self::cheats::Cheat;
use self::trials::{Trial, first_pool, fresh, full_pool, newest, percent, trials};
use super::{CIRCLING, PLAIN};
use crate::core::{PilotName, Rules};
use crate::games::parade::rules::{ActId, ActSpec, Family, Round, RunState, Stars};

/// The parts of Parade's survey, each by name. A part prints its figures.
pub const PARADE_SURVEYS: [(&str, fn()); 4] = [
    ("nights", first_nights),
    ("acts", early_hires),
    ("families", families),
    ("cheats", cheap_wins),
];

/// The targets and the acts were tuned on seeds below this.
const FIRST_SEED: u32 = 100_000;

fn seeds(count: u32) -> Range<u32> {
    FIRST_SEED..FIRST_SEED + count
}

/// How far each of the simple pilots gets.
fn first_nights() {
    for (label, pool) in [("all acts", full_pool()), ("first twelve", first_pool())] {
        for name in [CIRCLING, PilotName::FALLIBLE, PLAIN] {
            let runs = trials(name, &pool, seeds(100), None);
            let shares = [
                percent(&runs, |run| run.has_won_first_round),
                percent(&runs, |run| run.best_in_first_round.0 >= 3),
                percent(&runs, |run| run.has_passed_night(1)),
                percent(&runs, Trial::is_won),
            ];
            println!("{}, {label}: first round, ×3 in it, first night, won: {shares:?}", name.0);
        }
    }
}

/// What each act does for the plain pilot as one of its first three hires.
fn early_hires() {
    let runs = trials(PLAIN, &full_pool(), seeds(2000), None);
    let report = |label: &str, runs: Vec<&Trial>| {
        let rounds: u32 = runs.iter().map(|run| run.game.state().round.0 + 1).sum();
        let (won, count) = (runs.iter().filter(|run| run.is_won()).count(), runs.len());
        let tenths = 10 * rounds as usize / count;
        println!(
            "{label}: {count} runs, round {}.{}, {}% won",
            tenths / 10,
            tenths % 10,
            100 * won / count
        );
    };
    report("Any", runs.iter().collect());
    for act in newest().acts {
        report(
            act.name.english(),
            runs.iter().filter(|run| run.first_hires.contains(&act.id)).collect(),
        );
    }
}

/// How the expert does with one family alone, and with no acts.
fn families() {
    use Family::{Acrobats, Daredevils, Feast, Fire, Jugglers};
    for family in [Fire, Jugglers, Acrobats, Feast, Daredevils] {
        let pool = Vec::from_iter(newest().acts.iter().filter(|act| act.family == family));
        let runs = trials(PilotName::EXPERT, &pool, seeds(10), None);
        println!("{family:?}: {}% won", percent(&runs, Trial::is_won));
    }
    let runs = trials(PilotName::EXPERT, &full_pool(), seeds(100), Some(&[]));
    let furthest = runs.iter().map(|run| run.game.state().round.0 + 1).max().unwrap_or(0);
    println!("No acts: {}% won, and at best round {furthest}", percent(&runs, Trial::is_won));
}

/// How often each cheat passes the second night with the acts that suit it best.
fn cheap_wins() {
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
