//! Help for a player who is getting nowhere.

use super::*;

fn next_help(game: &mut BricksGame) -> Capsule {
    game.park_ball();
    game.run_until(|event| matches!(event, Event::HelpSent(_)));
    game.playfield.capsules.pop().expect("help comes as a capsule")
}

#[test]
fn fifteen_seconds_without_damage_drop_a_helpful_power_up_from_the_top() {
    let mut game = wall("G");
    let capsule = next_help(&mut game);
    assert_eq!(game.time, Ticks::seconds(15));
    assert!(capsule.power_up.is_helpful());
    assert_eq!(capsule.bounds().top().round(), 0);
}

#[test]
fn help_falls_onto_a_paddle_that_stays_where_it_is() {
    let mut game = wall("G");
    game.park_ball();
    game.hold(LEFT, Ticks::seconds(1));
    game.run_to(Event::PowerUpCaught(PowerUp::Multiball));
}

#[test]
fn damage_starts_the_wait_again_and_a_hit_on_steel_does_not() {
    for (column, seconds) in [(0, 25), (2, 15)] {
        let mut game = wall("R.W");
        game.park_ball();
        game.run(Ticks::seconds(10));
        game.hit(column, 0);
        next_help(&mut game);
        assert_eq!(game.time.whole_seconds(), seconds);
    }
}

#[test]
fn help_grows_through_the_level_until_no_brick_is_out_of_reach() {
    use PowerUp::{Multiball, Rocket, Through};
    let mut game = wall("GGGGG");
    for (column, power_up) in [Multiball, Rocket, Through, Through].into_iter().enumerate() {
        assert_eq!(next_help(&mut game).power_up, power_up);
        game.hit(column, 0);
    }
}

#[test]
fn a_level_with_time_attack_sends_no_help() {
    assert_eq!(idling("G").run(Ticks::seconds(60)), []);
}

/// The longest time with no brick damaged, for a player who returns every ball from the paddle's centre.
fn longest_drought(rules: u32, seed: u32) -> u32 {
    let mut setup = GAME.setup_with(Some(crate::games::bricks::TOUR.course()));
    setup.rules_version.0 = rules;
    let mut game = BricksGame::new(&setup, Seed(seed));
    let (mut drought, mut longest) = (Ticks::ZERO, Ticks::ZERO);
    while matches!(game.phase, Phase::Serving | Phase::Playing) && game.time < Ticks::seconds(200) {
        let lowest = game.playfield.balls.iter().max_by_key(|ball| ball.position.y).unwrap();
        if lowest.held_at.is_none() {
            game.playfield.paddles[0].move_to(lowest.position.x);
        }
        let has_hit = game.tap(Control::Press(RELEASE)).into_iter().any(is_strike);
        drought = if has_hit { Ticks::ZERO } else { drought + TICK };
        longest = longest.max(drought);
    }
    longest.whole_seconds()
}

#[test]
fn returns_from_the_centre_never_go_long_without_a_hit_in_the_tours_first_level() {
    let longest = |rules| (0..8).map(|seed| longest_drought(rules, seed)).max().unwrap();
    assert!(longest(2) > 20 && longest(3) <= 8, "{} and {}", longest(2), longest(3));
}
