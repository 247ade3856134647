//! The mixer on the browser's sound thread, which runs a second copy of this module.

use wasm_bindgen::prelude::*;

use crate::audio::{
    Ambience, Cue, Intensity, Mixer, MixerCommand, Music, SAMPLE_RATE, Sound, Tune,
};

const NO_TUNE: u8 = u8::MAX;

/// The two copies share no memory, so a command crosses as bytes.
pub fn encode(command: MixerCommand) -> Vec<u8> {
    match command {
        MixerCommand::Play(Cue { sound, raise }) => vec![sound as u8, raise],
        MixerCommand::Set(Ambience { music, music_volume, effects_volume }) => {
            let Music { tune, ducked, hurried, intensity } = music;
            let tune = tune.map_or(NO_TUNE, |tune| tune as u8);
            vec![tune, ducked.into(), hurried.into(), intensity as u8, music_volume, effects_volume]
        }
    }
}

fn decode(bytes: &[u8]) -> Option<MixerCommand> {
    const INTENSITIES: [Intensity; 3] = [Intensity::Calm, Intensity::Lively, Intensity::Full];
    match *bytes {
        [sound, raise] => {
            Some(MixerCommand::Play(Cue { sound: *Sound::ALL.get(usize::from(sound))?, raise }))
        }
        [tune, ducked, hurried, intensity, music_volume, effects_volume] => {
            let music = Music {
                tune: Tune::ALL.get(usize::from(tune)).copied(),
                ducked: ducked > 0,
                hurried: hurried > 0,
                intensity: *INTENSITIES.get(usize::from(intensity))?,
            };
            Some(MixerCommand::Set(Ambience { music, music_volume, effects_volume }))
        }
        _ => None,
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Synth {
    mixer: Mixer,
    samples: Vec<i16>,
}

#[wasm_bindgen]
impl Synth {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate() -> u32 {
        SAMPLE_RATE
    }

    pub fn obey(&mut self, command: &[u8]) {
        if let Some(command) = decode(command) {
            self.mixer.obey(command);
        }
    }

    pub fn fill(&mut self, output: &mut [f32]) {
        self.samples.resize(output.len(), 0);
        self.mixer.fill(&mut self.samples);
        for (output, &sample) in output.iter_mut().zip(&self.samples) {
            *output = f32::from(sample) / f32::from(i16::MAX);
        }
    }
}
