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
