mod explosions;
mod intensity;

use super::*;

const SECOND: usize = SAMPLE_RATE as usize;

fn mixer(music: Music) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.obey(MixerCommand::Set(Ambience { music, music_volume: 100, effects_volume: 100 }));
    mixer
}

fn render(mixer: &mut Mixer, samples: usize) -> Vec<f32> {
    let mut output = vec![0; samples];
    for buffer in output.chunks_mut(512) {
        mixer.fill(buffer);
    }
    output.into_iter().map(|sample| f32::from(sample) / 32768.0).collect()
}

fn alone(cue: Cue) -> Vec<f32> {
    let mut mixer = mixer(Music::default());
    render(&mut mixer, SECOND / 10);
    mixer.obey(MixerCommand::Play(cue));
    render(&mut mixer, if cue.sound == Sound::Finale { 3 } else { 2 } * SECOND)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// How strong each semitone is in each 46 ms of the first three quarters of a second.
fn spectrogram(samples: &[f32]) -> Vec<f32> {
    let strength = |window: &[f32], semitone: i32| {
        let hertz = 440.0 * (semitone as f32 / 12.0).exp2();
        let turn = 2.0 * (std::f32::consts::TAU * hertz / SAMPLE_RATE as f32).cos();
        let (a, b) = window.iter().fold((0.0, 0.0), |(a, b), sample| (sample + turn * a - b, a));
        (a * a + b * b - turn * a * b).max(0.0).sqrt()
    };
    let windows = samples.chunks(2048).take(16);
    windows.flat_map(|window| (-30..40).map(move |semitone| strength(window, semitone))).collect()
}

#[test]
fn every_sound_is_heard_and_begins_and_ends_without_a_click() {
    for &sound in Sound::ALL {
        let samples = alone(sound.into());
        assert!(peak(&samples) > 0.08, "{sound:?} is too quiet");
        let last = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(last < samples.len() - 100, "{sound:?} does not end");
        assert!(
            peak(&samples[..3]) < 0.03 && peak(&samples[last - 3..]) < 0.01,
            "{sound:?} clicks"
        );
    }
}

#[test]
fn no_two_sounds_have_a_like_spectrogram() {
    let pictures: Vec<_> =
        Sound::ALL.iter().map(|&sound| (sound, spectrogram(&alone(sound.into())))).collect();
    let mut alike = Vec::new();
    for (index, (one, a)) in pictures.iter().enumerate() {
        for (other, b) in &pictures[index + 1..] {
            let shared: f32 = a.iter().zip(b).map(|(a, b)| a * b).sum();
            let likeness = shared / (energy(a) * energy(b)).sqrt();
            let differs = likeness < 0.85;
            alike.extend((!differs).then_some((one, other, likeness)));
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn hits_in_a_row_climb_a_scale() {
    let crossings = |step| {
        let samples = alone(Cue::climbing(Sound::YellowBrick, step));
        samples[..1500].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    let pitches: Vec<usize> = (0..6).map(crossings).collect();
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
}

#[test]
fn every_sound_at_once_over_and_over_does_not_clip() {
    let mut mixer = mixer(Music { hurried: true, ..Music::of(Tune::Bricks).at(Intensity::Full) });
    let mut loudest = 0.0_f32;
    for round in 0..200 {
        let shift = round % Sound::ALL.len();
        for &sound in Sound::ALL.iter().cycle().skip(shift).take(256) {
            mixer.obey(MixerCommand::Play(Cue::climbing(sound, round as u32 % 10)));
        }
        loudest = loudest.max(peak(&render(&mut mixer, 512 * (1 + round % 4))));
    }
    assert!((0.6..0.95).contains(&loudest), "{loudest}");
}

#[test]
fn every_tune_plays_on_past_its_end() {
    for &tune in Tune::ALL {
        let length = tune.arrangement().length.samples() as usize;
        let samples = render(&mut mixer(Music::of(tune)), length + 2 * SECOND);
        assert!(samples.chunks_exact(SECOND).all(|second| peak(second) > 0.05), "{tune:?}");
    }
}

#[test]
fn ducked_music_is_quieter_and_hurried_music_comes_round_sooner() {
    let music = Music::of(Tune::Sprint);
    let loudness = |music| energy(&render(&mut mixer(music), SECOND));
    assert!(loudness(Music { ducked: true, ..music }) < loudness(music) / 5.0);

    let samples_to_loop = |tempo| {
        let mut sequencer = sequencer::Sequencer::of_tune(Tune::Sprint);
        let loops = |_: &usize| {
            let before = sequencer.position();
            sequencer.mix_into(&mut [0.0; 64], tempo);
            sequencer.position() < before
        };
        (0..).find(loops).unwrap()
    };
    assert_eq!(samples_to_loop(1.0) * 10 / samples_to_loop(1.25), 12);
}

#[test]
fn no_volume_is_silence() {
    let mut mixer = Mixer::default();
    mixer
        .obey(MixerCommand::Set(Ambience { music: Music::of(Tune::Title), ..Ambience::default() }));
    mixer.obey(MixerCommand::Play(Sound::Explosion.into()));
    assert_eq!(peak(&render(&mut mixer, SECOND)), 0.0);
}
