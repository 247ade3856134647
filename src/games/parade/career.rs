//! Measures how fast acts open, for `scripts/bench parade`. The program itself holds none of this.

use std::collections::BTreeSet;

use super::judge::ParadeJudge;
use super::pilot::survey::trials::{Trial, fresh, newest, pilot_named};
use super::pilot::survey::{self, seeds};
use super::pilot::{PLAIN, RALLYING};
use super::rules::{RunConfig, RunState};
use crate::catalogue::{Deed, Judge};
use crate::core::{PilotName, Seed};

/// The parts of Parade's survey, each by name. A part prints its figures.
pub const PARADE_SURVEYS: [(&str, fn()); 7] = [
    ("nights", survey::first_nights),
    ("expert", survey::expert),
    ("acts", survey::early_hires),
    ("families", survey::families),
    ("challenges", survey::challenges),
    ("careers", careers),
    ("cheats", survey::cheap_wins),
];

const PLAYERS: u32 = 20;
const RUNS: u32 = 20;

/// How many acts are open after each run of a new player, as the median of some.
fn careers() {
    for name in [PLAIN, RALLYING] {
        let careers = Vec::from_iter(seeds(PLAYERS).map(|player| career(name, player)));
        let median = |run: usize| {
            let mut counts = Vec::from_iter(careers.iter().map(|career| career[run]));
            counts.sort_unstable();
            counts[counts.len() / 2]
        };
        println!(
            "{}: acts open after each run {:?}",
            name.0,
            Vec::from_iter((0..RUNS as usize).map(median))
        );
    }
}

/// The player aims at no feat, and every other run tries an open challenge that it has yet to win.
fn career(name: PilotName, player: u32) -> Vec<usize> {
    let (mut prizes, mut counts) = (BTreeSet::new(), Vec::new());
    for run in 0..RUNS {
        let (seed, pool) = (player * RUNS + run, newest().pool(|prize| prizes.contains(prize)));
        let mut challenges = newest().challenges.iter();
        let start =
            match challenges.find(|it| prizes.contains(it.opened_by) && !prizes.contains(it.id)) {
                Some(challenge) if run % 2 == 1 => RunState::new(
                    RunConfig::standard(newest()).in_challenge(challenge),
                    pool,
                    Seed(seed),
                ),
                _ => fresh(&pool, seed),
            };
        let (mut judge, mut deeds) = (ParadeJudge::default(), Vec::new());
        Trial::watch(pilot_named(name, seed), start, None, &mut |game, events| {
            judge.watch(game, events, &mut deeds)
        });
        prizes.extend(
            deeds
                .iter()
                .filter_map(|deed| if let Deed::Feat(it) = deed { Some(it.id) } else { None }),
        );
        counts.push(newest().pool(|prize| prizes.contains(prize)).len());
    }
    counts
}
