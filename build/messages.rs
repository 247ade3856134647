//! Reads the catalogue of messages into a table that the crate searches while it is compiled.

use std::path::Path;

use anyhow::{Context, Result};

const CATALOGUE: &str = "assets/text/messages.pot";

pub fn bake() -> Result<String> {
    let catalogue = polib::po_file::parse(Path::new(CATALOGUE)).context(CATALOGUE)?;
    let mut entries = Vec::new();
    for message in catalogue.messages() {
        let (context, plural) = (message.msgctxt(), message.msgid_plural());
        entries.push((message.msgid(), context.unwrap_or_default(), plural.unwrap_or_default()));
    }
    entries.sort_unstable();
    let mut rust = String::from("static ENTRIES: &[Entry] = &[\n");
    for (english, context, plural) in entries {
        rust += &format!(
            "Entry {{ context: {context:?}, english: {english:?}, plural: {plural:?} }},\n"
        );
    }
    Ok(rust + "];\n")
}
