//! A run that is being played. All its input passes through here, and so is recorded.

use anyhow::Result;

use super::{Playback, Recording, Run, RunKind, RunPlan};
use crate::audio::Cue;
use crate::catalogue::Engine;
use crate::core::{Control, Input, PilotName, Seed, Speed, Summary, TableId, Ticks};
use crate::store::RunId;

/// A game that has waited this long with no input goes round and round the same stretch of time.
///
/// So a screen that is left open adds nothing to the recording. It is a whole number of seconds, as
/// what moves in a waiting game repeats within one.
const LONG_WAIT: Ticks = Ticks::seconds(30);

pub struct LiveRun {
    run: Run,
    /// The recording so far, whose result is brought up to date only when it is asked for.
    recording: Recording,
    autopilot: Option<PilotName>,
    /// The recording ends with the game, though the view goes on.
    ended: bool,
    pilots_inputs: Vec<Input>,
    waited: Ticks,
    /// The game as it stood after one long wait, to return to after each further one.
    after_long_wait: Option<Box<dyn Engine>>,
}

impl LiveRun {
    /// Starts a run. If it is a show, the expert plays it.
    pub fn new(plan: &RunPlan) -> Self {
        Self::with_pilot(plan, (plan.kind == RunKind::Show).then_some(PilotName::EXPERT))
    }

    /// Starts a run whose input all comes from outside, that of the computer's seats too.
    pub fn unpiloted(plan: &RunPlan) -> Self {
        let mut live = Self::with_pilot(plan, None);
        live.run.engine_mut().keep_pilots(&[]);
        live
    }

    pub(super) fn with_pilot(plan: &RunPlan, autopilot: Option<PilotName>) -> Self {
        let seed = plan.seed.unwrap_or_else(|| plan.game.results.draw_seed(Seed(rand::random())));
        let run = Run::new(plan.game, plan.setup.clone(), seed);
        let recording = Recording {
            id: RunId(rand::random()),
            game: plan.game,
            kind: plan.kind,
            slowest: Speed::FULL,
            setup: plan.setup.clone(),
            seed,
            has_fair_seed: plan.game.results.is_fair_seed(seed),
            inputs: Vec::new(),
            total_ticks: Ticks::ZERO,
            result: run.result(),
            table_words: run.table_words(),
            initials: None,
            ghost: plan.ghost.clone(),
        };
        Self::of(run, recording, autopilot)
    }

    /// Goes on from the very tick at which a recording stops, under its own rules.
    pub fn resume(recording: Recording) -> Result<Self> {
        let (run, held) = Playback::finish(&recording)?;
        let mut live = Self::of(run, recording, None);
        // Nobody is holding those keys any more.
        for input in held {
            live.input(Input { is_down: false, ..input });
        }
        Ok(live)
    }

    fn of(run: Run, recording: Recording, autopilot: Option<PilotName>) -> Self {
        let mut live = Self {
            ended: run.summary().is_over(),
            run,
            recording,
            autopilot,
            pilots_inputs: Vec::new(),
            waited: Ticks::ZERO,
            after_long_wait: None,
        };
        live.seat_pilots();
        live
    }

    fn seat_pilots(&mut self) {
        let setup = self.run.setup().clone();
        self.run.engine_mut().seat_pilots(&setup, self.autopilot, self.recording.seed);
    }

    pub fn id(&self) -> RunId {
        self.recording.id
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn summary(&self) -> Summary {
        self.run.summary()
    }

    /// The table that the run belongs in, if it goes on at this speed.
    pub fn table_at(&self, speed: Speed) -> TableId {
        self.recording.table_for(self.run.table_words(), self.recording.slowest.min(speed))
    }

    /// The run so far.
    pub fn recording(&self) -> Recording {
        Recording {
            result: self.run.result(),
            table_words: self.run.table_words(),
            ..self.recording.clone()
        }
    }

    /// The run so far, for saving. No later cut of a long wait reaches back into it.
    pub fn checkpoint(&mut self) -> Recording {
        self.restart_wait();
        self.recording()
    }

    /// Frees the inputs so far, for a run whose recording will never be asked for.
    pub fn forget_inputs(&mut self) {
        self.recording.inputs = Vec::new();
    }

    fn restart_wait(&mut self) {
        (self.waited, self.after_long_wait) = (Ticks::ZERO, None);
    }

    pub fn note_speed(&mut self, speed: Speed) {
        self.recording.slowest = self.recording.slowest.min(speed);
    }

    pub fn input(&mut self, input: Input) {
        if self.ended {
            return;
        }
        self.restart_wait();
        self.recording.inputs.push((self.recording.total_ticks, input));
        let chooses_the_game =
            matches!(input.control, Control::Change(_)) && self.run.engine().is_in_lobby();
        self.run.input(input);
        if chooses_the_game {
            self.seat_pilots();
        }
    }

    /// Each step is written down before it is taken, so that a recording of a panic reproduces it.
    pub fn tick(&mut self, cues: Option<&mut Vec<Cue>>) {
        if self.ended {
            return self.run.tick(cues);
        }
        let mut inputs = std::mem::take(&mut self.pilots_inputs);
        self.run.engine_mut().ask_pilots(&mut inputs);
        for input in inputs.drain(..) {
            self.input(input);
        }
        self.pilots_inputs = inputs;
        self.recording.total_ticks.advance();
        self.run.tick(cues);
        self.ended = self.summary().is_over();
        self.cut_long_wait();
    }

    fn cut_long_wait(&mut self) {
        // A party's guests count ticks together, so none can leave any out.
        if !self.run.engine().is_waiting() || self.recording.kind == RunKind::Party {
            return self.restart_wait();
        }
        self.waited.advance();
        if self.waited == LONG_WAIT {
            self.waited = Ticks::ZERO;
            match &self.after_long_wait {
                Some(earlier) => {
                    self.run.engine_mut().return_to(earlier.as_ref());
                    self.recording.total_ticks = self.recording.total_ticks - LONG_WAIT;
                }
                None => self.after_long_wait = Some(self.run.engine().fork()),
            }
        }
    }
}
