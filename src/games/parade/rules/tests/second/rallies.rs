//! Batting, the whip, seats and the ovation.

use super::*;
use crate::games::parade::rules::ball::HeldBall;
use crate::kit::geometry::Fixed;
use ActId::*;

const BRICK: [(i32, i32, &str); 1] = [(20, 5, "o")];
const CRACK: u32 = Ticks::millis(200).0;

/// An empty mouth, and a ball that has hit something and is some cells above the tail.
fn incoming(cells_off: i32) -> Stage {
    let mut stage = stage(&[], &BRICK).frozen();
    stage.ring.mouth.clear();
    stage.throw((1, 15 - cells_off), 90, 1).last_ball().has_hit = true;
    stage
}

fn whipped(event: &Event) -> bool {
    matches!(event, Event::Whipped(_))
}

#[test]
fn a_ball_leaves_at_fourteen_cells_a_second_and_comes_back_at_nine() {
    let mut stage = stage(&[], &[]).frozen();
    assert_eq!(stage.spit().wait(119).last_ball().cell(), Cell::new(16, 15));
    let from = stage.until(|event| *event == Event::Bounced).last_ball().at;
    let flown = stage.wait(120).last_ball().at - from;
    assert!(flown.is_within(Fixed::px(64)) && !flown.is_within(Fixed::px(62)), "{flown:?}");
}

#[test]
fn any_touch_renews_the_flight_and_only_one_after_a_hit_raises_the_multiplier_or_fires_an_act() {
    for (has_hit, multiplier) in [(false, 1000), (true, 1004)] {
        for cell in [(1, 14), (9, 14)] {
            let mut stage = stage(&[TrapezeArtist], &[]).frozen();
            let ball = stage.throw(cell, 90, 1000).last_ball();
            (ball.has_hit, ball.left) = (has_hit, Ticks(200));
            stage.until(|event| matches!(event, Event::Batted(..)));
            assert_eq!(
                (stage.multiplier(), stage.last_ball().left.whole_seconds()),
                (multiplier, 4)
            );
        }
    }
}

#[test]
fn everything_scores_at_the_best_multiplier_in_the_air() {
    assert_eq!(stage(&[], &BRICK).frozen().throw((1, 1), 20, 7).hit((20, 5), 1).applause(), 70);
}

#[test]
fn a_bump_halves_a_multiplier() {
    let mut stage = stage(&[], &[(11, 15, "#")]);
    assert_eq!(stage.throw((3, 3), 20, 9).until(|it| *it == Event::Bumped).multiplier(), 5);
}

#[test]
fn a_balls_path_is_where_it_then_flies_until_it_bounces() {
    for house in [None, Some(HouseRule::Crosswind)] {
        let run = RunState { config: RunConfig { house, ..CONFIG }, ..state_at(1, &[]) };
        let mut stage = stage_for(&run, &[(10, 8, "oooooooooooooo")]).frozen();
        let ball = *stage.throw((5, 13), 315, 1).last_ball();
        let path = stage.ring.path_of(ball);
        let flown = Vec::from_iter(path.iter().map(|_| stage.wait(1).last_ball().at));
        assert!(path.len() > 80 && flown == path && stage.broken() == 0);
        assert_eq!(stage.wait(1).broken(), 1);
    }
}

#[test]
fn a_stopped_ball_rolls_four_cells_toward_the_head_after_two_seconds() {
    let mut stage = stage(&[], &[]).frozen();
    stage.lay_ball((9, 3));
    assert_eq!([479, 1, 2000].map(|ticks| stage.wait(ticks).last_ball().cell().y), [3, 4, 7]);
}

#[test]
fn a_stopped_ball_keeps_half_its_multiplier_for_three_seconds_and_then_what_acts_keep() {
    for (acts, kept) in [(&[][..], [11, 1]), (&[SwordSwallower], [21, 21])] {
        let mut stage = stage(acts, &[]).frozen();
        stage.throw((20, 2), 200, 21).last_ball().left = Ticks(1);
        assert_eq!([720, 1].map(|ticks| stage.wait(ticks).multiplier()), kept);
    }
}

