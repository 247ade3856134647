//! The autopilots try a level on a thread of their own, and say how it went.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use crate::games::{Outcome, Seed, Setup, Summary, Ticks};
use crate::runs::{Skill, Take};
use crate::view::words;

const EXPERT_TRIES: u32 = 5;
const FALLIBLE_TRIES: u32 = 10;

pub struct Audition {
    worker: Option<JoinHandle<[String; 2]>>,
    wanted: Arc<AtomicBool>,
    report: [String; 2],
}

impl Audition {
    pub fn begin(setup: Setup) -> Self {
        let wanted = Arc::new(AtomicBool::new(true));
        let still_wanted = Arc::clone(&wanted);
        let worker = std::thread::spawn(move || {
            let wins = |skill, tries| -> Vec<Summary> {
                let play = |seed| {
                    Take::by_autopilot(setup.clone(), Seed(seed), skill)
                        .play_out(|| still_wanted.load(Ordering::Relaxed))
                };
                (0..tries).map(play).filter(|summary| summary.outcome == Outcome::Won).collect()
            };
            judge(
                &wins(Skill::Expert, EXPERT_TRIES),
                wins(Skill::Fallible, FALLIBLE_TRIES).len() as u32,
            )
        });
        Self {
            worker: Some(worker),
            wanted,
            report: ["The autopilot is trying this level…".into(), "You can go on working.".into()],
        }
    }

    /// Says whether the verdict has just come.
    pub fn poll(&mut self) -> bool {
        let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) else { return false };
        self.report =
            worker.join().unwrap_or_else(|_| ["The autopilot broke down.".into(), String::new()]);
        true
    }

    pub fn report(&self) -> &[String; 2] {
        &self.report
    }
}

impl Drop for Audition {
    fn drop(&mut self) {
        self.wanted.store(false, Ordering::Relaxed);
    }
}

fn judge(expert_wins: &[Summary], fallible_wins: u32) -> [String; 2] {
    let wins = expert_wins.len() as u32;
    let total = expert_wins.iter().fold(Ticks::ZERO, |total, summary| total + summary.time);
    let first = match total.0.checked_div(wins) {
        Some(mean) => format!(
            "It can be won: the autopilot won {wins} of {EXPERT_TRIES}, in about {}.",
            words::clock(Ticks(mean))
        ),
        None => format!("It may not be winnable: the autopilot won none of {EXPERT_TRIES}."),
    };
    let difficulty = match fallible_wins {
        9.. => "Easy",
        6.. => "Fair",
        2.. => "Hard",
        _ => "Very hard",
    };
    [first, format!("{difficulty}: a fallible pilot won {fallible_wins} of {FALLIBLE_TRIES}.")]
}
