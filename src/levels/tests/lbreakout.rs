//! LBreakout's sets, on fixtures of our own.

use super::*;

fn imported(bricks: &str, bonuses: &str) -> Set<BrickLevel> {
    bricks_in(&lbreakout_level("Test", &[bricks], &[bonuses]))
}

#[test]
fn a_set_is_told_by_its_content_with_or_without_a_version_line() {
    let set = bricks_in(&lbreakout_set());
    assert_eq!(set, bricks_in(&edited(&lbreakout_set(), "Version: 1.00\n", "")));
    let credits: Vec<_> = set.levels.iter().map(|it| (&*it.name, &*it.author)).collect();
    assert_eq!(credits, [("One", "Zoé"), ("Two", "Zoé")]);
}

#[test]
fn imported_levels_have_power_ups_with_lbreakouts_timings_and_no_time_attack() {
    let level = &imported("a", "").levels[0];
    assert_eq!((level.power_ups, level.time_attack, level.ufo), (true, None, false));
    assert_eq!(level.power_rules, PowerRules::LBreakout);
}

#[test]
fn each_brick_becomes_its_twin() {
    use Brick::*;
    let (walls, mending) = ([Granite, Iron, Jester], [1, 2, 3].map(Mending));
    let twins = [walls, [Green, Yellow, Red], mending, [Veiled, Charge, Sprout]].concat();
    let bricks = imported("E#@abcxyzv*!", "").levels[0].bricks[0];
    assert_eq!(Vec::from_iter(bricks.into_iter().flatten()), twins);
    let tints = [0, 1, 3, 5, 2, 7, 4, 6, 3, 5, 2, 7, 4, 6];
    let painted = imported("defghijkFGHIJK", "").levels[0].bricks[0];
    assert_eq!(painted, tints.map(|tint| Some(Painted(tint))));
}

#[test]
fn each_bonus_becomes_its_twin_with_no_warning() {
    use PowerUp::*;
    let twins: [(&str, &[PowerUp]); 4] = [
        ("012345", &[0, 1, 2, 3, 4, 5].map(Coin)),
        ("glw+-b><", &[Jackpot, Life, Net, Expand, Shrink, ExtraBall, Fast, Slow]),
        ("msp*j&}{", &[Through, Grab, Blaster, Rocket, Sweep, Overtime, Magnet, Jinx]),
        ("fdc~W!?", &[Freeze, Blackout, Dizzy, Vanish, Sponge, Spoilsport, LuckyDip]),
    ];
    for (bonuses, kinds) in twins {
        let set = imported("aaaaaaaa", bonuses);
        let expected = Vec::from_iter(kinds.iter().copied().map(BrickDrop::Fixed));
        assert_eq!((&set.levels[0].drops[0][..kinds.len()], set.warnings), (&*expected, vec![]));
    }
}

#[test]
fn a_bonus_is_kept_in_a_wall_that_can_break_and_where_a_sprout_will_grow_a_brick() {
    let drops = imported("#@E!..", "llllll").levels[0].drops[0];
    let kept = drops.map(|drop| drop == BrickDrop::Fixed(PowerUp::Life));
    assert_eq!(kept[..6], [true, true, false, true, true, false]);
}

#[test]
fn what_lbreakout_does_not_know_either_is_one_warning_with_a_count() {
    assert_eq!(imported("%a", ".Z").warnings, ["unknown bricks and bonuses, left out: 2"]);
}

#[test]
fn keywords_match_by_prefix_and_only_a_rows_first_fourteen_characters_count() {
    let file = edited(&lbreakout_set(), "Level:", "Level: 1");
    let file = edited(&file, "Bricks:", "Bricks: (wall)");
    let file = edited(&file, "abc#..........", "abc#..........ccc");
    let file = edited(&file, "..*dk.........", "  *dk");
    assert_eq!(bricks_in(&file), bricks_in(&lbreakout_set()));
}

#[test]
fn the_author_and_title_may_be_blank() {
    let set = bricks_in(&edited(&lbreakout_set(), "Zoé\nOne", "\n"));
    assert_eq!((&*set.levels[0].name, &*set.levels[0].author), ("Level 1", ""));
}

#[test]
fn a_level_with_nothing_to_break_is_skipped_with_a_warning() {
    let set =
        bricks_in(&(lbreakout_level("Bare", &["E#"], &[]) + &lbreakout_level("", &["a"], &[])));
    assert_eq!((set.levels.len(), set.skipped, &*set.levels[0].name), (1, 1, "Level 2"));
    assert_eq!(set.warnings, ["levels with nothing to break, skipped: 1"]);
}

#[test]
fn a_set_with_nothing_to_break_is_unplayable_but_no_error() {
    let arenas = lbreakout_level("Arena", &["#..#"], &[]).repeat(2);
    assert!(matches!(read(arenas.as_bytes()), Ok(LevelFile { set: None, skipped: 2, .. })));
}

#[test]
fn a_file_cut_off_anywhere_inside_a_level_gives_the_levels_before_it_with_a_warning() {
    let file = lbreakout_set();
    let (second_level, last_row) = (file.rfind("Level:").unwrap(), file.len() - 15);
    for cut in (second_level + 1..=last_row).filter_map(|length| file.get(..length)) {
        let set = bricks_in(cut);
        assert_eq!(set.levels.len(), 1);
        assert_eq!(set.warnings, ["the file ends inside level 2"]);
    }
}

#[test]
fn a_file_without_one_whole_level_is_refused() {
    assert_refused("Version: 1.00\n", (1, 14), "no levels");
    assert_refused("Level:\nAB\nTitle\nBricks:\naaa\n", (5, 4), "ends inside level 1");
}

#[test]
fn a_keyword_out_of_place_is_refused() {
    assert_refused(&edited(&lbreakout_set(), "One\n", ""), (5, 1), "expected \"Bricks:\"");
    assert_refused(&edited(&lbreakout_set(), "abc#", "a\nbc#"), (24, 1), "expected \"Bonus:\"");
}
