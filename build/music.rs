//! `assets/music/`: a tune a file, written as bars of steps for each voice.
//!
//! A step is a pitch, `-` to hold the note before, `.` for a rest, or the letter of a drum.
//! `from lively VOICE…` and `from full VOICE…` keep voices back until the music has built that far.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail};

use super::sounds::{Note, Timbre, in_order};
use super::source::{self, Line};
use super::{TESTS_AND_BROWSER, enum_with_table, list_of_all};

const FEWEST_BARS: u32 = 16;

struct Drum {
    timbre: Timbre,
    length: u32,
    pitch: String,
}

#[derive(Default)]
struct Voice {
    timbre: Option<Timbre>,
    drums: HashMap<String, Drum>,
    /// The variant of `Intensity` from which the voice plays, if not always.
    joins: Option<&'static str>,
    steps_written: u32,
}

pub fn bake() -> Result<String> {
    let files = source::files_in("assets/music")?;
    let items = files.iter().map(|path| Ok((source::stem(path), bake_tune(path)?)));
    let items = items.collect::<Result<Vec<_>>>()?;
    let table = enum_with_table("Tune", "fn arrangement(self) -> Arrangement", &items);
    Ok(table + TESTS_AND_BROWSER + &list_of_all("Tune", &items))
}

fn bake_tune(path: &Path) -> Result<String> {
    let (mut step, mut bar) = (0, 0);
    let mut voices: HashMap<String, Voice> = HashMap::new();
    let mut notes = Vec::new();
    for block in source::read(path)? {
        let (line, words) = (&block.head, block.head.words());
        match words[..] {
            ["step", millis] => step = line.number(millis)?,
            ["bar", steps] => bar = line.number(steps)?,
            ["voice", name, wave, envelope, volume] => {
                let timbre = Timbre::read(wave, envelope, volume, line)?;
                voices.entry(name.into()).or_default().timbre = Some(timbre);
            }
            ["kit", name, letter, wave, envelope, volume, length, pitch] => {
                let timbre = Timbre::read(wave, envelope, volume, line)?;
                let drum = Drum { timbre, length: line.number(length)?, pitch: pitch.into() };
                voices.entry(name.into()).or_default().drums.insert(letter.into(), drum);
            }
            ["from", intensity, ref names @ ..] => {
                let joins = match intensity {
                    "lively" => "Lively",
                    "full" => "Full",
                    _ => return Err(line.error("expected lively or full")),
                };
                for &name in names {
                    let voice = voices.get_mut(name).filter(|voice| voice.steps_written == 0);
                    let misplaced =
                        || line.error(format!("{name:?} must be declared above, and played below"));
                    voice.ok_or_else(misplaced)?.joins = Some(joins);
                }
            }
            _ => {
                let voice = voices.get_mut(words[0]).ok_or_else(|| line.error("unknown voice"))?;
                let bars: Vec<&[&str]> = words[1..].split(|&word| word == "|").collect();
                if bars.iter().any(|steps| steps.len() != bar as usize) {
                    return Err(line.error(format!("every bar must have {bar} steps")));
                }
                notes.extend(voice.write(&bars.concat(), step, line)?);
            }
        }
    }
    let steps = voices.values().map(|voice| voice.steps_written).max().unwrap_or(0);
    if steps * step == 0
        || steps < FEWEST_BARS * bar
        || voices.values().any(|voice| voice.steps_written != steps)
    {
        let path = path.display();
        bail!("{path}: the voices must be of one length, and at least {FEWEST_BARS} bars");
    }
    let (notes, bar, length) = (in_order(notes), bar * step, steps * step);
    Ok(format!("Arrangement {{ notes: {notes}, bar: Millis({bar}), length: Millis({length}) }}"))
}

impl Voice {
    fn write(&mut self, steps: &[&str], step_length: u32, line: &Line) -> Result<Vec<Note>> {
        let mut notes = Vec::new();
        for (index, &step) in steps.iter().enumerate() {
            if step == "." || step == "-" {
                continue;
            }
            let start = (self.steps_written + index as u32) * step_length;
            let held = steps[index + 1..].iter().take_while(|&&next| next == "-").count() as u32;
            let mut note = match (self.drums.get(step), &self.timbre) {
                (Some(drum), _) => drum.timbre.note(&drum.pitch, start, drum.length, line)?,
                (None, Some(timbre)) => timbre.note(step, start, (1 + held) * step_length, line)?,
                (None, None) => return Err(line.error(format!("{step:?} is not in the kit"))),
            };
            note.joins = self.joins.unwrap_or(note.joins);
            notes.push(note);
        }
        self.steps_written += steps.len() as u32;
        Ok(notes)
    }
}
