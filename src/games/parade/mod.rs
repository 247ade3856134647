//! Parade: eat the ball, spit it at the bricks, bat it with your body, and hire circus acts.

mod daily;
mod feats;
mod options;
mod pages;
pub mod pilot;
pub mod rules;
mod view;

use self::options::new_game;
use crate::audio::Tune;
use crate::catalogue::{Booth, Controls, Demo, Figure, Game, Results, Rewards, assemble};
use crate::core::{Fields, GameId, Ticks, Value};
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
    help: &[&pages::RING, &pages::BRICKS, &pages::ACTS],
    rules_version: rules::NEWEST,
    start: |setup, seed| {
        assemble::<_, view::ParadeView, feats::ParadeJudge>(new_game, pilot::pilots, setup, seed)
    },
    controls: Controls {
        buttons: &[(&SHOOT_KEY, message!("Spit"))],
        ..Controls::ONE_PLAYER_STEERING
    },
    options: &options::ALL,
    option_pages: &[],
    more_pilots: &[pilot::PLAIN, pilot::CIRCLING],
    levels: None,
    results: Results { first_table: "difficulty 0", ..Results::by_score(ROUND, details) },
    rewards: Rewards {
        feats: &feats::ALL,
        tour: None,
        collection: Some(pages::PROGRAMME),
        is_notable: |result| ROUND.of(result) > 2,
    },
    daily: Some(daily::CHALLENGE),
};

const ROUND: Figure = Figure { name: "round", label: message!("Round") };

fn details(figures: &Fields) -> String {
    let round = figures.number(ROUND.name);
    match figures.get("acts") {
        Some(Value::Texts(acts)) if !acts.is_empty() => {
            format!("round {round}, with {}", acts.join(", "))
        }
        _ => format!("round {round}"),
    }
}
