//! Plays a list of notes, once for a sound or round and round for a tune.

use super::voice::Voice;
use super::{Cue, Note, Tune};

pub struct Player {
    notes: &'static [Note],
    /// In samples, for a tune.
    loop_length: Option<u32>,
    raise: u8,
    next_note: usize,
    /// In samples at the written tempo.
    position: f64,
    voices: Vec<Voice>,
}

impl Player {
    pub fn of_cue(cue: Cue) -> Self {
        Self::new(cue.sound.notes(), None, cue.raise)
    }

    pub fn of_tune(tune: Tune) -> Self {
        let (notes, length) = tune.score();
        Self::new(notes, Some(length.samples()), 0)
    }

    fn new(notes: &'static [Note], loop_length: Option<u32>, raise: u8) -> Self {
        Self { notes, loop_length, raise, next_note: 0, position: 0.0, voices: Vec::new() }
    }

    /// In samples.
    pub fn position(&self) -> u32 {
        self.position as u32
    }

    pub fn is_done(&self) -> bool {
        self.loop_length.is_none() && self.next_note == self.notes.len() && self.voices.is_empty()
    }

    /// Lets what is sounding die away, and starts nothing more.
    pub fn stop(&mut self) {
        self.loop_length = None;
        self.next_note = self.notes.len();
        self.voices.iter_mut().for_each(Voice::cut_short);
    }

    /// Adds the next samples to `block`. Notes start between blocks, so keep them short.
    pub fn mix_into(&mut self, block: &mut [f32], tempo: f32) {
        if let Some(length) = self.loop_length.filter(|&length| self.position() >= length) {
            self.position -= f64::from(length);
            self.next_note = 0;
        }
        while let Some(note) = self.notes.get(self.next_note)
            && note.start.samples() <= self.position()
        {
            self.voices.push(Voice::new(note, self.raise, tempo));
            self.next_note += 1;
        }
        self.voices.iter_mut().for_each(|voice| voice.mix_into(block));
        self.voices.retain(|voice| !voice.is_done());
        self.position += block.len() as f64 * f64::from(tempo);
    }
}
