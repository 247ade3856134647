//! Plays a list of notes, once for a sound or round and round for a tune.

use super::variation::Variation;
use super::voice::Voice;
use super::{Arrangement, Intensity, Millis, Note, Sound, Tune};

pub struct Sequencer {
    notes: &'static [Note],
    /// The tune that is repeated until it is stopped. A sound has none.
    arrangement: Option<Arrangement>,
    variation: Variation,
    intensity: Intensity,
    /// What the intensity becomes at the next bar line.
    wanted: Intensity,
    next_bar: Millis,
    next_note: usize,
    /// How far the playing has got, in samples at the written tempo.
    position: f64,
    voices: Vec<Voice>,
}

impl Sequencer {
    pub fn of_sound(sound: Sound, variation: Variation) -> Self {
        Self::new(sound.notes(), None, variation)
    }

    pub fn of_tune(tune: Tune) -> Self {
        let arrangement = tune.arrangement();
        Self::new(arrangement.notes, Some(arrangement), Variation::AS_WRITTEN)
    }

    fn new(notes: &'static [Note], arrangement: Option<Arrangement>, variation: Variation) -> Self {
        Self {
            notes,
            arrangement,
            variation,
            intensity: Intensity::default(),
            wanted: Intensity::default(),
            next_bar: Millis(0),
            next_note: 0,
            position: 0.0,
            voices: Vec::new(),
        }
    }

    pub fn variation(&self) -> Variation {
        self.variation
    }

    /// Sets the intensity from the next bar line on. Notes that are sounding then play to their end.
    pub fn build_to(&mut self, intensity: Intensity) {
        self.wanted = intensity;
    }

    /// How far the playing has got, in samples.
    pub fn position(&self) -> u32 {
        self.position as u32
    }

    pub fn is_done(&self) -> bool {
        self.arrangement.is_none() && self.next_note == self.notes.len() && self.voices.is_empty()
    }

    /// Lets what is sounding die away, and starts nothing more.
    pub fn stop(&mut self) {
        self.arrangement = None;
        self.next_note = self.notes.len();
        for voice in &mut self.voices {
            voice.cut_short();
        }
    }

    /// Adds the next samples to `block`. Notes start between blocks, so keep them short.
    pub fn mix_into(&mut self, block: &mut [f32], tempo: f32) {
        self.keep_time();
        while let Some(note) = self.notes.get(self.next_note)
            && note.start.samples() <= self.position()
        {
            if note.joins <= self.intensity {
                self.voices.push(Voice::new(note, self.variation, tempo));
            }
            self.next_note += 1;
        }
        self.voices.retain_mut(|voice| {
            voice.mix_into(block);
            !voice.is_done()
        });
        self.position += block.len() as f64 * f64::from(tempo);
    }

    /// Goes round at the end of a tune, and takes up the wanted intensity at a bar line.
    fn keep_time(&mut self) {
        let Some(Arrangement { bar, length, .. }) = self.arrangement else { return };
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
