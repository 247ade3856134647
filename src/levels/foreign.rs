//! Tells a file that was never a level set from one of ours that has a fault.

use super::{LevelFormat, ParseError};

/// Whether some text has a line that only one of our level files would have.
pub fn looks_like_ours(source: &str, formats: &[&'static LevelFormat]) -> bool {
    let grids = formats.iter().map(|format| format.grids[0].key);
    let keys: Vec<&str> = ["game", "[[level]]"].into_iter().chain(grids).collect();
    let is_ours = |line: &str| {
        let key =
            line.split(['=', '#']).next().unwrap_or_default().replace([' ', '\t', '"', '\''], "");
        keys.iter().any(|known| key.eq_ignore_ascii_case(known))
    };
    source.lines().any(is_ours)
}

/// What to say of a file with no sign of our format, whose first fault as TOML would only mislead.
pub fn refusal(source: &str, formats: &[&'static LevelFormat]) -> Option<ParseError> {
    if source.trim().is_empty() || looks_like_ours(source, formats) {
        return None;
    }
    let imports = formats.iter().filter_map(|format| format.import.as_ref());
    let others: String = imports.map(|import| format!(", and {}'s", import.name)).collect();
    let ours = "Pixel Carnival's (TOML with `game` and [[level]])";
    let cause = format!("this is not a level set; the formats that are read are {ours}{others}");
    Some(ParseError::at(0, cause))
}
