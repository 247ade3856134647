use super::*;
use crate::core::{Outcome, Rules, RulesVersion};
use crate::games::duel::GAME;
use crate::games::duel::rules::{SEATS, SNAKES, TWISTS};
use crate::kit::snakes::rules::TWIST;

const BOTH: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// Plays a match in each arena in turn, and counts the first snake's wins.
fn wins(strengths: [Strength; 2], matches: u32) -> u32 {
    let standard = GAME.standard_setup();
    let first_wins = |&number: &u32| {
        let (seed, chosen) = (Seed(number), number as usize % standard.course().set.levels.len());
        let mut game = DuelGame::new(
            &Setup { course: standard.course().clone().starting_at(chosen), ..standard.clone() },
            seed,
        );
        let mut rivals = BOTH.map(|seat| DuelPilot {
            seat,
            strength: strengths[seat.index()],
            seed,
            starts_the_match: true,
        });
        let (mut inputs, mut events) = (Vec::new(), Vec::new());
        while !game.summary().is_over() {
            assert!(game.round() < 30, "match {number} does not end");
            for rival in &mut rivals {
                rival.act(&game, &mut inputs);
            }
            for input in inputs.drain(..) {
                game.input(input);
            }
            game.tick(&mut events);
            events.clear();
        }
        game.summary().outcome == Outcome::Won
    };
    (0..matches).filter(first_wins).count() as u32
}

#[test]
fn neither_side_is_favoured() {
    // Three standard deviations either way.
    assert!((170..=230).contains(&wins([Strength::Easy; 2], 400)));
}

#[test]
fn each_strength_beats_the_one_below_it() {
    assert!(wins([Strength::Fair, Strength::Easy], 20) >= 14);
    assert!(wins([Strength::Fierce, Strength::Fair], 5) >= 4);
}

#[test]
fn two_fierce_rivals_do_not_put_off_eating() {
    let mut game = DuelGame::new(&GAME.standard_setup(), Seed(1));
    let mut rivals = BOTH.map(|seat| DuelPilot {
        seat,
        strength: Strength::Fierce,
        seed: Seed(1),
        starts_the_match: true,
    });
    while game.summary().time < Ticks::seconds(15) && game.round_result().is_none() {
        let mut inputs = Vec::new();
        for rival in &mut rivals {
            rival.act(&game, &mut inputs);
        }
        for input in inputs {
            game.input(input);
        }
        game.tick(&mut Vec::new());
    }
    assert!(BOTH.iter().all(|&seat| game.board().snake_of(seat).length() >= 6));
}

#[test]
fn no_rival_sees_a_pending_turn() {
    for strength in [Strength::Easy, Strength::Fair, Strength::Fierce] {
        let mut game = DuelGame::new(&GAME.standard_setup(), Seed(3));
        let mut rivals =
            BOTH.map(|seat| DuelPilot { seat, strength, seed: Seed(3), starts_the_match: true });
        let mut compared = 0;
        while game.round_result().is_none() && compared < 60 {
            let mut inputs = Vec::new();
            rivals[1].act(&game, &mut inputs);
            if game.board().since_step() == REACTION {
                compared += 1;
                for way in Direction::ALL {
                    let (mut feint, mut answer) = (game.clone(), Vec::new());
                    feint.input(Input::down(Control::Steer(way)));
                    rivals[1].act(&feint, &mut answer);
                    assert_eq!(answer, inputs);
                }
            }
            rivals[0].act(&game, &mut inputs);
            for input in inputs {
                game.input(input);
            }
            game.tick(&mut Vec::new());
        }
        assert!(compared >= 10);
    }
}

/// A whole match, with a rival in every seat.
fn played_out(setup: &Setup, seed: Seed) -> DuelGame {
    let mut game = DuelGame::new(setup, seed);
    let (mut rivals, mut inputs) = (pilots(setup, Some(PilotName::EXPERT), seed), Vec::new());
    while !game.summary().is_over() {
        assert!(game.round() < 40, "the match on {seed:?} does not end");
        for rival in &mut rivals {
            rival.act(&game, &mut inputs);
        }
        for input in inputs.drain(..) {
            game.input(input);
        }
        game.tick(&mut Vec::new());
    }
    game
}

/// The matches that each of four seats wins, in each arena in turn.
fn party_wins(seats: [&str; 4], twists: &str, matches: u32) -> [u32; 4] {
    let (mut standard, mut wins) = (GAME.standard_setup(), [0; 4]);
    for (seat, rival) in SEATS.into_iter().zip(seats) {
        standard.options.set(seat, rival);
    }
    standard.options.set(SNAKES, "4");
    standard.options.set(TWIST, twists);
    for number in 0..matches {
        let chosen = number as usize % standard.course().set.levels.len();
        let setup =
            Setup { course: standard.course().clone().starting_at(chosen), ..standard.clone() };
        let game = played_out(&setup, Seed(number));
        wins[game.figures().number("winner") as usize - 1] += 1;
    }
    wins
}

#[test]
fn none_of_four_seats_is_favoured() {
    let wins = party_wins(["easy"; 4], "none", 400);
    // Three standard deviations either way.
    assert!(wins.iter().all(|wins| (74..=126).contains(wins)), "{wins:?}");
}

#[test]
fn the_stronger_rivals_win_a_party_under_every_twist_at_once() {
    let all = TWISTS.map(|twist| twist.name()).join(",");
    let [easy, fair, also_easy, fierce] = party_wins(["easy", "fair", "easy", "fierce"], &all, 8);
    assert!(easy + also_easy <= 1 && fierce >= fair, "{fair} and {fierce}");
}

/// Any other choice of move changes the length of a match, and so what `simulate` prints for a seed.
#[test]
fn each_rival_plays_a_seed_as_it_was_released() {
    for (rival, snakes, twists, steps) in [
        ("easy", "2", "none", 132),
        ("easy", "2", "hoops", 468),
        ("easy", "3", "none", 187),
        ("fair", "2", "none", 666),
        ("fair", "2", "hoops", 1362),
        ("fair", "3", "none", 1998),
        ("fierce", "2", "none", 1461),
        ("fierce", "2", "hoops", 2436),
        ("fierce", "3", "none", 1482),
    ] {
        let mut setup = Setup { rules_version: RulesVersion(2), ..GAME.standard_setup() };
        setup.options.set(RIVAL, rival);
        setup.options.set(SNAKES, snakes);
        setup.options.set(TWIST, twists);
        let figures = played_out(&setup, Seed(50)).figures();
        assert_eq!(figures.number("steps"), steps, "{snakes} {rival} rivals, twists: {twists}");
    }
}
