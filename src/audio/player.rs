//! Plays a list of notes, once for a sound or round and round for a tune.

use super::touch::Touch;
use super::voice::Voice;
use super::{Intensity, Millis, Note, Score, Sound, Tune};

pub struct Player {
    notes: &'static [Note],
    /// For a tune, until it is stopped.
    score: Option<Score>,
    touch: Touch,
    intensity: Intensity,
    /// What the intensity becomes at the next bar line.
    wanted: Intensity,
    next_bar: Millis,
    next_note: usize,
    /// In samples at the written tempo.
    position: f64,
    voices: Vec<Voice>,
}

impl Player {
    pub fn of_sound(sound: Sound, touch: Touch) -> Self {
        Self::new(sound.notes(), None, touch)
    }

    pub fn of_tune(tune: Tune) -> Self {
        let score = tune.score();
        Self::new(score.notes, Some(score), Touch::AS_WRITTEN)
    }

    fn new(notes: &'static [Note], score: Option<Score>, touch: Touch) -> Self {
        Self {
            notes,
            score,
            touch,
            intensity: Intensity::default(),
            wanted: Intensity::default(),
            next_bar: Millis(0),
            next_note: 0,
            position: 0.0,
            voices: Vec::new(),
        }
    }

    pub fn touch(&self) -> Touch {
        self.touch
    }

    /// From the next bar line on. Notes that are sounding then play to their end.
    pub fn build_to(&mut self, intensity: Intensity) {
        self.wanted = intensity;
    }

    /// In samples.
    pub fn position(&self) -> u32 {
        self.position as u32
    }

    pub fn is_done(&self) -> bool {
        self.score.is_none() && self.next_note == self.notes.len() && self.voices.is_empty()
    }

    /// Lets what is sounding die away, and starts nothing more.
    pub fn stop(&mut self) {
        self.score = None;
        self.next_note = self.notes.len();
        self.voices.iter_mut().for_each(Voice::cut_short);
    }

    /// Adds the next samples to `block`. Notes start between blocks, so keep them short.
    pub fn mix_into(&mut self, block: &mut [f32], tempo: f32) {
        self.keep_time();
        while let Some(note) = self.notes.get(self.next_note)
            && note.start.samples() <= self.position()
        {
            if note.joins <= self.intensity {
                self.voices.push(Voice::new(note, self.touch, tempo));
            }
            self.next_note += 1;
        }
        self.voices.iter_mut().for_each(|voice| voice.mix_into(block));
        self.voices.retain(|voice| !voice.is_done());
        self.position += block.len() as f64 * f64::from(tempo);
    }

    /// Goes round at the end of a tune, and takes up the wanted intensity at a bar line.
    fn keep_time(&mut self) {
        let Some(Score { bar, length, .. }) = self.score else { return };
        if self.position() >= length.samples() {
            self.position -= f64::from(length.samples());
            (self.next_note, self.next_bar) = (0, Millis(0));
        }
        if self.position() >= self.next_bar.samples() {
            self.intensity = self.wanted;
            self.next_bar.0 += bar.0;
        }
    }
}
