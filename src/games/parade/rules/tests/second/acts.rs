//! A scene for each act and headliner, which is played with it and without it.

use std::collections::BTreeSet;

use super::*;
use ActId::*;

const FIELD: [(i32, i32, &str); 3] = [(14, 4, "ooooooo"), (14, 5, "ooooooo"), (14, 6, "ooooooo")];
const LINE: [(i32, i32, &str); 1] = [(12, 15, "ooooooooooo")];

type Bricks = &'static [(i32, i32, &'static str)];
type Measure = fn(&mut Stage) -> u64;

fn hits(stage: &mut Stage, count: i32) -> &mut Stage {
    for x in 0..count {
        stage.hit((20 - x, 6), 1).ring.balls.retain(|it| it.kind != BallKind::Own);
    }
    stage
}

fn bats(stage: &mut Stage, count: u32) -> &mut Stage {
    for _ in 0..count {
        stage.bat(1).ring.balls.clear();
    }
    stage
}

fn eat(stage: &mut Stage, count: i32) -> &mut Stage {
    for x in 0..count {
        stage.lay(FoodKind::Fruit, (10 + x, 15)).walk("r");
    }
    stage
}

fn off_the_wall(stage: &mut Stage) -> &mut Stage {
    stage.throw((22, 1), 315, 1).last_ball().has_hit = true;
    stage.until(|event| *event == Event::Bounced)
}

fn popcorn(stage: &Stage) -> u64 {
    stage.ring.foods.iter().filter(|food| food.kind == FoodKind::Popcorn).count() as u64
}

/// Two measures in one number, the first in the hundreds.
fn both(first: impl TryInto<u64>, second: impl TryInto<u64>) -> u64 {
    100 * first.try_into().ok().unwrap() + second.try_into().ok().unwrap()
}

