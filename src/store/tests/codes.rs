//! Codes as text: what they hold, what a chat may do to them, and what a stranger may.

use miniz_oxide::deflate::compress_to_vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::core::{Input, Seed, Ticks};
use crate::runs::{LiveRun, Recording, RunPlan};
use crate::store::code::text;
use crate::testing::seeded;
use crate::tests::fixtures::recordings;

fn levels(bytes: &[u8]) -> Shareable {
    Shareable::Levels(LevelSource::new("set.toml", bytes.into()))
}

fn sprint() -> (Shareable, String) {
    let run = Shareable::Run(recording_of("sprint", 1).to_stored().unwrap().into());
    let code = run.to_code().unwrap();
    (run, code)
}

#[track_caller]
fn refusal(text: &str) -> String {
    Shareable::in_text(text).unwrap().unwrap_err().to_string()
}

#[test]
fn every_fixture_recording_comes_back_whole_from_letters_and_digits() {
    for recording in recordings() {
        let run = Shareable::Run(recording.to_stored().unwrap().into());
        let code = run.to_code().unwrap();
        assert!(code.starts_with("PXC1R") && code.bytes().all(|it| it.is_ascii_alphanumeric()));
        assert_eq!(Shareable::in_text(&code), Some(Ok(run)));
    }
}

#[test]
fn a_code_is_found_in_a_link_among_words_and_across_spaces_and_lines() {
    let (run, code) = sprint();
    let pieces = |size| Vec::from_iter(code.as_bytes().chunks(size).map(String::from_utf8_lossy));
    for text in [
        format!("https://fair.example/a/b/?c=d#{code}"),
        format!("100% by PXC 1 Really, {code} good luck!"),
        pieces(1).join(" "),
        pieces(40).join("\r\n> "),
        format!("https://fair.example/#{}", pieces(7).join("%20")),
        pieces(9).join("\u{200b}\u{ad}"),
    ] {
        assert_eq!(Shareable::in_text(&text), Some(Ok(run.clone())), "{text}");
    }
    assert_eq!(Shareable::in_text("https://fair.example/#PXC and é%é"), None);
}

#[test]
fn one_that_is_cut_anywhere_or_has_any_character_changed_is_refused_with_the_cause() {
    let (_, code) = sprint();
    for place in 4..code.len() {
        assert!(refusal(&code[..place]).contains("cut short"), "{place}");
        for other in ["0", "z", "Q", ""].into_iter().filter(|other| *other != &code[place..=place])
        {
            let altered = format!("{}{other}{}", &code[..place], &code[place + 1..]);
            assert!(refusal(&altered).contains("altered"), "{altered}");
        }
    }
    assert!(refusal(&code[..100]).ends_with("it ends after 100 characters"));
}

#[test]
fn a_newer_version_or_kind_is_called_newer() {
    assert!(refusal("PXC2Rabc").contains("newer version of the game (code 2)"));
    assert!(refusal(&text::write('T', b"tournament")).contains("newer version"));
}

#[test]
fn what_would_inflate_past_the_limit_is_neither_written_nor_read() {
    let most = crate::levels::MOST_BYTES;
    let largest = levels(&vec![b'#'; most]);
    assert_eq!(Shareable::in_text(&largest.to_code().unwrap()), Some(Ok(largest)));
    assert!(levels(&vec![0; 2 * most]).to_code().unwrap_err().to_string().contains("too large"));

    let part = |size: usize| {
        let deflated = compress_to_vec(&vec![0; size], 1);
        [&deflated.len().to_le_bytes()[..3], &deflated].concat()
    };
    for (kind, sizes) in [('L', vec![0, 16 * most]), ('R', vec![most / 2; 3])] {
        let bomb = text::write(kind, &Vec::from_iter(sizes.into_iter().flat_map(part)));
        assert!(refusal(&bomb).contains("limit of 4 MiB"));
    }
    assert!(refusal(&"PXC1".repeat(most)).contains("limit of 4 MiB"));
}

#[test]
fn a_strangers_name_for_a_set_cannot_leave_its_folder_or_hide() {
    let folder = TempDir::new().unwrap();
    for name in ["../../x.toml", "/etc/x", "C:\\x", "..", "", ".hidden~", "a\0b", &"é".repeat(900)]
    {
        let (path, _) =
            LevelSource::new(name, name.into()).keep_in(&disk(), folder.path()).unwrap();
        assert!(level_files_in(&disk(), folder.path()).contains(&path), "{name}");
    }
    let names = ["nul.toml", "COM1", "comet.toml"].map(crate::store::files::safe_name);
    assert_eq!(names, ["-nul.toml", "-COM1", "comet.toml"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_come_back_from_their_code(bytes: Vec<u8>) {
        prop_assert_eq!(Shareable::in_text(&levels(&bytes).to_code().unwrap()), Some(Ok(levels(&bytes))));
    }

    #[test]
    fn no_text_or_bytes_make_a_reader_panic(text in "(PXC[0-2][RL]?|%|#|[0-9a-zA-Z]{11}|\\PC){0,12}", bytes: Vec<u8>) {
        crate::fuzzing::read_anything(text.as_bytes());
        (0..crate::fuzzing::WRAPPINGS).for_each(|wrapping| crate::fuzzing::read_anything(&[&[wrapping], &bytes[..]].concat()));
    }

    #[test]
    fn no_change_under_a_right_checksum_makes_a_reader_panic(which: Index, changes: [(Index, u8); 3], cut: Option<Index>) {
        static SEEDS: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new(crate::fuzzing::seeds);
        let mut input = which.get(&SEEDS).clone();
        changes.into_iter().for_each(|(place, byte)| *place.get_mut(&mut input[1..]) = byte);
        cut.into_iter().for_each(|cut| input.truncate(1 + cut.index(input.len())));
        crate::fuzzing::read_anything(&input);
    }
}

#[test]
#[ignore = "makes target/dictionary.bin, for a new version of the code"]
fn write_a_dictionary() {
    let mut dictionary = Vec::new();
    for game in games::ALL.iter() {
        let sets = game.levels.iter().flat_map(|levels| levels.listed);
        let others = sets.map(|set| game.setup_with(Some(set.course())));
        let others = others.filter(|setup| !game.is_standard(setup));
        for mut setup in others.chain([game.standard_setup()]) {
            game.options
                .iter()
                .for_each(|option| option.follow_prizes(&mut setup.options, |_| true));
            let plan = RunPlan { seed: Some(Seed(0)), ..RunPlan::new(game, setup) };
            let both_ways = |it| [Input::down(it), Input::up(it)].map(|input| (Ticks::ZERO, input));
            let run = Recording {
                id: RunId(0),
                inputs: game.all_controls().flat_map(both_ways).collect(),
                initials: Some(Initials::NONE),
                ..LiveRun::new(&plan).recording()
            };
            dictionary
                .extend(&Shareable::Run(run.to_stored().unwrap().into()).parts().unwrap().1[0]);
        }
    }
    assert!(dictionary.len() <= 32 << 10, "deflate reaches back no further");
    fs::write(in_project("target/dictionary.bin"), dictionary).unwrap();
}
