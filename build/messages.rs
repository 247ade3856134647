//! Reads the catalogue of messages into a table that the crate searches while it is compiled.

use anyhow::Result;
use rspolib::POEntry;

const CATALOGUE: &str = "assets/text/messages.pot";

/// Entries are in order of their English, and then of their context.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub english: String,
    pub context: Option<String>,
    pub plural: Option<String>,
}

impl Entry {
    pub fn of(message: &POEntry) -> Self {
        let POEntry { msgid, msgctxt, msgid_plural, .. } = message.clone();
        Self { english: msgid, context: msgctxt, plural: msgid_plural }
    }
}

pub fn read() -> Result<Vec<Entry>> {
    let catalogue = rspolib::pofile(CATALOGUE)?;
    let mut entries = Vec::from_iter(catalogue.entries.iter().map(Entry::of));
    entries.sort_unstable();
    Ok(entries)
}

pub fn bake(entries: &[Entry]) -> String {
    let mut rust = String::from("static ENTRIES: &[Entry] = &[\n");
    for Entry { english, context, plural } in entries {
        let [context, plural] = [context, plural].map(|it| it.as_deref().unwrap_or_default());
        rust += &format!(
            "Entry {{ context: {context:?}, english: {english:?}, plural: {plural:?} }},\n"
        );
    }
    rust + "];\n"
}
