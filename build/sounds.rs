//! `assets/sounds/`: short recipes, each a list of notes.

use anyhow::Result;

use super::source::{self, Line};
use super::{TESTS_AND_BROWSER, camel_case, enum_with_table, list_of_all};

/// A wave, an envelope and a volume, as the start of a `Note` in Rust source.
pub struct Timbre(String);

pub struct Note {
    start: u32,
    /// The variant of `Intensity` from which the note is played.
    pub joins: &'static str,
    fields: String,
}

impl Timbre {
    pub fn read(wave: &str, envelope: &str, volume: &str, line: &Line) -> Result<Self> {
        if !["pulse12", "pulse25", "pulse50", "triangle", "noise"].contains(&wave) {
            return Err(line.error(format!("unknown wave {wave:?}")));
        }
        if !["hold", "fade"].contains(&envelope) {
            return Err(line.error(format!("unknown envelope {envelope:?}")));
        }
        let (wave, envelope, volume) =
            (camel_case(wave), camel_case(envelope), line.number::<u8>(volume)?);
        Ok(Self(format!("wave: Wave::{wave}, envelope: Envelope::{envelope}, volume: {volume}")))
    }

    /// `pitch` is a name such as `C#4`, or a slide such as `C4>G4`. Times are in milliseconds.
    pub fn note(&self, pitch: &str, start: u32, length: u32, line: &Line) -> Result<Note> {
        let (from, to) = pitch.split_once('>').unwrap_or((pitch, pitch));
        let (from, to) = (semitone(from).zip(semitone(to)))
            .ok_or_else(|| line.error(format!("{pitch:?} is not a pitch")))?;
        let fields = format!(
            "{}, start: Millis({start}), length: Millis({length}), from: Pitch({from}), to: Pitch({to})",
            self.0,
        );
        Ok(Note { start, joins: "Calm", fields })
    }
}

/// A pitch's number in MIDI, where A4 is 69.
fn semitone(name: &str) -> Option<usize> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let index = NAMES.iter().position(|&known| known == letter)?;
    Some(index + 12 * (octave.parse::<usize>().ok()? + 1))
}

/// A slice of notes in Rust source, in the order in which they start.
pub fn in_order(mut notes: Vec<Note>) -> String {
    notes.sort_by_key(|note| note.start);
    let rust =
        |note: Note| format!("Note {{ {}, joins: Intensity::{} }},\n", note.fields, note.joins);
    format!("&[{}]", notes.into_iter().map(rust).collect::<String>())
}

pub fn bake() -> Result<String> {
    let mut items = Vec::new();
    for path in source::files_in("assets/sounds")? {
        for block in source::read(path)? {
            let ["sound", name] = block.head.words()[..] else {
                return Err(block.head.error("expected `sound NAME`"));
            };
            let lines = block.body.iter().map(notes_of).collect::<Result<Vec<_>>>()?;
            items.push((name.to_owned(), in_order(lines.into_iter().flatten().collect())));
        }
    }
    let table = enum_with_table("Sound", "fn notes(self) -> &'static [Note]", &items);
    Ok(table + TESTS_AND_BROWSER + &list_of_all("Sound", &items))
}

fn notes_of(line: &Line) -> Result<Vec<Note>> {
    let [wave, envelope, volume, start, length, ref pitches @ ..] = line.words()[..] else {
        let expected = "expected a wave, an envelope, a volume, a start, a length and pitches";
        return Err(line.error(expected));
    };
    let timbre = Timbre::read(wave, envelope, volume, line)?;
    let (start, length): (u32, u32) = (line.number(start)?, line.number(length)?);
    let note =
        |(index, pitch): (u32, &&str)| timbre.note(pitch, start + index * length, length, line);
    (0..).zip(pitches).map(note).collect()
}
