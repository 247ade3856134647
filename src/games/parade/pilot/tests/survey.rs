//! The long measurements: `cargo test --release --lib survey -- --ignored --nocapture`.

use super::*;
use crate::games::parade::rules::Family;

/// The sums and the acts were tuned on seeds below this.
const FIRST_SEED: u32 = 100_000;

fn seeds(count: u32) -> std::ops::Range<u32> {
    FIRST_SEED..FIRST_SEED + count
}

#[test]
#[ignore = "takes minutes"]
fn the_first_round_and_the_first_night() {
    for (label, pool) in [("all acts", &full_pool()), ("first twelve", &first_pool())] {
        for name in [CIRCLING, PilotName::FALLIBLE, PLAIN] {
            let runs = runs(name, pool, seeds(100));
            let shares = [
                percent(&runs, |run| run.rounds.first() == Some(&true)),
                percent(&runs, |run| run.best_in_first_round.0 >= 3),
                percent(&runs, |run| run.has_passed_night(1)),
                percent(&runs, Played::is_won),
            ];
            println!("{}, {label}: first round, ×3 in it, first night, won: {shares:?}", name.0);
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn what_each_act_does_as_one_of_the_first_three_hired() {
    let runs = runs(PLAIN, &full_pool(), seeds(2000));
    let report = |label: &str, runs: Vec<&Played>| {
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
    for act in RULES.acts {
        report(act.name, runs.iter().filter(|run| run.first_hires.contains(&act.id)).collect());
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_expert_with_one_family_alone_and_with_no_acts() {
    let expert = |seed| ParadePilot::named(PilotName::EXPERT, Seed(seed));
    for family in
        [Family::Fire, Family::Jugglers, Family::Acrobats, Family::Feast, Family::Daredevils]
    {
        let pool = Vec::from_iter(RULES.acts.iter().filter(|act| act.family == family));
        let runs = Vec::from_iter(
            seeds(10).map(|seed| play(expert(seed), fresh(CONFIG, &pool, seed), None)),
        );
        println!("{family:?}: {}% won", percent(&runs, Played::is_won));
    }
    let runs = Vec::from_iter(
        seeds(100).map(|seed| play(expert(seed), fresh(CONFIG, &full_pool(), seed), Some(&[]))),
    );
    let furthest = runs.iter().map(|run| run.game.state().round.0 + 1).max();
    println!("No acts: {}% won, and at best round {furthest:?}", percent(&runs, Played::is_won));
}

/// The seven hires that serve each best, which is all that come by the second boss, are found one by
/// one. It then plays whole runs for them, and is also handed them all at the second night.
#[test]
#[ignore = "takes minutes"]
fn cheap_wins_with_the_acts_that_suit_them_best() {
    for way in [Cheat::PointBlank, Cheat::TailChase, Cheat::Hugging] {
        let mut acts: Vec<ActId> = Vec::new();
        for _ in 0..7 {
            let troupe = state_at(5, &acts).troupe;
            let can_hire = |act: &&'static ActSpec| {
                troupe.has_room_for(act) && troupe.once_hired(act).stars.0 <= 3
            };
            let applause = |act: &&ActSpec| -> u64 {
                (0..12)
                    .map(|seed| {
                        cheat(way, &[&acts[..], &[act.id]].concat(), seed)
                            .game
                            .summary()
                            .score
                            .0
                            .isqrt()
                    })
                    .sum()
            };
            acts.extend(RULES.acts.iter().filter(can_hire).max_by_key(applause).map(|act| act.id));
        }
        let handed = Vec::from_iter(seeds(100).map(|seed| cheat(way, &acts, seed)));
        let pool = Vec::from_iter(state_at(1, &acts).troupe.0.iter().map(|rider| rider.act));
        let whole = |offered: &[&'static ActSpec]| {
            Vec::from_iter(
                seeds(100)
                    .map(|seed| play(cheater(way), fresh(CONFIG, offered, seed), Some(&acts))),
            )
        };
        let passed = [whole(&full_pool()), whole(&pool), handed]
            .map(|runs| percent(&runs, |run| run.has_passed_night(2)));
        println!("{way:?} with {acts:?}: seeking them, offered only them, handed them: {passed:?}");
    }
}
