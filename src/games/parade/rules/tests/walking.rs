use super::*;
use crate::kit::snakes::rules::GRACE;

fn bump(event: &Event) -> bool {
    *event == Event::Bumped
}

#[test]
fn the_first_step_comes_at_once_and_turns_queue() {
    let mut stage = stage(&[]);
    stage.ring.steer(Up);
    stage.ring.steer(Left);
    assert_eq!(stage.wait(1).head(), (9, 14));
    assert_eq!(stage.wait(STEP - 1).head(), (9, 14));
    assert_eq!(stage.wait(1).head(), (8, 14));
}

#[test]
fn a_brick_or_a_wall_stops_the_snake_until_it_is_steered_and_costs_every_multiplier() {
    for (bricks, x) in [(&[(12, 15, "#")][..], 11), (&[], 23)] {
        let mut stage = stage(bricks);
        stage.ring.mouth[0].multiplier = Multiplier(4);
        stage.throw((3, 3), 20, 5).until(bump);
        assert_eq!((stage.multiplier(), stage.ring.mouth[0].multiplier), (1, Multiplier::NONE));
        assert_eq!((stage.wait(2000).head(), stage.halt, stage.count(bump)), ((x, 15), None, 1));
        stage.ring.steer(Up);
        assert_eq!(stage.wait(1).head(), (x, 14));
    }
}

#[test]
fn it_goes_on_by_itself_once_the_brick_in_its_way_is_broken() {
    assert_eq!(stage(&[(10, 15, "o")]).until(bump).spit().wait(12).head(), (10, 15));
}

#[test]
fn a_late_turn_within_the_grace_is_no_bump() {
    for (late, bumps) in [(GRACE.0 - 1, 0), (GRACE.0, 1)] {
        let mut stage = stage(&[(11, 15, "o")]);
        stage.walk("r").wait(STEP + late).walk("u");
        assert_eq!(stage.count(bump), bumps);
    }
}

#[test]
fn its_own_body_is_a_crash_but_not_for_a_snake_that_has_stopped() {
    let mut stage = stage(&[]);
    stage.walk("ul").ring.steer(Down);
    assert_eq!(stage.wait(STEP + GRACE.0).halt, Some(Halt::Crashed(Mishap::OwnBody)));

    let mut stage = super::stage(&[(7, 14, "o")]);
    stage.walk("ul").until(bump).ring.steer(Down);
    assert_eq!((stage.wait(1000).halt, stage.head()), (None, (8, 14)));
}

#[test]
fn a_stopped_snake_bats_nothing() {
    let mut stage = stage(&[(10, 15, "#")]);
    stage.until(bump).throw((5, 14), 75, 1).last_ball().has_hit = true;
    assert_eq!((stage.wait(30).multiplier(), stage.count(|it| *it == Event::Bounced)), (1, 1));
}

#[test]
fn a_snake_that_is_boxed_in_waits_two_seconds_for_the_hook() {
    let mut stage = stage(&[(10, 14, "##"), (11, 15, "#"), (10, 16, "##")]);
    assert_eq!(stage.until(bump).wait(479).halt, None);
    assert_eq!(stage.wait(1).halt, Some(Halt::BoxedIn));
}

#[test]
fn fruit_adds_a_segment_and_is_counted_and_popcorn_adds_one_and_scores() {
    let mut stage = stage(&[]);
    stage.lay(FoodKind::Fruit, (10, 15)).lay(FoodKind::Popcorn, (11, 15)).walk("rr");
    assert_eq!(
        (stage.ring.walker.snake.length(), stage.ring.fruit_eaten(), stage.applause()),
        (10, Fruit(1), 40)
    );
}

#[test]
fn marked_floor_hurts_only_the_head_and_only_once_it_burns() {
    for (cell, halt) in [((9, 15), Some(Halt::Crashed(Mishap::Fire))), ((8, 15), None)] {
        let mut stage = stage(&[]).frozen();
        stage.ring.dangers.announce(Cells::one(Cell::new(cell.0, cell.1)), &mut Vec::new());
        assert_eq!(stage.wait(dangers::WARNING.0 - 1).halt, None);
        assert_eq!(stage.wait(1).halt, halt);
    }
}

#[test]
fn each_difficulty_adds_its_hardship_and_asks_for_more() {
    let at = |level: usize| RunState {
        config: RunConfig { difficulty: &RULES.difficulties[level], ..CONFIG },
        ..state_at(1, &[])
    };
    let fires =
        |level| stage_for(&at(level), &[]).frozen().wait(2000).count(|it| *it == Event::Warned);
    assert_eq!([fires(2), fires(3)], [0, 1]);
    assert_eq!([3, 4].map(|level| at(level).config.step().0), [36, 32]);
    let halts = [4, 5].map(|level| stage_for(&at(level), &[(11, 15, "o")]).wait(200).halt);
    assert_eq!(halts, [None, Some(Halt::Crashed(Mishap::Bump))]);
    assert!((0..6).map(|level| at(level).config.target(Round::FIRST)).is_sorted_by(|a, b| a < b));
    let prices = [1, 2].map(|level| Shop::new(&mut at(level)).price(ShopItem::Heart, &at(level)));
    assert_eq!(prices, [Fruit(50), Fruit(100)]);
}

#[test]
fn each_snake_has_its_own_start() {
    let starts = [0, 1, 2, 3].map(|place| {
        let snake = &RULES.snakes[place];
        let game =
            ParadeGame::of(RunState::new(RunConfig { snake, ..CONFIG }, Vec::new(), Seed(1)));
        let walker = &game.ring.walker;
        (
            walker.snake.length(),
            walker.step.0,
            game.ring.mouth.len(),
            game.state.troupe.riders.len(),
        )
    });
    assert_eq!(starts, [(8, 36, 2, 0), (16, 42, 2, 1), (7, 30, 3, 1), (8, 36, 1, 2)]);
}

#[test]
fn the_key_for_backward_does_not_set_a_stopped_snake_off_forward() {
    let mut stage = stage(&[(9, 14, "#")]);
    stage.ring.steer(Up);
    stage.until(bump).ring.steer(Left);
    assert_eq!(stage.wait(100).head(), (9, 15));
}
