//! A scene for each act, which is played with it and without it.

use super::*;
use ActId::*;

const FIELD: [(i32, i32, &str); 3] = [(14, 4, "ooooooo"), (14, 5, "ooooooo"), (14, 6, "ooooooo")];
const LINE: [(i32, i32, &str); 1] = [(12, 15, "ooooooooooo")];
/// A brick at the foot of `FIELD`.
const FOOT: (i32, i32) = (17, 6);

type Bricks = &'static [(i32, i32, &'static str)];
type Measure = fn(&mut Stage) -> u64;

/// An act's scene: its bricks, whether the snake moves, what is measured, and that without and with the act.
fn scene(act: ActId) -> (Bricks, bool, Measure, [u64; 2]) {
    fn hits(stage: &mut Stage, count: i32) -> &mut Stage {
        for x in 0..count {
            stage.hit((20 - x, 6), 1).ring.balls.retain(|it| it.kind != BallKind::Own);
        }
        stage
    }
    fn eat(stage: &mut Stage) -> &mut Stage {
        stage.lay(FoodKind::Fruit, (10, 15)).walk("r")
    }
    fn rest(stage: &mut Stage) -> &mut Stage {
        stage.until(|event| matches!(event, Event::Rested(_)))
    }
    let worth: Measure = |it| it.hit(FOOT, 1).applause();
    match act {
        FireEater => (&LINE, false, |it| it.spit().wait(110).applause(), [10, 10 + 20 + 30 + 40]),
        Sharpshooter => (&[], false, |it| it.spit().multiplier().into(), [1, 3]),
        Dragon => (&LINE, false, |it| it.spit().broken() as u64, [0, 6]),
        FireworkMaker => (&FIELD, false, |it| hits(it, 3).wait(20).broken() as u64, [3, 7]),
        Rocketeer => (&LINE, false, |it| it.spit().wait(60).broken() as u64, [1, 2]),
        Barker => {
            (&FIELD, true, |it| it.lay_ball((10, 15)).walk("r").hit(FOOT, 1).applause(), [10, 12])
        }
        BoomerangThrower => (
            &[],
            false,
            |it| rest(it.bat(1)).ring.mouth.iter().map(|it| u64::from(it.multiplier.0)).sum(),
            [2, 4],
        ),
        Juggler => (&[], false, |it| it.wait(1).ring.mouth.len() as u64, [2, 4]),
        Magician => (&[], false, |it| it.bat(1).flying(BallKind::Twin) as u64, [0, 1]),
        Triplets => (&[], false, |it| it.spit().flying(BallKind::Twin) as u64, [0, 3]),
        PlateSpinner => {
            (&FIELD, false, |it| it.throw((1, 1), 20, 1).hit(FOOT, 1).applause(), [10, 20])
        }
        KnifeThrower => (
            &[(2, 9, "o"), (2, 8, "o"), (2, 7, "o")],
            false,
            |it| {
                it.bat(1).ring.balls.remove(0);
                it.wait(200).applause()
            },
            [0, 40],
        ),
        BubbleBlower => (&FIELD, false, |it| hits(it, 6).flying(BallKind::Twin) as u64, [0, 1]),
        KiteFlyer => (&[], false, |it| it.spit().last_ball().left.whole_seconds().into(), [3, 5]),
        Strongman => (&[(5, 10, "ooo")], false, |it| it.bat(1).wait(100).broken() as u64, [1, 3]),
        SnakeCharmer => (&FIELD, false, |it| it.hit(FOOT, 1).wait(400).multiplier().into(), [1, 2]),
        SwordSwallower => {
            (&[], false, |it| rest(it.throw((20, 2), 200, 9)).multiplier().into(), [1, 5])
        }
        TrapezeArtist => (&[], false, |it| it.bat(1).multiplier().into(), [2, 3]),
        Trampolinist => (
            &[],
            false,
            |it| {
                it.throw((22, 1), 315, 1).last_ball().has_hit = true;
                it.wait(60).multiplier().into()
            },
            [1, 2],
        ),
        HumanPyramid => (&FIELD, false, |it| hits(it, 1).hit(FOOT, 1).multiplier().into(), [1, 2]),
        Drummer => (&FIELD, false, |it| it.bat(1).bat(1).hit(FOOT, 1).applause(), [10, 11]),
        Glutton => (&[], true, |it| eat(it).applause(), [0, 6 * 10]),
        PopcornVendor => (
            &FIELD,
            false,
            |it| {
                hits(it, 6).ring.foods.iter().filter(|it| it.kind == FoodKind::Popcorn).count()
                    as u64
            },
            [0, 2],
        ),
        StiltWalker => (
            &[],
            false,
            |it| u64::from(it.bat(1).multiplier() * it.ring.walker.snake.length()),
            [2 * 8, 3 * 12],
        ),
        Elephant => (&FIELD, false, worth, [10, 18]),
        PieThrower => (&FIELD, true, |it| eat(it).wait(20).broken() as u64, [0, 4]),
        CandyflossSeller => {
            (&[], true, |it| eat(it.throw((1, 1), 20, 1)).multiplier().into(), [1, 4])
        }
        TicketSeller => (&FIELD, false, worth, [10, 14]),
        LionTamer => (
            &[(11, 13, "o"), (14, 13, "o"), (15, 13, "o")],
            true,
            |it| it.walk("rrrruuuullldddd").applause(),
            [0, 2 * 50],
        ),
        TightropeWalker => {
            (&[], true, |it| it.throw((1, 1), 20, 1).walk("rrrurrrrr").multiplier().into(), [1, 2])
        }
        HumanCannonball => {
            (&LINE, true, |it| it.lay_ball((10, 15)).wait(5 * STEP).applause(), [0, 3 * 40])
        }
        Tumbler => (
            &FIELD,
            true,
            |it| it.throw((1, 1), 20, 1).walk("uru").flying(BallKind::Twin) as u64,
            [0, 1],
        ),
        WallRider => (
            &[(11, 14, "ooo"), (11, 13, "ooo")],
            true,
            |it| it.throw((1, 1), 20, 1).walk("rrr").broken() as u64,
            [0, 2],
        ),
        StuntRider => (
            &FIELD,
            true,
            |it| it.hit(FOOT, 1).applause() * u64::from(it.ring.walker.step.0),
            [10 * 36, 22 * 30],
        ),
        Contortionist => (
            &[],
            true,
            |it| {
                it.throw((1, 1), 20, 1).walk("rrul").ring.steer(Down);
                if it.wait(2 * STEP).halt.is_some() { 0 } else { it.multiplier().into() }
            },
            [0, 4],
        ),
        Mime => (&FIELD, false, worth, [18, 26]),
        Coach => (&FIELD, false, worth, [18, 26]),
        Bandleader => (
            &FIELD,
            false,
            |it| it.hit(FOOT, 1).applause() * u64::from(it.ring.time_limit().whole_seconds()),
            [10 * 60, 20 * 48],
        ),
        _ => unreachable!("the first rules do not have it"),
    }
}

