use std::collections::BTreeSet;

use super::*;

fn struck(symbols: &str, multiplier: u32) -> Stage {
    let mut stage = stage(&[(12, 5, symbols)]).frozen();
    stage.hit((12, 5), multiplier);
    stage
}

#[test]
fn applause_is_a_bricks_worth_times_the_balls_multiplier() {
    let applause = ["o", "*", "9", "A", "G", "$", "W", "/", "#"].map(|it| struck(it, 3).applause());
    assert_eq!(applause, [30, 30, 15, 30, 30, 150, 75, 30, 0]);
}

#[test]
fn a_crate_takes_two_hits_and_the_first_counts_toward_a_bat() {
    let mut stage = struck("H", 1);
    assert_eq!((stage.broken(), stage.last_ball().has_hit), (0, true));
    assert_eq!(stage.hit((12, 5), 2).applause(), 50);
}

#[test]
fn a_cracker_sets_off_its_neighbours_link_by_link_at_the_balls_multiplier() {
    let mut stage = struck("**Ho", 2);
    assert_eq!([0, 16, 16, 100].map(|ticks| stage.wait(ticks).broken()), [1, 2, 3, 3]);
    assert_eq!(stage.applause(), 90);
}

#[test]
fn a_balloon_does_not_turn_a_ball() {
    assert_eq!(["9", "o"].map(|it| struck(it, 1).last_ball().heading().0 > 180), [true, false]);
}

#[test]
fn a_bell_raises_a_gift_feeds_a_brazier_burns_and_a_mirror_splits() {
    assert_eq!(struck("A", 1).multiplier(), 2);
    assert!(struck("G", 1).ring.foods.iter().any(|food| food.kind == FoodKind::Popcorn));
    assert_eq!(struck("W", 1).ring.dangers.marked(), Cells::around(Cell::new(12, 5), 1));
    assert_eq!(struck("/", 1).flying(BallKind::Twin), 1);
}

#[test]
fn a_safe_opens_only_from_three_times_and_a_blast_is_no_way_round() {
    assert_eq!([2, 3].map(|times| struck("$", times).broken()), [0, 1]);
    assert_eq!([2, 3].map(|times| struck("*$", times).wait(20).broken()), [1, 2]);
}

#[test]
fn about_one_brick_in_four_leaves_fruit_but_never_two_close_together() {
    let fruit = |seed, bricks| {
        let mut stage =
            stage_for(&RunState { seed: Seed(seed), ..state_at(1, &[]) }, &[(0, 5, bricks)])
                .frozen();
        stage.hit((0, 5), 1).wait(250).ring.fruit_on_floor().0
    };
    assert!((80..120).contains(&(0..400).map(|seed| fruit(seed, "o")).sum::<u32>()));
    assert_eq!((0..20).map(|seed| fruit(seed, "************")).max(), Some(1));
}

#[test]
fn broken_bricks_are_announced_and_then_set_again_but_not_near_the_head() {
    let mut stage = stage(&[(5, 5, "o"), (11, 13, "o"), (14, 15, "o")]).frozen();
    for cell in stage.ring.wall.breakable().iter() {
        stage.ring.wall.remove(cell);
    }
    let (far, wall) = (Cells::one(Cell::new(5, 5)), |it: &Stage| {
        (it.ring.wall.coming(), it.ring.wall.standing())
    });
    assert_eq!(wall(stage.wait(RULES.deliveries.every.0)), (far, Cells::NONE));
    assert_eq!(wall(stage.wait(RULES.deliveries.every.0)), (Cells::NONE, far));
}

#[test]
fn no_brick_is_set_that_would_seal_off_floor() {
    for (gone, set) in [(&[(1, 0)][..], 0), (&[(1, 0), (0, 0)], 2)] {
        let corner = if set == 0 { ".o" } else { "oo" };
        let mut stage = stage(&[(0, 0, corner), (0, 1, "##")]).frozen();
        for &(x, y) in gone {
            stage.ring.wall.remove(Cell::new(x, y));
        }
        assert_eq!(stage.wait(2 * RULES.deliveries.every.0).ring.wall.breakable().count(), set);
    }
}

#[test]
fn thirty_boards_and_three_for_bosses_keep_the_lane_clear_and_shut_in_no_floor() {
    let (mut names, mut known) = (BTreeSet::new(), BTreeSet::new());
    for night in &RULES.nights {
        let boards = |ids: &[&str]| Vec::from_iter(ids.iter().map(|id| Board::with_id(id, RULES)));
        let (rounds, boss) = (boards(night.boards), boards(night.bosses[0].boards));
        assert_eq!((rounds.len(), boss.len()), (10, 1));
        assert!(
            ((boss[0].breakable | boss[0].posts) & Boss::new(&night.bosses[0]).place()).is_empty()
        );
        let before = known.len();
        for board in rounds.iter().chain(&boss) {
            let floor = Cells::ALL - board.breakable - board.posts;
            assert!((0..24).all(|x| floor.has(Cell::new(x, 15))), "{}", board.name);
            assert_eq!(floor.reached_from(Cells::one(Cell::new(0, 15))), floor, "{}", board.name);
            assert!(names.insert(board.name) && board.breakable.count() > 50);
            known.extend(Cells::ALL.iter().filter_map(|cell| Some(board.brick(cell)? as u8)));
        }
        assert!(known.len() >= before + 3, "{night:?} brings too little that is new");
    }
}

#[test]
fn a_nights_boards_differ_and_every_one_is_drawn() {
    let mut drawn = BTreeSet::new();
    for seed in (0..40).map(Seed) {
        let run: BTreeSet<_> = (0..12)
            .map(|round| Booking::usual(Round(round), seed, CONFIG).board(CONFIG).name)
            .collect();
        assert_eq!(run.len(), 12);
        drawn.extend(run);
    }
    assert_eq!(drawn.len(), 33);
}
