//! One note as it sounds: an oscillator under an envelope.

use super::variation::Variation;
use super::{Envelope, Millis, Note, SAMPLE_RATE, Wave};

// No note starts or stops at once, because that would click.
const ATTACK: Millis = Millis(2);
const RELEASE: Millis = Millis(10);
/// The part of its level that a held note has lost by its end.
const HOLD_DROOP: f32 = 0.4;

pub struct Voice {
    wave: Wave,
    level: f32,
    droop: f32,
    /// The note's age and its length, in samples.
    age: u32,
    length: u32,
    /// The age at which the note falls silent, which is sooner if it is cut short.
    end: u32,
    /// How far the wave is through its cycle, from 0 to 1.
    phase: f32,
    cycles_per_sample: f32,
    /// The factor by which the frequency changes each sample.
    slide: f64,
    /// A 15-bit shift register, as noise was made on the chips of old.
    noise: u16,
}

impl Voice {
    pub fn new(note: &Note, variation: Variation, tempo: f32) -> Self {
        let length = (note.length.samples() as f32 / tempo) as u32;
        let hertz = 440.0 * ((f32::from(note.from.0 + variation.raise(note)) - 69.0) / 12.0).exp2();
        let octaves = (f64::from(note.to.0) - f64::from(note.from.0)) / 12.0;
        Self {
            wave: note.wave,
            level: f32::from(note.volume) / 100.0 * variation.level,
            droop: match note.envelope {
                Envelope::Hold => HOLD_DROOP,
                Envelope::Fade => 1.0,
            },
            age: 0,
            length,
            end: length,
            phase: 0.0,
            cycles_per_sample: hertz / SAMPLE_RATE as f32,
            slide: (octaves / f64::from(length.max(1))).exp2(),
            noise: variation.noise,
        }
    }

    pub fn is_done(&self) -> bool {
        self.age >= self.end
    }

    pub fn cut_short(&mut self) {
        self.end = self.end.min(self.age + RELEASE.samples());
    }

    /// Adds the next samples to `output`.
    pub fn mix_into(&mut self, output: &mut [f32]) {
        let (attack, release) = (ATTACK.samples() as f32, RELEASE.samples() as f32);
        for sample in output.iter_mut().take((self.end - self.age) as usize) {
            let (age, left) = (self.age as f32, (self.end - self.age) as f32);
            let edges = (age / attack).min(1.0) * (left / release).min(1.0);
            let body = 1.0 - self.droop * age / self.length as f32;
            *sample += self.oscillate() * self.level * edges * body;
            self.age += 1;
        }
    }

    fn oscillate(&mut self) -> f32 {
        self.cycles_per_sample = (f64::from(self.cycles_per_sample) * self.slide) as f32;
        self.phase += self.cycles_per_sample;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = self.noise >> 1 | ((self.noise ^ self.noise >> 1) & 1) << 14;
        }
        match self.wave {
            Wave::Pulse12 => self.pulse(0.125),
            Wave::Pulse25 => self.pulse(0.25),
            Wave::Pulse50 => self.pulse(0.5),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => f32::from(self.noise & 1) * 1.4 - 0.7,
        }
    }

    /// A pulse wave that is centred on zero, with its edges rounded so that high notes do not alias.
    fn pulse(&self, duty: f32) -> f32 {
        let high = self.phase < duty;
        let since_fall = self.phase - duty + if high { 1.0 } else { 0.0 };
        let rounding = self.round_edge(self.phase) - self.round_edge(since_fall);
        (f32::from(u8::from(high)) - duty + rounding / 2.0) * 1.4
    }

    /// The polynomial correction (PolyBLEP) for a step that lies `since` of a cycle back.
    fn round_edge(&self, since: f32) -> f32 {
        let width = self.cycles_per_sample;
        if since < width {
            -(1.0 - since / width).powi(2)
        } else if since > 1.0 - width {
            (1.0 + (since - 1.0) / width).powi(2)
        } else {
            0.0
        }
    }
}
