//! A recording in a file.

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::catalogue::Game;
use crate::core::{Control, Input, OptionName, Outcome, Score, Seed, Ticks, Value};
use crate::games;
use crate::store::tests::{as_version, many_scores, reseal};
use crate::store::{DecodeError, RunId, StoredGrid, StoredLevel, StoredRun};
use crate::testing::{in_project, seeded};

fn refusal(bytes: &[u8]) -> String {
    decode(bytes).unwrap_err().to_string()
}

#[test]
fn a_recording_holds_its_levels_and_reads_back_whole() {
    for game in games::ALL.iter() {
        let recording = recording_of(game.id.slug(), 1);
        assert_eq!(decode(&encode(&recording)).unwrap(), recording);
    }
}

#[test]
fn a_whole_carnival_takes_a_few_kilobytes() {
    let won = (0..)
        .map(|seed| recording_of("bricks", seed))
        .find(|run| run.result.summary.outcome == Outcome::Won);
    assert!(encode(&won.unwrap()).len() < 8 << 10);
}

#[test]
fn one_that_is_cut_altered_newer_foreign_or_too_large_is_refused_with_the_cause() {
    let good = encode(&recording_of("sprint", 1));
    for index in 0..good.len() {
        assert!(refusal(&good[..index]).contains(if index == 0 { "empty" } else { "cut short" }));
        let mut altered = good.clone();
        altered[index] ^= 0x10;
        assert!(refusal(&altered).contains(if index < 8 { "not a recording" } else { "altered" }));
    }
    assert!(refusal(&as_version(&good, 3)).contains("newer version of the game (format 3)"));
    let mut newer_rules = fs::read(in_project("tests/fixtures/v1/recordings/sprint.rec")).unwrap();
    newer_rules[16] = 2;
    reseal(&mut newer_rules);
    assert!(refusal(&newer_rules).contains("newer version of the game (rules 2)"));
    assert_eq!(refusal(&many_scores(1)), "it is not a recording");
    assert_eq!(
        refusal(&[good, vec![0; StoredRun::MOST_BYTES]].concat()),
        "it is larger than the limit of 16 MiB"
    );
}

#[test]
fn impossible_contents_under_a_valid_checksum_are_refused() {
    let good = recording_of("snake", 1);
    let refusal_of = |change: fn(&mut Recording)| {
        let mut recording = good.clone();
        change(&mut recording);
        let checked = decode(&encode(&recording)).map_err(anyhow::Error::from);
        checked
            .and_then(|recording| Playback::finish(&recording).map(drop))
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal_of(|run| run.result.summary.score += Score(1)).contains("do not give its result")
    );
    assert!(
        refusal_of(|run| run.table_words = vec!["hard".into()]).contains("do not give its result")
    );
    assert!(
        refusal_of(|run| run.total_ticks = Recording::LONGEST).contains("do not give its result")
    );
    assert!(
        refusal_of(|run| run
            .inputs
            .push((Ticks(u32::MAX), Input::down(Control::Change(OptionName("hard"))))))
        .contains("input after the end")
    );
    assert!(
        refusal_of(|run| run.inputs =
            vec![(Ticks(0), Input::down(Control::Change(OptionName("obstacles")))); 20_000])
        .contains("too many changes")
    );

    assert!(
        refusal_of(|run| run.result.figures = [("steps", 1)].into())
            .contains("do not give its result")
    );

    let too_long = StoredRun { total_ticks: Recording::LONGEST.0 + 1, ..good.to_stored().unwrap() };
    assert!(refusal(&too_long.encode().unwrap()).contains("limit of 24 hours"));
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn no_mangled_recording_of_either_format_with_a_valid_checksum_panics(which: prop::sample::Index, changes in prop::collection::vec((0..900_usize, any::<u8>()), 1..4)) {
        static GOOD: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new(|| {
            let short = |game: &'static Game| {
                let plan = RunPlan { seed: Some(Seed(1)), ..RunPlan::new(game, game.standard_setup()).for_autopilot() };
                let mut live = LiveRun::new(&plan);
                (0..2000).for_each(|_| live.tick(None));
                encode(&Recording { id: RunId(1), ..live.recording() })
            };
            let old = |name| fs::read(in_project(&format!("tests/fixtures/v1/recordings/{name}.rec"))).unwrap();
            games::ALL.iter().map(short).chain(["snake-own", "sprint", "duel-easy", "bricks-lbreakout"].map(old)).collect()
        });
        let mut bytes = which.get(&GOOD).clone();
        let payload = bytes.len() - 16;
        changes.into_iter().for_each(|(at, value)| bytes[16 + at % payload] = value);
        reseal(&mut bytes);
        if let Ok(recording) = decode(&bytes) {
            let _ = Playback::finish(&recording);
        }
    }
}

#[test]
fn a_name_that_this_version_lacks_makes_a_recording_newer() {
    let good = recording_of("bricks", 1).to_stored().unwrap();
    let level = |run: &mut StoredRun, change: fn(&mut StoredLevel)| {
        change(&mut run.course.as_mut().unwrap().levels[0])
    };
    type Change<'a> = &'a dyn Fn(&mut StoredRun);
    let cases: [(&str, Change); 11] = [
        ("the game \"pinball\"", &|run| run.game = "pinball".into()),
        ("rules 99", &|run| run.rules = 99),
        ("the option \"twist\"", &|run| run.options.push(("twist".into(), "on".into()))),
        ("rival \"cunning\"", &|run| {
            (run.game, run.rules) = ("duel".into(), 1);
            run.options = vec![("rival".into(), "cunning".into())];
        }),
        ("the part of a setup \"handicap\"", &|run| run.setup_extras = [("handicap", 1)].into()),
        ("the kind of run \"relay\"", &|run| run.kind = "relay".into()),
        ("the control \"jump\"", &|run| run.controls[0].1 = "jump".into()),
        ("seat 3", &|run| run.controls[0].0 = 2),
        ("the level setting \"wind\"", &|run| {
            level(run, |level| level.settings = [("wind", 2)].into())
        }),
        ("the grid \"rails\"", &|run| level(run, |level| level.grids[0].0 = "rails".into())),
        ("the cell \"Z\"", &|run| {
            level(run, |level| level.grids[0].1 = StoredGrid::of(&[b'Z'; 14 * 18]))
        }),
    ];
    for (what, change) in cases {
        let mut run = good.clone();
        change(&mut run);
        assert_eq!(decode(&run.encode().unwrap()), Err(DecodeError::Newer(what.into())));
    }
}

#[test]
fn an_unknown_note_or_figure_and_a_missing_figure_do_not_stop_a_recording() {
    let mut run = recording_of("sprint", 1).to_stored().unwrap();
    run.notes = [("signed", Value::Text("AB".into()))].into();
    run.figures =
        [("length", Value::from(8)), ("acts", Value::Texts(["Mime".into()].into()))].into();
    Playback::finish(&decode(&run.encode().unwrap()).unwrap()).unwrap();
}
