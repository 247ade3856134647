//! The gifts that the Carnival does not have, and LBreakout's timings.

use super::PowerUp::*;
use super::*;

fn caught(events: &[Event]) -> Vec<PowerUp> {
    let kind = |event: &Event| match event {
        Event::PowerUpCaught(power_up) => Some(*power_up),
        _ => None,
    };
    events.iter().filter_map(kind).collect()
}

fn theirs() -> BricksGame {
    idling_under(PowerRules::LBreakout, "G")
}

#[test]
fn each_timer_runs_as_long_as_lbreakouts_does() {
    let timers: [(&[PowerUp], u32); 4] = [
        (&[Jackpot, Fast, Slow, Grab, Magnet, Jinx, Blackout, Vanish], 20),
        (&[Net, Rocket, Dizzy, Sponge], 10),
        (&[Through, Blaster], 5),
        (&[Freeze], 1),
    ];
    for (kinds, seconds) in timers {
        for &kind in kinds {
            let mut game = theirs();
            game.catch(kind);
            let began = game.time;
            game.run_to(Event::PowerUpEnded(kind));
            assert_eq!(game.time - began, Ticks::seconds(seconds), "{kind:?}");
        }
    }
}

#[test]
fn a_second_catch_adds_to_the_timer_under_lbreakouts_rules_and_restarts_it_under_ours() {
    for (mut game, seconds) in [(theirs(), 19), (idling("G"), 10)] {
        game.catch(Net);
        game.run(Ticks::seconds(1) - TICK);
        game.catch(Net);
        assert_eq!(game.time_left(Net), Some(Ticks::seconds(seconds)));
    }
}

#[test]
fn under_lbreakouts_rules_sizes_last_until_a_life_is_lost_and_have_limits() {
    let mut game = theirs();
    for (kind, width) in [(Expand, 100), (Shrink, 40)] {
        for _ in 0..9 {
            game.catch(kind);
        }
        game.run(Ticks::seconds(30));
        assert_eq!(game.playfield.paddles[0].width(), width);
    }
    game.lose_ball();
    game.run(REST_AFTER_LOST_LIFE);
    assert_eq!(game.playfield.paddles[0].width(), 60);
}

#[test]
fn under_lbreakouts_rules_a_ball_is_of_one_kind_at_a_time() {
    for (mut game, timers) in [(theirs(), 1), (idling("G"), 3)] {
        for kind in [Through, Sponge, Rocket] {
            game.catch(kind);
        }
        assert_eq!(game.playfield.powers.timers().len(), timers);
        assert!(game.playfield.powers.has(Rocket));
    }
}

#[test]
fn coins_are_worth_from_40_to_2000() {
    for (worth, points) in (0..).zip([40, 100, 200, 400, 1000, 2000]) {
        let mut game = idling("G");
        game.catch(Coin(worth));
        assert_eq!(game.score, Score(points));
    }
}

#[test]
fn under_a_jackpot_a_brick_with_no_drop_of_its_own_drops_a_coin() {
    let mut level = holding(BrickDrop::Nothing, "GG.G");
    level.drops[0][1] = BrickDrop::Fixed(Shrink);
    let mut game = start(level);
    game.park_ball();
    game.catch(Jackpot);
    for column in 0..2 {
        game.hit(column, 0);
    }
    let falling = Vec::from_iter(game.playfield.capsules.iter().map(|it| it.power_up));
    assert_eq!(falling, [Coin(2), Shrink]);
}

#[test]
fn a_life_is_given_up_to_ten() {
    let mut game = idling("G");
    for lives in [6, 7, 8, 9, 10, 10] {
        game.catch(Life);
        assert_eq!(game.lives(), lives);
    }
}

#[test]
fn the_net_returns_a_ball_while_it_lasts() {
    let mut game = idling("G");
    game.catch(Net);
    game.throw(40, 220, down(0));
    game.run_until(|event| matches!(event, Event::NetHit(_)));
    assert!(game.ball().heading.rising);
    game.run_to(Event::LifeLost(LossCause::Floor));
    assert!(game.time >= Ticks::seconds(10));
}

#[test]
fn an_extra_ball_is_one_more_however_many_there_are() {
    let mut game = idling("G");
    for balls in 2..5 {
        game.catch(ExtraBall);
        let newest = game.playfield.balls[balls - 1];
        assert_eq!(game.playfield.balls.len(), balls);
        assert!(newest.held_at.is_none() && newest.heading.rising);
    }
}

#[test]
fn slow_and_fast_take_each_others_place() {
    let mut game = idling("G");
    for (kind, percent) in [(Slow, 70), (Fast, 140), (Slow, 70)] {
        game.catch(kind);
        let speed = game.playfield.ball_speed().share(Fixed::per_second(190), 1000);
        assert_eq!((speed + 5) / 10, percent);
    }
}

#[test]
fn a_sweep_takes_each_falling_gift_twice_and_removes_the_rest() {
    let mut game = idling("G");
    for kind in [Life, Freeze, Coin(0), LuckyDip, Sweep] {
        game.let_fall(kind, 20, 20);
    }
    assert_eq!(caught(&game.catch(Sweep)), [Sweep, Life, Life, Coin(0), Coin(0)]);
    assert_eq!((game.lives(), game.score, game.playfield.capsules.len()), (7, Score(80), 0));
}

#[test]
fn overtime_adds_seven_seconds_to_every_timer() {
    let mut game = idling("G");
    for kind in [Net, Blackout, Overtime] {
        game.catch(kind);
    }
    let left = [Net, Blackout].map(|kind| game.time_left(kind).unwrap().seconds_left());
    assert_eq!(left, [17, 27]);
}

#[test]
fn a_magnet_draws_only_gifts_and_a_jinx_only_curses() {
    for (lure, drawn) in [(Magnet, Life), (Jinx, Dizzy)] {
        let mut game = theirs();
        game.catch(lure);
        for kind in [Life, Dizzy, LuckyDip] {
            game.let_fall(kind, 20, 20);
        }
        assert_eq!(caught(&game.run(Ticks::seconds(5))), [drawn]);
    }
}

#[test]
fn a_lucky_dip_can_be_any_other_kind() {
    let mut found = Vec::from_iter((0..300).map(|seed| {
        let mut game = game_of([level("G")], Seed(seed));
        game.park_ball();
        caught(&game.catch(LuckyDip))[1].letter()
    }));
    found.sort();
    found.dedup();
    assert!(found.len() == PowerUp::ALL.len() - 1 && !found.contains(&LuckyDip.letter()));
}
