//! The pilots, and what they show about the balance. `docs/autopilots.md` has the full figures.

use super::survey::trials::{
    DRUMMING, Trial, first_pool, fresh, full_pool, newest, percent, trials,
};
use super::*;
use crate::games::parade::rules::{RunConfig, RunState};

#[test]
fn circling_does_not_get_through_the_first_night() {
    let runs = trials(CIRCLING, &full_pool(), 0..20, None);
    assert_eq!(percent(&runs, |run| run.has_passed_night(1)), 0);
}

#[test]
fn a_plain_player_mostly_passes_the_first_night_and_sometimes_wins_with_the_first_acts() {
    let (pool, runs) = (first_pool().len(), trials(PLAIN, &first_pool(), 0..30, None));
    let (passed, won) =
        (percent(&runs, |run| run.has_passed_night(1)), percent(&runs, Trial::is_won));
    assert!(pool == 23 && passed >= 80 && (5..=30).contains(&won), "{passed} {won}");
}

#[test]
fn a_timed_whip_does_better_than_drumming() {
    let rounds = |name| -> u32 {
        let runs = trials(name, &full_pool(), 0..30, Some(&[]));
        runs.iter().map(|run| run.game.state().round.0).sum()
    };
    assert!(rounds(RALLYING) > rounds(DRUMMING).max(rounds(PLAIN)));
}

#[test]
fn a_beginner_clears_the_first_round_with_any_snake() {
    for snake in newest().snakes {
        let config = RunConfig { snake, ..fresh(&[], 0).config };
        let runs = Vec::from_iter((0..20).map(|seed| {
            let start = RunState { hearts: 2, ..RunState::new(config, full_pool(), Seed(seed)) };
            Trial::play(ParadePilot::named(PilotName::FALLIBLE, Seed(seed)), start, Some(&[]))
        }));
        let cleared = percent(&runs, |run| run.has_won_first_round);
        assert!(cleared >= 90, "{:?}: {cleared}", snake.breed);
    }
}

#[test]
fn the_expert_wins_but_not_without_acts() {
    let wins = |wanted| trials(PilotName::EXPERT, &full_pool(), 1..2, wanted)[0].is_won();
    assert_eq!([wins(None), wins(Some(&[]))], [true, false]);
}
