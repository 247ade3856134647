use super::*;
use ActId::*;

const BRICK: [(i32, i32, &str); 1] = [(20, 5, "o")];

/// What is measured for a rule, and that without and with it.
fn scene(rule: HouseRule) -> (fn(&mut Stage) -> u64, [u64; 2]) {
    match rule {
        HouseRule::Pickpocket => (|it| it.ring.mouth.len() as u64, [2, 1]),
        HouseRule::StageFright => (|it| it.worth(), [20, 10]),
        HouseRule::Critics => (|it| it.hit((20, 5), 1).applause(), [20, 0]),
        HouseRule::LightsOut => (|it| it.ring.has_rule(HouseRule::LightsOut).into(), [0, 1]),
        HouseRule::Rush => (|it| it.wait(181).ring.walker.steps.into(), [6, 7]),
        HouseRule::TentPegs => {
            (|it| it.ring.booking().board(it.config).posts.has(Cell::new(12, 17)).into(), [0, 1])
        }
        HouseRule::ShortSet => (|it| it.ring.time_limit().whole_seconds().into(), [60, 45]),
        HouseRule::LeadBalls => (|it| it.spit().last_ball().flight.hundredths(), [400, 266]),
        HouseRule::Crosswind => {
            (|it| it.throw((3, 12), 270, 1).wait(60).last_ball().heading().0 as u64, [270, 280])
        }
        HouseRule::HardBricks => (|it| it.hit((20, 5), 1).broken() as u64, [1, 0]),
        HouseRule::HotFloor => (|it| it.wait(1200).ring.dangers.marked().count().into(), [0, 24]),
        HouseRule::GrowingPains => (|it| it.wait(360).ring.walker.snake.length().into(), [10, 11]),
        HouseRule::FickleCrowd => (
            |it| {
                it.ring.earned = Score(10_000);
                it.wait(240).ring.earned.0
            },
            [10_000, 9703],
        ),
    }
}

fn under(house: Option<HouseRule>) -> Stage {
    stage_for(
        &RunState { config: RunConfig { house, ..CONFIG }, ..state_at(1, &[Elephant]) },
        &BRICK,
    )
}

#[test]
fn each_house_rule_does_what_it_says() {
    for rule in HouseRule::ALL {
        let (measure, expected) = scene(rule);
        assert_eq!(
            [None, Some(rule)].map(|house| measure(&mut under(house))),
            expected,
            "{rule:?}"
        );
    }
}

#[test]
fn the_critics_applaud_while_a_batted_ball_flies() {
    assert_eq!(under(Some(HouseRule::Critics)).frozen().bat(1).hit((20, 5), 1).applause(), 40);
}

#[test]
fn tent_pegs_shut_in_no_floor_and_keep_off_the_lane_and_the_boss() {
    let config = RunConfig { house: Some(HouseRule::TentPegs), ..CONFIG };
    for (seed, round) in
        (0..30).flat_map(|seed| (0..12).map(move |round| (Seed(seed), Round(round))))
    {
        let booking = Booking::usual(round, seed, config);
        let board = booking.board(config);
        let floor = Cells::ALL - board.breakable - board.posts;
        assert!((0..24).all(|x| floor.has(Cell::new(x, 15))));
        assert_eq!(floor.reached_from(Cells::one(Cell::new(0, 15))), floor, "{}", board.name);
        assert!(booking.boss.is_none_or(|boss| (Boss::new(boss).place() - floor).is_empty()));
    }
}
