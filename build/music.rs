//! `assets/music/`: a tune a file, written as bars of steps for each voice.
//!
//! A step is a pitch, `-` to hold the note before, `.` for a rest, or the letter of a drum.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail};

use super::sounds::{Note, Timbre, in_order};
use super::source::{self, Line};
use super::{enum_with_table, list_of_all};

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
    steps_written: u32,
}

pub fn bake() -> Result<String> {
    let files = source::files_in("assets/music")?;
    let items = files.iter().map(|path| Ok((source::stem(path), bake_tune(path)?)));
    let items = items.collect::<Result<Vec<_>>>()?;
    let table = enum_with_table("Tune", "fn score(self) -> (&'static [Note], Millis)", &items);
    Ok(table + "#[cfg(test)]\n" + &list_of_all("Tune", &items))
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
        bail!(
            "{}: the voices must be of one length, and at least {FEWEST_BARS} bars",
            path.display()
        );
    }
    Ok(format!("({}, Millis({}))", in_order(notes), steps * step))
}

impl Voice {
    fn write(&mut self, steps: &[&str], step_length: u32, line: &Line) -> Result<Vec<Note>> {
        let mut notes = Vec::new();
        for (index, &step) in
            steps.iter().enumerate().filter(|(_, step)| ![".", "-"].contains(step))
        {
            let start = (self.steps_written + index as u32) * step_length;
            let held = steps[index + 1..].iter().take_while(|&&next| next == "-").count() as u32;
            notes.push(match (self.drums.get(step), &self.timbre) {
                (Some(drum), _) => drum.timbre.note(&drum.pitch, start, drum.length, line)?,
                (None, Some(timbre)) => timbre.note(step, start, (1 + held) * step_length, line)?,
                (None, None) => return Err(line.error(format!("{step:?} is not in the kit"))),
            });
        }
        self.steps_written += steps.len() as u32;
        Ok(notes)
    }
}