/// An act's scene: its bricks, whether the snake moves, what is measured, and that without and with the act.
#[rustfmt::skip]
fn scene(act: ActId) -> (Bricks, bool, Measure, [u64; 2]) {
    let worth: Measure = |it| it.hit((17, 6), 1).applause();
    let twins_of_a_spit: Measure = |it| it.spit().flying(BallKind::Twin) as u64;
    match act {
        FireEater => (&LINE, false, |it| it.spit().wait(110).applause(), [10, 10 + 20 + 30 + 40]),
        Sharpshooter => (&[], false, |it| it.spit().multiplier().into(), [1, 4]),
        Dragon => (&LINE, false, |it| both(it.spit().broken(), it.multiplier()), [1, 708]),
        FireworkMaker => (&FIELD, false, |it| hits(it, 3).wait(20).broken() as u64, [3, 7]),
        Rocketeer => (&LINE, false, |it| both(it.spit().wait(60).broken(), it.last_ball().charges), [100, 204]),
        Barker => (&[], false, |it| it.spit().worth(), [10, 12]),
        BoomerangThrower => (&[], false, |it| {
            it.throw((5, 5), 0, 1).last_ball().left = ball::ROLL + Ticks(1);
            both(it.wait(1).multiplier(), it.last_ball().heading().0)
        }, [100, 896]),
        FireDancer => (&[(12, 5, "*****")], false, |it| it.hit((12, 5), 1).wait(120).worth(), [10, 11]),

        Juggler => (&[], false, |it| it.wait(1).ring.mouth.len() as u64, [2, 3]),
        Magician => (&[], false, |it| it.bat(1).flying(BallKind::Twin) as u64, [0, 4]),
        Triplets => (&[], false, twins_of_a_spit, [0, 6]),
        PlateSpinner => (&FIELD, false, |it| it.throw((1, 1), 20, 1).hit((17, 6), 1).applause(), [10, 16]),
        KnifeThrower => (&FIELD, false, |it| it.bat(1).flying(BallKind::Knife) as u64, [0, 1]),
        BubbleBlower => (&FIELD, false, |it| hits(it, 4).flying(BallKind::Twin) as u64, [0, 1]),
        KiteFlyer => (&[], false, |it| it.spit().last_ball().left.whole_seconds().into(), [4, 6]),
        SeaLion => (&[], false, |it| it.bat(1).bat_on(0).ring.growth[0].into(), [0, 3]),

        Strongman => (&[], false, |it| it.bat(1).last_ball().charges.into(), [0, 2]),
        SnakeCharmer => (&FIELD, false, |it| it.hit((17, 6), 1).wait(400).multiplier().into(), [1, 2]),
        SwordSwallower => (&[], false, |it| {
            it.throw((20, 2), 200, 11).last_ball().left = Ticks(1);
            both(it.wait(1).multiplier(), it.lay_ball((9, 15)).wait(1).worth())
        }, [610, 1111]),
        TrapezeArtist => (&[], false, |it| it.bat(1).multiplier().into(), [2, 5]),
        Trampolinist => (&[], false, |it| off_the_wall(it).multiplier().into(), [1, 7]),
        HumanPyramid => (&FIELD, false, |it| hits(it, 1).hit((17, 6), 1).multiplier().into(), [1, 2]),
        Drummer => (&[], false, |it| bats(it, 2).worth(), [10, 12]),
        Unicyclist => (&[], false, |it| bats(it, 15).spit().multiplier().into(), [1, 2]),

        Glutton => (&[], true, |it| both(eat(it, 1).worth(), it.ring.walker.snake.length()), [1011, 1212]),
        PopcornVendor => (&FIELD, false, |it| popcorn(hits(it, 4)), [0, 2]),
        StiltWalker => (&[], false, |it| both(it.bat(1).multiplier(), it.ring.walker.snake.length()), [210, 414]),
        Elephant => (&FIELD, false, worth, [10, 20]),
        PieThrower => (&FIELD, true, |it| eat(it, 1).wait(20).count(|it| matches!(it, Event::Exploded(_))) as u64, [0, 2]),
        CandyflossSeller => (&[], true, |it| eat(it.throw((1, 1), 20, 1), 1).multiplier().into(), [1, 5]),
        TicketSeller => (&FIELD, false, worth, [10, 100]),
        FleaCircus => (&[], true, |it| eat(it, 3).worth(), [10, 11]),
        HoneyBear => (&FIELD, false, worth, [10, 13]),

        LionTamer => (&FIELD, false, |it| both(bats(it, 2).bat(1).multiplier(), it.last_ball().is_whipped), [200, 301]),
        TightropeWalker => (&[], true, |it| it.throw((1, 1), 20, 1).walk("rrurrrr").multiplier().into(), [1, 2]),
        HumanCannonball => (&LINE, true, |it| {
            it.throw((1, 1), 20, 1).spit().ring.balls.truncate(1);
            both(it.wait(4 * STEP).broken(), it.multiplier())
        }, [1, 304]),
        Tumbler => (&FIELD, true, |it| it.throw((1, 1), 20, 1).walk("uru").flying(BallKind::Twin) as u64, [0, 4]),
        WallRider => (&[(11, 14, "ooo")], true, |it| it.throw((1, 1), 20, 1).walk("rrr").broken() as u64, [0, 2]),
        StuntRider => (&FIELD, true, |it| both(it.hit((17, 6), 1).applause(), it.ring.walker.step.0), [1036, 2530]),
        Contortionist => (&[], true, |it| it.throw((1, 1), 20, 1).walk("rrul").multiplier().into(), [1, 5]),
        TattooedLady => (&FIELD, false, worth, [20, 27]),
        EscapeArtist => (&[], false, |it| it.meet_target().worth(), [10, 12]),

        Mime | Coach | FortuneTeller => (&FIELD, false, worth, [20, 30]),
        Bandleader => (&FIELD, false, |it| both(it.hit((17, 6), 1).applause(), it.ring.time_limit().whole_seconds()), [1060, 1848]),
        Apprentice => (&[], false, |it| it.meet_target().worth(), [10, 15]),
        Ventriloquist => (&[], false, |it| bats(it, 2).worth(), [20, 30]),

        Inferno => (&[(12, 15, "ooo"), (9, 10, "o"), (9, 17, "o"), (2, 14, "o"), (14, 5, "o")], false, |it| both(it.spit().broken(), it.multiplier()), [1, 607]),
        GrandFinale => (&FIELD, false, |it| both(it.hit((14, 6), 1).hit((20, 6), 1).wait(20).broken(), it.multiplier()), [201, 802]),
        Deadeye => (&FIELD, false, |it| both(it.bat(1).multiplier(), it.flying(BallKind::Knife)), [200, 601]),
        Whirlwind => (&[], false, |it| both(it.spit().wait(3000).worth(), it.ring.mouth.len()), [1001, 1403]),
        Illusionist => (&[], false, |it| both(it.spit().worth(), it.flying(BallKind::Twin)), [1000, 1305]),
        Balloonist => (&FIELD, false, |it| both(hits(it, 2).flying(BallKind::Twin), it.spit().last_ball().left.whole_seconds()), [4, 109]),
        FlyingFoxes => (&[], false, |it| both(off_the_wall(it).multiplier(), it.bat(1).last_ball().multiplier.0), [102, 707]),
        Colossus => (&FIELD, false, |it| both(it.hit((17, 6), 1).multiplier(), it.bat(1).last_ball().charges), [100, 203]),
        Mammoth => (&[(11, 15, "o")], true, |it| both(eat(it, 1).worth(), it.wait(60).broken()), [1000, 3601]),
        FoodFight => (&FIELD, true, |it| both(eat(it, 1).wait(20).count(|it| matches!(it, Event::Exploded(_))), popcorn(it)), [0, 408]),
        WallOfDeath => (&[(11, 14, "o"), (4, 13, "o"), (4, 12, "o")], true, |it| it.throw((1, 1), 20, 1).walk("rr").applause(), [0, 2 * 38]),
        BigBand => (&[], false, |it| it.bat(1).worth(), [10, 28]),
        Understudy => unreachable!("no released version has it"),
    }
}

