//! Sprint: a race to length 8.

mod feats;
mod grade;
pub mod rules;
#[cfg(test)]
mod tests;
mod view;

use self::rules::{WINNING_LENGTH, best_time};
use crate::audio::Tune;
use crate::catalogue::{
    Booth, Controls, DailyChallenge, Demo, Game, PartyEvent, Results, Rewards, Target, assemble,
};
use crate::core::{Edition, GameId, Outcome, Ranking, RulesVersion, RunResult, Ticks};
use crate::gfx::Sprite;
use crate::kit::snakes::help::SNAKES_HELP;
use crate::kit::snakes::pilot::solo_pilots;
use crate::kit::snakes::rules::NORMAL_STEP;
use crate::kit::snakes::view::SoloView;
use crate::kit::snakes::{LENGTH, SOLO_RESULTS};
use crate::text::{Text, message, text};
use crate::ui::words;

pub static GAME: Game = Game {
    id: GameId::new("sprint"),
    booth: Booth {
        name: message!("game" => "Sprint"),
        short_name: message!("game" => "Sprint"),
        is_main_attraction: false,
        blurb: message!("A race to length 8, timed to the hundredth."),
        stall: Sprite::BoothBlue,
        picture: Sprite::ShowSprint,
        tune: Tune::Sprint,
        demo: Demo { order: 4, skip: Ticks::ZERO },
    },
    help: &[&SNAKES_HELP],
    rules_version: RulesVersion(1),
    start: |setup, seed| {
        type SprintView = SoloView<view::SprintScreen>;
        assemble::<_, SprintView, feats::SprintJudge>(rules::new, solo_pilots, setup, seed)
    },
    controls: Controls::ONE_PLAYER_STEERING,
    options: &[],
    option_pages: &[],
    more_pilots: &[],
    levels: None,
    results: Results {
        ranking: Ranking(merit),
        brief,
        clock: words::seconds,
        edition: |_, _| Edition(2),
        pick_seed: Some(rules::fair_seed),
        ..SOLO_RESULTS
    },
    rewards: Rewards { feats: &feats::ALL, ..Rewards::FOR_WINS },
    daily: Some(DailyChallenge {
        setup: |setup, _| setup,
        describe: |_, seed| {
            let seconds = words::seconds(best_time(seed));
            text!("The best possible time is {seconds} s", seconds = seconds)
        },
        targets: |_, seed| {
            let best = best_time(seed);
            STEPS_LOST_FOR_MEDALS
                .map(|steps| Target::WinWithin(best + Ticks(steps * NORMAL_STEP.0)))
        },
    }),
    party: &[PartyEvent::race(
        message!("Sprint race"),
        message!("The same fruit for everyone. The quickest to length 8 wins."),
        1,
    )],
};

/// The most that a day's bronze, silver and gold may lose against the best possible time.
const STEPS_LOST_FOR_MEDALS: [u32; 3] = [24, 4, 0];

/// Wins rank by time, ahead of losses, which rank by length.
fn merit(result: &RunResult) -> u64 {
    if result.summary.outcome == Outcome::Won { u64::MAX } else { LENGTH.of(result).into() }
}

fn brief(result: &RunResult) -> Text {
    match result.summary.outcome {
        Outcome::Won => words::in_seconds(result.summary.time),
        _ => text!("{length} of {goal}", length = LENGTH.of(result), goal = WINNING_LENGTH),
    }
}
