//! However a file was typed or saved, it reads as the clean one does.

use super::*;

#[track_caller]
fn assert_reads_as(clean: &str, variant: &[u8]) {
    assert_ne!(clean.as_bytes(), variant);
    assert_eq!(read(variant).unwrap(), read(clean.as_bytes()).unwrap());
}

/// Holds for both games, and for LBreakout's sets.
#[track_caller]
fn assert_harmless<Saved: AsRef<[u8]>>(save: impl Fn(&str) -> Saved) {
    for clean in [BRICKS, SNAKE, &lbreakout_set()] {
        assert_reads_as(clean, save(clean).as_ref());
    }
}

/// Holds for the rows of both games' grids.
#[track_caller]
fn assert_harmless_in_rows(retype: impl Fn(&str) -> String) {
    for clean in [BRICKS, SNAKE] {
        let line = |line: &str| if line.contains("..") { retype(line) } else { line.into() };
        let retyped: Vec<String> = clean.lines().map(line).collect();
        assert_reads_as(clean, retyped.join("\n").as_bytes());
    }
}

#[test]
fn rows_may_be_in_lower_case() {
    assert_harmless_in_rows(str::to_lowercase);
}

#[test]
fn rows_may_be_indented() {
    assert_harmless_in_rows(|row| format!("    {row}"));
    assert_harmless_in_rows(|row| format!("\t{row}"));
    assert_harmless_in_rows(|row| format!("\u{a0}\u{a0}{row}"));
}

#[test]
fn rows_may_be_short_or_blank() {
    assert_harmless_in_rows(|row| row.trim_end_matches('.').into());
}

#[test]
fn any_line_may_end_in_spaces() {
    assert_harmless(|file| file.replace('\n', "  \t\n"));
}

#[test]
fn the_last_line_needs_no_end() {
    assert_harmless(|file| file.trim_end().to_owned());
}

#[test]
fn blank_lines_may_come_before_and_after() {
    assert_harmless(|file| format!("\n\n{file}\n\n"));
}

#[test]
fn lines_may_end_as_on_windows_or_an_old_mac() {
    assert_harmless(|file| file.replace('\n', "\r\n"));
    assert_harmless(|file| file.replace('\n', "\r"));
}

#[test]
fn a_byte_order_mark_is_ignored() {
    assert_harmless(|file| format!("\u{feff}{file}"));
}

#[test]
fn text_may_be_in_windows_1252_or_utf_16() {
    assert_harmless(|file| encoding_rs::WINDOWS_1252.encode(file).0.into_owned());
    assert_harmless(|file| {
        format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    });
}

#[test]
fn the_game_may_be_named_in_any_case() {
    assert_reads_as(BRICKS, edited(BRICKS, "bricks", "Bricks").as_bytes());
}
