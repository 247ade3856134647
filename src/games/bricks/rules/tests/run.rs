//! A whole run: its lives, its clock, and the way from one level to the next.

use super::*;

fn two_levels() -> BricksGame {
    carnival_of([level("G.W"), level("..G")])
}

#[test]
fn there_are_five_lives_and_one_is_lost_when_the_ball_reaches_the_floor() {
    let mut game = wall("G");
    for lives in [4, 3, 2, 1] {
        game.lose_ball();
        game.run(REST_AFTER_LOST_LIFE);
        assert_eq!((game.lives(), game.phase()), (lives, Phase::Serving));
    }
    game.lose_ball();
    assert_eq!(game.summary().outcome, Outcome::Lost);
}

#[test]
fn the_clock_counts_play_only() {
    let mut game = two_levels();
    game.run(Ticks::seconds(3));
    assert_eq!(game.summary().time, Ticks::ZERO);

    game.hold(Control::Press(RELEASE), Ticks::seconds(1));
    assert_eq!(game.summary().time, Ticks(240));

    for stop_play in [BricksGame::lose_ball, |game: &mut BricksGame| game.hit(0, 0)] {
        stop_play(&mut game);
        let stopped_at = game.summary().time;
        game.run(Ticks::seconds(5));
        assert_eq!(game.summary().time, stopped_at);
    }
}

#[test]
fn a_level_ends_when_no_breakable_brick_is_left() {
    let mut game = two_levels();
    assert!(game.hit(0, 0).contains(&Event::LevelCleared));
    assert_eq!(game.run(REST_AFTER_LEVEL), [Event::LevelBegan]);
    game.assert_wall("..G");
}

#[test]
fn lives_and_score_carry_over_to_the_next_level_and_power_ups_do_not() {
    let mut game = two_levels();
    game.lose_ball();
    game.park_ball();
    game.catch(PowerUp::Expand);
    game.hit(0, 0);
    game.run(REST_AFTER_LEVEL);
    assert_eq!((game.level(), game.lives(), game.score), (1, 4, Score(20)));
    assert_eq!(game.playfield.powers.timers(), []);
    assert_eq!(game.playfield.paddles[0].width(), 30 * UNIT);
}

#[test]
fn clearing_the_last_level_wins_and_nothing_happens_after() {
    let mut game = wall("G");
    game.hit(0, 0);
    assert_eq!(game.summary().outcome, Outcome::Won);
    assert_eq!(game.hold(Control::Press(SHOOT), Ticks::seconds(5)), []);
}

#[test]
fn the_level_is_won_when_the_last_brick_and_the_last_ball_go_in_one_tick() {
    let mut game = wall("G");
    game.throw(10, FIELD_HEIGHT + BALL_RADIUS, down(0));
    game.playfield.lasers.push(Vector::px(10, BRICK_HEIGHT));
    game.run(TICK);
    assert_eq!(game.playfield.balls, []);
    assert_eq!((game.summary().outcome, game.lives()), (Outcome::Won, LIVES));
}

#[test]
fn clearing_a_level_with_an_extra_life_earns_one_up_to_ten() {
    let mut game = carnival_of(vec![BrickLevel { extra_life: true, ..level("G") }; 7]);
    for (lives, gained) in [(6, 1), (7, 1), (8, 1), (9, 1), (10, 1), (10, 0)] {
        assert_eq!(count(&game.hit(0, 0), Event::LifeGained), gained);
        assert_eq!(game.lives(), lives);
        game.run(REST_AFTER_LEVEL);
    }
}

#[test]
fn a_level_played_alone_is_the_whole_run() {
    let course = two_levels().course;
    assert_eq!(course.clone().ending_at(2), None);
    let mut game = game_on(course.ending_at(0).unwrap(), Seed(1));
    game.hit(0, 0);
    assert_eq!(game.summary().outcome, Outcome::Won);
}
