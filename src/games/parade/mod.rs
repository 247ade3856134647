//! Parade: eat the ball, spit it at the bricks, bat it with your body, and hire circus acts.

#[cfg(any(test, feature = "survey"))]
pub mod career;
mod daily;
mod feats;
mod judge;
mod names;
mod options;
mod pages;
pub mod pilot;
pub mod rules;
mod view;

use self::options::new_game;
use crate::audio::Tune;
use crate::catalogue::{
    Booth, Controls, Demo, Figure, Game, PartyEvent, Results, Rewards, assemble,
};
use crate::core::{Edition, Fields, GameId, RulesVersion, Ticks};
use crate::gfx::Sprite;
use crate::kit::keys::SHOOT_KEY;
use crate::text::message;

pub static GAME: Game = Game {
    id: GameId::new("parade"),
    booth: Booth {
        name: message!("game" => "Parade"),
        short_name: message!("game" => "Parade"),
        is_main_attraction: true,
        blurb: message!("Spit the ball, bat it back, and hire a circus."),
        stall: Sprite::BoothGold,
        picture: Sprite::ShowParade,
        tune: Tune::Parade,
        demo: Demo { order: 0, skip: Ticks::ZERO },
    },
    help: &[
        &pages::RING,
        &pages::BRICKS,
        &pages::ACTS,
        &pages::BALLS,
        &pages::BOSSES,
        &pages::HOUSE_RULES,
    ],
    rules_version: rules::NEWEST,
    start: |setup, seed| {
        assemble::<_, view::ParadeView, judge::ParadeJudge>(new_game, pilot::pilots, setup, seed)
    },
    controls: Controls {
        buttons: &[(&SHOOT_KEY, message!("Spit, whip"))],
        ..Controls::ONE_PLAYER_STEERING
    },
    options: &options::ALL,
    option_pages: &[],
    more_pilots: &[pilot::PLAIN, pilot::CIRCLING, pilot::RALLYING],
    levels: None,
    results: Results {
        first_table: "difficulty 0",
        build: view::build_of,
        shows_time: false,
        // Translators: The highest multiplier of a run, in about fourteen letters.
        second_figure: Some(Figure { name: "multiplier", label: message!("Top multiplier") }),
        // Rules 2 score hundreds of times as much.
        edition: |_, rules| if rules == RulesVersion(1) { Edition::FIRST } else { Edition(2) },
        ..Results::by_score(ROUND, details)
    },
    rewards: Rewards {
        feats: &feats::ALL,
        tour: None,
        collection: Some(pages::PROGRAMME),
        // Three missed targets end a run in its third round.
        is_notable: |result| ROUND.of(result) > 3,
    },
    daily: Some(daily::CHALLENGE),
    party: &[PartyEvent {
        choices: &[options::DIFFICULTY, options::SNAKE],
        ..PartyEvent::race(
            message!("Parade race"),
            message!("The same boards and shops for everyone. The most applause wins."),
            5,
        )
    }],
};

const ROUND: Figure = Figure { name: "round", label: message!("Round") };

fn details(figures: &Fields) -> String {
    let round = figures.number(ROUND.name);
    match figures.texts("acts") {
        [] => format!("round {round}"),
        acts => format!("round {round}, with {}", acts.join(", ")),
    }
}