#[test]
fn a_whip_is_a_bat_with_two_more_that_flies_at_the_nearest_brick() {
    let mut stage = incoming(3);
    stage.ring.press();
    assert_eq!(stage.until(whipped).multiplier(), 4);
    assert_eq!(stage.until(|it| matches!(it, Event::Broke(..))).applause(), 40);
}

#[test]
fn a_whip_may_come_a_little_early_or_a_little_late_and_is_worth_the_same() {
    // The ball is in reach from tick 77, and meets the body in tick 90.
    let worth = [20, 35, 80, 110, 125].map(|ticks| {
        let mut stage = incoming(6);
        stage.wait(ticks).ring.press();
        stage.wait(CRACK + 1).count(whipped) as u32 * stage.multiplier()
    });
    assert_eq!(worth, [0, 4, 4, 4, 0]);
}

#[test]
fn a_miss_leaves_the_snake_limp_and_then_it_bats_again() {
    let mut stage = incoming(8);
    stage.ring.press();
    stage.until(|event| *event == Event::WentLimp).ring.press();
    assert_eq!(
        (stage.until(|it| *it == Event::Bounced).multiplier(), stage.count(whipped)),
        (1, 0)
    );
    stage.wait(Ticks::seconds(1).0).ring.balls.clear();
    assert_eq!(stage.bat(1).multiplier(), 2);
}

#[test]
fn with_no_ball_in_the_air_a_press_is_no_miss() {
    let mut stage = incoming(8);
    stage.last_ball().left = Ticks::ZERO;
    assert!(!stage.spit().wait(200).has_seen(Event::WentLimp));
}

#[test]
fn a_press_too_many_after_the_last_spit_is_forgiven_and_a_spit_whips_too() {
    let mut stage = stage(&[], &BRICK).frozen();
    stage.spit().spit().ring.press();
    assert!(!stage.wait(200).has_seen(Event::WentLimp));

    let mut stage = incoming(1);
    stage.ring.mouth.push(HeldBall::new(BallMake::Plain));
    assert_eq!((stage.spit().count(whipped), stage.multiplier()), (1, 4));
}

#[test]
fn a_bat_on_a_seat_fires_that_act_or_doubles_one_that_is_always_at_work() {
    let acts = [Barker, StuntRider];
    assert_eq!(
        [0, 1, 2].map(|place| stage(&acts, &[]).frozen().bat_on(place).worth()),
        [27, 40, 25]
    );
    let mut stage = stage(&acts, &[]).frozen();
    stage.bat_on(1).ring.balls.clear();
    assert_eq!([1190, 20].map(|ticks| stage.wait(ticks).worth()), [40, 25]);
}

#[test]
fn every_act_answers_a_bat_on_its_seat() {
    for act in RULES.all_acts() {
        let ahead = if act.id == Elephant { StuntRider } else { Elephant };
        let mut stage = stage(&[ahead, act.id], &BRICK).frozen();
        stage.bat_on(1);
        assert!(
            stage.has_seen(Event::Acted(1)) || stage.ring.is_cued(1) || stage.ring.is_cued(0),
            "{:?}",
            act.id
        );
    }
}

#[test]
fn each_special_ball_does_what_the_shop_says() {
    let spat = |make, bricks| {
        let mut stage =
            stage_for(&RunState { balls: vec![make], ..state_at(1, &[]) }, bricks).frozen();
        stage.spit();
        stage
    };
    let line = &[(12, 15, "oooooo")][..];
    let broken = [BallMake::Plain, BallMake::Iron, BallMake::CherryBomb]
        .map(|it| spat(it, line).wait(90).broken());
    assert_eq!(broken, [1, 3, 2]);
    assert_eq!(spat(BallMake::Golden, &[]).worth(), 15);
    assert_eq!(spat(BallMake::Beach, &[]).last_ball().left.whole_seconds(), 8);
    let mut stage = incoming(1);
    stage.last_ball().make = BallMake::Rubber;
    assert_eq!(stage.wait(30).multiplier(), 3);
}

