use std::collections::BTreeSet;

use super::*;
use ActId::*;

/// A boss with no house rule, and a snake that lies still.
fn against(kind: BossKind, acts: &[ActId], bricks: &[(i32, i32, &str)]) -> Stage {
    let mut runs =
        (0..90).map(|seed| RunState { seed: Seed(seed), ..state_at(4 + seed % 3 * 4, acts) });
    let run = runs.find(|run| run.usual_booking(run.round).boss.unwrap().kind == kind).unwrap();
    let mut booking = run.usual_booking(run.round);
    booking.house = None;
    stage_on(booking, &run, bricks).frozen()
}

impl Stage {
    /// Waits for an event, with the fire kept out.
    #[track_caller]
    fn unburnt_until(&mut self, is_wanted: impl Fn(&Event) -> bool) -> &mut Self {
        let seen = self.events.len();
        for _ in 0..5000 {
            self.ring.dangers = Dangers::default();
            if self.wait(1).events[seen..].iter().any(&is_wanted) {
                return self;
            }
        }
        panic!("it never came: {:?}", &self.events[seen..]);
    }

    fn strike_boss(&mut self) -> &mut Self {
        let Cell { x, y } = self.ring.boss.unwrap().centre;
        self.hit((x, y + 1), 1)
    }
}

#[test]
fn applause_hurts_a_boss_at_once_and_what_is_left_over_goes_to_its_next_heart() {
    for (multiplier, hearts, earned) in
        [(9, Some(3), 90), (13, Some(2), 30), (25, Some(1), 50), (40, None, 100)]
    {
        let mut stage = against(BossKind::Cannon, &[], &[(20, 9, "o")]);
        stage.ring.target = Score(100);
        let ring = &stage.hit((20, 9), multiplier).ring;
        assert_eq!((ring.boss.map(|it| it.hearts), ring.earned.0), (hearts, earned));
        assert_eq!(
            (ring.applause.0, ring.ovation.is_some()),
            (10 * u64::from(multiplier), hearts.is_none())
        );
    }
}

#[test]
fn a_shell_that_meets_the_snake_flies_back_and_scores_on_baron_boom() {
    let mut stage = against(BossKind::Cannon, &[], &[]);
    stage.unburnt_until(|event| matches!(event, Event::ShellReturned(_)));
    assert_eq!(stage.unburnt_until(|event| *event == Event::BossHit).applause(), 8 * 30);
}

#[test]
fn the_magpie_steals_any_ball_but_the_last_and_a_hit_brings_it_back_with_more() {
    let mut stage = against(BossKind::Magpie, &[], &[]);
    assert_eq!(stage.unburnt_until(|event| *event == Event::Stolen).ring.mouth.len(), 1);
    let held = Vec::from_iter(stage.strike_boss().ring.mouth.iter().map(|it| it.multiplier.0));
    assert_eq!(held, [1, 16]);

    let mut stage = against(BossKind::Magpie, &[], &[]);
    stage.ring.mouth.truncate(1);
    assert!(!stage.unburnt_until(|event| *event == Event::BossLanded).has_seen(Event::Stolen));
}

#[test]
fn what_springheel_lands_near_scores() {
    let mut stage = against(BossKind::Jack, &[], &[(12, 12, "ooooo")]);
    assert_eq!(stage.unburnt_until(|event| *event == Event::BossLanded).applause(), 40);
}

#[test]
fn the_hypnotist_puts_acts_to_sleep_until_he_is_hit_or_a_bat_lands_on_their_seat() {
    let asleep = || {
        let mut stage = against(BossKind::Hypnotist, &[Elephant], &[]);
        assert_eq!(stage.unburnt_until(|event| *event == Event::FellAsleep).worth(), 10);
        stage
    };
    assert_eq!(
        [asleep().strike_boss().worth(), asleep().bat_on(0).worth(), asleep().bat_on(1).worth()],
        [20, 30, 10]
    );
}

#[test]
fn the_carousel_draws_balls_in() {
    let mut stage = against(BossKind::Carousel, &[], &[]);
    assert_eq!(stage.throw((3, 1), 0, 1).wait(100).last_ball().heading(), Degrees(20));
}

#[test]
fn bricks_are_worth_three_times_as_much_in_the_limelight_which_then_burns_and_moves() {
    let stage = against(BossKind::Limelight, &[], &[]);
    let (centre, lit) = stage.ring.boss.unwrap().spotlight().unwrap();
    assert_eq!(stage.worth(), 10);
    let mut stage = stage.with_snake((centre.x, centre.y), Right, 3).frozen();
    assert_eq!(stage.worth(), 30);
    assert_eq!(
        (stage.until(|it| *it == Event::Warned).ring.dangers.marked(), stage.worth()),
        (lit, 10)
    );
}

#[test]
fn each_night_has_two_bosses_each_on_two_sound_boards_and_with_a_house_rule() {
    let mut met = BTreeSet::new();
    for (seed, round) in (0..60).flat_map(|seed| [3, 7, 11].map(|round| (Seed(seed), Round(round))))
    {
        let booking = Booking::usual(round, seed, CONFIG);
        let (board, boss) = (booking.board(CONFIG), Boss::new(booking.boss.unwrap()));
        let floor = Cells::ALL - board.breakable - board.posts;
        assert!((0..24).all(|x| floor.has(Cell::new(x, 15))), "{}", board.name);
        assert_eq!(floor.reached_from(Cells::one(Cell::new(0, 15))), floor, "{}", board.name);
        assert!(
            (boss.place() - floor).is_empty() && board.breakable.count() > 50,
            "{}",
            board.name
        );
        assert!(
            booking.house.is_some()
                && booking == Booking::of_boss(Round(round.0 - 3), seed, CONFIG)
        );
        met.insert((round.night(), boss.spec.kind.stored(), board.name));
    }
    let bosses = BTreeSet::from_iter(met.iter().map(|&(night, boss, _)| (night, boss)));
    assert_eq!((bosses.len(), met.len()), (6, 12));
}

#[test]
fn no_boss_has_the_house_rule_of_the_one_before() {
    for seed in (0..200).map(Seed) {
        let rules =
            [3, 7, 11, 15, 19].map(|round| Booking::of_boss(Round(round), seed, CONFIG).house);
        assert!(rules.is_sorted_by(|one, next| one != next && next.is_some()), "{seed:?}");
    }
}