#[test]
fn each_act_does_what_its_card_says_and_is_seen_to() {
    let mut faults = Vec::new();
    for act in RULES.acts.iter().map(|act| act.id) {
        let (bricks, moves, measure, expected) = scene(act);
        let ahead = if matches!(act, Mime | Coach) { &[Elephant][..] } else { &[] };
        let found = [ahead.to_vec(), [ahead, &[act]].concat()].map(|acts| {
            let stage = stage_for(&RunState { purse: Fruit(45), ..state_at(1, &acts) }, bricks);
            let mut stage = if moves { stage } else { stage.frozen() };
            (measure(&mut stage), stage.events.contains(&Event::Acted(ahead.len())))
        });
        if found != [(expected[0], false), (expected[1], true)] {
            faults.push((act, found));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn each_star_improves_an_act() {
    for act in RULES.acts {
        let strength = |stars| {
            let rider = Rider::new(act, Stars(stars));
            if act.id == StiltWalker {
                1000 / rider.numbers().amount
            } else {
                1000 * rider.numbers().amount / rider.numbers().every
            }
        };
        assert!(
            strength(1) < strength(2) && strength(2) < strength(3) && strength(3) <= strength(4),
            "{act:?}"
        );
    }
}

#[test]
fn a_mime_and_a_coach_reach_only_the_acts_just_ahead_and_a_copy_has_no_price() {
    let amounts = |acts: &[ActId]| {
        Vec::from_iter(troupe(acts).tricks().iter().map(|it| (it.rider, it.amount)))
    };
    assert_eq!(amounts(&[Mime, Elephant]), [(1, 1)]);
    assert_eq!(
        amounts(&[Elephant, Juggler, Dragon, Mime]),
        [(0, 1), (1, 2), (2, 8), (3, 2), (3, 8)]
    );
    assert_eq!(amounts(&[Elephant, Juggler, Dragon, Coach])[..3], [(0, 1), (1, 4), (2, 12)]);
    assert_eq!(troupe(&[Bandleader, Mime]).tricks()[1].quirk, None);
}

#[test]
fn three_of_a_family_each_gain_a_star_up_to_a_fourth() {
    let stars = |acts: &[ActId]| {
        let troupe = troupe(acts);
        Vec::from_iter((0..troupe.riders.len()).map(|place| troupe.performing(place).stars.0))
    };
    assert_eq!(stars(&[Juggler, Magician, Dragon]), [1, 1, 1]);
    assert_eq!(stars(&[Juggler, Magician, Dragon, Triplets]), [2, 2, 1, 2]);
    assert_eq!(stars(&[Juggler, Magician, Triplets, Triplets, Triplets, Coach]), [2, 3, 4, 1]);
}

#[test]
fn a_charmed_ball_keeps_its_flight_after_any_hit_and_still_comes_home() {
    let mut stage =
        stage_for(&state_at(1, &[SnakeCharmer, BoomerangThrower]), &[(5, 12, "H")]).frozen();
    stage.hit((5, 12), 1).until(|event| matches!(event, Event::Batted(..)));
    let mut ball = *stage.last_ball();
    ball.take_bat();
    assert_eq!(ball.left, RULES.ball.flight + ball::ROLL);
    stage.last_ball().left = Ticks(1);
    assert_eq!(stage.wait(1).ring.mouth.len(), 3);
}

#[test]
fn what_a_cannonball_smashes_still_leaves_its_food() {
    let mut stage = stage_for(&state_at(1, &[HumanCannonball]), &[(11, 14, "G"), (11, 15, "o")]);
    assert!(
        stage
            .lay_ball((10, 15))
            .walk("rr")
            .ring
            .foods
            .iter()
            .any(|it| it.kind == FoodKind::Popcorn)
    );
}
