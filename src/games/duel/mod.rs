//! Duel: two to four snakes on one board, each steered by a person or a computer rival.

mod feats;
mod options;
mod pilot;
pub mod rules;
mod view;

use self::rules::{Contestant, DuelGame, players};
use crate::audio::Tune;
use crate::catalogue::{
    Booth, BuiltInSet, Controls, Demo, Figure, Form, Game, GameLevels, PartyEvent, Results,
    Rewards, assemble,
};
use crate::core::{
    Direction, Edition, GameId, Options, Order, Outcome, PilotName, Ranking, RulesVersion,
    RunResult, Seat, Ticks,
};
use crate::gfx::Sprite;
use crate::kit::keys::RELEASE_AND_SHOOT;
use crate::kit::snakes::help::SNAKES_HELP;
use crate::kit::snakes::levels::{MAZE_FORMAT, MAZES};
use crate::kit::snakes::rules::Maze;
use crate::text::{Message, Text, message};

pub static GAME: Game = Game {
    id: GameId::new("duel"),
    booth: Booth {
        name: message!("game" => "Duel"),
        short_name: message!("game" => "Duel"),
        is_main_attraction: false,
        blurb: message!("Up to four snakes: play friends or the computer."),
        stall: Sprite::BoothPurple,
        picture: Sprite::ShowDuel,
        tune: Tune::Duel,
        demo: Demo { order: 3, skip: Ticks::seconds(8) },
    },
    help: &[&view::PICK_UPS_HELP, &SNAKES_HELP],
    rules_version: rules::NEWEST,
    start: |setup, seed| {
        assemble::<_, view::DuelView, feats::DuelJudge>(DuelGame::new, pilot::pilots, setup, seed)
    },
    controls: Controls {
        seats: NAMES.len() as u8,
        seat_names: &NAMES,
        people,
        add_person: rules::add_person,
        is_team: |_| false,
        directions: &Direction::ALL,
        buttons: &RELEASE_AND_SHOOT,
        has_buttons_in_play: false,
    },
    options: &options::ALL,
    option_pages: &options::PAGES,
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
        brief: |result| Text::joined([result.summary.score.0, CONCEDED.of(result).into()], "-"),
        score_label: NAMES[0],
        again_label: message!("Rematch"),
        why_unranked: |_, outcome| {
            (outcome == Outcome::Lost).then_some(message!("Beat the computer to enter the tables."))
        },
        first_table: "easy",
        // Rules 3 brought pick-ups into the tables that had none.
        edition: |_, rules| if rules < RulesVersion(3) { Edition::FIRST } else { Edition(2) },
        ..Results::by_score(CONCEDED, |figures| {
            format!("against {}", figures.number(CONCEDED.name))
        })
    },
    rewards: Rewards { feats: &feats::ALL, ..Rewards::FOR_WINS },
    daily: None,
    party: &[PartyEvent {
        name: message!("game" => "Duel"),
        blurb: message!("Up to four snakes on one board. The rest watch, and take turns."),
        form: Form::OneBoard { seat_guests: rules::seat_guests, stand_in: PilotName("fair") },
        suits: |_| true,
        presets: &[(rules::SNAKES, "4")],
        choices: &[options::ARENA, rules::SNAKES, rules::ITEMS],
    }],
};

/// Each snake is named for its pattern, which needs no colour to tell.
const NAMES: [Message; 4] = [
    message!("snake's name" => "Spots"),
    message!("snake's name" => "Stripes"),
    message!("snake's name" => "Diamonds"),
    message!("snake's name" => "Checks"),
];
/// The rounds that the other snakes won. The score is the rounds that the first snake won.
// Translators: A column's heading: the rounds that the other snakes won.
const CONCEDED: Figure = Figure { name: "conceded", label: message!("Against") };

pub const ARENAS: BuiltInSet = BuiltInSet {
    id: "arenas",
    title: message!("Duel arenas"),
    table_title: message!("Duel arenas"),
    format: &MAZE_FORMAT,
    order: Order::OneChosen,
    file: include_bytes!("../../../assets/levels/arenas.toml"),
};

fn people(options: &Options) -> Vec<Seat> {
    let seats = (0..).map(Seat).zip(players(options));
    seats.filter(|&(_, player)| player == Contestant::Person).map(|(seat, _)| seat).collect()
}

/// The fewer rounds a win conceded, the better.
fn merit(result: &RunResult) -> u64 {
    match result.summary.outcome {
        Outcome::Won => u64::MAX - u64::from(CONCEDED.of(result)),
        _ => result.summary.score.0,
    }
}
