//! A run that is being played. All its input passes through here, and so is recorded.

use anyhow::Result;

use super::{Playback, Run, Skill, run};
use crate::audio::Cue;
use crate::games::{Input, Seed, Setup, Summary, Ticks};
use crate::store::{Origin, Recording, RunId, Speed};

/// A simulated game that scores nothing for this long is cut off.
const STALL: Ticks = Ticks::seconds(30 * 60);

pub struct Take {
    run: Box<dyn Run>,
    /// Its result is brought up to date only when it is asked for.
    recording: Recording,
    /// The recording ends with the game, though the view goes on.
    ended: bool,
    pilots_inputs: Vec<Input>,
}

impl Take {
    pub fn new(setup: Setup, seed: Seed, origin: Origin, pilot: Option<Skill>) -> Self {
        let run = run::start(setup.clone(), seed);
        let recording = Recording {
            id: RunId(rand::random()),
            origin,
            slowest: Speed::Full,
            setup,
            seed,
            inputs: Vec::new(),
            length: Ticks::ZERO,
            result: run.standing().summary(),
            variant: run.standing().variant(),
        };
        Self::staffed(run, recording, pilot)
    }

    pub fn by_autopilot(setup: Setup, seed: Seed, skill: Skill) -> Self {
        Self::new(setup, seed, Origin::Autopilot, Some(skill))
    }

    /// Goes on from the very tick at which a recording stops.
    pub fn resume(recording: Recording) -> Result<Self> {
        let (run, held) = Playback::finish(&recording)?;
        let mut take = Self::staffed(run, recording, None);
        // Nobody is holding those keys any more.
        held.into_iter().for_each(|button| take.input(Input::Up(button)));
        Ok(take)
    }

    fn staffed(mut run: Box<dyn Run>, recording: Recording, pilot: Option<Skill>) -> Self {
        run.hire(pilot, recording.seed);
        Self {
            ended: run.standing().summary().is_over(),
            run,
            recording,
            pilots_inputs: Vec::new(),
        }
    }

    pub fn run(&self) -> &dyn Run {
        self.run.as_ref()
    }

    pub fn summary(&self) -> Summary {
        self.run.standing().summary()
    }

    /// How the run was set up, without the cost of copying its inputs.
    pub fn header(&self) -> &Recording {
        &self.recording
    }

    /// The run so far.
    pub fn recording(&self) -> Recording {
        let standing = self.run.standing();
        Recording {
            result: standing.summary(),
            variant: standing.variant(),
            ..self.recording.clone()
        }
    }

    pub fn note_speed(&mut self, speed: Speed) {
        self.recording.slowest = self.recording.slowest.min(speed);
    }

    pub fn input(&mut self, input: Input) {
        if !self.ended {
            self.recording.inputs.push((self.recording.length, input));
            self.run.input(input);
        }
    }

    /// Each step is written down before it is taken, so that a recording of a panic reproduces it.
    pub fn tick(&mut self, cues: Option<&mut Vec<Cue>>) {
        if !self.ended {
            let mut inputs = std::mem::take(&mut self.pilots_inputs);
            self.run.consult(&mut inputs);
            inputs.drain(..).for_each(|input| self.input(input));
            self.pilots_inputs = inputs;
            self.recording.length.advance();
        }
        self.run.tick(cues);
        self.ended = self.summary().is_over();
    }

    /// Lets the pilots play unwatched to the end, or until the game stalls or `go_on` says no.
    pub fn play_out(&mut self, mut go_on: impl FnMut() -> bool) -> Summary {
        let mut last_change = (self.summary().score, self.recording.length);
        while !self.ended && self.recording.length < Recording::LONGEST && go_on() {
            self.tick(None);
            if self.summary().score != last_change.0 {
                last_change = (self.summary().score, self.recording.length);
            } else if self.recording.length - last_change.1 >= STALL {
                break;
            }
        }
        self.summary()
    }
}
