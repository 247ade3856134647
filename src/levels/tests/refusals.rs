//! A file that is wrong is refused with the line, the column and the cause.

use super::*;

fn one_level(game: &str, rows: &str) -> String {
    format!("game = '{game}'\n[[level]]\ngrid = '''\n{rows}'''\n")
}

#[test]
fn an_unknown_cell_is_refused() {
    assert_refused(&edited(BRICKS, "MMMMMM", "MMkMMM"), (11, 7), "unknown cell 'K'");
    assert_refused(&edited(BRICKS, "..E", "..Z"), (16, 3), "unknown cell 'Z'");
    assert_refused(&edited(SNAKE, "###", "#%#"), (10, 3), "unknown cell '%'");
}

#[test]
fn the_column_is_the_one_that_an_editor_shows() {
    assert_refused(&one_level("bricks", "G\n    ..Z"), (5, 7), "unknown cell");
    assert_refused(&one_level("bricks", "G\r\n..Z\r\n"), (5, 3), "unknown cell");
    assert_refused(&one_level("bricks", "\u{a0}\u{2003}Gé"), (4, 4), "unknown cell");
    assert_refused("game = 'bricks'\nlevel = [{ name = 'é', grid = 'GZ' }]", (2, 33), "unknown");
}

#[test]
fn a_stray_quote_in_a_grid_is_not_taken_for_the_closing_one() {
    assert_refused("game = 'bricks'\n[[level]]\ngrid = '''''''", (3, 11), "unknown cell");
}

#[test]
fn a_fault_in_a_grid_with_escapes_points_at_the_grid() {
    assert_refused("game = 'bricks'\n[[level]]\ngrid = \"G\\nZ\"", (3, 8), "unknown cell");
}

#[test]
fn an_unknown_key_is_refused() {
    assert_refused(&edited(BRICKS, "time-attack", "time_attack"), (7, 1), "unknown key `time_");
    assert_refused(&edited(BRICKS, "name", "title"), (2, 1), "unknown key `title`");
    assert_refused(&edited(SNAKE, "wrap", "ufo"), (7, 1), "unknown key `ufo`");
}

#[test]
fn a_value_of_the_wrong_kind_is_refused() {
    assert_refused(&edited(BRICKS, "= 10", "= -1"), (7, 15), "a whole number");
    assert_refused(&edited(BRICKS, "ufo = true", "ufo = 'yes'"), (21, 7), "boolean");
    assert_refused(&edited(SNAKE, "goal = 7", "goal = 0"), (6, 8), "at least 1");
}

#[test]
fn a_file_needs_a_known_game_and_levels_with_grids() {
    assert_refused("", (1, 1), "missing key `game`");
    assert_refused("game = 'chess'", (1, 8), "unknown game \"chess\"");
    assert_refused("game = 'snake'", (1, 1), "no levels");
    assert_refused("game = 'snake'\n[[level]]\nname = 'x'", (2, 1), "missing key `grid`");
}

#[test]
fn a_row_that_is_too_long_is_refused() {
    assert_refused(&one_level("bricks", &"G".repeat(15)), (4, 15), "too long");
    assert_refused(&one_level("snake", &format!("@\n{}", ".".repeat(25))), (5, 25), "too long");
}

#[test]
fn a_nineteenth_row_is_refused() {
    assert_eq!(bricks_in(&one_level("bricks", &"G\n".repeat(18))).levels.len(), 1);
    assert_refused(&one_level("bricks", &"G\n".repeat(19)), (22, 1), "too many rows");
    assert_refused(&one_level("snake", &"#\n".repeat(19)), (22, 1), "too many rows");
}

#[test]
fn a_level_with_nothing_to_break_is_refused() {
    assert_refused(&one_level("bricks", "W..W"), (3, 8), "nothing to break");
}

#[test]
fn a_drop_with_no_breakable_brick_to_hold_it_is_refused() {
    assert_refused(&edited(BRICKS, "..E", "E.."), (16, 1), "no breakable brick");
}

