use std::collections::BTreeMap;

use super::*;
use crate::core::Value;

#[test]
fn progress_merges_with_another_copys_and_survives_damage() {
    let folder = TempDir::new().unwrap();
    for (game, level) in [("snake", 5), ("bricks", 2), ("snake", 3)] {
        reach(&disk(), folder.path(), game, level);
    }
    assert_eq!(
        ["snake", "bricks"].map(|game| reached(folder.path(), game, "tour")),
        [(5, vec![]), (2, vec![])]
    );
    fs::write(folder.path().join("progress.bin"), "junk").unwrap();
    let (level, notices) = reached(folder.path(), "snake", "tour");
    assert!(level == 5 && notices[0].contains("progress.bin.damaged-1"));
}

#[test]
fn what_a_later_version_has_added_is_carried_through_a_save() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("progress.bin");
    let mut later = BTreeMap::from([
        ("reached/pinball/nights".to_owned(), Value::from(2)),
        ("medals/snake/tour".into(), Value::Numbers([3, 1].into())),
    ]);
    fs::write(&path, Progress::KIND.seal(&later).unwrap()).unwrap();
    reach(&disk(), folder.path(), "snake", 4);
    later.insert("reached/snake/tour".into(), Value::from(4));
    assert_eq!(fs::read(&path).unwrap(), Progress::KIND.seal(&later).unwrap());
}
