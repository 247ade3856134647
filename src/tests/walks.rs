//! Walks through all that a screen can hold: each prize, act, brush, level, boss and house rule.

use std::collections::HashSet;

use super::parade::{relive, resuming, rules_of};
use super::screens::staged;
use super::*;
use crate::games::parade::rules::{ParadeGame, Phase};
use crate::testing::in_project;
use crate::text::Message;

/// A key to press so many times, in each of so many rows.
type Sweep = (&'static str, usize, usize);

/// Each walk's name, its arguments, the keys that lead to it, and how it goes on.
const BROWSING: [(&str, &str, &str, Sweep); 15] = [
    ("booths", "", "", ("Right", 5, 1)),
    ("prizes", "", "P", ("Right", 12, 9)),
    ("programme", "", "Left Down Right Enter", ("Right", 12, 9)),
    ("settings", "", "O", ("Down", 40, 1)),
    ("scores", "", "Tab", ("Right", 5, 1)),
    ("snake-map", "", "Down Enter", ("Right", 30, 1)),
    ("bricks-map", "", "Left Left Down Enter", ("Left", 13, 1)),
    ("twists", "play snake --seed 1", "X", ("Right", 4, 4)),
    ("layouts", "play snake --seed 1", "", ("O", 8, 1)),
    ("arenas", "play duel --seed 1", "", ("O", 8, 1)),
    ("seats", "play duel --seed 1 --snakes 4", "Y", ("Down", 6, 1)),
    ("difficulties", "play parade --seed 1", "", ("H", 6, 1)),
    ("parade-snakes", "play parade --seed 1", "", ("O", 4, 1)),
    ("brick-brushes", "edit tour", "", ("Tab", 70, 1)),
    ("maze-brushes", "edit tour --game snake", "", ("Tab", 12, 1)),
];
const TOUR_LEVELS: u32 = 30;

/// Shows each step of each walk to `check`. It fails if the walks miss a prize, an act or a brush.
pub fn each_step(mut check: impl FnMut(&str, &mut Visit)) {
    let mut unmet = names_to_meet();
    for (name, arguments, way_in, (key, presses, rows)) in BROWSING {
        let mut visit = staged(&Home::new(), arguments, |visit| visit);
        let sweep = vec![vec![key; presses]; rows].join(&"Down");
        for key in way_in.split_whitespace().chain(sweep) {
            let words = visit.wait(300).tap(key).wait(300).arcade.draw().words_since(0);
            unmet
                .retain(|(walk, thing)| !(name.ends_with(walk) && words.contains(thing.english())));
            check(name, &mut visit);
        }
    }
    assert!(unmet.is_empty(), "the walks miss {unmet:?}");
    for game in ["snake", "bricks"] {
        for level in 1..=TOUR_LEVELS {
            let arguments = format!("play {game} --seed 1 --levels tour --level {level}");
            check(&format!("{game}-tour"), Home::new().launch(&arguments).wait(1500));
        }
    }
    parades(check);
}

/// Each name, after the last word of the walk that should show it.
fn names_to_meet() -> Vec<(&'static str, Message)> {
    let mut names = Vec::new();
    for game in games::ALL.iter() {
        names.extend(game.rewards.feats.iter().map(|feat| ("prizes", feat.name)));
        let exhibits = game.rewards.collection.iter().flat_map(|it| (it.exhibits)());
        names.extend(exhibits.map(|exhibit| ("programme", exhibit.name)));
    }
    let brushes = games::ALL.level_kinds().into_iter().flat_map(|kind| kind.tools.brushes());
    names.extend(brushes.map(|brush| ("brushes", brush.name)));
    names
}

/// Resumes the recorded Parades wherever one shows something that none has shown before.
fn parades(mut check: impl FnMut(&str, &mut Visit)) {
    let (mut seen, mut paths) =
        (HashSet::new(), disk().list(&in_project("tests/fixtures/v2/recordings")));
    paths.retain(|path| crate::store::name_of(path).starts_with("parade2-"));
    paths.sort();
    for path in paths {
        let mut last_phase = None;
        relive(&Recording::read(&disk(), &path, games::ALL).unwrap(), |live| {
            let (game, known) = (rules_of(live.run().engine()), seen.len());
            let phase = Some(std::mem::discriminant(game.phase()));
            if std::mem::replace(&mut last_phase, phase) != phase {
                seen.extend(on_show(game).into_iter().map(|thing| (phase, thing)));
            }
            if seen.len() > known {
                let mut visit = resuming(&Home::new(), live);
                check("parade-pause", &mut visit);
                check("parade", visit.tap("Enter").wait(2000));
                if matches!(game.phase(), Phase::Shop(_)) {
                    for key in "Right Right Down Right Down Right Right Right Right".split(' ') {
                        check("parade-shop", visit.tap(key).wait(100));
                    }
                }
            }
            false
        });
    }
}

/// What a Parade's screen has words for just now.
fn on_show(game: &ParadeGame) -> Vec<String> {
    let (run, ring) = (game.state(), game.ring());
    match game.phase() {
        Phase::Shop(shop) => shop.cards.iter().map(|act| act.name.to_string()).collect(),
        Phase::Tally { .. } => run.troupe.riders.iter().map(|it| it.act.name.to_string()).collect(),
        Phase::Fusion { headliner, .. } => vec![headliner.name.to_string()],
        Phase::BoardChoice { daring, .. } => vec![format!("{:?}", daring.house)],
        Phase::Ready | Phase::Playing => {
            let rules = ring.house_rules().map(|rule| format!("{rule:?}"));
            rules.chain(ring.boss().map(|boss| format!("{:?}", boss.spec.kind))).collect()
        }
        _ => Vec::new(),
    }
}
