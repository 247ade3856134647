use super::*;
use Intensity::{Calm, Full, Lively};

fn game_tunes() -> impl Iterator<Item = Tune> {
    Tune::ALL.iter().copied().filter(|&tune| tune != Tune::Title)
}

fn set(mixer: &mut Mixer, music: Music) {
    mixer.obey(MixerCommand::Set(Ambience { music, music_volume: 100, effects_volume: 100 }));
}

/// The most that two renderings differ by.
fn gap(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).fold(0.0, |gap, (a, b)| (a - b).abs().max(gap))
}

#[test]
fn each_step_of_intensity_adds_to_every_bar_of_a_games_tune() {
    for tune in game_tunes() {
        let Arrangement { bar, length, .. } = tune.arrangement();
        let [calm, lively, full] = [Calm, Lively, Full].map(|intensity| {
            let samples =
                render(&mut mixer(Music::of(tune).at(intensity)), length.samples() as usize);
            samples.chunks_exact(bar.samples() as usize).map(energy).collect::<Vec<_>>()
        });
        for bar in 0..calm.len() {
            assert!(calm[bar] < lively[bar] && lively[bar] < full[bar], "{tune:?}, bar {bar}");
            assert!(full[bar] < 3.0 * calm[bar], "{tune:?} is thin when calm, in bar {bar}");
        }
    }
}

#[test]
fn the_titles_tune_does_not_build() {
    assert!(Tune::Title.arrangement().notes.iter().all(|note| note.joins == Calm));
}

#[test]
fn intensity_changes_on_the_next_bar_line_and_the_tune_keeps_its_place() {
    let Arrangement { bar, length, .. } = Tune::Sprint.arrangement();
    let last_bar = length.0 / bar.0 - 1;
    let changes =
        [(Calm, Full, 1), (Full, Calm, 2), (Calm, Lively, last_bar), (Lively, Full, last_bar + 2)];
    for (hurried, tempo) in [(false, 1.0), (true, 1.2)] {
        for (before, after, asked_in_bar) in changes {
            let music = Music { hurried, ..Music::of(Tune::Sprint) };
            let bar = (bar.samples() as f32 / tempo) as usize;
            let line = (asked_in_bar as usize + 1) * bar;
            let (asked, end) = ((line - bar * 2 / 3).next_multiple_of(512), line + bar);
            let [old, new] = [before, after].map(|step| render(&mut mixer(music.at(step)), end));

            let mut mixer = mixer(music.at(before));
            let mut heard = render(&mut mixer, asked);
            set(&mut mixer, music.at(after));
            heard.extend(render(&mut mixer, end - asked));

            let case = format!("{before:?} to {after:?} at {tempo}");
            assert_eq!(gap(&heard[..line], &old), 0.0, "{case} came early");
            let settled = line + SECOND / 50;
            assert!(gap(&heard[settled..], &new[settled..]) < 0.001, "{case} came late");
            let steepest =
                |samples: &[f32]| gap(&samples[line - 64..settled], &samples[line - 63..]);
            assert!(steepest(&heard) <= 1.1 * steepest(&old).max(steepest(&new)), "{case} clicks");
        }
    }
}

#[test]
fn a_new_tune_begins_at_the_intensity_asked_for() {
    let calm = Music::of(Tune::Duel).at(Calm);
    let mut changed = mixer(Music::of(Tune::Snake).at(Full));
    render(&mut changed, SECOND / 2);
    set(&mut changed, calm);
    let [heard, expected] = [changed, mixer(calm)].map(|mut mixer| render(&mut mixer, SECOND));
    assert!(gap(&heard[SECOND / 5..], &expected[SECOND / 5..]) < 0.001);
}
