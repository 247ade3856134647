//! Whose doing the applause is.

use super::*;
use ActId::*;

const BRICK: [(i32, i32, &str); 1] = [(20, 5, "o")];

fn earnings(stage: &Stage) -> [u64; 3] {
    [0, 1, 2].map(|place| stage.ring.earned_by[place].0)
}

#[test]
fn an_act_earns_what_it_adds_and_the_rest_is_the_players_own() {
    let mut stage = stage(&[Elephant, Dragon], &BRICK).frozen();
    assert_eq!((stage.hit((20, 5), 100).applause(), earnings(&stage)), (2000, [1000, 0, 0]));
}

#[test]
fn acts_that_multiply_each_other_share_the_gain() {
    let mut stage = stage(&[Elephant, Sharpshooter], &[(12, 15, "o")]).frozen();
    // Of 80, 10 would have come with no acts. Half is lost without the one, and three quarters without the other.
    assert_eq!((stage.spit().wait(60).applause(), earnings(&stage)), (80, [28, 42, 0]));
}

#[test]
fn a_brick_that_only_an_act_would_have_broken_is_all_its_own() {
    let mut stage = stage(&[WallRider], &[(11, 14, "o")]);
    assert_eq!(earnings(stage.throw((1, 1), 20, 5).walk("rr")), [50, 0, 0]);
}

#[test]
fn a_coach_takes_a_cut() {
    let mut stage = stage(&[Elephant, Coach], &BRICK).frozen();
    let [elephant, coach, _] = earnings(stage.hit((20, 5), 300));
    assert!((5990..=6000).contains(&(elephant + coach)) && coach == (elephant + coach) / 3);
}

#[test]
fn popcorn_is_the_doing_of_the_act_that_left_it() {
    let mut stage = stage(&[PopcornVendor, PopcornVendor], &BRICK);
    stage.hit((20, 5), 1).ring.balls.clear();
    stage.ring.foods.retain(|food| food.kind == FoodKind::Popcorn);
    stage.ring.foods[0].cell = stage.ring.head().toward(Right);
    assert_eq!(earnings(stage.walk("r")), [40, 0, 0]);
}

#[test]
fn a_rider_keeps_its_last_rounds_share_apart_from_its_whole() {
    let mut game = ParadeGame::of(state_at(1, &[Elephant]));
    game.state.troupe.riders[0].earned = Score(500);
    game.ring.earned_by[0] = Score(70);
    let rider = game.miss_round().tally().state.troupe.riders[0];
    assert_eq!((rider.earned, rider.last_earned), (Score(570), Score(70)));
}
