use std::collections::HashSet;

use super::best::best_line;
use super::*;
use crate::core::{Control, Direction, Input, Outcome, PilotName, Rules, Seat, Summary, Ticks};
use crate::games::sprint::GAME;
use crate::games::sprint::grade::{Grade, grade};
use crate::kit::snakes::pilot::solo_pilots;

fn start(seed: Seed) -> SoloGame {
    new(&GAME.standard_setup(), seed)
}

fn step(game: &mut SoloGame, way: Direction) {
    for input in Input::tap(Seat::FIRST, Control::Steer(way)) {
        game.input(input);
    }
    let before = game.steps();
    while game.steps() == before && !game.summary().is_over() {
        game.tick(&mut Vec::new());
    }
}

fn flown(pilot: PilotName, seed: Seed) -> Summary {
    let (mut game, mut inputs) = (start(seed), Vec::new());
    let mut pilots = solo_pilots(&GAME.standard_setup(), Some(pilot), seed);
    while !game.summary().is_over() {
        pilots[0].act(&game, &mut inputs);
        for input in inputs.drain(..) {
            game.input(input);
        }
        game.tick(&mut Vec::new());
    }
    game.summary()
}

fn drawn(count: u32) -> impl Iterator<Item = Seed> {
    (0..count).map(|number| GAME.results.draw_seed(Seed(number.wrapping_mul(2_654_435_761))))
}

/// Whether so many steps can win, by trying every move under the real rules.
fn can_be_won_in(steps: usize, seed: Seed) -> bool {
    let mut games = vec![start(seed)];
    for _ in 0..steps {
        let mut seen = HashSet::new();
        let moves = games.iter().flat_map(|game| Direction::ALL.map(|way| (game, way)));
        let moved = moves.filter(|(game, way)| game.board().destination(*way).is_ok()).map(
            |(game, way)| {
                let mut game = game.clone();
                step(&mut game, way);
                game
            },
        );
        let is_new = |game: &SoloGame| {
            let (snake, foods) = (game.board().snake(), game.board().foods());
            let cells =
                snake.segments().iter().map(|it| it.cell).chain(foods.iter().map(|it| it.cell));
            let state = (snake.heading().map(|way| way as u8), snake.length(), game.eaten_here());
            seen.insert((Vec::from_iter(cells), state, foods[0].kind as u8))
        };
        games = moved.filter(is_new).collect();
        if games.iter().any(|game| game.summary().outcome == Outcome::Won) {
            return true;
        }
        games.retain(|game| !game.summary().is_over());
    }
    false
}

#[test]
fn the_best_line_wins_in_exactly_the_best_time_and_no_pilot_is_quicker() {
    for seed in (0..300).map(Seed).chain(drawn(50)) {
        let (mut game, best) = (start(seed), best_time(seed));
        for way in best_line(seed) {
            step(&mut game, way);
        }
        assert_eq!((game.summary().outcome, game.summary().time), (Outcome::Won, best), "{seed:?}");
        for run in [PilotName::EXPERT, PilotName::FALLIBLE].map(|pilot| flown(pilot, seed)) {
            assert!(run.outcome == Outcome::Lost || run.time >= best, "{seed:?}");
        }
    }
}

/// In the first three the snake is in its own way. In the last, it gains by lying where food would.
#[test]
fn trying_every_move_finds_no_shorter_line() {
    for seed in [24_763, 338_364, 385_995, 366_226].map(Seed) {
        let steps = best_line(seed).len();
        assert!(can_be_won_in(steps, seed) && !can_be_won_in(steps - 1, seed), "{seed:?}");
    }
}

#[test]
fn drawn_seeds_differ_and_their_best_times_are_within_a_step() {
    let times: HashSet<u32> = drawn(200).map(|seed| best_time(seed).0).collect();
    assert_eq!(times, [1249, 1281].into());
    assert_eq!(drawn(200).map(|seed| seed.0).collect::<HashSet<_>>().len(), 200);
    for raw in [0, 999_999_999, 4_293_999_999, u32::MAX] {
        let seed = GAME.results.draw_seed(Seed(raw));
        assert!(GAME.results.is_fair_seed(seed) && seed.0 % 1_000_000 == raw % 1_000_000);
    }
}

#[test]
fn a_win_is_graded_by_the_time_that_it_lost_and_a_loss_is_not_graded() {
    let (seed, run) = (Seed(1), flown(PilotName::EXPERT, Seed(1)));
    let late = |ticks| grade(seed, Summary { time: best_time(seed) + Ticks(ticks), ..run });
    use Grade::{A, B, C, S};
    assert_eq!([0, 1, 128, 129, 384, 385].map(late), [S, A, A, B, B, C].map(Some));
    assert_eq!(grade(seed, Summary { outcome: Outcome::Lost, ..run }), None);
}
