use proptest::prelude::*;

use super::*;
use crate::games::{Button, Input, Score, Ticks};
use crate::runs::Playback;
use crate::store::recording_format::{KIND, decode, encode};
use crate::testing::seeded;

fn refusal(bytes: &[u8]) -> String {
    decode(bytes).unwrap_err().to_string()
}

#[test]
fn a_recording_holds_its_levels_and_reads_back_whole() {
    for game in GameId::ALL {
        let recording = recording_of(game, 1);
        assert_eq!(decode(&encode(&recording).unwrap()).unwrap(), recording);
    }
}

#[test]
fn a_whole_carnival_takes_a_few_kilobytes() {
    let won = (0..)
        .map(|seed| recording_of(GameId::Bricks, seed))
        .find(|run| run.result.outcome == crate::games::Outcome::Won);
    assert!(encode(&won.unwrap()).unwrap().len() < 8 << 10);
}

#[test]
fn one_that_is_cut_altered_newer_foreign_or_too_large_is_refused_with_the_cause() {
    let good = encode(&recording_of(GameId::Sprint, 1)).unwrap();
    for index in 0..good.len() {
        assert!(refusal(&good[..index]).contains("cut short"));
        let mut altered = good.clone();
        altered[index] ^= 0x10;
        assert!(refusal(&altered).contains(if index < 8 { "not a recording" } else { "altered" }));
    }
    assert!(refusal(&as_version(&good, 2)).contains("newer version of the game (format 2)"));
    let mut newer_rules = good.clone();
    newer_rules[16] = 2;
    reseal(&mut newer_rules);
    assert!(refusal(&newer_rules).contains("newer version of the game (rules 2)"));
    assert_eq!(refusal(&many_scores(1)), "it is not a recording");
    assert_eq!(
        refusal(&[good, vec![0; KIND.most_bytes]].concat()),
        "it is larger than the limit of 16 MiB"
    );
}

#[test]
fn impossible_contents_under_a_valid_checksum_are_refused() {
    let good = recording_of(GameId::Snake, 1);
    let refusal_of = |change: fn(&mut Recording)| {
        let mut recording = good.clone();
        change(&mut recording);
        let checked = decode(&encode(&recording).unwrap()).map_err(anyhow::Error::from);
        checked
            .and_then(|recording| Playback::finish(&recording).map(drop))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal_of(|run| run.result.score += Score(1)).contains("do not give its result"));
    assert!(refusal_of(|run| run.variant = "hard".into()).contains("do not give its result"));
    assert!(refusal_of(|run| run.length = Recording::LONGEST).contains("do not give its result"));
    assert!(
        refusal_of(|run| run.inputs.push((Ticks(u32::MAX), Input::Down(Button::Hard))))
            .contains("input after the end")
    );
    assert!(
        refusal_of(|run| run.inputs = vec![(Ticks(0), Input::Down(Button::Obstacles)); 20_000])
            .contains("too many changes")
    );

    let mut longest = good.clone();
    longest.length = Recording::LONGEST;
    let (mut bytes, stored) = (encode(&longest).unwrap(), Recording::LONGEST.0.to_le_bytes());
    let at = bytes.windows(4).rposition(|window| window == stored).unwrap();
    bytes[at] += 1;
    reseal(&mut bytes);
    assert!(refusal(&bytes).contains("limit of 24 hours"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_mangled_recording_with_a_valid_checksum_panics(game in 0..4_usize, changes in prop::collection::vec((0..900_usize, any::<u8>()), 1..4)) {
        static GOOD: std::sync::LazyLock<[Vec<u8>; 4]> = std::sync::LazyLock::new(|| GameId::ALL.map(|game| {
            let mut take = Take::by_autopilot(Setup::standard(game), Seed(1), Skill::Fallible);
            (0..2000).for_each(|_| take.tick(None));
            encode(&take.recording()).unwrap()
        }));
        let mut bytes = GOOD[game].clone();
        let payload = bytes.len() - 16;
        changes.into_iter().for_each(|(at, value)| bytes[16 + at % payload] = value);
        reseal(&mut bytes);
        if let Ok(recording) = decode(&bytes) {
            let _ = Playback::finish(&recording);
        }
    }
}

#[test]
fn pruning_keeps_each_top_ten_the_last_fifty_the_suspended_run_and_the_players_own_files() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::all_in(folder.path().into());
    let (shelf, mut scores, run) =
        (Shelf::new(&folders), ScoreFile::new(folders.scores()), recording_of(GameId::Sprint, 1));
    let numbered = |number| Recording { id: RunId(number), ..run.clone() };
    // A friend's file can have just the kind of name that the game gives its own.
    let own =
        ["mine.rec", "sprint-00000000000003e8.rec"].map(|name| folders.recordings().join(name));
    own.iter().for_each(|path| numbered(1000).write(path).unwrap());
    shelf.suspend(&numbered(2000)).unwrap();
    for number in 0..15 {
        let (table, entry) = score(GameId::Sprint, "normal", "A", 100 - number as u32);
        scores.add(table, Entry { id: RunId(number), ..entry });
    }
    scores.save().unwrap();
    (0..80).for_each(|number| shelf.finish(&numbered(number), true).unwrap());

    let kept: Vec<u64> =
        (0..80).filter(|&number| shelf.find(GameId::Sprint, RunId(number)).is_some()).collect();
    assert_eq!(kept, (0..10).chain(30..80).collect::<Vec<_>>());
    assert!(own.iter().all(|path| path.exists()));
    assert_eq!(shelf.suspended(GameId::Sprint).unwrap().unwrap().id, RunId(2000));
    assert_eq!(load(&folders.scores()).0.len(), 15);
}

#[test]
fn a_suspended_run_is_filed_when_displaced_moved_aside_when_damaged_and_left_when_newer() {
    let folder = TempDir::new().unwrap();
    let shelf = Shelf::new(&Folders::all_in(folder.path().into()));
    let ([first, second], slot) =
        ([1, 2].map(|seed| recording_of(GameId::Sprint, seed)), shelf.slot(GameId::Sprint));
    shelf.suspend(&first).and_then(|()| shelf.suspend(&second)).unwrap();
    assert_eq!(Recording::read(&shelf.find(GameId::Sprint, first.id).unwrap()).unwrap(), first);

    let newer = as_version(&fs::read(&slot).unwrap(), 2);
    fs::write(&slot, &newer).unwrap();
    assert!(shelf.suspend(&first).is_err() && fs::read(&slot).unwrap() == newer);
    fs::write(&slot, "junk").unwrap();
    assert!(shelf.suspended(GameId::Sprint).unwrap_err().to_string().contains("damaged-1"));
    assert_eq!(shelf.suspended(GameId::Sprint).unwrap(), None);
}
