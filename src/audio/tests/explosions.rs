use super::*;

/// About the time that an explosion takes to pass from one brick to the next.
const LINK: usize = 5 * 512;

/// A mixer at the volumes that a new player has.
fn as_shipped(music: Music) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.obey(MixerCommand::Set(Ambience { music, music_volume: 70, effects_volume: 80 }));
    render(&mut mixer, SECOND / 10);
    mixer
}

/// Each link cues all of `sounds`, a step higher than the last.
fn chain(mixer: &mut Mixer, sounds: &[Sound], links: u32) -> Vec<f32> {
    let link = |link| {
        for &sound in sounds {
            mixer.obey(MixerCommand::Play(Cue::climbing(sound, link)));
        }
        render(mixer, LINK)
    };
    let mut samples: Vec<f32> = (0..links).flat_map(link).collect();
    samples.extend(render(mixer, SECOND / 2));
    samples
}

fn explosions(links: u32) -> Vec<f32> {
    chain(&mut as_shipped(Music::default()), &[Sound::Explosion], links)
}

fn music() -> Vec<f32> {
    render(&mut as_shipped(Music::of(Tune::Bricks)), 5 * SECOND)
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (energy(samples) / samples.len() as f32).log10()
}

/// Of the loudest tenth of a second, in decibels.
fn loudest(samples: &[f32]) -> f32 {
    samples.windows(SECOND / 10).step_by(256).map(decibels).fold(f32::MIN, f32::max)
}

#[test]
fn an_explosion_stands_over_a_brick_and_not_far_over_the_music() {
    let brick = chain(&mut as_shipped(Music::default()), &[Sound::GreenBrick], 1);
    let explosion = loudest(&explosions(1));
    assert!(explosion > loudest(&brick) + 6.0, "{explosion}");
    assert!(explosion < loudest(&music()) + 8.0, "{explosion}");
}

#[test]
fn a_chain_is_no_louder_than_one_explosion_and_keeps_clear_of_the_limiter() {
    for links in [6, 40] {
        let (alone, one) = (loudest(&explosions(links)), loudest(&explosions(1)));
        assert!(alone < one + 1.0, "{links} links: {alone} against {one}");
        let mut mixer = as_shipped(Music::of(Tune::Bricks).at(Intensity::Full));
        let mixed = peak(&chain(&mut mixer, &[Sound::Explosion], links));
        assert!(mixed < 0.6, "{links} links: {mixed}");
    }
}

#[test]
fn a_long_chain_and_the_bricks_that_it_breaks_sink_toward_the_music() {
    let sounds = [Sound::Explosion, Sound::GreenBrick];
    let samples = chain(&mut as_shipped(Music::default()), &sounds, 40);
    let over = decibels(&samples[10 * LINK..40 * LINK]) - decibels(&music());
    assert!((0.0..7.0).contains(&over), "{over}");
}

#[test]
fn a_long_chain_does_not_buzz_with_one_noise_over_and_over() {
    let samples = explosions(40);
    // The slope leaves out the thump, which is meant to repeat.
    let slope: Vec<f32> =
        samples[10 * LINK..40 * LINK].windows(2).map(|pair| pair[1] - pair[0]).collect();
    let repeated: f32 = slope.iter().zip(&slope[LINK..]).map(|(a, b)| a * b).sum();
    assert!(repeated < 0.5 * energy(&slope), "{}", repeated / energy(&slope));
}

#[test]
fn an_explosion_after_a_chain_has_its_full_strength() {
    let mut mixer = as_shipped(Music::default());
    chain(&mut mixer, &[Sound::Explosion], 40);
    let after = chain(&mut mixer, &[Sound::Explosion], 1);
    assert!((loudest(&after) - loudest(&explosions(1))).abs() < 0.1);
}
