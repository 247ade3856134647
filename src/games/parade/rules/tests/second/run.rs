use super::*;
use ActId::*;

/// Leaves the shop that follows a round.
fn after_the_shop(round: u32) -> ParadeGame {
    let mut game = ParadeGame::of(state_at(round, &[]));
    game.win().keys("drs");
    game
}

#[test]
fn two_boards_are_offered_from_the_third_round_but_not_for_a_boss() {
    let offers =
        (1..9).map(|round| matches!(after_the_shop(round).phase, Phase::BoardChoice { .. }));
    assert_eq!(Vec::from_iter(offers), [false, true, false, true, true, true, false, true]);
}

#[test]
fn the_second_board_has_a_house_rule_and_pays_its_reward_only_if_it_is_won() {
    let (mut usual, mut daring) = (after_the_shop(2), after_the_shop(2));
    let [one, other] = [usual.keys("s"), daring.keys("rs")].map(|game| game.ring.booking());
    assert_ne!(usual.ring.wall.name(), daring.ring.wall.name());
    assert!(one.house.is_none() && one.reward.is_none() && other.house.is_some());
    let has_gained = |game: &ParadeGame| {
        game.state.purse.0 >= 4 + FRUIT_REWARD.0 || !game.state.vouchers.is_empty()
    };
    assert!(has_gained(daring.clone().win()) && !has_gained(daring.miss_round().tally()));
}

#[test]
fn only_eaten_fruit_is_kept_and_time_left_pays_nothing_but_a_longer_ovation() {
    let mut game = ParadeGame::of(state_at(1, &[]));
    game.ring.foods = [(10, 15), (3, 17)]
        .map(|(x, y)| Food { kind: FoodKind::Fruit, cell: Cell::new(x, y), by: None })
        .into();
    assert_eq!((game.win().state.purse, game.summary().score), (Fruit(4 + 1), Score(0)));
}

#[test]
fn what_an_act_grows_and_earns_goes_with_it_from_round_to_round() {
    let mut game = ParadeGame::of(state_at(1, &[Apprentice]));
    game.ring.earned_by[0] = Score(70);
    assert_eq!(game.figures().numbers("earned"), [70]);
    assert_eq!(
        (game.win().keys("ddrrs").ring.plain_worth(), game.figures().numbers("earned")),
        (15, &[70][..])
    );
}

#[test]
fn the_figures_name_the_bosses_met_and_where_each_heart_went() {
    let mut game = ParadeGame::of(state_at(8, &[]));
    for hearts in [3, 2] {
        game.keys("dlu").wait(Ticks::seconds(2));
        assert_eq!(game.state.hearts, hearts, "the net takes the first crash alone");
    }
    let figures = game.miss_round().tally().figures();
    assert_eq!(
        (figures.numbers("lost_in"), figures.texts("lost_to").join(" ")),
        (&[8, 8][..], "bite time".into())
    );
    assert_eq!(figures.texts("bosses").last().unwrap(), game.ring.boss.unwrap().spec.kind.stored());
    assert_eq!(figures.texts("bosses").len(), 2);
}

#[test]
fn each_round_has_a_net_at_the_first_two_difficulties() {
    let has_net = |difficulty| {
        let mut game = ParadeGame::of(RunState {
            config: RunConfig { difficulty, ..CONFIG },
            ..state_at(1, &[])
        });
        game.keys("dlu").wait(Ticks::seconds(2));
        game.win().keys("ddrrrrs").ring.has_net() && game.state.hearts == 3
    };
    assert_eq!(
        Vec::from_iter(RULES.difficulties.iter().map(has_net)),
        [true, true, false, false, false, false]
    );
}

#[test]
fn the_run_is_won_as_the_last_ovation_begins() {
    let mut game = ParadeGame::of(state_at(12, &[]));
    assert!(game.win_round(9).wait(Ticks(1)).contains(&Event::Won) && game.phase == Phase::Playing);
}

#[test]
fn a_challenge_is_one_night_with_its_troupe_and_its_house_rule_and_has_no_encore() {
    assert_eq!(RULES.challenges.len(), 10);
    for challenge in RULES.challenges {
        let mut game = ParadeGame::of(RunState::new(
            CONFIG.in_challenge(challenge),
            RULES.pool(|_| false),
            Seed(1),
        ));
        assert_eq!(ids(&game.state.troupe), Vec::from_iter(challenge.acts.iter().map(|it| it.0)));
        for _ in 0..4 {
            assert!(
                game.ring.has_rule(challenge.house) && game.state.round.night() == challenge.night
            );
            game.win().keys("ddrrrrrs");
        }
        assert_eq!(game.summary().outcome, Outcome::Won, "{}", challenge.id);
    }
}

#[test]
fn the_targets_rise_through_the_nights_and_the_encore_without_overflowing() {
    let whole =
        |round: Round| u128::from(CONFIG.target(round).0) * if round.is_boss() { 3 } else { 1 };
    assert!((0..40).map(Round).map(whole).is_sorted_by(|one, next| one < next));
    assert_eq!(CONFIG.target(Round(4000)), Score(u64::MAX));
}

#[test]
fn the_middle_difficulties_ask_more_once_the_first_night_is_over() {
    let times = |round| {
        let target = |difficulty| RunConfig { difficulty, ..CONFIG }.target(Round(round)).0;
        Vec::from_iter(RULES.difficulties.iter().map(|it| target(it) / target(CONFIG.difficulty)))
    };
    assert_eq!([times(3), times(4)], [[1, 2, 4, 8, 16, 32], [1, 5, 10, 16, 24, 32]]);
}
