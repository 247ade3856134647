//! The pilots at play, which also shows that our levels can be won.

use std::ops::Range;

use super::*;
use crate::catalogue::BuiltInSet;
use crate::core::{Outcome, Rules, Summary};
use crate::games::bricks::rules::tests::{game_of, game_on, level};
use crate::games::bricks::rules::{BrickDrop, BrickLevel, COLUMNS, Event, LossCause, ROWS};
use crate::games::bricks::{CARNIVAL, TOUR};

/// What a pilot made of a game.
#[derive(Debug, PartialEq)]
struct PilotRun {
    summary: Summary,
    events: Vec<Event>,
}

impl PilotRun {
    /// Plays until the game is over, or for an hour.
    fn of(mut game: BricksGame, mut pilot: BricksPilot) -> Self {
        let (mut inputs, mut events) = (Vec::new(), Vec::new());
        for _ in 0..Ticks::seconds(3600).0 {
            if game.summary().is_over() {
                break;
            }
            pilot.act(&game, &mut inputs);
            for input in inputs.drain(..) {
                game.input(input);
            }
            game.tick(&mut events);
        }
        Self { summary: game.summary(), events }
    }

    fn is_won(&self) -> bool {
        self.summary.outcome == Outcome::Won
    }

    fn count(&self, wanted: Event) -> usize {
        self.events.iter().filter(|&&event| event == wanted).count()
    }
}

fn whole(set: BuiltInSet, seed: u32) -> BricksGame {
    game_on(set.course(), Seed(seed))
}

fn expert_on(level: BrickLevel) -> PilotRun {
    PilotRun::of(game_of([level], Seed(1)), BricksPilot::expert())
}

fn novices_on_the_carnival(seeds: Range<u32>) -> Vec<PilotRun> {
    let run = |seed| PilotRun::of(whole(CARNIVAL, seed), BricksPilot::fallible(Seed(seed)));
    seeds.map(run).collect()
}

/// A row of fourteen bricks, each of which drops `power_up`.
fn row_dropping(power_up: PowerUp) -> BrickLevel {
    let drops = [[BrickDrop::Fixed(power_up); COLUMNS]; ROWS];
    BrickLevel { power_ups: true, drops, ..level("GGGGGGGGGGGGGG") }
}

#[test]
fn the_expert_wins_the_carnival() {
    for seed in 0..5 {
        assert!(PilotRun::of(whole(CARNIVAL, seed), BricksPilot::expert()).is_won());
    }
}

#[test]
fn the_expert_wins_the_tour() {
    assert!(PilotRun::of(whole(TOUR, 0), BricksPilot::expert()).is_won());
}

#[test]
fn the_fallible_pilot_usually_clears_the_carnivals_first_level_and_sometimes_all_three() {
    let runs = novices_on_the_carnival(0..20);
    assert!(runs.iter().filter(|run| run.count(Event::LevelCleared) > 0).count() >= 15);
    assert!((3..=15).contains(&runs.iter().filter(|run| run.is_won()).count()));
}

#[test]
fn the_same_seed_gives_the_same_mistakes() {
    assert!(novices_on_the_carnival(7..8) == novices_on_the_carnival(7..8));
}

#[test]
fn the_fallible_pilot_takes_a_quarter_of_a_second_to_react() {
    let (game, mut pilot) = (whole(CARNIVAL, 0), Fallible::new(Seed(0)));
    let side = Side { playfield: game.playfield(), seat: Seat::FIRST };
    let blind = (0..).take_while(|_| pilot.target(&side).is_none()).count() as u32;
    assert!((Ticks::millis(250)..Ticks::millis(300)).contains(&Ticks(blind)));
}

#[test]
fn the_expert_hits_a_lone_brick_within_three_returns() {
    for picture in ["G", "....G", ".............G"] {
        let run = expert_on(level(picture));
        assert!(run.is_won() && run.count(Event::PaddleHit) <= 3, "{picture}");
    }
}

#[test]
fn the_expert_collects_good_power_ups_and_avoids_bad_ones() {
    let caught = |power_up| expert_on(row_dropping(power_up)).count(Event::PowerUpCaught(power_up));
    assert!(caught(PowerUp::Expand) >= 8);
    assert!(caught(PowerUp::Shrink) <= 2);
}

#[test]
fn the_expert_fires_its_cannons() {
    assert!(expert_on(row_dropping(PowerUp::Blaster)).count(Event::LasersFired) > 0);
}

#[test]
fn the_expert_dodges_bombs() {
    let run = expert_on(BrickLevel { ufo: true, ..level("RRRRRRRRRRRRRR") });
    assert!(run.is_won() && run.count(Event::BombDropped) >= 3);
    assert_eq!(run.count(Event::LifeLost(LossCause::Bomb)), 0);
}

#[test]
fn help_opens_the_way_to_a_brick_that_is_walled_in_within_two_minutes() {
    let run = expert_on(level(
        "
        GWWWW
        WWWWW
        WWWWW
        WWWWW",
    ));
    assert!(run.is_won() && run.summary.time < Ticks::seconds(120));
}
