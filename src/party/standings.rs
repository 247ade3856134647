//! Who is ahead in a contest.

use std::cmp::Ordering;

use super::lane::Lane;
use crate::catalogue::Figure;
use crate::core::{Outcome, RunResult, Ticks, sort_by_key};

/// An entrant's place in a race.
pub struct Standing {
    /// Which entrant, and so which lane.
    pub entrant: usize,
    /// Counted from 1. Equals share one.
    pub place: usize,
    pub result: RunResult,
}

/// The best first. One who never set off is behind all who did.
pub fn standings<'a>(lanes: impl Iterator<Item = &'a Lane>) -> Vec<Standing> {
    let runs = Vec::from_iter(lanes.map(|lane| (lane.game().results.ranking, lane.run().result())));
    let compared = Vec::from_iter(runs.iter().map(|(_, result)| timed_for_ties(result)));
    let is_idle = |entrant: usize| runs[entrant].1.summary.time == Ticks::ZERO;
    let mut standings = Vec::new();
    for (entrant, (ranking, result)) in runs.iter().enumerate() {
        let is_ahead = |&other: &usize| {
            let by_result = ranking.compare(&compared[other], &compared[entrant]);
            is_idle(other).cmp(&is_idle(entrant)).then(by_result) == Ordering::Less
        };
        let place = 1 + (0..runs.len()).filter(is_ahead).count();
        standings.push(Standing { entrant, place, result: result.clone() });
    }
    sort_by_key(&mut standings, |standing| standing.place);
    standings
}

/// Runs that go on count as equally long, or time spent away from the race would win a tie.
fn timed_for_ties(result: &RunResult) -> RunResult {
    let mut timed = result.clone();
    if !result.summary.is_over() {
        timed.summary.time = Ticks(u32::MAX);
    }
    timed
}

pub fn winners_of_race<'a>(lanes: impl Iterator<Item = &'a Lane>) -> Vec<usize> {
    let has_won = |it: &Standing| it.place == 1 && it.result.summary.time > Ticks::ZERO;
    standings(lanes).into_iter().filter(has_won).map(|it| it.entrant).collect()
}

/// The entrants who have won on a shared board. None has if a computer did.
pub fn winners_on_board(lane: &Lane, entrants: usize) -> Vec<usize> {
    let result = lane.run().result();
    let is_team = (lane.game().controls.is_team)(&lane.run().setup().options);
    let has_won = |&entrant: &usize| match is_team {
        true => result.summary.outcome == Outcome::Won,
        false => Figure::WINNER.of(&result) as usize == entrant + 1,
    };
    (0..entrants).filter(has_won).collect()
}
