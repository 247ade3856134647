//! Which bricks drop power-ups, and how those fall.

use super::*;

const LUCKY: BrickDrop = BrickDrop::Fixed(PowerUp::LuckyDip);

/// What each brick of a row drops, when they are broken in the order given.
fn dropped_by(
    drops: BrickDrop,
    seed: u32,
    order: impl Iterator<Item = usize>,
) -> [Option<PowerUp>; COLUMNS] {
    let mut game = game_of([holding(drops, "GGGGGGGGGGGGGG")], Seed(seed));
    let mut dropped = [None; COLUMNS];
    for column in order {
        game.hit(column, 0);
        dropped[column] = game.playfield.capsules.pop().map(|capsule| capsule.power_up);
    }
    dropped
}

fn falling_from(x: i32, y: i32, velocity: Vector) -> BricksGame {
    let mut game = idling("G");
    let position = Vector::px(x, y);
    game.playfield.capsules.push(Capsule { power_up: PowerUp::Expand, position, velocity });
    game
}

#[test]
fn about_one_brick_in_five_drops_a_power_up_and_every_kind_turns_up() {
    let all = (0..500).flat_map(|seed| dropped_by(BrickDrop::Chance, seed, 0..COLUMNS));
    let dropped: Vec<PowerUp> = all.flatten().collect();
    assert!((1260..1540).contains(&dropped.len()), "{} of 7,000", dropped.len());
    assert!(PowerUp::LETTERED.iter().all(|kind| dropped.contains(kind)));
    assert!(dropped.iter().all(|kind| PowerUp::LETTERED.contains(kind)));
}

#[test]
fn a_bricks_drop_depends_on_the_seed_and_not_on_the_order_of_play() {
    for seed in 0..10 {
        let dropped = dropped_by(BrickDrop::Chance, seed, 0..COLUMNS);
        assert_eq!(dropped, dropped_by(BrickDrop::Chance, seed, (0..COLUMNS).rev()));
        assert_ne!(dropped, dropped_by(BrickDrop::Chance, seed + 1, 0..COLUMNS));
    }
}

#[test]
fn a_level_can_fix_what_its_bricks_drop() {
    let dropped = |drops| dropped_by(drops, 1, 0..COLUMNS);
    assert_eq!(dropped(BrickDrop::Fixed(PowerUp::Grab)), [Some(PowerUp::Grab); COLUMNS]);
    assert_eq!(dropped(BrickDrop::Nothing), [None; COLUMNS]);
    assert!(dropped(LUCKY).iter().all(Option::is_some));
}

#[test]
fn a_level_without_power_ups_drops_none() {
    let mut game = start(BrickLevel { power_ups: false, ..holding(LUCKY, "G.G") });
    game.hit(0, 0);
    assert_eq!(game.playfield.capsules, []);
}

#[test]
fn only_a_breakable_brick_that_is_destroyed_drops_anything() {
    let mut game = start(holding(LUCKY, "WMY.R"));
    game.hit(4, 0);
    assert_eq!(game.playfield.capsules.len(), 0);
    game.hit(1, 0);
    assert_eq!(game.playfield.capsules.len(), 2);
}

#[test]
fn a_power_up_leaves_with_the_velocity_that_the_ball_had() {
    let mut game = start(holding(LUCKY, "\n...\n...\nG.G"));
    game.throw(55, 33, up(30));
    game.run_until(is_strike);
    let start = Capsule {
        position: game.playfield.wall.bounds(slot(2, 2)).centre,
        velocity: up(30).velocity(game.playfield.ball_speed()),
        ..game.playfield.capsules[0]
    };
    assert_eq!(game.playfield.capsules, [game.playfield.moved(start)]);
}

#[test]
fn a_power_up_thrown_upward_falls_under_gravity_and_is_caught() {
    let mut game = falling_from(MIDDLE, 150, up(0).velocity(Fixed::per_second(190)));
    game.run(Ticks::seconds(1));
    assert_eq!(game.playfield.capsules[0].position.y.round(), 55);
    game.run_to(Event::PowerUpCaught(PowerUp::Expand));
    assert_eq!(game.playfield.capsules, []);
}

#[test]
fn a_power_up_bounces_off_the_side_walls_and_the_ceiling() {
    for (x, sign) in [(10, -1), (FIELD_WIDTH - 10, 1)] {
        let mut game = falling_from(x, 10, Vector::px(sign, -1));
        game.run(Ticks(10));
        let capsule = game.playfield.capsules[0];
        assert_eq!((capsule.velocity.x.signum(), capsule.velocity.y.signum()), (-sign, 1));
        assert!(is_inside_field(capsule.bounds()));
    }
}

#[test]
fn a_power_up_that_misses_the_paddle_is_gone() {
    let mut game = falling_from(20, 200, Vector::default());
    assert_eq!(game.run(Ticks::seconds(2)), []);
    assert_eq!(game.playfield.capsules, []);
}

#[test]
fn under_lbreakouts_rules_nothing_drops_by_chance_and_a_capsule_sinks_straight_down() {
    let theirs = |drops| BrickLevel {
        power_rules: PowerRules::LBreakout,
        ..holding(drops, "GGGGGGGGGGGGGG")
    };
    let mut game = start(theirs(BrickDrop::Chance));
    for column in 1..COLUMNS {
        game.hit(column, 0);
    }
    assert_eq!(game.playfield.capsules, []);

    let mut game = start(theirs(LUCKY));
    game.throw(30, 14, up(40));
    game.run_until(is_strike);
    game.park_ball();
    game.run(Ticks::seconds(2));
    let fallen = game.playfield.capsules[0].position;
    assert_eq!((fallen.x.round(), fallen.y.round()), (36, 5 + 110));
}
