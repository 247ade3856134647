//! Sums the tune and the sounds into samples that never clip.

use super::sequencer::Sequencer;
use super::variation::Variation;
use super::{Ambience, Cue, Millis, MixerCommand, Sound};

const BLOCK: usize = 64;
const MOST_SOUNDS: usize = 8;
/// A sound that is cued again this soon is heard once: 256 balls must not become a buzz.
const RETRIGGER: Millis = Millis(35);
const MUSIC_LEVEL: f32 = 0.5;
const DUCKED_LEVEL: f32 = 0.3;
const HURRIED_TEMPO: f32 = 1.2;
/// The part of the way to a new volume that is covered each sample.
const GLIDE: f32 = 0.002;
/// The limiter leaves samples below the knee alone, and bends the rest toward the ceiling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;
/// A gentle low-pass that takes the fizz off the pulse waves.
const BRIGHTNESS: f32 = 0.6;

#[derive(Default)]
pub struct Mixer {
    ambience: Ambience,
    tune: Option<Sequencer>,
    sounds: Vec<(Sound, Sequencer)>,
    /// The tunes and sounds that have been stopped, and are dying away.
    old_tunes: Vec<Sequencer>,
    old_sounds: Vec<Sequencer>,
    music_gain: f32,
    effects_gain: f32,
    filtered: f32,
}

impl Mixer {
    pub fn obey(&mut self, command: MixerCommand) {
        match command {
            MixerCommand::Play(cue) => self.play(cue),
            MixerCommand::Set(ambience) => {
                if ambience.music.tune != self.ambience.music.tune {
                    let next = ambience.music.tune.map(Sequencer::of_tune);
                    if let Some(mut old) = std::mem::replace(&mut self.tune, next) {
                        old.stop();
                        self.old_tunes.push(old);
                    }
                }
                if let Some(tune) = &mut self.tune {
                    tune.build_to(ambience.music.intensity);
                }
                self.ambience = ambience;
            }
        }
    }

    fn play(&mut self, cue: Cue) {
        let same = self.sounds.iter().position(|(sound, _)| *sound == cue.sound);
        if same.is_some_and(|index| self.sounds[index].1.position() < RETRIGGER.samples()) {
            return;
        }
        let variation = Variation::of(cue, same.map(|index| self.sounds[index].1.variation()));
        let oldest = (self.sounds.len() >= MOST_SOUNDS).then_some(0);
        if let Some(index) = same.or(oldest) {
            let (_, mut old) = self.sounds.remove(index);
            old.stop();
            self.old_sounds.push(old);
        }
        self.sounds.push((cue.sound, Sequencer::of_sound(cue.sound, variation)));
    }

    pub fn fill(&mut self, output: &mut [i16]) {
        for block in output.chunks_mut(BLOCK) {
            self.fill_block(block);
        }
        self.sounds.retain(|(_, sequencer)| !sequencer.is_done());
        self.old_tunes.retain(|sequencer| !sequencer.is_done());
        self.old_sounds.retain(|sequencer| !sequencer.is_done());
    }

    fn fill_block(&mut self, output: &mut [i16]) {
        let Ambience { music, music_volume, effects_volume } = self.ambience;
        let (mut tune, mut effects) = ([0.0; BLOCK], [0.0; BLOCK]);
        let tempo = if music.hurried { HURRIED_TEMPO } else { 1.0 };
        for sequencer in self.tune.iter_mut().chain(&mut self.old_tunes) {
            sequencer.mix_into(&mut tune[..output.len()], tempo);
        }
        for sequencer in
            self.sounds.iter_mut().map(|(_, sequencer)| sequencer).chain(&mut self.old_sounds)
        {
            sequencer.mix_into(&mut effects[..output.len()], 1.0);
        }

        let music_level = MUSIC_LEVEL * if music.ducked { DUCKED_LEVEL } else { 1.0 };
        let (music_goal, effects_goal) = (gain(music_volume) * music_level, gain(effects_volume));
        for (index, sample) in output.iter_mut().enumerate() {
            approach(&mut self.music_gain, music_goal, GLIDE);
            approach(&mut self.effects_gain, effects_goal, GLIDE);
            let mix = tune[index] * self.music_gain + effects[index] * self.effects_gain;
            approach(&mut self.filtered, limit(mix), BRIGHTNESS);
            *sample = (self.filtered * f32::from(i16::MAX)) as i16;
        }
    }
}

/// Moves a value toward a goal, and lands on it in the end: endlessly tiny floats are slow.
fn approach(value: &mut f32, goal: f32, rate: f32) {
    let gap = goal - *value;
    *value = if gap.abs() < 1e-6 { goal } else { *value + gap * rate };
}

/// The gain for a volume setting, on a curve that loudness follows more evenly.
fn gain(percent: u8) -> f32 {
    (f32::from(percent) / 100.0).powf(1.5)
}

fn limit(sample: f32) -> f32 {
    let (excess, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if excess <= 0.0 { sample } else { (KNEE + room * excess / (room + excess)).copysign(sample) }
}
