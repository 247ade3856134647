//! How a recipe is played this time: higher, softer, or with other noise.

use super::{Cue, Note, Sound, Wave};

const FIRST_NOISE: u16 = 0x2a5b;
/// The part of its level that a sound keeps each time it cuts itself short, and the least it falls to.
const REPEAT_LEVEL: f32 = 0.85;
const SOFTEST_REPEAT: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Variation {
    /// How many semitones the tones are raised, and the noise.
    tone_raise: u8,
    noise_raise: u8,
    pub level: f32,
    /// Where the noise register starts. Never zero, at which it would stick.
    pub noise: u16,
}

impl Variation {
    pub const AS_WRITTEN: Self =
        Self { tone_raise: 0, noise_raise: 0, level: 1.0, noise: FIRST_NOISE };

    /// The variation for a cue. `cut_short` is that of the same sound, if it was still playing.
    pub fn of(cue: Cue, cut_short: Option<Self>) -> Self {
        // A sound that keeps starting again, as in a chain of explosions, never gets past its loud
        // beginning, so it must sink. The same noise over and over would buzz.
        let (level, noise) = cut_short.map_or((1.0, FIRST_NOISE), |last| {
            ((last.level * REPEAT_LEVEL).max(SOFTEST_REPEAT), other_noise(last.noise))
        });
        // Only an explosion's thump climbs: its roar would rise over the melody.
        let noise_raise = if cue.sound == Sound::Explosion { 0 } else { cue.raise };
        Self { tone_raise: cue.raise, noise_raise, level, noise }
    }

    /// How many semitones a note is raised.
    pub fn raise(self, note: &Note) -> u8 {
        if matches!(note.wave, Wave::Noise) { self.noise_raise } else { self.tone_raise }
    }
}

/// Another start for the noise register. An odd factor keeps its 15 bits odd, and so never zero.
fn other_noise(noise: u16) -> u16 {
    noise.wrapping_mul(0x4e35) & 0x7fff
}
