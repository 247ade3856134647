//! What holds in any level, whatever the player does.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// Something done to a game, after which it runs for a while.
#[derive(Clone, Copy, Debug)]
enum Move {
    Key(Input),
    /// Random keys would seldom earn one.
    Gift(PowerUp),
    /// Puts the paddle under the ball, so that rallies happen.
    Rescue,
}

/// Every piece and setting, mixed.
fn any_level() -> impl Strategy<Value = BrickLevel> {
    let symbol = select(&b"..............GYRWWM?1X#@VHJ!"[..]);
    let picture = vec(vec(symbol, COLUMNS), 1..ROWS)
        .prop_map(|rows| format!("R\n{}", String::from_utf8(rows.join(&b'\n')).unwrap()));
    let fittings = vec((1..ROWS, 0..COLUMNS, select(&Fitting::ALL[..])), 0..12);
    let drops = vec((0..ROWS, 0..COLUMNS, select(&PowerUp::ALL[..])), 0..120);
    let settings = (
        proptest::option::of(0..3u32),
        0..8usize,
        select(&Pace::ALL[..]),
        select(&[PowerRules::Own, PowerRules::LBreakout][..]),
    );
    (picture, fittings, drops, settings).prop_map(|(picture, fittings, drops, settings)| {
        let (attack, foe, pace, power_rules) = settings;
        let mut level = BrickLevel {
            time_attack: attack.map(Ticks::seconds),
            ufo: foe == BossKind::ALL.len(),
            boss: BossKind::ALL.get(foe).copied(),
            power_ups: true,
            power_rules,
            pace,
            ..level(&picture)
        };
        for (row, column, fitting) in fittings {
            (level.bricks[row][column], level.fittings[row][column]) = (None, Some(fitting));
        }
        for (row, column, power_up) in drops {
            level.drops[row][column] = BrickDrop::Fixed(power_up);
        }
        level
    })
}

fn any_script() -> impl Strategy<Value = Vec<(Move, u32)>> {
    let button = || select(&[LEFT, RIGHT, Control::Press(RELEASE), Control::Press(SHOOT)][..]);
    let any_move = prop_oneof![
        3 => button().prop_map(|button| Move::Key(Input::down(button))),
        3 => button().prop_map(|button| Move::Key(Input::up(button))),
        1 => select(&PowerUp::ALL[..]).prop_map(Move::Gift),
        3 => Just(Move::Rescue),
    ];
    vec((any_move, 0..60u32), 200)
}

/// Plays a script, and shows `check` the balls before each tick, the game after, and the events.
fn play(
    mut game: BricksGame,
    script: &[(Move, u32)],
    mut check: impl FnMut(&[Ball], &BricksGame, &[Event]),
) {
    for &(step, ticks) in script {
        match (step, game.playfield.balls.first()) {
            (Move::Key(input), _) => game.input(input),
            (Move::Gift(power_up), _) => game.playfield.grant(power_up, &mut Vec::new()),
            (Move::Rescue, Some(ball)) if ball.held_at.is_none() => {
                game.playfield.paddles[0].move_to(ball.position.x);
            }
            (Move::Rescue, _) => {}
        }
        for _ in 0..ticks {
            let before = game.playfield.balls.clone();
            let events = game.run(TICK);
            check(&before, &game, &events);
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn no_ball_is_ever_inside_a_brick_outside_the_field_or_nearly_horizontal(
        level in any_level(), seed: u32, script in any_script(),
    ) {
        play(game_of([level], Seed(seed)), &script, |_, game, _| {
            for ball in game.playfield.balls() {
                assert_eq!(game.playfield.wall.touched_by(ball.bounds()), None);
                assert!(is_inside_field(ball.bounds()), "{ball:?}");
                assert!(ball.heading.tilt().0.abs() <= 90 - 15);
            }
        });
    }

    #[test]
    fn no_ball_in_flight_moves_more_than_two_pixels_in_a_tick(
        level in any_level(), seed: u32, script in any_script(),
    ) {
        play(game_of([level], Seed(seed)), &script, |before, game, events| {
            // A lost ball shifts the others along the list, and the other two are meant as jumps.
            let jumps = |event: &Event| {
                matches!(
                    event,
                    Event::BallLost(_) | Event::BallFetched(_) | Event::Met(Meeting::Sent { .. })
                )
            };
            if events.iter().any(jumps) {
                return;
            }
            let pairs = before.iter().zip(game.playfield.balls());
            for (was, is) in pairs.filter(|(was, is)| was.held_at.or(is.held_at).is_none()) {
                let step = [is.position.x - was.position.x, is.position.y - was.position.y];
                let [across, down] = step.map(|length| length.share(Fixed::px(1), 100));
                assert!(across.pow(2) + down.pow(2) <= 200_i32.pow(2), "{was:?} to {is:?}");
            }
        });
    }

    #[test]
    fn granite_stays_the_counts_agree_and_the_score_is_what_the_events_were_worth(
        level in any_level(), seed: u32, script in any_script(),
    ) {
        let count = |game: &BricksGame, is_wanted: fn(Brick) -> bool| {
            game.playfield.wall.bricks().filter(|&(_, brick)| is_wanted(brick)).count()
        };
        let (game, mut score) = (game_of([level], Seed(seed)), Score(0));
        let granite = count(&game, |brick| brick == Brick::Granite);
        play(game, &script, |_, game, events| {
            for event in events {
                score += event.points();
            }
            assert_eq!(game.score, score);
            assert!(game.lives <= MOST_LIVES && (20..=100).contains(&game.playfield.paddles[0].width()));
            if !events.is_empty() {
                assert_eq!(count(game, |brick| brick == Brick::Granite), granite);
                assert_eq!(count(game, Brick::is_breakable), game.playfield.wall.breakable_left());
            }
        });
    }

    #[test]
    fn the_same_level_seed_and_inputs_give_the_same_game(
        level in any_level(), seed: u32, script in any_script(),
    ) {
        let history = || {
            let mut history = Vec::new();
            play(game_of([level.clone()], Seed(seed)), &script, |_, game, events| {
                history.push((game.summary(), game.playfield.balls.last().copied(), events.to_vec()));
            });
            history
        };
        prop_assert!(history() == history());
    }
}
