//! Duel: two snakes on one board, for two people or for one against a computer rival.

mod feats;
mod pilot;
pub mod rules;
mod view;

use self::rules::{DuelGame, RIVAL, Rival};
use crate::audio::Tune;
use crate::catalogue::{
    Booth, BuiltInSet, Choice, Controls, Demo, Figure, Game, GameLevels, GameOption, OptionHints,
    OptionKey, Results, Rewards, Values, assemble,
};
use crate::core::{
    Direction, GameId, OptionName, Options, Order, Outcome, PilotName, Ranking, RulesVersion,
    RunResult, Seat, Ticks,
};
use crate::gfx::Sprite;
use crate::kit::keys::{HARD_KEY, OBSTACLES_KEY, RELEASE_AND_SHOOT};
use crate::kit::snakes::help::SNAKES_HELP;
use crate::kit::snakes::levels::{MAZE_FORMAT, MAZES};
use crate::kit::snakes::rules::Maze;

pub static GAME: Game = Game {
    id: GameId::new("duel"),
    booth: Booth {
        name: "Duel",
        blurb: "Two snakes: play a friend or the computer.",
        stall: Sprite::BoothPurple,
        picture: Sprite::ShowDuel,
        tune: Tune::Duel,
        demo: Demo { order: 3, skip: Ticks::seconds(8) },
    },
    help: &[&SNAKES_HELP],
    rules_version: RulesVersion(1),
    start: |setup, seed| {
        assemble::<_, view::DuelView, feats::DuelJudge>(DuelGame::new, pilot::pilots, setup, seed)
    },
    controls: Controls {
        seats: 2,
        people,
        directions: &Direction::ALL,
        buttons: &RELEASE_AND_SHOOT,
    },
    options: &OPTIONS,
    option_hints: OptionHints::Strip,
    more_pilots: &[PilotName("easy"), PilotName("fair"), PilotName("fierce")],
    levels: Some(GameLevels {
        kind: &MAZES,
        standard: &ARENAS,
        listed: &[&ARENAS],
        order_in_files: Order::OneChosen,
        why_unplayable: |level| match Maze::of(level) {
            Maze { second_start: None, .. } => Some("needs a second @ for a duel"),
            maze => maze.is_too_tight_for_two().then_some("has a start with no room for a duel"),
        },
        can_replay: |level| Maze::of(level).second_start.is_some(),
    }),
    results: Results {
        ranking: Ranking(merit),
        brief: |result| format!("{}-{}", result.summary.score, CONCEDED.of(result)),
        score_label: "Spots",
        again_label: "Rematch",
        only_wins: Some("Beat the computer to enter the tables."),
        first_table: "easy",
        ..Results::by_score(CONCEDED, |figures| {
            format!("against {}", figures.number(CONCEDED.name))
        })
    },
    rewards: Rewards { feats: &feats::ALL, ..Rewards::FOR_WINS },
    daily: None,
};

/// The rounds that the second snake won. The score is those of the first.
const CONCEDED: Figure = Figure { name: "conceded", label: "Stripes" };

const RIVALS: [Choice; 4] = [
    Choice::new("human", "Player 2"),
    Choice::new("easy", "Easy rival"),
    Choice::new("fair", "Fair rival"),
    Choice::new("fierce", "Fierce rival"),
];

const OPTIONS: [GameOption; 2] = [
    GameOption {
        name: RIVAL,
        label: "Against",
        about: "who steers the second snake",
        values: Values::OneOf { choices: &RIVALS, default: "human", for_autopilot: Some("fair") },
        key: Some(OptionKey::InLobby(&HARD_KEY)),
    },
    GameOption {
        name: OptionName("arena"),
        label: "Arena",
        about: "the board that the match is played on",
        values: Values::Level,
        key: Some(OptionKey::InLobby(&OBSTACLES_KEY)),
    },
];

pub const ARENAS: BuiltInSet = BuiltInSet {
    id: "arenas",
    title: "Duel arenas",
    format: &MAZE_FORMAT,
    order: Order::OneChosen,
    file: include_bytes!("../../../assets/levels/arenas.toml"),
};

fn people(options: &Options) -> Vec<Seat> {
    match Rival::of(options) {
        Rival::Human => vec![Seat::FIRST, Seat::SECOND],
        Rival::Computer(_) => vec![Seat::FIRST],
    }
}

/// The fewer rounds a win conceded, the better.
fn merit(result: &RunResult) -> u64 {
    match result.summary.outcome {
        Outcome::Won => u64::MAX - u64::from(CONCEDED.of(result)),
        _ => result.summary.score.0,
    }
}
