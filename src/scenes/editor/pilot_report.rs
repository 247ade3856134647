//! The autopilots try a level in the background, and say how it went.

use crate::core::{Background, Outcome, PilotName, Runner, Seed, Summary, Ticks};
use crate::runs::{RunPlan, Simulation};
use crate::text::{Text, text};
use crate::ui::words;

const EXPERT_TRIES: u32 = 5;
const FALLIBLE_TRIES: u32 = 10;

pub struct PilotReport {
    /// Each try's pilot and result, while more are to come.
    tries: Option<Background<(PilotName, Summary)>>,
    results: Vec<(PilotName, Summary)>,
}

impl PilotReport {
    pub fn begin(plan: RunPlan, runner: &dyn Runner) -> Self {
        let tries = |pilot, count| (0..count).map(move |seed| (pilot, Seed(seed)));
        let all = tries(PilotName::EXPERT, EXPERT_TRIES)
            .chain(tries(PilotName::FALLIBLE, FALLIBLE_TRIES));
        let steps = all.flat_map(move |(pilot, seed)| {
            let mut playing = Some(Simulation::new(&plan, pilot, seed));
            std::iter::from_fn(move || {
                let end = playing.as_mut()?.step();
                playing.take_if(|_| end.is_some());
                Some(end.map(|summary| (pilot, summary)))
            })
        });
        Self { tries: Some(Background::start(runner, steps)), results: Vec::new() }
    }

    /// Says whether the verdict has just come.
    pub fn poll(&mut self) -> bool {
        let Some(tries) = &mut self.tries else { return false };
        self.results.extend(std::iter::from_fn(|| tries.poll()));
        self.tries.take_if(|tries| tries.has_ended()).is_some()
    }

    pub fn lines(&self) -> [Text; 2] {
        let wins = |wanted| -> Vec<Summary> {
            let is_win = |&&(pilot, summary): &&(_, Summary)| {
                pilot == wanted && summary.outcome == Outcome::Won
            };
            self.results.iter().filter(is_win).map(|&(_, summary)| summary).collect()
        };
        if self.tries.is_some() {
            [text!("The autopilot is trying this level…"), text!("You can go on working.")]
        } else if self.results.len() < (EXPERT_TRIES + FALLIBLE_TRIES) as usize {
            [text!("The autopilot broke down."), Text::NONE]
        } else {
            judge(&wins(PilotName::EXPERT), wins(PilotName::FALLIBLE).len() as u32)
        }
    }
}

fn judge(expert_wins: &[Summary], fallible_wins: u32) -> [Text; 2] {
    let wins = expert_wins.len() as u32;
    let total = expert_wins.iter().fold(Ticks::ZERO, |total, summary| total + summary.time);
    let first = match total.0.checked_div(wins) {
        Some(mean) => text!(
            "It can be won: the autopilot won {wins} of {tries}, in about {time}.",
            wins = wins,
            tries = EXPERT_TRIES,
            time = words::clock(Ticks(mean)),
        ),
        None => text!(
            "It may not be winnable: the autopilot won none of {tries}.",
            tries = EXPERT_TRIES
        ),
    };
    let difficulty = match fallible_wins {
        9.. => text!("level" => "Easy"),
        6.. => text!("level" => "Fair"),
        2.. => text!("level" => "Hard"),
        _ => text!("level" => "Very hard"),
    };
    let second = text!(
        "{difficulty}: a fallible pilot won {wins} of {tries}.",
        difficulty = difficulty,
        wins = fallible_wins,
        tries = FALLIBLE_TRIES,
    );
    [first, second]
}
