//! No file, however damaged, makes a reader panic or hang.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

const SCRAPS: &[&str] = &[
    "\n",
    "\r",
    "\"",
    "'''",
    "\\",
    "[",
    "]]",
    "=",
    "@",
    "é",
    "\u{feff}",
    "\u{2003}",
    "\0",
    "Level:",
    "Bonus:\n",
    "[[level]]\n",
    "99999999999",
];

/// Each cut replaces a stretch of the file with a scrap of syntax, or with any bytes.
fn mangled(file: String) -> impl Strategy<Value = Vec<u8>> {
    let scrap = select(SCRAPS).prop_map(|scrap| scrap.as_bytes().to_vec());
    let length = prop_oneof![4 => 0..3usize, 1 => 0..400usize];
    let cut = (any::<Index>(), length, prop_oneof![scrap, vec(any::<u8>(), 0..3)]);
    vec(cut, 1..4).prop_map(move |cuts| {
        let mut bytes = file.clone().into_bytes();
        for (place, length, filling) in cuts {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), filling);
        }
        bytes
    })
}

fn assert_playable_or_explained(file: &[u8]) {
    match read(file) {
        Ok(LevelFile { set: None, warnings, .. }) => assert!(!warnings.is_empty()),
        Ok(LevelFile { format, set: Some(set), .. }) => {
            let is_playable = |level| match format.game {
                "bricks" => BrickLevel::of(level).has_something_to_break(),
                _ => Maze::of(level).reachable_floor().len() > 1,
            };
            assert!(!set.levels.is_empty() && set.levels.iter().all(is_playable));
            // The editor reads the same levels, and writes what reads the same again.
            if !format
                .import
                .as_ref()
                .is_some_and(|it| (it.recognises)(&text::plain(&decode(file))))
            {
                let document =
                    Document::parse(&decode(file), &[format]).expect("the editor opens it");
                let levels = document.set().levels.iter().map(|it| Level::clone(&it.level));
                assert_eq!(format.set_of(set.name.clone(), levels.collect()), set);
                assert_eq!(
                    read(document.render(document.set()).as_bytes()).unwrap().set,
                    Some(set)
                );
            }
        }
        Err(error) => {
            let source = text::plain(&decode(file));
            let line = source.split('\n').nth(error.line - 1).expect("the line is in the file");
            assert!(error.column <= line.chars().count() + 1 && !error.cause.is_empty());
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(2000))]

    #[test]
    fn a_mangled_set_of_bricks_reads_or_is_refused(file in mangled(BRICKS.into())) {
        assert_playable_or_explained(&file);
    }

    #[test]
    fn a_mangled_set_of_mazes_reads_or_is_refused(file in mangled(SNAKE.into())) {
        assert_playable_or_explained(&file);
    }

    #[test]
    fn a_mangled_lbreakout_set_reads_or_is_refused(file in mangled(lbreakout_set())) {
        assert_playable_or_explained(&file);
    }
}
