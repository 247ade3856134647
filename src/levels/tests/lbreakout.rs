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
fn imported_levels_have_power_ups_and_no_time_attack() {
    let level = &imported("a", "").levels[0];
    assert_eq!((level.power_ups, level.time_attack, level.ufo), (true, None, false));
}

#[test]
fn each_brick_becomes_its_nearest_twin() {
    use Brick::*;
    let twins = [Steel, Steel, Steel, Green, Yellow, Red, Green, Yellow, Red, Red, Charge, Green];
    assert_eq!(imported("E#@abcxyzv*!", "").levels[0].bricks[0][..12], twins.map(Some));
    let tints = [0, 1, 3, 5, 2, 7, 4, 6, 3, 5, 2, 7, 4, 6];
    let painted = imported("defghijkFGHIJK", "").levels[0].bricks[0];
    assert_eq!(painted, tints.map(|tint| Some(Painted(tint))));
}

#[test]
fn each_bonus_becomes_its_twin_and_other_bricks_drop_nothing() {
    let drops = imported("aaaaaaaaaaaa", "+-b>msp*?5l.").levels[0].drops[0];
    assert_eq!(drops[..8], PowerUp::ALL.map(BrickDrop::Fixed));
    assert_eq!(
        drops[8..12],
        [BrickDrop::Surprise, BrickDrop::Nothing, BrickDrop::Nothing, BrickDrop::Nothing]
    );
}

#[test]
fn each_kind_of_approximation_is_one_warning_with_a_count() {
    assert_eq!(imported("abc#*d", "+?").warnings, [""; 0]);
    assert_eq!(
        imported("E@xyzv!!%a", "..5l......5").warnings,
        [
            "indestructible or chaotic walls, made plain steel: 2",
            "healing bricks, which do not heal: 3",
            "invisible bricks, made red: 1",
            "growing bricks, made green: 2",
            "unknown bricks, left empty: 1",
            "bonuses with no twin here, left out: 2",
        ]
    );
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
