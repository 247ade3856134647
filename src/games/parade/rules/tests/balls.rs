use super::ball::ROLL;
use super::*;

fn batted(event: &Event) -> bool {
    matches!(event, Event::Batted(..))
}

#[test]
fn it_holds_two_balls_and_spits_each_straight_ahead_at_fourteen_cells_a_second() {
    let mut stage = stage(&[]).frozen();
    assert_eq!(stage.spit().wait(119).last_ball().cell(), Cell::new(16, 15));
    stage.spit().spit();
    assert_eq!(
        (stage.flying(BallKind::Own), stage.events.last()),
        (2, Some(&Event::NothingToSpit))
    );
}

#[test]
fn a_spit_goes_the_way_of_a_turn_that_is_still_queued() {
    let mut stage = stage(&[]).frozen();
    stage.ring.steer(Up);
    assert_eq!(stage.spit().last_ball().heading(), Degrees(270));
}

#[test]
fn the_first_bounce_glances_toward_the_last_turn_and_the_next_is_a_mirror() {
    // Both end up heading right: the first by a turn to its right, which is down the screen.
    for (ways, glance) in [("ur", 140), ("dr", 220)] {
        let mut stage = stage(&[]).with_snake((18, 12), Right, 8);
        stage.walk(ways);
        let mut stage = stage.frozen();
        let bounced = |event: &Event| *event == Event::Bounced;
        assert_eq!(stage.spit().until(bounced).last_ball().heading(), Degrees(glance));
        assert_eq!(stage.until(bounced).last_ball().heading(), Degrees(360 - glance));
    }
}

#[test]
fn the_head_does_not_catch_a_ball_that_it_has_just_spat() {
    for delay in 0..STEP {
        let mut stage = stage(&[]);
        assert_eq!(stage.wait(delay + 1).spit().wait(100).flying(BallKind::Own), 1);
    }
}

#[test]
fn a_ball_flies_three_seconds_and_then_lies_still_with_no_multiplier_until_it_is_eaten() {
    let mut stage = stage(&[]).with_snake((1, 0), Right, 2).frozen();
    stage.throw((12, 9), 30, 6).wait((RULES.ball.flight + ROLL).0 - 1);
    assert_eq!((stage.last_ball().is_moving(), stage.multiplier()), (true, 6));
    assert_eq!((stage.wait(1).last_ball().is_moving(), stage.multiplier()), (false, 1));

    let mut stage = super::stage(&[]);
    stage.lay_ball((11, 15)).walk("rr");
    assert_eq!(
        (stage.ring.mouth.len(), stage.events.last()),
        (3, Some(&Event::Swallowed { was_fetched: true }))
    );
}

#[test]
fn a_bat_raises_the_multiplier_only_after_a_hit() {
    assert_eq!(stage(&[]).frozen().bat(3).multiplier(), 4);
    assert_eq!(stage(&[]).frozen().throw((5, 14), 75, 3).until(batted).multiplier(), 3);
    assert_eq!(stage(&[]).frozen().bat(99).multiplier(), 99);
}

#[test]
fn each_bat_of_a_rally_gives_less_flight() {
    let mut ball = *stage(&[]).throw((0, 0), 0, 1).last_ball();
    let flights = [(); 9].map(|()| {
        ball.has_hit = true;
        ball.take_bat();
        (ball.left - ROLL).hundredths()
    });
    assert_eq!(flights, [300, 260, 220, 180, 140, 100, 60, 20, 20]);
}

#[test]
fn a_ball_that_hits_nothing_is_batted_twice_and_then_only_turned() {
    let mut stage = stage(&[]).with_snake((22, 16), Right, 22).frozen();
    stage.throw((2, 17), 75, 1).wait(700);
    assert!(stage.count(batted) == 2 && stage.count(|it| *it == Event::Bounced) > 20);
}

#[test]
fn the_head_bats_a_ball_with_a_multiplier_and_swallows_any_other() {
    let mut stage = stage(&[]).frozen();
    assert_eq!(stage.throw((9, 13), 90, 2).until(batted).last_ball().heading(), Degrees(0));
    let mut stage = super::stage(&[]).frozen();
    stage.throw((9, 13), 90, 1).until(|it| *it == Event::Swallowed { was_fetched: false });
    assert_eq!((stage.ring.mouth.len(), stage.ring.balls.len()), (3, 0));
}

#[test]
fn a_ball_or_food_that_is_shut_in_or_in_a_dead_end_hops_out() {
    let mut stage = stage(&[(0, 1, "###"), (2, 0, "#"), (9, 0, "##.##"), (10, 1, "#.#")]).frozen();
    stage.lay_ball((0, 0)).lay(FoodKind::Fruit, (11, 0)).wait(RULES.deliveries.every.0);
    assert_eq!(
        [stage.last_ball().cell(), stage.ring.foods[0].cell],
        [Cell::new(0, 2), Cell::new(11, 2)]
    );
}
