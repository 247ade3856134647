use super::*;
use crate::core::Direction::{Down, Left, Right, Up};
use crate::core::{Control, Rules, Score};
use crate::kit::snakes::rules::tests::{Drive, SEED, board_with, picture};
use crate::kit::snakes::rules::{Event, FoodKind, Hazard, Maze, NORMAL_STEP, SoloGame};
use crate::testing::{assert_ranked, result};

fn sprint(text: &str) -> SoloGame {
    board_with(text, |setup| *setup = rules::on(picture(text).maze))
}

#[test]
fn sprint_has_a_fixed_speed_an_open_board_and_no_star() {
    let mut game = rules::new(&GAME.standard_setup(), SEED);
    assert!(GAME.all_controls().all(|control| matches!(control, Control::Steer(_))));
    assert_eq!(
        (game.board().step_length(), game.board().maze()),
        (NORMAL_STEP, &Maze::open(24, 18))
    );
    for way in [Up, Right, Down, Left].repeat(50) {
        game.turn(way);
        assert!(
            game.wait(NORMAL_STEP.0).iter().all(|event| !matches!(event, Event::StarAppeared(_)))
        );
    }
    assert!(game.summary().time > Ticks::seconds(20));
}

#[test]
fn sprint_keeps_one_of_each_food_out_and_the_ice_cream_adds_two() {
    let mut game = sprint(">H2*..");
    for (score, length) in [(2, 4), (3, 5)] {
        game.step();
        assert_eq!((game.summary().score, game.board().snake().length()), (Score(score), length));
        let count = |kind| game.board().foods().iter().filter(|food| food.kind == kind).count();
        assert_eq!([FoodKind::Apple, FoodKind::IceCream].map(count), [1, 1]);
    }
}

#[test]
fn sprint_is_won_at_length_eight_counting_growth_and_never_passes_it() {
    for text in [">>>>>H2", ">>>>>>H2", ">>>>>>H*"] {
        let mut game = sprint(text);
        assert_eq!(game.step().last(), Some(&Event::Won));
        assert_eq!(game.figures(), [("length", 8), ("steps", 1)].into());
    }
}

#[test]
fn sprint_is_lost_at_a_wall() {
    let mut game = sprint(">H");
    game.turn(Up);
    assert_eq!((game.hazards(), game.summary().outcome), (vec![Hazard::Wall], Outcome::Lost));
}

#[test]
fn wins_rank_by_time_ahead_of_losses_which_rank_by_length() {
    use Outcome::{Lost, Won};
    let runs = [result(Won, 7, 5), result(Won, 8, 9), result(Lost, 6, 30), result(Lost, 2, 1)];
    assert_ranked(GAME.results.ranking, &runs);
}
