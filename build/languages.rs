//! `assets/text/*.po`: each language as compressed lines, one for each message of the catalogue.
//!
//! A program holds them all. For a site, `scripts/web` copies the files that are written here.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use intl_pluralrules::{PluralRuleType, PluralRules};
use rspolib::POEntry;
use rspolib::prelude::TranslatedEntry;
use unic_langid::LanguageIdentifier;
use unicode_normalization::UnicodeNormalization;

use super::messages::Entry;
use super::source;

const FOLDER: &str = "assets/text";
/// The context of the one message that gives a language's own name.
const OWN_NAME: &str = "this language's own name";
/// The context of what the page says with no game to ask.
const BEFORE_THE_GAME: &str = "before the game has loaded";
/// Whole numbers past these have the form of the one here that ends in the same two digits.
const COUNTS: usize = 200;

pub fn bake(entries: &[Entry]) -> Result<String> {
    let is_for_a_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it == "wasm");
    let item = |code: &str, name: &str, forms: &[u8], packed: &str| {
        format!(
            "Translation {{ code: {code:?}, name: {name:?}, forms: &{forms:?}, packed: {packed}, \
             lines: OnceLock::new() }}"
        )
    };
    let mut items = vec![item("en", "English", &[0; COUNTS], "&[]")];
    let mut page_words = BTreeMap::from([("en".to_owned(), BTreeMap::new())]);
    for path in source::files_ending("po", FOLDER)? {
        let code = source::stem(&path).replace('_', "-");
        let (forms, lines) = read(&path, &code, entries).context(path.display().to_string())?;
        let in_context = |context| {
            let pairs = entries.iter().zip(&lines).filter(|(_, line)| !line.is_empty());
            pairs.filter(move |(entry, _)| entry.context.as_deref() == Some(context))
        };
        let name = in_context(OWN_NAME).next().map_or(&code, |(_, name)| name);
        let file = format!("text-{code}.bin");
        let packed = format!("include_bytes!({file:?})");
        items.push(item(&code, name, &forms, if is_for_a_browser { "&[]" } else { &packed }));
        let text = lines.join("\n");
        super::write(&file, miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))?;
        let words = in_context(BEFORE_THE_GAME).map(|(entry, line)| (&entry.english, line.clone()));
        page_words.insert(code, words.collect());
    }
    super::write("page-words.json", serde_json::to_string(&page_words)? + "\n")?;
    Ok(format!("static TRANSLATIONS: [Translation; {}] = [{}];\n", items.len(), items.join(",\n")))
}

/// The place of each count's plural form, and a line for each entry: empty if it is not translated.
fn read(path: &Path, code: &str, entries: &[Entry]) -> Result<(Vec<u8>, Vec<String>)> {
    // The fonts have whole accented letters, and no accents to put on others.
    let text = String::from_iter(fs::read_to_string(path)?.nfc());
    let catalogue = rspolib::pofile(text.as_str())?;
    ensure!(
        !catalogue.metadata.is_empty(),
        "it has no gettext header, or its lines end in CR alone"
    );
    let (forms, mut lines) = (plural_forms(code)?, vec![String::new(); entries.len()]);
    let forms_needed = BTreeSet::from_iter(&forms).len();
    for message in catalogue.entries.iter().filter(|message| message.translated()) {
        let about = || format!("the translation of {:?}", message.msgid);
        let place = entries.binary_search(&Entry::of(message)).ok();
        let place = place.context("the game has no such message").with_context(about)?;
        lines[place] = line_for(message, forms_needed).with_context(about)?;
    }
    Ok((forms, lines))
}

/// Numbers the forms that Unicode's CLDR gives whole numbers in its order, as gettext's files do.
fn plural_forms(code: &str) -> Result<Vec<u8>> {
    let tag: LanguageIdentifier = code.parse().context("its name is no language's code")?;
    let create = |tag| PluralRules::create(tag, PluralRuleType::CARDINAL);
    let rules = create(tag.clone())
        .or_else(|_| create(LanguageIdentifier::from_parts(tag.language, None, None, &[])));
    let rules = rules.map_err(|_| anyhow!("no plural rules are known for {code}"))?;
    let category = |count| rules.select(count).map(|it| it as u8).map_err(anyhow::Error::msg);
    let categories = (0..COUNTS).map(category).collect::<Result<Vec<_>>>()?;
    let used = BTreeSet::from_iter(categories.iter().copied());
    Ok(categories.iter().map(|&category| used.range(..category).count() as u8).collect())
}

/// A message's forms, with tabs between.
fn line_for(message: &POEntry, forms_needed: usize) -> Result<String> {
    let (forms, fullest) = match &message.msgid_plural {
        Some(plural) => {
            let forms = message.msgstr_plural.get(..forms_needed);
            (forms.with_context(|| format!("it needs {forms_needed} plural forms"))?, plural)
        }
        None => (message.msgstr.as_slice(), &message.msgid),
    };
    let wanted = value_names(fullest);
    for form in forms {
        ensure!(!form.contains(['\n', '\t']), "a translation cannot hold a line break or a tab");
        let mut names = value_names(form);
        // One form may say its count in words.
        names.extend(message.msgid_plural.is_some().then_some("count"));
        let is_paired = form.matches('{').count() == form.matches('}').count();
        ensure!(
            is_paired && names == wanted,
            "{form:?} must have just these values in braces: {wanted:?}"
        );
    }
    Ok(forms.join("\t"))
}

fn value_names(pattern: &str) -> BTreeSet<&str> {
    pattern.split(['{', '}']).skip(1).step_by(2).collect()
}
