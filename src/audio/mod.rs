//! A small chip synthesiser and its sequencer, with no device.

mod mixer;
mod sequencer;
#[cfg(test)]
mod tests;
mod variation;
mod voice;

pub use mixer::Mixer;

/// Samples a second, of one channel.
pub const SAMPLE_RATE: u32 = 44_100;

include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
include!(concat!(env!("OUT_DIR"), "/tunes.rs"));

/// Something for the mixer to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MixerCommand {
    Play(Cue),
    Set(Ambience),
}

/// A sound, and how many semitones above its recipe to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    pub raise: u8,
}

impl Cue {
    /// The sound on a step of a pentatonic scale, so that hits in a row climb and never clash.
    pub fn climbing(sound: Sound, step: u32) -> Self {
        const SCALE: [u8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
        Self { sound, raise: SCALE[(step as usize).min(SCALE.len() - 1)] }
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, raise: 0 }
    }
}

/// How far a tune has built. A change is heard from the next bar line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intensity {
    /// Melody, chords and bass.
    Calm,
    /// Drums join.
    #[default]
    Lively,
    /// A counter-melody joins, and the drums are busier.
    Full,
}

impl Intensity {
    /// The intensity when so much of a task is done: drums after a fifth, and all at two thirds.
    pub fn at_share(done: u32, whole: u32) -> Self {
        match u64::from(done) * 15 / u64::from(whole.max(1)) {
            0..3 => Self::Calm,
            3..10 => Self::Lively,
            _ => Self::Full,
        }
    }
}

/// What should be playing, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Music {
    pub tune: Option<Tune>,
    pub ducked: bool,
    pub hurried: bool,
    pub intensity: Intensity,
}

impl Music {
    pub fn of(tune: Tune) -> Self {
        Self { tune: Some(tune), ..Self::default() }
    }

    pub fn at(self, intensity: Intensity) -> Self {
        Self { intensity, ..self }
    }
}

/// All that the mixer keeps between sounds. Volumes are in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ambience {
    pub music: Music,
    pub music_volume: u8,
    pub effects_volume: u8,
}

#[derive(Clone, Copy, Debug)]
struct Millis(u32);

impl Millis {
    fn samples(self) -> u32 {
        (u64::from(self.0) * u64::from(SAMPLE_RATE) / 1000) as u32
    }
}

/// A pitch's number in MIDI, where 69 is 440 Hz.
#[derive(Clone, Copy, Debug)]
struct Pitch(u8);

#[derive(Clone, Copy, Debug)]
enum Wave {
    Pulse12,
    Pulse25,
    Pulse50,
    Triangle,
    Noise,
}

#[derive(Clone, Copy, Debug)]
enum Envelope {
    Hold,
    Fade,
}

#[derive(Clone, Copy, Debug)]
struct Note {
    wave: Wave,
    envelope: Envelope,
    /// The note's volume in percent.
    volume: u8,
    start: Millis,
    length: Millis,
    from: Pitch,
    to: Pitch,
    /// The least intensity at which the note is played.
    joins: Intensity,
}

/// A tune as it is written.
#[derive(Clone, Copy, Debug)]
struct Arrangement {
    notes: &'static [Note],
    bar: Millis,
    length: Millis,
}