#[test]
fn an_ovation_lasts_six_seconds_and_a_quarter_of_the_time_left_up_to_fifteen() {
    let lengths = [0, 12, 36, 55].map(|left| {
        let mut stage = stage(&[], &[]).frozen();
        stage.ring.clock = Ticks::seconds(60 - left) - Ticks(1);
        let began = stage.meet_target().ring.clock;
        (stage.wait(5000).halt, (stage.ring.clock - began).whole_seconds())
    });
    assert_eq!(lengths, [6, 9, 15, 15].map(|seconds| (Some(Halt::Won), seconds)));
}

#[test]
fn nothing_hurts_in_an_ovation_and_no_ball_stops() {
    let config = RunConfig {
        difficulty: &RULES.difficulties[5],
        house: Some(HouseRule::HotFloor),
        ..CONFIG
    };
    let mut stage = stage_for(&RunState { config, ..state_at(1, &[]) }, &[(20, 5, "WWW")]);
    stage.ring.dangers.announce(Cells::ALL, &mut Vec::new());
    stage.lay_ball((3, 3)).throw((5, 5), 20, 9).meet_target().walk("uldd").wait(3000);
    assert_eq!((stage.halt, stage.ring.walker.is_stopped), (None, true));
    assert!(stage.ring.balls.iter().all(Ball::is_moving) && stage.ring.best_multiplier().0 >= 9);
}

#[test]
fn two_four_and_eight_times_the_target_each_pay_fruit_and_two_more_seconds() {
    let prizes = [1_999_999, 2_000_000, 4_000_000, 8_000_000, u64::MAX].map(|applause| {
        let mut stage = stage(&[], &[]).frozen();
        stage.meet_target().ring.applause = Score(applause);
        (
            stage.wait(9).ring.fruit_for_ovation().0,
            stage.ring.ovation.unwrap().length.whole_seconds(),
        )
    });
    assert_eq!(prizes, [(0, 15), (2, 17), (4, 19), (7, 21), (7, 21)]);
}

#[test]
fn the_greatest_numbers_stop_at_their_limits() {
    let mut run = state_at(1, &[Apprentice, EscapeArtist, Bandleader, Mime, SwordSwallower]);
    for rider in &mut run.troupe.riders {
        rider.growth = u32::MAX;
    }
    let mut stage = stage_for(&run, &[(19, 5, "ooo")]).frozen();
    stage.bat(u32::MAX).hit((20, 5), 1).hit((19, 5), 1).wait(2000);
    assert_eq!(stage.applause(), u64::MAX);
}

#[test]
fn a_boomerang_comes_back_again_after_a_whip_but_not_after_a_bat() {
    let recalls = |is_whipped: bool| {
        let mut stage = stage(&[BoomerangThrower], &BRICK).frozen();
        stage.ring.mouth.clear();
        let ball = stage.throw((1, 14), 90, 1).last_ball();
        (ball.has_hit, ball.has_tired) = (true, true);
        if is_whipped {
            stage.ring.press();
        }
        stage.until(|event| matches!(event, Event::Batted(..) | Event::Whipped(_)));
        stage.last_ball().left = ball::ROLL + Ticks(1);
        stage.wait(1).count(|event| *event == Event::Acted(0))
    };
    assert_eq!([recalls(false), recalls(true)], [0, 1]);
}

#[test]
fn a_board_that_is_nearly_bare_pays_once_and_comes_back_whole() {
    let rows = [1, 4, 7, 10].map(|y| (8, y, "oooooooooo"));
    for (left, multiplier, sweeps, standing) in [(11, 1, 0, 11 + 18), (10, 6, 1, 40)] {
        let mut stage = stage(&[], &rows).frozen();
        for cell in stage.ring.wall.breakable().iter().skip(left) {
            stage.ring.wall.remove(cell);
        }
        let flight = &mut stage.throw((1, 12), 90, 1).last_ball().left;
        *flight = Ticks::seconds(9);
        stage.wait(2 * RULES.deliveries.every.0);
        let found = (stage.multiplier(), stage.count(|event| *event == Event::CleanSweep));
        assert_eq!((found, stage.ring.wall.breakable().count()), ((multiplier, sweeps), standing));
    }
}
