//! What the fuzzer and the property tests do with any bytes. No other build has this module.
//!
//! The first byte says how the rest is wrapped, so that a change gets past checksums and deflating.

use std::path::Path;
use std::sync::Arc;

use crate::games;
use crate::levels::{Document, decode};
use crate::runs::{Playback, Recording};
use crate::store::{Export, LevelSource, Part, Shareable, StoredRun, code_of};

const AS_IT_IS: u8 = 0;
const AS_A_RECORDING: u8 = 1;
const AS_A_CODE: u8 = 2;
/// How many ways of wrapping there are.
pub const WRAPPINGS: u8 = 3;
/// Between the parts of a code.
const SEPARATOR: &[u8] = b"\xfe\xfd\xfc";
/// Play is checked a second at a time, and can be stopped after any.
const SECONDS_PLAYED: usize = 20;

/// Gives the bytes to every reader that a stranger's file or text can reach, and plays what they give.
pub fn read_anything(input: &[u8]) {
    let Some((wrapping, rest)) = input.split_first() else { return };
    let bytes = match wrapping % WRAPPINGS {
        AS_A_RECORDING => [b"PXCRECRD", &crc32fast::hash(rest).to_le_bytes()[..], rest].concat(),
        AS_A_CODE => {
            let parts = parts_of(rest);
            code_of(if parts.len() == 2 { 'L' } else { 'R' }, &parts).unwrap_or_default().into()
        }
        _ => input[usize::from(*wrapping == AS_IT_IS)..].to_vec(),
    };
    let _ = Export::decode(&bytes)
        .map(|export| Part::ALL.map(|part| export.files_of(Some(part)).len()));
    let _ = Document::parse(&decode(&bytes), &games::ALL.level_formats());
    let in_text = Shareable::in_text(&String::from_utf8_lossy(&bytes));
    match in_text.unwrap_or_else(|| Shareable::in_file("set", bytes, &games::ALL.level_formats())) {
        Ok(Shareable::Levels(source)) => drop(source.read(&games::ALL.level_formats())),
        Ok(Shareable::Run(stored)) => {
            if let Ok(run) = Recording::from_stored(*stored, games::ALL) {
                let _ = (run.terms(), run.name());
                Playback::open_in_steps(Arc::new(run)).take(SECONDS_PLAYED).for_each(drop);
            }
        }
        Err(_) => {}
    }
}

fn parts_of(mut bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut parts = Vec::new();
    while let Some(end) = bytes.windows(SEPARATOR.len()).position(|it| it == SEPARATOR) {
        parts.push(bytes[..end].into());
        bytes = &bytes[end + SEPARATOR.len()..];
    }
    parts.into_iter().chain([bytes.into()]).collect()
}

/// Sound inputs to start from: each fixture and built-in set, in each wrapping that suits it.
pub fn seeds() -> Vec<Vec<u8>> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = [
        "tests/fixtures/v1/recordings",
        "tests/fixtures/v2/recordings",
        "tests/fixtures/v1",
        "tests/fixtures/v2",
        "assets/levels",
    ];
    let mut paths: Vec<_> = folders
        .iter()
        .flat_map(|it| project.join(it).read_dir())
        .flatten()
        .flatten()
        .map(|it| it.path())
        .collect();
    paths.sort();
    let wrappings = |bytes: Vec<u8>| {
        let (shared, plain) = match StoredRun::decode(&bytes) {
            Ok(run) => (Shareable::Run(run.into()), [&[AS_A_RECORDING], &bytes[12..]].concat()),
            Err(_) => {
                let plain = [&[AS_IT_IS], &bytes[..]].concat();
                (Shareable::Levels(LevelSource::new("set", bytes)), plain)
            }
        };
        let parts = shared.parts().map(|(_, parts)| parts.join(SEPARATOR)).unwrap_or_default();
        let code = shared.to_code().unwrap_or_default();
        [plain, [&[AS_A_CODE], &parts[..]].concat(), [&[AS_IT_IS], code.as_bytes()].concat()]
    };
    paths.iter().flat_map(std::fs::read).flat_map(wrappings).collect()
}