#[test]
fn a_maze_needs_a_start_with_room_to_move_and_at_most_two() {
    assert_refused(&one_level("snake", "..#"), (3, 8), "no start");
    assert_refused(&one_level("snake", "@#\n#."), (3, 8), "walled in");
    assert_refused(&one_level("snake", "@.@.@"), (4, 5), "more than two starts");
}

#[test]
fn a_portal_needs_exactly_one_twin() {
    assert_refused(&one_level("snake", "@.A"), (4, 3), "portal A has no twin");
    assert_refused(&one_level("snake", "@.A.A.a"), (4, 7), "portal A has more than two ends");
}

#[test]
fn a_file_may_be_four_mebibytes_and_no_more() {
    let padded = |size: usize| format!("{BRICKS}#{}", "-".repeat(size - BRICKS.len() - 1));
    assert_eq!(bricks_in(&padded(4 << 20)).levels.len(), 2);
    assert_refused(&padded((4 << 20) + 1), (1, 1), "4 MiB");
}

#[test]
fn a_file_may_have_a_thousand_levels_and_no_more() {
    let ours = |count| format!("game = 'bricks'\n{}", "[[level]]\ngrid = 'G'\n".repeat(count));
    assert_eq!(bricks_in(&ours(1000)).levels.len(), 1000);
    assert_refused(&ours(1001), (2002, 1), "1,000");

    let theirs = |count| lbreakout_level("", &["a"], &[]).repeat(count);
    assert_eq!(bricks_in(&theirs(1000)).levels.len(), 1000);
    assert_refused(&theirs(1001), (41_001, 1), "1,000");
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    let depth = 100_000;
    for nest in [
        format!("x = {}", "[".repeat(depth)),
        format!("x = {}{}", "[".repeat(depth), "]".repeat(depth)),
        format!("x = {}", "{ x = ".repeat(depth)),
        format!("{}x = 1", "x.".repeat(depth)),
        format!("[{}x]", "x.".repeat(depth)),
    ] {
        assert!(read(format!("game = 'bricks'\n{nest}").as_bytes()).is_err());
    }
}

#[test]
fn a_cause_is_one_short_printable_line() {
    let key = format!("\"\\u001b\\n{}\"", "k".repeat(5000));
    let error = read(edited(BRICKS, "author", &key).as_bytes()).unwrap_err();
    assert!(error.cause.len() <= 200 && !error.cause.contains(char::is_control), "{error}");
}

#[test]
fn a_file_of_another_kind_is_told_which_formats_are_read() {
    for file in [
        "name = Two rooms\nauthor = A Player\n\nstart\n####\n# @#\n####\nend\n",
        "{\n  \"game\": \"snake\"\n}",
        "[package]\nname = 'valid-toml'",
        "\u{89}PNG\r\n\u{1a}\n\0",
    ] {
        assert_refused(file, (1, 1), "this is not a level set");
        assert_refused(file, (1, 1), "(TOML with `game` and [[level]]), and LBreakout's");
    }
}

#[test]
fn a_broken_file_of_ours_is_not_taken_for_another_kind() {
    assert_refused(&edited(SNAKE, "\"Café mazes\"", "Two rooms"), (2, 8), "quoted");
    assert_refused(&edited(SNAKE, "game = \"snake\"", ""), (1, 1), "missing key `game`");
}

#[test]
fn misplaced_fittings_and_unknown_choices_are_refused() {
    assert_refused(&one_level("bricks", "GP"), (4, 2), "this portal has no twin");
    assert_refused(&one_level("bricks", "GQQQ"), (4, 4), "this is a third");
    assert_refused(&one_level("bricks", "G<>"), (4, 3), "slide both ways");
    assert_refused(
        &one_level("bricks", "OOOOOOOOOOOOOO\nOOOOOOOOOOOG"),
        (5, 11),
        "too many bumpers",
    );
    assert_refused(&edited(BRICKS, "ufo = true", "boss = 'crab'"), (21, 8), "use none, king-crab");
    assert_refused(
        &edited(BRICKS, "ufo = true", "ufo = true\nboss = 'King Crab'"),
        (22, 8),
        "not both",
    );
}