#[test]
fn each_act_does_what_its_card_says_and_is_seen_to() {
    let mut faults = Vec::new();
    for act in RULES.all_acts().map(|act| act.id) {
        let (bricks, moves, measure, expected) = scene(act);
        let has_company = RULES.act(act).needs_company() || act == FortuneTeller;
        let ahead = if has_company { &[Elephant][..] } else { &[] };
        let found = [ahead.to_vec(), [ahead, &[act]].concat()].map(|acts| {
            let stage = stage_for(&RunState { purse: Fruit(45), ..state_at(1, &acts) }, bricks);
            let mut stage = if moves { stage } else { stage.frozen() };
            (measure(&mut stage), stage.has_seen(Event::Acted(ahead.len())))
        });
        if found != [(expected[0], false), (expected[1], true)] {
            faults.push((act, found));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn there_are_forty_eight_acts_ten_of_them_rare_and_twelve_headliners_that_share_no_partner() {
    let rare = RULES.acts.iter().filter(|act| act.is_rare).count();
    let partners = BTreeSet::from_iter(RULES.headliners.iter().flat_map(|it| it.made_of.unwrap()));
    let ids = BTreeSet::from_iter(RULES.all_acts().map(|act| act.id));
    assert_eq!((RULES.acts.len(), rare, ids.len(), partners.len()), (48, 10, 60, 24));
    assert!(RULES.headliners.is_sorted_by_key(|it| it.id));
}

#[test]
fn every_family_begins_with_three_acts_and_no_prize_opens_less_than_it_did() {
    for family in Family::ALL {
        assert!(
            RULES.pool(|_| false).iter().filter(|act| act.family == family).count() >= FAMILY_SIZE
        );
    }
    for act in super::super::RULES.acts {
        let opened_by = RULES.prize_that_opens(act.id);
        assert!(opened_by.is_none() || opened_by == super::super::RULES.prize_that_opens(act.id));
    }
    for headliner in RULES.headliners {
        assert!(headliner.made_of.unwrap().iter().any(|&it| RULES.prize_that_opens(it).is_none()));
    }
}

#[test]
fn fusing_leaves_every_family_as_large_as_it_was() {
    for headliner in RULES.headliners {
        let mut troupe = state_at(1, &headliner.made_of.unwrap()).troupe;
        let before = Family::ALL.map(|family| troupe.count_of(family));
        troupe.fuse(headliner);
        assert_eq!(ids(&troupe), [headliner.id]);
        assert_eq!(Family::ALL.map(|family| troupe.count_of(family)), before, "{:?}", headliner.id);
    }
}

#[test]
fn a_whirlwinds_ball_halves_for_each_flight_unbatted_and_stops_when_the_snake_does() {
    let mut stage = stage(&[Whirlwind], &[]).frozen();
    stage.throw((1, 1), 90, 40).until(|event| matches!(event, Event::MultiplierLost(_)));
    assert_eq!((stage.multiplier(), stage.wait(1000).multiplier()), (20, 10));
    stage.ring.walker.is_stopped = true;
    stage.until(|event| matches!(event, Event::Rested(_)));
}

#[test]
fn a_trampling_head_is_stopped_by_a_safe_until_the_multiplier_opens_it() {
    for (multiplier, obstacle) in [(21, Some(Mishap::Bump)), (22, None)] {
        let mut stage = stage(&[Mammoth], &[(10, 15, "$")]);
        assert_eq!(stage.throw((1, 1), 90, multiplier).ring.obstacle(Right), obstacle);
    }
}

#[test]
fn a_mime_and_a_coach_tell_which_acts_they_reach() {
    let troupe = state_at(1, &[Elephant, Dragon, Juggler, Mime, Coach]).troupe;
    assert_eq!([2, 3, 4].map(|place| troupe.reach_of(place)), [2..2, 0..3, 1..4]);
}

#[test]
fn an_act_whose_fire_raises_the_multiplier_is_marked_so() {
    for act in [FireEater, Dragon, Inferno].map(|id| RULES.act(id)) {
        assert_eq!(tricks::Factor::ALL.map(|factor| act.raises(factor)), [true, false, true]);
    }
}

#[test]
fn each_star_improves_an_act() {
    for act in RULES.all_acts() {
        let strength = |stars| {
            let it = Rider::new(act, Stars(stars)).numbers();

            if act.id == StiltWalker { 1000 / it.amount } else { 1000 * it.amount / it.every }
        };
        assert!((1..=6).map(strength).is_sorted_by(|one, next| one < next), "{:?}", act.id);
    }
}

#[test]
fn worth_adds_up_from_the_head_back() {
    assert_eq!(
        [[Elephant, Bandleader], [Bandleader, Elephant]].map(|it| stage(&it, &[]).worth()),
        [36, 28]
    );
}

#[test]
fn a_mime_that_copies_a_coach_gives_a_second_star() {
    let stars = |acts| state_at(1, acts).troupe.performing(0).stars.0;
    assert_eq!(
        [
            stars(&[Elephant, Coach]),
            stars(&[Elephant, Coach, Mime]),
            stars(&[Elephant, Mime, Coach])
        ],
        [2, 3, 2]
    );
}

#[test]
fn a_ventriloquist_and_its_mime_do_not_prompt_each_other_for_ever() {
    let mut stage = stage(&[Barker, Ventriloquist, Mime, Coach], &[]).frozen();
    assert!(stage.bat_on(1).bat_on(2).bat_on(3).events.len() < 300 && stage.worth() > 10);
}

#[test]
fn a_stumble_keeps_the_escape_artist_from_growing() {
    let mut stage = stage(&[EscapeArtist], &[(11, 15, "#")]);
    assert_eq!(stage.until(|event| *event == Event::Bumped).meet_target().worth(), 10);
}
