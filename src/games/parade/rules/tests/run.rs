use super::*;

fn at(round: u32) -> ParadeGame {
    ParadeGame::of(state_at(round, &[]))
}

#[test]
fn only_steering_starts_a_round_and_the_clock_runs_only_in_play() {
    let mut game = at(1);
    game.keys("s").wait(Ticks(100));
    assert!(game.is_in_lobby() && game.ring.mouth.len() == 2);
    game.win_round(10).tally().wait(Ticks(100));
    assert!(game.is_waiting() && !game.is_in_lobby());
    assert_eq!(game.summary().time, Ticks(1));
}

#[test]
fn a_won_round_banks_all_its_fruit_and_pays_for_the_time_left() {
    let mut game = at(1);
    game.ring.foods = [(10, FoodKind::Fruit), (15, FoodKind::Fruit), (16, FoodKind::Popcorn)]
        .map(|(x, kind)| Food { kind, cell: Cell::new(x, 15), by: None })
        .into();
    game.win_round(30).tally();
    assert_eq!((game.state.purse, game.summary().score), (Fruit(2 + 15), Score(300)));
    assert_eq!((game.keys("s").state.round, game.ring.walker.snake.length()), (Round(1), 8));
}

#[test]
fn a_missed_target_costs_a_heart_and_only_a_boss_is_fought_again() {
    for (round, next) in [(2, 3), (4, 4)] {
        let mut game = at(round);
        assert!(matches!(game.miss_round().tally().phase, Phase::Shop(_)));
        assert_eq!((game.keys("s").figures().number("round"), game.state.hearts), (next, 2));
    }
}

#[test]
fn a_crash_costs_a_heart_and_the_snake_starts_again_with_its_applause_its_clock_and_its_balls() {
    let mut game = at(1);
    for hearts in [2, 1, 0] {
        game.keys("dlus").ring.earned = Score(70);
        game.wait(Ticks::seconds(2));
        assert_eq!(game.state.hearts, hearts);
        if hearts > 0 {
            let ring = &game.ring;
            assert_eq!(
                (&game.phase, ring.head(), ring.mouth.len()),
                (&Phase::Ready, Cell::new(9, 15), 2)
            );
            assert_eq!((ring.earned, ring.clock), (Score(70), game.time));
        }
    }
    assert_eq!(game.summary().outcome, Outcome::Lost);
}

#[test]
fn the_last_boss_wins_the_run_which_stays_won_through_an_encore() {
    let mut bowing = at(12);
    assert!(bowing.win_round(1).wait(Ticks(1)).contains(&Event::Won));
    let mut staying = bowing.tally().clone();
    bowing.keys("ls").wait(Ticks(1));
    assert_eq!(bowing.summary().outcome, Outcome::Won);

    staying.keys("s");
    for _ in 0..3 {
        assert_eq!(staying.summary().outcome, Outcome::Unfinished);
        staying.keys("s").miss_round().tally();
    }
    assert_eq!((staying.summary().outcome, staying.figures().number("round")), (Outcome::Won, 15));
}

#[test]
fn the_targets_rise_through_the_nights_and_the_encore_without_overflowing() {
    let whole =
        |round: Round| u128::from(CONFIG.target(round).0) * if round.is_boss() { 3 } else { 1 };
    assert!((0..60).map(Round).map(whole).is_sorted_by(|one, next| one < next));
    assert_eq!(CONFIG.target(Round(4000)), Score(u64::MAX));
}
