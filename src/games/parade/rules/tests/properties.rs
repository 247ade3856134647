//! Random input with random builds, in any round.

use proptest::prelude::*;

use super::*;
use crate::core::{Chance, Purpose, RulesVersion};
use crate::testing::seeded;

fn state_under(number: u8) -> impl Strategy<Value = RunState> {
    let rules = Version::of(RulesVersion(number.into()));
    let acts =
        prop::sample::subsequence(Vec::from_iter(rules.all_acts()), 0..=MOST_RIDERS).prop_shuffle();
    (any::<u32>(), 1..=16u32, 0..6usize, 0..4usize, acts, 1..=3usize).prop_map(
        move |(seed, round, level, breed, acts, stars)| {
            let config = RunConfig {
                difficulty: &rules.difficulties[level],
                snake: &rules.snakes[breed],
                house: rules.house_rules.get(seed as usize % 20).copied(),
                ..RunConfig::standard(rules)
            };
            let mut run = RunState::new(config, rules.pool(|_| true), Seed(seed));
            run.troupe.riders = acts.iter().map(|act| Rider::new(act, Stars(stars))).collect();
            if rules.shop.extras.is_some() {
                run.add_ball(BallMake::SPECIAL[seed as usize % 5]);
            }
            RunState {
                round: Round(round - 1),
                played: round - 1,
                purse: Fruit(seed % 2000),
                ..run
            }
        },
    )
}

fn any_state() -> impl Strategy<Value = RunState> {
    prop_oneof![state_under(1), state_under(2)]
}

/// Any key, but seldom one that would end play at once, so that rounds get somewhere.
fn press_something(game: &mut ParadeGame, chance: &mut Chance) {
    let way = chance.pick(&Direction::ALL);
    let is_blocked = game.ring.obstacle(game.ring.walker.facing()).is_some();
    match chance.below(600) {
        0 => game.tap(Control::Steer(way)),
        1..12 => game.tap(SPIT),
        roll if game.is_waiting()
            || (roll < 20 || is_blocked) && game.ring.obstacle(way).is_none() =>
        {
            game.tap(Control::Steer(way))
        }
        _ => game,
    };
}

fn check(before: &Ring, game: &ParadeGame, events: &[Event]) {
    let ring = &game.ring;
    let (snake, clear) = (ring.walker.covered(), Cells::ALL - ring.solid());
    for ball in &ring.balls {
        assert!(ball.corners().iter().all(|&cell| clear.has(cell)), "{ball:?} is inside something");
        assert!(
            (Multiplier::NONE..=game.state.config.version.ball.highest_multiplier)
                .contains(&ball.multiplier)
        );
    }
    assert!((snake - clear).is_empty(), "something stands on the snake");
    let litter =
        ring.foods.iter().map(|food| food.cell).chain(ring.resting_balls().map(Ball::cell));
    assert!(
        (litter.collect::<Cells>() - (clear - snake)).is_empty(),
        "something lies under something"
    );
    assert!(ring.balls.len() <= 50 && events.len() < 2000);
    if !events.contains(&Event::SnakePlaced) {
        let own = |ring: &Ring| {
            ring.mouth.len()
                + ring.antics.stolen.iter().len()
                + ring.balls.iter().filter(|it| it.kind == BallKind::Own).count()
        };
        assert_eq!(own(ring), own(before), "a ball was lost or made");
        let set = ring.wall.standing() - before.wall.standing();
        assert!((set - before.wall.coming()).is_empty(), "a brick came unannounced");
        assert!((set & Cells::around(ring.head(), 2)).is_empty());
        assert!(
            (ring.dangers.burning() - before.dangers.marked()).is_empty(),
            "fire came unannounced"
        );
    }
}

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn nothing_is_ever_where_it_should_not_be_and_every_round_ends(run in any_state()) {
        let mut chance = Chance::new(run.seed, Purpose::PILOT_ERROR, &[]);
        let (mut game, played) = (ParadeGame::of(RunState { hearts: 999, ..run.clone() }), run.played);
        while game.state.played == played {
            press_something(&mut game, &mut chance);
            let (before, score) = (game.ring.clone(), game.summary().score);
            let events = game.wait(Ticks(1));
            check(&before, &game, &events);
            let longest = game.ring.time_limit() + game.ring.ovation.map_or(Ticks::ZERO, |it| it.length);
            prop_assert!(game.summary().score >= score && game.time <= longest);
            let earned = game.ring.earned_by.iter().map(|it| u128::from(it.0));
            prop_assert!(earned.sum::<u128>() <= game.ring.applause.0.into());
        }
    }

    #[test]
    fn any_keys_in_a_shop_leave_a_sound_troupe(run in any_state(), keys in "[urdls]{0,60}") {
        let mut game = ParadeGame::of(RunState { round: Round(1), ..run });
        game.miss_round().tally().keys(&keys);
        let riders = &game.state.troupe;
        prop_assert!(riders.riders.len() <= MOST_RIDERS && game.state.hearts <= MOST_HEARTS);
        for (place, rider) in riders.riders.iter().enumerate() {
            prop_assert!(riders.place_of(rider.act.id) == Some(place) && rider.stars <= Stars::MOST);
        }
    }
}
