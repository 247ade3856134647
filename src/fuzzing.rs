//! What the fuzzer and the property tests do with any bytes. No other build has this module.
//!
//! The first byte says how the rest is wrapped, so that a change gets past checksums and deflating.

use std::path::Path;
use std::sync::Arc;

use crate::core::{PilotName, Seed, Ticks};
use crate::games;
use crate::gfx::{DrawList, Look};
use crate::keys::Layout;
use crate::levels::{Document, decode};
use crate::party::host::Tenure;
use crate::party::messages::Hello;
use crate::party::simulation::{Device, Route};
use crate::party::trial::{Trial, millis};
use crate::party::{Parting, Pick};
use crate::runs::{Playback, Recording};
use crate::store::{Export, LevelSource, Part, Shareable, StoredRun, code_of};
use crate::ui::ViewContext;

const AS_IT_IS: u8 = 0;
const AS_A_RECORDING: u8 = 1;
const AS_A_CODE: u8 = 2;
const TO_A_GUEST: u8 = 3;
const TO_A_HOST: u8 = 4;
/// How many ways of wrapping there are.
pub const WRAPPINGS: u8 = 5;
/// Between the parts of a code.
const SEPARATOR: &[u8] = b"\xfe\xfd\xfc";
/// Play is checked a second at a time, and can be stopped after any.
const SECONDS_PLAYED: usize = 20;
const MOST_MESSAGES: usize = 300;

/// Gives the bytes to every reader that a stranger's file, text or message can reach, and plays what they give.
pub fn read_anything(input: &[u8]) {
    let Some((wrapping, rest)) = input.split_first() else { return };
    let bytes = match wrapping % WRAPPINGS {
        end @ (TO_A_GUEST | TO_A_HOST) => return say_anything(end, rest),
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

/// Two pilots who have just begun the event with this number.
fn party_at(event: u8) -> Trial {
    let (mut trial, picks) =
        (Trial::new(games::ALL, Tenure::HostsOwn, Seed(1)), Pick::all(games::ALL));
    for _ in 0..2 {
        trial.invite(Route::default(), Some(PilotName::FALLIBLE));
    }
    let pick = Pick { limit: Ticks::seconds(2), ..picks[usize::from(event) % picks.len()].clone() };
    trial.start(&pick).expect("a sound party starts");
    trial
}

/// Says some messages to a guest or to its host in the middle of an event, and draws what comes of it.
fn say_anything(end: u8, input: &[u8]) {
    let Some((&event, messages)) = input.split_first() else { return };
    let _ = Hello::decode(messages, games::ALL);
    let mut trial = party_at(event);
    for message in parts_of(messages).into_iter().take(MOST_MESSAGES) {
        match end {
            TO_A_GUEST => trial.simulation.slip_to_guest(Device(0), message),
            _ => trial.simulation.slip_to_host(Device(0), message),
        }
        trial.frame();
    }
    trial.wait(millis(3500));
    let (keys, layout) = (games::ALL.bindings(), Layout::default());
    for contest in trial.guests().filter_map(|guest| guest.contest.as_ref()) {
        let view = ViewContext::watching(Look::WIDE, &keys, &layout);
        contest.shown().draw(&view, &mut DrawList::new(Look::WIDE), &|_| {});
    }
    // What one guest says must never cost another its place.
    let bystander = &trial.attendees[1].guest;
    let is_removed = bystander.farewell() == Some(&Parting::Removed.cause());
    assert!(end == TO_A_GUEST || is_removed || bystander.farewell().is_none());
}

/// All that a guest and its host say to each other in each event.
pub fn party_seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for event in 0..Pick::all(games::ALL).len() as u8 {
        let mut trial = party_at(event);
        trial.wait(millis(7000));
        let [heard, said] = &trial.simulation.0.borrow().said;
        seeds.push([&[TO_A_GUEST, event], &heard.join(SEPARATOR)[..]].concat());
        // The first is the greeting, which a room does not take twice.
        seeds.push([&[TO_A_HOST, event], &said[1..].join(SEPARATOR)[..]].concat());
    }
    seeds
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
    paths.iter().flat_map(std::fs::read).flat_map(wrappings).chain(party_seeds()).collect()
}
