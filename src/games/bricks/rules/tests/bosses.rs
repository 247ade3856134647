//! The three bosses: their warnings, attacks, weak points and phases.

use super::*;
use crate::games::bricks::rules::boss::WARNING_TIME;

fn facing(kind: BossKind) -> BricksGame {
    let time_attack = Some(Ticks::seconds(3600));
    let level = holding(BrickDrop::Nothing, "G");
    let mut game = start(BrickLevel { boss: Some(kind), time_attack, ..level });
    game.park_ball();
    game
}

fn boss(game: &BricksGame) -> &Boss {
    game.playfield.boss().expect("the level has a boss")
}

fn is_warning(event: Event) -> bool {
    matches!(event, Event::BossWarned(_))
}

/// Stands clear of every attack until the weak point opens.
fn outlast(game: &mut BricksGame) -> Vec<Event> {
    let mut events = Vec::new();
    while !boss(game).is_open() {
        events.extend(game.run(TICK));
        (game.playfield.bombs, game.playfield.capsules) = Default::default();
        if boss(game).stance().0 == Stance::Warning(Attack::Slam) {
            let aim = boss(game).targets().next().unwrap().centre.x;
            let refuge = if aim.round() < MIDDLE { MIDDLE + 90 } else { MIDDLE - 90 };
            game.playfield.paddles[0].move_to(Fixed::px(refuge));
        }
        assert_eq!(game.lives(), LIVES);
    }
    events
}

fn strike_weak_point(game: &mut BricksGame) -> Vec<Event> {
    let weak = boss(game).weak_point(Ticks::ZERO);
    game.throw(weak.right().round(), weak.centre.y.round(), up(-60));
    let events = game.run(TICK);
    if game.phase == Phase::Playing {
        game.park_ball();
    }
    events
}

/// Every event of a fight that the player wins without a scratch.
fn whole_fight(kind: BossKind) -> Vec<Event> {
    let mut game = facing(kind);
    let round = |_| [outlast(&mut game), strike_weak_point(&mut game)].concat();
    (0..BOSS_HEALTH).flat_map(round).collect()
}

#[test]
fn a_weak_point_is_armour_until_the_boss_has_attacked_and_shuts_again_at_a_wound() {
    for kind in BossKind::ALL {
        let mut game = facing(kind);
        assert!(matches!(strike_weak_point(&mut game)[..], [Event::ArmourHit(_)]));
        outlast(&mut game);
        for _ in 0..2 {
            strike_weak_point(&mut game);
        }
        assert_eq!((boss(&game).health(), game.score), (BOSS_HEALTH - 1, Score(250)));
    }
}

#[test]
fn six_wounds_in_three_phases_win_the_level_whatever_bricks_are_left() {
    for kind in BossKind::ALL {
        let events = whole_fight(kind);
        assert_eq!(count(&events, Event::BossEnraged), 2);
        assert!(events.contains(&Event::BossBeaten(kind)));
        assert_eq!(events.last(), Some(&Event::LevelCleared));
    }
}

#[test]
fn every_attack_is_announced_and_each_phase_has_attacks_of_its_own() {
    for kind in BossKind::ALL {
        let (mut announced, mut phases) = (None, vec![Vec::new()]);
        for event in whole_fight(kind) {
            match event {
                Event::BossWarned(attack) => announced = Some(attack),
                Event::BossAttacked(attack) => {
                    assert_eq!(announced.take(), Some(attack));
                    phases.last_mut().unwrap().push(attack);
                }
                Event::BossEnraged => phases.push(Vec::new()),
                _ => {}
            }
        }
        for pair in phases.windows(2) {
            assert!(pair[1].iter().any(|attack| !pair[0].contains(attack)), "{phases:?}");
        }
    }
}

#[test]
fn a_slam_crushes_a_paddle_that_stays_for_the_whole_warning() {
    let mut game = facing(BossKind::KingCrab);
    game.run_until(is_warning);
    let warned = game.time;
    game.run_to(Event::LifeLost(LossCause::Crushed));
    assert_eq!(game.time - warned, WARNING_TIME);
}

#[test]
fn a_slam_waits_until_a_last_ball_has_been_returned() {
    let mut game = facing(BossKind::KingCrab);
    game.run_until(is_warning);
    game.run(WARNING_TIME - Ticks(2));
    game.throw(MIDDLE, 120, down(0));
    game.run_to(Event::PaddleHit);
    let returned = game.time;
    game.run_to(Event::BossAttacked(Attack::Slam));
    assert!(game.time - returned >= TIME_TO_GET_CLEAR - Ticks(2));
}

#[test]
fn the_phantom_throws_three_curses_and_the_mothership_three_bombs() {
    for (kind, thrown) in [(BossKind::Phantom, (3, 0)), (BossKind::Mothership, (0, 3))] {
        let mut game = facing(kind);
        game.run_until(|event| matches!(event, Event::BossAttacked(_)));
        assert_eq!((game.playfield.capsules.len(), game.playfield.bombs().count()), thrown);
    }
}

#[test]
fn a_boss_builds_one_row_with_gaps_in_its_second_phase() {
    for kind in BossKind::ALL {
        let laid = whole_fight(kind).into_iter().filter(|it| matches!(it, Event::BrickLaid(_)));
        assert_eq!(laid.count(), 10);
    }
}

#[test]
fn from_below_a_ball_meets_the_motherships_hull_and_not_its_dome() {
    let mut game = facing(BossKind::Mothership);
    outlast(&mut game);
    game.throw(boss(&game).x(Ticks::ZERO).round(), 60, up(0));
    assert!(matches!(game.run(Ticks::millis(200))[..], [Event::ArmourHit(_)]));
}

#[test]
fn no_boss_attacks_while_a_ball_waits_to_be_served() {
    let mut game = facing(BossKind::KingCrab);
    game.run_until(is_warning);
    game.lose_ball();
    assert_eq!(game.run(Ticks::seconds(20)), []);
}
